"""A key combination, in terms that each system's hotkey can be made from."""

from __future__ import annotations

import re
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QObject, Signal


class HotkeyError(Exception):
    """Why the hotkey cannot be had, in words for the person."""


@dataclass(frozen=True, slots=True)
class Chord:
    modifiers: tuple[str, ...]
    """Of Ctrl, Alt, Shift and Meta, as Qt names them: on macOS, Ctrl is Command and Meta is Control."""
    key: str
    """A capital letter, a digit, F1 to F12, or Space."""

    @classmethod
    def parse(cls, keys: str) -> Chord:
        *modifiers, key = (part.strip().title() for part in keys.split("+"))
        held = set(modifiers) - {"Shift"}
        if not (held and held <= {"Ctrl", "Alt", "Meta"} and re.fullmatch(r"[A-Z0-9]|F[1-9]|F1[012]|Space", key)):
            raise HotkeyError(
                QCoreApplication.translate(
                    "Hotkey", "Use a letter, a digit, Space or F1 to F12, with a modifier other than Shift."
                )
            )
        return cls(tuple(dict.fromkeys(modifiers)), key)

    @property
    def keysym(self) -> str:
        """The key's name in X11 and xkb."""
        return self.key if re.fullmatch(r"F\d+", self.key) else self.key.lower()


class Grab(QObject):
    """Holds a chord from the moment it is made. Each system's subclass raises HotkeyError if it cannot."""

    pressed = Signal()
    lost = Signal(str)
    """The reason, if the system refuses or withdraws the chord later."""

    def release(self) -> None:
        raise NotImplementedError

    def taken(self) -> HotkeyError:
        return HotkeyError(QCoreApplication.translate("Hotkey", "Another program already uses these keys."))
