"""The one write path: a transaction that records each edit, so that it can be reported and undone."""

from __future__ import annotations

import json
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import TypeVar

from peewee import SqliteDatabase

from daybook.domain import codec
from daybook.domain.changes import Change, Edit
from daybook.domain.errors import ConflictError
from daybook.domain.records import Kind, Note, Project, Record, Ref, Task
from daybook.store.queries import Queries
from daybook.store.search import index_row
from daybook.store.tables import CHANGE, EDIT, RECORDS, WORDS, to_row

R = TypeVar("R", bound=Record)


class State(StrEnum):
    """A change's place in its author's undo history."""

    APPLIED = "applied"
    UNDONE = "undone"
    CLOSED = "closed"
    """Neither undoable nor redoable: an undo or redo itself, or a change undone and then built upon."""


class Writing:
    """Made by `Store.writing`. Queries on the same thread see its edits before they are committed."""

    def __init__(self, database: SqliteDatabase, queries: Queries, author: str, now: datetime) -> None:
        self._database = database
        self._queries = queries
        self._edits: dict[Ref, Edit] = {}
        self.author = author
        self.now = now
        self.summary = ""
        self.state = State.APPLIED
        self.change: Change | None = None
        """Set once it is logged, if anything changed."""

    @property
    def edits(self) -> tuple[Edit, ...]:
        return tuple(edit for edit in self._edits.values() if edit.before != edit.after)

    def add(self, record: R) -> R:
        codec.check(record)
        self.put(None, record)
        return record

    def update(self, old: R, new: R) -> R:
        """Save an edit of `old`, unless the stored record has moved on since `old` was read."""
        self._check_unchanged(old)
        if new == old:
            return old
        codec.check(new)
        new = replace(new, updated=self.now)
        self.put(old, new)
        if isinstance(old, Task) and isinstance(new, Task) and old.project_id != new.project_id:
            for subtask in self._queries.contents(new):
                self.update(subtask, replace(subtask, project_id=new.project_id))
        return new

    def patch(self, old: R, new: R) -> R:
        """Save only what differs between the two, over whatever the stored record has become."""
        stored = self._queries.live(old.ref)
        if not isinstance(stored, type(old)):
            raise ConflictError(f"“{old.title}” has been deleted in the meantime.")
        merged = Edit(old, new).applied_to(stored)
        assert isinstance(merged, type(old))
        return self.update(stored, merged)

    def trash(self, record: Record) -> None:
        """A task takes its subtasks along, and a project its tasks and events; its notes stay, in no project."""
        if not (stored := self._queries.live(record.ref)):
            return
        self.put(stored, replace(stored, deleted=self.now))
        for inside in self._queries.contents(stored):
            if isinstance(inside, Note):
                self.put(inside, replace(inside, project_id=None))
            else:
                self.trash(inside)

    def restore(self, record: Record) -> Record:
        """It brings back what went with it, and leaves a project or a parent that is still in the trash."""
        self._check_unchanged(record)
        restored = replace(record, deleted=None)
        if not isinstance(restored, Project) and not self._queries.project_of(record):
            restored = replace(restored, project_id=None)
        if isinstance(restored, Task) and not self._queries.live(Ref(Kind.TASK, restored.parent_id or "")):
            restored = replace(restored, parent_id=None)
        if isinstance(record, Project) and self._queries.project_called(record.title):
            restored = replace(restored, title=f"{record.title} (restored)")
        self.put(record, restored)
        # Parents first, since restoring one restores its subtasks.
        for inside in sorted(
            self._queries.contents(record, True), key=lambda each: bool(getattr(each, "parent_id", 0))
        ):
            if inside.deleted == record.deleted and not self._queries.live(inside.ref):
                self.restore(inside)
        return restored

    def put(self, old: Record | None, new: Record | None) -> None:
        """Store exactly this, and index it."""
        ref = Edit(old, new).record.ref
        table, index = RECORDS[ref.kind], WORDS[ref.kind]
        if old:
            seq = table.select(table.seq).where(table.id == ref.id).scalar(self._database)
            index.delete().where(index.rowid == seq).execute(self._database)
            query = table.update(**to_row(new)) if new else table.delete()
            query.where(table.seq == seq).execute(self._database)
        elif new:
            seq = table.insert(**to_row(new)).execute(self._database)
        if new:
            index.insert(rowid=seq, **index_row(new)).execute(self._database)
        first = self._edits.get(ref)
        self._edits[ref] = Edit(first.before if first else old, new)

    def continue_from(self, earlier: Edit) -> None:
        ref = earlier.record.ref
        self._edits[ref] = Edit(earlier.before, self._edits[ref].after)

    def log(self) -> None:
        if not (edits := self.edits):
            return
        if self.state is State.APPLIED:
            redoable = (CHANGE.author == self.author) & (CHANGE.state == State.UNDONE)
            CHANGE.update(state=State.CLOSED).where(redoable).execute(self._database)
        row = {"author": self.author, "at": self.now.isoformat(), "summary": self.summary, "state": self.state}
        change_id = CHANGE.insert(**row).execute(self._database)
        for edit in edits:
            before, after = (record and json.dumps(codec.to_plain(record)) for record in (edit.before, edit.after))
            EDIT.insert(
                change_id=change_id, kind=edit.record.kind, record_id=edit.record.id, before=before, after=after
            ).execute(self._database)
        self.change = Change(change_id, self.author, self.now, self.summary, edits)

    def _check_unchanged(self, record: Record) -> None:
        stored = self._queries.get(record.ref)
        # Datetimes in an hour that the clocks repeat are unequal across zones, so compare their text.
        if stored is None or codec.to_plain(stored) != codec.to_plain(record):
            raise ConflictError(f"“{record.title}” was changed elsewhere in the meantime.")
