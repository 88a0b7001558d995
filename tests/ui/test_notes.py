from datetime import timedelta

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QApplication, QInputDialog, QMenu

from daybook.assistant import operations
from daybook.domain.records import Event, Note, Project, Task
from daybook.ui.notes import outline, trash
from daybook.ui.notes.tree import NotesTree
from support import by_title

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def load(app, **snapshot):
    app.book.load(snapshot)
    app.window.tree.refresh()
    return app.window.tree


@pytest.fixture
def tree(app):
    notes = [
        {"title": "Joists", "project": "Loft", "category": "House", "tags": ["diy"], "created": "2027-03-01T08:00"},
        {"title": "Paint", "category": "house", "tags": ["DIY"], "created": "2027-03-02T08:00"},
        {"title": "Loose", "created": "2027-03-03T08:00"},
    ]
    return load(app, projects=[{"name": "Loft"}, {"name": "R&D"}], notes=notes)


def row(tree, *path):
    """Opens the groups on the way."""
    node = tree.outline.root
    for title in path:
        tree.expand(tree.outline.index_of(node))
        node = next(child for child in node.children if child.item.title == title)
    return tree.outline.index_of(node)


def inside(tree, *path):
    tree.expand(index := row(tree, *path))
    return [child.item.title for child in tree.outline.node(index).children]


def click(qtbot, tree, *path):
    tree.scrollTo(index := row(tree, *path))
    qtbot.mouseClick(tree.viewport(), LEFT, pos=tree.visualRect(index).center())


def drag(tree, source, target):
    data, place = tree.outline.mimeData([row(tree, *source)]), tree.visualRect(row(tree, *target)).center()
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        QApplication.sendEvent(
            tree.viewport(), event := kind(QPointF(place), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS)
        )
        if not event.isAccepted():
            return False
    return True


def choose(tree, path, *entries):
    tree.setCurrentIndex(row(tree, *path))
    place = tree.rect().center()
    QApplication.sendEvent(tree, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, place, place))
    (top,) = (menu for menu in tree.findChildren(QMenu) if menu.isVisible())
    menu = top
    for text in entries[:-1]:
        menu = next(inner for inner in menu.findChildren(QMenu) if inner.title() == text)
    next(action for action in menu.actions() if action.text() == entries[-1]).trigger()
    top.close()


def test_notes_are_grouped_by_project_category_and_tag(tree):
    assert inside(tree) == ["Pinned", "Projects", "Categories", "Tags", "All notes"]
    assert inside(tree, "Projects", "Loft") == ["Joists"]
    assert inside(tree, "Categories", "House") == inside(tree, "Tags", "#DIY") == ["Paint", "Joists"]
    assert inside(tree, "All notes") == ["Loose", "Paint", "Joists"]


def test_an_empty_book_says_so(app):
    assert (inside(app.window.tree), inside(app.window.tree, "All notes")) == (["All notes"], ["No notes yet"])


def test_an_archived_project_moves_to_a_closed_group(app, tree):
    choose(tree, ("Projects", "Loft"), "Archive")
    app.settle()
    assert inside(tree, "Projects") == ["R&D", "Archived"] and not tree.isExpanded(row(tree, "Projects", "Archived"))
    assert inside(tree, "Projects", "Archived", "Loft") == ["Joists"]


@pytest.mark.parametrize(
    "target", [("Pinned",), ("Projects", "R&D"), ("Categories", "House"), ("Tags", "#DIY")], ids=lambda path: path[0]
)
def test_dropping_a_note_files_it_without_editing_it_and_undoes(app, tree, target):
    before = by_title(app.book, "notes")
    assert drag(tree, ("All notes", "Loose"), target)
    app.settle()
    assert "Loose" in inside(tree, *target) and by_title(app.book, "notes")["Loose"]["updated"] is None
    app.window.talker.undo()
    app.settle()
    assert by_title(app.book, "notes") == before and "Loose" not in inside(tree, *target)


def test_a_drop_among_a_groups_notes_counts_and_one_on_a_heading_does_not(app, tree):
    assert not drag(tree, ("All notes", "Loose"), ("Projects",))
    assert drag(tree, ("All notes", "Loose"), ("Projects", "Loft", "Joists"))
    app.settle()
    assert inside(tree, "Projects", "Loft") == ["Loose", "Joists"]


