"""Take the keyboard from another program, and hand it back."""

from __future__ import annotations

import sys
from typing import Any, Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget


class Foreground(Protocol):
    """What Qt cannot do: name another program's window, and activate a window unasked."""

    def holder(self) -> Any: ...

    def give(self, holder: Any) -> None: ...

    def claim(self, window_id: int) -> None: ...


class Focus:
    """On Wayland, the compositor alone decides, and does so well."""

    def __init__(self) -> None:
        self._system = _foreground()
        self._holder = None

    def bring_forward(self, window: QWidget) -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()
        if self._system:
            self._system.claim(window.winId())

    def borrow(self, window: QWidget) -> None:
        if self._system and not window.isVisible():
            self._holder = self._system.holder()
        self.bring_forward(window)

    def hand_back(self) -> None:
        if self._system and self._holder:
            self._system.give(self._holder)
        self._holder = None


def _foreground() -> Foreground | None:
    platform = QGuiApplication.platformName()
    if sys.platform == "win32" and platform == "windows":
        from daybook.ui.capture.on_windows import WindowsForeground

        return WindowsForeground()
    if platform == "cocoa":
        from daybook.ui.capture.on_macos import MacForeground

        return MacForeground()
    if platform == "xcb":
        from daybook.ui.capture import on_x11

        return on_x11.foreground()
    return None
