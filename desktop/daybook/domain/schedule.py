"""Where tasks and events fall on the calendar."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from heapq import merge
from itertools import chain, takewhile

from daybook.domain import repeats
from daybook.domain.records import Event, Ref, Task, TaskStatus
from daybook.domain.times import DAY, When, beginning, day_of, elapsed, ending, later, on_day


@dataclass(frozen=True, slots=True)
class Entry:
    """One appearance of a task or an event on the calendar."""

    record: Task | Event
    title: str
    start: When
    end: When
    location: str | None = None
    original: When | None = None
    """For an occurrence of a repeating event, its start by the rule."""

    @property
    def ref(self) -> Ref:
        return Ref(self.record.kind, self.record.id, day_of(self.start) if self.original else None)

    @property
    def timed(self) -> bool:
        return isinstance(self.start, datetime)

    def overlaps(self, start: datetime, end: datetime) -> bool:
        assert start.tzinfo
        begins = beginning(self.start, start.tzinfo)
        return begins < end and (ending(self.end, start.tzinfo) > start or begins >= start)

    def days(self, zone: tzinfo) -> tuple[date, date]:
        """Its first and last day. One that ends at midnight does not reach the next day."""
        first = day_of(self.start, zone)
        return first, max(first, day_of(ending(self.end, zone) - timedelta(seconds=1), zone))


def entries(record: Task | Event, zone: tzinfo) -> Iterator[Entry]:
    """All its appearances in order. A repeat may have no end."""
    if isinstance(record, Task):
        return (Entry(record, record.title, due, due) for due in due_dates(record, zone))
    if not record.repeat:
        return iter([Entry(record, record.title, record.start, record.end, record.location)])
    length = elapsed(record.start, record.end)
    overridden = {override.original for override in record.overrides}
    starts = chain([record.start], (s for s in repeats.dates(record.repeat, record.start) if s != record.start))
    regular = (
        Entry(record, record.title, start, later(start, length), record.location, start)
        for start in starts
        if start not in overridden
    )
    moved = [
        Entry(record, o.title or record.title, o.start, o.end or o.start, o.location or record.location, o.original)
        for o in record.overrides
        if o.start
    ]
    return merge(in_order(moved, zone), regular, key=lambda entry: beginning(entry.start, zone))


def due_dates(task: Task, zone: tzinfo) -> Iterator[When]:
    if task.due is None:
        return
    yield task.due
    if task.repeat and task.is_open:
        due = beginning(task.due, zone)
        yield from (d for d in repeats.task_dates(task.repeat, task.anchor or task.due) if beginning(d, zone) > due)


def between(record: Task | Event, start: datetime, end: datetime) -> Iterator[Entry]:
    zone = start.tzinfo
    assert zone
    begun = takewhile(lambda entry: beginning(entry.start, zone) < end, entries(record, zone))
    return (entry for entry in begun if entry.overlaps(start, end))


def on(event: Event, day: date, zone: tzinfo) -> Entry | None:
    """Its occurrence that starts on that day, as `Entry.ref` names it."""
    start = beginning(day, zone)
    return next((entry for entry in between(event, start - DAY, start + 2 * DAY) if day_of(entry.start) == day), None)


def upcoming(record: Task | Event, now: datetime) -> Entry | None:
    """Its first appearance that is not over."""
    zone = now.tzinfo
    assert zone
    return next((entry for entry in entries(record, zone) if ending(entry.end, zone) >= now), None)


def in_order(found: Iterable[Entry], zone: tzinfo) -> list[Entry]:
    """By day; within a day all-day events, then what has a time, then tasks without one."""

    def key(entry: Entry) -> tuple[date, bool, datetime, str]:
        last = not entry.timed and isinstance(entry.record, Task)
        return day_of(entry.start, zone), last, beginning(entry.start, zone), entry.title

    return sorted(found, key=key)


def is_overdue(task: Task, now: datetime) -> bool:
    assert now.tzinfo
    return task.is_open and task.due is not None and ending(task.due, now.tzinfo) <= now


def completed(task: Task, now: datetime) -> Task:
    """Done or, if it repeats, open on its next date that is not in the past."""
    zone = now.tzinfo
    assert zone
    following = (due for due in due_dates(task, zone) if due != task.due and ending(due, zone) > now)
    if due := next(following, None):
        return replace(task, due=due, anchor=task.anchor or task.due, status=TaskStatus.OPEN)
    return replace(task, status=TaskStatus.DONE)


def with_due(task: Task, due: When | None) -> Task:
    """Putting a repeating task off leaves the repeat on its own days, at the new time of day."""
    if due is None:
        return replace(task, due=None, repeat=None, anchor=None)
    first = (task.anchor or task.due) if task.repeat else None
    return replace(task, due=due, anchor=first and on_day(due, day_of(first)))
