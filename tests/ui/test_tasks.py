from dataclasses import replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QPushButton

from daybook.domain.records import Event, Note, Project, Task, TaskStatus
from daybook.ui.tasks.page import TasksPage
from support import BERLIN

NOW = datetime(2027, 3, 10, 14, tzinfo=BERLIN)
LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
NONE = Qt.KeyboardModifier.NoModifier


def task(title, day=None, **fields):
    return Task(title=title, created=NOW, **{"due": day and date(2027, 3, day), **fields})


LOFT, OLD = Project(title="Loft", created=NOW), Project(title="Old", created=NOW, archived=True)
FLOOR = task("Floor", 11, project_id=LOFT.id, tags=("DIY",))
SAW = task("Saw", parent_id=FLOOR.id, project_id=LOFT.id, owner="Bo")
BINS = task("Bins", 8, repeat="FREQ=WEEKLY")
# In Berlin, this is still the 10th.
CALL = task("Call", due=datetime(2027, 3, 11, 1, tzinfo=ZoneInfo("Asia/Tokyo")), status=TaskStatus.IN_PROGRESS)
PAID = task("Paid", 1, status=TaskStatus.DONE, project_id=LOFT.id)
DROPPED = task("Dropped", status=TaskStatus.CANCELLED, project_id=LOFT.id)
WORLD = (LOFT, OLD, task("Read"), SAW, FLOOR, BINS, CALL, PAID, DROPPED, task("Stale", 2, project_id=OLD.id))


def add(app, *records):
    with app.book.store.writing("test", NOW) as writing:
        for record in records:
            writing.add(record)


def shown(view):
    return [
        "  " * row.depth + row.title if (row := view.lines.row(at)) else f"[{view.lines.index(at).data()}]"
        for at in range(view.lines.rowCount())
    ]


def titles(view):
    return [row.title for row in view.rows]


def point(view, record, x):
    (at,) = view.lines.positions({record.id})
    return view.visualRect(view.lines.index(at)).topLeft() + QPoint(x, 14)


def click(qtbot, parent, text):
    (found,) = [each for each in parent.findChildren(QPushButton) if each.text() == text]
    qtbot.mouseClick(found, LEFT)


@pytest.fixture
def wait(app, qtbot):
    return lambda: qtbot.waitUntil(lambda: not app.window.talker.busy)


@pytest.fixture
def page(app):
    add(app, *WORLD)
    app.window.show_view("tasks", "list")
    QApplication.processEvents()
    return app.window.pages.tasks


@pytest.fixture
def columns(page, qtbot):
    click(qtbot, page, "Board")
    QApplication.processEvents()
    return list(page.board.columns.values())


def test_the_list_is_by_local_due_date_with_subtasks_under_their_task(page):
    assert shown(page.tasks) == [
        *("[Overdue]", "Bins", "[Today]", "Call", "[Tomorrow]", "Floor", "  Saw", "[No date]", "Read")
    ]
    assert page.tasks.rows[2].detail == "Thu 11 Mar · Loft · 0 of 1 done · #DIY"


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({"project": "Loft"}, ["Floor", "Saw"]),
        ({"project": "No project"}, ["Bins", "Call", "Read"]),
        ({"project": "Old (archived)"}, ["Stale"]),
        ({"owner": "Bo"}, ["Saw"]),
        ({"owner": "Me", "project": "Loft"}, ["Floor"]),
        ({"status": "In progress"}, ["Call"]),
        ({"status": "Done"}, ["Paid"]),
        ({"status": "Any status", "project": "Loft"}, ["Paid", "Floor", "Saw", "Dropped"]),
        ({"status": "Any status", "due": "Overdue"}, ["Bins"]),
        ({"tag": "#DIY"}, ["Floor"]),
        ({"due": "Today"}, ["Call"]),
        ({"due": "Next 7 days"}, ["Call", "Floor"]),
        ({"due": "No date"}, ["Read", "Saw"]),
        ({"due": "Later"}, []),
    ],
)
def test_filters(page, qtbot, chosen, expected):
    for name, text in chosen.items():
        getattr(page.filters, name).setCurrentText(text)
    assert titles(page.tasks) == expected
    click(qtbot, page, "Clear")
    assert len(page.tasks.rows) == 5


