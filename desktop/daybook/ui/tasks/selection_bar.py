"""Buttons that appear under a list while several of its tasks are selected."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QFrame, QHBoxLayout

from daybook.domain.records import Kind, TaskStatus
from daybook.ui.tasks.view import TaskList
from daybook.ui.widgets import button, label


class SelectionBar(QFrame):
    _view: TaskList

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("selectionBar")
        self._count = label()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 6, 6, 6)
        layout.addWidget(self._count, 1)
        for text, clicked in (
            (self.tr("Complete"), lambda: self._view.bulk.set_status(self._view.selected_tasks, TaskStatus.DONE)),
            (self.tr("Reschedule…"), lambda: self._view.bulk.reschedule(self._view.selected_tasks)),
            (self.tr("Delete"), lambda: self._view.bulk.delete(self._view.selected_tasks)),
        ):
            layout.addWidget(button(text, clicked))
        self.hide()

    def watch(self, view: TaskList) -> None:
        view.selection_changed.connect(partial(self._follow, view))

    def _follow(self, view: TaskList) -> None:
        if (count := len(view.selected_ids(Kind.TASK))) > 1:
            self._view = view
            self._count.setText(self.tr("{} tasks selected").format(count))
            self.show()
        elif not self.isHidden() and view is self._view:
            self.hide()
