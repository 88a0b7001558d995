"""The parts of Markdown source that Daybook acts on: [[links]], lists and checkboxes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote

from daybook.domain.text import fold

CODE = re.compile(r"(?<!`)(`{1,3})(?!`).+?(?<!`)\1(?!`)")
ITEM = re.compile(
    r"(?P<lead>[ \t>]*)(?:[-*+]|(?P<number>[0-9]{1,9})[.)])[ \t]+(?:\[(?P<box>[ xX])\](?:[ \t]+|(?=\r?$)))?"
)
NOTE_SCHEME, TICK_SCHEME = "note", "tick"
UNTICKED, TICKED = "☐", "☑"
_LINK = re.compile(r"(?<!\\)\[\[([^\[\]|\n]{1,1000})(?:\|([^\[\]\n]*))?\]\]")
_HALF_LINK = re.compile(r"\[\[([^\[\]|\n]*)$")
_FENCE = re.compile(r"[ \t>]*(`{3,}(?=[^`]*$)|~{3,})(.*)")
_NOT_PROSE = re.compile(r"\s*(?:$|#{1,6}\s|[-=*_ ]+$|`{3}|~{3})|.*\|")
_BULLET = re.compile(r"^([ \t]*)([-*+])(?= +[^-*\s])")
_LONGEST_LIST = 200
"""Qt's time grows with the square of a list's length. Changing the bullet character starts a new one, unseen."""


@dataclass(frozen=True, slots=True)
class Link:
    start: int
    end: int
    title: str
    label: str


def title_key(title: str) -> str:
    """Equal for the titles that one link names."""
    return fold(" ".join(title.split()))


def can_link(title: str) -> bool:
    return bool(_LINK.fullmatch(f"[[{title}]]")) and "|" not in title


def links(line: str) -> list[Link]:
    """Those outside `code`."""
    if "[[" not in line:
        return []
    prose = CODE.sub(lambda found: "`" * len(found[0]), line)
    found = []
    for match in _LINK.finditer(prose):
        title, _, label = line[match.start() + 2 : match.end() - 2].partition("|")
        if title := " ".join(title.split()):
            found.append(Link(match.start(), match.end(), title, label.strip() or title))
    return found


def half_link(before_cursor: str) -> str | None:
    """The start of the title, if a link is being typed."""
    found = _HALF_LINK.search(before_cursor)
    return found[1] if found else None


def mention(text: str, title: str) -> str | None:
    """The first line that links to this title, as it reads."""
    key = title_key(title)
    for line, is_code in _lines(text):
        if not is_code and any(title_key(link.title) == key for link in links(line)):
            item = ITEM.match(line)
            return _LINK.sub(lambda link: link[2] or link[1], line[item.end() if item else 0 :]).strip(" \t\r#>")
    return None


def fence_after(line: str, fence: str) -> str:
    """The fence of the code block that is open after this line, given the one that was open before it."""
    if not (found := _FENCE.match(line)):
        return fence
    if not fence:
        return found[1]
    return "" if found[1].startswith(fence) and not found[2].strip() else fence


def tick(line: str) -> tuple[int, str] | None:
    """The place of the one character that ticks or unticks this line's box, and what it becomes."""
    item = ITEM.match(line)
    return (item.start("box"), "x" if item["box"] == " " else " ") if item and item["box"] else None


def next_marker(item: re.Match[str]) -> str:
    """How the list item after this one starts."""
    marker = re.sub(r"\[[ xX]\][ \t]*", "[ ] ", item[0])
    return marker.replace(item["number"], str(int(item["number"]) + 1), 1) if item["number"] else marker


def for_preview(text: str) -> str:
    """Standard Markdown that keeps line breaks. Links become `note:title` addresses, and boxes `tick:line`."""
    parts, in_prose = [], False
    for number, (line, is_code) in enumerate(_lines(text)):
        shown = line if is_code else _standard(line, number)
        is_prose = not is_code and not _NOT_PROSE.match(shown)
        runs_on = in_prose and is_prose and not ITEM.match(line) and not line.lstrip().startswith(">")
        parts.append(f"\u2028{shown.lstrip()}" if runs_on else f"\n{shown}")
        in_prose = is_prose
    return "".join(parts)[1:]


def _standard(line: str, number: int) -> str:
    for link in reversed(links(line)):
        label = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", link.label)
        address = quote(link.title, safe="", errors="replace")
        line = f"{line[: link.start]}[{label}]({NOTE_SCHEME}:{address}){line[link.end :]}"
    if number // _LONGEST_LIST % 2:
        line = _BULLET.sub(lambda found: found[1] + ("-" if found[2] == "+" else "+"), line)
    if box := tick(line):
        place, becomes = box
        line = (
            f"{line[: place - 1]}[{TICKED if becomes == ' ' else UNTICKED}]({TICK_SCHEME}:{number}){line[place + 2 :]}"
        )
    return line


def _lines(text: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it belongs to a fenced code block."""
    fence = ""
    for line in text.split("\n"):
        before, fence = fence, fence_after(line, fence)
        yield line, bool(before or fence)