def test_later_is_from_a_week_on(app, page):
    add(app, task("Soon", 16), task("Then", 17), task("Far", due=date(2400, 1, 1)))
    page.filters.due.setCurrentText("Later")
    assert titles(page.tasks) == ["Then", "Far"]


def test_tasks_that_hold_each_other_are_still_listed(app, page):
    first = task("A")
    second = task("B", parent_id=first.id)
    add(app, replace(first, parent_id=second.id), second, task("C", parent_id=second.id))
    page.refresh()
    assert shown(page.tasks)[-3:] == ["A", "B", "  C"]


def test_ticking_by_mouse_and_by_space(app, page, qtbot, wait):
    view, store = page.tasks, app.book.store
    qtbot.mouseClick(view.viewport(), LEFT, pos=point(view, SAW, 24 + 15))
    wait()
    assert store.get(SAW.ref).status is TaskStatus.DONE
    assert "Saw" not in titles(view)
    qtbot.mouseClick(view.viewport(), LEFT, pos=point(view, BINS, 100))
    qtbot.keyClick(view, Qt.Key.Key_Space)
    wait()
    assert store.get(BINS.ref).due == date(2027, 3, 15)
    assert view.selected == [BINS.ref]


def test_enter_and_new_task_open_editors(page, qtbot):
    page.tasks.select(FLOOR.ref)
    qtbot.keyClick(page.tasks, Qt.Key.Key_Return)
    assert QApplication.activeModalWidget().record == FLOOR
    QApplication.activeModalWidget().reject()
    page.filters.project.setCurrentText("Loft")
    click(qtbot, page, "New task")
    assert QApplication.activeModalWidget().record.project_id == LOFT.id
    QApplication.activeModalWidget().reject()


@pytest.mark.parametrize(
    ("button", "words", "expected"),
    [
        ("Complete", "", {"Bins": date(2027, 3, 15)}),
        ("Delete", "", {}),
        ("Reschedule…", "friday", {"Bins": date(2027, 3, 12), "Call": datetime(2027, 3, 12, 17, tzinfo=BERLIN)}),
    ],
)
def test_several_tasks_change_in_one_undo_step(app, page, qtbot, wait, button, words, expected):
    view, before = page.tasks, app.book.store.find(Task)
    for record in (BINS, CALL):
        assert page.bar.isHidden()
        qtbot.mouseClick(view.viewport(), LEFT, CTRL, point(view, record, 100))
    click(qtbot, page.bar, button)
    if words:
        field = QApplication.activeModalWidget().field
        qtbot.keyClicks(field.input, words)
        assert field.reading.text() == "Fri 12 Mar, for “Bins”"
        qtbot.keyClick(field.input, Qt.Key.Key_Return)
    wait()
    assert {row.title: row.record.due for row in view.rows if row.title in ("Bins", "Call")} == expected
    app.window.talker.undo()
    wait()
    assert app.book.store.find(Task) == before


def test_the_menu_changes_the_status(app, page, wait):
    menu = page.tasks.bulk.menu([FLOOR.ref, BINS.ref])
    (statuses,) = [action.menu() for action in menu.actions() if action.menu()]
    statuses.actions()[1].trigger()
    wait()
    assert {app.book.store.get(each.ref).status for each in (FLOOR, BINS)} == {TaskStatus.IN_PROGRESS}


def test_only_the_rows_on_screen_are_read(app, page, monkeypatch):
    add(app, *(task(f"Task {number}") for number in range(500)))
    read, by_ids = [], app.book.store.by_ids
    monkeypatch.setattr(app.book.store, "by_ids", lambda kind, ids: read.extend(ids) or by_ids(kind, ids))
    page.refresh()
    page.grab()
    page.tasks.scrollToBottom()
    page.grab()
    assert len(read) < 130
    assert page.tasks.lines.row(page.tasks.lines.rowCount() - 1).title == "Task 499"


