"""All that runs whether or not a window is open: the tray, the hotkey, the capture box and the reminders."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from daybook import DaybookError, settings
from daybook.domain.records import Ref
from daybook.ui.capture.box import CaptureBox
from daybook.ui.capture.focus import Focus
from daybook.ui.capture.hotkey import Hotkey
from daybook.ui.capture.instance import Listener
from daybook.ui.capture.saver import Saver
from daybook.ui.capture.tray import Tray
from daybook.ui.reminders import Reminders
from daybook.ui.workspace import Workspace

if TYPE_CHECKING:
    from daybook.ui.app import Windows
    from daybook.ui.settings_dialog import SettingsDialog
    from daybook.ui.window import Window

_TRAY_WAIT_MS = 10_000
"""At login, the desktop's tray may start after Daybook."""


class Resident(QObject):
    ended = Signal()
    """The app should quit."""

    def __init__(self, workspace: Workspace, windows: Windows) -> None:
        super().__init__()
        self._workspace, self._windows = workspace, windows
        self._focus = Focus()
        self._settings: SettingsDialog | None = None
        self.box, self.saver, self.tray = CaptureBox(workspace, self._focus), Saver(workspace), Tray(workspace)
        self.hotkey, self.reminders = Hotkey(), Reminders(workspace)
        self._listener = Listener(workspace.book.folder)
        self.tray_wait = QTimer(self, singleShot=True, interval=_TRAY_WAIT_MS)
        self._connect()
        self.tray.show()
        self._hold_hotkey(workspace.book.folder)

    def grant(self, wish: str) -> None:
        """What a launch asks for: window, capture or tray."""
        if wish == "capture":
            self.box.summon()
        elif wish == "window":
            self.show_window()
        elif wish == "tray" and not self._windows.open:
            self.tray_wait.start()

    def show_window(self) -> Window:
        window = self._windows.latest()
        self._focus.bring_forward(window)
        return window

    def show_settings(self, parent: QWidget | None = None) -> None:
        from daybook.ui.settings_dialog import open_settings

        if not (self._settings and isValid(self._settings) and self._settings.isVisible()):
            self._settings = open_settings(self._workspace, parent, self.hotkey)
        self._focus.bring_forward(self._settings)

    def close(self) -> None:
        self.saver.idle.disconnect(self._end_if_unreachable)
        self.box.dismissed.disconnect(self._end_if_unreachable)
        self.tray_wait.stop()
        self.hotkey.release()
        self.tray.hide()
        for part in (self._listener, self.box, self.saver, self.reminders):
            part.close()

    def _connect(self) -> None:
        for wanted in (self.hotkey.pressed, self.tray.capture_wanted, self._windows.capture_wanted):
            wanted.connect(self.box.summon)
        for opened in (self.tray.open_wanted, self.reminders.opened):
            opened.connect(self._open)
        for finished in (self._windows.emptied, self.box.dismissed, self.saver.idle):
            finished.connect(self._end_if_unreachable)
        for wanted in (self.tray.reminders_wanted, self._windows.reminders_wanted):
            wanted.connect(self.reminders.focus)
        self._listener.wished.connect(self.grant)
        self._windows.settings_wanted.connect(self.show_settings)
        self._windows.ended.connect(self.ended)
        self._windows.closed.connect(self._discard)
        self.box.captured.connect(self.saver.drain)
        self.saver.saved.connect(self.tray.announce)
        self.saver.noticed.connect(self._notify)
        self.reminders.notified.connect(self.tray.notify)
        self.hotkey.changed.connect(self._explain_hotkey)
        self.tray.window_wanted.connect(self.show_window)
        self.tray.settings_wanted.connect(self.show_settings)
        self.tray.undo_wanted.connect(self.saver.undo)
        self.tray.quit_wanted.connect(self._windows.quit)
        self.tray_wait.timeout.connect(self._stand_in_for_tray)
        if QGuiApplication.platformName() == "cocoa" and isinstance(app := QApplication.instance(), QApplication):
            app.applicationStateChanged.connect(self._reopen_from_dock)

    def _hold_hotkey(self, folder: Path) -> None:
        # The settings dialog reports a file that cannot be read.
        with suppress(DaybookError):
            self.hotkey.use(settings.hotkey(folder))

    def _explain_hotkey(self) -> None:
        if self.hotkey.problem and not (self._settings and isValid(self._settings)):
            text = self.tr("Quick capture has no hotkey. {} See Settings.").format(self.hotkey.problem)
            self._notify(text)

    def _notify(self, text: str) -> None:
        if self.tray.isSystemTrayAvailable():
            self.tray.notify("Daybook", text)
        elif self._windows.open:
            self._windows.latest().statusBar().showMessage(text, 10_000)

    def _open(self, ref: Ref) -> None:
        self.show_window().open(ref)

    def _discard(self, window: Window) -> None:
        """The app outlives its windows by weeks."""
        window.deleteLater()

    def _end_if_unreachable(self) -> None:
        in_use = self._windows.open or self.box.isVisible() or self.saver.busy or self.tray_wait.isActive()
        if not in_use and not self.tray.isSystemTrayAvailable():
            self.ended.emit()

    def _stand_in_for_tray(self) -> None:
        if not self.tray.isSystemTrayAvailable():
            self.show_window()

    def _reopen_from_dock(self, state: Qt.ApplicationState) -> None:
        showing = any(widget.isVisible() for widget in QApplication.topLevelWidgets())
        if state == Qt.ApplicationState.ApplicationActive and not showing:
            self.show_window()
