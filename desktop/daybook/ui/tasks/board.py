"""Tasks as cards in a column for each status."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from daybook.domain.records import Kind, Ref, TaskStatus
from daybook.ui.desk import Desk
from daybook.ui.rows import Rows
from daybook.ui.tasks.cards import CardPainter, card_height
from daybook.ui.tasks.choice import status_names
from daybook.ui.tasks.model import TASKS_MIME, Section
from daybook.ui.tasks.view import TaskList
from daybook.ui.thing_list import MARK_WIDTH, Row
from daybook.ui.widgets import label

_NARROWEST = 168
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Cards(TaskList):
    stepped = Signal(int, bool)
    """By how many columns, and whether the selected cards go along."""

    def __init__(self, desk: Desk, name: str, parent: QWidget) -> None:
        super().__init__(desk, name, parent)
        self.setItemDelegate(CardPainter(self))
        self.setDragDropMode(TaskList.DragDropMode.DragOnly)
        self.setAccessibleDescription(self.tr("Ctrl+Left and Ctrl+Right move a card to another column."))
        self.verticalHeader().setDefaultSectionSize(card_height(self.fontMetrics()))

    def is_on_mark(self, row: Row, point: QPoint) -> bool:
        return max(point.x(), point.y()) < MARK_WIDTH

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self.stepped.emit(step, bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))
        else:
            super().keyPressEvent(event)


class Column(QFrame):
    dropped = Signal(object)

    def __init__(self, desk: Desk, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "column")
        self.setAcceptDrops(True)
        self.setMinimumWidth(_NARROWEST)
        self.cards, self.count = Cards(desk, name, self), label(role="quiet")
        self.cards.empty_text = self.tr("Drop a task here")
        heading = QHBoxLayout()
        heading.setContentsMargins(6, 4, 6, 2)
        heading.addWidget(label(name, "columnName"))
        heading.addWidget(self.count, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(5, 5, 5, 5)
        layout.addLayout(heading)
        layout.addWidget(self.cards)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasFormat(TASKS_MIME) and event.source() is not self.cards:
            event.acceptProposedAction()
            self._light(True)

    def dragLeaveEvent(self, _: QDragLeaveEvent) -> None:
        self._light(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._light(False)
        event.acceptProposedAction()
        ids = bytes(event.mimeData().data(TASKS_MIME).data()).decode().splitlines()
        self.dropped.emit([Ref(Kind.TASK, key) for key in ids])

    def _light(self, on: bool) -> None:
        self.setProperty("target", on)
        self.style().polish(self)
        self.update()


class Board(QScrollArea):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        # Each widget is made in its place, since every change of parent styles it again.
        holder = QWidget(self.viewport())
        holder.setObjectName("taskColumns")
        self.setWidget(holder)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.columns = {status: Column(desk, name, holder) for status, name in status_names().items()}
        self._moved: Sequence[Ref] = ()
        layout = QHBoxLayout(holder)
        layout.setContentsMargins(0, 0, 0, 4)
        layout.setSpacing(8)
        for status, column in self.columns.items():
            layout.addWidget(column, 1)
            column.dropped.connect(partial(self._move, status))
            column.cards.stepped.connect(partial(self._step, status))
            column.cards.selection_changed.connect(partial(self._keep_one_selection, column.cards))

    def show_tasks(self, ids: Callable[[TaskStatus], Sequence[str]], rows: Rows, in_project: bool) -> None:
        """The selection follows cards that were moved, to wherever they landed."""
        for status, column in self.columns.items():
            found = ids(status)
            column.count.setText(f"{len(found):,}")
            column.cards.show_sections([Section("", found)], rows, in_project)
        for column in self.columns.values():
            if column.cards.select(*self._moved):
                self._focus(column)
                break
        self._moved = ()

    def _move(self, status: TaskStatus, refs: Sequence[Ref]) -> None:
        self._moved = refs
        self.columns[status].cards.bulk.set_status(refs, status)

    def _step(self, status: TaskStatus, step: int, carrying: bool) -> None:
        order = list(self.columns)
        onward = order[order.index(status) :: step][1:]
        cards = self.columns[status].cards
        if carrying and onward:
            self._move(onward[0], cards.selected)
        elif column := next((self.columns[each] for each in onward if self.columns[each].cards.lines.rowCount()), None):
            position = min(max(cards.currentIndex().row(), 0), column.cards.lines.rowCount() - 1)
            column.cards.setCurrentIndex(column.cards.lines.index(position))
            self._focus(column)

    def _focus(self, column: Column) -> None:
        column.cards.setFocus()
        self.ensureWidgetVisible(column, 0, 0)

    def _keep_one_selection(self, cards: Cards) -> None:
        for column in self.columns.values():
            if column.cards is not cards and cards.selectionModel().hasSelection():
                column.cards.selectionModel().clearSelection()
