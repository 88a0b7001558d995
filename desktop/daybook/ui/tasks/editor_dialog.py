"""What the editors share: a title, a description, fields in two columns, and saving."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from daybook import Reply, Status
from daybook.assistant.turn import Action
from daybook.domain.errors import BadInputError
from daybook.domain.records import COLORS, Event, Project, Ref, Task
from daybook.ui import things
from daybook.ui.desk import Desk
from daybook.ui.tasks.choice import Choice
from daybook.ui.tasks.timing import TimingFields
from daybook.ui.widgets import button, exact_text, label

R = TypeVar("R", Task, Event, Project)
W = TypeVar("W", bound=QWidget)


class Editor(QDialog, Generic[R]):
    """A subclass adds its fields, calls `finish`, and says in `saving` what a save does."""

    def __init__(self, desk: Desk, parent: QWidget, record: R, ref: Ref) -> None:
        super().__init__(parent)
        self.setObjectName("editor")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.desk, self.ref = desk, ref
        self.record: R = record
        self.stored = desk.book.store.get(record.ref) is not None
        self.inputs: dict[str, QWidget] = {}
        self._readers: dict[str, tuple[Callable[[], Any], Any]] = {}
        self._waiting, self._cells = False, 0
        self.timing = TimingFields(self, record, desk.book.today)
        self.title, self.description = QLineEdit(record.title), QPlainTextEdit(record.description)
        self.problem = label(role="problem", wrap=True)
        self._grid, self._buttons = QGridLayout(), QHBoxLayout()
        self._lay_out()
        self.watch("title", self.title, lambda: self.title.text().strip())
        self.watch("description", self.description, lambda: exact_text(self.description))
        for keys in ("Ctrl+Return", "Ctrl+Enter", "Ctrl+S"):
            QShortcut(QKeySequence(keys), self, self.accept)

    def saving(self, new: R) -> Action | None:
        """None if the person thinks better of it."""
        raise NotImplementedError

    def edited(self) -> R:
        """A field that still shows what it first showed keeps its stored value."""
        changes = {name: value for name, (read, first) in self._readers.items() if (value := read()) != first}
        if not self.title.text().strip():
            self.title.setFocus()
            raise BadInputError(self.tr("Give it a title."))
        dated = self.timing.dated()
        assert isinstance(dated, type(self.record))
        return replace(dated, **changes)

    def changes(self, new: R) -> dict[str, Any]:
        names = (field.name for field in fields(new))
        return {name: getattr(new, name) for name in names if getattr(new, name) != getattr(self.record, name)}

    def is_changed(self, new: R) -> bool:
        return not self.stored or bool(self.changes(new))

    def open(self) -> None:
        """With the title unselected, so that a stray key does not replace it."""
        super().open()
        self.title.deselect()

    def accept(self) -> None:
        self.submit(lambda new: self.saving(new) if self.is_changed(new) else self._close())

    def reject(self) -> None:
        """Not while a save is under way, whose failure would go unseen."""
        if not self._waiting:
            super().reject()

    def submit(self, plan: Callable[[R], Action | None], then: Callable[[Reply], None] = lambda _: None) -> None:
        def answered(reply: Reply) -> None:
            self._waiting = False
            if reply.status is Status.DONE:
                self._close()
                then(reply)
            else:
                self._complain(reply.text)

        try:
            if not self._waiting and (action := plan(self.edited())):
                self._waiting = True
                self.desk.talker.do(action, answered)
        except BadInputError as error:
            self._complain(str(error))

    def watch(self, name: str, widget: QWidget, read: Callable[[], Any]) -> None:
        self.inputs[name] = widget
        self._readers[name] = read, read()

    def place(self, widget: W, wide: bool = False) -> W:
        """In the next free cell, under its accessible name."""
        self._cells += self._cells % 2 * wide
        caption = label((widget.focusProxy() or widget).accessibleName(), "caption")
        cell = QVBoxLayout()
        cell.setSpacing(3)
        cell.addWidget(caption)
        cell.addWidget(widget)
        cell.addStretch()
        self._grid.addLayout(cell, self._cells // 2, self._cells % 2, 1, 1 + wide)
        self._cells += 1 + wide
        return widget

    def add_choice(self, name: str, caption: str, options: dict[Any, str]) -> Choice:
        choice = self.place(Choice(caption, options, getattr(self.record, name)))
        self.watch(name, choice, lambda: choice.value)
        return choice

    def add_text(self, name: str, caption: str, hint: str) -> QLineEdit:
        line = QLineEdit(getattr(self.record, name) or "", placeholderText=hint)
        line.setAccessibleName(caption)
        line.setCursorPosition(0)
        self.watch(name, self.place(line), lambda: line.text().strip() or None)
        return line

    def add_color(self, no_color: str) -> None:
        names = (
            *(self.tr("Blue"), self.tr("Green"), self.tr("Orange"), self.tr("Purple"), self.tr("Red")),
            *(self.tr("Teal"), self.tr("Pink"), self.tr("Yellow"), self.tr("Brown"), self.tr("Grey")),
        )
        options: dict[str | None, str] = {None: no_color}
        options.update(zip(COLORS.values(), names, strict=True))
        options.setdefault(self.record.color, self.record.color or "")
        self.add_choice("color", self.tr("Colour"), options).show_colors({color: color for color in options})

    def add_button(self, text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
        added = button(text, clicked, role)
        added.setAutoDefault(False)
        self._buttons.addWidget(added)
        return added

    def finish(self, title: str, *extras: tuple[str, Callable[[], object]]) -> None:
        """`extras` are further buttons for a thing that is stored."""
        self.setWindowTitle(title)
        self.title.setPlaceholderText(title)
        if self.stored:
            self.add_button(self.tr("Delete"), self._delete, "danger")
            for text, clicked in extras:
                self.add_button(text, clicked)
        self._buttons.addStretch()
        self.add_button(self.tr("Cancel"), self.reject)
        save = self.add_button(self.tr("Save") if self.stored else self.tr("Add"), self.accept, "primary")
        save.setDefault(True)
        self.resize(520, self.heightForWidth(520))
        self.title.setFocus()

    def _lay_out(self) -> None:
        self.title.setObjectName("editorTitle")
        self.title.setAccessibleName(self.tr("Title"))
        self.title.setCursorPosition(0)
        self.description.setAccessibleName(self.tr("Description"))
        self.description.setPlaceholderText(self.tr("Description"))
        self.description.setTabChangesFocus(True)
        self.description.setMinimumHeight(62)
        self.description.setSizePolicy(self.sizePolicy().Policy.Expanding, self.sizePolicy().Policy.Ignored)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(8)
        for column in (0, 1):
            self._grid.setColumnStretch(column, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 14, 20, 16)
        layout.setSpacing(10)
        layout.addWidget(self.title)
        layout.addWidget(self.description, 1)
        layout.addLayout(self._grid)
        layout.addWidget(self.problem)
        layout.addSpacing(2)
        layout.addLayout(self._buttons)
        self.problem.hide()

    def _complain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.show()
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _close(self) -> None:
        super().accept()

    def _delete(self) -> None:
        talker = self.desk.talker
        things.delete(self.desk, self, self.ref)
        # Nothing is queued if the person declined the question.
        if talker.busy:
            self.reject()
