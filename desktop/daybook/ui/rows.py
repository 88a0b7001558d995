"""Stored things as rows of a ThingList."""

from __future__ import annotations

from daybook import Book
from daybook.assistant import wording
from daybook.domain import schedule
from daybook.domain.records import Event, Note, Project, Task
from daybook.domain.schedule import Entry
from daybook.ui.thing_list import Row


class Rows:
    """Reads the projects once, so make a new one for each refresh."""

    def __init__(self, book: Book) -> None:
        self.today = book.today()
        self._projects: dict[str | None, Project] = {project.id: project for project in book.store.find(Project)}
        self.colors = {key: project.color for key, project in self._projects.items() if project.color}

    def of_entry(self, entry: Entry) -> Row:
        """For a list that is about one day."""
        record, when = entry.record, wording.within_day(entry, self.today)
        due_now = not isinstance(record, Task) or entry.start == record.due
        detail = self._detail(record, "" if when == "due" else when, entry.location, in_project=False)
        return Row(
            record,
            entry.ref,
            entry.title,
            detail,
            self.color_of(record),
            due_now and self._late(record),
            due_now,
        )

    def of(self, record: Task | Event | Note, in_project: bool = False) -> Row:
        when = ""
        if isinstance(record, Event):
            shown = schedule.upcoming(record, self.today.now) or record
            when = wording.span(shown.start, shown.end, self.today)
        elif isinstance(record, Task) and record.due:
            when = wording.when(record.due, self.today)
        detail = self._detail(record, when, getattr(record, "location", None), in_project)
        return Row(record, record.ref, record.title, detail, self.color_of(record), self._late(record))

    def color_of(self, record: Task | Event | Note) -> str | None:
        """Its own, or its project's."""
        return getattr(record, "color", None) or self.colors.get(record.project_id)

    def _late(self, record: Task | Event | Note) -> bool:
        return isinstance(record, Task) and schedule.is_overdue(record, self.today.now)

    def _detail(self, record: Task | Event | Note, when: str, place: str | None, in_project: bool) -> str:
        project = None if in_project else self._projects.get(record.project_id)
        facts = [when, place, project and project.title]
        if isinstance(record, Task):
            facts += [record.owner, record.priority and f"{record.priority} priority"]
        return " · ".join(fact for fact in facts if fact)
