"""The open note's project, category and tags, to be changed in place."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QHBoxLayout, QLineEdit, QMenu, QWidget

from daybook import Reply
from daybook.assistant import filing, wording
from daybook.domain.records import Note
from daybook.ui.desk import Desk
from daybook.ui.notes import menus
from daybook.ui.widgets import button

_LONGEST_PROJECT = 22


class FilingBar(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._note: Note | None = None
        self._categories = QStringListModel(self)
        self.project = button("", self._choose_project, "field", self.tr("Project"))
        self.category, self.tags = self._field(self.tr("Category")), self._field(self.tr("Tags"))
        completer = QCompleter(self._categories, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.category.setCompleter(completer)
        self.category.setMaximumWidth(130)
        self.category.installEventFilter(self)
        # Choosing a completion sets the text, which Qt does not count as typing.
        completer.activated.connect(self._completed)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 0, 0, 0)
        layout.addWidget(self.project)
        layout.addWidget(self.category)
        layout.addWidget(self.tags, 1)

    def show_note(self, note: Note | None) -> None:
        """A field that is being typed in is left alone. A note can be filed once it is stored."""
        self._note = note
        self.setEnabled(note is not None)
        project = note and self._desk.book.store.project_of(note)
        name = wording.shortened(project.title, _LONGEST_PROJECT) if project else self.tr("No project")
        self.project.setText(f"{name.replace('&', '&&')}  ▾")
        self.project.setAccessibleDescription(name)
        tags = " ".join(f"#{tag}" for tag in note.tags) if note else ""
        for field, text in ((self.category, (note and note.category) or ""), (self.tags, tags)):
            if not field.isModified() and field.text() != text:
                field.setText(text)
                field.setCursorPosition(0)

    def commit(self) -> None:
        if not (note := self._note):
            return
        if _take(self.category) and self.category.text().strip() != (note.category or ""):
            self._desk.talker.do(filing.categorise(note.ref, self.category.text()), self._answered)
        if _take(self.tags) and set(tags := filing.tags_in(self.tags.text(), note.tags)) != set(note.tags):
            gone = [tag for tag in note.tags if tag not in tags]
            self._desk.talker.do(filing.tag(note.ref, tags, gone), self._answered)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and not self.category.isModified():
            self._categories.setStringList([names[0] for names in self._desk.book.store.notes.in_use().categories])
        return False

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit(placeholderText=name)
        field.setProperty("role", "field")
        field.setAccessibleName(name)
        field.editingFinished.connect(self.commit)
        return field

    def _completed(self, name: str) -> None:
        self.category.setText(name)
        self.category.setModified(True)
        self.commit()

    def _choose_project(self) -> None:
        if self._note:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menus.add_projects(self._desk, menu, self._note)
            menu.popup(self.project.mapToGlobal(self.project.rect().bottomLeft()))

    def _answered(self, reply: Reply) -> None:
        if not reply.change:
            self.show_note(self._note)


def _take(field: QLineEdit) -> bool:
    """Whether it was typed in since this was last asked."""
    typed = field.isModified()
    field.setModified(False)
    return typed
