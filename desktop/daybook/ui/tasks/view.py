"""A paged list of things, in which tasks can be ticked and several selected."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from daybook.domain.records import Kind, Ref, Task, TaskStatus
from daybook.ui import theme, things
from daybook.ui.desk import Desk
from daybook.ui.rows import Rows
from daybook.ui.tasks.bulk import Bulk
from daybook.ui.tasks.model import PagedModel, Section
from daybook.ui.thing_list import MARK_WIDTH, Row, RowPainter

_Select = QItemSelectionModel.SelectionFlag


class TaskList(QTableView):
    """A table of one column, because a QListView would visit every row to lay itself out."""

    selection_changed = Signal()

    def __init__(self, desk: Desk, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk, self._ticking = desk, False
        self.empty_text = ""
        self.lines, self.bulk = PagedModel(desk.book), Bulk(desk, self)
        self.setModel(self.lines)
        self.setAccessibleName(name)
        self.setItemDelegate(RowPainter(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 14)
        self.selectionModel().selectionChanged.connect(self.selection_changed)
        self.clicked.connect(self._point_at)
        self.doubleClicked.connect(self._open)

    @property
    def rows(self) -> list[Row]:
        return [row for at in range(self.lines.rowCount()) if (row := self.lines.row(at))]

    @property
    def selected(self) -> list[Ref]:
        return [ref for span in self._spans() for at in range(span.start, span.stop) if (ref := self.lines.ref(at))]

    @property
    def selected_tasks(self) -> list[Ref]:
        return [Ref(Kind.TASK, key) for key in self.selected_ids(Kind.TASK)]

    def selected_ids(self, only: Kind | None = None) -> list[str]:
        return [key for span in self._spans() for key in self.lines.ids(span, only)]

    def show_sections(self, sections: Sequence[Section], rows: Rows, in_project: bool = False) -> None:
        """The selection stays. If it has gone, the keyboard goes on from where it was."""
        selected, position, scrolled = self.selected_ids(), self.currentIndex().row(), self.verticalScrollBar().value()
        self.lines.show(sections, rows, in_project)
        self.updateGeometries()
        last = self.lines.rowCount() - 1
        if not self._select(set(selected)) and min(position, last) >= 0:
            position = min(position + (self.lines.ref(position) is None), last)
            self.selectionModel().setCurrentIndex(self.lines.index(position), _Select.NoUpdate)
            if len(selected) == 1 and self.hasFocus():
                self.selectRow(position)
        self.verticalScrollBar().setValue(scrolled)
        self.selection_changed.emit()

    def select(self, *refs: Ref) -> bool:
        """False if none of them is here."""
        return self._select({ref.id for ref in refs})

    def start_over(self) -> None:
        self.selectionModel().clear()
        self.scrollToTop()

    def is_on_mark(self, row: Row, point: QPoint) -> bool:
        """`point` is counted from the row's corner."""
        return 0 <= point.x() - row.indent < MARK_WIDTH

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if row := self._mark_under(event):
            self._tick([row.ref], row)
        else:
            super().mousePressEvent(event)
        self._ticking = row is not None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._ticking:
            super().mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A second click on a mark would tick the task that has moved up into its place."""
        if not self._ticking:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, selected = event.key(), self.selected
        if key == Qt.Key.Key_Space:
            if not event.isAutoRepeat():
                self._tick(self.selected_tasks, self.lines.row(self.currentIndex().row()))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if not event.isAutoRepeat():
                self.bulk.delete(selected if len(selected) == 1 else self.selected_tasks)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.currentIndex())
        elif key == Qt.Key.Key_Escape and selected:
            self.clearSelection()
        elif key == Qt.Key.Key_Down and not selected and self.lines.ref(self.currentIndex().row()):
            self.selectRow(self.currentIndex().row())
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, _: str) -> None:  # noqa: N802
        """Qt's search would read every page."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if tasks := self.selected_tasks:
            self.bulk.menu(tasks).popup(event.globalPos())
        elif selected := self.selected:
            things.menu(self._desk, self, selected[0]).popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.lines.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.color("quiet"))
                box = self.viewport().rect().adjusted(12, 0, -12, -self.height() // 4)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.empty_text)

    def _select(self, ids: set[str]) -> bool:
        runs: list[list[int]] = []
        for at in self.lines.positions(ids):
            if runs and runs[-1][1] == at - 1:
                runs[-1][1] = at
            else:
                runs.append([at, at])
        if runs:
            self.setCurrentIndex(self.lines.index(runs[0][0]))
            selection = QItemSelection()
            for top, bottom in runs:
                selection.select(self.lines.index(top), self.lines.index(bottom))
            self.selectionModel().select(selection, _Select.ClearAndSelect)
        return bool(runs)

    def _spans(self) -> list[slice]:
        ranges = sorted(self.selectionModel().selection().toList(), key=lambda each: each.top())
        return [slice(each.top(), each.bottom() + 1) for each in ranges]

    def _mark_under(self, event: QMouseEvent) -> Row | None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        row = self.lines.row(index.row())
        if row and isinstance(row.record, Task) and event.button() == Qt.MouseButton.LeftButton:
            return row if self.is_on_mark(row, point - self.visualRect(index).topLeft()) else None
        return None

    def _tick(self, refs: Sequence[Ref], leader: Row | None) -> None:
        """They all go the way that the leader does."""
        finished = leader and isinstance(leader.record, Task) and not leader.record.is_open
        self.bulk.set_status(refs, TaskStatus.OPEN if finished else TaskStatus.DONE)

    def _point_at(self, index: QModelIndex) -> None:
        if ref := self.lines.ref(index.row()):
            self._desk.talker.point_at(ref)

    def _open(self, index: QModelIndex) -> None:
        if ref := self.lines.ref(index.row()):
            self._desk.open_wanted.emit(ref)
