"""Read the marked-up messages that LABELLING.md describes. As a command, check files of them."""

from __future__ import annotations

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from daybook.language.intent import LIST_SLOTS, SLOTS, SLOTS_OF, Do
from daybook.language.tagging import Word, split

_MARK = re.compile(rf"\{{(?P<do>[a-z_]+)\}} ?|\[(?P<slot>{'|'.join(SLOTS)}) (?P<words>[^\[\]{{}}]+)\]")
_STRAY_MARK = re.compile(r"\[[a-z]+ |\{[a-z_]+\}")

Piece = tuple[str, str]
"""A slot (empty for unmarked words) and its text."""

UNKNOWN = "?"
"""The slot of words that public data leaves unlabelled. They teach the action only."""


@dataclass(frozen=True)
class Part:
    """One request. Public data may leave its action open among several."""

    actions: tuple[Do, ...]
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Example:
    parts: tuple[Part, ...]
    meeting: bool = False

    @property
    def text(self) -> str:
        return "".join(words for part in self.parts for _, words in part.pieces)

    def labels(self) -> tuple[list[Word], list[str], list[int]]:
        """Its words, the tag of each, and the index of the part that each is in."""
        owners = [(slot, index, number) for index, part in enumerate(self.parts)
                  for number, (slot, words) in enumerate(part.pieces) for _ in words]  # fmt: skip
        words = split(self.text)
        found = [owners[word.start] for word in words]
        tags = [
            slot + "+" * (slot in LIST_SLOTS and position > 0 and found[position - 1] == found[position])
            for position, (slot, _, _) in enumerate(found)
        ]
        return words, tags, [index for _, index, _ in found]


def parse(line: str, meeting: bool = False) -> Example:
    line = re.sub(r" (\{[a-z_]+\}) (?=[,.;])", r"\1", line.strip()).replace("\\n", "\n")
    if not line.startswith("{"):
        raise ValueError("a line starts with {action}")
    parts: list[tuple[Do, list[Piece]]] = []
    position = 0
    for mark in _MARK.finditer(line):
        if between := line[position : mark.start()]:
            parts[-1][1].append(("", between))
        position = mark.end()
        if mark["do"]:
            parts.append((Do(mark["do"]), []))
            continue
        do, pieces = parts[-1]
        if mark["slot"] not in SLOTS_OF[do]:
            raise ValueError(f"{do} has no slot {mark['slot']}")
        if line[mark.start() - 1].isalnum() or line[position : position + 1].isalnum():
            raise ValueError(f"{mark[0]} splits a word")
        pieces.append((mark["slot"], mark["words"]))
    if rest := line[position:]:
        parts[-1][1].append(("", rest))
    example = Example(tuple(Part((do,), tuple(pieces)) for do, pieces in parts), meeting)
    if stray := _STRAY_MARK.search(example.text):
        raise ValueError(f"unknown or nested mark {stray[0]!r}")
    if not all(any(words.strip() for _, words in pieces) for _, pieces in parts):
        raise ValueError("a request has no words")
    return example


def lines(path: Path) -> list[tuple[int, str]]:
    numbered = enumerate(path.read_text("utf-8").splitlines(), 1)
    return [(number, line) for number, line in numbered if line.strip() and not line.startswith("# ")]


def read(path: Path) -> list[Example]:
    return [parse(line, meeting=path.name.startswith("meeting")) for _, line in lines(path)]


def main(paths: list[Path]) -> int:
    faults = 0
    for path in paths:
        for number, line in lines(path):
            try:
                parse(line)
            except ValueError as error:
                faults += 1
                print(f"{path}:{number}: {error}: {line}")
        print(f"{path}: {len(lines(path))} lines")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
