"""One data folder's database."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from daybook.store.alerts import Alerts
from daybook.store.conversations import Conversations
from daybook.store.database import FILE_NAME, check_format, connect, plain_errors
from daybook.store.history import History
from daybook.store.notes import Notes
from daybook.store.queries import Queries
from daybook.store.writing import Writing


class Store(Queries):
    """Any thread may use it; each has its own connection, and closes it with `close`."""

    def __init__(self, folder: Path) -> None:
        super().__init__(connect(folder))
        self.log_file = folder / f"{FILE_NAME}-wal"
        """Every commit by any process touches it."""
        self.history = History(self._database, self)
        self.notes = Notes(self._database)
        self.alerts = Alerts(self._database)
        self.conversations = Conversations(self._database)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Refuses data that a newer Daybook has upgraded, and reports faults of the disk as StoreError."""
        with plain_errors():
            check_format(self._database)
            yield

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[None]:
        """A guarded and consistent view, rolled back by any exception."""
        with plain_errors(), self._database.atomic("IMMEDIATE" if write else "DEFERRED"):
            check_format(self._database)
            yield

    @contextmanager
    def writing(self, author: str, now: datetime) -> Iterator[Writing]:
        """One change: one transaction and one undo step."""
        with self.transaction(write=True):
            writing = Writing(self._database, self, author, now)
            yield writing
            writing.log()

    def close(self) -> None:
        self._database.close()
