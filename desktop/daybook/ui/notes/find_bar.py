"""Find in the open note, in its source or its preview."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from daybook.ui import theme
from daybook.ui.widgets import button, label

_MOST_MARKED = 500


class FindBar(QWidget):
    def __init__(self, view: Callable[[], QPlainTextEdit | QTextEdit]) -> None:
        super().__init__()
        self._view = view
        self.input, self.count = QLineEdit(placeholderText=self.tr("Find in this note")), label(role="quiet")
        self.input.setObjectName("findInNote")
        self.input.setAccessibleName(self.tr("Find in this note"))
        self.input.textEdited.connect(self._search)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 0, 0, 0)
        layout.addWidget(self.input, 1)
        layout.addWidget(self.count)
        layout.addWidget(button("↑", lambda: self.step(backwards=True), "tool", self.tr("Previous match")))
        layout.addWidget(button("↓", self.step, "tool", self.tr("Next match")))
        layout.addWidget(button(self.tr("Done"), self._finish, "tool"))
        self.hide()

    def begin(self) -> None:
        if (selected := self._view().textCursor().selectedText()).isprintable() and selected:
            self.input.setText(selected)
        self.show()
        self.input.setFocus()
        self.input.selectAll()
        self._search()

    def step(self, backwards: bool = False) -> None:
        self._go(self._view().textCursor(), backwards)

    def mark(self) -> None:
        """Show every match in the text as it now is."""
        view = self._view()
        marks: list[QTextEdit.ExtraSelection] = []
        text, cursor = self.input.text() if not self.isHidden() else "", QTextCursor(view.document())
        while text and len(marks) < _MOST_MARKED and not (cursor := view.document().find(text, cursor)).isNull():
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor = cursor
            mark.format.setBackground(theme.color("tint"))
        view.setExtraSelections(marks)
        here = next((at for at, each in enumerate(marks, 1) if each.cursor == view.textCursor()), None)
        total = f"{len(marks)}{'+' * (len(marks) == _MOST_MARKED)}"
        found = self.tr("{} of {}").format(here, total) if here else self.tr("{} found").format(total)
        self.count.setText(found if marks else self.tr("No matches") if text else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._finish()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            super().keyPressEvent(event)

    def _search(self) -> None:
        start = self._view().textCursor()
        start.setPosition(start.selectionStart())
        self._view().setTextCursor(start)
        self._go(start, False)

    def _go(self, start: QTextCursor, backwards: bool) -> None:
        view, text = self._view(), self.input.text()
        flags = QTextDocument.FindFlag.FindBackward if backwards else QTextDocument.FindFlag(0)
        if (found := view.document().find(text, start, flags)).isNull():
            found = view.document().find(text, view.document().characterCount() - 1 if backwards else 0, flags)
        if not found.isNull():
            view.setTextCursor(found)
        self.mark()

    def _finish(self) -> None:
        self._view().setFocus()
        self.hide()
        self.mark()
