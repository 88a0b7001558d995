import os
import plistlib
import shutil
import subprocess
import sys
import threading
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from daybook import settings
from daybook.domain.records import Kind
from daybook.ui.app import _lock_or_tell
from daybook.ui.capture import login
from daybook.ui.capture.chord import Chord, HotkeyError
from daybook.ui.capture.resident import Resident
from daybook.ui.settings_dialog import open_settings
from support import one

Key, Held = Qt.Key, Qt.KeyboardModifier
VET = "remind me to ring the vet tomorrow at 3"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's own services")


@pytest.fixture(autouse=True)
def desktop(tmp_path, monkeypatch):
    """No test touches a person's own login items."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))


@pytest.fixture
def resident(app, qtbot):
    started = Resident(app.workspace, app.windows)
    yield started
    qtbot.waitUntil(lambda: not started.saver.busy and not started.reminders.busy)
    started.close()


@pytest.fixture
def box(app, resident):
    app.window.capture_wanted.emit()
    assert resident.box.isVisible()
    return resident.box


def typed(qtbot, box, text):
    qtbot.keyClicks(box.line, text)
    qtbot.waitUntil(lambda: box.shown is not None)
    return box.reading.text()


def enter(qtbot, resident):
    with qtbot.waitSignal(resident.saver.saved):
        qtbot.keyClick(resident.box.line, Key.Key_Return)


def menu(resident):
    resident.tray.menu.aboutToShow.emit()
    return {action.text(): action for action in resident.tray.menu.actions() if action.text()}


def test_enter_saves_what_was_shown_and_the_tray_undoes_it(app, resident, box, qtbot, clock):
    assert typed(qtbot, box, VET) == "Task · Thu 11 Mar 15:00"
    assert not app.book.snapshot()["tasks"]
    clock.now += timedelta(days=1)
    enter(qtbot, resident)
    assert one(app.book, "tasks")["due"].startswith("2027-03-11T15:00")
    assert not box.isVisible() and not box.line.text()
    with qtbot.waitSignal(resident.saver.noticed):
        menu(resident)["&Undo Capture of “Ring the vet”"].trigger()
    assert not app.book.snapshot()["tasks"]


def test_tab_rejects_the_reading_until_it_is_pressed_again(app, resident, box, qtbot):
    typed(qtbot, box, VET)
    qtbot.keyClick(box.line, Key.Key_Tab)
    assert typed(qtbot, box, "pm") == "Note · word for word"
    qtbot.mouseClick(box.reject_button, Qt.MouseButton.LeftButton)
    assert typed(qtbot, box, "").startswith("Task")
    qtbot.keyClick(box.line, Key.Key_Tab)
    enter(qtbot, resident)
    assert one(app.book, "notes")["body"] == f"{VET}pm"


def test_a_stale_reading_is_neither_shown_nor_saved(app, resident, box, qtbot, monkeypatch):
    begun, may_end, read = threading.Event(), threading.Event(), app.book.read
    monkeypatch.setattr(app.book, "read", lambda text: (begun.set(), may_end.wait(5), read(text))[-1])
    qtbot.keyClicks(box.line, "todo: wash")
    qtbot.waitUntil(begun.is_set)
    qtbot.keyClicks(box.line, " up")
    may_end.set()
    qtbot.waitUntil(lambda: box.shown is not None)
    assert box.titles.text() == "Wash up"
    qtbot.keyClicks(box.line, " twice")
    enter(qtbot, resident)
    assert one(app.book, "tasks")["title"] == "Wash up twice"


def test_enter_belongs_to_the_input_method_and_escape_keeps_the_text(app, box, qtbot):
    typed(qtbot, box, "budget")
    QApplication.sendEvent(box.line, QInputMethodEvent("yu", []))
    qtbot.keyClick(box.line, Key.Key_Return)
    assert box.isVisible() and not app.book.inbox.waiting()
    QApplication.sendEvent(box.line, QInputMethodEvent("", []))
    qtbot.keyClick(box.line, Key.Key_Escape)
    assert not box.isVisible()
    box.summon()
    assert box.line.text() == "budget"


def test_the_box_stays_open_if_the_text_cannot_be_kept(app, box, qtbot):
    app.book.inbox.folder.rmdir()
    app.book.inbox.folder.touch()
    typed(qtbot, box, VET)
    qtbot.keyClick(box.line, Key.Key_Return)
    assert box.problem.isVisible() and box.line.text() == VET


def test_the_app_adds_what_a_command_left_in_the_inbox(app, resident, qtbot, clock):
    resident.saver.retry.setInterval(0)
    with qtbot.waitSignal(resident.saver.saved):
        app.book.inbox.put(VET, clock())
    assert one(app.book, "tasks")["title"] == "Ring the vet"


def test_the_tray_lists_what_is_left_of_today(app, resident, clock):
    clock.now -= timedelta(hours=6)
    for text in ("lunch with Ola today 12pm", "remind me to ring B&Q today at 5pm", VET):
        app.book.capture(text)
    clock.now += timedelta(hours=6)
    actions = menu(resident)
    assert list(actions)[:3] == ["Today", "17:00   Ring B&&Q", "Quick &Capture…"]


@pytest.mark.parametrize("has_tray", [True, False])
def test_closing_the_last_window_quits_only_without_a_tray(app, resident, has_tray):
    resident.tray.isSystemTrayAvailable = lambda: has_tray
    ended, name = [], app.window.name
    resident.ended.connect(lambda: ended.append(True))
    app.window.close()
    assert bool(ended) != has_tray
    if has_tray:
        menu(resident)["&Open Daybook"].trigger()
        assert [window.name for window in app.windows.open] == [name]
        app.windows.open[0].quit_wanted.emit()
        assert ended


def test_a_start_at_login_opens_a_window_if_no_tray_comes(app, resident, qtbot):
    resident.tray.isSystemTrayAvailable = lambda: False
    app.window.close()
    resident.tray_wait.setInterval(0)
    resident.grant("tray")
    qtbot.waitUntil(lambda: bool(app.windows.open))


@pytest.mark.parametrize("arguments", [[], ["capture"]])
def test_a_second_launch_goes_to_the_running_app(app, resident, qtbot, home, arguments):
    lock = _lock_or_tell(home, "window")
    app.window.close()
    with subprocess.Popen([sys.executable, "-m", "daybook", *arguments]) as second:
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
    lock.unlock()
    assert (second.returncode, resident.box.isVisible(), bool(app.windows.open)) == (0, bool(arguments), not arguments)


def test_settings_apply_at_once_and_are_saved(app, resident, qtbot, home):
    dialog = open_settings(app.workspace, app.window, resident.hotkey)
    with qtbot.waitSignal(app.workspace.changed) as changed:
        qtbot.keyClick(dialog.week_start, Key.Key_End)
    qtbot.keyClick(dialog.date_order, Key.Key_Down)
    assert changed.args == [set(Kind)]
    assert (app.book.today().week_start, app.book.today().date_order) == (6, "MDY")
    assert settings.conventions(home, None, None) == settings.Conventions(6, "MDY")
    qtbot.keyClick(dialog.keys, Key.Key_K)
    assert "modifier" in dialog.hotkey_problem.text() and settings.hotkey(home) == settings.USUAL_HOTKEY
    qtbot.keyClick(dialog.keys, Key.Key_K, Held.ControlModifier | Held.AltModifier)
    assert settings.hotkey(home) == resident.hotkey.keys == "Ctrl+Alt+K"
    assert dialog.hotkey_problem.text() == resident.hotkey.problem
    dialog.no_keys.click()
    assert settings.hotkey(home) == resident.hotkey.keys == ""
    with qtbot.waitSignal(dialog.rejected):
        qtbot.keyClick(dialog.keys, Key.Key_Escape)


@on_linux
def test_start_at_login(app, qtbot, tmp_path, home):
    dialog = open_settings(app.workspace, app.window)
    qtbot.keyClick(dialog.at_login, Key.Key_Space)
    (entry,) = (tmp_path / "config/autostart").iterdir()
    assert f'"daybook" "--home" "{home}" "--tray"\n' in entry.read_text()
    qtbot.keyClick(dialog.at_login, Key.Key_Space)
    assert not entry.exists()
    dialog.close()


@on_linux
def test_start_at_login_as_macos_has_it(tmp_path, home, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        login.turn(True, home)
        assert login.is_on()
    (entry,) = (tmp_path / "Library/LaunchAgents").iterdir()
    assert plistlib.loads(entry.read_bytes())["ProgramArguments"][-1] == "--tray"


@pytest.mark.parametrize("keys", ["K", "Shift+K", "Ctrl+", "Ctrl+F13", "Hyper+K", "Ctrl+K, Ctrl+J"])
def test_keys_that_cannot_be_a_hotkey(keys):
    with pytest.raises(HotkeyError):
        Chord.parse(keys)


@on_linux
@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
def test_the_x11_hotkey_on_a_server_of_its_own(qtbot, monkeypatch):
    from Xlib import XK, X, display
    from Xlib.ext import xtest

    from daybook.ui.capture.on_x11 import X11Grab

    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
            keyboard, chord = display.Display(), Chord.parse("Ctrl+Alt+Space")
            grab = X11Grab(chord)
            with pytest.raises(HotkeyError, match="already uses"):
                X11Grab(chord)
            with qtbot.waitSignal(grab.pressed):
                for name in ("Num_Lock", "Control_L", "Alt_L", "space"):
                    xtest.fake_input(keyboard, X.KeyPress, keyboard.keysym_to_keycode(XK.string_to_keysym(name)))
                keyboard.sync()
            grab.release()
            X11Grab(chord).release()
            keyboard.close()
        finally:
            server.terminate()


@pytest.fixture
def bus(tmp_path, monkeypatch):
    """A private message bus, with no services of the system's."""
    if sys.platform != "linux" or not shutil.which("dbus-daemon"):
        pytest.skip("needs dbus-daemon")
    from jeepney.io.blocking import open_dbus_connection

    (tmp_path / "bus.conf").write_text(
        f"<busconfig><listen>unix:dir={os.fspath(tmp_path)}</listen><policy context='default'><allow own='*'/>"
        "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>"
    )
    command = ["dbus-daemon", f"--config-file={tmp_path / 'bus.conf'}", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
            with open_dbus_connection() as connection:
                yield connection
        finally:
            daemon.terminate()


def test_a_desktop_without_the_portal_is_reported(bus, qtbot):
    from daybook.ui.capture.on_wayland import PortalGrab

    grab = PortalGrab(Chord.parse("Ctrl+Alt+Space"))
    with qtbot.waitSignal(grab.lost) as lost:
        pass
    assert "does not let programs set a hotkey" in lost.args[0]


@pytest.mark.parametrize("allowed", [True, False])
def test_the_hotkey_through_a_mock_portal(bus, qtbot, tmp_path, allowed):
    from jeepney import DBusAddress, HeaderFields, message_bus, new_method_return, new_signal

    from daybook.ui.capture.on_wayland import PortalGrab

    root, calls = "/org/freedesktop/portal/desktop", {}
    session, request = (
        f"{root}/session/1/daybook",
        DBusAddress(f"{root}/request/1/r", interface="org.freedesktop.portal.Request"),
    )

    def answer(member):
        def arrived():
            try:
                message = bus.receive(timeout=0)
            except TimeoutError:
                return False
            calls[message.header.fields.get(HeaderFields.member)] = message
            return member in calls

        qtbot.waitUntil(arrived)
        bus.send(new_method_return(calls[member]))
        return calls[member].body

    bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
    grab = PortalGrab(Chord.parse("Ctrl+Alt+Space"))
    assert (tmp_path / f"share/applications/{answer('Register')[0]}.desktop").exists()
    answer("CreateSession")
    bus.send(new_signal(request, "Response", "ua{sv}", (0, {"session_handle": ("s", session)})))
    _, shortcuts, _, _ = answer("BindShortcuts")
    assert shortcuts[0][1]["preferred_trigger"] == ("s", "CTRL+ALT+space")
    with qtbot.waitSignal(grab.pressed if allowed else grab.lost):
        bus.send(new_signal(request, "Response", "ua{sv}", (int(not allowed), {"shortcuts": ("a(sa{sv})", shortcuts)})))
        portal = DBusAddress(root, interface="org.freedesktop.portal.GlobalShortcuts")
        bus.send(new_signal(portal, "Activated", "osta{sv}", (session, "capture", 0, {})))
    grab.release()
