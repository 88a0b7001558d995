"""New dates, lengths and repeats for tasks, events and projects."""

from __future__ import annotations

import re
from dataclasses import replace

from daybook import dates
from daybook.assistant import alerting, describing, tidying, values
from daybook.assistant.changing import each_target
from daybook.assistant.turn import Found, Missing, Turn
from daybook.domain import repeats, schedule, series
from daybook.domain.records import Event, Kind, Project, Task
from daybook.domain.schedule import Entry
from daybook.domain.series import Scope
from daybook.domain.times import DAY, When, day_of

_ONCE = re.compile(
    r"\b(?:just|only) (?:for )?(?:this|that|the) (?:once|one|time|week)|\bthis (?:time|once|week)\b", re.I
)
_ENDS_REPEAT = re.compile(
    r"\b(?:repeat\w*|recur\w*|continue|keep|going|runs?|ends?|stop|last)\b.*\b(?:until|till?|through|after|in)\b", re.I
)
_NEW_END = re.compile(r"\b(?:end|ends|ending|finish|finishes)\b", re.I)
_EARLIER = re.compile(r"\b(?:earlier|sooner|forward|prepone|advance|bring|pull)\b", re.I)


def move(turn: Turn) -> None:
    request = turn.request
    about_reminder = re.search("remind|alert", request.said, re.I) and "before" in request.when
    if about_reminder and alerting.set_on_named(turn, titled=False):
        return
    kinds = (Kind.EVENT,) if request.length and not request.when else (Kind.EVENT, Kind.TASK, Kind.PROJECT)
    for found in each_target(turn, kinds, "Move", f" ({request.when or request.length})"):
        record = found.record
        if not (request.when or request.length):
            raise Missing(f"When should {turn.name(found)} be?", "when")
        with values.asking_when(f"When should “{found.title}” be?", "when" if request.when else "length"):
            if isinstance(record, Task | Event) and (rule := _ended_repeat(turn, record)):
                moved = Found(turn.write.update(record, replace(record, repeat=rule)))
            elif isinstance(record, Event):
                moved = _move_event(turn, record, found.occurrence)
            else:
                assert isinstance(record, Task | Project)
                moved = Found(turn.write.update(record, _with_due(turn, record)))
        turn.memory.mention(moved.ref)
        was_dated = (isinstance(record, Event) or record.due) and not _ENDS_REPEAT.search(request.said)
        turn.say(f"{'Moved' if was_dated and request.when else 'Updated'} {describing.sentence(turn, moved)}.")
        turn.say(*describing.clashes(turn, moved))


def _ended_repeat(turn: Turn, record: Task | Event) -> str | None:
    """The rule for "keep it going until June" or "stop it after May", which move nothing."""
    start = record.start if isinstance(record, Event) else record.due
    if not (record.repeat and start and _ENDS_REPEAT.search(turn.request.said)):
        return None
    phrase = dates.parse(turn.request.when or turn.request.length or turn.request.on, turn.today)
    if phrase.rule or phrase.has_time or not phrase.days:
        return None
    if phrase.days.last < day_of(start):
        raise dates.UnclearDateError("That repeat would end before it begins.")
    return repeats.ending_on(record.repeat, phrase.days.last, start)


def _phrase(turn: Turn, start: When | None) -> dates.Phrase:
    request = turn.request
    phrase = dates.parse(request.when, turn.today)
    if start and request.on and phrase.days and phrase.days.weekday and not phrase.rule:
        # "Move the one on 22 March to Tuesday" stays near 22 March.
        week = turn.today.week_of(day_of(start, turn.today.zone))
        if week > phrase.days.first:
            phrase = dates.parse(request.when, turn.today, origin=week - DAY)
    amount = phrase.shift and not phrase.from_now and turn.today.now + phrase.shift > turn.today.now
    if phrase.shift and amount and _EARLIER.search(request.said) and not re.search("back|later|after", request.when):
        phrase.shift = -phrase.shift
    return phrase


def _with_due(turn: Turn, record: Task | Project) -> Task | Project:
    phrase, old = _phrase(turn, record.due), record.due
    timing = dates.moved(phrase, old, old, turn.today) if old else dates.due(phrase, turn.today, record.title)
    if isinstance(record, Project):
        return replace(record, due=timing.start)
    if timing.repeat:
        return replace(record, due=timing.start, repeat=timing.repeat, anchor=None)
    return schedule.with_due(record, timing.start)


def _move_event(turn: Turn, event: Event, occurrence: Entry | None) -> Found:
    request, today = turn.request, turn.today
    when, length = request.when, request.length
    if when and not length and _NEW_END.search(tidying.unmarked(request)):
        when, length = "", f"until {when}"
    entry = occurrence or schedule.upcoming(event, today.now)
    phrase = _phrase(turn, (entry or event).start) if when else dates.Phrase()
    dated = phrase.from_now or (phrase.days and not phrase.days.weekday)
    if event.repeat and phrase.days and dated and not (occurrence or phrase.rule):
        # The day named may have an occurrence of its own, even a cancelled one. Then that one is meant.
        day = phrase.days.first
        own = schedule.on(event, day, today.zone) or schedule.on(replace(event, overrides=()), day, today.zone)
        entry = replace(own, record=event) if own and phrase.days.unit == "day" else entry
    old = entry or event
    timing = (
        dates.moved(phrase, old.start, old.end, today, keep_weekday=True) if when else dates.Timing(old.start, old.end)
    )
    if length:
        timing = replace(timing, end=dates.resized(length, timing.start, timing.end, today))
    if not event.repeat:
        return Found(turn.write.update(event, replace(event, start=timing.start, end=timing.end, repeat=timing.repeat)))
    if timing.repeat:
        return Found(turn.write.update(event, series.with_rule(event, timing.repeat, timing.start, timing.end)))
    entry = entry or Entry(event, event.title, event.start, event.end, event.location, event.start)
    # A series that falls on several days of the week cannot all move to one of them.
    spread = day_of(timing.start) != day_of(entry.start) and repeats.is_several_a_week(event.repeat)
    once = occurrence or dated or spread or _ONCE.search(request.said)
    new = replace(series.as_event(entry) if once else event, start=timing.start, end=timing.end)
    (kept,) = series.changed(entry, new, Scope.THIS if once else Scope.ALL)
    return Found(turn.write.update(event, kept), replace(entry, start=timing.start, end=timing.end) if once else None)
