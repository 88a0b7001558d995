"""Keeps the editor's two fields and the stored note in step. It saves exactly what was typed, and loses nothing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QLineEdit

from daybook.assistant import drafts
from daybook.domain.records import Note
from daybook.ui.notes.source import Source
from daybook.ui.widgets import exact_text
from daybook.ui.workspace import Workspace

_AUTOSAVE_MS = 600
_CHARACTERS_PER_MS = 250
"""A long note costs more to save, so it waits longer."""


@dataclass(eq=False, slots=True)
class Draft:
    """One note's text in the editor. It outlives its time on screen until it has been saved."""

    base: Note | None
    """The stored note that the typing started from."""
    title: str = ""
    body: str = ""
    dirty: bool = False
    saving: bool = False


class Autosave(QObject):
    settled = Signal()
    """A save ended, well or badly."""
    changed = Signal()
    """The note or the problem may be another."""
    created = Signal(object)
    """The new note on screen is now stored, with this Ref."""
    loaded = Signal(bool)
    """The fields have new text. True if it is still the same note."""

    def __init__(self, workspace: Workspace, title: QLineEdit, body: Source) -> None:
        super().__init__(body)
        self._workspace, self._title, self._body = workspace, title, body
        self._draft = Draft(None)
        self._unsaved: set[Draft] = set()
        self._shown = ""
        self.problem = ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save)
        title.textEdited.connect(self._typed)
        body.modificationChanged.connect(lambda modified: self._typed() if modified else None)

    @property
    def note(self) -> Note | None:
        return self._draft.base

    @property
    def saving(self) -> bool:
        return any(draft.saving for draft in self._unsaved)

    def open(self, note: Note | None) -> None:
        """None starts a note, which is stored once something is typed."""
        self.save()
        held = (draft for draft in self._unsaved if note and draft.base and draft.base.id == note.id)
        self._draft = next(held, None) or (Draft(note, note.title, note.body) if note else Draft(None))
        self._show()

    def refresh(self) -> bool:
        """Follow the stored note, unless there is typing to save. False if the note is gone."""
        draft = self._draft
        if draft.base and not (draft.dirty or draft.saving):
            if not isinstance(stored := self._workspace.book.store.live(draft.base.ref), Note):
                return False
            self._adopt(draft, stored, (draft.title, draft.body))
        return True

    def save(self) -> None:
        self._timer.stop()
        self._collect()
        for draft in self._unsaved:
            if draft.dirty and not draft.saving:
                sent = draft.title, draft.body
                draft.dirty, draft.saving = False, True
                job = partial(self._workspace.book.save_note, draft.base, *sent)
                self._workspace.write(job, partial(self._saved, draft, sent), partial(self._failed, draft))

    def _typed(self) -> None:
        self._draft.dirty = True
        self._unsaved.add(self._draft)
        if not self._timer.isActive():
            self._timer.start(_AUTOSAVE_MS + len(self._draft.body) // _CHARACTERS_PER_MS)

    def _collect(self) -> None:
        """Bring the draft up to the widgets. Qt shows every line end alike, so only the typed stretch is taken."""
        draft = self._draft
        if draft.dirty:
            text = exact_text(self._body)
            draft.title, draft.body = self._title.text(), drafts.retyped(draft.body, self._shown, text)
            self._shown = text
            self._body.document().setModified(False)

    def _saved(self, draft: Draft, sent: tuple[str, str], note: Note) -> None:
        draft.saving, self.problem = False, ""
        self._collect()
        if not draft.base and draft is self._draft:
            self.created.emit(note.ref)
        self._adopt(draft, note, sent)
        if not draft.dirty:
            self._unsaved.discard(draft)
        elif draft is not self._draft or not self._timer.isActive():
            self.save()
        self.settled.emit()

    def _failed(self, draft: Draft, cause: str) -> None:
        draft.saving, draft.dirty, self.problem = False, True, cause
        self.changed.emit()
        self.settled.emit()

    def _adopt(self, draft: Draft, stored: Note, sent: tuple[str, str]) -> None:
        """Take in what the stored note has that `sent` had not, keeping what was typed since."""
        body = drafts.merge(sent[1], draft.body, stored.body)
        renamed = (
            draft.title == sent[0] and draft.base and stored.title not in (draft.base.title, " ".join(sent[0].split()))
        )
        title = stored.title if renamed and draft.title else draft.title
        # If they clash, the next save must still see the difference, so that it keeps both.
        draft.base = stored if body is not None else replace(stored, body=sent[1])
        changed = (title, draft.body if body is None else body) != (draft.title, draft.body)
        draft.title, draft.body = title, draft.body if body is None else body
        if draft is self._draft and changed:
            self._show(keep_place=True)
        self.changed.emit()

    def _show(self, keep_place: bool = False) -> None:
        if not (keep_place and self._title.text() == self._draft.title):
            self._title.setText(self._draft.title)
            self._title.setCursorPosition(0)
        self._body.load(self._draft.body, keep_place)
        self._shown = exact_text(self._body)
        self.loaded.emit(keep_place)
        self.changed.emit()
