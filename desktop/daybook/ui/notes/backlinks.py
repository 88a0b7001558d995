"""The notes that link to the open one."""

from __future__ import annotations

from PySide6.QtWidgets import QVBoxLayout, QWidget

from daybook.assistant import wording
from daybook.domain.records import Note, Ref
from daybook.ui.desk import Desk
from daybook.ui.notes.listing import Line, Listing
from daybook.ui.widgets import label

_MOST_ROWS, _LONGEST_DETAIL = 4, 200


class Backlinks(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._store = desk.book.store
        self._for: tuple[Ref, str] | None = None
        self._revision = 0
        self.heading, self.list = label(role="backlinks"), Listing(self.tr("Notes that link here"))
        self.list.chosen.connect(desk.open_wanted)
        self.list.clicked.connect(lambda: desk.open_wanted.emit(self.list.value))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.heading)
        layout.addWidget(self.list)
        self.hide()

    def show_for(self, note: Note | None) -> None:
        """Typing in the note itself changes none of them, unless in its title."""
        before, self._for = self._for, (note.ref, note.title) if note else None
        since, self._revision = self._revision, self._store.history.revision()
        if note and before == self._for and self._store.history.notes_retyped(since) in (set(), {note.id}):
            return
        found = [each for each in self._store.notes.linking_to(note.title) if each[0] != note.ref] if note else []
        self.list.show_lines([Line(title, wording.shortened(line, _LONGEST_DETAIL), ref) for ref, title, line in found])
        self.list.select(-1)
        self.setVisible(bool(found))
        if found:
            self.heading.setText(self.tr("Linked from ({:,})").format(len(found)))
            self.list.setFixedHeight(self.list.sizeHintForRow(0) * min(len(found), _MOST_ROWS))
