"""Everything that reads records."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from operator import itemgetter
from typing import Any, TypeVar, cast

from peewee import SQL, SqliteDatabase, fn

from daybook.domain import outline, schedule
from daybook.domain.records import Event, Kind, Note, Priority, Project, Record, Ref, Task, TaskStatus
from daybook.domain.text import fold
from daybook.domain.times import DAY
from daybook.store.search import match_query
from daybook.store.tables import RECORDS, WORDS, from_row

R = TypeVar("R", bound=Record)
_OPEN = (TaskStatus.OPEN.value, TaskStatus.IN_PROGRESS.value)
# Times are stored in their own zone, so comparing them as text is right to within this much.
_ZONE_MARGIN = 2 * DAY
_TITLE_WEIGHT = 5.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Filter:
    """Which records to fetch. A kind that lacks a field that is asked for has no matches."""

    words: Sequence[str] = ()
    need_all_words: bool = True
    title_part: str = ""
    """Letters that the title holds, for searching as the person types."""
    project_id: str | None = None
    unfiled: bool = False
    """Keeps what is in no project."""
    unarchived: bool = False
    """Leaves out what is in an archived project."""
    parent_id: str | None = None
    tags: Sequence[str] = ()
    category: str | None = None
    owners: Sequence[str] | None = None
    """The empty string stands for no owner."""
    priority: Priority | None = None
    statuses: Sequence[TaskStatus] | None = None
    current_at: datetime | None = None
    """Leaves out finished tasks, and events that ended days before this."""
    around: tuple[datetime, datetime] | None = None
    """Keeps what may fall in this period, with a margin: the caller checks exactly."""
    undated: bool = False
    due_before: date | None = None
    trashed: bool = False
    limit: int | None = None


class Queries:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def get(self, ref: Ref) -> Record | None:
        """The record, even if it is in the trash."""
        table = RECORDS[ref.kind]
        row = table.select().where(table.id == ref.id).first(self._database)
        return from_row(ref.kind, row) if row else None

    def live(self, ref: Ref) -> Record | None:
        record = self.get(ref)
        return record if record and not record.deleted else None

    def project_of(self, record: Record) -> Project | None:
        project_id = getattr(record, "project_id", None)
        return cast("Project | None", self.live(Ref(Kind.PROJECT, project_id))) if project_id else None

    def find(self, cls: type[R], which: Filter | None = None) -> list[R]:
        """Best match first if there are words, otherwise the newest first."""
        query = _select(cls.kind, which or Filter())
        return [] if query is None else [cast("R", from_row(cls.kind, row)) for row in query.iterator(self._database)]

    def values(self, kind: Kind, column: str) -> list[str]:
        """The owners or categories in use."""
        table = RECORDS[kind]
        values = getattr(table, column)
        query = table.select(values).distinct().where(table.deleted.is_null() & values.is_null(False))
        return [value for (value,) in query.tuples().execute(self._database)]

    def progress(self, project_id: str | None = None) -> dict[str, tuple[int, int]]:
        """For each project's id, how many of its tasks are done, and of how many. Cancelled ones do not count."""
        task = RECORDS[Kind.TASK]
        return self._progress(task.project_id, task.project_id == project_id if project_id else task.project_id > "")

    def project_called(self, title: str) -> Project | None:
        return next((project for project in self.find(Project) if fold(project.title) == fold(title)), None)

    def count(self, kind: Kind, which: Filter) -> int:
        query = _select(kind, which)
        return 0 if query is None else int(query.count(self._database))

    def subtask_progress(self, ids: Sequence[str]) -> dict[str, tuple[int, int]]:
        """As `progress`, for those of these tasks that have subtasks."""
        task = RECORDS[Kind.TASK]
        return self._progress(task.parent_id, task.parent_id.in_(list(ids)))

    def ids(self, kind: Kind, which: Filter) -> list[str]:
        """The latest changed first. With `by_ids`, a long list reads only the records that it shows."""
        table = RECORDS[kind]
        query = _select(kind, which).select(table.id).order_by(_activity(table).desc(), table.seq.desc())
        return [key for (key,) in self._database.execute(query)]

    def by_ids(self, kind: Kind, ids: Sequence[str]) -> dict[str, Record]:
        table = RECORDS[kind]
        rows = table.select().where(table.id.in_(list(ids))).iterator(self._database)
        return {row["id"]: from_row(kind, row) for row in rows}

    def task_stubs(self, which: Filter, zone: tzinfo) -> list[outline.Stub]:
        """Just enough of each matching task to put it in its place. The soonest due comes first."""
        task, here = RECORDS[Kind.TASK], getattr(zone, "key", "")
        query = _select(Kind.TASK, which).select(task.id, task.parent_id, task.due, task.zone).order_by(SQL("+seq"))
        stubs = [
            (outline.due_key(due, None if own == here else zone), key, parent)
            for key, parent, due, own in self._database.execute(query)
        ]
        return sorted(stubs, key=itemgetter(0))

    def tags(self, kind: Kind) -> list[str]:
        """The tags in use, each in one of its spellings."""
        found = self._database.execute_sql(
            f"SELECT DISTINCT value FROM {kind}, json_each(tags) WHERE tags != '[]' AND deleted IS NULL"
        )
        return [tag for _, tag in sorted({fold(tag): tag for (tag,) in found}.items())]

    def calendar(self, start: datetime, end: datetime) -> list[schedule.Entry]:
        """Events, their repeats and the tasks due from `start` until `end`, in time order."""
        assert start.tzinfo
        which = Filter(around=(start, end))
        records: list[Task | Event] = [*self.find(Event, which), *self.find(Task, which)]
        return schedule.in_order((e for record in records for e in schedule.between(record, start, end)), start.tzinfo)

    def contents(self, record: Record, trashed: bool = False) -> list[Note | Task | Event]:
        """What a project holds, or a task's subtasks."""
        if not isinstance(record, Project):
            return [*self.find(Task, Filter(parent_id=record.id, trashed=trashed))] * isinstance(record, Task)
        which = Filter(project_id=record.id, trashed=trashed)
        return [*self.find(Task, which), *self.find(Event, which), *self.find(Note, which)]

    def _progress(self, holder: Any, condition: Any) -> dict[str, tuple[int, int]]:
        task = RECORDS[Kind.TASK]
        query = task.select(holder, fn.sum(task.status == TaskStatus.DONE.value), fn.count(SQL("*")))
        query = query.where(condition, task.deleted.is_null(), task.status != TaskStatus.CANCELLED.value)
        return {key: (done, total) for key, done, total in self._database.execute(query.group_by(holder))}


