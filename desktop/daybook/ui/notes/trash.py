"""Everything that has been deleted, to be restored."""

from __future__ import annotations

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from daybook.assistant import wording
from daybook.domain.records import Kind
from daybook.language.intent import Do
from daybook.ui.desk import Desk
from daybook.ui.notes.listing import Line, Listing
from daybook.ui.widgets import button, label

PAGE = 200


class TrashPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._limit = desk, PAGE
        self.list = Listing(self.tr("Trash"))
        self.restore_button = button(self.tr("Restore"), self._restore)
        self.empty = label(self.tr("The trash is empty.\nWhat you delete waits here, to be restored."), "quiet", True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.list.chosen.connect(self._restore)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.list.verticalScrollBar().valueChanged.connect(self._scrolled)

        top = QHBoxLayout()
        top.setContentsMargins(8, 0, 0, 6)
        top.addWidget(label(self.tr("Trash"), "title"), 1)
        top.addWidget(self.restore_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 14, 20, 8)
        layout.addLayout(top)
        layout.addWidget(self.list, 1)
        layout.addWidget(self.empty, 1)
        self.setTabOrder(self.list, self.restore_button)

    def refresh(self) -> bool:
        today = self._desk.book.today()
        kinds = {
            Kind.NOTE: self.tr("Note"),
            Kind.TASK: self.tr("Task"),
            Kind.EVENT: self.tr("Event"),
            Kind.PROJECT: self.tr("Project"),
        }
        lines = [
            Line(each.title, f"{kinds[each.ref.kind]} · {wording.when(each.deleted, today)}", each.ref)
            for each in self._desk.book.store.history.trashed(self._limit)
        ]
        self.list.show_lines(lines)
        if not self.list.value:
            self.list.select(0)
        self.list.setVisible(bool(lines))
        self.restore_button.setVisible(bool(lines))
        self.empty.setVisible(not lines)
        return True

    def _restore(self) -> None:
        if ref := self.list.value:
            self._desk.talker.act(Do.RESTORE, ref)

    def _show_menu(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(self.tr("Restore"), self._restore)
        menu.popup(self.list.viewport().mapToGlobal(place))

    def _scrolled(self, place: int) -> None:
        if place and place == self.list.verticalScrollBar().maximum() and len(self.list.lines) == self._limit:
            self._limit *= 2
            self.refresh()
