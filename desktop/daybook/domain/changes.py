"""The report of a change, from which views refresh and undo works."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from daybook.domain.records import Record


@dataclass(frozen=True, slots=True)
class Edit:
    """One record before and after. None means that it did not exist."""

    before: Record | None
    after: Record | None

    @property
    def record(self) -> Record:
        record = self.after or self.before
        assert record
        return record


@dataclass(frozen=True, slots=True)
class Change:
    """One transaction and one undo step."""

    id: int
    author: str
    """The conversation that can undo it."""
    at: datetime
    summary: str
    edits: tuple[Edit, ...]
