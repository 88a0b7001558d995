"""A note's earlier versions, to read and to restore."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QWidget

from daybook import Reply, Status
from daybook.assistant import filing, wording
from daybook.domain.records import Note, Ref
from daybook.ui.desk import Desk
from daybook.ui.notes.listing import Line, Listing
from daybook.ui.notes.preview import Preview
from daybook.ui.widgets import button, label


class Versions(QDialog):
    def __init__(self, desk: Desk, parent: QWidget, ref: Ref) -> None:
        super().__init__(parent)
        self._desk, self._ref = desk, ref
        self._earlier: Note | None = None
        self.setObjectName("versions")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Earlier Versions"))
        self.list, self.title, self.preview = (
            Listing(self.tr("Earlier versions")),
            label("", "heading", True),
            Preview(),
        )
        self.status = label(self.tr("Restoring keeps the present text as a version."), "quiet", True)
        self.restore_button = button(self.tr("Restore"), self._restore)
        self.list.setFixedWidth(270)
        self.list.selectionModel().currentChanged.connect(self._show_version)
        self.list.chosen.connect(self._restore)
        self.title.setIndent(4)
        self.status.setIndent(8)

        bottom = QHBoxLayout()
        bottom.addWidget(self.status, 1)
        bottom.addStretch()
        bottom.addWidget(button(self.tr("Close"), self.reject))
        bottom.addWidget(self.restore_button)
        layout = QGridLayout(self)
        layout.setContentsMargins(12, 16, 16, 12)
        layout.setHorizontalSpacing(18)
        layout.addWidget(self.list, 0, 0, 2, 1)
        layout.addWidget(self.title, 0, 1)
        layout.addWidget(self.preview, 1, 1)
        layout.addLayout(bottom, 2, 0, 1, 2)
        desk.workspace.changed.connect(self._read)
        self._read()
        self.resize(QSize(760, 500) if self.list.lines else QSize(440, 160))
        self.list.setFocus()

    def _read(self) -> None:
        today, size = self._desk.book.today(), self.tr("{:,} characters")
        versions = self._desk.book.store.history.versions(self._ref)
        self.list.show_lines([Line(wording.when(v.written, today), size.format(v.length), v) for v in versions])
        if not self.list.value:
            self.list.select(0)
        self.list.setVisible(bool(versions))
        self.status.setVisible(bool(versions))
        if not versions:
            self._show_version()

    def _show_version(self) -> None:
        self._earlier = note = self.list.value and self._desk.book.store.history.note_as_of(self._ref, self.list.value)
        self.title.setText(note.title if note else self.tr("No earlier versions yet"))
        self.preview.show_markdown(note.body if note else self.tr("One is kept each time you come back to edit."))
        self.restore_button.setVisible(bool(note))

    def _restore(self) -> None:
        if self._earlier and self.isEnabled():
            self.setEnabled(False)
            self._desk.talker.do(filing.revert(self._earlier), self._restored)

    def _restored(self, reply: Reply) -> None:
        self.setEnabled(True)
        if reply.status is Status.FAILED:
            self.status.setText(reply.text)
        else:
            self.accept()

    def reject(self) -> None:
        """It waits for the answer to Restore."""
        if self.isEnabled():
            super().reject()
