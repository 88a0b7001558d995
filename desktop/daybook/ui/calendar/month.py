"""A month of days, each with its first few entries."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from daybook.domain.records import Task
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY, Today
from daybook.ui import theme

WEEKS = 6
_HEADER, _NUMBER, _PAD = 26, 24, 3
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}
_CENTRED = Qt.AlignmentFlag.AlignCenter


class MonthGrid(QWidget):
    day_chosen = Signal(object)

    def __init__(self, today: Today) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Month"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(380, 260)
        self.entries: Mapping[date, Sequence[Entry]] = {}
        self._colors: Mapping[str | None, str] = {}
        self._today, self._first, self._chosen = today, today.date, today.date

    def show_month(
        self,
        today: Today,
        first: date,
        chosen: date,
        entries: Mapping[date, Sequence[Entry]],
        colors: Mapping[str | None, str],
    ) -> None:
        self._today, self._first, self._chosen, self.entries, self._colors = today, first, chosen, entries, colors
        self.update()

    def cell(self, day: date) -> QRectF:
        row, column = divmod((day - self._first).days, 7)
        width, height = (self.width() - 1) / 7, (self.height() - _HEADER - 1) / WEEKS
        return QRectF(column * width, _HEADER + row * height, width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if day := next((day for day in self._days() if self.cell(day).contains(event.position())), None):
            self.day_chosen.emit(day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self.day_chosen.emit(self._chosen + step * DAY)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        small = QFont(self.font())
        small.setPointSizeF(small.pointSizeF() * 0.88)
        with QPainter(self) as painter:
            painter.setFont(small)
            painter.setPen(theme.color("quiet"))
            for day in self._days()[:7]:
                painter.drawText(QRectF(self.cell(day).x(), 0, self.cell(day).width(), _HEADER), _CENTRED, f"{day:%a}")
            for day in self._days():
                self._paint_day(painter, day, self.cell(day))

    def _days(self) -> list[date]:
        return [self._first + count * DAY for count in range(7 * WEEKS)]

    def _paint_day(self, painter: QPainter, day: date, cell: QRectF) -> None:
        in_month = day.month == self._chosen.month
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(theme.color("line"))
        painter.setBrush(theme.color("tint" if day == self._chosen else "page" if in_month else "panel"))
        painter.drawRect(cell)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        number = QRectF(cell.x() + _PAD, cell.y() + _PAD, _NUMBER - 4, _NUMBER - 4)
        if day == self._today.date:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.color("accent"))
            painter.drawEllipse(number)
        painter.setPen(theme.color("on_accent" if day == self._today.date else "text" if in_month else "quiet"))
        painter.drawText(number, _CENTRED, str(day.day))

        entries, height = self.entries.get(day, ()), painter.fontMetrics().height() + 2
        room = int((cell.height() - _NUMBER) // (height + 1))
        for index, entry in enumerate(entries[:room]):
            top = cell.y() + _NUMBER + index * (height + 1)
            self._paint_entry(painter, entry, QRectF(cell.x() + _PAD, top, cell.width() - 2 * _PAD + 1, height))
        if len(entries) > room:
            painter.setPen(theme.color("quiet"))
            corner = QRectF(cell.x(), number.y(), cell.width() - 6, number.height())
            painter.drawText(
                corner, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, f"+{len(entries) - room}"
            )

    def _paint_entry(self, painter: QPainter, entry: Entry, box: QRectF) -> None:
        record = entry.record
        color = QColor(self._colors.get(record.project_id) or theme.color("accent"))
        finished = isinstance(record, Task) and not record.is_open
        if isinstance(record, Task):
            painter.setPen(QPen(color, 1.3))
            painter.setBrush(color if finished else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QRectF(box.x() + 2, box.center().y() - 3.5, 7, 7))
            text_box = box.adjusted(13, 0, 0, 0)
        else:
            color.setAlpha(56)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color)
            painter.drawRoundedRect(box, 4, 4)
            text_box = box.adjusted(4, 0, -2, 0)
        painter.setPen(theme.color("quiet" if finished else "text"))
        title = painter.fontMetrics().elidedText(entry.title, Qt.TextElideMode.ElideRight, int(text_box.width()))
        painter.drawText(text_box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, title)
