"""A project and what it holds."""

from __future__ import annotations

from PySide6.QtWidgets import QVBoxLayout, QWidget

from daybook.assistant import wording
from daybook.domain.records import Event, Note, Project, Ref, Task
from daybook.ui.desk import Desk
from daybook.ui.rows import Rows
from daybook.ui.thing_list import Row, ThingList
from daybook.ui.widgets import label


class ProjectPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._book = desk.book
        self.ref: Ref | None = None
        self.title, self._about = label(role="title", wrap=True), label(role="quiet", wrap=True)
        self.things = ThingList(desk, self.tr("In this project"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 14, 20, 8)
        for widget in (self.title, self._about, self.things):
            layout.addWidget(widget)

    def refresh(self) -> bool:
        """False if the project is gone."""
        project = self._book.store.live(self.ref) if self.ref else None
        if not isinstance(project, Project):
            return False
        rows = Rows(self._book)
        self.title.setText(project.title)
        due = project.due and self.tr("Due {}").format(wording.when(project.due, rows.today))
        self._about.setText(" · ".join(text for text in (project.description, due) if text))
        names = {Task: self.tr("To do"), Event: self.tr("Events"), Note: self.tr("Notes"), None: self.tr("Finished")}
        groups: dict[str, list[Row]] = {name: [] for name in names.values()}
        for record in reversed(self._book.store.contents(project)):
            finished = isinstance(record, Task) and not record.is_open
            groups[names[None if finished else type(record)]].append(rows.of(record, in_project=True))
        self.things.show_groups(
            {name: found for name, found in groups.items() if found} or {self.tr("Nothing here yet"): []}
        )
        return True
