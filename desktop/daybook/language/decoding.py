"""From the head's likelihoods to intents. Whatever they are, the result is valid and made of the message's words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from daybook.language.head import Head, Matrix
from daybook.language.intent import Intent, Request
from daybook.language.tagging import ACTIONS, OUTSIDE, TAGS, Word, request_from

LEAST_LIKELY = 0.03
_MOST_READINGS = 3
_QUOTED = re.compile(r'(?<!\w)(?:"[^"]+"|“[^”]+”)')
_SLOT_OF = [tag.rstrip("+") for tag in TAGS]
_SWITCH = 0.7
# Changing slot costs a little, which mends lone slips; a list value cannot be continued before it is opened.
_MOVES = np.array(
    [
        [
            0 if before == after else -1e4 if tag.endswith("+") else -_SWITCH
            for after, tag in zip(_SLOT_OF, TAGS, strict=True)
        ]
        for before in _SLOT_OF
    ],
    np.float32,
)
_PROSE = ("text", "title", "old", "target")


def intents(text: str, words: Sequence[Word], features: Matrix, head: Head) -> list[Intent]:
    """The likeliest reading, then those that differ from it in the action of its least certain request."""
    quotes = _quotes(text, words)
    inside = {index for first, last in quotes for index in range(first, last + 1)}
    opens = [
        index for index, chance in enumerate(head.openings(features)) if chance > 0.5 and index and index not in inside
    ]
    opens = [index for index in opens if index - 1 not in opens]
    parts = list(pairwise([0, *opens, len(words)]))
    chances = [head.actions(features[first:end]) for first, end in parts]

    def request(part: int, action: int) -> Request:
        first, end = parts[part]
        within = [(a - first, b - first) for a, b in quotes if first <= a and b <= end]
        tags = _tags(head.tags(features[first:end], action), within)
        found = request_from(ACTIONS[action], text, words[first:end], _closed(text, words[first:end], tags))
        return found.but(said=text[words[first].start : words[end - 1].end])

    best = [request(part, int(chance.argmax())) for part, chance in enumerate(chances)]
    doubtful = min(range(len(parts)), key=lambda part: chances[part].max())
    found = [Intent(tuple(best), float(chances[doubtful].max()))]
    for action in np.argsort(-chances[doubtful])[1:_MOST_READINGS]:
        if (score := float(chances[doubtful][action])) >= LEAST_LIKELY:
            found.append(Intent((*best[:doubtful], request(doubtful, int(action)), *best[doubtful + 1 :]), score))
    return found


def _quotes(text: str, words: Sequence[Word]) -> list[tuple[int, int]]:
    """The first word of each quotation, and its closing mark."""
    starts = {word.start: index for index, word in enumerate(words)}
    spans = [(starts[found.start()] + 1, starts[found.end() - 1]) for found in _QUOTED.finditer(text)]
    return [(first, last) for first, last in spans if first < last and (first, last) != (1, len(words) - 1)]


def _tags(scores: Matrix, quotes: Sequence[tuple[int, int]]) -> list[str]:
    """The likeliest run of tags (Viterbi). What is in quotes fills one slot."""
    best, back = scores[0] + np.minimum(_MOVES[0] + _SWITCH, 0), []
    for row in scores[1:]:
        options = best[:, None] + _MOVES
        back.append(options.argmax(axis=0))
        best = options.max(axis=0) + row
    path = [int(best.argmax())]
    for pointers in reversed(back):
        path.append(int(pointers[path[-1]]))
    tags = [TAGS[index] for index in reversed(path)]
    for first, last in quotes:
        if len({tag.rstrip("+") for tag in tags[first:last]}) > 1:
            slot = _SLOT_OF[1 + int(np.exp(scores[first:last, 1:]).sum(axis=0).argmax())]
            following = f"{slot}+" if f"{slot}+" in TAGS else slot
            tags[first:last] = [slot] + [following] * (last - first - 1)
    return tags


def _closed(text: str, words: Sequence[Word], tags: list[str]) -> list[str]:
    """Lose nothing from inside a note's text, and cut no run of characters, such as an address, in two."""
    if "text" in tags:
        first, last = tags.index("text"), len(tags) - tags[::-1].index("text")
        tags[first:last] = [tag or "text" for tag in tags[first:last]]
    for order in (range(len(tags)), range(len(tags) - 1, -1, -1)):
        for before, index in pairwise(order):
            left, right = words[min(before, index)], words[max(before, index)]
            if tags[before] in _PROSE and tags[index] == OUTSIDE and left.end == right.start:
                rest = re.match(
                    r"\S*", text[words[index].start :] if index > before else text[words[index].end - 1 :: -1]
                )
                if rest and re.match(r"[^\s'’\"“”:,]*[^\W_]|[%)$€£]", rest[0]) and not rest[0].startswith("#"):
                    tags[index] = tags[before]
    return tags
