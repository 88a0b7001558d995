"""The hotkey on Wayland, through the GlobalShortcuts portal. The desktop asks the person, and has the last word."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Any

from jeepney import DBusAddress, HeaderFields, MatchRule, MessageType, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from PySide6.QtCore import QSocketNotifier

from daybook.ui.capture import login
from daybook.ui.capture.chord import Chord, Grab, HotkeyError

_NAME, _PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
_SHORTCUTS = DBusAddress(_PATH, _NAME, "org.freedesktop.portal.GlobalShortcuts")
_REGISTRY = DBusAddress(_PATH, _NAME, "org.freedesktop.host.portal.Registry")
_MODIFIERS = {"Ctrl": "CTRL", "Alt": "ALT", "Shift": "SHIFT", "Meta": "LOGO"}
_SHORTCUT = "capture"


class PortalGrab(Grab):
    """Never waits for the portal: each step is sent when the answer to the last arrives."""

    def __init__(self, chord: Chord) -> None:
        super().__init__()
        self._trigger = "+".join([*(_MODIFIERS[name] for name in chord.modifiers), chord.keysym])
        self._session = ""
        # The portal only accepts a program that has a launcher entry.
        with suppress(OSError):
            login.install_launcher()
        try:
            self._bus = open_dbus_connection("SESSION")
        except (KeyError, OSError, RuntimeError, ValueError) as cause:
            raise HotkeyError(self._absent()) from cause
        self._notifier = QSocketNotifier(self._bus.sock.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._receive)
        self._bus.send(message_bus.AddMatch(MatchRule(type="signal", sender=_NAME, path_namespace=_PATH)))
        self._registration = next(self._bus.outgoing_serial)
        self._bus.send(new_method_call(_REGISTRY, "Register", "sa{sv}", (login.APP_ID, {})), self._registration)

    def release(self) -> None:
        """The portal ends the session with the connection."""
        self._notifier.setEnabled(False)
        self._bus.close()

    def _receive(self) -> None:
        try:
            while self._notifier.isEnabled():
                self._handle(self._bus.receive(timeout=0))
        except TimeoutError:
            pass
        except OSError:
            self._give_up(self._absent())

    def _handle(self, message: Any) -> None:
        fields = message.header.fields
        member = fields.get(HeaderFields.member)
        if fields.get(HeaderFields.reply_serial) == self._registration:
            # An older portal has no registry and needs none, so an error is as good as an answer.
            tokens = {"handle_token": ("s", "create"), "session_handle_token": ("s", "daybook")}
            self._bus.send(new_method_call(_SHORTCUTS, "CreateSession", "a{sv}", (tokens,)))
        elif message.header.message_type is MessageType.error:
            self._give_up(self._absent())
        elif member == "Response":
            self._responded(*message.body)
        elif member == "Closed":
            self._give_up(self.tr("The desktop has withdrawn the hotkey."))
        elif member == "Activated" and message.body[:2] == (self._session, _SHORTCUT):
            if token := message.body[3].get("activation_token"):
                os.environ["XDG_ACTIVATION_TOKEN"] = token[1]
            self.pressed.emit()

    def _responded(self, code: int, results: dict[str, tuple[str, Any]]) -> None:
        if code or (self._session and not results.get("shortcuts", ("", ()))[1]):
            self._give_up(self.tr("The desktop did not allow the hotkey."))
        elif not self._session:
            self._session = results["session_handle"][1]
            wish = {"description": ("s", self.tr("Quick capture")), "preferred_trigger": ("s", self._trigger)}
            arguments = (self._session, [(_SHORTCUT, wish)], "", {"handle_token": ("s", "bind")})
            self._bus.send(new_method_call(_SHORTCUTS, "BindShortcuts", "oa(sa{sv})sa{sv}", arguments))

    def _give_up(self, reason: str) -> None:
        self.release()
        self.lost.emit(reason)

    def _absent(self) -> str:
        return self.tr("This desktop does not let programs set a hotkey.")
