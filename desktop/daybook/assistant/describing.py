"""Stored things as replies show them."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from daybook.assistant import wording
from daybook.assistant.turn import Found, Turn
from daybook.domain import alerts, schedule
from daybook.domain.records import Event, Note, Project, Task, TaskStatus
from daybook.domain.times import When, beginning

MOST_LISTED = 40
MOST_QUOTED = 3000
"""Characters of a note that a reply shows."""
OVERLAPS = "It overlaps"
STATUS_NAMES = {status: status.value.replace("_", " ") for status in TaskStatus}
_LEAD_UNITS = {"week": 7 * alerts.DAY_LEAD, "day": alerts.DAY_LEAD, "hour": 60, "minute": 1}


def details(turn: Turn, found: Found, timing: bool = True, project: bool = True) -> list[str]:
    """Its facts other than the title, each a short phrase."""
    record, today = found.record, turn.today
    facts: list[str | None] = []
    if isinstance(record, Event):
        entry = found.occurrence or schedule.upcoming(record, today.now)
        shown = entry or record
        if timing:
            facts.append(wording.span(shown.start, shown.end, today))
        if timing and record.repeat and not found.occurrence:
            facts.append(wording.repeat(record.repeat, record.start, today))
        facts.append(shown.location and f"at {shown.location}")
    elif not isinstance(record, Note) and record.due and timing:
        facts.append(f"due {wording.when(record.due, today)}")
    if isinstance(record, Task):
        if timing and record.repeat:
            facts.append(wording.repeat(record.repeat, record.due or record.created, today))
        facts += ["overdue" if schedule.is_overdue(record, today.now) else None]
        facts += [STATUS_NAMES[record.status] if record.status is not TaskStatus.OPEN else None]
        facts += [record.owner, record.priority and f"{record.priority} priority"]
    if timing and isinstance(record, Task | Event):
        facts.append(_reminder(record))
    if project and (home := turn.store.project_of(record)):
        facts.append(f"in {turn.link(home)}")
    if isinstance(record, Note):
        facts.append(record.category and f"category {record.category}")
    if not isinstance(record, Project):
        facts.append(" ".join(f"#{tag}" for tag in record.tags))
    return [fact for fact in facts if fact]


def leads(minutes: Sequence[int], start: When | None) -> str:
    """For example: 1 day before and 15 minutes before."""
    punctual = "at the time" if isinstance(start, datetime) else "on the day"
    return wording.listed(
        [f"{_amount(abs(lead))} {'before' if lead > 0 else 'after'}" if lead else punctual for lead in minutes]
    )


def _amount(minutes: int) -> str:
    """In the largest unit that it is a whole number of or, if that would be hard to read, in hours and minutes."""
    unit, size = next((unit, size) for unit, size in _LEAD_UNITS.items() if minutes % size == 0)
    if size == 1 and minutes > 120:
        return f"{_amount(minutes - minutes % 60)} {_amount(minutes % 60)}"
    return wording.count(minutes // size, unit)


def _reminder(record: Task | Event) -> str | None:
    start = record.start if isinstance(record, Event) else record.due
    if record.alerts is None or record.alerts == alerts.usual(record, start):
        return None
    return f"reminder {leads(record.alerts, start)}" if record.alerts else "no reminder"


def sentence(turn: Turn, found: Found) -> str:
    """For example: “Call Mum” (due Thu 11 Mar, 18:00 · high priority)."""
    name, facts = turn.name(found), details(turn, found)
    return f"{name} ({' · '.join(facts)})" if facts else name


def line(turn: Turn, found: Found, kind: bool = False, project: bool = True) -> str:
    title, facts = turn.link(found), details(turn, found, project=project)
    if isinstance(found.record, Note):
        facts.append(wording.day(found.record.activity.astimezone(turn.today.zone).date(), turn.today))
    return " · ".join([title, *([found.record.kind.value] if kind else []), *facts])


def numbered(turn: Turn, things: Sequence[Found], project: bool = True) -> list[str]:
    """A list to pick from. It becomes the one that "the second one" refers to."""
    shown = things[:MOST_LISTED]
    mixed = len({found.record.kind for found in shown}) > 1
    remember(turn, shown)
    lines = [f"{number}. {line(turn, found, mixed, project)}" for number, found in enumerate(shown, 1)]
    return lines + more(len(things))


def more(total: int) -> list[str]:
    return [f"…and {total - MOST_LISTED:,} more."] if total > MOST_LISTED else []


def remember(turn: Turn, shown: Sequence[Found]) -> None:
    turn.memory.listing = [found.ref for found in shown]
    if len(shown) == 1:
        turn.memory.mention(shown[0].ref)


def clashes(turn: Turn, found: Found) -> list[str]:
    """A sentence naming the timed events that this one overlaps, if there are any."""
    event, zone = found.record, turn.today.zone
    entry = found.occurrence or (schedule.upcoming(event, turn.today.now) if isinstance(event, Event) else None)
    if not entry or not entry.timed:
        return []
    others = [
        f"{turn.name(Found.of(other))} ({wording.span(other.start, other.end, turn.today)})"
        for other in turn.store.calendar(beginning(entry.start, zone), beginning(entry.end, zone))
        if isinstance(other.record, Event) and other.timed and other.record.id != event.id
    ]
    return [f"{OVERLAPS} {wording.listed(others[:3])}."] if others else []
