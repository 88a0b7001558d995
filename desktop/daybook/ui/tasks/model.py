"""Things under headings, of which only the pages on screen are read from the store."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
    lines: Sequence[tuple[str, int]]
    """Each id, with its depth."""
    kind: Kind = Kind.TASK

    @classmethod
    def flat(cls, heading: str, ids: Sequence[str], kind: Kind = Kind.TASK) -> Section:
        return cls(heading, [(key, 0) for key in ids], kind)


class PagedModel(QAbstractListModel):
    def __init__(self, book: Book) -> None:
        super().__init__()
        self._store = book.store
        self._lines: list[str | tuple[str, int]] = []
        self._kinds: list[Kind] = []
        self._read: dict[int, Row | None] = {}
        self._rows: Rows | None = None
        self._in_project = False

    def show(self, sections: Sequence[Section], rows: Rows, in_project: bool) -> None:
        self.beginResetModel()
        self._lines, self._kinds, self._read = [], [], {}
        self._rows, self._in_project = rows, in_project
        for section in sections:
            self._lines += [section.heading] * bool(section.heading and section.lines)
            self._lines += section.lines
            self._kinds += [section.kind] * (len(self._lines) - len(self._kinds))
        self.endResetModel()

    def ref(self, position: int) -> Ref | None:
        """None for a heading."""
        line = self._lines[position] if 0 <= position < len(self._lines) else ""
        return None if isinstance(line, str) else Ref(self._kinds[position], line[0])

    def positions(self, ids: set[str]) -> list[int]:
        return [at for at, line in enumerate(self._lines if ids else ()) if line[0] in ids]

    def row(self, position: int) -> Row | None:
        if position not in self._read and self.ref(position):
            self._read_page(position - position % _PAGE)
        return self._read.get(position)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self._lines)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _THING if self.ref(index.row()) else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == ROW:
            return self.row(index.row())
        if role not in _SPOKEN or not index.isValid():
            return None
        line, row = self._lines[index.row()], self.row(index.row())
        return f"{row.title}, {row.detail}" if row else line if isinstance(line, str) else ""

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
            record, depth = records.get(ref.id), int(self._lines[at][1])
            assert self._rows and not isinstance(record, Project)
            row = record and self._rows.of(record, self._in_project)
            if row and isinstance(record, Task):
                whole = None if depth else parents.get(record.parent_id or "")
                row = replace(row, detail=self._detail(record, row, whole, progress.get(ref.id)), depth=depth)
            self._read[at] = row

    def _detail(self, task: Task, row: Row, whole: Record | None, progress: tuple[int, int] | None) -> str:
        facts = (
            row.detail,
            task.repeat and self.tr("repeats"),
            progress and self.tr("{} of {} done").format(*progress),
            whole and self.tr("part of {}").format(whole.title),
            " ".join(f"#{tag}" for tag in task.tags),
        )
        return " · ".join(fact for fact in facts if fact)
