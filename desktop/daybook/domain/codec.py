"""Records as plain data, and back. The tables, the change log and JSON files all use this form."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import fields
from datetime import date, datetime, timedelta, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from daybook.domain import repeats
from daybook.domain.errors import BadInputError
from daybook.domain.records import RECORD_TYPES, Event, Kind, Note, Override, Priority, Record, Task, TaskStatus
from daybook.domain.times import When, at, elapsed

Plain = dict[str, Any]
MOST_TITLE = 1_000
MOST_BODY = 5_000_000
_YEARS = range(1000, 9000)
_STAMPS = frozenset({"created", "updated", "deleted"})
_SCHEDULED = frozenset({"due", "anchor", "start", "end", "original"})
_FIELDS = {cls: tuple(field.name for field in fields(cls)) for cls in (*RECORD_TYPES.values(), Override)}


def to_plain(record: Record) -> Plain:
    plain = _plain_fields(record)
    if not isinstance(record, Note):
        when = record.start if isinstance(record, Event) else record.due
        plain["zone"] = getattr(getattr(when, "tzinfo", None), "key", None)
    return plain


def from_plain(kind: Kind, plain: Mapping[str, Any], local_zone: tzinfo | None = None) -> Record:
    """Times with no offset are in the record's zone or, failing that, the local one."""
    zone = ZoneInfo(plain["zone"]) if plain.get("zone") else local_zone
    cls = RECORD_TYPES[kind]
    return cls(**_typed_fields(cls, plain, zone))


def parse_when(text: str, zone: tzinfo | None) -> When:
    if len(text) <= len("2000-01-01"):
        return date.fromisoformat(text)
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None:
        return at(moment.date(), moment.time(), zone)
    return moment.astimezone(zone) if zone else moment


def check(record: Record) -> None:
    """Refuse a record that would break a promise of its kind."""
    if not record.title.strip():
        raise BadInputError(f"a {record.kind} needs a title")
    if len(record.title) > MOST_TITLE:
        raise BadInputError(f"a title may hold {MOST_TITLE:,} characters")
    if isinstance(record, Note) and len(record.body) > MOST_BODY:
        raise BadInputError(f"a note may hold {MOST_BODY:,} characters")
    if any(when.year not in _YEARS for name in _SCHEDULED | _STAMPS if (when := getattr(record, name, None))):
        raise BadInputError(f"dates must fall between the years {_YEARS[0]} and {_YEARS[-1]}")
    if (color := getattr(record, "color", None)) and not re.fullmatch(r"#[0-9a-fA-F]{6}", color):
        raise BadInputError(f"a colour is written like #3b74d9, not “{color}”")
    if isinstance(record, Event):
        if isinstance(record.start, datetime) != isinstance(record.end, datetime):
            raise BadInputError("an event's start and end must both have a time, or neither")
        if elapsed(record.start, record.end) < timedelta():
            raise BadInputError("an event cannot end before it starts")
    if isinstance(record, Task | Event) and record.repeat:
        start = record.start if isinstance(record, Event) else record.due
        repeats.check(record.repeat, start or record.created)


def _plain_fields(thing: Record | Override) -> Plain:
    plain = {}
    for name in _FIELDS[type(thing)]:
        value = getattr(thing, name)
        if isinstance(value, date):
            value = value.isoformat()
        elif isinstance(value, tuple):
            value = [_plain_fields(each) if isinstance(each, Override) else each for each in value]
        elif isinstance(value, TaskStatus | Priority):
            value = value.value
        plain[name] = value
    return plain


def _typed_fields(cls: type[Record | Override], plain: Mapping[str, Any], zone: tzinfo | None) -> Plain:
    typed = {}
    for name in _FIELDS[cls]:
        if (value := plain.get(name)) is None:
            continue
        if name in _SCHEDULED:
            value = parse_when(value, zone)
        elif name in _STAMPS:
            value = datetime.fromisoformat(value)
            if value.tzinfo is None and zone:
                value = value.replace(tzinfo=zone)
        elif name in ("tags", "alerts"):
            value = tuple(value)
        elif name in ("pinned", "archived"):
            value = bool(value)
        elif name == "overrides":
            value = tuple(Override(**_typed_fields(Override, each, zone)) for each in value)
        elif name == "status":
            value = TaskStatus(value)
        elif name == "priority":
            value = Priority(value)
        typed[name] = value
    return typed
