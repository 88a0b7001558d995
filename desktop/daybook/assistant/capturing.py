"""Quick capture: a line is added as it was read or, in any doubt, as a note. It never asks, and only ever adds."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from daybook.assistant import choosing, operations, wording
from daybook.assistant.creating import title_for
from daybook.assistant.memory import Memory
from daybook.assistant.performing import Outcome, Performer
from daybook.assistant.reply import Reply
from daybook.assistant.turn import Turn
from daybook.domain.errors import BadInputError, ConflictError
from daybook.domain.records import Event, Kind, Note, Project, Record, Ref, Task
from daybook.domain.times import Today
from daybook.language.intent import ADDITIONS
from daybook.language.reading import Reading
from daybook.store import Store

AUTHOR = "say"
"""Captures belong to the command line's conversation, so that `daybook say undo` takes them back."""


@dataclass(frozen=True, slots=True)
class Preview:
    """What capturing the text would add."""

    text: str
    records: tuple[Record, ...]
    lines: tuple[str, ...]
    """One for each record, such as "Task · Thu 11 Mar 15:00 · Website"."""
    verbatim: bool = False
    doubt: str = ""
    """Why a line that reads as an addition is kept as a note."""


class _Rehearsed(Exception):  # noqa: N818 - not an error
    """Rolls the rehearsal back."""


def as_note(text: str, now: datetime) -> Preview:
    return Preview(text, (Note(title=title_for(text), body=text, created=now),), ("Note · word for word",), True)


def preview(store: Store, today: Today, text: str, reading: Reading) -> Preview:
    """The chat's own choice among the readings, made in a transaction that is rolled back."""
    found = as_note(text, today.now)
    if reading.control or not reading.intents or any(each.do not in ADDITIONS for each in reading.intents[0].requests):
        return found
    with suppress(_Rehearsed, BadInputError, ConflictError), store.transaction(write=True):
        outcome = choosing.carry_out(Performer(store, today, AUTHOR, Memory()), reading.intents)
        change = store.history.undoable(AUTHOR, outcome.reply.change) if outcome.reply.change else None
        only_adds = all(step.request.do in ADDITIONS for step in outcome.memory.last)
        if change and only_adds and not any(edit.before for edit in change.edits):
            records = tuple(edit.record for edit in change.edits)
            found = Preview(text, records, tuple(_line(store, today, record) for record in records))
        elif not change:
            found = replace(found, doubt=_doubt(outcome))
        raise _Rehearsed
    return found


def add(store: Store, today: Today, key: str, records: Sequence[Record]) -> Reply | None:
    """One undo step. None if a capture with this key has been added before."""

    def action(turn: Turn) -> None:
        if any(store.get(Ref(kind, key)) for kind in Kind):
            return
        # Nothing refers to the last record, so its id is free to be the key.
        for record in (*records[:-1], replace(records[-1], id=key)):
            if not isinstance(record, Project) and not store.project_of(record):
                record = replace(record, project_id=None)
            operations.add(record)(turn)

    outcome = Performer(store, today, AUTHOR, Memory()).do(action)
    return outcome.reply if outcome.wrote else None


def _doubt(outcome: Outcome) -> str:
    """The first sentence of what the chat would answer, unless that offers readings to choose from."""
    offers = outcome.memory.pending and outcome.memory.pending.readings
    return "" if offers else re.split(r"(?<=[.?])\s", outcome.reply.text)[0]


def _line(store: Store, today: Today, record: Record) -> str:
    facts: list[str | None] = [record.kind.title()]
    if isinstance(record, Event):
        facts.append(wording.span(record.start, record.end, today).replace(", ", " "))
        facts += [record.repeat and wording.repeat(record.repeat, record.start, today), record.location]
    elif not isinstance(record, Note) and record.due:
        facts.append(wording.when(record.due, today).replace(", ", " "))
    if isinstance(record, Task):
        facts.append(record.repeat and wording.repeat(record.repeat, record.due or record.created, today))
        facts += [record.owner, record.priority and f"{record.priority} priority"]
    if not isinstance(record, Project):
        project = store.project_of(record)
        facts += [project.title if project else None, " ".join(f"#{tag}" for tag in record.tags)]
    return " · ".join(filter(None, facts))
