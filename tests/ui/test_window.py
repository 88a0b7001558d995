import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from datetime import date

from PySide6.QtCore import QPoint, Qt, QThread
from PySide6.QtGui import QAction, QInputMethodEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QPushButton

from daybook.language.local import LocalReader
from daybook.language.network import Network
from support import one


def on_calendar(window, day):
    if window.pages.name != "calendar":
        window.show_page("calendar")
    return [entry.title for entry in window.calendar.grid.entries.get(date(2027, 3, day), ())]


def click(qtbot, parent, name):
    (button,) = (each for each in parent.findChildren(QPushButton) if each.text().startswith(name))
    assert button.isVisibleTo(parent)
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def test_a_typed_request_is_read_by_the_model_off_the_gui_thread_and_lands_on_the_calendar(app, monkeypatch):
    threads, states = [], Network.states
    monkeypatch.setattr(
        Network, "states", lambda *given: threads.append(QThread.currentThread().objectName()) or states(*given)
    )
    window = app.window
    assert "Daybook" in window.windowTitle() and window.focusWidget() is window.chat.input
    app.load_model()
    assert window.reader_status.text.text() == "Reader: local model"

    window.show_page("calendar")
    bubble = app.type("remind me to ring the vet tomorrow at 3")

    assert (bubble.reply.engine, threads) == ("local", ["model"])
    assert on_calendar(window, 11) == ["Ring the vet"]
    assert [(row.title, row.detail) for row in window.calendar.agenda.rows] == [("Ring the vet", "15:00")]


def test_the_window_works_while_the_model_is_busy_and_messages_keep_their_order(app, qtbot, monkeypatch):
    app.load_model()
    gate, read = threading.Event(), LocalReader.read
    monkeypatch.setattr(LocalReader, "read", lambda *given: gate.wait(20) and read(*given))
    for text in ("remind me to ring the vet tomorrow", "undo", "remind me to oil the gate tomorrow"):
        app.window.talker.send(text)
    app.window.new_note()
    qtbot.keyClicks(app.window.editor.body, "still typing")
    qtbot.waitUntil(lambda: bool(app.book.snapshot()["notes"]))
    gate.set()
    app.settle()
    assert on_calendar(app.window, 11) == ["Oil the gate"]


def test_with_no_network_on_first_run_the_rules_read_and_the_status_bar_says_why(start, tmp_path, monkeypatch):
    monkeypatch.setenv("DAYBOOK_MODELS", str(tmp_path / "empty"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    app = start()
    app.load_model()
    status = app.window.reader_status
    assert (
        "rules" in status.text.text() and "could not be downloaded" in status.text.text() and status.retry.isVisible()
    )
    assert app.type("remind me to ring the vet tomorrow").reply.engine == "rules"
    assert on_calendar(app.window, 11) == ["Ring the vet"]


def test_picks_confirmations_and_undo_are_buttons(app, qtbot):
    app.type("remind me to call the roofer tomorrow")
    app.type("remind me to call the notary on friday")
    click(qtbot, app.type("delete the call task"), "2. Call the notary")
    click(qtbot, app.settle(), "Yes")
    deleted = app.settle()
    assert on_calendar(app.window, 12) == [] and app.window.chat.bubbles[-2].choices.isHidden()
    click(qtbot, deleted, "Undo")
    app.settle()
    assert on_calendar(app.window, 12) == ["Call the notary"]


def test_a_named_thing_opens_and_markup_stays_text(app):
    bubble = app.type("note: <b>bold</b> & <img src=x>")
    assert "<b>bold</b> & <img src=x>" in QTextDocumentFragment.fromHtml(bubble.text.text()).toPlainText()
    assert 'href="0"' in bubble.text.text()
    bubble.text.linkActivated.emit("0")
    assert app.window.pages.currentWidget() is app.window.editor
    assert app.window.editor.body.toPlainText() == "<b>bold</b> & <img src=x>"


def test_ticking_a_task_in_the_agenda_is_a_change_with_an_undo(app, qtbot):
    app.type("remind me to oil the gate today")
    app.window.show_page("calendar")
    agenda = app.window.calendar.agenda
    qtbot.mouseClick(agenda.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(15, 10))
    assert app.settle().reply.change and one(app.book, "tasks")["status"] == "done"


def test_each_window_has_its_own_conversation_and_gets_it_back(start, qtbot):
    app = start()
    next(action for action in app.window.findChildren(QAction) if action.text() == "New &Window").trigger()
    second = app.windows.open[1]
    app.type("remind me to oil the gate tomorrow")
    assert on_calendar(second, 11) == ["Oil the gate"]
    assert app.type("mark it as done", second).reply.status == "needs_info"
    app.type("delete it")
    name = app.window.name
    app.quit()

    again = start()
    (first,) = (window for window in again.windows.open if window.name == name)
    assert len(again.windows.open) == 2
    qtbot.waitUntil(lambda: len(first.chat.bubbles) == 2)
    assert again.type("yes", first).reply.status == "out_of_scope"
    assert again.type("mark it as done", first).reply.status == "done"


def test_a_change_from_the_command_line_appears(app, qtbot):
    subprocess.run(
        [sys.executable, "-m", "daybook", "say", "--engine", "rules", "todo: vote on 2027-03-20"], check=True
    )
    qtbot.waitUntil(lambda: on_calendar(app.window, 20) == ["Vote"])


def test_a_failed_message_returns_to_the_input(app, home):
    with closing(sqlite3.connect(home / "daybook.db")) as other:
        other.execute("PRAGMA user_version = 99")
    assert app.type("todo: oil the gate").reply.status == "failed"
    assert app.window.chat.input.toPlainText() == "todo: oil the gate"


def test_enter_during_composition_sends_nothing(app, qtbot):
    box = app.window.chat.input
    qtbot.keyClicks(box, "note: ")
    QApplication.sendEvent(box, QInputMethodEvent("yusuan", []))
    qtbot.keyClick(box, Qt.Key.Key_Return)
    assert app.settle() is None and box.toPlainText() == "note: "
