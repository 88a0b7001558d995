"""The four kinds of thing that a person keeps."""

from __future__ import annotations

import uuid
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import ClassVar, NamedTuple

from daybook.domain.times import When


class Kind(StrEnum):
    PROJECT = "project"
    NOTE = "note"
    TASK = "task"
    EVENT = "event"


class TaskStatus(StrEnum):
    OPEN = "open"
    IN_PROGRESS = "in_progress"
    DONE = "done"
    CANCELLED = "cancelled"


class Priority(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Ref(NamedTuple):
    """Names a record, and for a repeating event perhaps the day of one occurrence."""

    kind: Kind
    id: str
    day: date | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class _Thing:
    kind: ClassVar[Kind]

    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    title: str
    created: datetime
    updated: datetime | None = None
    deleted: datetime | None = None
    """When it went to the trash."""

    @property
    def ref(self) -> Ref:
        return Ref(self.kind, self.id)

    @property
    def activity(self) -> datetime:
        return self.updated or self.created


@dataclass(frozen=True, slots=True, kw_only=True)
class Project(_Thing):
    kind = Kind.PROJECT

    description: str = ""
    color: str | None = None
    due: When | None = None
    archived: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class _Filed(_Thing):
    project_id: str | None = None
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Note(_Filed):
    kind = Kind.NOTE

    body: str = ""
    category: str | None = None
    pinned: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class _Planned(_Filed):
    description: str = ""
    repeat: str | None = None
    color: str | None = None
    """If it is not its project's."""
    alerts: tuple[int, ...] | None = None
    """Minutes before its time at which to remind. None means as usual, and empty means never."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Task(_Planned):
    kind = Kind.TASK

    status: TaskStatus = TaskStatus.OPEN
    due: When | None = None
    owner: str | None = None
    priority: Priority | None = None
    parent_id: str | None = None
    """For a subtask, the task that it is part of."""
    anchor: When | None = None
    """The first date of its repeat, once `due` has moved on from there."""
    source_id: str | None = None
    """For an action item, the meeting note that it came from."""
    quote: str | None = None

    @property
    def is_open(self) -> bool:
        return self.status in (TaskStatus.OPEN, TaskStatus.IN_PROGRESS)


@dataclass(frozen=True, slots=True, kw_only=True)
class Override:
    """One occurrence that differs from its series. With no start, it is cancelled."""

    original: When
    start: When | None = None
    end: When | None = None
    title: str | None = None
    location: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Event(_Planned):
    kind = Kind.EVENT

    start: When
    end: When
    """For an all-day event, its last day."""
    location: str | None = None
    overrides: tuple[Override, ...] = ()


Record = Project | Note | Task | Event
RECORD_TYPES: dict[Kind, type[Record]] = {cls.kind: cls for cls in (Project, Note, Task, Event)}

COLORS = {
    "blue": "#3b74d9",
    "green": "#2e9466",
    "orange": "#d97a1e",
    "purple": "#8459cf",
    "red": "#d4494b",
    "teal": "#1b9399",
    "pink": "#d1559a",
    "yellow": "#b8940f",
    "brown": "#94684a",
    "grey": "#76808f",
}
"""The colours that projects take in turn, by the names that the chat knows."""


def nth_color(index: int) -> str:
    return list(COLORS.values())[index % len(COLORS)]
