"""Undo and redo."""

from __future__ import annotations

from copy import deepcopy

from daybook.assistant import wording
from daybook.assistant.memory import Awaiting, Pending
from daybook.assistant.performing import Outcome, Performer
from daybook.assistant.reply import YES_OR_NO, Choice, Link, Reply, Status
from daybook.domain.changes import Change
from daybook.domain.errors import ConflictError


def undo(performer: Performer, change_id: int | None = None) -> Outcome:
    """The conversation's last change, asking first if it is from an earlier day; or the change named, at once."""
    store, today, memory = performer.store, performer.today, deepcopy(performer.memory)
    with store.writing(performer.author, today.now) as writing:
        if not (change := store.history.undoable(performer.author, change_id)):
            text = "That has already been undone." if change_id else "There is nothing to undo."
            return Outcome(Reply(Status.NOT_FOUND, text), memory)
        day = change.at.astimezone(today.zone).date()
        if day < today.date and not change_id:
            memory.pending = Pending(Awaiting.UNDO, today.now, change=change.id)
            text = f"The last change is from {wording.day(day, today)}: {change.summary} Undo it?"
            return Outcome(Reply(Status.NEEDS_CONFIRMATION, text, choices=YES_OR_NO), memory)
        try:
            store.history.undo(writing, change)
        except ConflictError as error:
            raise ConflictError(f"I can't undo that. {error}") from error
        writing.summary = f"Undone: {change.summary}"
    return _reported(performer, change, writing.summary, (Choice("Redo", "redo"),))


def redo(performer: Performer) -> Outcome:
    store = performer.store
    with store.writing(performer.author, performer.today.now) as writing:
        if not (change := store.history.redoable(performer.author)):
            return Outcome(Reply(Status.NOT_FOUND, "There is nothing to redo."), performer.memory)
        try:
            store.history.redo(writing, change)
        except ConflictError as error:
            raise ConflictError(f"I can't redo that. {error}") from error
        writing.summary = f"Redone: {change.summary}"
    return _reported(performer, change, writing.summary, (), change.id)


def _reported(
    performer: Performer, change: Change, text: str, choices: tuple[Choice, ...], undoable: int | None = None
) -> Outcome:
    memory = deepcopy(performer.memory)
    there = [record for edit in change.edits[:20] if (record := performer.store.live(edit.record.ref))]
    if len(change.edits) == 1 and there:
        memory.mention(there[0].ref)
    memory.last_change = undoable
    links = tuple(Link(record.title, record.ref) for record in there)
    return Outcome(Reply(Status.DONE, text, links=links, choices=choices, change=undoable), memory, wrote=True)
