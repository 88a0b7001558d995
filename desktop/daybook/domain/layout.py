"""Where entries go on a calendar's page, and what times a place on the page stands for.

A day always runs from 0 to 1,440 minutes by the wall clock, whatever the clocks do in it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import Enum, auto
from typing import NamedTuple

from daybook.domain.records import Task
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY, When, beginning, day_of, elapsed, later

MINUTES = 24 * 60
STEP = 15
"""The minutes to which dragging snaps."""
SHORTEST = 25
"""The minutes that a block takes up at least, so that its title fits."""
_MINUTE, _HOUR = timedelta(minutes=1), timedelta(hours=1)


class Spot(NamedTuple):
    """A day, or a time in it."""

    day: date
    minute: int | None = None


class Edge(Enum):
    START = auto()
    END = auto()


@dataclass(frozen=True, slots=True)
class Bar:
    """An entry in a row of days. `first` and `last` count days from the row's start."""

    entry: Entry
    first: int
    last: int
    lane: int
    edges: frozenset[Edge]
    """Those of the entry's ends that are in this row."""


@dataclass(frozen=True, slots=True)
class Block:
    """The part of a timed entry that is in one day, in minutes down and in shares of the day's width across."""

    entry: Entry
    top: int
    bottom: int
    edges: frozenset[Edge]
    left: float = 0
    right: float = 1


def by_day(entries: Iterable[Entry], first: date, last: date, zone: tzinfo) -> dict[date, list[Entry]]:
    found: dict[date, list[Entry]] = {}
    for entry in entries:
        start, end = entry.days(zone)
        for count in range((min(end, last) - max(start, first)).days + 1):
            found.setdefault(max(start, first) + count * DAY, []).append(entry)
    return found


def fills_days(entry: Entry) -> bool:
    """Whether it belongs above the hours."""
    return not entry.timed or elapsed(entry.start, entry.end) >= DAY


def bars(entries: Iterable[Entry], start: date, count: int, zone: tzinfo, lead: Entry | None = None) -> list[Bar]:
    """Each takes the highest lane that is free on all its days: `lead` first, then those of several days."""
    dated = ((entry, entry.days(zone)) for entry in entries)
    spans = [(entry, (first - start).days, (last - start).days) for entry, (first, last) in dated]
    lanes: list[set[int]] = []
    found = []
    spans.sort(key=lambda span: (span[0] is not lead, span[1] == span[2], span[1], -span[2]))
    for entry, first, last in spans:
        if days := range(max(first, 0), min(last + 1, count)):
            lane = next((index for index, taken in enumerate(lanes) if taken.isdisjoint(days)), len(lanes))
            if lane == len(lanes):
                lanes.append(set())
            lanes[lane].update(days)
            found.append(Bar(entry, days[0], days[-1], lane, _edges(first >= 0, last < count)))
    return found


def blocks(entries: Iterable[Entry], day: date, zone: tzinfo) -> list[Block]:
    """Those that overlap stand side by side, and each widens over the free columns to its right."""
    parts = [part for entry in entries if (part := _part(entry, day, zone))]
    found: list[Block] = []
    columns: list[list[Block]] = []
    for block in sorted(parts, key=lambda block: (block.top, -block.bottom)):
        if all(column[-1].bottom <= block.top for column in columns):
            found += _spread(columns)
            columns = []
        if free := next((column for column in columns if column[-1].bottom <= block.top), None):
            free.append(block)
        else:
            columns.append([block])
    return [*found, *_spread(columns)]


def minute_of(moment: datetime, day: date, zone: tzinfo) -> int:
    """Counted from that day's midnight, so below 0 or past MINUTES on other days."""
    return (moment.astimezone(zone).replace(tzinfo=None) - datetime.combine(day, time())) // _MINUTE


def clock_change(day: date, zone: tzinfo) -> tuple[int, int, bool] | None:
    """The minutes from and until which the day's clock time is skipped (True) or lived twice (False)."""
    midnight = datetime.combine(day, time(), zone)
    walls = {minute: midnight + minute * _MINUTE for minute in range(0, MINUTES, 30)}
    odd = [minute for minute, wall in walls.items() if wall.utcoffset() != wall.replace(fold=1).utcoffset()]
    if not odd:
        return None
    return odd[0], odd[-1] + 30, walls[odd[0]].timestamp() > walls[odd[0]].replace(fold=1).timestamp()


