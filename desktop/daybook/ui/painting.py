"""Shapes that several lists paint."""

from __future__ import annotations

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from daybook.ui import theme

ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


def fill(painter: QPainter, box: QRect | QRectF, color: QColor, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawRoundedRect(box, radius, radius)


def title_and_detail(painter: QPainter, box: QRect | QRectF, title: str, detail: str) -> None:
    """The title on the left and the detail, quieter, on the right. The detail gives way first."""
    metrics = painter.fontMetrics()
    room = max(box.width() / 3, box.width() - metrics.horizontalAdvance(title) - 16)
    detail = metrics.elidedText(detail, Qt.TextElideMode.ElideRight, int(room))
    painter.setPen(theme.color("quiet"))
    painter.drawText(QRectF(box), ONE_LINE | Qt.AlignmentFlag.AlignRight, detail)
    room = box.width() - metrics.horizontalAdvance(detail) - 12
    painter.setPen(theme.color("text"))
    painter.drawText(QRectF(box), ONE_LINE, metrics.elidedText(title, Qt.TextElideMode.ElideRight, int(room)))
