"""Today, Ctrl+K, the chat's keys, and what holds everywhere."""

import threading
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
)

from daybook.language.local import LocalReader
from daybook.ui import theme
from daybook.ui.finder import Finder
from support import one

CTRL = Qt.KeyboardModifier.ControlModifier
WORLD = {
    "projects": [{"name": "Loft"}],
    "notes": [{"title": "Joists", "body": "forty centimetres apart"}],
    "tasks": [
        {"title": "Pay the skip", "due": "2027-03-08", "project": "Loft"},
        {"title": "Clear it out", "status": "done", "project": "Loft"},
        {"title": "Ring the vet", "due": "2027-03-11T15:00"},
    ],
    "events": [{"title": "Tasting", "start": "2027-03-10T17:00"}, {"title": "Far off", "start": "2027-05-01"}],
}


@pytest.fixture
def window(app, qtbot):
    app.book.load(WORLD)
    qtbot.waitUntil(lambda: bool(app.window.pages.today.plan.rows))
    app.window.activateWindow()
    qtbot.waitUntil(app.window.isActiveWindow)
    return app.window


def lines(view):
    return [view.item(index).text().partition(",")[0] for index in range(view.count())]


def test_today_teaches_at_first_and_an_example_runs_on_a_click(app, qtbot):
    today = app.window.pages.today
    assert today.welcome.isVisible()
    qtbot.mouseClick(today.welcome.findChild(QPushButton), Qt.MouseButton.LeftButton)
    app.settle()
    assert not today.welcome.isVisible() and lines(today.plan)[-2:] == ["Tomorrow", "Ring the vet"]


def test_today_shows_the_day_what_is_late_the_days_ahead_projects_and_notes(window):
    today = window.pages.today
    assert lines(today.plan) == ["Today", "Tasting", "Overdue", "Pay the skip", "Tomorrow", "Ring the vet"]
    assert (today.projects.item(1).text(), lines(today.notes)) == ("Loft, 1 of 2", ["Recent notes", "Joists"])


def test_a_new_day_or_time_zone_shows_by_itself(app, window, clock):
    clock.now += timedelta(days=1)
    app.workspace.clock.timeout.emit()
    assert lines(window.pages.today.plan)[:2] == ["Today", "Ring the vet"]
    clock.now = clock.now.astimezone(ZoneInfo("Europe/London"))
    app.workspace.clock.timeout.emit()
    assert window.pages.today.plan.rows[0].detail == "14:00"


@pytest.mark.parametrize(("typed", "page"), [("centim", "editor"), ("lof", "project"), ("board", "tasks")])
def test_ctrl_k_finds_a_thing_or_a_command(window, qtbot, typed, page):
    qtbot.keyClick(window, Qt.Key.Key_K, CTRL)
    box = window.findChild(Finder).box
    qtbot.keyClicks(box, typed)
    qtbot.keyClick(box, Qt.Key.Key_Return)
    assert window.pages.name == page


def test_up_recalls_messages_and_down_returns_to_the_draft(app, qtbot):
    box = app.window.chat.input
    app.type("todo: one")
    app.type("todo: two")
    qtbot.keyClicks(box, "half a")
    seen = []
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Down):
        qtbot.keyClick(box, key)
        seen.append(box.toPlainText())
    assert seen == ["todo: two", "todo: one", "todo: two", "half a"]


def test_shift_enter_makes_a_message_of_several_lines(app, qtbot):
    qtbot.keyClicks(app.window.chat.input, "note: first")
    qtbot.keyClick(app.window.chat.input, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    app.type("second")
    assert one(app.book, "notes")["body"] == "first\nsecond"


@pytest.fixture
def slow_model(app, monkeypatch):
    app.load_model()
    gate, read = threading.Event(), LocalReader.read
    monkeypatch.setattr(LocalReader, "read", lambda *given: gate.wait(20) and read(*given))
    return gate


def test_escape_cancels_a_message_that_is_being_read_and_keeps_its_text(app, qtbot, slow_model):
    chat = app.window.chat
    app.window.talker.send("remind me to oil the gate")
    qtbot.waitUntil(chat.stop.isVisible)
    qtbot.keyClick(chat.input, Qt.Key.Key_Escape)
    slow_model.set()
    assert app.settle().reply.status == "cancelled"
    assert (app.book.snapshot()["tasks"], chat.input.toPlainText()) == ([], "remind me to oil the gate")


def test_quitting_while_the_model_runs_keeps_the_message(app, slow_model):
    app.window.talker.send("remind me to oil the gate")
    threading.Timer(0.1, slow_model.set).start()
    app.quit()
    assert one(app.book, "tasks")["title"] == "Oil the gate"


def test_clearing_the_conversation_forgets_it_but_not_its_changes(start):
    app = start()
    app.type("todo: oil the gate")
    app.window.menus.actions["clear"].trigger()
    app.quit()
    again = start()
    assert again.window.talker.history == [] and one(again.book, "tasks")
    assert again.type("mark it as done").reply.status == "needs_info"


def test_with_the_chat_closed_a_change_is_reported_and_undone_by_button_or_key(app, window, qtbot):
    qtbot.keyClick(window, Qt.Key.Key_J, CTRL)
    plan = window.pages.today.plan
    plan.setFocus()
    for undo in (window.last_change.undo.click, lambda: qtbot.keyClick(plan, Qt.Key.Key_Z, CTRL)):
        plan.setCurrentRow(lines(plan).index("Pay the skip"))
        qtbot.keyClick(plan, Qt.Key.Key_Space)
        app.settle()
        assert "Pay the skip" in window.last_change.text.text() and "Pay the skip" not in lines(plan)
        undo()
        app.settle()
        assert "Pay the skip" in lines(plan) and not window.chat.isVisible()


def test_the_layout_is_remembered(start):
    app = start()
    app.window.toggle("chat")
    app.quit()
    again = start().window
    assert not again.chat.isVisible() and again.tree.isVisible()


def test_an_open_task_is_this_in_the_chat(app, window):
    window.open(window.pages.today.plan.rows[-1].ref)
    window.findChild(QDialog).reject()
    assert "Ring the vet" in app.type("move this to friday").reply.text


def test_no_two_commands_share_a_shortcut(window):
    keys = [action.shortcut().toString() for action in window.findChildren(QAction) if not action.shortcut().isEmpty()]
    assert len(keys) == len(set(keys)) > 12


@pytest.mark.parametrize(
    "command",
    ["today", "month", "week", "agenda", "list", "board", "trash", "new note", "new task", "new event", "new project"],
)
def test_every_control_has_an_accessible_name_in_the_dark_too(window, qapp, command):
    theme.apply(qapp, dark=True)
    window.menus.actions[command].trigger()
    kinds = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QPlainTextEdit)
    controls = [
        each
        for kind in kinds
        for each in window.findChildren(kind)
        if each.isVisible() and each.focusPolicy() != Qt.FocusPolicy.NoFocus
    ]
    named = [
        each
        for each in controls
        if each.accessibleName()
        or isinstance(each.parent(), QComboBox)
        or (isinstance(each, QAbstractButton) and each.text())
    ]
    assert controls == named
    for dialog in window.findChildren(QDialog):
        dialog.reject()
