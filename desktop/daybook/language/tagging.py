"""What the model sees and says: words in, a label for each word out. Training shares this file."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from daybook.language.intent import LIST_SLOTS, SLOTS, SLOTS_OF, Do, Request

ACTIONS = tuple(Do)
OUTSIDE = ""
TAGS = (OUTSIDE, *SLOTS, *(f"{slot}+" for slot in sorted(LIST_SLOTS)))
"""A word's label. `item` opens a value of a list slot and `item+` continues it."""

ALLOWED = tuple(tuple(tag == OUTSIDE or tag.rstrip("+") in SLOTS_OF[do] for tag in TAGS) for do in ACTIONS)
"""For each action, which tags its words may carry."""

_WORD = re.compile(r"(?<=\w)['’](?:s|t|re|ve|m|ll|d)\b|\w+|\n|\S", re.IGNORECASE)
_START_TOKEN = 1
_MOST_TOKENS_PER_WORD = 8


@dataclass(frozen=True, slots=True)
class Word:
    start: int
    end: int


def split(text: str) -> list[Word]:
    return [Word(*match.span()) for match in _WORD.finditer(text)]


def encode(
    text: str, words: Sequence[Word], tokenize: Callable[[str], Sequence[int]], meeting: bool = False
) -> tuple[list[int], list[int]]:
    """The model's input, and the position in it of each word's last token."""
    tokens = [_START_TOKEN, *(tokenize("Minutes") if meeting else ())]
    positions = []
    for word in words:
        spelling = text[word.start : word.end].replace("’", "'")
        spaced = spelling != "\n" and (word.start == 0 or text[word.start - 1].isspace())
        tokens += tokenize(" " * spaced + spelling)[:_MOST_TOKENS_PER_WORD]
        positions.append(len(tokens) - 1)
    return tokens, positions


def request_from(do: Do, text: str, words: Sequence[Word], tags: Sequence[str]) -> Request:
    """Cut the tagged words out of the text, so that each value is spelt as it was typed."""
    spans: dict[str, list[list[int]]] = {}
    previous = OUTSIDE
    for word, tag in zip(words, tags, strict=True):
        slot = tag.rstrip("+")
        if slot == previous != OUTSIDE and tag not in LIST_SLOTS:
            spans[slot][-1][1] = word.end
        elif slot != OUTSIDE:
            spans.setdefault(slot, []).append([word.start, word.end])
        previous = slot
    values = {slot: [text[start:end].strip() for start, end in found] for slot, found in spans.items()}
    return Request(do).but(
        **{slot: tuple(found) if slot in LIST_SLOTS else " ".join(found) for slot, found in values.items()}
    )
