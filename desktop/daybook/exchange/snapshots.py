"""A whole book as one JSON-ready dict. docs/data.md describes the format."""

from __future__ import annotations

import json
import os
import re
import tempfile
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import msgspec

from daybook import dates
from daybook.domain import codec
from daybook.domain.errors import BadInputError
from daybook.domain.records import COLORS, RECORD_TYPES, Kind, Project, Record, Ref, nth_color
from daybook.domain.text import fold
from daybook.domain.times import Today
from daybook.store import Filter, Store, Writing

FORMAT = 1
MOST_BYTES = 500_000_000
_LISTS = {f"{kind}s": kind for kind in Kind}
_SHAPES: dict[str, Any] = {
    "tags": list[str],
    "alerts": list[int],
    "pinned": bool,
    "archived": bool,
    "overrides": list[dict[str, str | None]],
}
_IDS = uuid.UUID("6f0c1f0e-5d0b-4c53-9d0e-0da7b00c0001")


@dataclass(frozen=True, slots=True)
class Loaded:
    added: Counter[Kind]
    known: int
    """Records that the book already had, and which were left as they are."""
    ignored: set[str]
    """Fields that Daybook does not have."""

    def __str__(self) -> str:
        counts = ", ".join(f"{count:,} {kind}{'s' * (count != 1)}" for kind, count in self.added.items())
        known = f" Already there: {self.known:,}." * bool(self.known)
        ignored = f" Fields left out: {', '.join(sorted(self.ignored))}." * bool(self.ignored)
        return f"Imported {counts or 'nothing'}.{known}{ignored}"


def dump(store: Store) -> dict[str, Any]:
    def listed(trashed: bool) -> dict[str, list[Record]]:
        which = Filter(trashed=trashed)
        found = {name: store.find(RECORD_TYPES[kind], which) for name, kind in _LISTS.items()}
        return {name: sorted(records, key=lambda each: (each.created, each.id)) for name, records in found.items()}

    live, trash = listed(False), listed(True)
    names = {project.id: project.title for project in live["projects"] + trash["projects"]}

    def plain(lists: dict[str, list[Record]]) -> dict[str, Any]:
        return {name: [_exported(record, names) for record in records] for name, records in lists.items()}

    return {"format": FORMAT, **plain(live), "trash": plain(trash)}


def read_file(path: Path) -> Any:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise BadInputError(f"{path.name} is larger than the limit of {MOST_BYTES // 10**6} MB.")
        return json.loads(path.read_bytes())
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{path.name} is not valid JSON: {error}.") from error


def encoded(snapshot: Mapping[str, Any]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(snapshot), indent=2) + b"\n"


def write_file(snapshot: Mapping[str, Any], path: Path, data_folder: Path) -> None:
    """Written beside its place and then renamed, so that a failure leaves an earlier export whole."""
    if path.resolve().parent == data_folder.resolve() and path.suffix != ".json":
        raise BadInputError(f"{path} is among Daybook's own files. Export to another place.")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(encoded(snapshot))
            return
        with tempfile.TemporaryDirectory(dir=path.parent) as beside:
            draft = Path(beside, path.name)
            draft.touch(0o600)
            with draft.open("wb") as file:
                file.write(encoded(snapshot))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise BadInputError(f"Cannot write {path}: {error.strerror}.") from error


def load(snapshot: Any, store: Store, writing: Writing, today: Today) -> Loaded:
    projects = {_key(project.title): project.id for project in store.find(Project)}
    renumbered: dict[str, str] = {}
    added: Counter[Kind] = Counter()
    known, ignored = 0, set[str]()

    def add(record: Record) -> None:
        if isinstance(record, Project) and not record.color:
            record = replace(record, color=nth_color(len(projects) + 1))
        writing.add(record)
        added[record.kind] += 1
        if isinstance(record, Project) and not record.deleted:
            projects[_key(record.title)] = record.id

    def home(plain: dict[str, Any]) -> str | None:
        given = renumbered.get(plain.get("project_id") or "", plain.get("project_id"))
        project = store.get(Ref(Kind.PROJECT, given)) if given else None
        if project and (not project.deleted or plain.get("deleted")):
            return project.id
        if name := plain.get("project", "").strip():
            if _key(name) not in projects:
                add(Project(title=name, created=today.now))
            return projects[_key(name)]
        return None

    for place, kind, plain in _records(snapshot, today):
        ignored |= plain.keys() - _known(kind)
        try:
            record = _imported(kind, plain, today)
            twin = projects.get(_key(record.title)) if kind is Kind.PROJECT and not record.deleted else None
            if store.get(record.ref) or twin:
                known += 1
                renumbered |= {record.id: twin} if twin and not store.get(record.ref) else {}
            else:
                add(record if isinstance(record, Project) else replace(record, project_id=home(plain)))
        except (BadInputError, ValueError, KeyError, OverflowError, OSError) as error:
            cause = (
                f"there is no time zone called {plain.get('zone')}" if isinstance(error, KeyError | OSError) else error
            )
            raise BadInputError(
                f"In {place} (“{str(plain.get('title', ''))[:60]}”): {cause}. Nothing was imported."
            ) from error
    return Loaded(added, known, ignored)


