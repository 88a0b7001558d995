"""The hotkey and the focus on Windows."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Callable
from ctypes import wintypes
from typing import Any

from PySide6.QtCore import QAbstractEventDispatcher, QAbstractNativeEventFilter

from daybook.ui.capture.chord import Chord, Grab

assert sys.platform == "win32"

_MASKS = {"Alt": 0x1, "Ctrl": 0x2, "Shift": 0x4, "Meta": 0x8}
_MOD_NOREPEAT, _WM_HOTKEY, _VK_SPACE, _VK_F1, _ASFW_ANY = 0x4000, 0x312, 0x20, 0x70, -1
_HOTKEY_ID = 1
_user32 = ctypes.WinDLL("user32")
_user32.GetForegroundWindow.restype = wintypes.HWND
_user32.SetForegroundWindow.argtypes = [wintypes.HWND]


class _Filter(QAbstractNativeEventFilter):
    def __init__(self, pressed: Callable[[], None]) -> None:
        super().__init__()
        self._pressed = pressed

    def nativeEventFilter(self, kind: Any, message: Any, /) -> Any:
        received = wintypes.MSG.from_address(int(message))
        if ours := received.message == _WM_HOTKEY and received.wParam == _HOTKEY_ID:
            self._pressed()
        return ours, 0


class WindowsGrab(Grab):
    def __init__(self, chord: Chord) -> None:
        super().__init__()
        mask = sum(_MASKS[name] for name in chord.modifiers) | _MOD_NOREPEAT
        if not _user32.RegisterHotKey(None, _HOTKEY_ID, mask, _virtual_key(chord.key)):
            raise self.taken()
        self._filter = _Filter(self.pressed.emit)
        QAbstractEventDispatcher.instance().installNativeEventFilter(self._filter)

    def release(self) -> None:
        QAbstractEventDispatcher.instance().removeNativeEventFilter(self._filter)
        _user32.UnregisterHotKey(None, _HOTKEY_ID)


class WindowsForeground:
    def holder(self) -> Any:
        return _user32.GetForegroundWindow()

    def give(self, holder: Any) -> None:
        _user32.SetForegroundWindow(holder)

    def claim(self, window_id: int) -> None:
        self.give(window_id)


def share_foreground() -> None:
    """A process that was just launched may come to the front. This passes that right to the running app."""
    _user32.AllowSetForegroundWindow(_ASFW_ANY)


def _virtual_key(key: str) -> int:
    if key == "Space":
        return _VK_SPACE
    return ord(key) if len(key) == 1 else _VK_F1 + int(key[1:]) - 1
