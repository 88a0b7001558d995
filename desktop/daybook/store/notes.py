"""Queries about notes alone."""

from __future__ import annotations

import json
from dataclasses import dataclass

from peewee import SqliteDatabase, fn

from daybook.domain.records import Kind
from daybook.store.tables import RECORDS


@dataclass(frozen=True, slots=True)
class NoteHeading:
    """A note without its body, for lists."""

    id: str
    title: str
    project_id: str | None
    category: str | None
    tags: tuple[str, ...]


class Notes:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def headings(self) -> list[NoteHeading]:
        note = RECORDS[Kind.NOTE]
        query = note.select(note.id, note.title, note.project_id, note.category, note.tags)
        rows = (
            query.where(note.deleted.is_null())
            .order_by(fn.coalesce(note.updated, note.created).desc())
            .tuples()
            .execute(self._database)
        )
        return [NoteHeading(*row[:-1], tuple(json.loads(row[-1]))) for row in rows]  # type: ignore[call-arg]
