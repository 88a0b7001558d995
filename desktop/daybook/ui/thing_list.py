"""A list of tasks, events and notes under headings. Tasks can be ticked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFont, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from daybook.domain.records import Record, Ref, Task, TaskStatus
from daybook.language.intent import Do
from daybook.ui import theme, things
from daybook.ui.desk import Desk
from daybook.ui.painting import ONE_LINE, fill

ROW = Qt.ItemDataRole.UserRole
MARK_WIDTH = 30
_INDENT, _DEEPEST = 24, 4
_STROKES = {
    TaskStatus.DONE: [[(-3.2, 0.2), (-1, 2.6), (3.4, -2.6)]],
    TaskStatus.CANCELLED: [[(-2.6, -2.6), (2.6, 2.6)], [(-2.6, 2.6), (2.6, -2.6)]],
}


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
    depth: int = 0
    """How many tasks above it hold it as a subtask."""

    @property
    def indent(self) -> int:
        return min(self.depth, _DEEPEST) * _INDENT


class ThingList(QListWidget):
    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__()
        self._desk = desk
        self.setAccessibleName(name)
        self.setItemDelegate(RowPainter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.itemClicked.connect(lambda item: desk.talker.point_at(item.data(ROW).ref))
        self.itemActivated.connect(lambda item: desk.open_wanted.emit(item.data(ROW).ref))

    @property
    def rows(self) -> list[Row]:
        return [row for index in range(self.count()) if (row := self.item(index).data(ROW))]

    def show_groups(self, groups: Mapping[str, Sequence[Row]]) -> None:
        current, scrolled = self._current(), self.verticalScrollBar().value()
        self.clear()
        for heading, rows in groups.items():
            if heading:
                QListWidgetItem(heading, self).setFlags(Qt.ItemFlag.NoItemFlags)
            for row in rows:
                QListWidgetItem(f"{row.title}, {row.detail}", self).setData(ROW, row)
        if current:
            self.select(current.ref)
        self.verticalScrollBar().setValue(scrolled)

    def select(self, ref: Ref) -> None:
        for index in range(self.count()):
            if (row := self.item(index).data(ROW)) and row.ref.id == ref.id:
                self.setCurrentRow(index)
                return

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        item = self.itemAt(event.position().toPoint())
        if item and event.position().x() < MARK_WIDTH and event.button() == Qt.MouseButton.LeftButton:
            self._tick(item.data(ROW))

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
        row: Row | None = self.currentIndex().data(ROW)
        return row

    def _tick(self, row: Row | None) -> None:
        if row and row.tickable and isinstance(row.record, Task):
            self._desk.talker.act(Do.COMPLETE if row.record.is_open else Do.REOPEN, row.ref)


class RowPainter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, _: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, option.fontMetrics.height() + 13)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(option.rect)
        if row := index.data(ROW):
            if option.state & QStyle.StateFlag.State_Selected:
                fill(painter, box, theme.color("tint"), 6)
            box.adjust(row.indent, 0, 0, 0)
            paint_mark(painter, row, QPointF(box.x() + MARK_WIDTH / 2, box.center().y()))
            _paint_text(painter, row, box.adjusted(MARK_WIDTH, 0, -8, 0))
        else:
            painter.setPen(theme.color("quiet"))
            painter.drawText(box.adjusted(8, 4, 0, 0), ONE_LINE, index.data())
        painter.restore()


def paint_mark(painter: QPainter, row: Row, centre: QPointF) -> None:
    color = QColor(row.color or theme.color("accent"))
    if not isinstance(row.record, Task):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        painter.drawRoundedRect(QRectF(centre.x() - 2, centre.y() - 8, 4, 16), 2, 2)
        return
    painter.setPen(QPen(color, 1.5, Qt.PenStyle.SolidLine if row.tickable else Qt.PenStyle.DotLine))
    painter.setBrush(Qt.BrushStyle.NoBrush if row.record.is_open else color)
    painter.drawEllipse(centre, 7, 7)
    if row.record.status is TaskStatus.IN_PROGRESS:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        painter.drawPie(QRectF(centre.x() - 4.5, centre.y() - 4.5, 9, 9), 90 * 16, -180 * 16)
    painter.setPen(QPen(theme.color("page"), 1.7))
    for stroke in _STROKES.get(row.record.status, ()):
        painter.drawPolyline([centre + QPointF(x, y) for x, y in stroke])


def paint_detail(painter: QPainter, box: QRectF, detail: str, late: bool) -> None:
    """Its first fact, the date, stands out if it is late."""
    date = detail.partition(" · ")[0] * late
    painter.setPen(theme.color("warning"))
    painter.drawText(box, ONE_LINE, date)
    painter.setPen(theme.color("quiet"))
    painter.drawText(
        box.adjusted(painter.fontMetrics().horizontalAdvance(date), 0, 4, 0), ONE_LINE, detail[len(date) :]
    )


def _paint_text(painter: QPainter, row: Row, box: QRectF) -> None:
    metrics, plain = painter.fontMetrics(), QFont(painter.font())
    room = max(box.width() * 0.4, box.width() - metrics.horizontalAdvance(row.title) - 16)
    detail = metrics.elidedText(row.detail, Qt.TextElideMode.ElideRight, int(room))
    paint_detail(painter, box.adjusted(box.width() - metrics.horizontalAdvance(detail), 0, 0, 0), detail, row.late)
    finished = isinstance(row.record, Task) and not row.record.is_open
    plain.setStrikeOut(finished)
    painter.setFont(plain)
    painter.setPen(theme.color("quiet" if finished else "text"))
    room = box.width() - metrics.horizontalAdvance(detail) - 12
    painter.drawText(box, ONE_LINE, metrics.elidedText(row.title, Qt.TextElideMode.ElideRight, int(room)))