def swept(one: Spot, other: Spot, zone: tzinfo) -> tuple[When, When]:
    """The start and end of a new event that is drawn from one spot to the other."""
    if one.minute is None:
        return min(one.day, other.day), max(one.day, other.day)
    reach = (other.day - one.day).days * MINUTES + (other.minute or 0)
    low, high = sorted((one.minute, reach))
    start = _moment(one.day, low // STEP * STEP, zone)
    return start, _at_least_a_step(start, _moment(one.day, _snapped(high), zone))


def slot(spot: Spot, zone: tzinfo) -> tuple[When, When]:
    """The start and end of a new event at a spot: its day, or an hour from its half hour."""
    if spot.minute is None:
        return spot.day, spot.day
    start = _moment(spot.day, spot.minute // 30 * 30, zone)
    return start, later(start, _HOUR)


def carried(entry: Entry, origin: Spot, target: Spot, zone: tzinfo) -> Entry:
    """Picked up at one spot and put down at another. It gains or loses its time if only one of them has a time.

    A bar across several days only changes its days.
    """
    days, (first, last) = (target.day - origin.day).days, entry.days(zone)
    if origin.minute is None and (target.minute is None or first != last):
        return shifted(entry, days, 0, zone)
    if target.minute is None:
        return _between(entry, target.day, target.day)
    if origin.minute is None or not isinstance(entry.start, datetime):
        start = _moment(target.day, target.minute // STEP * STEP, zone)
        length = elapsed(entry.start, entry.end) if entry.timed or isinstance(entry.record, Task) else _HOUR
        return _between(entry, start, later(start, length))
    was, minutes = minute_of(entry.start, origin.day, zone), target.minute - origin.minute
    return shifted(entry, days, _snapped(was + minutes) - was if _snapped(minutes) else 0, zone)


def shifted(entry: Entry, days: int, minutes: int, zone: tzinfo) -> Entry:
    """It lasts as long as before."""
    start = _shift(entry.start, days, minutes, zone)
    return _between(entry, start, later(start, elapsed(entry.start, entry.end)))


def pulled(entry: Entry, edge: Edge, target: Spot, zone: tzinfo) -> Entry:
    """With one end drawn to a spot."""
    when = entry.start if edge is Edge.START else entry.end
    if target.minute is None or not isinstance(when, datetime):
        return stretched(entry, edge, (target.day - entry.days(zone)[edge is Edge.END]).days, 0, zone)
    return stretched(entry, edge, 0, _snapped(target.minute) - minute_of(when, target.day, zone), zone)


def stretched(entry: Entry, edge: Edge, days: int, minutes: int, zone: tzinfo) -> Entry:
    """One end moves, and stops short of the other."""
    start, end = entry.start, entry.end
    if edge is Edge.END:
        return _between(entry, start, _at_least_a_step(start, _shift(end, days, minutes, zone)))
    start, least = _shift(start, days, minutes, zone), STEP * _MINUTE * entry.timed
    return _between(entry, start if elapsed(start, end) >= least else later(end, -least), end)


def _edges(starts: bool, ends: bool) -> frozenset[Edge]:
    return frozenset([Edge.START] * starts + [Edge.END] * ends)


def _part(entry: Entry, day: date, zone: tzinfo) -> Block | None:
    first, last = entry.days(zone)
    if not first <= day <= last:
        return None
    start, end = (minute_of(beginning(when, zone), day, zone) for when in (entry.start, entry.end))
    top = min(max(start, 0), MINUTES - SHORTEST)
    return Block(entry, top, max(min(end, MINUTES), top + SHORTEST), _edges(day == first, day == last))


def _spread(columns: Sequence[Sequence[Block]]) -> Iterator[Block]:
    count = len(columns)
    for index, column in enumerate(columns):
        for block in column:
            blocked = (
                beside
                for beside in range(index + 1, count)
                if any(other.top < block.bottom and block.top < other.bottom for other in columns[beside])
            )
            yield replace(block, left=index / count, right=next(blocked, count) / count)


def _snapped(minute: int) -> int:
    return round(minute / STEP) * STEP


def _moment(day: date, minute: int, zone: tzinfo, fold: int = 0) -> datetime:
    wall = datetime.combine(day, time(), zone) + minute * _MINUTE
    return wall.replace(fold=fold).astimezone(UTC).astimezone(zone)


def _shift(when: When, days: int, minutes: int, zone: tzinfo) -> When:
    if not isinstance(when, datetime):
        return when + days * DAY
    if not (days or minutes):
        return when
    day = day_of(when, zone)
    minute = minute_of(when, day, zone) + minutes
    readings = [_moment(day + days * DAY, minute, zone, fold) for fold in (0, 1)]
    # A skipped or repeated time has two readings. Within a day, take the nearest that goes the way it was pushed.
    onward = [moment for moment in readings if not days and elapsed(when, moment) * minutes > timedelta()]
    return min(onward, key=lambda moment: abs(elapsed(when, moment)), default=readings[0])


def _at_least_a_step(start: When, end: When) -> When:
    least = STEP * _MINUTE * isinstance(start, datetime)
    return end if elapsed(start, end) >= least else later(start, least)


def _between(entry: Entry, start: When, end: When) -> Entry:
    """It keeps its own time zone."""
    if isinstance(entry.start, datetime) and isinstance(start, datetime) and isinstance(end, datetime):
        start, end = start.astimezone(entry.start.tzinfo), end.astimezone(entry.start.tzinfo)
    return replace(entry, start=start, end=end)
