"""A row of buttons that chooses one of a page's views."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QFrame, QHBoxLayout

from daybook.ui.widgets import button


class ViewSwitcher(QFrame):
    def __init__(self, names: Mapping[str, str], chosen: Callable[[str], object]) -> None:
        super().__init__()
        self.setObjectName("viewSwitcher")
        self.buttons = {view: button(name, partial(chosen, view)) for view, name in names.items()}
        row, group = QHBoxLayout(self), QButtonGroup(self)
        row.setContentsMargins(2, 2, 2, 2)
        row.setSpacing(0)
        for each in self.buttons.values():
            each.setCheckable(True)
            group.addButton(each)
            row.addWidget(each)
