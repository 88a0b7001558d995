"""Filing a note by menu: what dragging it in the tree does, and the reverse."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from daybook.assistant import filing, wording
from daybook.assistant.turn import Action
from daybook.domain.records import Note, Project, Ref
from daybook.domain.text import fold
from daybook.ui import things
from daybook.ui.desk import Desk

_LONGEST_NAME = 60


class NoteMenus:
    """The context in which this file's strings are translated."""

    @staticmethod
    def tr(text: str) -> str:
        return QCoreApplication.translate("NoteMenus", text)


def menu(desk: Desk, parent: QWidget, ref: Ref) -> QMenu:
    """The thing's usual menu, which for a note also files it."""
    found = things.menu(desk, parent, ref)
    if isinstance(note := desk.book.store.live(ref), Note):
        before = next(action for action in found.actions() if action.isSeparator())
        for title, fill in (
            (NoteMenus.tr("Project"), add_projects),
            (NoteMenus.tr("Category"), partial(_add_categories, parent)),
            (NoteMenus.tr("Tags"), partial(_add_tags, parent)),
        ):
            inner = QMenu(title, found)
            fill(desk, inner, note)
            found.insertMenu(before, inner)
    return found


def add_projects(desk: Desk, into: QMenu, note: Note) -> None:
    _choice(desk, into, NoteMenus.tr("No Project"), not note.project_id, filing.move(note.ref, None))
    for project in sorted(desk.book.store.find(Project), key=lambda project: fold(project.title)):
        if (here := project.id == note.project_id) or not project.archived:
            _choice(desk, into, project.title, here, filing.move(note.ref, project.id))


def _add_categories(parent: QWidget, desk: Desk, into: QMenu, note: Note) -> None:
    _choice(desk, into, NoteMenus.tr("No Category"), not note.category, filing.categorise(note.ref, ""))
    for names in desk.book.store.notes.in_use().categories:
        _choice(desk, into, names[0], note.category in names, filing.categorise(note.ref, names[0]))
    into.addSeparator()
    ask = partial(_ask, desk, parent, NoteMenus.tr("Category"), partial(filing.categorise, note.ref))
    into.addAction(NoteMenus.tr("New Category…"), ask)


def _add_tags(parent: QWidget, desk: Desk, into: QMenu, note: Note) -> None:
    for names in desk.book.store.notes.in_use().tags:
        has = any(tag in names for tag in note.tags)
        action = filing.tag(note.ref, remove=names) if has else filing.tag(note.ref, names[:1])
        _choice(desk, into, f"#{names[0]}", has, action)
    into.addSeparator()
    ask = partial(_ask, desk, parent, NoteMenus.tr("Tag"), lambda text: filing.tag(note.ref, filing.tags_in(text)))
    into.addAction(NoteMenus.tr("New Tag…"), ask)


def _choice(desk: Desk, into: QMenu, text: str, chosen: bool, action: Action) -> None:
    entry = into.addAction(wording.shortened(text, _LONGEST_NAME).replace("&", "&&"))
    entry.setCheckable(True)
    entry.setChecked(chosen)
    entry.triggered.connect(lambda: desk.talker.do(action))


def _ask(desk: Desk, parent: QWidget, what: str, action: Callable[[str], Action]) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle("Daybook")
    dialog.setLabelText(what)
    dialog.textValueSelected.connect(lambda text: desk.talker.do(action(text)) if text.strip("# ,") else None)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
