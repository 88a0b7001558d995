"""The start page: today, what is late, the days ahead, projects and recent notes."""

from __future__ import annotations

from functools import partial
from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QStackedLayout, QVBoxLayout, QWidget

from daybook.assistant import wording
from daybook.domain.records import RECORD_TYPES, Note, Project, Task
from daybook.domain.times import DAY, beginning, day_of
from daybook.store import Filter
from daybook.ui.chat.bubble import buttons
from daybook.ui.desk import Desk
from daybook.ui.progress_list import ProgressList
from daybook.ui.rows import Rows
from daybook.ui.thing_list import Row, ThingList
from daybook.ui.widgets import label

_DAYS_AHEAD, _MOST_OVERDUE, _MOST_UNDATED, _RECENT_NOTES = 7, 30, 10, 6
_TWO_COLUMNS = 640
EXAMPLES = (
    "remind me to ring the vet tomorrow at 3",
    "lunch with Sam Friday 1pm",
    "make a packing list with tent and stove",
    "start a project called Loft",
)


class TodayPage(QWidget):
    example_chosen = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._book = desk.book
        self._date = label(role="quiet")
        self.plan = ThingList(desk, self.tr("Today and the days ahead"))
        self.projects = ProgressList(desk, self.tr("Projects"))
        self.notes = ThingList(desk, self.tr("Recent notes"))
        self.welcome = self._welcome()

        side = QVBoxLayout()
        side.addWidget(self.projects)
        side.addWidget(self.notes, 1)
        overview = QWidget()
        self._columns = QBoxLayout(QBoxLayout.Direction.LeftToRight, overview)
        self._columns.setContentsMargins(0, 0, 0, 0)
        self._columns.setSpacing(20)
        self._columns.addWidget(self.plan, 5)
        self._columns.addLayout(side, 3)
        self._content = QStackedLayout()
        self._content.addWidget(overview)
        self._content.addWidget(self.welcome)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 14, 20, 8)
        layout.addWidget(label(self.tr("Today"), "title"))
        layout.addWidget(self._date)
        layout.addLayout(self._content, 1)

    def refresh(self) -> bool:
        store, rows = self._book.store, Rows(self._book)
        self._date.setText(wording.long_day(rows.today.date, rows.today))
        empty = not any(store.find(cls, Filter(limit=1)) for cls in RECORD_TYPES.values())
        self._content.setCurrentIndex(int(empty))
        self.plan.show_groups(self._plan(rows))
        self.projects.show_projects([each for each in store.find(Project) if not each.archived], store.progress())
        notes = [
            Row(
                note,
                note.ref,
                note.title,
                wording.day(day_of(note.activity, rows.today.zone), rows.today),
                rows.color_of(note),
            )
            for note in store.find(Note, Filter(limit=_RECENT_NOTES))
        ]
        self.notes.show_groups({self.tr("Recent notes") if notes else self.tr("No notes yet"): notes})
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= _TWO_COLUMNS
        self._columns.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)
        super().resizeEvent(event)

    def _plan(self, rows: Rows) -> dict[str, list[Row]]:
        store, today = self._book.store, rows.today
        start = beginning(today.date, today.zone)
        entries = store.calendar(start, beginning(today.date + _DAYS_AHEAD * DAY, today.zone))
        days = groupby(entries, lambda entry: max(day_of(entry.start, today.zone), today.date))
        by_day = {day: [rows.of_entry(entry) for entry in found] for day, found in days}
        now = by_day.pop(today.date, [])
        late = store.find(Task, Filter(current_at=today.now, due_before=today.date, limit=_MOST_OVERDUE))
        undated = store.find(Task, Filter(current_at=today.now, undated=True, limit=_MOST_UNDATED))
        groups = {self.tr("Today") if now else self.tr("Nothing planned for today"): now}
        rest = {self.tr("Overdue"): [rows.of(task) for task in sorted(late, key=lambda task: str(task.due))]}
        for day, found in by_day.items():
            rest[self.tr("Tomorrow") if day == today.date + DAY else wording.long_day(day, today)] = found
        rest[self.tr("No date")] = [rows.of(task) for task in undated]
        return groups | {heading: found for heading, found in rest.items() if found}

    def _welcome(self) -> QWidget:
        card = QWidget()
        card.setFixedWidth(380)
        layout = QVBoxLayout(card)
        layout.addWidget(label(self.tr("Welcome to Daybook"), "heading"))
        about = self.tr(
            "Keep notes, tasks, events and projects by saying what you want. It all stays on this computer."
        )
        layout.addWidget(label(about, "quiet", wrap=True))
        layout.addSpacing(8)
        layout.addWidget(label(self.tr("Try one. Anything can be undone."), "quiet"))
        layout.addWidget(buttons([(text, partial(self.example_chosen.emit, text)) for text in EXAMPLES]))
        page = QWidget()
        centred = QVBoxLayout(page)
        centred.addStretch(2)
        # A widget that is aligned in its layout does not get the height that its wrapped text needs.
        row = QHBoxLayout()
        row.addWidget(card)
        centred.addLayout(row)
        centred.addStretch(3)
        return page
