"""A thread that runs jobs in order and reports back on the GUI thread."""

from __future__ import annotations

from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QThread, Signal

T = TypeVar("T")
Job = tuple[Callable[[], Any], Callable[[Any], None], Callable[[Exception], None]]


class Worker(QThread):
    _ended = Signal(object, object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._ended.connect(self._report)
        self.start()

    def submit(self, job: Callable[[], T], done: Callable[[T], None], failed: Callable[[Exception], None]) -> None:
        self._jobs.put((job, done, failed))

    def finish(self, milliseconds: int) -> bool:
        """End after the jobs that are queued. False if that takes longer than the time given."""
        self._jobs.put(None)
        return self.wait(milliseconds)

    def run(self) -> None:
        for job, done, failed in iter(self._jobs.get, None):
            try:
                self._ended.emit(done, job())
            except Exception as error:  # The thread must outlive a job's bug, and the person must hear of it.
                self._ended.emit(failed, error)

    def _report(self, callback: Callable[[Any], None], result: Any) -> None:
        callback(result)
