"""One attempt to carry out a message: what its actions work with, and how they stop it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from daybook.assistant.memory import Memory, Step
from daybook.assistant.reply import YES_OR_NO, Choice, Link, Status
from daybook.domain.records import Event, Record, Ref
from daybook.domain.schedule import Entry
from daybook.domain.times import Today
from daybook.language.intent import Request
from daybook.store import Store, Writing


@dataclass(frozen=True, slots=True)
class Found:
    """A stored thing and, for a repeating event, perhaps the one occurrence that was meant."""

    record: Record
    occurrence: Entry | None = None

    @classmethod
    def of(cls, entry: Entry) -> Found:
        return cls(entry.record, entry if isinstance(entry.record, Event) and entry.original else None)

    @property
    def ref(self) -> Ref:
        return (self.occurrence or self.record).ref

    @property
    def title(self) -> str:
        return (self.occurrence or self.record).title


class Stop(Exception):  # noqa: N818 - most of these are questions, not errors
    """Ends the turn with this answer, and rolls back whatever it wrote."""

    status: Status

    def __init__(
        self,
        text: str,
        slot: str = "",
        options: Sequence[Found] = (),
        *,
        entries: Sequence[str] = (),
        choices: Sequence[Choice] = (),
    ) -> None:
        """An answer fills `slot`, in words or from `options`. With `entries`, `slot` is the item to replace."""
        super().__init__(text)
        self.slot = slot
        self.options = options
        self.entries = entries
        self.choices = choices


class Missing(Stop):
    status = Status.NEEDS_INFO


class Several(Stop):
    status = Status.AMBIGUOUS


class NotThere(Stop):
    """Its options are near misses, which the person may pick."""

    status = Status.NOT_FOUND


class Unconfirmed(Stop):
    status = Status.NEEDS_CONFIRMATION

    def __init__(self, text: str, digest: str) -> None:
        super().__init__(text, choices=YES_OR_NO)
        self.digest = digest


class OutOfScope(Stop):
    status = Status.OUT_OF_SCOPE


@dataclass
class Turn:
    store: Store
    today: Today
    memory: Memory
    """A copy, which the conversation keeps only if the turn succeeds."""
    steps: list[Step]
    index: int = 0
    writing: Writing | None = None
    lines: list[str] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    risks: list[str] = field(default_factory=list)
    """What the person must confirm first, each as a question."""

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def request(self) -> Request:
        return self.step.request

    @property
    def write(self) -> Writing:
        assert self.writing, "a question tried to write"
        return self.writing

    def say(self, *lines: str) -> None:
        self.lines += lines

    def link(self, thing: Record | Found) -> str:
        """Its title, which will open it on a click."""
        self.links.append(Link(thing.title, thing.ref))
        return thing.title

    def name(self, thing: Record | Found) -> str:
        return f"“{self.link(thing)}”"


Action = Callable[[Turn], None]
