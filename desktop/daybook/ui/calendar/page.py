"""The calendar: a day, a week, a month or an agenda, turned to one day."""

from __future__ import annotations

from datetime import date
from functools import partial

from dateutil.relativedelta import relativedelta
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from daybook.domain import schedule
from daybook.domain.records import Event, Ref, Task
from daybook.domain.times import DAY, Today, beginning, day_of
from daybook.ui.calendar import saving
from daybook.ui.calendar.canvas import Canvas
from daybook.ui.calendar.header import Header
from daybook.ui.calendar.lists import AgendaView, MonthView
from daybook.ui.calendar.scene import Scene
from daybook.ui.calendar.week import TimeGrid
from daybook.ui.desk import Desk
from daybook.ui.rows import Rows

View = MonthView | TimeGrid | AgendaView
_REMEMBERED = "calendar_view"
_DAYS = {"day": 1, "week": 7, "agenda": 28}
_TURNS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_Home: 0, Qt.Key.Key_PageDown: 1}
_VIEW_KEYS = {Qt.Key.Key_D: "day", Qt.Key.Key_W: "week", Qt.Key.Key_M: "month", Qt.Key.Key_A: "agenda"}


class CalendarPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        rows = Rows(desk.book)
        self.day = self._anchor = rows.today.date
        self._scene = Scene(rows, *_range("month", self.day, rows.today), self.day, [])
        self._loaded = False
        self.header = Header()
        self.header.view_chosen.connect(self.show_view)
        self.header.turned.connect(self.turn)
        self.header.new_wanted.connect(self.new_event)
        self._stack = QStackedLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 8)
        column.setSpacing(10)
        column.addWidget(self.header)
        column.addLayout(self._stack, 1)
        month = MonthView(desk, self._scene)
        self.grid, self.agenda = month.grid, month.agenda
        self._listen(self.grid, "day")
        self._stack.addWidget(month)
        self.views: dict[str, View] = {"month": month}
        remembered = desk.remembered(_REMEMBERED)
        self._switch(remembered if remembered in self.header.views else "month")

    @property
    def view(self) -> View:
        return self.views[self.view_name]

    def show_view(self, name: str) -> None:
        self.set_view(name)
        self.refresh()

    def set_view(self, name: str) -> None:
        """The next refresh fills it."""
        self._switch(name)
        self._desk.remember(_REMEMBERED, name)
        self._anchor = self.day

    def show_day(self, day: date) -> None:
        self.day = self._anchor = day
        self.refresh()

    def turn(self, pages: int) -> None:
        """Back or on by what the view shows. 0 goes to today."""
        if not pages:
            self.show_day(self._desk.book.today().date)
        elif self.view_name == "month":
            self.show_day(self._anchor + relativedelta(months=pages, day=self.day.day))
        else:
            self.show_day(self.day + pages * _DAYS[self.view_name] * DAY)

    def reveal(self, record: Task | Event, ref: Ref) -> None:
        """Go to its day. In the month, a task with none is listed under every day."""
        today = self._desk.book.today()
        when = record.due if isinstance(record, Task) else (schedule.upcoming(record, today.now) or record).start
        self.show_day(ref.day or (day_of(when, today.zone) if when else self.day))
        self.view.select_ref(ref)

    def new_event(self) -> None:
        if isinstance(self.view, TimeGrid):
            self.view.new_event()
        else:
            self._desk.edit_wanted.emit(saving.draft(self._desk, self.day, self.day))

    def refresh(self) -> bool:
        book = self._desk.book
        rows, was_today = Rows(book), self._scene.rows.today.date
        today = rows.today
        if self.day == was_today != today.date:
            self.day = self._anchor = today.date
        first, count = _range(self.view_name, self._anchor, today)
        entries = book.store.calendar(beginning(first, today.zone), beginning(first + count * DAY, today.zone))
        self._scene, self._loaded = Scene(rows, first, count, self._anchor, entries), True
        self.header.title.setText(_title(self.view_name, self._scene))
        self.view.show_scene(self._scene)
        self._choose(self.day)
        return True

    def showEvent(self, _: QShowEvent) -> None:
        if not self._loaded:
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            event.ignore()
        elif key in _TURNS:
            self.turn(_TURNS[key])
        elif key in _VIEW_KEYS:
            self.show_view(_VIEW_KEYS[key])
        else:
            event.ignore()

    def _switch(self, name: str) -> None:
        if name not in self.views:
            self.views[name] = self._build(name)
            self._stack.addWidget(self.views[name])
        self.view_name = name
        self.header.views[name].setChecked(True)
        self._stack.setCurrentWidget(self.view)
        self.setFocusProxy(self.view)

    def _build(self, name: str) -> View:
        view: View
        if name == "agenda":
            view = AgendaView(self._desk)
        else:
            view = TimeGrid(self._desk, self._scene, self.header.views[name].text())
            self._listen(view, "day" if name == "week" else "agenda")
        view.setParent(self)
        QWidget.setTabOrder(self.header.new, view.focusProxy() or view)
        return view

    def _listen(self, canvas: Canvas, closer_view: str) -> None:
        canvas.day_chosen.connect(self._choose)
        canvas.day_opened.connect(partial(self._open_day, closer_view))
        canvas.stale.connect(self.refresh)

    def _choose(self, day: date) -> None:
        """The page turns only if the day is not on it."""
        if not self._scene.first <= day <= self._scene.last:
            self.show_day(day)
        elif not isinstance(self.view, AgendaView):
            self.day = day
            self.view.mark_day(day)

    def _open_day(self, view: str, day: date) -> None:
        self.day = day
        self.show_view(view)


def _range(view: str, day: date, today: Today) -> tuple[date, int]:
    """The first day that the view shows, and how many."""
    if view == "month":
        first = today.week_of(day.replace(day=1))
        return first, (today.week_of(day + relativedelta(day=31)) - first).days + 7
    return today.week_of(day) if view == "week" else day, _DAYS[view]


def _title(view: str, scene: Scene) -> str:
    first, last = scene.first, scene.last
    if view == "day":
        month_first = scene.rows.today.date_order == "MDY"
        return f"{first:%B} {first.day}, {first.year}" if month_first else f"{first.day} {first:%B %Y}"
    if view == "month" or first.month == last.month:
        return f"{scene.anchor:%B %Y}"
    return f"{first:%b} – {last:%b %Y}" if first.year == last.year else f"{first:%b %Y} – {last:%b %Y}"
