"""The month, with the chosen day's agenda under it."""

from __future__ import annotations

from collections import defaultdict
from datetime import date

from dateutil.relativedelta import relativedelta
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from daybook.domain import schedule
from daybook.domain.records import Event, Ref, Task
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY, beginning, day_of
from daybook.store import Filter
from daybook.ui.calendar.month import WEEKS, MonthGrid
from daybook.ui.desk import Desk
from daybook.ui.rows import Rows
from daybook.ui.thing_list import Row, ThingList
from daybook.ui.widgets import button, label

_MOST_UNDATED = 200


class CalendarPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._book = book = desk.book
        self.day = book.today().date
        self._month, self._heading = label(role="title"), label(role="heading")
        self.grid = MonthGrid(book.today())
        self.grid.day_chosen.connect(self.show_day)
        self.agenda = ThingList(desk, self.tr("The day's agenda"))
        top = QHBoxLayout()
        top.addWidget(self._month, 1)
        top.addWidget(
            button("‹", lambda: self.show_day(self.day - relativedelta(months=1)), "step", self.tr("Previous month"))
        )
        top.addWidget(button(self.tr("Today"), self.show_today))
        top.addWidget(
            button("›", lambda: self.show_day(self.day + relativedelta(months=1)), "step", self.tr("Next month"))
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 14, 20, 8)
        layout.addLayout(top)
        layout.addWidget(self.grid, 9)
        layout.addSpacing(6)
        layout.addWidget(self._heading)
        layout.addWidget(self.agenda, 3)
        self.refresh()

    def show_today(self) -> None:
        self.show_day(self._book.today().date)

    def show_day(self, day: date) -> None:
        self.day = day
        self.refresh()

    def reveal(self, record: Task | Event, ref: Ref) -> None:
        """Go to its day. A task with none is listed under every day."""
        today = self._book.today()
        when = record.due if isinstance(record, Task) else (schedule.upcoming(record, today.now) or record).start
        self.show_day(ref.day or (day_of(when, today.zone) if when else self.day))
        self.agenda.select(ref)

    def refresh(self) -> bool:
        rows = Rows(self._book)
        today, store = rows.today, self._book.store
        first = today.week_of(self.day.replace(day=1))
        last = first + (7 * WEEKS - 1) * DAY
        by_day: dict[date, list[Entry]] = defaultdict(list)
        for entry in store.calendar(beginning(first, today.zone), beginning(last + DAY, today.zone)):
            start, end = entry.days(today.zone)
            for count in range((min(end, last) - max(start, first)).days + 1):
                by_day[max(start, first) + count * DAY].append(entry)
        self.grid.show_month(today, first, self.day, dict(by_day), rows.colors)
        self._month.setText(f"{self.day:%B %Y}")
        name = (
            f"{self.day:%A, %B} {self.day.day}"
            if today.date_order == "MDY"
            else f"{self.day:%A} {self.day.day} {self.day:%B}"
        )
        self._heading.setText(self.tr("Today · {}").format(name) if self.day == today.date else name)

        planned = [rows.of_entry(entry) for entry in by_day[self.day]]
        groups: dict[str, list[Row]] = {"" if planned else self.tr("Nothing planned"): planned}
        loose = {self.tr("No date"): Filter(current_at=today.now, undated=True, limit=_MOST_UNDATED)}
        if self.day == today.date:
            loose = {
                self.tr("Overdue"): Filter(current_at=today.now, due_before=today.date, limit=_MOST_UNDATED)
            } | loose
        for heading, which in loose.items():
            if tasks := store.find(Task, which):
                groups[heading] = [rows.of(task) for task in tasks]
        self.agenda.show_groups(groups)
        return True
