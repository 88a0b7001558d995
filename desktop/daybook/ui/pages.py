"""The middle of the window. A page is imported and built when it is first wanted, and refreshed only while shown."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from daybook.ui.desk import Desk
from daybook.ui.today import TodayPage

if TYPE_CHECKING:
    from daybook.ui.calendar.page import CalendarPage
    from daybook.ui.notes.page import NotePage
    from daybook.ui.notes.trash import TrashPage
    from daybook.ui.tasks.page import TasksPage
    from daybook.ui.tasks.project_page import ProjectPage

W = TypeVar("W", bound=QWidget)


class Pages(QStackedWidget):
    turned = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("pages")
        self._desk = desk
        self.name = "today"
        self.today = self._added(TodayPage(desk))

    def turn_to(self, name: str) -> None:
        """By the name of its attribute. If what it showed is gone, Today takes its place."""
        page = getattr(self, name)
        if not page.refresh():
            return self.turn_to("today")
        self.name = name
        self.setCurrentWidget(page)
        return self.turned.emit(name)

    def refresh(self) -> None:
        self.turn_to(self.name)

    def has_built(self, name: str) -> bool:
        return name in vars(self)

    @cached_property
    def calendar(self) -> CalendarPage:
        from daybook.ui.calendar.page import CalendarPage

        return self._added(CalendarPage(self._desk))

    @cached_property
    def tasks(self) -> TasksPage:
        from daybook.ui.tasks.page import TasksPage

        return self._added(TasksPage(self._desk))

    @cached_property
    def project(self) -> ProjectPage:
        from daybook.ui.tasks.project_page import ProjectPage

        return self._added(ProjectPage(self._desk))

    @cached_property
    def editor(self) -> NotePage:
        from daybook.ui.notes.page import NotePage

        return self._added(NotePage(self._desk))

    @cached_property
    def trash(self) -> TrashPage:
        from daybook.ui.notes.trash import TrashPage

        return self._added(TrashPage(self._desk))

    def _added(self, page: W) -> W:
        self.addWidget(page)
        return page
