"""What a conversation remembers from one message to the next."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from daybook.domain.records import Ref
from daybook.language.intent import Request

_REMEMBERED = 8


@dataclass(slots=True)
class Step:
    """A request, with what has been settled about it."""

    request: Request
    picked: dict[str, Ref] = field(default_factory=dict)
    """By slot, the thing that the person picked for it, or that it was found to mean."""
    rivals: list[Ref] = field(default_factory=list)
    """The things that its target was picked from."""
    replaces: int | None = None
    """The change that hit the wrong thing, to be taken back first."""


class Awaiting(StrEnum):
    INFORMATION = "information"
    PICK = "pick"
    CONFIRMATION = "confirmation"
    UNDO = "undo"


@dataclass(slots=True)
class Pending:
    """A question that was asked, and the whole message that waits for its answer."""

    awaiting: Awaiting
    asked: datetime
    steps: list[Step] = field(default_factory=list)
    index: int = 0
    slot: str = ""
    options: list[Ref] = field(default_factory=list)
    readings: list[list[Step]] = field(default_factory=list)
    """For a pick among readings or among a note's entries, the steps that each stands for."""
    labels: list[str] = field(default_factory=list)
    suggested: bool = False
    """The options are only near misses."""
    seen: str = ""
    """A digest of what the person was asked to confirm."""
    change: int | None = None


@dataclass(slots=True)
class Memory:
    recent: list[Ref] = field(default_factory=list)
    """Things made, changed or shown alone, the latest first. The first is "it"."""
    listing: list[Ref] = field(default_factory=list)
    last: list[Step] = field(default_factory=list)
    last_change: int | None = None
    pending: Pending | None = None

    def mention(self, ref: Ref) -> None:
        self.recent = [ref, *(other for other in self.recent if other.id != ref.id)][:_REMEMBERED]
