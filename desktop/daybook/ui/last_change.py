"""The status bar's report of the last change, with its Undo, for when the chat is closed."""

from __future__ import annotations

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QWidget

from daybook import Reply
from daybook.assistant.wording import shortened
from daybook.ui.talker import Talker
from daybook.ui.widgets import button, label

_SHOWN_MS, _MOST_CHARACTERS = 12_000, 110


class LastChange(QWidget):
    def __init__(self, talker: Talker) -> None:
        super().__init__()
        self._change: int | None = None
        self.text = label()
        self.text.setMinimumWidth(1)
        self.undo = button(self.tr("Undo"), lambda: talker.undo(self._change), "link")
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 2, 12, 2)
        layout.addWidget(self.text)
        layout.addWidget(self.undo)

    def report(self, reply: Reply) -> None:
        self._change = reply.change
        self.text.setText(shortened(" ".join(reply.text.split("\n")), _MOST_CHARACTERS))
        self.undo.setVisible(bool(reply.change))
        self.show()
        self._timer.start()
