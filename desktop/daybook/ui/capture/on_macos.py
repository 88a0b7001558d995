"""The hotkey and the focus on macOS. Neither needs the Accessibility permission."""

from __future__ import annotations

from typing import Any

import AppKit
from quickmachotkey import constants, mask, quickHotKey

from daybook.ui.capture.chord import Chord, Grab, HotkeyError

_MASKS = {
    "Ctrl": constants.cmdKey,
    "Meta": constants.controlKey,
    "Alt": constants.optionKey,
    "Shift": constants.shiftKey,
}


class MacGrab(Grab):
    """macOS does not say whether another program has the same keys."""

    def __init__(self, chord: Chord) -> None:
        super().__init__()
        if not {"Ctrl", "Meta"} & set(chord.modifiers):
            raise HotkeyError(self.tr("On macOS, the hotkey must include Command or Control."))
        key = getattr(constants, f"kVK_ANSI_{chord.key}" if len(chord.key) == 1 else f"kVK_{chord.key}")
        register = quickHotKey(virtualKey=key, modifierMask=mask(*(_MASKS[name] for name in chord.modifiers)))
        # It sets attributes on its handler, which a bound method would refuse.
        self._handler = register(lambda: self.pressed.emit())

    def release(self) -> None:
        self._handler.unregister()


class MacForeground:
    def holder(self) -> Any:
        return AppKit.NSWorkspace.sharedWorkspace().frontmostApplication()

    def give(self, holder: Any) -> None:
        holder.activateWithOptions_(AppKit.NSApplicationActivateIgnoringOtherApps)

    def claim(self, window_id: int) -> None:
        AppKit.NSApplication.sharedApplication().activateIgnoringOtherApps_(True)
