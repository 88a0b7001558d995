"""When tasks and events remind. A lead is a number of minutes before a thing's time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from itertools import takewhile

from daybook.domain import schedule
from daybook.domain.records import Event, Task
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY, When, at, beginning, elapsed, later, on_day

MORNING = time(9)
"""The time of a thing that has only a day."""
MINUTE = timedelta(minutes=1)
DAY_LEAD = DAY // MINUTE
LONGEST_LEAD = 731 * DAY_LEAD
_EVENT_LEAD = 10


@dataclass(frozen=True, slots=True)
class Alert:
    entry: Entry
    at: datetime
    """In UTC, where the hour that the clocks repeat compares rightly."""


def usual(record: Task | Event, start: When | None) -> tuple[int, ...]:
    if not isinstance(start, datetime):
        return ()
    return (0,) if isinstance(record, Task) else (_EVENT_LEAD,)


def leads(record: Task | Event, start: When | None) -> tuple[int, ...]:
    """Those in force for its appearance at `start`."""
    if record.deleted or (isinstance(record, Task) and not record.is_open):
        return ()
    if record.alerts is None:
        return usual(record, start)
    return tuple(lead for lead in record.alerts if abs(lead) <= LONGEST_LEAD)


def origin(start: When, zone: tzinfo) -> datetime:
    """The moment that leads count from."""
    return start if isinstance(start, datetime) else at(start, MORNING, zone)


def moment(start: When, lead: int, zone: tzinfo) -> datetime:
    """Whole days keep the time of day across a change of the clocks."""
    base = origin(start, zone)
    days, minutes = divmod(lead, DAY_LEAD)
    found = on_day(base, base.date() - days * DAY) if days and not minutes else later(base, -lead * MINUTE)
    return beginning(found, zone).astimezone(UTC)


def lead_for(start: When, wanted: datetime, zone: tzinfo) -> int:
    """The lead that fires at that moment."""
    base = origin(start, zone)
    wanted = wanted.astimezone(base.tzinfo)
    if wanted.time() == base.time():
        return (base.date() - wanted.date()).days * DAY_LEAD
    return elapsed(wanted, base) // MINUTE


def between(record: Task | Event, start: datetime, end: datetime) -> list[Alert]:
    """Its alerts after `start` and up to `end`, the earliest first. `end` gives the local zone."""
    zone = end.tzinfo
    assert zone
    own = leads(record, None)
    first, last = start + min(own, default=0) * MINUTE - 2 * DAY, end + max(own, default=0) * MINUTE + DAY
    found = (
        Alert(entry, moment(entry.start, lead, zone))
        for entry in _until(record, last, zone)
        if beginning(entry.start, zone) >= first
        for lead in leads(record, entry.start)
    )
    return sorted((alert for alert in found if start < alert.at <= end), key=lambda alert: alert.at)


def following(record: Task | Event, lead: int, now: datetime) -> datetime | None:
    """When that lead next fires, if it ever does."""
    zone = now.tzinfo
    assert zone
    entries = schedule.entries(record, zone) if lead in leads(record, None) else ()
    return next((when for entry in entries if (when := moment(entry.start, lead, zone)) > now), None)


def standing(record: Task | Event, start: When, zone: tzinfo) -> Entry | None:
    """Its appearance at `start`, unless that has been done, deleted, moved, cancelled or silenced."""
    if not leads(record, start):
        return None
    entries = _until(record, beginning(start, zone) + DAY, zone)
    return next((entry for entry in entries if instant(entry.start) == instant(start)), None)


def instant(when: When) -> When:
    return when.astimezone(UTC) if isinstance(when, datetime) else when


def _until(record: Task | Event, last: datetime, zone: tzinfo) -> Iterator[Entry]:
    return takewhile(lambda entry: beginning(entry.start, zone) <= last, schedule.entries(record, zone))
