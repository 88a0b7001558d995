"""Numbered migrations. A database's format is the number of them that it has had.

A released migration is never edited; add the next one here.
"""

from collections.abc import Callable

from peewee import SqliteDatabase

from daybook.store.migrations import m001_initial

MIGRATIONS: list[Callable[[SqliteDatabase], None]] = [m001_initial.up]
