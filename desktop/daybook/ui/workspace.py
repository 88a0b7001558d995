"""What all windows share: the book, the model's thread, the writer's thread and news of changes."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TypeVar

import tzlocal
from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer, Signal

from daybook import Book, DaybookError, StoreError
from daybook.domain.records import Kind
from daybook.ui.worker import Worker

T = TypeVar("T")
_SETTLE_MS, _CLOCK_MS = 150, 60_000
_MODEL_WAIT_MS, _WRITER_WAIT_MS = 2_000, 60_000
_SWITCH_SECONDS = 0.0005


class _Quitting(BaseException):
    """Interrupts the model's preparation. Libraries that catch Exception let it through."""


class Workspace(QObject):
    changed = Signal(object)
    """The set of kinds that changed, here or in another process."""
    reader_changed = Signal()
    _progressed = Signal(str)

    def __init__(self, book: Book) -> None:
        super().__init__()
        self.book = book
        self.model_ready = False
        self.activity = ""
        """What is being done to get the model ready, while that lasts."""
        book.engine.defer()
        # Each time that Qt calls into Python, the GUI thread may wait this long for a busy worker: 5 ms by default.
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._model, self._writer = Worker("model"), Worker("writer")
        self._closed = False
        self._revision = book.store.history.revision()
        self._progressed.connect(self._set_activity)
        # Another process writes its log before it commits, so look a moment after the last write.
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._publish)
        self._watcher = QFileSystemWatcher([str(book.store.log_file)], self)
        self._watcher.fileChanged.connect(lambda: self._settle.start())
        # No signal tells of waking from sleep or of a new time zone on every system, so look once a minute.
        self._day = self._day_and_zone()
        self.clock = QTimer(self, interval=_CLOCK_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self.clock.timeout.connect(self._check_clock)
        self.clock.start()

    def load_model(self) -> None:
        """Until it is ready, the rules read."""
        if not self.activity:
            self._set_activity("Loading the language model")
            self._model.submit(self._load, lambda _: self._loaded(True), lambda _: self._loaded(False))

    def read(self, job: Callable[[], T], done: Callable[[T], None], failed: Callable[[str], None]) -> None:
        """On the model's thread, unless it is still busy loading."""
        worker = self._model if self.model_ready else self._writer
        worker.submit(job, done, lambda error: failed(_explained(error)))

    def write(self, job: Callable[[], T], done: Callable[[T], None], failed: Callable[[str], None]) -> None:
        """On the writer's thread. `done` hears first, then the views."""

        def written(result: T) -> None:
            done(result)
            self._publish()

        self._writer.submit(job, written, lambda error: failed(_explained(error)))

    def close(self) -> bool:
        """Finish what is queued. False if the model's thread would not stop."""
        self._closed = True
        self._settle.stop()
        self.clock.stop()
        self._writer.submit(self.book.close, lambda _: None, lambda _: None)
        self._writer.finish(_WRITER_WAIT_MS)
        self.book.close()
        return self._model.finish(_MODEL_WAIT_MS)

    def _load(self) -> None:
        def report(stage: str, share: float) -> None:
            if self._closed:
                raise _Quitting
            self._progressed.emit(f"{stage}: {share:.0%}")

        with suppress(_Quitting):
            self.book.engine.load(report)

    def _loaded(self, ready: bool) -> None:
        self.model_ready = ready
        self._set_activity("")

    def _set_activity(self, activity: str) -> None:
        if activity != self.activity:
            self.activity = activity
            self.reader_changed.emit()

    def _day_and_zone(self) -> tuple[date, str]:
        today = self.book.today()
        return today.date, str(today.zone)

    def _check_clock(self) -> None:
        tzlocal.reload_localzone()
        if (day := self._day_and_zone()) != self._day:
            self._day = day
            self.changed.emit(set(Kind))

    def _publish(self) -> None:
        if self._closed:
            return
        store = self.book.store
        # If the data cannot be read now, the views stay as they are, and the next change says why.
        with suppress(StoreError):
            with store.transaction():
                kinds, self._revision = store.history.kinds_changed(self._revision), store.history.revision()
            if kinds:
                self.changed.emit(kinds)


def _explained(error: Exception) -> str:
    if isinstance(error, DaybookError):
        return str(error)
    traceback.print_exception(error)
    return f"Something went wrong inside Daybook ({type(error).__name__}). Nothing was saved."
