"""The editors for a task, an event and a project."""

from __future__ import annotations

import re
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QDialog, QLineEdit, QWidget

from daybook import Reply
from daybook.assistant import operations, task_operations
from daybook.assistant.turn import Action
from daybook.domain import series
from daybook.domain.records import Event, Kind, Priority, Project, Record, Ref, Task
from daybook.domain.schedule import Entry
from daybook.domain.series import Scope
from daybook.domain.text import fold
from daybook.ui import things
from daybook.ui.desk import Desk
from daybook.ui.tasks.choice import project_names, status_names
from daybook.ui.tasks.editor_dialog import Editor
from daybook.ui.tasks.subtasks import Subtasks

P = TypeVar("P", Task, Event)
_HOUR, _DAY = 60, 1440


def open_editor(desk: Desk, parent: QWidget, thing: Record | Entry) -> QDialog:
    """Returns at once. A record that is not stored yet is added on saving."""
    entry = thing if isinstance(thing, Entry) else None
    record = thing.record if isinstance(thing, Entry) else thing
    editor: QDialog
    if isinstance(record, Event):
        editor = EventEditor(desk, parent, record, entry if entry and entry.original else None)
    elif isinstance(record, Task):
        editor = TaskEditor(desk, parent, record)
    else:
        assert isinstance(record, Project)
        editor = ProjectEditor(desk, parent, record)
    editor.open()
    return editor


class PlannedEditor(Editor[P]):
    """The fields that tasks and events both have."""

    def add_project(self) -> None:
        projects = [
            each
            for each in self.desk.book.store.find(Project)
            if not each.archived or each.id == self.record.project_id
        ]
        choice = self.add_choice("project_id", self.tr("Project"), {None: self.tr("None")} | project_names(projects))
        choice.show_colors({project.id: project.color for project in projects})

    def add_tags(self, wide: bool = False) -> None:
        line = QLineEdit(", ".join(self.record.tags), placeholderText=self.tr("home, errands"))
        line.setAccessibleName(self.tr("Tags"))
        self.watch("tags", self.place(line, wide), lambda: _tags(line.text()))

    def add_alerts(self) -> None:
        options: dict[tuple[int, ...] | None, str] = {None: self.tr("As usual"), (): self.tr("None")}
        for leads in ((0,), (5,), (15,), (30,), (_HOUR,), (_DAY,), self.record.alerts or ()):
            options.setdefault(leads, ", ".join(map(self._lead, leads)))
        self.add_choice("alerts", self.tr("Reminder"), options)

    def convert(self, save: Action) -> Action:
        return task_operations.save_and_convert(save, self.record.ref)

    def reopen(self, reply: Reply) -> None:
        """In the editor of the kind that it has become."""
        self.desk.open_wanted.emit(reply.links[0].ref)

    def _lead(self, minutes: int) -> str:
        named = {
            0: self.tr("At the time"),
            1: self.tr("A minute before"),
            _HOUR: self.tr("An hour before"),
            _DAY: self.tr("A day before"),
        }
        units = {_DAY: self.tr("{} days before"), _HOUR: self.tr("{} hours before"), 1: self.tr("{} minutes before")}
        return named.get(minutes) or next(
            text.format(minutes // unit) for unit, text in units.items() if not minutes % unit
        )


class TaskEditor(PlannedEditor[Task]):
    def __init__(self, desk: Desk, parent: QWidget, task: Task) -> None:
        super().__init__(desk, parent, task, task.ref)
        store = desk.book.store
        for field in self.timing.fields.values():
            self.place(field)
        self.add_choice("status", self.tr("Status"), status_names())
        levels = {Priority.LOW: self.tr("Low"), Priority.MEDIUM: self.tr("Medium"), Priority.HIGH: self.tr("High")}
        self.add_choice("priority", self.tr("Priority"), {None: self.tr("None"), **levels})
        self.add_project()
        owners = QCompleter(store.values(Kind.TASK, "owner"), self)
        owners.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.add_text("owner", self.tr("Owner"), self.tr("Me")).setCompleter(owners)
        self.add_alerts()
        self.add_color(self.tr("As its project"))
        whole = store.live(Ref(Kind.TASK, task.parent_id or ""))
        self.add_tags(wide=not whole)
        if whole:
            self.add_choice("parent_id", self.tr("Part of"), {whole.id: whole.title, None: self.tr("No other task")})
        inside = [each for each in reversed(store.contents(task)) if isinstance(each, Task)]
        self.subtasks = self.place(Subtasks(inside, desk.book.today().now), wide=True)
        self.finish(
            self.tr("Task") if self.stored else self.tr("New task"),
            (
                self.tr("Turn into an event"),
                lambda: self.submit(lambda new: self.convert(self.saving(new)), self.reopen),
            ),
        )

    def is_changed(self, new: Task) -> bool:
        return super().is_changed(new) or bool(self.subtasks.edits())

    def saving(self, new: Task) -> Action:
        return task_operations.save_task(self.record if self.stored else None, new, self.subtasks.edits())


class EventEditor(PlannedEditor[Event]):
    def __init__(self, desk: Desk, parent: QWidget, event: Event, entry: Entry | None) -> None:
        super().__init__(desk, parent, series.as_event(entry) if entry else event, (entry or event).ref)
        self._event, self._entry = event, entry
        for field in self.timing.fields.values():
            self.place(field)
        self.add_text("location", self.tr("Location"), "")
        self.add_project()
        self.add_alerts()
        self.add_tags()
        self.add_color(self.tr("As its project"))
        self.finish(
            self.tr("Event") if self.stored else self.tr("New event"),
            (self.tr("Turn into a task"), lambda: self.submit(lambda new: self.convert(self._save(new)), self.reopen)),
        )

    def saving(self, new: Event) -> Action | None:
        if not self.stored:
            return operations.add(new)
        if not self._entry:
            return self._save(new)
        question = self.tr("“{}” repeats. Which should change?").format(self._entry.title)
        if self.changes(new).keys() - {"title", "start", "end", "location"}:
            question += "\n\n" + self.tr("Only a title, a time and a location can differ for one alone.")
        scope = things.ask_scope(self, question)
        return self._save(new, scope) if scope else None

    def _save(self, new: Event, scope: Scope = Scope.ALL) -> Action:
        return task_operations.save_event(self._event, self.changes(new), self._entry, scope)


class ProjectEditor(Editor[Project]):
    def __init__(self, desk: Desk, parent: QWidget, project: Project) -> None:
        super().__init__(desk, parent, project, project.ref)
        self.place(self.timing.fields["start"])
        self.add_color(self.tr("None"))
        if self.stored:
            self.add_choice("archived", self.tr("Status"), {False: self.tr("Active"), True: self.tr("Archived")})
        self.finish(self.tr("Project") if self.stored else self.tr("New project"))

    def saving(self, new: Project) -> Action:
        return operations.save(self.record, new) if self.stored else operations.add(new)


def _tags(text: str) -> tuple[str, ...]:
    """Apart at commas, and at a # that starts a word. Each is kept once."""
    named = filter(None, (tag.strip() for tag in re.split(r",|(?<![^\s,])#", text)))
    return tuple({fold(tag): tag for tag in named}.values())
