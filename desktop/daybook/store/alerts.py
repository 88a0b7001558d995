"""Which reminders have been shown or snoozed."""

from __future__ import annotations

from peewee import SqliteDatabase


class Alerts:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database
