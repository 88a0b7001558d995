"""Start the app, and keep track of its windows."""

from __future__ import annotations

import os
import signal
import sys
import uuid
from pathlib import Path

from PySide6.QtCore import QObject, QSettings
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import daybook
from daybook import DaybookError
from daybook.bundled import RESOURCES
from daybook.ui import theme
from daybook.ui.widgets import complain
from daybook.ui.window import Window
from daybook.ui.workspace import Workspace


class Windows(QObject):
    """Each window has a name, under which its conversation and layout come back after a restart."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.open: list[Window] = []
        self._workspace = workspace
        self._saved = QSettings(str(workspace.book.folder / "windows.ini"), QSettings.Format.IniFormat)
        self._quitting = False
        for name in self._saved.childGroups() or [""]:
            self.new(name)

    def new(self, name: str = "") -> Window:
        window = Window(self._workspace, name or f"window-{uuid.uuid4().hex[:8]}", self._saved)
        if geometry := self._saved.value(f"{window.name}/geometry"):
            window.restoreGeometry(geometry)
        window.new_window_wanted.connect(self.new)
        window.quit_wanted.connect(self.quit)
        window.closed.connect(lambda: self._closed(window))
        self.open.append(window)
        self._remember(window)
        window.show()
        return window

    def quit(self) -> None:
        self._quitting = True
        for window in list(self.open):
            window.close()
        self._quitting = False

    def _closed(self, window: Window) -> None:
        self.open.remove(window)
        if self.open and not self._quitting:
            self._saved.remove(window.name)
            window.talker.forget()
        else:
            self._remember(window)

    def _remember(self, window: Window) -> None:
        self._saved.setValue(f"{window.name}/geometry", window.saveGeometry())
        self._saved.sync()


def run(folder: Path) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise DaybookError("There is no display to open a window on. `daybook chat` works in a terminal.")
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Daybook")
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    theme.follow_system(app)
    # Python cannot run its own handler while Qt's loop waits. Every saved change is already on the disk.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        book = daybook.open(folder)
    except DaybookError as error:
        complain(None, str(error))
        raise
    workspace = Workspace(book)
    windows = Windows(workspace)
    workspace.load_model()
    status = app.exec()
    windows.quit()
    if not workspace.close():
        # The model's thread is stuck on the network. It holds nothing of the person's, and Qt would abort.
        os._exit(status)
    return status
