"""Fires reminders for as long as the app runs, with or without a window."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from daybook import Reply, Status, StoreError
from daybook.domain.records import Kind
from daybook.language.intent import Do
from daybook.store.alerts import Due, Notice, Review
from daybook.ui.reminders.notice import Notices, Snooze, when
from daybook.ui.rows import Rows
from daybook.ui.talker import Talker
from daybook.ui.workspace import Workspace

_GLANCE_MS = 30_000
"""Timers stand still in sleep and ignore the clock being set, so the timer looks at the clock this often."""
_REPLY_MS = 10_000
_MOST_NAMED = 3


class Reminders(QObject):
    opened = Signal(object)
    """Go to this Ref."""
    notified = Signal(str, str)
    """A title and a text for the system's notification, once for all that falls due together."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._book = workspace, workspace.book
        self._review: Review | None = None
        self._jobs = 0
        self._closed = False
        self._ticked: Notice | None = None
        self._change: int | None = None
        self._talker = Talker(workspace, "reminders")
        self._talker.replied.connect(self._replied)
        self.notices = Notices()
        self.notices.done.connect(self._tick_off)
        self.notices.undone.connect(self._undo)
        self.notices.opened.connect(self._open)
        self.notices.snoozed.connect(self._snooze)
        self.notices.dismissed.connect(self._dismiss)
        self.timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._glance)
        self._reply_timer = QTimer(self, singleShot=True, interval=_REPLY_MS)
        self._reply_timer.timeout.connect(lambda: self._say(""))
        workspace.changed.connect(self._changed)
        self._check()

    @property
    def busy(self) -> bool:
        return bool(self._jobs) or self._talker.busy

    def focus(self) -> None:
        """Give the notice the keyboard."""
        if not self.notices.cards and not self.notices.reply.text():
            self._say(self.tr("Nothing is due."))
        self.notices.take_focus()

    def close(self) -> None:
        """Call it before closing the workspace. What is unanswered comes back on the next start."""
        self._closed = True
        self.timer.stop()
        self._reply_timer.stop()
        self.notices.hide()

    def _changed(self, kinds: set[Kind]) -> None:
        if kinds - {Kind.NOTE}:
            self._check()

    def _glance(self) -> None:
        now, last = self._book.today().now, self._review
        if last and last.at.astimezone(UTC) <= now < last.next and now.utcoffset() == last.at.utcoffset():
            self._arm(last.next)
        else:
            self._check()

    def _arm(self, wake: datetime) -> None:
        wait = ceil((wake.timestamp() - self._book.today().now.timestamp()) * 1000)
        self.timer.start(max(0, min(wait, _GLANCE_MS)))

    def _check(self, *answered: Notice) -> None:
        """Store these notices, if any, and find out what is due."""
        store = self._book.store

        def review() -> tuple[Review, Rows]:
            if answered:
                with store.transaction(write=True):
                    store.alerts.put(*answered)
            with store.transaction():
                rows = Rows(self._book)
                found = store.alerts.review(rows.today.now)
            if found.worth_keeping:
                # A full or busy disk must not silence a reminder. The next review finds the same and tries again.
                with suppress(StoreError), store.transaction(write=True):
                    store.alerts.keep(found)
            return found, rows

        if not self._closed:
            self._jobs += 1
            self._workspace.write(review, self._reviewed, partial(self._failed, bool(answered)))

    def _reviewed(self, result: tuple[Review, Rows]) -> None:
        self._jobs -= 1
        if self._closed:
            return
        review, rows = result
        told = {each.notice for each in self._review.due} if self._review else set()
        self._review = review
        self._arm(review.next)
        self.notices.list_due(review.due, rows)
        fresh = [each for each in review.due if each.fresh and each.notice not in told]
        if len(fresh) == 1:
            self.notified.emit(fresh[0].entry.title, when(fresh[0], rows.today))
        elif fresh:
            titles = [each.entry.title for each in fresh[:_MOST_NAMED]] + ["…"] * (len(fresh) > _MOST_NAMED)
            self.notified.emit(self.tr("{} reminders").format(len(fresh)), "\n".join(titles))

    def _failed(self, asked: bool, cause: str) -> None:
        self._jobs -= 1
        if self._closed:
            return
        self._review = None
        self.timer.start(_GLANCE_MS)
        if asked:
            self._say(cause)

    def _open(self, due: Due) -> None:
        self._dismiss([due])
        self.opened.emit(due.entry.ref)

    def _snooze(self, due: list[Due], snooze: Snooze) -> None:
        end = snooze(self._book.today().now).astimezone(UTC)
        self._check(*(replace(each.notice, shows=end) for each in due))

    def _dismiss(self, due: list[Due]) -> None:
        self._check(*(replace(each.notice, shows=None) for each in due))

    def _tick_off(self, due: Due) -> None:
        # A double click must not tick off two dates of a repeat.
        if not self.busy:
            self._ticked, self._change = due.notice, None
            self._talker.act(Do.COMPLETE, due.notice.ref)

    def _undo(self) -> None:
        if self._change and not self._talker.busy:
            self._talker.undo(self._change)

    def _replied(self, _: str, reply: Reply) -> None:
        if self._closed:
            return
        if reply.status is Status.DONE and self._ticked:
            undone = self._change is not None
            self._check(self._ticked if undone else replace(self._ticked, shows=None))
        self._change = reply.change
        self._say(reply.text, undoable=bool(reply.change))

    def _say(self, text: str, undoable: bool = False) -> None:
        self.notices.say(text, undoable)
        if text:
            self._reply_timer.start()
