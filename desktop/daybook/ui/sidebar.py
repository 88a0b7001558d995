"""The ways to the pages, above the notes tree."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from daybook.ui.widgets import button


class Sidebar(QWidget):
    def __init__(self, pages: Mapping[str, QAction], tree: QWidget, footer: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setMinimumWidth(170)
        self._buttons: dict[str, QPushButton] = {}
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 12, 6, 6)
        layout.setSpacing(2)
        for name, action in pages.items():
            layout.addWidget(self._button(name, action, "navigation"))
        layout.addSpacing(8)
        layout.addWidget(tree, 1)
        row = QHBoxLayout()
        for name, action in footer.items():
            row.addWidget(self._button(name, action, "footer"))
        layout.addLayout(row)

    def mark(self, page: str) -> None:
        for name, widget in self._buttons.items():
            widget.setChecked(name == page)

    def _button(self, name: str, action: QAction, role: str) -> QPushButton:
        self._buttons[name] = widget = button(action.iconText(), action.trigger, role)
        widget.setCheckable(True)
        widget.setToolTip(action.shortcut().toString())
        return widget