def _activity(table: Any) -> Any:
    return fn.coalesce(table.updated, table.created)


def _select(kind: Kind, which: Filter) -> Any:
    table = RECORDS[kind]
    conditions = [table.deleted.is_null(not which.trashed)]
    wanted = {
        "project_id": which.project_id and (lambda column: column == which.project_id),
        "title": which.title_part and (lambda column: column.contains(which.title_part)),
        "parent_id": which.parent_id and (lambda column: column == which.parent_id),
        "category": which.category and (lambda column: fn.fold(column) == fold(which.category or "")),
        "owner": which.owners is not None and (lambda column: fn.coalesce(column, "").in_(list(which.owners or ()))),
        "priority": which.priority and (lambda column: column == which.priority),
        "due": (which.undated or which.due_before)
        and (lambda column: column.is_null() if which.undated else column < str(which.due_before)),
        "status": which.statuses and (lambda column: column.in_(list(which.statuses or ()))),
    }
    for name, condition in wanted.items():
        if condition:
            if not hasattr(table, name):
                return None
            conditions.append(condition(getattr(table, name)))
    if (which.tags or which.unfiled or which.unarchived) and kind is Kind.PROJECT:
        return None
    if which.unfiled:
        conditions.append(table.project_id.is_null())
    if which.unarchived:
        conditions.append(SQL("coalesce(project_id, '') NOT IN (SELECT id FROM project WHERE archived)"))
    conditions += [SQL("EXISTS (SELECT 1 FROM json_each(tags) WHERE fold(value) = ?)", [fold(t)]) for t in which.tags]
    if which.current_at and kind is Kind.TASK:
        conditions.append(table.status.in_(_OPEN))
    if which.current_at and kind is Kind.EVENT:
        conditions.append((table.end >= f"{which.current_at - _ZONE_MARGIN:%Y-%m-%d}") | table.repeat.is_null(False))
    if which.around:
        conditions.append(_around(kind, *which.around))
    query = table.select().where(*conditions).limit(which.limit)
    if not which.words:
        return query.order_by(_activity(table).desc() if kind is Kind.NOTE else table.seq.desc())
    index = WORDS[kind]
    match = SQL(f"{kind}_words MATCH ?", [match_query(which.words, which.need_all_words)])
    return (
        query.join(index, on=index.rowid == table.seq)
        .where(match)
        .order_by(fn.bm25(SQL(f"{kind}_words"), _TITLE_WEIGHT, 1.0))
    )


def _around(kind: Kind, start: datetime, end: datetime) -> Any:
    table = RECORDS[kind]
    first, last = (start - _ZONE_MARGIN).date().isoformat(), (end + _ZONE_MARGIN).date().isoformat()
    if kind is Kind.NOTE:
        return _activity(table).between(first, last)
    if kind is Kind.PROJECT:
        return table.due.between(first, last)
    within = table.due.between(first, last) if kind is Kind.TASK else (table.end >= first) & (table.start <= last)
    return within | (table.repeat > "")
