"""The global hotkey, by whichever route this system has."""

from __future__ import annotations

import os
import sys

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from daybook.ui.capture.chord import Chord, Grab, HotkeyError


class Hotkey(QObject):
    pressed = Signal()
    changed = Signal()
    """`keys` or `problem` has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.keys = ""
        self.problem = ""
        self._grab: Grab | None = None

    def use(self, keys: str) -> None:
        """Hold these keys, or none if they are empty."""
        self.release()
        self.keys, problem = keys, ""
        try:
            if keys:
                self._grab = self._grabbed(Chord.parse(keys))
                self._grab.pressed.connect(self.pressed)
                self._grab.lost.connect(self._report)
        except HotkeyError as error:
            problem = str(error)
        self._report(problem)

    def release(self) -> None:
        if self._grab:
            self._grab.release()
            self._grab = None

    def _report(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()

    def _grabbed(self, chord: Chord) -> Grab:
        platform = QGuiApplication.platformName()
        if sys.platform == "win32":
            from daybook.ui.capture.on_windows import WindowsGrab

            return WindowsGrab(chord)
        if sys.platform == "darwin":
            from daybook.ui.capture.on_macos import MacGrab

            return MacGrab(chord)
        # Under XWayland, an X11 grab would only hear keys typed into other X11 programs.
        if platform.startswith("wayland") or (platform == "xcb" and os.environ.get("XDG_SESSION_TYPE") == "wayland"):
            from daybook.ui.capture.on_wayland import PortalGrab

            return PortalGrab(chord)
        if platform == "xcb":
            from daybook.ui.capture.on_x11 import X11Grab

            return X11Grab(chord)
        raise HotkeyError(self.tr("This desktop has no global hotkeys."))
