"""What Daybook answers."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from daybook.domain.records import Ref


class Status(StrEnum):
    DONE = "done"
    NEEDS_INFO = "needs_info"
    NEEDS_CONFIRMATION = "needs_confirmation"
    AMBIGUOUS = "ambiguous"
    NOT_FOUND = "not_found"
    CANCELLED = "cancelled"
    OUT_OF_SCOPE = "out_of_scope"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Link:
    """A stored thing that the reply's text names by this title."""

    title: str
    ref: Ref


@dataclass(frozen=True, slots=True)
class Choice:
    """A button, and the message that it sends."""

    label: str
    say: str


YES_OR_NO = (Choice("Yes", "yes"), Choice("No", "no"))


@dataclass(frozen=True, slots=True)
class Reply:
    status: Status
    text: str
    engine: str = "rules"
    """Who read the message."""
    links: tuple[Link, ...] = ()
    choices: tuple[Choice, ...] = ()
    change: int | None = None
    """What to pass to `Conversation.undo` to take this reply's change back."""


@dataclass(frozen=True, slots=True)
class Exchange:
    said: str
    reply: Reply
