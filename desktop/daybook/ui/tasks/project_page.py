"""A project and what it holds."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QVBoxLayout, QWidget

from daybook.assistant import operations, wording
from daybook.domain import outline, schedule
from daybook.domain.records import Event, Kind, Project, Ref, Task
from daybook.domain.times import Today
from daybook.store import Filter
from daybook.ui import theme
from daybook.ui.desk import Desk
from daybook.ui.rows import Rows
from daybook.ui.tasks.filters import FINISHED, TO_DO
from daybook.ui.tasks.model import Section
from daybook.ui.tasks.selection_bar import SelectionBar
from daybook.ui.tasks.view import TaskList
from daybook.ui.widgets import button, label

_MOST_TITLE, _MOST_DESCRIPTION = 120, 300


class ProjectPage(QWidget):
    _project: Project

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("tasks")
        self._desk, self._store = desk, desk.book.store
        self.ref: Ref | None = None
        self._shown: Ref | None = None
        self.title, self._description = label(role="title", wrap=True), label(wrap=True)
        self.facts, self.progress = label(role="quiet", wrap=True), QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.tr("Progress"))
        self.archive = button("", self._toggle_archived)
        self.things, self.bar = TaskList(desk, self.tr("In this project"), self), SelectionBar()
        self.things.empty_text = self.tr("Nothing here yet.\nAdd a task or an event, or drag a note onto the project.")
        self.bar.watch(self.things)
        self._lay_out()

    def refresh(self) -> bool:
        """False if the project is gone."""
        project = self._store.live(self.ref) if self.ref else None
        if not isinstance(project, Project):
            return False
        if self._shown != self.ref:
            self.things.start_over()
        self._project, self._shown, rows = project, self.ref, Rows(self._desk.book)
        self._describe(project, rows.today)
        self.things.show_sections(self._sections(Filter(project_id=project.id), rows.today), rows, in_project=True)
        return True

    def _describe(self, project: Project, today: Today) -> None:
        done, total = self._store.progress(project.id).get(project.id, (0, 0))
        facts = (
            project.archived and self.tr("Archived"),
            self.tr("{} of {} done").format(done, total) if total else self.tr("No tasks"),
            project.due and self.tr("Due {}").format(wording.when(project.due, today)),
        )
        self.title.setText(wording.shortened(project.title, _MOST_TITLE))
        self.facts.setText(" · ".join(fact for fact in facts if fact))
        self._description.setText(wording.shortened(" ".join(project.description.split()), _MOST_DESCRIPTION))
        self._description.setVisible(bool(project.description))
        self.progress.setRange(0, total or 1)
        self.progress.setValue(done)
        color = project.color or theme.color("accent").name()
        self.progress.setStyleSheet(f"QProgressBar::chunk {{ background: {color}; border-radius: 2px; }}")
        self.archive.setText(self.tr("Unarchive") if project.archived else self.tr("Archive"))
        self.archive.setAccessibleName(self.archive.text())

    def _sections(self, held: Filter, today: Today) -> list[Section]:
        store = self._store
        to_do = outline.sections(store.task_stubs(replace(held, statuses=TO_DO), today.zone), today)
        entries = (
            schedule.upcoming(each, today.now) for each in store.find(Event, replace(held, current_at=today.now))
        )
        ahead = dict.fromkeys(entry.record.id for entry in schedule.in_order(filter(None, entries), today.zone))
        past = [key for key in store.ids(Kind.EVENT, held) if key not in ahead]
        return [
            Section.nested(self.tr("To do"), [line for lines in to_do.values() for line in lines]),
            Section(self.tr("Events"), list(ahead), Kind.EVENT),
            Section(self.tr("Notes"), store.ids(Kind.NOTE, held), Kind.NOTE),
            Section(self.tr("Finished"), store.ids(Kind.TASK, replace(held, statuses=FINISHED))),
            Section(self.tr("Past events"), past, Kind.EVENT),
        ]

    def _add_task(self) -> None:
        self._desk.edit_wanted.emit(Task(title="", created=self._desk.book.today().now, project_id=self._project.id))

    def _add_event(self) -> None:
        today = self._desk.book.today()
        self._desk.edit_wanted.emit(
            Event(title="", created=today.now, start=today.date, end=today.date, project_id=self._project.id)
        )

    def _toggle_archived(self) -> None:
        self._desk.talker.do(
            operations.save(self._project, replace(self._project, archived=not self._project.archived))
        )

    def _lay_out(self) -> None:
        buttons = QHBoxLayout()
        buttons.addWidget(button(self.tr("New task"), self._add_task, "primary"))
        buttons.addWidget(button(self.tr("New event"), self._add_event))
        buttons.addStretch()
        buttons.addWidget(button(self.tr("Edit…"), lambda: self._desk.edit_wanted.emit(self._project)))
        buttons.addWidget(self.archive)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 14, 20, 8)
        for text in (self.title, self._description, self.facts):
            # One long word must not widen the window.
            policy = text.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            text.setSizePolicy(policy)
            layout.addWidget(text)
        layout.addWidget(self.progress)
        layout.addSpacing(6)
        layout.addLayout(buttons)
        layout.addWidget(self.things, 1)
        layout.addWidget(self.bar)
        QWidget.setTabOrder(self.archive, self.things)
