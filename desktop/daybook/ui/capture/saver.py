"""Moves captures from the inbox into the book, off the GUI thread."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from daybook import Reading, Reply, Status, StoreError
from daybook.assistant import capturing
from daybook.exchange.inbox import Slip
from daybook.ui.workspace import Workspace

_RETRY_MS = 10_000


class Saver(QObject):
    saved = Signal(object)
    """The Reply."""
    noticed = Signal(str)
    """Why captures are waiting, or how an undo went."""
    idle = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.busy = False
        self._workspace, self._book = workspace, workspace.book
        self._tried: set[str] = set()
        self._problem = ""
        # `daybook capture` adds its own text, and this takes over whatever it has had to leave.
        self.retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self.retry.timeout.connect(self.drain)
        with suppress(StoreError):
            self._book.inbox.make()
            self._watcher = QFileSystemWatcher([str(self._book.inbox.folder)], self)
            self._watcher.directoryChanged.connect(self._retry_later)
        if self._book.inbox.waiting():
            self._retry_later()

    def drain(self) -> None:
        if not self.busy:
            self._tried.clear()
            self._next()

    def undo(self, change: int) -> None:
        self._workspace.write(
            lambda: self._book.conversation(capturing.AUTHOR).undo(change),
            lambda reply: self.noticed.emit(reply.text),
            self.noticed.emit,
        )

    def close(self) -> None:
        self.retry.blockSignals(True)

    def _retry_later(self) -> None:
        if not self.retry.isActive():
            self.retry.start()

    def _next(self) -> None:
        slip = next((slip for slip in self._book.inbox.waiting() if slip.id not in self._tried), None)
        self.busy = bool(slip)
        if not slip:
            self.idle.emit()
            return
        self._tried.add(slip.id)
        if slip.records:
            self._write(slip)
        else:
            self._workspace.read(partial(self._book.read, slip.text), partial(self._write, slip), self._broke)

    def _write(self, slip: Slip, reading: Reading | None = None) -> None:
        self._workspace.write(partial(self._book.capture_from_inbox, slip, reading), self._written, self._broke)

    def _written(self, reply: Reply) -> None:
        if reply.status is Status.FAILED:
            self.busy = False
            self._report(reply.text)
            self._retry_later()
            self.idle.emit()
            return
        self._problem = ""
        if reply.change:
            self.saved.emit(reply)
        self._next()

    def _broke(self, cause: str) -> None:
        """The slip stays in the inbox, and does not hold up the next."""
        self._report(cause)
        self._next()

    def _report(self, problem: str) -> None:
        if problem != self._problem:
            self._problem = problem
            self.noticed.emit(problem)
