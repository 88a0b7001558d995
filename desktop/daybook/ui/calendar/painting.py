"""How entries and the numbers of days look."""

from __future__ import annotations

from datetime import date, datetime

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QTextLayout

from daybook.assistant import wording
from daybook.domain.layout import Edge
from daybook.domain.records import Task
from daybook.domain.times import Today
from daybook.ui import theme
from daybook.ui.calendar.scene import RING_WIDTH, Piece, is_forecast
from daybook.ui.painting import ONE_LINE, fill
from daybook.ui.rows import Rows

RIGHT = ONE_LINE | Qt.AlignmentFlag.AlignRight
_RADIUS = 4
_ROOM_FOR_A_TIME = 130


def small(font: QFont) -> QFont:
    found = QFont(font)
    found.setPointSizeF(font.pointSizeF() * 0.86)
    return found


def mixed(color: QColor, share: float, ground: str = "page") -> QColor:
    """Opaque, so that the grid's lines do not show through."""
    base = theme.color(ground)
    channels = ((color.red(), base.red()), (color.green(), base.green()), (color.blue(), base.blue()))
    return QColor(*(round(top * share + under * (1 - share)) for top, under in channels))


def paint_number(painter: QPainter, box: QRectF, day: date, today: Today, ink: str = "text") -> None:
    if day == today.date:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.color("accent"))
        painter.drawEllipse(box)
    painter.setPen(theme.color("on_accent" if day == today.date else ink))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(day.day))


