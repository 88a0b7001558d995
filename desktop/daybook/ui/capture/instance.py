"""How a second launch passes its wish to the app that holds the data folder's lock."""

from __future__ import annotations

import os
import re
import sys
import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_ADDRESS_FILE = "app.address"
_TOKEN = "XDG_ACTIVATION_TOKEN"
"""With it, Wayland lets the running app take the focus that the launch was given."""
_WAIT_MS, _LONGEST_LINE = 2_000, 1024


class Listener(QObject):
    """Its socket is for the owner alone, and has a random name that only the private data folder tells."""

    wished = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._file = folder / _ADDRESS_FILE
        if left_by_a_crash := _address(folder):
            QLocalServer.removeServer(left_by_a_crash)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        # Without it the app still works, and a second launch says that it got no answer.
        if self._server.listen(f"daybook-{uuid.uuid4().hex[:16]}"):
            with suppress(OSError):
                self._file.write_text(self._server.fullServerName(), "utf-8")

    def close(self) -> None:
        self._server.close()
        with suppress(OSError):
            self._file.unlink()

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.setReadBufferSize(_LONGEST_LINE)
            socket.readyRead.connect(self._read)
            socket.disconnected.connect(socket.deleteLater)

    def _read(self) -> None:
        socket = self.sender()
        if isinstance(socket, QLocalSocket) and socket.canReadLine():
            wish, _, token = bytes(socket.readLine().data()).decode(errors="replace").strip().partition(" ")
            socket.write(b"\n")
            socket.flush()
            if token and token.isprintable():
                os.environ[_TOKEN] = token
            self.wished.emit(wish)


def tell(folder: Path, wish: str) -> bool:
    """False if no app answers."""
    if sys.platform == "win32":
        from daybook.ui.capture.on_windows import share_foreground

        share_foreground()
    if not (address := _address(folder)):
        return False
    socket = QLocalSocket()
    socket.connectToServer(address)
    if not socket.waitForConnected(_WAIT_MS):
        return False
    socket.write(f"{wish} {os.environ.get(_TOKEN, '')}\n".encode())
    socket.flush()
    return socket.waitForReadyRead(_WAIT_MS)


def _address(folder: Path) -> str:
    try:
        address = (folder / _ADDRESS_FILE).read_text("utf-8")
    except (OSError, ValueError):
        return ""
    return address if re.search(r"[/\\]daybook-[0-9a-f]{16}\Z", address) else ""
