"""Reading the change log, and undoing and redoing from it."""

from __future__ import annotations

import json
from datetime import datetime, timedelta
from typing import Any

from peewee import SqliteDatabase, fn

from daybook.domain.changes import Change, Edit
from daybook.domain.codec import from_plain
from daybook.domain.errors import ConflictError
from daybook.domain.records import Kind, Project, Record, Ref
from daybook.store.queries import Queries
from daybook.store.tables import CHANGE, EDIT
from daybook.store.writing import State, Writing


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