def test_the_menu_files_a_note_by_keyboard(app, tree):
    for entries in (("Project", "R&&D"), ("Tags", "#DIY"), ("Category", "New Category…")):
        choose(tree, ("All notes", "Paint"), *entries)
        app.settle()
    dialog = tree.findChild(QInputDialog)
    dialog.setTextValue("Colours")
    dialog.accept()
    app.settle()
    assert inside(tree, "Projects", "R&D") == inside(tree, "Categories", "Colours") == ["Paint"]
    assert inside(tree, "Tags", "#diy") == ["Joists"]


def test_click_and_enter_open_and_delete_trashes(app, qtbot, tree):
    click(qtbot, tree, "All notes", "Paint")
    assert app.window.editor.note.title == "Paint"
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(tree, key)
    assert app.window.editor.note.title == "Joists"
    qtbot.keyClick(tree, Qt.Key.Key_Delete)
    app.settle()
    assert inside(tree, "All notes") == ["Loose", "Paint"]


def test_the_selection_follows_a_note_opened_elsewhere(app, qtbot, tree):
    click(qtbot, tree, "All notes", "Paint")
    app.window.desk.open_wanted.emit(app.book.store.notes.called("Loose").ref)
    assert [index.data() for index in tree.selectedIndexes()] == ["Loose"]


def test_typing_moves_a_note_up_and_keeps_it_selected_without_reading_the_groups(app, qtbot, tree, monkeypatch):
    click(qtbot, tree, "All notes", "Joists")
    monkeypatch.setattr(app.book.store.notes, "on", None)
    qtbot.keyClicks(app.window.editor.title, "New ")
    app.window.editor.save()
    app.settle()
    assert inside(tree, "All notes") == ["New Joists", "Loose", "Paint"]
    assert [index.data() for index in tree.selectedIndexes()] == ["New Joists"]


def test_a_long_group_comes_a_page_at_a_time(app, qtbot):
    tree = load(app, notes=[{"title": f"Note {number}"} for number in range(outline.PAGE + 5)])
    assert inside(tree, "All notes")[outline.PAGE :] == ["Show more"]
    click(qtbot, tree, "All notes", "Show more")
    assert len(inside(tree, "All notes")) == outline.PAGE + 5


def test_open_groups_are_remembered(app, qtbot, tree):
    inside(tree, "Projects", "Loft")
    click(qtbot, tree, "All notes")
    qtbot.addWidget(again := NotesTree(app.window.desk))
    assert [node.item.title for node in again.outline.walk() if node.item.note] == ["Joists"]


def test_the_model_keeps_qts_rules_through_changes(app, tree):
    _tester = QAbstractItemModelTester(tree.outline, QAbstractItemModelTester.FailureReportingMode.Warning)
    inside(tree, "Projects", "Loft")
    for cls in (Note, Project):
        app.window.talker.do(operations.delete(app.book.store.find(cls)[-1]))
    app.window.talker.undo()
    app.window.talker.undo()
    app.settle()
    assert inside(tree, "Projects", "Loft") == ["Joists"]


def test_the_trash_lists_every_kind_newest_first_and_restores(app, qtbot, clock):
    events = [{"title": "E", "start": "2027-03-11T09:00"}]
    app.book.load({"projects": [{"name": "P"}], "notes": [{"title": "N"}], "tasks": [{"title": "T"}], "events": events})
    app.window.show_page("trash")
    page = app.window.pages.trash
    assert page.empty.isVisible()
    for cls in (Task, Project, Event, Note):
        clock.now += timedelta(minutes=1)
        app.window.talker.do(operations.delete(app.book.store.find(cls)[0]))
        app.settle()
    assert [line.title for line in page.list.lines] == ["N", "E", "P", "T"]
    page.list.select(0)
    for restore in (page.restore_button.click, lambda: qtbot.keyClick(page.list, Qt.Key.Key_Return)) * 2:
        restore()
        app.settle()
    assert page.empty.isVisible() and all(app.book.store.find(cls) for cls in (Task, Project, Event, Note))


def test_a_full_trash_loads_as_it_is_scrolled(app, qtbot):
    app.book.load({"tasks": [{"title": f"Task {number}"} for number in range(trash.PAGE + 5)]})
    with app.book.change("Cleared") as writing:
        for task in app.book.store.find(Task):
            writing.trash(task)
    app.window.show_page("trash")
    listing = app.window.pages.trash.list
    assert len(listing.lines) == trash.PAGE
    listing.scrollToBottom()
    assert len(listing.lines) == trash.PAGE + 5
