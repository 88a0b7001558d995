"""The report of a change, from which views refresh and undo works."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from daybook.domain.codec import from_plain, to_plain
from daybook.domain.errors import ConflictError
from daybook.domain.records import Record

# Fields that only make sense together are changed together, or not at all.
_SCHEDULE_FIELDS = frozenset({"start", "end", "due", "anchor", "zone", "repeat", "overrides"})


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

    def applied_to(self, current: Record | None) -> Record | None:
        """The current record with this edit made, keeping later changes to its other fields."""
        expected, wanted, actual = (to_plain(each) if each else {} for each in (self.before, self.after, current))
        if actual == expected:
            return self.after
        names = (expected.keys() | wanted.keys()) - {"updated"}
        touched = {name for name in names if expected.get(name) != wanted.get(name)} if self.after else names
        guarded = touched | {"deleted"} | (_SCHEDULE_FIELDS if touched & _SCHEDULE_FIELDS else set())
        if any(actual.get(name) != expected.get(name) for name in guarded):
            raise ConflictError(f"“{self.record.title}” has since been changed elsewhere.")
        return self.after and from_plain(self.record.kind, actual | {name: wanted[name] for name in touched})


@dataclass(frozen=True, slots=True)
class Change:
    """One transaction and one undo step."""

    id: int
    author: str
    """The conversation that can undo it."""
    at: datetime
    summary: str
    edits: tuple[Edit, ...]
