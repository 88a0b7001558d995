"""Small widgets that several views use. None of them reads a person's text as HTML."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox, QPlainTextEdit, QPushButton, QWidget


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """`role` selects a rule of the style sheet."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def button(text: str, clicked: Callable[[], object], role: str = "", name: str = "") -> QPushButton:
    widget = QPushButton(text.replace("&", "&&"))
    widget.setAccessibleName(name or text)
    widget.setProperty("role", role)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: clicked())
    return widget


def complain(
    parent: QWidget | None, text: str, answers: QMessageBox.StandardButton = QMessageBox.StandardButton.Ok
) -> int:
    box = QMessageBox(QMessageBox.Icon.Warning, "Daybook", text, answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box.exec()


def exact_text(editor: QPlainTextEdit) -> str:
    """`toPlainText` would turn non-breaking spaces into ordinary ones."""
    return editor.document().toRawText().replace("\u2029", "\n")
