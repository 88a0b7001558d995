"""The note editor. It works on Markdown source and saves exactly what was typed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPlainTextEdit, QStackedWidget, QVBoxLayout, QWidget

from daybook.assistant import drafts, wording
from daybook.domain.codec import MOST_TITLE
from daybook.domain.records import Note
from daybook.ui.desk import Desk
from daybook.ui.notes.markdown import Highlighter, Preview
from daybook.ui.widgets import button, exact_text, label

_AUTOSAVE_MS = 600


@dataclass(eq=False, slots=True)
class Draft:
    """One note's text in the editor. It outlives its time on screen until it has been saved."""

    base: Note | None
    """The stored note that the typing started from."""
    title: str = ""
    body: str = ""
    dirty: bool = False
    saving: bool = False


class NotePage(QWidget):
    settled = Signal()
    """A save ended, well or badly."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._workspace = desk.workspace
        self._draft = Draft(None)
        self._unsaved: set[Draft] = set()
        self._shown = ""
        self.problem = ""
        self.title = QLineEdit(maxLength=MOST_TITLE, placeholderText=self.tr("Title"))
        self.title.setAccessibleName(self.tr("Title"))
        self.title.setProperty("role", "title")
        self.body = QPlainTextEdit(placeholderText=self.tr("Write in Markdown. It is saved as you type."))
        self.body.setAccessibleName(self.tr("Note"))
        self._highlighter = Highlighter(self.body.document())
        self.preview, self._views, self.about = Preview(), QStackedWidget(), label(role="quiet", wrap=True)
        self._views.addWidget(self.body)
        self._views.addWidget(self.preview)
        self.preview_button = button(self.tr("Preview"), self._show_view)
        self.preview_button.setCheckable(True)
        self._timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._timer.timeout.connect(self.save)
        self.title.textEdited.connect(self._typed)
        self.body.modificationChanged.connect(lambda modified: self._typed() if modified else None)

        top = QHBoxLayout()
        top.addWidget(self.title)
        top.addWidget(self.preview_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 14, 20, 8)
        layout.addLayout(top)
        layout.addWidget(self.about)
        layout.addWidget(self._views, 1)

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
            self._timer.start()

    def _collect(self) -> None:
        """Bring the draft up to the widgets. Qt shows every line end alike, so only the typed stretch is taken."""
        draft = self._draft
        if draft.dirty:
            text = exact_text(self.body)
            draft.title, draft.body = self.title.text(), drafts.retyped(draft.body, self._shown, text)
            self._shown = text
            self.body.document().setModified(False)

    def _saved(self, draft: Draft, sent: tuple[str, str], note: Note) -> None:
        draft.saving, self.problem = False, ""
        self._collect()
        self._adopt(draft, note, sent)
        if not draft.dirty:
            self._unsaved.discard(draft)
        elif draft is not self._draft or not self._timer.isActive():
            self.save()
        self.settled.emit()

    def _failed(self, draft: Draft, cause: str) -> None:
        draft.saving, draft.dirty, self.problem = False, True, cause
        self._describe()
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
        self._describe()

    def _show(self, keep_place: bool = False) -> None:
        place, scrolled = self.body.textCursor().position(), self.body.verticalScrollBar().value()
        self.title.setText(self._draft.title)
        self.title.setCursorPosition(0)
        with QSignalBlocker(self.body):
            self.body.setPlainText(self._draft.body)
            self.body.document().setModified(False)
        self._shown = exact_text(self.body)
        if keep_place:
            cursor = self.body.textCursor()
            cursor.setPosition(min(place, self.body.document().characterCount() - 1))
            self.body.setTextCursor(cursor)
            self.body.verticalScrollBar().setValue(scrolled)
        self._show_view()
        self._describe()

    def _show_view(self) -> None:
        if previewing := self.preview_button.isChecked():
            self.preview.show_markdown(exact_text(self.body))
        self._views.setCurrentWidget(self.preview if previewing else self.body)

    def _describe(self) -> None:
        note, book = self._draft.base, self._workspace.book
        facts: list[str | None] = [self.problem and self.tr("Not saved. {}").format(self.problem)]
        if note:
            today, project = book.today(), book.store.project_of(note)
            facts += [project.title if project else None, note.category, " ".join(f"#{tag}" for tag in note.tags)]
            facts.append(self.tr("Created {}").format(wording.when(note.created, today)))
            facts.append(self.tr("Updated {}").format(wording.when(note.updated, today)) if note.updated else None)
        self.about.setText(" · ".join(fact for fact in facts if fact))
