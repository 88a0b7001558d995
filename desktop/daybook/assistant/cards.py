"""A reply as blocks: plain text, and a card for each thing that it describes."""

from __future__ import annotations

import re
from dataclasses import dataclass

from daybook.assistant.describing import OVERLAPS
from daybook.assistant.reply import Reply


@dataclass(frozen=True, slots=True)
class Card:
    link: int
    """Its index in the reply's links."""
    number: str
    detail: str


@dataclass(frozen=True, slots=True)
class Text:
    pieces: tuple[tuple[str, int | None], ...]
    """Runs of text, each with the index of the link that it names, if any."""


# The two ways in which describing.py shows a thing: as a line of a list, and inside a sentence.
_LISTED = r"(?:• |(?P<number>\d+)\. )?{title}(?: · (?P<detail>.*))?"
_IN_SENTENCE = r"(?P<lead>.*?)“{title}” \((?P<detail>.*)\)(?P<tail>[^()]*)"


def blocks(reply: Reply) -> list[Card | Text]:
    """Equal titles stand for the links in their order."""
    waiting = list(range(len(reply.links)))
    result: list[Card | Text] = []

    def add_text(text: str) -> None:
        titles = sorted({re.escape(reply.links[index].title) for index in waiting}, key=len, reverse=True)
        runs = re.split(rf"(?<!\w)({'|'.join(titles)})(?!\w)", text) if titles else [text]
        result.append(Text(tuple((run, take(run) if position % 2 else None) for position, run in enumerate(runs))))

    def take(title: str) -> int | None:
        index = next((index for index in waiting if reply.links[index].title == title), None)
        waiting[:] = [other for other in waiting if other != index]
        return index

    for line in reply.text.split("\n"):
        if not (described := _described(line, [reply.links[index].title for index in waiting])):
            add_text(line)
            continue
        title, parts = described
        index, tail = take(title), parts.get("tail", "")
        assert index is not None
        if lead := parts.get("lead", "").strip():
            add_text(lead + "?" * (tail == "?"))
        result.append(Card(index, parts.get("number", ""), parts.get("detail", "")))
        if tail.strip(".?"):
            add_text(tail.lstrip(",.? "))
    return result


def _described(line: str, titles: list[str]) -> tuple[str, dict[str, str]] | None:
    for title in (title for title in titles if title in line):
        for shape in (_LISTED, _IN_SENTENCE):
            found = re.fullmatch(shape.replace("{title}", re.escape(title)), line)
            if found and not line.startswith(OVERLAPS):
                return title, found.groupdict("")
    return None
