"""Open the database file: privately, durably, and at the current format."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import peewee

from daybook.domain.errors import NewerFormatError, StoreError
from daybook.domain.text import fold
from daybook.store.migrations import MIGRATIONS

FILE_NAME = "daybook.db"
BUSY_SECONDS = 5
_OWNER_ONLY_FOLDER, _OWNER_ONLY_FILE = 0o700, 0o600
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_BUSY: "another program is holding the database",
    sqlite3.SQLITE_READONLY: "the data folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the database cannot be opened",
    sqlite3.SQLITE_IOERR: "the disk reported an error, and may be full",
    sqlite3.SQLITE_CORRUPT: "the database is damaged",
    sqlite3.SQLITE_NOTADB: f"{FILE_NAME} is damaged, or is not a Daybook database",
}


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn faults of the disk into StoreError. Faults of our own SQL pass through."""
    try:
        yield
    except (peewee.DatabaseError, sqlite3.DatabaseError) as error:
        cause: BaseException | None = error
        while cause:
            if reason := _CAUSES.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF):
                raise StoreError(f"Daybook cannot use its data: {reason}.") from error
            cause = cause.__context__
        raise
    except OSError as error:
        raise StoreError(f"Daybook cannot use its data folder: {error}.") from error


def connect(folder: Path) -> peewee.SqliteDatabase:
    with plain_errors():
        folder.mkdir(_OWNER_ONLY_FOLDER, parents=True, exist_ok=True)
        path = folder / FILE_NAME
        if not path.exists():
            # SQLite gives its -wal and -shm files the permissions of this one.
            path.touch(_OWNER_ONLY_FILE)
            if list(folder.iterdir()) == [path]:
                folder.chmod(_OWNER_ONLY_FOLDER)
        database = peewee.SqliteDatabase(
            str(path), timeout=BUSY_SECONDS, pragmas={"foreign_keys": 1, "synchronous": "full"}
        )
        database.register_function(lambda text: text and fold(text), "fold", 1, deterministic=True)
        try:
            if check_format(database) < len(MIGRATIONS):
                from filelock import FileLock

                with FileLock(folder / "upgrade.lock", mode=_OWNER_ONLY_FILE):
                    _migrate(database, folder)
        except BaseException:
            database.close()
            raise
        return database


def check_format(database: peewee.SqliteDatabase) -> int:
    version: int = database.pragma("user_version")
    if version > len(MIGRATIONS):
        raise NewerFormatError(
            f"This data was saved by a newer Daybook (format {version}; this one reads up to {len(MIGRATIONS)}). "
            "Update Daybook to open it. Nothing was changed."
        )
    return version


def back_up(database: peewee.SqliteDatabase, target: Path) -> None:
    """Copy by SQLite's backup API, verify the copy, and only then give it its name."""
    target.parent.mkdir(_OWNER_ONLY_FOLDER, exist_ok=True)
    draft = target.with_suffix(".part")
    draft.unlink(missing_ok=True)
    draft.touch(_OWNER_ONLY_FILE)
    with closing(sqlite3.connect(draft)) as copy:
        database.connection().backup(copy)
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise StoreError("The database is damaged, so it could not be backed up. Nothing was changed.")
    draft.replace(target)


def _migrate(database: peewee.SqliteDatabase, folder: Path) -> None:
    database.pragma("journal_mode", "wal")
    while (version := check_format(database)) < len(MIGRATIONS):
        if version:
            back_up(database, folder / "backups" / f"format-{version}.db")
        with database.atomic("IMMEDIATE"):
            MIGRATIONS[version](database)
            database.pragma("user_version", version + 1)
