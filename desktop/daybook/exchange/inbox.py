"""Captured text, one file each, from the moment it is typed until the database has taken it."""

from __future__ import annotations

import json
import os
import sys
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from daybook.domain import codec
from daybook.domain.errors import BadInputError, StoreError
from daybook.domain.records import Kind, Record
from daybook.exchange import snapshots
from daybook.language import reading


@dataclass(frozen=True, slots=True)
class Slip:
    path: Path
    id: str
    text: str
    typed: datetime
    records: tuple[Record, ...]
    """What the person was shown would be added. Empty if the text has yet to be read."""


class Inbox:
    """Any thread and any process may use it."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "inbox"

    def make(self) -> None:
        try:
            self.folder.mkdir(0o700, exist_ok=True)
        except OSError as error:
            raise StoreError(f"Daybook cannot use its data folder: {error}.") from error

    def put(self, text: str, typed: datetime, records: Sequence[Record] = ()) -> Slip:
        """Once this returns, the text is on the disk."""
        if refusal := reading.read(text, lambda: None, _NoReader()).refusal:
            raise BadInputError(refusal)
        if not text.strip():
            raise BadInputError("There is nothing to capture.")
        self.make()
        key = str(uuid.uuid4())
        slip = Slip(self.folder / f"{time.time_ns():020}-{key}.json", key, text, typed, tuple(records))
        plain = {
            "id": key,
            "text": text,
            "typed": typed.isoformat(),
            "zone": getattr(typed.tzinfo, "key", None),
            "records": [(record.kind, codec.to_plain(record)) for record in records],
        }
        snapshots.write_file(plain, slip.path, self.folder.parent)
        _sync(self.folder)
        return slip

    def waiting(self) -> list[Slip]:
        """The oldest first. A damaged file is renamed, so that it holds nothing up and can still be read."""
        slips = []
        for path in sorted(self.folder.glob("*.json")):
            # Another process may take the file at any moment.
            with suppress(OSError):
                try:
                    slips.append(_read(path))
                except (ValueError, LookupError, TypeError, AttributeError, BadInputError):
                    path.replace(path.with_suffix(".damaged"))
        return slips

    def remove(self, slip: Slip) -> None:
        """A slip that stays behind is recognised by its id, and adds nothing again."""
        with suppress(OSError):
            slip.path.unlink()


class _NoReader:
    name = ""

    def read(self, text: str) -> tuple[()]:
        return ()


def _read(path: Path) -> Slip:
    plain = json.loads(path.read_bytes())
    typed = datetime.fromisoformat(plain["typed"])
    zone = ZoneInfo(plain["zone"]) if plain["zone"] else typed.tzinfo
    records = tuple(codec.from_plain(Kind(kind), fields, zone) for kind, fields in plain["records"])
    return Slip(path, str(uuid.UUID(plain["id"])), str(plain["text"]), typed.astimezone(zone), records)


def _sync(folder: Path) -> None:
    """Makes a file's new name durable, where the file system can."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
