"""A plain list of titles with details, for the trash, backlinks and earlier versions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from daybook.ui import painting, theme
from daybook.ui.notes.outline import Index

_ROOT = QModelIndex()


class Line(NamedTuple):
    title: str
    detail: str
    value: Any


class Listing(QListView):
    chosen = Signal(object)
    """Enter was pressed on the line with this value."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setProperty("role", "listing")
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self._model))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def lines(self) -> Sequence[Line]:
        return self._model.lines

    @property
    def value(self) -> Any:
        """The current line's, or None."""
        index = self.currentIndex()
        return self.lines[index.row()].value if index.isValid() else None

    def show_lines(self, lines: Sequence[Line]) -> None:
        """The current line stays so. If it is gone, the one in its place is."""
        if lines == self.lines:
            return
        value, row, scrolled = self.value, self.currentIndex().row(), self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.lines = lines
        self._model.endResetModel()
        self.select(next((at for at, line in enumerate(lines) if line.value == value), min(row, len(lines) - 1)))
        self.verticalScrollBar().setValue(scrolled)

    def select(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.value:
            self.chosen.emit(self.value)
        else:
            super().keyPressEvent(event)


class _Model(QAbstractListModel):
    lines: Sequence[Line] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return ", ".join(self.lines[index.row()][:2]) if role == Qt.ItemDataRole.DisplayRole else None


class _Painter(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, _: Index) -> QSize:
        return QSize(0, option.fontMetrics.height() + 13)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = self._model.lines[index.row()]
        painter.save()
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            painting.fill(painter, option.rect, theme.color("tint"), 6)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painting.fill(painter, option.rect, theme.color("panel"), 6)
        painting.title_and_detail(painter, option.rect.adjusted(8, 0, -8, 0), line.title, line.detail)
        painter.restore()
