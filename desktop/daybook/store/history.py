"""Reading the change log, and undoing and redoing from it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from peewee import SQL, SqliteDatabase, fn

from daybook.domain.changes import Change, Edit
from daybook.domain.codec import from_plain
from daybook.domain.errors import ConflictError
from daybook.domain.records import Kind, Note, Project, Record, Ref
from daybook.store.queries import Queries
from daybook.store.tables import CHANGE, EDIT, RECORDS
from daybook.store.writing import State, Writing

_MOST_FOLLOWED = 50


@dataclass(frozen=True, slots=True)
class Version:
    """A note's title and text as they were until an edit."""

    edit: int
    written: datetime
    length: int


@dataclass(frozen=True, slots=True)
class Trashed:
    ref: Ref
    title: str
    deleted: datetime


class History:
    def __init__(self, database: SqliteDatabase, queries: Queries) -> None:
        self._database = database
        self._queries = queries

    def revision(self) -> int:
        """Grows with each change by any process."""
        return CHANGE.select(fn.max(CHANGE.id)).scalar(self._database) or 0

    def kinds_changed(self, since: int) -> set[Kind]:
        query = EDIT.select(EDIT.kind).distinct().where(EDIT.change_id > since)
        return {Kind(kind) for (kind,) in query.tuples().execute(self._database)}

    def notes_retyped(self, since: int) -> set[str] | None:
        """The notes whose title or text changed. None if more happened to notes or projects, or to many."""
        refiled = (EDIT.kind == Kind.PROJECT) | _differs("project_id", "category", "tags", "pinned", "deleted")
        query = EDIT.select(EDIT.record_id, refiled).where(
            EDIT.change_id > since, EDIT.kind.in_([Kind.NOTE, Kind.PROJECT])
        )
        rows = list(query.limit(_MOST_FOLLOWED).tuples().execute(self._database))
        return None if len(rows) == _MOST_FOLLOWED or any(more for _, more in rows) else {note for note, _ in rows}

    def versions(self, ref: Ref) -> list[Version]:
        """A note's earlier versions, the newest first."""
        written = fn.coalesce(*(fn.json_extract(EDIT.before, f"$.{name}") for name in ("updated", "created")))
        query = EDIT.select(EDIT.seq, written, fn.length(fn.json_extract(EDIT.before, "$.body")))
        query = query.where(EDIT.record_id == ref.id, EDIT.before.is_null(False), _differs("title", "body"))
        rows = query.order_by(EDIT.seq.desc()).tuples().execute(self._database)
        return [Version(edit, datetime.fromisoformat(at), length) for edit, at, length in rows]

    def note_as_of(self, ref: Ref, version: Version) -> Note | None:
        query = EDIT.select(EDIT.before).where(EDIT.seq == version.edit, EDIT.record_id == ref.id)
        note = _record(Kind.NOTE, query.scalar(self._database))
        return note if isinstance(note, Note) else None

    def trashed(self, limit: int) -> list[Trashed]:
        """Things of every kind, the last deleted first."""
        found = []
        for kind, table in RECORDS.items():
            query = table.select(table.id, table.title, table.deleted).where(table.deleted.is_null(False))
            query = query.order_by(fn.julianday(table.deleted).desc(), table.seq.desc()).limit(limit)
            rows = query.tuples().execute(self._database)
            found += [Trashed(Ref(kind, key), title, datetime.fromisoformat(at)) for key, title, at in rows]
        return sorted(found, key=lambda each: each.deleted, reverse=True)[:limit]

    def undoable(self, author: str, change_id: int | None = None) -> Change | None:
        """The author's last change that stands, or that particular one."""
        query = CHANGE.select().where(CHANGE.author == author, CHANGE.state == State.APPLIED)
        return self._first(query.where(CHANGE.id == change_id) if change_id else query.order_by(CHANGE.id.desc()))

    def redoable(self, author: str) -> Change | None:
        return self._first(
            CHANGE.select().where(CHANGE.author == author, CHANGE.state == State.UNDONE).order_by(CHANGE.id)
        )

    def extend_last(self, writing: Writing, ref: Ref, within: timedelta) -> None:
        """Fold the log's last change into this one, if it was the same author's recent edit of this record alone."""
        last = self._first(CHANGE.select().order_by(CHANGE.id.desc()))
        if not last or last.author != writing.author or not timedelta() <= writing.now - last.at < within:
            return
        if [edit.record.ref for edit in last.edits] == [ref]:
            writing.continue_from(last.edits[0])
            CHANGE.delete().where(CHANGE.id == last.id).execute(self._database)

    def undo(self, writing: Writing, change: Change) -> None:
        self.take_back(writing, change)
        self._mark(writing, change, State.UNDONE)

    def redo(self, writing: Writing, change: Change) -> None:
        self._replay(writing, list(change.edits))
        self._mark(writing, change, State.APPLIED)

    def take_back(self, writing: Writing, change: Change) -> None:
        """Reverse it as part of a new change."""
        self._replay(writing, [Edit(edit.after, edit.before) for edit in reversed(change.edits)])

    def _mark(self, writing: Writing, change: Change, state: State) -> None:
        writing.state = State.CLOSED
        CHANGE.update(state=state).where(CHANGE.id == change.id).execute(self._database)

    def _replay(self, writing: Writing, edits: list[Edit]) -> None:
        for edit in edits:
            current = self._queries.get(edit.record.ref)
            writing.put(current, edit.applied_to(current))
        for edit in writing.edits:
            record, gone = edit.record, not edit.after or edit.after.deleted
            if isinstance(record, Project):
                held = self._queries.contents(record) + (self._queries.contents(record, True) * (not edit.after))
                if gone and held:
                    raise ConflictError(f"“{held[0].title}” has since been put in “{record.title}”.")
            elif not gone and record.project_id and not self._queries.project_of(record):
                raise ConflictError(f"The project of “{record.title}” has since been deleted.")

    def _first(self, query: Any) -> Change | None:
        if not (row := query.first(self._database)):
            return None
        rows = EDIT.select().where(EDIT.change_id == row["id"]).order_by(EDIT.seq).execute(self._database)
        edits = tuple(
            Edit(_record(each["kind"], each["before"]), _record(each["kind"], each["after"])) for each in rows
        )
        return Change(row["id"], row["author"], datetime.fromisoformat(row["at"]), row["summary"], edits)


def _record(kind: str, text: str | None) -> Record | None:
    return from_plain(Kind(kind), json.loads(text)) if text else None


def _differs(*names: str) -> SQL:
    paths = ", ".join(f"'$.{name}'" for name in names)
    return SQL(f'(json_extract("before", {paths}) IS NOT json_extract("after", {paths}))')
