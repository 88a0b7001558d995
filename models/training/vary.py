"""Vary an example each time it is shown, so that the model learns the frame and not the sentence."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from daybook.language.intent import Do
from markup import UNKNOWN, Example, Part

_SWAPPED = frozenset("title text item when on place owner whose project within tag category target old".split())
_FRAME_WORDS = frozenset("to about that of for the my a an at in called named titled : , and with".split())
# Here the words for the thing may carry the action too: "just paid the window cleaner".
_STATED = frozenset({Do.COMPLETE, Do.START, Do.REOPEN, Do.DROP, Do.FRAGMENT})
_JOINABLE = frozenset({Do.ADD_TASK, Do.ADD_EVENT, Do.MOVE, Do.EDIT, Do.COMPLETE, Do.DELETE, Do.APPEND, Do.REMOVE})
_OPENERS = (
    "ok ",
    "hey ",
    "um ",
    "so ",
    "oh and ",
    "Hi, ",
    "right, ",
    "also ",
    "actually ",
    "sorry, ",
    "wait, ",
    "and ",
)
_CLOSERS = (" thanks", " please", ", thanks!", " pls", " thx", ", cheers", ". Thank you", " ok", "!!")
_CORRECTED = ("when", "target", "owner", "place")
_SECOND_THOUGHTS = (
    ", no wait, ",
    ", sorry, ",
    " no sorry ",
    ", I mean ",
    ", no, ",
    "... actually ",
    ", or rather ",
    " no ",
)
_AFTER_ASIDES = (", ", ". ", ", anyway ", ". Anyway, ", ", so ", "! ", " - ")
_JOINERS = (" and ", ", and ", ", ", " and also ", ". Also ", "; ", " then ", ". ", "\n")

Key = tuple[bool, Do, str, str]


class Variations:
    def __init__(self, examples: Sequence[Example], asides: Sequence[Example]) -> None:
        self._values: dict[Key, list[str]] = defaultdict(list)
        for example in examples:
            for part in example.parts:
                for index, key in _swappable(part, example.meeting):
                    self._values[key].append(part.pieces[index][1])
        self._asides = [aside.text for aside in asides]
        self._joinable = [example for example in examples if _is_joinable(example)]

    def of(self, example: Example, random: Random) -> Example:
        if _is_joinable(example, leads=True) and random.random() < 0.16:
            second = random.choice(self._joinable).parts[0]
            joined = replace(second, pieces=(("", random.choice(_JOINERS)), *second.pieces))
            example = Example((_unpunctuated(example.parts[0]), joined))
        parts = [self._swapped(part, example.meeting, random) for part in example.parts]
        if random.random() < 0.25:
            parts[-1] = _unpunctuated(parts[-1])
        if not example.meeting and random.random() < 0.04:
            parts[0] = self._corrected(parts[0], random)
        if not example.meeting and len(example.text) < 70 and random.random() < 0.08:
            parts = self._with_aside(parts, random)
        if not example.meeting and random.random() < 0.07:
            parts[0] = replace(parts[0], pieces=(("", random.choice(_OPENERS)), *parts[0].pieces))
        if not example.meeting and random.random() < 0.06:
            last = _unpunctuated(parts[-1])
            parts[-1] = replace(last, pieces=(*last.pieces, ("", random.choice(_CLOSERS))))
        if random.random() < 0.2:
            parts = [_mapped(part, str.lower) for part in parts]
        elif random.random() < 0.25:
            slot, words = parts[0].pieces[0]
            parts[0] = replace(parts[0], pieces=((slot, words[:1].upper() + words[1:]), *parts[0].pieces[1:]))
        if random.random() < 0.15:
            parts = [_mapped(part, lambda words: _mistyped(words, random)) for part in parts]
        return replace(example, parts=tuple(parts))

    def _corrected(self, part: Part, random: Random) -> Part:
        """A wrong value, taken back, before the right one."""
        places = [
            (index, key) for index, key in _swappable(part, False) if key[2] in _CORRECTED and key in self._values
        ]
        if not places:
            return part
        index, key = random.choice(places)
        slip = ("", random.choice(self._values[key]) + random.choice(_SECOND_THOUGHTS))
        return replace(part, pieces=(*part.pieces[:index], slip, *part.pieces[index:]))

    def _with_aside(self, parts: list[Part], random: Random) -> list[Part]:
        """Not after a note's text, of which it would be a part, nor before a message that is only text."""
        aside, first, last = random.choice(self._asides), parts[0], _unpunctuated(parts[-1])
        if random.random() < 0.55 and first.pieces[0][0] != "text":
            return [replace(first, pieces=(("", aside + random.choice(_AFTER_ASIDES)), *first.pieces)), *parts[1:]]
        if Do.ADD_NOTE in last.actions or any(slot == "text" for slot, _ in last.pieces):
            return parts
        return [
            *parts[:-1],
            replace(last, pieces=(*last.pieces, ("", random.choice((", ", ", ", ". ", " - ")) + aside))),
        ]

    def _swapped(self, part: Part, meeting: bool, random: Random) -> Part:
        pieces = list(part.pieces)
        for index, key in _swappable(part, meeting):
            if self._values.get(key) and random.random() < 0.4:
                pieces[index] = (pieces[index][0], random.choice(self._values[key]))
        return replace(part, pieces=tuple(pieces))


def _swappable(part: Part, meeting: bool) -> Iterator[tuple[int, Key]]:
    counts = Counter(slot for slot, _ in part.pieces)
    if len(part.actions) > 1 or UNKNOWN in counts:
        return
    do, before = part.actions[0], ""
    for index, (slot, words) in enumerate(part.pieces):
        stated = do in _STATED and slot in ("target", "title")
        if slot in _SWAPPED and (counts[slot] == 1 or slot == "item") and not stated:
            previous = re.findall(r"\w+|\S", before.lower())[-1:]
            frame = "^" if not previous else previous[0] if previous[0] in _FRAME_WORDS else ""
            yield index, (meeting, do, slot, frame)
        before += words


def _is_joinable(example: Example, leads: bool = False) -> bool:
    """One short request. Unless it leads, it must open with command words of its own."""
    part = example.parts[0]
    slots = [slot for slot, _ in part.pieces]
    single = len(example.parts) == len(part.actions) == 1 and not example.meeting and UNKNOWN not in slots
    named = "title" in slots or "target" in slots
    return single and named and part.actions[0] in _JOINABLE and (leads or not slots[0]) and len(example.text) < 60


def _unpunctuated(part: Part) -> Part:
    slot, words = part.pieces[-1]
    if slot not in ("", UNKNOWN) or not (words.rstrip(".!?") or len(part.pieces) > 1):
        return part
    return replace(part, pieces=(*part.pieces[:-1], (slot, words.rstrip(".!?"))))


def _mapped(part: Part, change: Callable[[str], str]) -> Part:
    return replace(part, pieces=tuple((slot, change(words)) for slot, words in part.pieces))


def _mistyped(text: str, random: Random) -> str:
    def slip(found: re.Match[str]) -> str:
        word, at = found[0], random.randrange(1, len(found[0]) - 1)
        if random.random() > 0.2:
            return word
        head, here, following, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
        return head + random.choice((following, following + here, here + here + following)) + tail

    return re.sub(r"[A-Za-z]{4,}", slip, text.replace("'", "") if random.random() < 0.5 and text[:1] != "'" else text)
