"""All tasks, as a list or as a board."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QVBoxLayout, QWidget

from daybook.domain import outline
from daybook.domain.outline import Due, Stub
from daybook.domain.records import Kind, Task, TaskStatus
from daybook.domain.times import DAY, Today
from daybook.store import Filter
from daybook.ui.desk import Desk
from daybook.ui.rows import Rows
from daybook.ui.tasks.board import Board
from daybook.ui.tasks.filters import FINISHED, TO_DO, Filters
from daybook.ui.tasks.model import Section
from daybook.ui.tasks.selection_bar import SelectionBar
from daybook.ui.tasks.view import TaskList
from daybook.ui.view_switcher import ViewSwitcher
from daybook.ui.widgets import button, label


class TasksPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("tasks")
        self._desk, self._store = desk, desk.book.store
        self.view = "board" if desk.remembered("tasks/view") == "board" else "list"
        names = {"list": self.tr("List"), "board": self.tr("Board")}
        self._switcher = ViewSwitcher(names, self.show_view)
        self.switches = self._switcher.buttons
        self.new = button(self.tr("New task"), self._add, "primary")
        self.filters, self.tasks, self.bar = (
            Filters(self._store),
            TaskList(desk, self.tr("Tasks"), self),
            SelectionBar(),
        )
        self._views = QStackedLayout()
        self._lay_out()
        self.bar.watch(self.tasks)
        self.filters.changed.connect(self._narrow)

    @cached_property
    def board(self) -> Board:
        board, previous = Board(self._desk, self), self.tasks
        self._views.addWidget(board)
        for column in board.columns.values():
            self.bar.watch(column.cards)
            QWidget.setTabOrder(previous, column.cards)
            previous = column.cards
        return board

    def show_view(self, view: str) -> None:
        self.set_view(view)
        self.refresh()

    def set_view(self, view: str) -> None:
        """The "list" or the "board", from the next refresh on."""
        for each in self.findChildren(TaskList):
            each.clearSelection()
        self.view = view
        self._desk.remember("tasks/view", view)

    def refresh(self) -> bool:
        rows, on_board = Rows(self._desk.book), self.view == "board"
        self.switches[self.view].setChecked(True)
        self.filters.status.setHidden(on_board)
        self.filters.refresh()
        which = self.filters.which(rows.today)
        if on_board:
            self.board.show_tasks(partial(self._column, which, rows.today), rows, bool(which.project_id))
        else:
            self.tasks.empty_text = (
                self.tr("No task matches these filters.")
                if self.filters.narrowing
                else self.tr("Nothing to do.\nChoose “New task”, or tell the chat “remind me to…”.")
            )
            self.tasks.show_sections(self._sections(which, rows.today), rows, bool(which.project_id))
        self._views.setCurrentWidget(self.board if on_board else self.tasks)
        return True

    def _sections(self, which: Filter, today: Today) -> list[Section]:
        if which.statuses and which.statuses[0] in FINISHED:
            return [Section("", self._column(which, today, which.statuses[0]))]
        names = self.filters.due_names()
        if not which.statuses:
            names[Due.OVERDUE] = self.tr("Earlier")
        return [
            Section.nested(names[due], lines)
            for due, lines in outline.sections(self._stubs(which, today), today).items()
        ]

    def _column(self, which: Filter, today: Today, status: TaskStatus) -> list[str]:
        """What is to do comes by due date, and what is finished by how lately it was."""
        which = replace(which, statuses=[status])
        if status in TO_DO:
            return [key for _, key, _ in self._stubs(which, today)]
        ids = self._store.ids(Kind.TASK, which)
        if not self.filters.due.value:
            return ids
        wanted = {key for _, key, _ in self._stubs(which, today)}
        return [key for key in ids if key in wanted]

    def _stubs(self, which: Filter, today: Today) -> list[Stub]:
        stubs = self._store.task_stubs(which, today.zone)
        return outline.due_within(stubs, due, today) if (due := self.filters.due.value) else stubs

    def _narrow(self) -> None:
        for each in self.findChildren(TaskList):
            each.start_over()
        self.refresh()

    def _add(self) -> None:
        """It starts out as one that the filters would show."""
        today, filters = self._desk.book.today(), self.filters
        which = filters.which(today)
        due = {Due.TODAY: today.date, Due.TOMORROW: today.date + DAY, Due.WEEK: today.date}.get(filters.due.value)
        owner, tags = filters.owner.value or None, tuple(which.tags)
        self._desk.edit_wanted.emit(
            Task(title="", created=today.now, project_id=which.project_id, owner=owner, tags=tags, due=due)
        )

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(label(self.tr("Tasks"), "title"), 1)
        top.addWidget(self._switcher)
        top.addWidget(self.new)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 14, 20, 8)
        layout.setSpacing(10)
        layout.addLayout(top)
        layout.addWidget(self.filters)
        layout.addLayout(self._views, 1)
        self._views.addWidget(self.tasks)
        layout.addWidget(self.bar)
        QWidget.setTabOrder(self.filters.clear, self.tasks)
