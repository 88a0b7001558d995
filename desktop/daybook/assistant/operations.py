"""Changes made by mouse and keyboard, as actions for `Conversation.do`. They report and undo as messages do."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime

from daybook.assistant import describing
from daybook.assistant.turn import Action, Found, Turn
from daybook.dates import HOUR
from daybook.domain import series
from daybook.domain.errors import BadInputError
from daybook.domain.records import Event, Project, Record, Task
from daybook.domain.schedule import Entry, upcoming
from daybook.domain.series import Scope
from daybook.domain.times import later


def add(record: Record) -> Action:
    def action(turn: Turn) -> None:
        _check_name(turn, record)
        _report(turn, f"Added the {record.kind}", Found(turn.write.add(record)))

    return action


def save(old: Record, new: Record) -> Action:
    """Only the fields that differ are written, so a change made elsewhere to another field stays."""

    def action(turn: Turn) -> None:
        _check_name(turn, new)
        _report(turn, "Updated", Found(turn.write.patch(old, new)))

    return action


def save_occurrence(entry: Entry, new: Event, scope: Scope) -> Action:
    """`new` is the event as this occurrence should be: its own start and end, and any other changed fields."""

    def action(turn: Turn) -> None:
        assert isinstance(entry.record, Event)
        kept, *started = series.changed(entry, new, scope)
        saved = [turn.write.patch(entry.record, kept), *map(turn.write.add, started)][-1]
        shown = replace(entry, title=new.title, start=new.start, end=new.end, location=new.location)
        _report(turn, "Updated", Found(saved, shown if scope is Scope.THIS else None))

    return action


def delete(record: Record) -> Action:
    """At once: it can be undone, and waits in the trash."""

    def action(turn: Turn) -> None:
        turn.write.trash(record)
        turn.say(f"Moved the {record.kind} “{record.title}” to the trash.")

    return action


def delete_occurrence(entry: Entry, scope: Scope) -> Action:
    def action(turn: Turn) -> None:
        if not (rest := series.without(entry, scope)):
            return delete(entry.record)(turn)
        turn.write.patch(entry.record, rest)
        onwards = " and after" * (scope is Scope.LATER)
        return turn.say(f"Cancelled {describing.sentence(turn, Found.of(entry))}{onwards}.")

    return action


def convert(record: Task | Event) -> Action:
    """A task into an event, or an event into a task. The first waits in the trash with what the other cannot hold."""

    def action(turn: Turn) -> None:
        names = ("title", "description", "project_id", "tags", "repeat", "color", "alerts")
        shared = {name: getattr(record, name) for name in names}
        shared["created"] = turn.today.now
        new: Task | Event
        if isinstance(record, Task):
            start = record.due or turn.today.date
            new = Event(start=start, end=later(start, HOUR) if isinstance(start, datetime) else start, **shared)
        else:
            due = (upcoming(record, turn.today.now) or record).start
            new = Task(due=due, anchor=record.start if record.repeat else None, **shared)
        turn.write.trash(record)
        _report(turn, f"Turned the {record.kind} into the {new.kind}", Found(turn.write.add(new)))

    return action


def _check_name(turn: Turn, record: Record) -> None:
    twin = turn.store.project_called(record.title) if isinstance(record, Project) else None
    if twin and twin.id != record.id:
        raise BadInputError(f"There is already a project called “{twin.title}”.")


def _report(turn: Turn, verb: str, found: Found) -> None:
    turn.memory.mention(found.ref)
    turn.say(f"{verb} {describing.sentence(turn, found)}.", *describing.clashes(turn, found))
