"""The calendar's two views that hold a list: the month over its chosen day, and the agenda."""

from __future__ import annotations

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from daybook.assistant import wording
from daybook.domain import layout
from daybook.domain.records import Ref, Task
from daybook.domain.times import DAY
from daybook.store import Filter
from daybook.ui.calendar.month import MonthGrid
from daybook.ui.calendar.scene import Scene
from daybook.ui.desk import Desk
from daybook.ui.thing_list import Row, ThingList
from daybook.ui.widgets import label

_MOST_LOOSE = 50


class MonthView(QWidget):
    def __init__(self, desk: Desk, scene: Scene) -> None:
        super().__init__()
        self._store = desk.book.store
        self.grid, self._heading = MonthGrid(desk, scene), label(role="heading")
        self.agenda = ThingList(desk, self.tr("The day's agenda"))
        self.agenda.setMinimumHeight(60)
        self.setFocusProxy(self.grid)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.grid, 3)
        column.addSpacing(6)
        column.addWidget(self._heading)
        column.addWidget(self.agenda, 1)

    def show_scene(self, scene: Scene) -> None:
        self.grid.show_scene(scene)

    def mark_day(self, day: date) -> None:
        self.grid.mark_day(day)
        rows, today = self.grid.scene.rows, self.grid.today
        name = wording.long_day(day, today)
        self._heading.setText(self.tr("Today · {}").format(name) if day == today.date else name)
        planned = [rows.of_entry(entry) for entry in self.grid.entries.get(day, ())]
        groups: dict[str, list[Row]] = {"" if planned else self.tr("Nothing planned"): planned}
        loose = {self.tr("No date"): Filter(current_at=today.now, undated=True, limit=_MOST_LOOSE + 1)}
        if day == today.date:
            loose = {self.tr("Overdue"): Filter(current_at=today.now, due_before=day, limit=_MOST_LOOSE + 1)} | loose
        for heading, which in loose.items():
            if tasks := self._store.find(Task, which):
                if len(tasks) > _MOST_LOOSE:
                    heading = self.tr("{}: the newest {}").format(heading, _MOST_LOOSE)
                groups[heading] = [rows.of(task) for task in tasks[:_MOST_LOOSE]]
        self.agenda.show_groups(groups)

    def select_ref(self, ref: Ref) -> None:
        self.grid.select_ref(ref)
        self.agenda.select(ref)


class AgendaView(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.list = ThingList(desk, self.tr("Agenda"))
        self.empty = label(
            self.tr("Nothing is planned in these four weeks.\nChoose “New event”, or say it in the chat."),
            "quiet",
            True,
        )
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._first: date | None = None
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list)
        column.addWidget(self.empty)
        self.setFocusProxy(self.list)

    def show_scene(self, scene: Scene) -> None:
        rows, today = scene.rows, scene.rows.today
        forms = {today.date: self.tr("Today · {}"), today.date + DAY: self.tr("Tomorrow · {}")}
        days = layout.by_day(scene.entries, scene.first, scene.last, today.zone)
        self.list.show_groups(
            {
                forms.get(day, "{}").format(wording.long_day(day, today)): [*map(rows.of_entry, days[day])]
                for day in sorted(days)
            }
        )
        if scene.first != self._first:
            self._first = scene.first
            self.list.scrollToTop()
        self.list.setVisible(bool(days))
        self.empty.setVisible(not days)

    def select_ref(self, ref: Ref) -> None:
        self.list.select(ref)