class Brush:
    """Paints pieces during one paint event."""

    def __init__(self, painter: QPainter, rows: Rows) -> None:
        self._painter, self._rows = painter, rows
        self._plain, self._bold, self._struck = (QFont(painter.font()) for _ in range(3))
        self._bold.setWeight(QFont.Weight.Medium)
        self._struck.setStrikeOut(True)
        self._line = painter.fontMetrics().height()

    def paint(self, piece: Piece, strong: bool = False, faint: bool = False) -> None:
        painter, entry, box = self._painter, piece.entry, piece.box
        color = QColor(self._rows.color_of(entry.record) or theme.color("accent"))
        is_task = isinstance(entry.record, Task)
        finished = isinstance(entry.record, Task) and not entry.record.is_open
        ink = _ink_on(color) if strong else theme.color("quiet" if finished else "text")
        quiet = ink if strong else mixed(color, 0.25, "quiet")
        painter.save()
        painter.setOpacity(0.35 if faint else 1)
        indent = self._paint_ground(piece, color, strong)
        line = QRectF(box.x(), box.y(), box.width(), min(box.height(), self._line + 5))
        if is_task:
            self._paint_ring(piece, QPointF(box.x() + 8, line.center().y()), ink if strong else color, finished)
        painter.setFont(self._struck if finished else self._bold if piece.lane is None and not is_task else self._plain)
        if box.height() >= 2 * self._line + 4:
            if painter.hasClipping():
                # The title stays in sight while the block's top is scrolled away.
                box = box.intersected(painter.clipBoundingRect().adjusted(0, 0, 0, box.height()))
            self._paint_lines(piece, box.adjusted(indent, 2.5, -2, -1), ink, quiet)
        else:
            self._paint_line(piece, line.adjusted(indent, 0, -2, 0), ink, quiet)
        painter.restore()

    def _paint_ground(self, piece: Piece, color: QColor, strong: bool) -> int:
        """Returns how far in the text begins."""
        painter, entry, box = self._painter, piece.entry, piece.box
        is_task, is_block = isinstance(entry.record, Task), piece.lane is None
        first, last = entry.days(self._rows.today.zone)
        dotted = not (is_task or is_block) and entry.timed and first == last
        painter.setPen(Qt.PenStyle.NoPen)
        if strong or is_block or not (is_task or dotted):
            fill(painter, box, color if strong else mixed(color, 0.09 if is_task else 0.22), _RADIUS)
            for edge in set(Edge) - piece.edges:
                painter.drawRect(_cut_end(piece, edge))
        if is_task:
            return RING_WIDTH + 1
        painter.setBrush(_ink_on(color) if strong and dotted else color)
        if dotted:
            painter.drawEllipse(QPointF(box.x() + 8, box.center().y()), 3, 3)
            return RING_WIDTH + 1
        if is_block:
            fill(painter, QRectF(box.x(), box.y(), 3, box.height()), color, 1.5)
        return 6

    def _paint_ring(self, piece: Piece, centre: QPointF, color: QColor, finished: bool) -> None:
        style = Qt.PenStyle.DotLine if is_forecast(piece.entry) else Qt.PenStyle.SolidLine
        self._painter.setPen(QPen(color, 1.2, style))
        self._painter.setBrush(color if finished else Qt.BrushStyle.NoBrush)
        self._painter.drawEllipse(centre, 4.2, 4.2)
        if finished:
            self._painter.setPen(QPen(_ink_on(color), 1.2))
            self._painter.drawPolyline([centre + QPointF(x, y) for x, y in ((-2, 0.1), (-0.6, 1.6), (2.1, -1.6))])

    def _paint_line(self, piece: Piece, box: QRectF, ink: QColor, quiet: QColor) -> None:
        start = piece.entry.start
        if isinstance(start, datetime) and Edge.START in piece.edges and box.width() > _ROOM_FOR_A_TIME:
            font, clock = self._painter.font(), wording.clock(start, self._rows.today)
            self._painter.setFont(self._plain)
            self._painter.setPen(quiet)
            self._painter.drawText(box.adjusted(0, 0, -3, 0), RIGHT, clock)
            box = box.adjusted(0, 0, -self._painter.fontMetrics().horizontalAdvance(clock) - 7, 0)
            self._painter.setFont(font)
        self._write(box, piece.entry.title, ink)

    def _paint_lines(self, piece: Piece, box: QRectF, ink: QColor, quiet: QColor) -> None:
        entry, today, font = piece.entry, self._rows.today, self._painter.font()
        room = int(box.height() // self._line)
        title = _wrapped(entry.title, font, box.width(), max(1, room - 1))
        facts = []
        if isinstance(entry.start, datetime) and isinstance(entry.end, datetime):
            hours, plain = wording.hours(entry.start, entry.end, today), QFontMetrics(self._plain)
            times = (hours, hours.replace(" – ", "–"), wording.clock(entry.start, today))
            facts = [text for text in times if plain.horizontalAdvance(text) < box.width()][:1]
        if facts and entry.location:
            facts.append(entry.location)
        for index, text in enumerate([*title, *facts][:room]):
            self._painter.setFont(font if index < len(title) else self._plain)
            line = QRectF(box.x(), box.y() + index * self._line, box.width(), self._line)
            self._write(line, text, ink if index < len(title) else quiet)

    def _write(self, box: QRectF, text: str, ink: QColor) -> None:
        self._painter.setPen(ink)
        shown = self._painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        self._painter.drawText(box, ONE_LINE, shown)


def _ink_on(color: QColor) -> QColor:
    """The lighter or the darker of the theme's page and text, whichever shows on this colour."""
    dark, light = sorted((theme.color("page"), theme.color("text")), key=QColor.lightness)
    return dark if 0.299 * color.red() + 0.587 * color.green() + 0.114 * color.blue() > 140 else light


def _cut_end(piece: Piece, edge: Edge) -> QRectF:
    """Square corners show that it goes on."""
    box, at_end = piece.box, edge is Edge.END
    if piece.lane is None:
        return QRectF(box.x(), box.bottom() - _RADIUS if at_end else box.y(), box.width(), _RADIUS)
    return QRectF(box.right() - _RADIUS if at_end else box.x(), box.y(), _RADIUS, box.height())


def _wrapped(text: str, font: QFont, width: float, most: int) -> list[str]:
    """The last line, or the first that is too wide, holds all that is left, to be elided."""
    layout, units = QTextLayout(text, font), text.encode("utf-16-le")
    starts: list[int] = []
    layout.beginLayout()
    while len(starts) < most and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        starts.append(2 * line.textStart())
        if line.naturalTextWidth() > width:
            break
    layout.endLayout()
    return [
        units[start:end].decode("utf-16-le").strip() for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]
