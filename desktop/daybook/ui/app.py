"""Start the app, and keep track of its windows."""

from __future__ import annotations

import gc
import os
import signal
import sys
import time
import uuid
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QEventLoop, QLockFile, QObject, QSettings, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QWidget

import daybook
from daybook import DaybookError, settings
from daybook.bundled import RESOURCES
from daybook.ui import preload, theme
from daybook.ui.widgets import complain
from daybook.ui.workspace import Workspace

if TYPE_CHECKING:
    from daybook.ui.window import Window

_ANSWER_SECONDS, _LOCK_MS, _PAINT_MS = 15, 50, 1_000


class Windows(QObject):
    """Each window has a name, under which its conversation and layout come back after a restart."""

    capture_wanted = Signal()
    reminders_wanted = Signal()
    settings_wanted = Signal(object)
    """By this window."""
    closed = Signal(object)
    emptied = Signal()
    """The person has closed the last window, but has not quit."""
    ended = Signal()
    """The person has quit, and every window has closed."""

    def __init__(self, workspace: Workspace, show: bool = True) -> None:
        super().__init__()
        self.open: list[Window] = []
        self._workspace = workspace
        self._saved = QSettings(str(workspace.book.folder / "windows.ini"), QSettings.Format.IniFormat)
        self._quitting = False
        if show:
            self.latest()

    def latest(self) -> Window:
        """The active window, or the newest. If none is open, the remembered ones come back."""
        if not self.open:
            for name in self._saved.childGroups() or [""]:
                self.new(name)
        return next((window for window in self.open if window.isActiveWindow()), self.open[-1])

    def new(self, name: str = "") -> Window:
        # A second launch, and a start in the tray, need none of the window's modules.
        from daybook.ui.window import Window

        window = Window(self._workspace, name or f"window-{uuid.uuid4().hex[:8]}", self._saved)
        if geometry := self._saved.value(f"{window.name}/geometry"):
            window.restoreGeometry(geometry)
        window.new_window_wanted.connect(self.new)
        window.quit_wanted.connect(self.quit)
        window.capture_wanted.connect(self.capture_wanted)
        window.reminders_wanted.connect(self.reminders_wanted)
        window.settings_wanted.connect(lambda: self.settings_wanted.emit(window))
        window.closed.connect(lambda: self._closed(window))
        self.open.append(window)
        self._remember(window)
        window.show()
        return window

    def quit(self) -> None:
        """Stops at a window that the person chooses to keep."""
        self._quitting = True
        agreed = all(window.close() for window in list(self.open))
        self._quitting = False
        if agreed:
            self.ended.emit()

    def _closed(self, window: Window) -> None:
        self.open.remove(window)
        if self.open and not self._quitting:
            self._saved.remove(window.name)
            window.talker.forget()
        else:
            self._remember(window)
        self.closed.emit(window)
        if not self.open and not self._quitting:
            self.emptied.emit()

    def _remember(self, window: Window) -> None:
        self._saved.setValue(f"{window.name}/geometry", window.saveGeometry())
        self._saved.sync()


class _Application(QApplication):
    asked_to_quit = Signal()
    """By the system. Qt would close the windows one by one, and all but the last would be forgotten."""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Quit:
            self.asked_to_quit.emit()
        return super().event(event)


class _FirstPaint(QEventLoop):
    def wait_for(self, window: QWidget) -> None:
        window.installEventFilter(self)
        QTimer.singleShot(_PAINT_MS, self, self.quit)
        self.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        window.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.quit()
        return False


def run(folder: Path, wish: str = "window") -> int:
    """`wish` is window, capture or tray. If an app already runs on this folder, that one grants it."""
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise DaybookError("There is no display to open a window on. `daybook chat` works in a terminal.")
    app = _Application(sys.argv[:1])
    app.setApplicationName("Daybook")
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    app.setQuitOnLastWindowClosed(False)
    # Python cannot run its own handler while Qt's loop waits. Every saved change is already on the disk.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        if not (lock := _lock_or_tell(folder, wish)):
            return 0
        book = daybook.open(folder)
    except DaybookError as error:
        complain(None, str(error))
        raise
    theme.follow_system(app)
    workspace = Workspace(book)
    status = _serve(app, workspace, wish)
    stopped = workspace.close()
    lock.unlock()
    if not stopped:
        # The model's thread is stuck on the network. It holds nothing of the person's, and Qt would abort.
        os._exit(status)
    return status


def _lock_or_tell(folder: Path, wish: str) -> QLockFile | None:
    """None once the running app has heard the wish. That app may be just starting, or just quitting."""
    settings.make_private(folder)
    lock, deadline = QLockFile(str(folder / "app.lock")), time.monotonic() + _ANSWER_SECONDS
    # A lock is stale only when its process is gone, however old it is.
    lock.setStaleLockTime(0)
    while not lock.tryLock(_LOCK_MS):
        from daybook.ui.capture import instance

        if lock.error() != QLockFile.LockError.LockFailedError:
            raise DaybookError(f"Daybook cannot write in its data folder, {folder}.")
        if instance.tell(folder, wish):
            return None
        if time.monotonic() > deadline:
            raise DaybookError("Daybook is already running on this data folder, but does not answer.")
    return lock


def _serve(app: _Application, workspace: Workspace, wish: str) -> int:
    windows = Windows(workspace, show=wish == "window")
    if windows.open:
        _FirstPaint().wait_for(windows.latest())
        preload.import_pages()
    from daybook.ui.capture.resident import Resident

    resident = Resident(workspace, windows)
    # Otherwise Python may collect them on a worker's thread, where their timers and sockets cannot be stopped.
    for part in (windows, resident):
        part.setParent(app)
    resident.ended.connect(lambda: app.exit(0))
    app.asked_to_quit.connect(windows.quit)
    if wish != "window":
        resident.grant(wish)
    # What exists by now lives as long as the app. Leaving it out keeps each later collection short.
    gc.freeze()
    workspace.load_model()
    status = app.exec()
    windows.quit()
    resident.close()
    return status
