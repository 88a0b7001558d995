"""The row of drop-downs that narrows the task list and the board."""

from __future__ import annotations

from datetime import date
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from daybook.domain.outline import Due
from daybook.domain.records import Kind, Project, TaskStatus
from daybook.domain.times import DAY, Today
from daybook.store import Filter, Store
from daybook.ui.tasks.choice import Choice, project_names, status_names
from daybook.ui.widgets import button

TO_DO = (TaskStatus.OPEN, TaskStatus.IN_PROGRESS)
FINISHED = (TaskStatus.DONE, TaskStatus.CANCELLED)
_NOBODY = _NO_PROJECT = ""
_LAST_DAY = date(9000, 1, 1)


class Filters(QWidget):
    changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        statuses = {(status,): name for status, name in status_names().items()}
        self.status = Choice(
            self.tr("Status"), {TO_DO: self.tr("To do"), **statuses, None: self.tr("Any status")}, TO_DO
        )
        self.project, self.owner, self.tag = (
            Choice(name, {None: name}) for name in (self.tr("Project"), self.tr("Owner"), self.tr("Tag"))
        )
        self.due = Choice(self.tr("Due"), {None: self.tr("Any date"), **self.due_names()})
        self._choices = (self.status, self.project, self.owner, self.tag, self.due)
        self.clear = button(self.tr("Clear"), self._clear, "link", self.tr("Clear the filters"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        for choice, share in zip(self._choices, (4, 5, 4, 4, 4), strict=True):
            choice.brief = choice.accessibleName()
            choice.setMinimumWidth(56)
            choice.setMaximumWidth(share * 32)
            choice.currentIndexChanged.connect(self.changed)
            layout.addWidget(choice, share * 100)
        layout.addWidget(self.clear)
        layout.addStretch(1)

    @property
    def narrowing(self) -> bool:
        return any(choice.currentIndex() and not choice.isHidden() for choice in self._choices)

    def which(self, today: Today) -> Filter:
        """The date is narrowed only roughly. An archived project's tasks are there only if it is chosen."""
        project, owner, tag, due = self.project.value, self.owner.value, self.tag.value, self.due.value
        ahead = {Due.TODAY: DAY, Due.TOMORROW: 2 * DAY, Due.WEEK: 7 * DAY, Due.LATER: _LAST_DAY - today.date}.get(due)
        return Filter(
            statuses=self.status.value,
            project_id=project or None,
            unfiled=project == _NO_PROJECT,
            unarchived=project is None,
            owners=None if owner is None else [owner],
            tags=[tag] if tag else [],
            undated=due is Due.NEVER,
            current_at=today.now if due is Due.OVERDUE else None,
            around=(today.now, today.now + ahead) if ahead else None,
        )

    def due_names(self) -> dict[Due, str]:
        return {
            Due.OVERDUE: self.tr("Overdue"),
            Due.TODAY: self.tr("Today"),
            Due.TOMORROW: self.tr("Tomorrow"),
            Due.WEEK: self.tr("Next 7 days"),
            Due.LATER: self.tr("Later"),
            Due.NEVER: self.tr("No date"),
        }

    def refresh(self) -> None:
        """Offer the projects, owners and tags that there are now."""
        store = self._store
        owners = {name: name for name in sorted(store.values(Kind.TASK, "owner"), key=str.casefold)}
        projects = project_names(store.find(Project))
        offers: dict[Choice, dict[Any, str]] = {
            self.project: {None: self.tr("All projects"), _NO_PROJECT: self.tr("No project"), **projects},
            self.owner: {None: self.tr("Anyone"), _NOBODY: self.tr("Me"), **owners},
            self.tag: {None: self.tr("Any tag"), **{tag: f"#{tag}" for tag in store.tags(Kind.TASK)}},
        }
        for choice, options in offers.items():
            choice.offer(options, choice.value)
        for choice in self._choices:
            if bool(choice.property("narrowing")) != bool(choice.currentIndex()):
                choice.setProperty("narrowing", bool(choice.currentIndex()))
                choice.style().polish(choice)
        self.clear.setVisible(self.narrowing)

    def _clear(self) -> None:
        self.blockSignals(True)
        for choice in self._choices:
            choice.setCurrentIndex(0)
        self.blockSignals(False)
        self.changed.emit()
