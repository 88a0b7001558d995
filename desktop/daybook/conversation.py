"""A conversation with a book."""

from __future__ import annotations

import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import TypeVar

import msgspec

from daybook.assistant import dialogue, undoing, wording
from daybook.assistant.memory import Memory, Step
from daybook.assistant.performing import Outcome, Performer
from daybook.assistant.reply import Exchange, Reply, Status
from daybook.assistant.turn import Action
from daybook.domain.errors import DaybookError, StoreError
from daybook.domain.records import Ref
from daybook.domain.times import Today
from daybook.language.intent import Do, Request
from daybook.language.reading import Reading
from daybook.store import Store

T = TypeVar("T")
_MOST_KEPT = 4000


class Conversation:
    """Made by `Book.conversation`. `read` may run on any thread; the rest, on one thread at a time."""

    def __init__(
        self,
        store: Store,
        today: Callable[[], Today],
        read: Callable[[str], Reading],
        name: str | None,
        questions_last: timedelta | None,
    ) -> None:
        self._store = store
        self._today = today
        self._read = read
        self._name = name
        self.author = name or str(uuid.uuid4())
        """Whose changes "undo" takes back."""
        with store.transaction():
            self._memory = _decoded(store.conversations.memory(name) if name else None, Memory) or Memory()
        pending = self._memory.pending
        if pending and not (questions_last and timedelta() <= today().now - pending.asked <= questions_last):
            self._memory.pending = None

    def send(self, text: str) -> Reply:
        return self.apply(self.read(text))

    def read(self, text: str) -> Reading:
        """The slow half of `send`. It touches neither the store nor the conversation's memory."""
        return self._read(text)

    def apply(self, reading: Reading) -> Reply:
        return self._turn(reading, lambda performer: dialogue.respond(performer, reading))

    def undo(self, change: int | None = None) -> Reply:
        """Take back the change that a reply names or, with none, the last one."""
        self._memory.pending = None
        return self._turn(Reading(""), lambda performer: undoing.undo(performer, change))

    def redo(self) -> Reply:
        self._memory.pending = None
        return self._turn(Reading(""), undoing.redo)

    def act(self, do: Do, ref: Ref) -> Reply:
        """Do to a thing what a message could, with the same questions and the same undo. For buttons and menus."""
        steps = [Step(Request(do), {"target": ref})]
        return self._turn(Reading(""), lambda performer: performer.perform(steps))

    def do(self, action: Action) -> Reply:
        """Make a change from `assistant.operations`, as this conversation's next undo step."""
        return self._turn(Reading(""), lambda performer: performer.do(action))

    def point_at(self, ref: Ref) -> None:
        """Make this thing "it"."""
        self._memory.mention(ref)

    def history(self) -> list[Exchange]:
        """A named conversation's recent turns, the oldest first."""
        with self._store.transaction():
            turns = self._store.conversations.turns(self._name) if self._name else []
        return [exchange for turn in turns if (exchange := _decoded(turn, Exchange))]

    def forget(self) -> None:
        """Drop its turns and its context. What it changed stays changed."""
        self._memory = Memory()
        with self._store.transaction(write=True):
            self._store.conversations.forget(self.author)

    def _turn(self, reading: Reading, respond: Callable[[Performer], Outcome]) -> Reply:
        try:
            with self._store.guarded():
                outcome = respond(Performer(self._store, self._today(), self.author, self._memory))
            reply, self._memory = outcome.reply, outcome.memory
        except DaybookError as error:
            cause = str(error)
            kept = f" Nothing was saved. You wrote:\n{reading.text}" if reading.text and not reading.control else ""
            reply = Reply(Status.FAILED, f"{cause[:1].upper()}{cause[1:].removesuffix('.')}.{kept}", reading.engine)
            if isinstance(error, StoreError):
                return reply
            self._memory.pending = None
        if reading.notice:
            reply = replace(reply, text=f"{reply.text}\n{reading.notice}")
        self._keep(reading.text, reply)
        return reply

    def _keep(self, said: str, reply: Reply) -> None:
        """The turn has happened, so failing to record it must not be reported as its failure."""
        if not self._name:
            return
        exchange = Exchange(wording.shortened(said, _MOST_KEPT), replace(reply, choices=()))
        memory, turn = (msgspec.json.encode(each).decode() for each in (self._memory, exchange))
        with suppress(StoreError), self._store.transaction(write=True):
            self._store.conversations.save(self._name, memory, turn)


def _decoded(text: str | None, cls: type[T]) -> T | None:
    """Context that another version of Daybook wrote in another shape is simply forgotten."""
    try:
        return msgspec.json.decode(text, type=cls) if text else None
    except msgspec.DecodeError:
        return None
