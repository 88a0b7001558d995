"""An editor's date fields: a stored value as words to edit, and those words as a value again."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta

from daybook import dates
from daybook.assistant import wording
from daybook.dates import Phrase, UnclearDateError
from daybook.dates.phrase import Clock, Days
from daybook.domain import repeats, schedule
from daybook.domain.errors import DaybookError
from daybook.domain.records import Event, Project, Task
from daybook.domain.times import Today, When, day_of, elapsed, later, local

Dated = Task | Event | Project


@dataclass(slots=True)
class Dating:
    record: Dated
    problems: dict[str, str] = field(default_factory=dict)
    """Why a field could not be read, by its name."""


def start_of(record: Dated) -> When | None:
    return record.start if isinstance(record, Event) else record.due


def when_text(value: When | None, today: Today) -> str:
    """A past day has its year, or it would be read as next year's."""
    if value is None:
        return ""
    day, comma, clock = wording.when(value, today).partition(",")
    past = date(today.date.year, 1, 1) <= day_of(value, today.zone) < today.date
    return f"{day}{f' {today.date.year}' * past}{comma}{clock}"


def repeat_text(record: Task | Event, today: Today) -> str:
    return wording.repeat(record.repeat, start_of(record) or record.created, today) if record.repeat else ""


def read(record: Dated, typed: dict[str, str], today: Today) -> Dating:
    """`typed` holds the words of those of "start", "repeat" and "end" that were touched. The rest is kept exactly."""
    result = Dating(record)
    for name, reader in (("start", _with_start), ("repeat", _with_repeat), ("end", _with_end)):
        try:
            if name in typed:
                result.record = reader(result.record, typed[name].strip(), today)
        except DaybookError as error:
            result.problems[name] = str(error) or "Which day, and at what time?"
        except (OverflowError, ValueError):
            result.problems[name] = "That is too far away."
    return result


def rescheduled(task: Task, text: str, today: Today) -> Task:
    """A day alone keeps the task's time, "a week later" counts from its date, and no words take its date off."""
    if not text.strip():
        return schedule.with_due(task, None)
    phrase = _parsed(text, today)
    if phrase.rule:
        raise UnclearDateError("A repeat is set in the task's editor.")
    timing = dates.moved(phrase, task.due, task.due, today) if task.due else dates.due(phrase, today)
    return schedule.with_due(task, timing.start)


def _with_start(record: Dated, text: str, today: Today) -> Dated:
    if not text:
        if isinstance(record, Event):
            raise UnclearDateError("An event needs a day.")
        return schedule.with_due(record, None) if isinstance(record, Task) else replace(record, due=None)
    phrase, old = _parsed(text, today), start_of(record)
    if old and phrase.has_time and not (phrase.days or phrase.shift or phrase.rule):
        phrase.days = Days.one(day_of(old, today.zone))
    timing = dates.span(phrase, today) if isinstance(record, Event) else dates.due(phrase, today)
    start = timing.start
    if isinstance(start, datetime) and isinstance(old, datetime) and not (phrase.zone or phrase.rule):
        start = start.astimezone(old.tzinfo)
    if isinstance(record, Project):
        if timing.repeat:
            raise UnclearDateError("A project does not repeat.")
        return replace(record, due=start)
    if isinstance(record, Task):
        if timing.repeat:
            return replace(record, due=start, repeat=timing.repeat, anchor=None)
        return schedule.with_due(record, start)
    end_said = phrase.end_days or phrase.end_clock or phrase.length or (phrase.days and phrase.days.unit != "day")
    same_form = isinstance(start, datetime) == isinstance(old, datetime)
    length = elapsed(record.start, record.end) if same_form and not end_said else elapsed(timing.start, timing.end)
    return replace(record, start=start, end=later(start, length), repeat=timing.repeat or record.repeat)


def _with_repeat(record: Dated, text: str, today: Today) -> Dated:
    """The date moves on to the repeat's first day."""
    assert not isinstance(record, Project)
    if text.lower() in ("", "never", "none", "no"):
        return replace(record, repeat=None, anchor=None) if isinstance(record, Task) else replace(record, repeat=None)
    phrase, old = _parsed(text, today), start_of(record)
    if not phrase.rule:
        raise UnclearDateError("Say how often, such as “every Monday”.")
    if isinstance(old, datetime) and not phrase.has_time:
        phrase.clock, phrase.zone = Clock(old.hour, old.minute), old.tzinfo
    if old and not phrase.days:
        phrase.days = Days.one(day_of(old))
    timing = dates.due(phrase, today)
    assert timing.repeat
    repeats.check(timing.repeat, timing.start)
    if isinstance(record, Task):
        return replace(record, due=timing.start, repeat=timing.repeat, anchor=None)
    same_form = isinstance(timing.start, datetime) == isinstance(old, datetime)
    length = elapsed(record.start, record.end) if same_form else dates.HOUR
    return replace(record, start=timing.start, end=later(timing.start, length), repeat=timing.repeat)


def _with_end(record: Dated, text: str, today: Today) -> Dated:
    assert isinstance(record, Event)
    start = record.start
    if not text:
        return replace(record, end=start)
    if not dates.is_date(text, today) or not ((phrase := _parsed(text, today)).days and phrase.clock):
        return replace(record, end=dates.resized(text, start, record.end, today))
    if not isinstance(start, datetime):
        raise UnclearDateError("Give the start a time too.")
    end = dates.due(_parsed(text, today, day_of(start, today.zone) if phrase.days.weekday else None), today).start
    if elapsed(start, end) < timedelta():
        raise UnclearDateError("That would end it before it starts.")
    return replace(record, end=local(end, start.tzinfo or today.zone))


def _parsed(text: str, today: Today, origin: date | None = None) -> Phrase:
    """Where clocks count to 24, "10:00" is what the field itself writes for the morning."""
    phrase = dates.parse(text, today, origin=origin)
    if phrase.clock and not phrase.part and today.date_order != "MDY" and re.search(r"\b\d\d:\d\d\b", text):
        phrase.clock = replace(phrase.clock, certain=True)
    return phrase
