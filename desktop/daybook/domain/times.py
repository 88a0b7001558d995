"""Days and moments. A `When` is a date alone, or an aware datetime in its own zone."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

When = date | datetime
DAY = timedelta(days=1)
WEEK = 7 * DAY
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DATE_ORDERS = ("MDY", "DMY", "YMD")


@dataclass(frozen=True, slots=True)
class Today:
    """The moment at which something is said, and the speaker's conventions."""

    now: datetime
    week_start: int = 0
    date_order: str = "MDY"

    @property
    def zone(self) -> tzinfo:
        assert self.now.tzinfo
        return self.now.tzinfo

    def week_of(self, day: date) -> date:
        """The first day of that day's week."""
        return day - DAY * ((day.weekday() - self.week_start) % 7)

    @property
    def date(self) -> date:
        return self.now.date()


def at(day: date, clock: time, zone: tzinfo | None) -> datetime:
    """That wall-clock time; one that the clocks skip moves on by the gap."""
    return datetime.combine(day, clock, zone).astimezone(UTC).astimezone(zone)


def local(when: When, zone: tzinfo) -> When:
    return when.astimezone(zone) if isinstance(when, datetime) else when


def day_of(when: When, zone: tzinfo | None = None) -> date:
    """Its day in the given zone, or in its own."""
    if isinstance(when, datetime):
        return (when.astimezone(zone) if zone else when).date()
    return when


def beginning(when: When, zone: tzinfo) -> datetime:
    return when if isinstance(when, datetime) else at(when, time(), zone)


def ending(when: When, zone: tzinfo) -> datetime:
    return when if isinstance(when, datetime) else at(when + DAY, time(), zone)


def later(when: When, length: timedelta) -> When:
    """After that much elapsed time, whatever the clocks do meanwhile."""
    if isinstance(when, datetime):
        return (when.astimezone(UTC) + length).astimezone(when.tzinfo)
    return when + length


def elapsed(start: When, end: When) -> timedelta:
    if isinstance(start, datetime) and isinstance(end, datetime):
        return end.astimezone(UTC) - start.astimezone(UTC)
    return day_of(end) - day_of(start)


def on_day(when: When, day: date) -> When:
    """The same time of day on another day."""
    return at(day, when.time(), when.tzinfo) if isinstance(when, datetime) else day
