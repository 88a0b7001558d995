"""Things under headings, of which only the pages on screen are read from the store."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, QPersistentModelIndex, Qt

from daybook import Book
from daybook.domain.records import Kind, Project, Record, Ref, Task
from daybook.ui.rows import Rows
from daybook.ui.thing_list import ROW, Row

Index = QModelIndex | QPersistentModelIndex
TASKS_MIME = "application/x-daybook-tasks"
_PAGE = 24
_THING = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_SPOKEN = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    ids: Sequence[str]
    kind: Kind = Kind.TASK
    depths: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def nested(cls, heading: str, lines: Iterable[tuple[str, int]]) -> Section:
        depths = dict(lines)
        return cls(heading, list(depths), depths=depths)


class PagedModel(QAbstractListModel):
    def __init__(self, book: Book) -> None:
        super().__init__()
        self._store = book.store
        self._ids: list[str] = []
        """Empty where there is a heading."""
        self._sections: list[Section] = []
        """The one that each line is in."""
        self._read: dict[int, Row | None] = {}
        self._rows: Rows | None = None
        self._in_project = False

    def show(self, sections: Sequence[Section], rows: Rows, in_project: bool) -> None:
        self.beginResetModel()
        self._ids, self._sections, self._read = [], [], {}
        self._rows, self._in_project = rows, in_project
        for section in sections:
            self._ids += [""] * bool(section.heading and section.ids)
            self._ids += section.ids
            self._sections += [section] * (len(self._ids) - len(self._sections))
        self.endResetModel()

    def ref(self, position: int) -> Ref | None:
        """None for a heading."""
        key = self._ids[position] if 0 <= position < len(self._ids) else ""
        return Ref(self._sections[position].kind, key) if key else None

    def ids(self, span: slice, only: Kind | None = None) -> list[str]:
        lines = zip(self._ids[span], self._sections[span], strict=True)
        return [key for key, section in lines if key and only in (None, section.kind)]

    def positions(self, ids: set[str]) -> list[int]:
        return [at for at, key in enumerate(self._ids if ids else ()) if key in ids]

    def row(self, position: int) -> Row | None:
        if position not in self._read and self.ref(position):
            self._read_page(position - position % _PAGE)
        return self._read.get(position)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self._ids)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _THING if self.ref(index.row()) else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == ROW:
            return self.row(index.row())
        if role not in _SPOKEN or not index.isValid():
            return None
        if row := self.row(index.row()):
            return f"{row.title}, {row.detail}"
        return "" if self.ref(index.row()) else self._sections[index.row()].heading

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(TASKS_MIME, "\n".join(ref.id for index in indexes if (ref := self.ref(index.row()))).encode())
        return data

    def _read_page(self, first: int) -> None:
        refs = {at: ref for at in range(first, first + _PAGE) if (ref := self.ref(at))}
        records: dict[str, Record] = {}
        for kind in {ref.kind for ref in refs.values()}:
            records |= self._store.by_ids(kind, [ref.id for ref in refs.values() if ref.kind is kind])
        tasks = [record for record in records.values() if isinstance(record, Task)]
        parents = self._store.by_ids(Kind.TASK, [task.parent_id for task in tasks if task.parent_id])
        progress = self._store.subtask_progress([task.id for task in tasks])
        for at, ref in refs.items():
            record = records.get(ref.id)
            assert self._rows and not isinstance(record, Project)
            if isinstance(record, Task):
                whole, depth = parents.get(record.parent_id or ""), self._sections[at].depths.get(ref.id, 0)
                as_above = bool(depth) and isinstance(whole, Task) and whole.project_id == record.project_id
                row = self._rows.of(record, self._in_project or as_above)
                detail = self._detail(record, row, None if depth else whole, progress.get(ref.id))
                self._read[at] = replace(row, detail=detail, depth=depth)
            else:
                self._read[at] = self._rows.of(record, self._in_project) if record else None

    def _detail(self, task: Task, row: Row, whole: Record | None, progress: tuple[int, int] | None) -> str:
        facts = (
            row.detail,
            task.repeat and self.tr("repeats"),
            progress and self.tr("{} of {} done").format(*progress),
            whole and self.tr("part of {}").format(whole.title),
            " ".join(f"#{tag}" for tag in task.tags),
        )
        return " · ".join(fact for fact in facts if fact)
