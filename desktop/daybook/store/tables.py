"""The tables as Peewee sees them. The migrations create them.

They are bound to no database, since one process may open several books: each query is given its own.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from peewee import Table

from daybook.domain.codec import from_plain, to_plain
from daybook.domain.records import RECORD_TYPES, Kind, Record

_JSON_COLUMNS = ("tags", "overrides", "alerts")


def _record_table(kind: Kind) -> Any:
    columns = ["seq", *(field.name for field in fields(RECORD_TYPES[kind]))]
    return Table(kind.value, columns + ["zone"] * (kind is not Kind.NOTE))


# Peewee makes a table's columns attributes at run time, so these have no useful static type.
RECORDS: dict[Kind, Any] = {kind: _record_table(kind) for kind in Kind}
WORDS: dict[Kind, Any] = {kind: Table(f"{kind}_words", ("rowid", "title", "rest")) for kind in Kind}
CHANGE: Any = Table("change", ("id", "author", "at", "summary", "state"))
EDIT: Any = Table("edit", ("seq", "change_id", "kind", "record_id", "before", "after"))
CONVERSATION: Any = Table("conversation", ("name", "memory"))
TURN: Any = Table("turn", ("seq", "conversation", "content"))
NOTICE: Any = Table("notice", ("record_id", "kind", "start", "fired", "shows"))
ALERT_CHECK: Any = Table("alert_check", ("id", "at"))


def to_row(record: Record) -> dict[str, Any]:
    plain = to_plain(record)
    return plain | {name: json.dumps(plain[name], ensure_ascii=False) for name in _JSON_COLUMNS if name in plain}


def from_row(kind: Kind, row: Mapping[str, Any]) -> Record:
    return from_plain(kind, {**row, **{name: json.loads(row[name]) for name in _JSON_COLUMNS if name in row}})
