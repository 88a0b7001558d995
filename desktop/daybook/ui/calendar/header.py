"""The calendar's title, its choice of view and the buttons that turn its pages."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from daybook.ui.view_switcher import ViewSwitcher
from daybook.ui.widgets import button, label

_ONE_ROW_WIDTH = 720


class Header(QWidget):
    view_chosen = Signal(str)
    turned = Signal(int)
    """By a page back or on. 0 is to today."""
    new_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("calendarHeader")
        self.title = label(role="title")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        names = {"day": self.tr("Day"), "week": self.tr("Week"), "month": self.tr("Month"), "agenda": self.tr("Agenda")}
        self._switcher = ViewSwitcher(names, self.view_chosen.emit)
        self.views = self._switcher.buttons
        self.back = button("‹", partial(self.turned.emit, -1), "turn", self.tr("Earlier"))
        self.today = button(self.tr("Today"), partial(self.turned.emit, 0))
        self.on = button("›", partial(self.turned.emit, 1), "turn", self.tr("Later"))
        self.new = button(self.tr("New event"), self.new_wanted.emit, "primary")
        for step in (self.back, self.on):
            step.setToolTip(step.accessibleName())
        self._steps = QWidget()
        steps = QHBoxLayout(self._steps)
        steps.setContentsMargins(0, 0, 0, 0)
        steps.setSpacing(2)
        for step in (self.back, self.today, self.on):
            steps.addWidget(step)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(0, 1)
        self._lay_out(narrow=True)

    def resizeEvent(self, _: QResizeEvent) -> None:
        if (narrow := self.width() < _ONE_ROW_WIDTH) != self._narrow:
            self._lay_out(narrow)

    def _lay_out(self, narrow: bool) -> None:
        self._narrow = narrow
        parts = (self.title, self._steps, self._switcher, self.new)
        for index, part in enumerate(parts):
            self._grid.removeWidget(part)
            row, column = divmod(index, 2) if narrow else (0, index)
            side = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
            self._grid.addWidget(part, row, column, side if index else Qt.AlignmentFlag(0))
