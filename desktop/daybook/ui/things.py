"""What can be done to any thing by mouse or keyboard, wherever it is shown."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from daybook.assistant import filing, operations
from daybook.domain import schedule
from daybook.domain.records import Event, Note, Project, Record, Ref, Task
from daybook.domain.schedule import Entry
from daybook.domain.series import Scope
from daybook.domain.times import DAY, on_day
from daybook.language.intent import Do
from daybook.ui.desk import Desk
from daybook.ui.widgets import complain


class Things:
    """The context in which this file's strings are translated."""

    @staticmethod
    def tr(text: str) -> str:
        return QCoreApplication.translate("Things", text)


def at_ref(desk: Desk, ref: Ref) -> Record | Entry | None:
    """The stored thing or, if the Ref names a day, that occurrence of it."""
    record = desk.book.store.live(ref)
    return (
        schedule.on(record, ref.day, desk.book.today().zone) if ref.day and isinstance(record, Event) else None
    ) or record


def ask_scope(parent: QWidget, question: str) -> Scope | None:
    """Which occurrences of a repeating event a change is for. None if the person cancels."""
    box = QMessageBox(QMessageBox.Icon.Question, "Daybook", question, QMessageBox.StandardButton.Cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    names = {Scope.THIS: Things.tr("This one"), Scope.LATER: Things.tr("This and later"), Scope.ALL: Things.tr("All")}
    scopes = {box.addButton(name, QMessageBox.ButtonRole.AcceptRole).text(): scope for scope, name in names.items()}
    box.exec()
    return scopes.get(box.clickedButton().text()) if box.clickedButton() else None


def delete(desk: Desk, parent: QWidget, ref: Ref) -> None:
    thing = at_ref(desk, ref)
    if isinstance(thing, Entry):
        if scope := ask_scope(parent, Things.tr("“{}” repeats. Which should be deleted?").format(thing.title)):
            desk.talker.do(operations.delete_occurrence(thing, scope))
    elif thing and (not isinstance(thing, Project) or _confirms(parent, thing)):
        desk.talker.do(operations.delete(thing))


def menu(desk: Desk, parent: QWidget, ref: Ref) -> QMenu:
    found = QMenu(parent)
    found.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    record, talker = desk.book.store.live(ref), desk.talker

    def change(text: str, **fields: object) -> None:
        assert record
        found.addAction(text, partial(talker.do, operations.save(record, replace(record, **fields))))  # type: ignore[arg-type]

    found.addAction(Things.tr("Open"), partial(desk.open_wanted.emit, ref))
    if isinstance(record, Task):
        text, do = (Things.tr("Mark as Done"), Do.COMPLETE) if record.is_open else (Things.tr("Reopen"), Do.REOPEN)
        found.addAction(text, partial(talker.act, do, ref))
        today = desk.book.today().date
        for text, day in ((Things.tr("Due Today"), today), (Things.tr("Due Tomorrow"), today + DAY)):
            moved = schedule.with_due(record, on_day(record.due or day, day))
            change(text, due=moved.due, anchor=moved.anchor)
    if isinstance(record, Task | Event):
        text = Things.tr("Turn into an Event") if isinstance(record, Task) else Things.tr("Turn into a Task")
        found.addAction(text, partial(talker.do, operations.convert(record)))
    if isinstance(record, Note):
        text = Things.tr("Unpin") if record.pinned else Things.tr("Pin")
        found.addAction(text, partial(talker.do, filing.pin(ref, not record.pinned)))
    if isinstance(record, Project):
        found.addAction(Things.tr("Edit…"), partial(desk.edit_wanted.emit, record))
        change(Things.tr("Unarchive") if record.archived else Things.tr("Archive"), archived=not record.archived)
    found.addSeparator()
    found.addAction(Things.tr("Delete"), partial(delete, desk, parent, ref))
    return found


def _confirms(parent: QWidget, project: Project) -> bool:
    question = Things.tr("Delete “{}”? Its tasks and events go with it, and its notes stay.").format(project.title)
    yes = QMessageBox.StandardButton.Yes
    return complain(parent, question, yes | QMessageBox.StandardButton.Cancel) == yes
