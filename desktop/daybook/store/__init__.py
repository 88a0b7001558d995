"""Peewee on SQLite: tables, migrations, queries, search and the one write path."""

from daybook.store.queries import Filter
from daybook.store.store import Store
from daybook.store.writing import Writing

__all__ = ["Filter", "Store", "Writing"]
