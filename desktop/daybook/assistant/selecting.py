"""The filters of a request (kind, period, owner, project, state, tags), applied to the store."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from daybook import dates
from daybook.assistant import vocabulary
from daybook.assistant.matching import content_words
from daybook.assistant.turn import Found, Missing, Turn
from daybook.domain import schedule
from daybook.domain.records import RECORD_TYPES, Event, Kind, Note, Project, Record, Task, TaskStatus
from daybook.domain.text import words
from daybook.domain.times import DAY, beginning, ending
from daybook.store import Filter

_PAST_TENSE = re.compile(r"\b(?:did|was|were|had|happened|wrote|written|made|created|finished|completed|since)\b", re.I)
_STATUSES = {
    "open": (TaskStatus.OPEN, TaskStatus.IN_PROGRESS),
    "in_progress": (TaskStatus.IN_PROGRESS,),
    "done": (TaskStatus.DONE,),
    "cancelled": (TaskStatus.CANCELLED,),
}
_STATUSES |= dict.fromkeys(("overdue", "unassigned", "undated"), _STATUSES["open"])


@dataclass(frozen=True, slots=True)
class Selection:
    filter: Filter
    period: dates.Period | None = None
    state: str | None = None
    any_day: bool = False
    """Only a time of day was given, as in "my 3 o'clock"."""

    @property
    def narrows(self) -> bool:
        return self != Selection(Filter())

    def but(self, **changes: object) -> Selection:
        return replace(self, filter=replace(self.filter, **changes))  # type: ignore[arg-type]

    def fetch(self, turn: Turn, kinds: Sequence[Kind]) -> list[Found]:
        which = self.filter
        if self.period and not self.any_day and self.state != "done":
            which = replace(which, around=(self.period.start, self.period.end))
        records = (record for kind in kinds for record in turn.store.find(RECORD_TYPES[kind], which))
        return [found for record in records for found in self.matches(turn, record)]

    def matches(self, turn: Turn, record: Record) -> list[Found]:
        """The record, or its occurrences in the period, if it passes what the store could not check."""
        now, zone = turn.today.now, turn.today.zone
        if self.filter.current_at and not is_current(record, now):
            return []
        if self.state == "overdue" and not (isinstance(record, Task) and schedule.is_overdue(record, now)):
            return []
        if not (period := self.period):
            return [Found(record)]
        if isinstance(record, Note) or (self.state == "done" and record.updated):
            return [Found(record)] * (period.start <= record.activity < period.end)
        if isinstance(record, Project):
            return [Found(record)] * bool(record.due and period.start <= beginning(record.due, zone) < period.end)
        if self.any_day:
            entry = schedule.upcoming(record, now)
            start = beginning(entry.start, zone).astimezone(zone) if entry and entry.timed else None
            return [Found(record)] * bool(start and _at_that_time(start, period))
        entries = [e for e in schedule.between(record, *bounded(period, now)) if e.timed or not period.timed]
        return [
            Found.of(entry) for entry in (entries if isinstance(record, Event) and not period.open_end else entries[:1])
        ]


def of_request(turn: Turn, past: bool = False, labels: bool = False) -> Selection:
    """`labels` takes the request's tags, category and priority as filters, not as new values."""
    request = turn.request
    state = vocabulary.state_named(request.state)
    owners = owners_named(turn, request.whose) if request.whose else [""] if state == "unassigned" else None
    which = Filter(
        owners=owners, statuses=_STATUSES.get(state or ""), trashed=state == "trashed", undated=state == "undated"
    )
    if labels:
        tags = [tag.lstrip("#") for tag in request.tag]
        priority = vocabulary.priority_named(request.priority)
        which = replace(which, tags=tags or (), category=request.category or None, priority=priority)
    if not request.on:
        return Selection(which, state=state)
    try:
        phrase = dates.parse(request.on, turn.today, past or state == "done")
        any_day = bool(phrase.has_time and not phrase.days and content_words(request.target))
        return Selection(which, dates.period(phrase, turn.today), state, any_day)
    except dates.UnclearDateError as error:
        if re.search(
            r"\b(?:recent\w*|lately|latest|upcoming|coming up|soon|next|later)\b|^(?:my |the )?day$", request.on, re.I
        ):
            return Selection(which, state=state)
        raise Missing(f"{error} Which day do you mean?".strip(), "on") from error


def asks_about_past(turn: Turn) -> bool:
    return bool(_PAST_TENSE.search(turn.request.said))


def bounded(period: dates.Period, now: datetime) -> tuple[datetime, datetime]:
    """An open-ended period cut to a year on that side, so that repeats can be listed."""
    year = 366 * DAY
    return (
        max(period.start, min(now, period.end) - 10 * year) if period.open_start else period.start,
        min(period.end, max(now, period.start) + year) if period.open_end else period.end,
    )


def is_current(record: Record, now: datetime) -> bool:
    assert now.tzinfo
    if isinstance(record, Event):
        # Something that ended earlier today is still what "the dentist" means.
        midnight = beginning(now.date(), now.tzinfo)
        entry = schedule.upcoming(record, midnight)
        return bool(entry) and (bool(record.repeat) or ending(record.end, now.tzinfo) > midnight)
    return record.is_open if isinstance(record, Task) else True


def owners_named(turn: Turn, name: str) -> list[str]:
    """The stored spellings that a name may mean: "dana" is also "Dana Whitfield"."""
    wanted = [word for word in words(name) if word not in ("for", "to", "by")]
    if set(wanted) <= vocabulary.ME:
        return [""]
    known = turn.store.values(Kind.TASK, "owner")
    found = [owner for owner in known if set(wanted) <= set(words(owner))]
    return found or [owner for owner in known if wanted in (words(owner)[:1], words(owner + "s")[:1])]


def _at_that_time(start: datetime, period: dates.Period) -> bool:
    """At that hour, in either half of the day; or within that part of the day."""
    if period.timed:
        return (start.hour % 12, start.minute) == (period.start.hour % 12, period.start.minute)
    return period.start <= datetime.combine(period.start.date(), start.timetz()) < period.end
