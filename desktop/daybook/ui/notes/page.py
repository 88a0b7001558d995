"""The note editor: Markdown source or its preview, under the note's title and filing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QStackedWidget, QVBoxLayout, QWidget

from daybook.assistant import filing, wording
from daybook.domain.codec import MOST_TITLE
from daybook.domain.records import Note
from daybook.ui import things
from daybook.ui.desk import Desk
from daybook.ui.notes.autosave import Autosave
from daybook.ui.notes.backlinks import Backlinks
from daybook.ui.notes.filing_bar import FilingBar
from daybook.ui.notes.find_bar import FindBar
from daybook.ui.notes.preview import Preview
from daybook.ui.notes.source import Source
from daybook.ui.notes.versions import Versions
from daybook.ui.widgets import button, exact_text, label

_MOST_COMPLETIONS = 30


class NotePage(QWidget):
    settled = Signal()
    """A save ended, well or badly."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.title = QLineEdit(maxLength=MOST_TITLE, placeholderText=self.tr("Title"))
        self.title.setAccessibleName(self.tr("Title"))
        self.title.setProperty("role", "title")
        self.body, self.preview = Source(partial(desk.book.store.notes.titles_with, limit=_MOST_COMPLETIONS)), Preview()
        self.filing, self.find_bar, self.backlinks = FilingBar(desk), FindBar(self._view), Backlinks(desk)
        self.about, self.warning = label(role="about", wrap=True), label(role="unsaved", wrap=True)
        self.pin_button = button(self.tr("Pin"), self._pin, "tool")
        self.preview_button = button(self.tr("Preview"), self._switch_view, "tool")
        self.more_button = button("•••", self._show_menu, "tool", self.tr("More"))
        self.pin_button.setCheckable(True)
        self.preview_button.setCheckable(True)
        self._views = QStackedWidget()
        self._autosave = Autosave(desk.workspace, self.title, self.body)
        self._menu = QMenu(self)
        self._command(self.tr("Source or Preview"), "Ctrl+R", self.preview_button.click)
        self._command(self.tr("Find in Note"), "Ctrl+F", self.find_bar.begin)
        self._once_stored = [
            self._command(self.tr("Earlier Versions…"), "Ctrl+Shift+H", self._show_versions),
            self._command(self.tr("Delete"), "", self._delete),
        ]
        self._lay_out()
        self._connect()
        self._describe()

    @property
    def note(self) -> Note | None:
        return self._autosave.note

    @property
    def saving(self) -> bool:
        return self._autosave.saving

    @property
    def problem(self) -> str:
        return self._autosave.problem

    def open(self, note: Note | None) -> None:
        """None starts a note, which is stored once something is typed. One with no text opens as source."""
        self.filing.commit()
        if not (note and note.body):
            self.preview_button.setChecked(False)
        self._autosave.open(note)

    def refresh(self) -> bool:
        """Follow the stored note, unless there is typing to save. False if the note is gone."""
        return self._autosave.refresh()

    def save(self) -> None:
        self.filing.commit()
        self._autosave.save()

    def _lay_out(self) -> None:
        self._views.addWidget(self.body)
        self._views.addWidget(self.preview)
        top = QHBoxLayout()
        top.setSpacing(2)
        top.addWidget(self.title, 1)
        for widget in (self.pin_button, self.preview_button, self.more_button):
            top.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 14, 20, 8)
        layout.setSpacing(8)
        layout.addLayout(top)
        for part in (self.filing, self.warning, self.find_bar, self._views, self.backlinks, self.about):
            layout.addWidget(part, part is self._views)
        self.setTabOrder(self.title, self.body)
        self.setTabOrder(self.body, self.preview)
        self.setTabOrder(self.preview, self.backlinks.list)

    def _connect(self) -> None:
        self._autosave.settled.connect(self.settled)
        self._autosave.changed.connect(self._describe)
        self._autosave.created.connect(self._desk.talker.point_at)
        self._autosave.loaded.connect(self._show_view)
        self.title.returnPressed.connect(lambda: self._view().setFocus())
        self.body.ticked.connect(self._ticked)
        self.body.link_chosen.connect(self._follow)
        self.preview.link_chosen.connect(self._follow)
        self.preview.tick_wanted.connect(self.body.tick)

    def _command(self, text: str, keys: str, run: Callable[[], object]) -> QAction:
        action = self._menu.addAction(text, QKeySequence(keys), run)
        self.addAction(action)
        return action

    def _view(self) -> Source | Preview:
        return self.preview if self.preview_button.isChecked() else self.body

    def _show_view(self, keep_place: bool = False) -> None:
        if self._view() is self.preview:
            self.preview.show_markdown(exact_text(self.body), keep_place)
        self._views.setCurrentWidget(self._view())
        self.body.setExtraSelections([])
        self.find_bar.mark()

    def _switch_view(self) -> None:
        self._show_view()
        self._view().setFocus(Qt.FocusReason.OtherFocusReason)

    def _ticked(self) -> None:
        self._autosave.save()
        self._show_view(keep_place=True)

    def _follow(self, title: str) -> None:
        if self._desk.book.store.notes.called(title):
            self._go_to(title)
        else:
            self._desk.talker.do(filing.start(title), lambda _: self._go_to(title))

    def _go_to(self, title: str) -> None:
        if found := self._desk.book.store.notes.called(title):
            self._desk.open_wanted.emit(found.ref)
            self._view().setFocus()

    def _pin(self) -> None:
        if self.note:
            action = filing.pin(self.note.ref, self.pin_button.isChecked())
            self._desk.talker.do(action, lambda reply: None if reply.change else self._describe())

    def _show_menu(self) -> None:
        corner = self.more_button.mapToGlobal(self.more_button.rect().bottomRight())
        corner.setX(corner.x() - self._menu.sizeHint().width())
        self._menu.popup(corner)

    def _show_versions(self) -> None:
        if self.note:
            self.save()
            Versions(self._desk, self, self.note.ref).open()

    def _delete(self) -> None:
        if self.note:
            self.save()
            things.delete(self._desk, self, self.note.ref)

    def _describe(self) -> None:
        note, today, facts = self.note, self._desk.book.today(), []
        if note:
            facts.append(self.tr("Created {}").format(wording.when(note.created, today)))
            facts += [self.tr("Updated {}").format(wording.when(note.updated, today))] if note.updated else []
        self.about.setText(" · ".join(facts))
        self.warning.setText(self.tr("Not saved. {}").format(self.problem))
        self.warning.setVisible(bool(self.problem))
        self.pin_button.setChecked(bool(note and note.pinned))
        self.pin_button.setText(self.tr("Pinned") if note and note.pinned else self.tr("Pin"))
        self.pin_button.setEnabled(note is not None)
        for action in self._once_stored:
            action.setEnabled(note is not None)
        self.filing.show_note(note)
        self.backlinks.show_for(note)
        if not self.find_bar.isHidden():
            self.find_bar.mark()
