"""Questions about time: what is on, and when the person is free."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import groupby

from daybook import dates
from daybook.assistant import describing, finding, references, selecting, vocabulary, wording
from daybook.assistant.matching import content_words
from daybook.assistant.turn import Found, Turn
from daybook.domain.records import Event, Kind, Task
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY, at, beginning, day_of, ending
from daybook.store import Filter

_WAKING = (time(9), time(18))
_SHORTEST_GAP = timedelta(minutes=15)
_MOST_DAYS = 14
_AHEAD = re.compile(r"\b(?:next|coming|upcoming|ahead|soon|due|deadlines?)\b", re.I)
_WHOLE_CALENDAR = frozenset({"calendar", "schedule", "diary", "agenda", "reminders", "reminder"})


def agenda(turn: Turn) -> None:
    request, today = turn.request, turn.today
    named = vocabulary.kind_named(f"{request.target} {request.kind}")
    filtered = request.whose or request.within or vocabulary.state_named(request.state) not in (None, "open")
    sought = set(content_words(request.target)) - {
        "day",
        "week",
        "next",
        "plans",
        "anything",
        "everything",
        "first",
        "last",
    }
    if named in (Kind.NOTE, Kind.PROJECT) or filtered or sought:
        return finding.find(turn)
    period = _period(turn, 7 if _AHEAD.search(request.said) else 1)
    if _WHOLE_CALENDAR & set(vocabulary.plain_words(f"{request.target} {request.kind}")):
        named = None
    start, end = selecting.bounded(period, today.now)
    entries = [
        entry
        for entry in turn.store.calendar(start, end)
        if named in (None, entry.record.kind) and _belongs(entry, period, today.now)
    ]
    what, when = f"{named}s" if named else "events or tasks", wording.period(period, today)
    if not entries:
        turn.say(f"No {what}: {when}.")
    shown = entries[: describing.MOST_LISTED]
    describing.remember(turn, [Found.of(entry) for entry in shown])
    for day, group in groupby(shown, lambda entry: max(day_of(entry.start, today.zone), start.date())):
        turn.say(wording.day(day, today), *(f"• {_line(turn, entry)}" for entry in group))
    turn.say(*describing.more(len(entries)))
    late = Filter(current_at=today.now, due_before=start.date())
    if start <= today.now < end and named is not Kind.EVENT and (earlier := turn.store.count(Kind.TASK, late)):
        turn.say(f"Overdue from earlier: {wording.count(earlier, 'task')}.")
    return None


def free(turn: Turn) -> None:
    today = turn.today
    period = _period(turn, 1 if not turn.request.length and not re.search(r"\bwhen\b", turn.request.said, re.I) else 7)
    needed = _length(turn)
    if period.timed and needed and period.end - period.start == dates.HOUR:
        period = replace(period, end=period.start + needed)
    start, end = selecting.bounded(period, today.now)
    start = max(start, beginning(today.date, today.zone)) if end > today.now else start
    events = [entry for entry in turn.store.calendar(start, end) if isinstance(entry.record, Event)]
    describing.remember(turn, [Found.of(entry) for entry in events[: describing.MOST_LISTED]])
    if not events:
        return turn.say(f"You're free: {wording.period(period, today)}.")
    first, last = replace(period, start=start, end=end).days
    whole_days = not period.timed and start == beginning(first, today.zone) and end == beginning(last + DAY, today.zone)
    for day in (first + count * DAY for count in range(min((last - first).days + 1, _MOST_DAYS))):
        opens, closes = max(start, beginning(day, today.zone)), min(end, ending(day, today.zone))
        busy = [entry for entry in events if entry.overlaps(opens, closes)]
        if whole_days:
            opens, closes = (at(day, clock, today.zone) for clock in _WAKING)
        elif not opens.hour and closes.hour > _WAKING[0].hour:
            opens = at(day, _WAKING[0], today.zone)
        gaps = [
            wording.hours(*gap, today) for gap in _gaps(busy, max(opens, today.now), closes, needed or _SHORTEST_GAP)
        ]
        verdict = "free all day" if not busy else f"free {wording.listed(gaps)}" if gaps else "not free"
        if busy and period.timed and closes - opens <= (needed or dates.HOUR):
            verdict = f"not free at {wording.clock(opens, today)}"
        turn.say(f"{wording.day(day, today)}: {verdict}.", *(f"• {_line(turn, entry)}" for entry in busy))
    return None


def _period(turn: Turn, usual_days: int) -> dates.Period:
    today = turn.today
    if period := references.selection(turn, selecting.asks_about_past(turn)).period:
        return period
    if re.search(r"\bweek\b", turn.request.said, re.I):
        return dates.period(dates.parse("this week", today), today)
    start = beginning(today.date, today.zone)
    return dates.Period(start if usual_days == 1 else today.now, start + usual_days * DAY)


def _length(turn: Turn) -> timedelta | None:
    try:
        return dates.parse(turn.request.length, turn.today).length
    except dates.UnclearDateError:
        return None


def _belongs(entry: Entry, period: dates.Period, now: datetime) -> bool:
    """Finished tasks are left out, and so is a task with no time from a question about an hour."""
    if not isinstance(entry.record, Task):
        return not period.open_start or entry.overlaps(now, period.end)
    return (entry.record.is_open or period.end <= now) and (entry.timed or not period.timed)


def _line(turn: Turn, entry: Entry) -> str:
    found, when = Found.of(entry), wording.within_day(entry, turn.today)
    return " · ".join([turn.link(found), when, *describing.details(turn, found, timing=False)])


def _gaps(
    busy: Sequence[Entry], start: datetime, end: datetime, least: timedelta
) -> Iterator[tuple[datetime, datetime]]:
    zone = end.tzinfo
    assert zone
    for entry in busy:
        begins = min(beginning(entry.start, zone), end)
        if begins - start >= least:
            yield start, begins
        start = max(start, ending(entry.end, zone))
    if end - start >= least:
        yield start, end
