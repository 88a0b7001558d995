"""A week or a day by the hour, under a strip for what takes whole days."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from datetime import date, datetime, time

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QBrush,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QScrollBar

from daybook.assistant import wording
from daybook.domain import layout
from daybook.domain.layout import MINUTES, Bar, Block, Spot
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY
from daybook.ui import theme
from daybook.ui.calendar.canvas import Canvas
from daybook.ui.calendar.painting import RIGHT, mixed, paint_number, small
from daybook.ui.calendar.scene import Piece, Scene
from daybook.ui.desk import Desk
from daybook.ui.painting import ONE_LINE

_HEADER, _GUTTER, _BAR, _HOUR = 34, 52, 9, 48
_MARGIN = 8
"""Kept free beside blocks, so that there is always somewhere to draw another."""
_FIRST_HOUR, _STRIP_SHARE = 7.5, 0.2
_EDGE, _CREEP, _CREEP_MS = 12, 8, 30


class TimeGrid(Canvas):
    def __init__(self, desk: Desk, scene: Scene, name: str) -> None:
        super().__init__(desk, scene, has_hours=True)
        self.setAccessibleName(name)
        self.now = self.today.now
        self.left_out: Counter[date] = Counter()
        self._lanes = 1
        self.bar = QScrollBar(Qt.Orientation.Vertical, self)
        self.bar.setSingleStep(_HOUR // 3)
        self.bar.setMaximum(24 * _HOUR)
        self.bar.setAccessibleName(self.tr("Hours"))
        self.bar.setValue(int(_FIRST_HOUR * _HOUR))
        self.bar.valueChanged.connect(self.rearrange)
        self.ticker = QTimer(self, singleShot=True)
        self.ticker.timeout.connect(self._tick)
        self._pointer = QPointF()
        self._creeper = QTimer(self, singleShot=True, interval=_CREEP_MS)
        self._creeper.timeout.connect(self._creep)

    @property
    def hours_top(self) -> int:
        return _HEADER + self._lanes * self.lane_height + 5

    @property
    def day_width(self) -> float:
        return (self.width() - _GUTTER - _BAR) / self.scene.count

    def x_of(self, day: date) -> float:
        return _GUTTER + (day - self.scene.first).days * self.day_width

    def y_of(self, minute: float) -> float:
        return self.hours_top + minute * _HOUR / 60 - self.bar.value()

    def spot_at(self, point: QPointF) -> Spot:
        day = self.scene.first + min(max(int((point.x() - _GUTTER) / self.day_width), 0), self.scene.count - 1) * DAY
        if point.y() < self.hours_top:
            return Spot(day)
        return Spot(day, min(round((min(point.y(), self.height()) - self.y_of(0)) * 60 / _HOUR), MINUTES - 1))

    def piece_at(self, point: QPointF) -> Piece | None:
        among_hours = point.y() >= self.hours_top
        return next((p for p in self.pieces if (p.lane is None) == among_hours and p.box.contains(point)), None)

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        self._fit()
        self._tick()

    def arrange(self) -> list[Piece]:
        pieces = []
        bars = self._bars()
        room = self._lanes - any(bar.lane >= self._lanes for bar in bars)
        self.left_out.clear()
        for bar in bars:
            if bar.lane < room:
                pieces.append(self.bar_piece(bar, _GUTTER, _HEADER + 3, self.day_width))
            else:
                self.left_out.update(self.scene.days[bar.first : bar.last + 1])
        for day, entries in self.entries.items():
            timed = [entry for entry in entries if not layout.fills_days(entry)]
            pieces += [self._piece(block, day) for block in layout.blocks(timed, day, self.zone)]
        return pieces

    def ghost_pieces(self, ghost: Entry, lane: int) -> list[Piece]:
        if layout.fills_days(ghost):
            bars = layout.bars([ghost], self.scene.first, self.scene.count, self.zone)
            return [self.bar_piece(replace(bar, lane=lane), _GUTTER, _HEADER + 3, self.day_width) for bar in bars]
        return [self._piece(block, day) for day in self.scene.days for block in layout.blocks([ghost], day, self.zone)]

    def bring_into_view(self, entry: Entry) -> None:
        super().bring_into_view(entry)
        if not layout.fills_days(entry):
            for block in layout.blocks([entry], self.day, self.zone):
                self.bar.setValue(self.bar.value() + max(0, int(self.y_of(block.bottom)) + _EDGE - self.height()))
                self.bar.setValue(self.bar.value() + min(0, int(self.y_of(block.top)) - _EDGE - self.hours_top))

    def drag_to(self, point: QPointF) -> None:
        super().drag_to(point)
        self._pointer = point
        if not self._creeper.isActive():
            self._creeper.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        y, day = event.position().y(), self.spot_at(event.position()).day
        on_more = self.left_out[day] and self._more_box(day).contains(event.position())
        if event.button() == Qt.MouseButton.LeftButton and (on_more or (y < _HEADER and self.scene.count > 1)):
            self.day_opened.emit(day)
        else:
            super().mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.bar, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def showEvent(self, _: QShowEvent) -> None:
        self._fit()
        self._tick()

    def hideEvent(self, _: QHideEvent) -> None:
        self.ticker.stop()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(small(self.font()))
            self._paint_columns(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_pieces(painter)
            for day in self.scene.days:
                self._paint_heading(painter, day)
            painter.setClipRect(QRectF(0, self.hours_top + 1, self.width(), self.height()))
            self._paint_hours(painter)
            for day in self.scene.days:
                self._paint_clock_change(painter, day)
            self.paint_pieces(painter, among_hours=True)
            if self._shows_now():
                self._paint_now(painter)

    def _most_lanes(self) -> int:
        share = _STRIP_SHARE * (2 if self.scene.count == 1 else 1)
        return max(2, int(self.height() * share) // self.lane_height)

    def _bars(self) -> list[Bar]:
        whole = [entry for entry in self.scene.entries if layout.fills_days(entry)]
        return self.fitted(whole, self.scene.first, self.scene.count, self._most_lanes() - 1)

    def _fit(self) -> None:
        self._lanes = min(max((bar.lane + 1 for bar in self._bars()), default=1), self._most_lanes())
        room = self.height() - self.hours_top
        self.bar.setGeometry(self.width() - _BAR, self.hours_top, _BAR, room)
        self.bar.setPageStep(room)
        if self.isVisible():
            self.bar.setMaximum(max(0, 24 * _HOUR - room))

    def _piece(self, block: Block, day: date) -> Piece:
        width = self.day_width - _MARGIN
        top_left = QPointF(self.x_of(day) + 2 + block.left * width, self.y_of(block.top) + 1)
        bottom_right = QPointF(self.x_of(day) + 1 + block.right * width, self.y_of(block.bottom) - 0.5)
        return Piece(block.entry, QRectF(top_left, bottom_right), block.edges)

    def _more_box(self, day: date) -> QRectF:
        return QRectF(self.x_of(day) + 7, self.hours_top - self.lane_height - 2, self.day_width - 8, self.lane_height)

    def _shows_now(self) -> bool:
        return self.scene.first <= self.now.date() <= self.scene.last

    def _tick(self) -> None:
        self.now = self.desk.book.today().now
        self.ticker.stop()
        if self.isVisible() and self._shows_now():
            self.ticker.start((60 - self.now.second) * 1000)
        self.update()

    def _creep(self) -> None:
        """A drag that rests at the top or the bottom of the hours scrolls them."""
        y, before = self._pointer.y(), self.bar.value()
        if self.dragging:
            self.bar.setValue(before + _CREEP * ((y > self.height() - _EDGE) - (0 <= y - self.hours_top < _EDGE)))
        if self.bar.value() != before:
            self.drag_to(self._pointer)

    def _paint_columns(self, painter: QPainter) -> None:
        right = self.width() - _BAR
        if self.scene.count > 1:
            column = QRectF(self.x_of(self.day), _HEADER, self.day_width, self.height())
            painter.fillRect(column, mixed(theme.color("tint"), 0.5 if self.hasFocus() else 0.25))
        painter.setPen(theme.color("quiet"))
        painter.drawText(QRectF(0, _HEADER + 3, _GUTTER - 7, self.lane_height), RIGHT, self.tr("all day"))
        painter.setPen(theme.color("line"))
        for y in (_HEADER, self.hours_top):
            painter.drawLine(0, y, right, y)
        for x in (round(self.x_of(day)) for day in self.scene.days):
            painter.drawLine(x, _HEADER, x, self.height())

    def _paint_heading(self, painter: QPainter, day: date) -> None:
        name = f"{day:%a}" if self.scene.count > 1 else f"{day:%A}"
        width = painter.fontMetrics().horizontalAdvance(name) + 3
        left = self.x_of(day) + ((self.day_width - width - 20) / 2 if self.scene.count > 1 else 7)
        painter.setPen(theme.color("quiet"))
        painter.drawText(QRectF(left, 7, width, 21), ONE_LINE, name)
        paint_number(painter, QRectF(left + width, 7, 21, 21), day, self.today)
        if more := self.left_out[day]:
            painter.setPen(theme.color("quiet"))
            painter.drawText(self._more_box(day), ONE_LINE, self.tr("{} more").format(more))

    def _paint_hours(self, painter: QPainter) -> None:
        now = self.y_of(layout.minute_of(self.now, self.now.date(), self.zone))
        for hour in range(1, 24):
            y = self.y_of(60 * hour)
            painter.fillRect(QRectF(_GUTTER, y, self.width() - _GUTTER - _BAR, 1), mixed(theme.color("line"), 0.65))
            if self.hours_top + 7 < y < self.height() - 6 and not (self._shows_now() and abs(y - now) < 12):
                clock = wording.clock(datetime.combine(self.scene.first, time(hour), self.zone), self.today)
                painter.setPen(theme.color("quiet"))
                painter.drawText(QRectF(0, y - 10, _GUTTER - 7, 20), RIGHT, clock.replace(":00 ", " "))

    def _paint_clock_change(self, painter: QPainter, day: date) -> None:
        if change := layout.clock_change(day, self.zone):
            start, end, skipped = change
            box = QRectF(self.x_of(day), self.y_of(start), self.day_width, self.y_of(end) - self.y_of(start))
            painter.fillRect(box, QBrush(theme.color("line"), Qt.BrushStyle.BDiagPattern))
            painter.setPen(theme.color("quiet"))
            text = self.tr("Clocks go forward") if skipped else self.tr("Clocks go back")
            painter.drawText(box.adjusted(4, 0, -4, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)

    def _paint_now(self, painter: QPainter) -> None:
        color, left = theme.color("warning"), self.x_of(self.now.date())
        y = self.y_of(layout.minute_of(self.now, self.now.date(), self.zone)) + 0.5
        painter.setPen(QPen(color, 1.5))
        painter.setBrush(color)
        painter.drawLine(QLineF(left, y, left + self.day_width, y))
        painter.drawEllipse(QPointF(left, y), 3, 3)
        clock = wording.clock(self.now, self.today).split()[0]
        painter.drawText(QRectF(0, y - 10, _GUTTER - 7, 20), RIGHT, clock)
