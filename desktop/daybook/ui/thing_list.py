"""A list of tasks, events and notes under headings. Tasks can be ticked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFont, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from daybook.domain.records import Record, Ref, Task
from daybook.language.intent import Do
from daybook.ui import theme, things
from daybook.ui.desk import Desk

_ROW = Qt.ItemDataRole.UserRole
_MARK_WIDTH = 30
_ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


@dataclass(frozen=True, slots=True)
class Row:
    record: Record
    ref: Ref
    title: str
    detail: str
    color: str | None = None
    late: bool = False
    tickable: bool = True
    """False for a later date of a repeating task, which only shows where it will fall."""


class ThingList(QListWidget):
    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__()
        self._desk = desk
        self.setAccessibleName(name)
        self.setItemDelegate(_Painter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.itemClicked.connect(lambda item: desk.talker.point_at(item.data(_ROW).ref))
        self.itemActivated.connect(lambda item: desk.open_wanted.emit(item.data(_ROW).ref))

    @property
    def rows(self) -> list[Row]:
        return [row for index in range(self.count()) if (row := self.item(index).data(_ROW))]

    def show_groups(self, groups: Mapping[str, Sequence[Row]]) -> None:
        current, scrolled = self._current(), self.verticalScrollBar().value()
        self.clear()
        for heading, rows in groups.items():
            if heading:
                QListWidgetItem(heading, self).setFlags(Qt.ItemFlag.NoItemFlags)
            for row in rows:
                QListWidgetItem(f"{row.title}, {row.detail}", self).setData(_ROW, row)
        if current:
            self.select(current.ref)
        self.verticalScrollBar().setValue(scrolled)

    def select(self, ref: Ref) -> None:
        for index in range(self.count()):
            if (row := self.item(index).data(_ROW)) and row.ref.id == ref.id:
                self.setCurrentRow(index)
                return

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        item = self.itemAt(event.position().toPoint())
        if item and event.position().x() < _MARK_WIDTH and event.button() == Qt.MouseButton.LeftButton:
            self._tick(item.data(_ROW))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._tick(self._current())
        elif event.key() == Qt.Key.Key_Delete and (row := self._current()):
            things.delete(self._desk, self, row.ref)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if row := self._current():
            things.menu(self._desk, self, row.ref).popup(event.globalPos())

    def _current(self) -> Row | None:
        row: Row | None = self.currentIndex().data(_ROW)
        return row

    def _tick(self, row: Row | None) -> None:
        if row and row.tickable and isinstance(row.record, Task):
            self._desk.talker.act(Do.COMPLETE if row.record.is_open else Do.REOPEN, row.ref)


class _Painter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, _: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, option.fontMetrics.height() + 13)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(option.rect)
        if row := index.data(_ROW):
            if option.state & QStyle.StateFlag.State_Selected:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.color("tint"))
                painter.drawRoundedRect(box, 6, 6)
            _paint_mark(painter, row, QPointF(box.x() + _MARK_WIDTH / 2, box.center().y()))
            _paint_text(painter, row, box.adjusted(_MARK_WIDTH, 0, -8, 0))
        else:
            painter.setPen(theme.color("quiet"))
            painter.drawText(box.adjusted(8, 4, 0, 0), _ONE_LINE, index.data())
        painter.restore()


def _paint_mark(painter: QPainter, row: Row, centre: QPointF) -> None:
    color = QColor(row.color or theme.color("accent"))
    if not isinstance(row.record, Task):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        painter.drawRoundedRect(QRectF(centre.x() - 2, centre.y() - 8, 4, 16), 2, 2)
        return
    painter.setPen(QPen(color, 1.5, Qt.PenStyle.SolidLine if row.tickable else Qt.PenStyle.DotLine))
    painter.setBrush(Qt.BrushStyle.NoBrush if row.record.is_open else color)
    painter.drawEllipse(centre, 7, 7)
    if not row.record.is_open:
        painter.setPen(QPen(theme.color("page"), 1.7))
        painter.drawPolyline([centre + QPointF(x, y) for x, y in ((-3.2, 0.2), (-1, 2.6), (3.4, -2.6))])


def _paint_text(painter: QPainter, row: Row, box: QRectF) -> None:
    metrics, plain = painter.fontMetrics(), QFont(painter.font())
    room = max(box.width() / 2, box.width() - metrics.horizontalAdvance(row.title) - 16)
    detail = metrics.elidedText(row.detail, Qt.TextElideMode.ElideRight, int(room))
    painter.setPen(theme.color("warning" if row.late else "quiet"))
    painter.drawText(box, _ONE_LINE | Qt.AlignmentFlag.AlignRight, detail)
    finished = isinstance(row.record, Task) and not row.record.is_open
    plain.setStrikeOut(finished)
    painter.setFont(plain)
    painter.setPen(theme.color("quiet" if finished else "text"))
    room = box.width() - metrics.horizontalAdvance(detail) - 12
    painter.drawText(box, _ONE_LINE, metrics.elidedText(row.title, Qt.TextElideMode.ElideRight, int(room)))
