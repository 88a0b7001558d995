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
from daybook.domain.records import Note, Project, Record, Ref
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
        return new

    def trash(self, record: Record) -> None:
        """A project takes its tasks and events along; its notes stay, in no project."""
        self._check_unchanged(record)
        for inside in self._queries.contents(record) if isinstance(record, Project) else ():
            released = replace(inside, project_id=None)
            self.put(inside, released if isinstance(inside, Note) else replace(inside, deleted=self.now))
        self.put(record, replace(record, deleted=self.now))

    def restore(self, record: Record) -> Record:
        """A project brings back what went with it. Anything else leaves a project that is still in the trash."""
        self._check_unchanged(record)
        restored = replace(record, deleted=None)
        if isinstance(record, Project):
            for inside in self._queries.contents(record, trashed=True):
                if inside.deleted == record.deleted:
                    self.put(inside, replace(inside, deleted=None))
        elif not self._queries.project_of(record):
            restored = replace(record, deleted=None, project_id=None)
        self.put(record, restored)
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