def _exported(record: Record, project_names: Mapping[str, str]) -> dict[str, Any]:
    plain = codec.to_plain(record)
    if isinstance(record, Project):
        return {"id": record.id, "name": plain.pop("title"), **plain}
    return plain | {"project": project_names.get(record.project_id or "")}


def _records(snapshot: Any, today: Today) -> Iterator[tuple[str, Kind, dict[str, Any]]]:
    """Each record's place, kind and fields, with projects first and an id even where it had none."""
    if not isinstance(snapshot, Mapping) or (snapshot and not snapshot.keys() & {"format", *_LISTS}):
        raise BadInputError(f"This is not a Daybook snapshot: it has none of the lists {', '.join(_LISTS)}.")
    if snapshot.get("format", FORMAT) not in (FORMAT, str(FORMAT)):
        raise BadInputError(f"This snapshot has format {snapshot['format']}; this Daybook reads format {FORMAT}.")
    if unknown := [key for key, value in snapshot.items() if key not in _LISTS and isinstance(value, list) and value]:
        raise BadInputError(f"This snapshot has a list called “{unknown[0]}”, which is none of {', '.join(_LISTS)}.")
    seen: Counter[str] = Counter()
    for name, kind in _LISTS.items():
        for prefix, lists in (("", snapshot), ("trash.", snapshot.get("trash") or {})):
            for number, given in enumerate(
                _shaped(_shaped(lists, dict, "trash").get(name) or [], list, prefix + name), 1
            ):
                place = f"{prefix}{name} entry {number}"
                fields = {str(key).lower(): value for key, value in _shaped(given, dict, place).items()}
                if isinstance(fields.get("id"), int):
                    fields["id"] = str(fields["id"])
                plain = {
                    key: _shaped(value, _SHAPES.get(key, str) if key in _known(kind) else Any, f"{place}, {key}")
                    for key, value in fields.items()
                    if value not in (None, "")
                }
                plain.setdefault("title", plain.get("name", ""))
                if prefix:
                    plain.setdefault("deleted", today.now.isoformat())
                if "id" not in plain:
                    # The same record in the same file gets the same id, so a second import adds nothing.
                    content = json.dumps([place.partition(" ")[0], given], sort_keys=True, default=str)
                    seen[content] += 1
                    plain["id"] = str(uuid.uuid5(_IDS, f"{seen[content]}{content}"))
                yield place, kind, plain


def _key(name: str) -> str:
    return " ".join(fold(name).split())


def _known(kind: Kind) -> set[str]:
    return {*RECORD_TYPES[kind].__dataclass_fields__, "name", "project", "zone"}


def _shaped(value: Any, shape: Any, place: str) -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise BadInputError(f"In {place}: {error}. Nothing was imported.") from error


def _iso(text: str, today: Today) -> str:
    """A date as people type it is taken too, if it has its year and reads the same in either order."""
    if re.match(r"\d{4}-\d\d-\d\d(?:$|[T ]\d\d)", text) or not re.search(r"\d{4}", text):
        return text
    try:
        orders = (replace(today, date_order=order) for order in ("MDY", "DMY"))
        meanings = {dates.due(dates.parse(text, each), each).start.isoformat() for each in orders}
    except dates.UnclearDateError as error:
        raise BadInputError(f"“{text}” is not a date") from error
    if len(meanings) > 1:
        raise BadInputError(f"“{text}” could be {' or '.join(sorted(meanings))}; write it in that form")
    return meanings.pop()


def _imported(kind: Kind, given: dict[str, Any], today: Today) -> Record:
    plain = {"created": today.now.isoformat(), **given}
    for name in ("status", "priority"):
        if name in plain:
            plain[name] = plain[name].strip().lower().replace(" ", "_").replace("-", "_")
    for name in plain.keys() & {"due", "start", "end", "created", "updated"}:
        plain[name] = _iso(plain[name], today)
    if "color" in plain:
        plain["color"] = COLORS.get(plain["color"].lower(), plain["color"])
    if "repeat" in plain:
        plain["repeat"] = plain["repeat"].strip().upper().removeprefix("RRULE:")
    if kind is Kind.EVENT:
        if not all(override.get("original") for override in plain.get("overrides", ())):
            raise BadInputError("an override needs its original start")
        if "start" not in plain:
            raise BadInputError("an event needs a start")
        start = codec.parse_when(plain["start"], today.zone)
        if "end" not in plain:
            end = datetime.fromisoformat(plain["start"]) + timedelta(hours=1) if isinstance(start, datetime) else start
            plain["end"] = end.isoformat()
    return codec.from_plain(kind, plain, today.zone)
