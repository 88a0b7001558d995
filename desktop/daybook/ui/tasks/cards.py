"""A task painted as a card on the board."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from daybook.domain.records import Task
from daybook.ui import theme
from daybook.ui.painting import ONE_LINE
from daybook.ui.tasks.model import Index
from daybook.ui.thing_list import MARK_WIDTH, ROW, Row, paint_detail, paint_mark

_LINES, _PADDING, _GAP, _LEADING = 3, 8, 6, 2


def card_height(metrics: QFontMetrics) -> int:
    return _LINES * (metrics.height() + _LEADING) + 2 * _PADDING + _GAP


class CardPainter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (row := index.data(ROW)):
            return
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(option.font)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        card = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -_GAP - 0.5)
        painter.setPen(QPen(theme.color("accent" if selected else "line")))
        painter.setBrush(theme.color("tint" if selected else "page"))
        painter.drawRoundedRect(card, 7, 7)
        line = card.adjusted(MARK_WIDTH, _PADDING, -6, 0)
        line.setHeight(option.fontMetrics.height() + _LEADING)
        paint_mark(painter, row, QPointF(card.x() + MARK_WIDTH / 2 + 1, line.center().y()))
        _paint_text(painter, row, line)
        painter.restore()


def _paint_text(painter: QPainter, row: Row, line: QRectF) -> None:
    """The title takes up to two lines, and the facts what is left."""
    titles = _wrapped(painter.fontMetrics(), row.title.split(), " ", int(line.width()), _LINES - bool(row.detail))
    painter.setPen(theme.color("text" if isinstance(row.record, Task) and row.record.is_open else "quiet"))
    for text in titles:
        painter.drawText(line, ONE_LINE, text)
        line.translate(0, line.height())
    small = QFont(painter.font())
    small.setPointSizeF(small.pointSizeF() * 0.9)
    painter.setFont(small)
    facts = _wrapped(painter.fontMetrics(), row.detail.split(" · "), " · ", int(line.width()), _LINES - len(titles))
    for number, text in enumerate(facts):
        paint_detail(painter, line, text, row.late and not number)
        line.translate(0, line.height())


def _wrapped(metrics: QFontMetrics, pieces: list[str], joint: str, width: int, most: int) -> list[str]:
    lines = pieces[:1]
    for piece in pieces[1:]:
        if len(lines) >= most or metrics.horizontalAdvance(lines[-1] + joint + piece) <= width:
            lines[-1] += joint + piece
        else:
            lines.append(piece)
    return [metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines[:most]]
