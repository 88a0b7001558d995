"""Answers and summaries made of a note's own sentences."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from daybook.assistant import wording
from daybook.assistant.matching import Words, content_words, stem, synonyms
from daybook.assistant.turn import Turn
from daybook.domain.records import Note
from daybook.store import Filter

_SENTENCE = re.compile(r"\S.*?(?:(?<=\w{3})[.!?](?=\s)|$)", re.M)
_SHORT_NOTE = 300
_MOST_READ = 200_000
_CANDIDATES = 12
_SUMMARY_SENTENCES = 5


def answer(turn: Turn, sought: Sequence[str], whole: bool = False) -> bool:
    """Quote the note that holds most of the words, if it holds enough of them (with `whole`, all)."""
    wider = [*sought, *(other for word in sought for other in synonyms(word))]
    scored = []
    for note in turn.store.find(Note, Filter(words=wider, need_all_words=False, limit=_CANDIDATES)):
        text = passage(note, sought)
        in_title = len(sought) - len(Words(note.title).missing(sought))
        held = len(sought) - len(Words(f"{note.title} {text}").missing(sought))
        enough = held == len(sought) or (not whole and 2 * held >= len(sought) and (held > 1 or in_title))
        if enough and text:
            scored.append((held, in_title, note, text))
    if not scored:
        return False
    _, _, note, text = max(scored, key=lambda entry: entry[:2])
    turn.memory.mention(note.ref)
    turn.say(f"From {turn.name(note)}:", text)
    return True


def passage(note: Note, sought: Sequence[str]) -> str:
    """A short note whole, or the sentence of a long one that holds most of the words."""
    if len(note.body) <= _SHORT_NOTE:
        return note.body.strip()
    sought = Words(note.title).missing(sought) or sought
    roots = re.compile("|".join(re.escape(stem(word)[:4]) for word in sought), re.I)
    sentences = _SENTENCE.findall(note.body[:_MOST_READ])
    likely = [sentence for sentence in sentences if roots.search(sentence)] or sentences[:1] or [""]
    return wording.shortened(min(likely[:200], key=lambda each: len(Words(each).missing(sought))), 2 * _SHORT_NOTE)


def summary(body: str) -> str:
    """The opening sentence and those richest in the note's recurring words, in their order."""
    sentences = _SENTENCE.findall(body[:_MOST_READ])
    if len(body) <= _SHORT_NOTE or len(sentences) <= _SUMMARY_SENTENCES:
        return wording.shortened(body.strip(), 4 * _SHORT_NOTE)
    stems = [{stem(word) for word in content_words(sentence)} for sentence in sentences]
    counts = Counter(each for found in stems for each in found)

    def weight(index: int) -> float:
        return float(sum(counts[each] for each in stems[index]) / (len(stems[index]) + 5))

    chosen = sorted(range(1, len(sentences)), key=weight, reverse=True)[: _SUMMARY_SENTENCES - 1]
    return "\n".join(wording.shortened(sentences[index], _SHORT_NOTE) for index in sorted([0, *chosen]))
