"""From the head's likelihoods to intents. Whatever they are, the result is valid and made of the message's words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from daybook.language.head import Head, Matrix
from daybook.language.intent import LIST_SLOTS, Do, Intent, Request
from daybook.language.tagging import ACTIONS, OUTSIDE, TAGS, Word, request_from

LEAST_LIKELY = 0.03
_MOST_READINGS = 3
_OPENS, _MAY_OPEN = 0.4, 0.02
_QUOTED = re.compile(r'(?<!\w)(?:"[^"]+"|“[^”]+”)')
_COMPOUND = re.compile(
    r"\d+(?:[:.]\d\d)? (?:[apAP]\.?[mM]\b|o'clock)|\w+(?:(?:[-.@_]|(?<=\d)[:/,](?=\d)|['’](?!s\b))\w+)+%?|https?://\S+|[$€£]\d+|\d+%"
)
_CLOSING = re.compile(r"[,\s]+(?:thanks|thank you|thx|please|pls|cheers)\W*$", re.I)
_ABOUT_SAVING = re.compile(
    r"\b(?:note|save|down|somewhere|remember|keep|forget|for me|later|please|pls|thank|ok|ta)", re.I
)
_LONGEST_GAP, _LONGEST_ENTRY = 2, 3

# What it costs, in log-likelihood, to change slot between two words: a little, which mends lone slips,
# and much inside a quotation or a compound such as "wi-fi".
_SWITCH, _SWITCH_INSIDE = 0.7, 9.0
_SLOTS = np.array([tag.rstrip("+") for tag in TAGS])
_SWITCHES = (_SLOTS[:, None] != _SLOTS).astype(np.float32)
_CONTINUES = np.array([tag.endswith("+") for tag in TAGS])
_BREAKS = np.maximum(_SWITCHES, np.isin(TAGS, list(LIST_SLOTS)))
_CONTENT = np.isin(_SLOTS, ("text", "item"))
# A list value cannot be continued before it is opened, and prose seldom runs straight into a list entry.
_BARRED = _SWITCHES * (1e4 * _CONTINUES + 5 * (_CONTENT[:, None] & _CONTENT))


def intents(text: str, words: Sequence[Word], features: Matrix, head: Head) -> list[Intent]:
    """The likeliest reading, then those that differ from it in the action of its least certain request."""
    message = _Message(text, words, features, head)
    parts = message.parts()
    chances = [head.actions(features[first:end]) for first, end in parts]
    best = [message.request(part, int(chance.argmax())) for part, chance in zip(parts, chances, strict=True)]
    doubtful = min(range(len(parts)), key=lambda part: chances[part].max())
    found = [Intent(tuple(best), float(chances[doubtful].max()))]
    for action in np.argsort(-chances[doubtful])[1:_MOST_READINGS]:
        if (score := float(chances[doubtful][action])) >= LEAST_LIKELY:
            other = message.request(parts[doubtful], int(action))
            found.append(Intent((*best[:doubtful], other, *best[doubtful + 1 :]), score))
    return found


class _Message:
    def __init__(self, text: str, words: Sequence[Word], features: Matrix, head: Head) -> None:
        self._text, self._words, self._features, self._head = text, words, features, head
        quotes = [(a + 1, b - 1) for a, b in (found.span() for found in _QUOTED.finditer(text)) if b - a < len(text)]
        spans = quotes + [found.span() for found in _COMPOUND.finditer(text)]
        self._bound = np.array([any(a < word.start < b for a, b in spans) for word in words])
        """For each word, whether it belongs with the one before."""
        self._openings = head.openings(features) * ~self._bound
        self._openings[0] = 0

    def parts(self) -> list[tuple[int, int]]:
        """Each request's first word and end."""
        chances = np.pad(self._openings, 1)
        peaks = (chances[1:-1] > _OPENS) & (chances[1:-1] > chances[:-2]) & (chances[1:-1] >= chances[2:])
        waiting = list(pairwise([0, *map(int, np.flatnonzero(peaks)), len(self._words)]))
        parts: list[tuple[int, int]] = []
        while waiting:
            first, end = waiting.pop(0)
            action = self._action((first, end))
            tags = self._tags((first, end), action)
            if self._follows_colon(first, action, tags):
                return [*parts, (first, len(self._words))]
            if cut := self._missed_opening(first, tags):
                waiting[:0] = [(first, cut), (cut, end)]
            elif waiting and not any(tags) and action == self._action(waiting[0]):
                # With nothing of its own, it only leads up to the next: "set up a project. Call it Loft".
                waiting[0] = (first, waiting[0][1])
            else:
                parts.append((first, end))
        return parts

    def request(self, part: tuple[int, int], action: int) -> Request:
        words = self._words[slice(*part)]
        tags = self._tags(part, action)
        tags = [
            OUTSIDE if tag == "tag" and self._text[w.start : w.end].isdigit() and "text" in tags else tag
            for tag, w in zip(tags, words, strict=True)
        ]
        if self._follows_colon(part[0], action, tags) or self._runs_on(words, action, tags):
            start, closing = tags.index("text"), _CLOSING.search(self._text)
            end = closing.start() if closing else len(self._text)
            tags[start:] = [
                tag or "text" * (word.start < end) for tag, word in zip(tags[start:], words[start:], strict=True)
            ]
        found = request_from(ACTIONS[action], self._text, words, _closed(tags))
        return found.but(said=self._text[words[0].start : words[-1].end])

    def _action(self, part: tuple[int, int]) -> int:
        return int(self._head.actions(self._features[slice(*part)]).argmax())

    def _follows_colon(self, first: int, action: int, tags: list[str]) -> bool:
        """All that follows "note:" is the note, whatever it seems to ask for, unless it is labelled after."""
        if ACTIONS[action] is not Do.ADD_NOTE or "text" not in tags:
            return False
        start = tags.index("text")
        lead = self._text[: self._words[first + start].start]
        return lead.rstrip().endswith(":") and set(tags[start:]) <= {"text", OUTSIDE}

    def _runs_on(self, words: Sequence[Word], action: int, tags: list[str]) -> bool:
        """Whether unmarked words end the message and carry a note's last sentence on, with no mark between."""
        if ACTIONS[action] is not Do.ADD_NOTE or "text" not in tags or words[-1] is not self._words[-1]:
            return False
        after = len(tags) - tags[::-1].index("text")
        rest = _CLOSING.sub("", self._text[words[after - 1].end :])
        return not any(tags[after:]) and bool(re.match(r" [#\w]", rest)) and not _ABOUT_SAVING.search(rest)

    def _missed_opening(self, first: int, tags: list[str]) -> int | None:
        """A title that breaks off where a request may open, and then goes on, is two titles."""
        titled = [first + index for index, tag in enumerate(tags) if tag == "title"]
        for before, after in pairwise(titled):
            if after > before + 1 and (gap := self._openings[before + 1 : after + 1]).max() > _MAY_OPEN:
                return before + 1 + int(gap.argmax())
        return None

    def _tags(self, part: tuple[int, int], action: int) -> list[str]:
        """The likeliest run of tags (Viterbi)."""
        scores = self._head.tags(self._features[slice(*part)], action)
        best, back = scores[0] - 1e4 * _CONTINUES, []
        for row, bound in zip(scores[1:], self._bound[slice(*part)][1:], strict=True):
            options = best[:, None] - _BARRED - (_BREAKS * _SWITCH_INSIDE if bound else _SWITCHES * _SWITCH)
            back.append(options.argmax(axis=0))
            best = options.max(axis=0) + row
        path = [int(best.argmax())]
        for pointers in reversed(back):
            path.append(int(pointers[path[-1]]))
        return [TAGS[index] for index in reversed(path)]


def _closed(tags: list[str]) -> list[str]:
    """Lose nothing from inside a note's text, nor a word or two from inside a title."""
    if "item" in tags and 0 < tags.count("text") <= _LONGEST_ENTRY:
        # A few words of text beside a list are an entry of it, or a part of one.
        follows = [False, *(tag in ("text", "item", "item+") for tag in tags)]
        tags = ["item" + "+" * follows[index] if tag == "text" else tag for index, tag in enumerate(tags)]
    for slot, longest in (("text", len(tags)), ("title", _LONGEST_GAP)):
        for before, after in pairwise(index for index, tag in enumerate(tags) if tag == slot):
            gap = tags[before + 1 : after]
            if len(gap) <= longest and set(gap) == {OUTSIDE}:
                tags[before + 1 : after] = [slot] * len(gap)
    return tags
