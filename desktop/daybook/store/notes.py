"""Queries about notes alone."""

from __future__ import annotations

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from peewee import SQL, SqliteDatabase, fn

from daybook.domain import markdown
from daybook.domain.records import Kind, Ref
from daybook.domain.text import fold, indexable
from daybook.store.search import match_query
from daybook.store.tables import RECORDS

_NOTE = RECORDS[Kind.NOTE]
_ACTIVITY = fn.coalesce(_NOTE.updated, _NOTE.created)


@dataclass(frozen=True, slots=True)
class NoteHeading:
    """A note without its body, for lists."""

    id: str
    title: str
    activity: str
    """Sorts as the lists do."""
    project_id: str | None
    category: str | None
    pinned: bool
    tags: tuple[str, ...]

    @property
    def ref(self) -> Ref:
        return Ref(Kind.NOTE, self.id)


@dataclass(frozen=True, slots=True)
class Shelf:
    """Where notes are filed. With nothing set, it holds them all."""

    pinned: bool = False
    project_id: str | None = None
    category: tuple[str, ...] = ()
    """Each spelling in use, here and for the tag."""
    tag: tuple[str, ...] = ()

    def holds(self, note: NoteHeading) -> bool:
        return (
            (note.pinned or not self.pinned)
            and self.project_id in (None, note.project_id)
            and (not self.category or note.category in self.category)
            and (not self.tag or any(tag in self.tag for tag in note.tags))
        )


@dataclass(frozen=True, slots=True)
class InUse:
    """What notes are filed under. Categories and tags are in order, each as its spellings."""

    any_notes: bool
    any_pinned: bool
    project_ids: frozenset[str]
    categories: list[tuple[str, ...]]
    tags: list[tuple[str, ...]]


class Notes:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def in_use(self) -> InUse:
        distinct = [SQL(f"json_group_array(DISTINCT {column})") for column in ("project_id", "category", "tags")]
        query = _NOTE.select(fn.max(_NOTE.pinned), *distinct).where(_NOTE.deleted.is_null())
        ((pinned, *lists),) = query.tuples().execute(self._database)
        projects, categories, tag_lists = ({value for value in json.loads(each) if value} for each in lists)
        tags = {tag for each in tag_lists for tag in json.loads(each)}
        return InUse(pinned is not None, bool(pinned), frozenset(projects), _spellings(categories), _spellings(tags))

    def on(self, shelf: Shelf, limit: int) -> list[NoteHeading]:
        """The newest first."""
        conditions = [_NOTE.pinned == 1] * shelf.pinned
        if shelf.project_id:
            conditions.append(_NOTE.project_id == shelf.project_id)
        if shelf.category:
            conditions.append(_NOTE.category.in_(shelf.category))
        if shelf.tag:
            tagged = "EXISTS (SELECT 1 FROM json_each(tags) WHERE value IN (SELECT value FROM json_each(?)))"
            conditions.append(SQL(tagged, [json.dumps(shelf.tag)]))
        return self._headings(*conditions, limit=limit)

    def with_ids(self, ids: Collection[str]) -> list[NoteHeading]:
        return self._headings(_NOTE.id.in_(list(ids)))

    def called(self, title: str) -> NoteHeading | None:
        """The note that a link to this title opens: one spelt just so if there is one, and the newest."""
        key = markdown.title_key(title)
        found = [note for note in self._headings(*_mentions(title, True)) if markdown.title_key(note.title) == key]
        return min(found, key=lambda note: note.title != title, default=None)

    def titles_with(self, text: str, limit: int) -> list[str]:
        """For completing a link: those that start with the text first."""
        key = markdown.title_key(text)
        notes = self._headings(fn.instr(fn.fold(_NOTE.title), key) > 0, limit=limit)
        titles = dict.fromkeys(note.title for note in notes if markdown.can_link(note.title))
        return sorted(titles, key=lambda title: not fold(title).startswith(key))

    def linking_to(self, title: str) -> list[tuple[Ref, str, str]]:
        """Each note that links to this title, with its own title and the line that does."""
        query = _NOTE.select(_NOTE.id, _NOTE.title, _NOTE.body).order_by(_ACTIVITY.desc())
        query = query.where(_NOTE.deleted.is_null(), *_mentions(title, False), fn.instr(_NOTE.body, "[[") > 0)
        return [
            (Ref(Kind.NOTE, note_id), name, line)
            for note_id, name, body in query.tuples().iterator(self._database)
            if (line := markdown.mention(body, title)) is not None
        ]

    def _headings(self, *conditions: Any, limit: int | None = None) -> list[NoteHeading]:
        columns = _NOTE.id, _NOTE.title, _ACTIVITY, _NOTE.project_id, _NOTE.category, _NOTE.pinned, _NOTE.tags
        query = _NOTE.select(*columns).where(_NOTE.deleted.is_null(), *conditions)
        rows = query.order_by(_ACTIVITY.desc(), _NOTE.seq.desc()).limit(limit).tuples().execute(self._database)
        return [
            NoteHeading(note_id, title, activity, project_id, category, bool(pinned), tuple(json.loads(tags)))
            for note_id, title, activity, project_id, category, pinned, tags in rows
        ]


def _mentions(title: str, titles_only: bool) -> list[Any]:
    """Narrows a search by the word index, unless the title has no words."""
    matching = SQL("(SELECT rowid FROM note_words WHERE note_words MATCH ?)", [match_query([title], True, titles_only)])
    return [_NOTE.seq.in_(matching)] if indexable(title) else []


def _spellings(names: set[str]) -> list[tuple[str, ...]]:
    grouped: dict[str, list[str]] = {}
    for name in sorted(names):
        grouped.setdefault(fold(name), []).append(name)
    return [tuple(grouped[key]) for key in sorted(grouped)]
