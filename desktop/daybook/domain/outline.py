"""The order of a list of tasks: by due date, with subtasks under their task.

It works on plain tuples and on dates as text, so that ten thousand tasks are arranged without being read.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, tzinfo
from enum import StrEnum

from daybook.domain.times import DAY, Today

Stub = tuple[str, str, str | None]
"""A task's `due_key`, its id and its parent's id."""
_UNDATED, _END_OF_DAY, _DATE_LENGTH = "~", "T24", len("2000-01-01")


class Due(StrEnum):
    OVERDUE = "overdue"
    TODAY = "today"
    TOMORROW = "tomorrow"
    WEEK = "week"
    LATER = "later"
    NEVER = "never"


def due_key(due: str | None, zone: tzinfo | None) -> str:
    """Text that sorts by local time. `zone` is the local one, if the stored text is in another."""
    if due is None:
        return _UNDATED
    if len(due) == _DATE_LENGTH:
        return due + _END_OF_DAY
    return datetime.fromisoformat(due).astimezone(zone).isoformat() if zone else due


def due_within(stubs: Sequence[Stub], due: Due, today: Today) -> list[Stub]:
    """The week is the seven days from today. What fell due earlier today is both overdue and today's."""
    day, next_day, after, week = (str(today.date + days * DAY) for days in (0, 1, 2, 7))
    first, end = {
        Due.OVERDUE: ("", today.now.isoformat()),
        Due.TODAY: (day, next_day),
        Due.TOMORROW: (next_day, after),
        Due.WEEK: (day, week),
        Due.LATER: (week, _UNDATED),
        Due.NEVER: (_UNDATED, _UNDATED * 2),
    }[due]
    return [stub for stub in stubs if first <= stub[0] < end]


def sections(stubs: Sequence[Stub], today: Today) -> dict[Due, list[tuple[str, int]]]:
    """Each id with its depth, under the date of its topmost task. `stubs` are in order.

    A subtask whose task is not among them stands by itself.
    """
    parents = {parent for _, _, parent in stubs if parent}
    parent_of = {key: parent for _, key, parent in stubs if key in parents}
    children: dict[str, list[str]] = {key: [] for key in parent_of}
    ends = [*(str(today.date + days * DAY) for days in (0, 1, 2, 7)), _UNDATED, _UNDATED * 2]
    tops: list[list[str]] = [[] for _ in ends]
    section = 0
    for due, key, parent in stubs:
        while due >= ends[section]:
            section += 1
        nested = parent in children and not _holds_itself(key, parent_of)
        (children[parent] if parent and nested else tops[section]).append(key)
    return {name: _with_subtasks(keys, children) for name, keys in zip(Due, tops, strict=True) if keys}


def _holds_itself(key: str, parent_of: dict[str, str | None]) -> bool:
    """An imported file may make tasks each other's subtasks, and they must still be listed."""
    seen: set[str] = set()
    above = parent_of.get(key)
    while above and above not in seen:
        seen.add(above)
        above = parent_of.get(above)
    return key in seen


def _with_subtasks(keys: Sequence[str], children: dict[str, list[str]]) -> list[tuple[str, int]]:
    lines, waiting = [], [(key, 0) for key in reversed(keys)]
    while waiting:
        key, depth = line = waiting.pop()
        lines.append(line)
        if key in children:
            waiting += [(child, depth + 1) for child in reversed(children[key])]
    return lines
