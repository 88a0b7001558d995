"""The box in which messages are typed."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from daybook.ui.widgets import exact_text

_LINES, _FRAME = (1, 6), 38
_Key, _Move = Qt.Key, QTextCursor.MoveOperation


class ChatInput(QPlainTextEdit):
    """Enter sends, Shift+Enter starts a new line, and Up and Down go through what was sent before."""

    submitted = Signal(str)
    cancelled = Signal()

    def __init__(self, earlier: list[str]) -> None:
        super().__init__()
        self.setObjectName("chatInput")
        self.setAccessibleName(self.tr("Message"))
        self.setPlaceholderText(self.tr("Tell or ask Daybook…"))
        self.setTabChangesFocus(True)
        self._composing = False
        self._earlier = [*earlier, ""]
        """The last entry keeps what was being typed."""
        self._place = len(earlier)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def offer(self, text: str) -> None:
        self.clear()
        self.insertPlainText(text)

    def forget(self) -> None:
        self._earlier, self._place = [""], 0

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shifted = event.key(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key in (_Key.Key_Return, _Key.Key_Enter):
            if shifted:
                self.textCursor().insertBlock()
            elif not self._composing:
                self._submit()
        elif key == _Key.Key_Escape:
            self.cancelled.emit()
        elif key == _Key.Key_Up and not shifted and not self.textCursor().movePosition(_Move.Up):
            self._recall(-1)
        elif key == _Key.Key_Down and not shifted and not self.textCursor().movePosition(_Move.Down):
            self._recall(1)
        else:
            super().keyPressEvent(event)

    def _submit(self) -> None:
        if (text := exact_text(self)).strip():
            self._earlier[-1:] = [text, ""]
            self._place = len(self._earlier) - 1
            self.clear()
            self.submitted.emit(text)

    def _recall(self, step: int) -> None:
        if self._place == len(self._earlier) - 1:
            self._earlier[-1] = exact_text(self)
        if 0 <= self._place + step < len(self._earlier):
            self._place += step
            self.offer(self._earlier[self._place])

    def _fit(self) -> None:
        fewest, most = _LINES
        lines = min(max(int(self.document().size().height()), fewest), most)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + _FRAME)
