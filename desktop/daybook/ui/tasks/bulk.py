"""What can be done to several tasks at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QMenu, QVBoxLayout, QWidget

from daybook.assistant import task_operations, typed_dates, wording
from daybook.domain.errors import DaybookError
from daybook.domain.records import Ref, Task, TaskStatus
from daybook.language.intent import Do
from daybook.ui import things
from daybook.ui.desk import Desk
from daybook.ui.tasks.choice import status_names
from daybook.ui.tasks.date_field import DateField
from daybook.ui.widgets import button, label

_DO = {
    TaskStatus.OPEN: Do.REOPEN,
    TaskStatus.IN_PROGRESS: Do.START,
    TaskStatus.DONE: Do.COMPLETE,
    TaskStatus.CANCELLED: Do.DROP,
}


class Bulk(QObject):
    """Each method is one undo step."""

    def __init__(self, desk: Desk, view: QWidget) -> None:
        super().__init__(view)
        self._desk, self._view = desk, view

    def set_status(self, refs: Sequence[Ref], status: TaskStatus) -> None:
        if len(refs) == 1:
            self._desk.talker.act(_DO[status], refs[0])
        elif refs:
            self._desk.talker.do(task_operations.set_status(refs, status))

    def delete(self, refs: Sequence[Ref]) -> None:
        if len(refs) == 1:
            things.delete(self._desk, self._view, refs[0])
        elif refs:
            self._desk.talker.do(task_operations.delete(refs))

    def reschedule(self, refs: Sequence[Ref]) -> None:
        first = self._desk.book.store.live(refs[0]) if refs else None
        if isinstance(first, Task):
            Reschedule(self._desk, self._view, refs, first).open()

    def menu(self, refs: Sequence[Ref]) -> QMenu:
        """For one task, its usual menu with these added."""
        if len(refs) == 1:
            menu = things.menu(self._desk, self._view, refs[0])
        else:
            menu = QMenu(self._view)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(self.tr("Mark as Done"), partial(self.set_status, refs, TaskStatus.DONE))
            menu.addSeparator()
            menu.addAction(self.tr("Delete"), partial(self.delete, refs))
        separator = [action for action in menu.actions() if action.isSeparator()][-1]
        menu.insertAction(separator, menu.addAction(self.tr("Reschedule…"), partial(self.reschedule, refs)))
        statuses = QMenu(self.tr("Status"), menu)
        for status, name in status_names().items():
            statuses.addAction(name, partial(self.set_status, refs, status))
        menu.insertMenu(separator, statuses)
        return menu


class Reschedule(QDialog):
    def __init__(self, desk: Desk, parent: QWidget, refs: Sequence[Ref], first: Task) -> None:
        super().__init__(parent.window())
        self.setObjectName("editor")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Reschedule"))
        self._desk, self._refs, self._first = desk, refs, first
        self.field = DateField(self.tr("Due"), self.tr("friday, or a week later"), desk.book.today)
        self._move = button(self.tr("Reschedule"), lambda: self._apply(self.field.input.text()), "primary")
        buttons = QHBoxLayout()
        buttons.addWidget(button(self.tr("No date"), partial(self._apply, "")))
        buttons.addStretch()
        buttons.addWidget(button(self.tr("Cancel"), self.reject))
        buttons.addWidget(self._move)
        heading = first.title if len(refs) == 1 else self.tr("{} tasks").format(len(refs))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 16, 20, 16)
        layout.setSpacing(10)
        layout.addWidget(label(wording.shortened(heading, 80), "heading", wrap=True))
        layout.addWidget(self.field)
        layout.addLayout(buttons)
        self._move.setDefault(True)
        self.setMinimumWidth(400)
        self.field.changed.connect(self._explain)
        self._explain()

    def _explain(self) -> None:
        words, today, unclear = self.field.input.text(), self._desk.book.today(), False
        try:
            due = typed_dates.rescheduled(self._first, words, today).due
            text = wording.when(due, today) if due else self.tr("A day alone keeps each task's time.")
        except DaybookError as error:
            due, text, unclear = None, str(error) or self.tr("Which day?"), True
        if due and len(self._refs) > 1:
            text = self.tr("{}, for “{}”").format(text, wording.shortened(self._first.title, 30))
        self.field.explain(text, unclear)
        self._move.setEnabled(due is not None)

    def _apply(self, words: str) -> None:
        self._desk.talker.do(task_operations.reschedule(self._refs, words))
        self.accept()
