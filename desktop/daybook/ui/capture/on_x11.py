"""The hotkey and the focus on X11, each over a connection of its own."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QSocketNotifier
from Xlib import XK, X, display, error
from Xlib.protocol.event import ClientMessage

from daybook.ui.capture.chord import Chord, Grab, HotkeyError

_MASKS = {"Ctrl": X.ControlMask, "Alt": X.Mod1Mask, "Shift": X.ShiftMask, "Meta": X.Mod4Mask}
# To X11, a chord with Caps Lock or Num Lock on is another chord.
_LOCKS = (0, X.LockMask, X.Mod2Mask, X.LockMask | X.Mod2Mask)
_UNREACHABLE = (error.DisplayError, error.ConnectionClosedError, error.XauthError, OSError)
_FOR_THE_USER = 2
"""The source of an activation that window managers do not take for focus stealing."""


class X11Grab(Grab):
    def __init__(self, chord: Chord) -> None:
        super().__init__()
        try:
            self._display = display.Display()
        except _UNREACHABLE as cause:
            raise HotkeyError(self.tr("The X server refused a connection for the hotkey.")) from cause
        if not (code := self._display.keysym_to_keycode(XK.string_to_keysym(chord.keysym))):
            self._display.close()
            raise HotkeyError(self.tr("This keyboard layout has no such key."))
        refusal, mask = error.CatchError(), sum(_MASKS[name] for name in chord.modifiers)
        for lock in _LOCKS:
            self._display.screen().root.grab_key(code, mask | lock, False, X.GrabModeAsync, X.GrabModeAsync, refusal)
        self._display.sync()
        if refusal.get_error():
            self._display.close()
            raise self.taken()
        self._notifier = QSocketNotifier(self._display.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._receive)

    def release(self) -> None:
        if self._notifier.isEnabled():
            self._notifier.setEnabled(False)
            self._display.screen().root.ungrab_key(X.AnyKey, X.AnyModifier)
            self._display.sync()
            self._display.close()

    def _receive(self) -> None:
        try:
            while self._display.pending_events():
                if self._display.next_event().type == X.KeyPress:
                    # While the chord is held, all keys would come here and not to the box.
                    self._display.ungrab_keyboard(X.CurrentTime)
                    self._display.flush()
                    self.pressed.emit()
        except error.ConnectionClosedError:
            self._notifier.setEnabled(False)


class X11Foreground:
    def __init__(self) -> None:
        self._display = display.Display()
        self._root = self._display.screen().root
        self._active = self._display.intern_atom("_NET_ACTIVE_WINDOW")

    def holder(self) -> Any:
        found = self._root.get_full_property(self._active, X.AnyPropertyType)
        return found.value[0] if found and len(found.value) else None

    def give(self, holder: Any) -> None:
        data = (32, [_FOR_THE_USER, X.CurrentTime, 0, 0, 0])
        message = ClientMessage(window=holder, client_type=self._active, data=data)
        self._root.send_event(message, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._display.flush()

    def claim(self, window_id: int) -> None:
        self.give(window_id)


def foreground() -> X11Foreground | None:
    try:
        return X11Foreground()
    except _UNREACHABLE:
        return None
