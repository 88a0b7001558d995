"""A month of days. What lasts several days is one bar across them."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen

from daybook.domain import layout
from daybook.domain.layout import Bar, Spot
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY
from daybook.ui import theme
from daybook.ui.calendar.canvas import Canvas
from daybook.ui.calendar.painting import RIGHT, mixed, paint_number, small
from daybook.ui.calendar.scene import Piece, Scene
from daybook.ui.desk import Desk

_HEADER, _NUMBER = 24, 24


class MonthGrid(Canvas):
    def __init__(self, desk: Desk, scene: Scene) -> None:
        super().__init__(desk, scene, has_hours=False)
        self.setAccessibleName(self.tr("Month"))
        self.left_out: Counter[date] = Counter()
        """How many entries each day has no room for."""

    @property
    def weeks(self) -> int:
        return self.scene.count // 7

    def cell(self, day: date) -> QRectF:
        row, column = divmod((day - self.scene.first).days, 7)
        width, height = (self.width() - 1) / 7, (self.height() - _HEADER - 1) / self.weeks
        top, bottom = (round(_HEADER + edge * height) for edge in (row, row + 1))
        return QRectF(column * width, top, width, bottom - top)

    def spot_at(self, point: QPointF) -> Spot:
        column = min(max(int(point.x() * 7 / self.width()), 0), 6)
        row = min(max(int((point.y() - _HEADER) * self.weeks / (self.height() - _HEADER)), 0), self.weeks - 1)
        return Spot(self.scene.first + (7 * row + column) * DAY)

    def arrange(self) -> list[Piece]:
        lanes = ((self.height() - _HEADER - 1) // self.weeks - _NUMBER) // self.lane_height
        pieces = []
        self.left_out.clear()
        for first in self.scene.days[::7]:
            week = {id(entry): entry for index in range(7) for entry in self.entries.get(first + index * DAY, ())}
            for bar in self.fitted(list(week.values()), first, 7, lanes):
                if bar.lane < lanes:
                    pieces.append(self._piece(bar, first))
                else:
                    self.left_out.update(first + index * DAY for index in range(bar.first, bar.last + 1))
        return pieces

    def ghost_pieces(self, ghost: Entry, lane: int) -> list[Piece]:
        return [
            self._piece(replace(bar, lane=lane), first)
            for first in self.scene.days[::7]
            for bar in layout.bars([ghost], first, 7, self.zone)
        ]

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        day = self.spot_at(event.position()).day
        if event.position().y() < self.cell(day).y() + _NUMBER:
            self.day_opened.emit(day)
        else:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(small(self.font()))
            self._paint_grid(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() and not self.selected:
                painter.setPen(QPen(mixed(theme.color("accent"), 0.7), 1))
                painter.drawRoundedRect(self.cell(self.day).adjusted(1, 1.5, -0.5, -0.5), 3, 3)
            self.paint_pieces(painter)
            for day in self.scene.days:
                self._paint_heading(painter, day)

    def _piece(self, bar: Bar, first: date) -> Piece:
        cell = self.cell(first)
        return self.bar_piece(bar, 0, cell.y() + _NUMBER, cell.width())

    def _paint_grid(self, painter: QPainter) -> None:
        days = self.scene.days
        for day in days:
            if day == self.day:
                painter.fillRect(self.cell(day), mixed(theme.color("tint"), 0.6))
            elif day.month != self.scene.anchor.month:
                painter.fillRect(self.cell(day), mixed(theme.color("panel"), 0.7))
        painter.setPen(theme.color("quiet"))
        for day in days[:7]:
            painter.drawText(QPointF(self.cell(day).x() + 7, _HEADER - 8), f"{day:%a}")
        painter.setPen(theme.color("line"))
        for y in (*(self.cell(day).y() for day in days[::7]), self.height() - 1):
            painter.drawLine(QLineF(0, y, self.width(), y))
        for day in days[1:7]:
            painter.drawLine(QLineF(round(self.cell(day).x()), _HEADER, round(self.cell(day).x()), self.height() - 1))

    def _paint_heading(self, painter: QPainter, day: date) -> None:
        cell = self.cell(day)
        number = QRectF(cell.x() + 3, cell.y() + 3, _NUMBER - 5, _NUMBER - 5)
        paint_number(painter, number, day, self.today, "text" if day.month == self.scene.anchor.month else "quiet")
        if more := self.left_out[day]:
            painter.setPen(theme.color("quiet"))
            painter.drawText(QRectF(cell.x(), number.y(), cell.width() - 6, number.height()), RIGHT, f"+{more}")
