"""One window's conversation, kept off the GUI thread and in the order typed."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from daybook import Reading, Reply, Status
from daybook.assistant.turn import Action
from daybook.domain.records import Ref
from daybook.language.intent import Do
from daybook.ui.workspace import Workspace


class Talker(QObject):
    said = Signal(str)
    replied = Signal(str, object)
    """The message (empty for a button or a menu), and its reply."""
    idle = Signal()

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self._workspace = workspace
        self._conversation = workspace.book.conversation(name)
        self._waiting: deque[Callable[[], None]] = deque()
        self._era = 0
        self.history = self._conversation.history()

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def send(self, text: str) -> None:
        era = self._era

        def apply(reading: Reading) -> None:
            if era == self._era:
                self._apply(text, partial(self._conversation.apply, reading))
            else:
                self._answered(text, Reply(Status.CANCELLED, self.tr("Cancelled. Nothing was changed."), engine=""))

        self.said.emit(text)
        read = partial(self._conversation.read, text)
        self._queue(partial(self._workspace.read, read, apply, partial(self._failed, text)))

    def cancel(self) -> None:
        """Drop the messages that have not been applied yet. Their replies have no engine."""
        self._era += 1

    def redo(self) -> None:
        self._queue(partial(self._apply, "", self._conversation.redo))

    def undo(self, change: int | None = None) -> None:
        self._queue(partial(self._apply, "", partial(self._conversation.undo, change)))

    def act(self, do: Do, ref: Ref) -> None:
        self._queue(partial(self._apply, "", partial(self._conversation.act, do, ref)))

    def do(self, action: Action, then: Callable[[Reply], None] = lambda _: None) -> None:
        """`then` hears the reply, so that an editor can stay open if saving failed."""
        self._queue(partial(self._apply, "", partial(self._conversation.do, action), then))

    def point_at(self, ref: Ref) -> None:
        self._quietly(partial(self._conversation.point_at, ref))

    def forget(self) -> None:
        self._quietly(self._conversation.forget)

    def _quietly(self, job: Callable[[], None]) -> None:
        self._queue(partial(self._workspace.write, job, lambda _: self._next(), partial(self._failed, "")))

    def _apply(self, text: str, job: Callable[[], Reply], then: Callable[[Reply], None] = lambda _: None) -> None:
        def answered(reply: Reply) -> None:
            then(reply)
            self._answered(text, reply)

        self._workspace.write(job, answered, lambda cause: answered(Reply(Status.FAILED, cause)))

    def _failed(self, text: str, cause: str) -> None:
        self._answered(text, Reply(Status.FAILED, cause))

    def _answered(self, text: str, reply: Reply) -> None:
        self.replied.emit(text, reply)
        self._next()

    def _queue(self, start: Callable[[], None]) -> None:
        self._waiting.append(start)
        if len(self._waiting) == 1:
            start()

    def _next(self) -> None:
        self._waiting.popleft()
        if self._waiting:
            # After the views have refreshed, or they would share the interpreter with the next job.
            QTimer.singleShot(0, self, self._waiting[0])
        else:
            self.idle.emit()
