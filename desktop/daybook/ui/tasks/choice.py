"""A drop-down list of Python values, and the choices that the editors and the filters share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtCore import QCoreApplication, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QComboBox, QStyle, QStyledItemDelegate, QStyleOptionComboBox, QStylePainter

from daybook.domain.records import Project, TaskStatus
from daybook.ui import theme

_MARGINS = 29


class Choice(QComboBox):
    """The values stay in Python, since Qt would turn a tuple into a list and an enum into a string."""

    def __init__(self, name: str, options: Mapping[Any, str], value: object = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "picker")
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setIconSize(QSize(16, 16))
        self.setMaxVisibleItems(16)
        self.setMinimumContentsLength(4)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.brief = ""
        """What stands for the first option where that does not fit."""
        self._options: dict[Any, str] = {}
        self.offer(options, value)

    @property
    def value(self) -> Any:
        return list(self._options)[self.currentIndex()]

    def choose(self, value: object) -> None:
        self.setCurrentIndex(list(self._options).index(value) if value in self._options else 0)

    def offer(self, options: Mapping[Any, str], value: object) -> None:
        """Without a signal. If `value` is not among them, the first is chosen."""
        self.blockSignals(True)
        if list(options.items()) != list(self._options.items()):
            self._options = dict(options)
            self.clear()
            self.addItems(list(options.values()))
        self.choose(value)
        self.blockSignals(False)

    def show_colors(self, colors: Mapping[Any, str | None]) -> None:
        dots = {color: _dot(color) for color in set(colors.values()) if color}
        for index, value in enumerate(self._options):
            if color := colors.get(value):
                self.setItemIcon(index, dots[color])

    def showPopup(self) -> None:  # noqa: N802
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 360))
        super().showPopup()

    def paintEvent(self, _: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - _MARGINS - (0 if option.currentIcon.isNull() else option.iconSize.width())
        if self.brief and not self.currentIndex() and self.fontMetrics().horizontalAdvance(option.currentText) > room:
            option.currentText = self.brief
        option.currentText = self.fontMetrics().elidedText(option.currentText, Qt.TextElideMode.ElideRight, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
            _paint_chevron(painter, QPointF(self.width() - 12, self.height() / 2))


class Names:
    """The context in which this file's strings are translated."""

    @staticmethod
    def tr(text: str) -> str:
        return QCoreApplication.translate("Names", text)


def status_names() -> dict[TaskStatus, str]:
    return {
        TaskStatus.OPEN: Names.tr("Open"),
        TaskStatus.IN_PROGRESS: Names.tr("In progress"),
        TaskStatus.DONE: Names.tr("Done"),
        TaskStatus.CANCELLED: Names.tr("Cancelled"),
    }


def project_names(projects: Iterable[Project]) -> dict[str | None, str]:
    """By id, the archived ones last."""
    ordered = sorted(projects, key=lambda project: (project.archived, project.title.casefold()))
    return {each.id: Names.tr("{} (archived)").format(each.title) if each.archived else each.title for each in ordered}


def _paint_chevron(painter: QPainter, centre: QPointF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.color("quiet"), 1.4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    painter.drawPolyline([centre + QPointF(x, y) for x, y in ((-3.5, -1.5), (0, 2), (3.5, -1.5))])


def _dot(color: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(color))
        painter.drawEllipse(QPointF(24, 24), 15, 15)
    return QIcon(pixmap)