def test_the_board_has_a_column_for_each_status_and_is_remembered(app, page, columns):
    assert [titles(each.cards) for each in columns] == [
        ["Bins", "Floor", "Read", "Saw"],
        ["Call"],
        ["Paid"],
        ["Dropped"],
    ]
    page.filters.project.setCurrentText("Loft")
    assert [each.count.text() for each in columns] == ["2", "0", "1", "1"]
    assert TasksPage(app.window.desk).view == "board"


def drop(source, record, target):
    data = source.cards.lines.mimeData([source.cards.indexAt(point(source.cards, record, 60))])
    how = (Qt.DropAction.MoveAction, data, LEFT, NONE)
    QApplication.sendEvent(target, QDragEnterEvent(QPointF(40, 90), *how))
    QApplication.sendEvent(target, QDropEvent(QPointF(40, 90), *how))


def test_dropping_a_card_changes_its_status_and_advances_a_repeat(app, columns, wait, clock):
    clock.now = NOW.replace(hour=15)
    to_do, _, done, _ = columns
    drop(to_do, FLOOR, done)
    wait()
    drop(to_do, BINS, done)
    wait()
    assert titles(done.cards) == ["Floor", "Paid"]
    assert app.book.store.get(BINS.ref).due == date(2027, 3, 15)
    assert to_do.cards.selected == [BINS.ref]


def test_the_keyboard_moves_a_card_and_follows_it(columns, qtbot, wait):
    to_do, doing, done, _ = (column.cards for column in columns)
    to_do.select(FLOOR.ref)
    qtbot.keyClick(to_do, Qt.Key.Key_Left, CTRL)
    qtbot.keyClick(to_do, Qt.Key.Key_Right, CTRL)
    wait()
    assert (to_do.selected, doing.selected) == ([], [FLOOR.ref])
    qtbot.keyClick(doing, Qt.Key.Key_Right)
    assert (doing.selected, done.selected) == ([], [PAID.ref])


def test_a_project_shows_its_progress_and_what_it_holds(app, page):
    held = {"created": NOW, "project_id": LOFT.id}
    visits = (
        Event(title=f"Visit {day}", start=date(2027, 3, day), end=date(2027, 3, day), **held) for day in (20, 9, 12)
    )
    add(app, Note(title="Plans", **held), *visits)
    app.window.open(LOFT.ref)
    project = app.window.pages.project
    assert shown(project.things) == [
        *("[To do]", "Floor", "  Saw", "[Events]", "Visit 12", "Visit 20", "[Notes]", "Plans"),
        *("[Finished]", "Dropped", "Paid", "[Past events]", "Visit 9"),
    ]
    assert project.facts.text() == "1 of 3 done"
    assert app.book.store.progress() == {LOFT.id: (1, 3), OLD.id: (0, 1)}


def test_archiving_a_project_hides_its_tasks(app, page, qtbot, wait):
    for button, listed in (("Archive", False), ("Unarchive", True)):
        app.window.open(LOFT.ref)
        click(qtbot, app.window.pages.project, button)
        wait()
        app.window.show_page("tasks")
        assert ("Floor" in titles(page.tasks)) is listed


@pytest.mark.parametrize(("button", "kind"), [("New task", Task), ("New event", Event), ("Edit…", Project)])
def test_a_project_opens_editors(app, page, qtbot, button, kind):
    app.window.open(LOFT.ref)
    click(qtbot, app.window.pages.project, button)
    editor = QApplication.activeModalWidget()
    assert isinstance(editor.record, kind)
    assert getattr(editor.record, "project_id", editor.record.id) == LOFT.id
    editor.reject()


def test_the_page_fits_a_narrow_window(page):
    page.filters.due.setCurrentText("Today")
    assert page.minimumSizeHint().width() <= 480


def test_tab_goes_from_top_to_bottom(page, columns):
    page.switches["list"].setFocus()
    names = []
    for _ in range(9):
        page.focusNextChild()
        names.append(page.window().focusWidget().accessibleName())
    assert names == ["New task", "Project", "Owner", "Tag", "Due", "Open", "In progress", "Done", "Cancelled"]
