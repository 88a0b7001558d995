"""The status bar's word on who reads the messages."""

from __future__ import annotations

from PySide6.QtWidgets import QHBoxLayout, QWidget

from daybook.ui.widgets import button, label
from daybook.ui.workspace import Workspace


class ReaderStatus(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.text = label(role="quiet")
        self.text.setMinimumWidth(1)
        self.retry = button(self.tr("Try again"), workspace.load_model, "link")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 2, 12, 2)
        layout.addWidget(self.text)
        layout.addWidget(self.retry)
        layout.addStretch()
        workspace.reader_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        workspace = self._workspace
        note = f"{workspace.activity}…" if workspace.activity else workspace.book.engine.problem
        if workspace.model_ready:
            self.text.setText(self.tr("Reader: local model"))
        else:
            self.text.setText(" · ".join(filter(None, [self.tr("Reader: rules"), note])))
        self.retry.setVisible(bool(note) and not workspace.activity)
