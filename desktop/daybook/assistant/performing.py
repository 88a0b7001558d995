"""Carry out a message's steps: all of them in one transaction, or none."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass

from daybook.assistant import describing, following_up
from daybook.assistant.actions import ACTIONS, HELP
from daybook.assistant.memory import Awaiting, Memory, Pending, Step
from daybook.assistant.reply import Choice, Reply, Status
from daybook.assistant.turn import Action, Found, Missing, NotThere, OutOfScope, Stop, Turn, Unconfirmed
from daybook.domain.codec import to_plain
from daybook.domain.times import Today
from daybook.language.intent import INERT, QUESTIONS, Do
from daybook.store import Store


class _Rehearsed(Exception):  # noqa: N818 - not an error
    """Rolls a rehearsal back."""


@dataclass(frozen=True, slots=True)
class Outcome:
    reply: Reply
    memory: Memory
    wrote: bool = False


@dataclass(frozen=True, slots=True)
class Performer:
    store: Store
    today: Today
    author: str
    memory: Memory

    def turn(self, steps: list[Step]) -> Turn:
        return Turn(self.store, self.today, deepcopy(self.memory), deepcopy(steps))

    def perform(self, steps: list[Step], confirmed: str = "", rehearse: bool = False) -> Outcome:
        """`confirmed` is the digest of what the person said yes to. A rehearsal keeps nothing."""
        turn = self.turn(steps)
        turn.memory.pending = None
        writes = any(step.request.do not in QUESTIONS | INERT for step in steps)
        try:
            with self.store.writing(self.author, self.today.now) if writes else nullcontext() as turn.writing:
                self._run(turn, confirmed)
                if rehearse:
                    raise _Rehearsed
        except _Rehearsed:
            pass
        except Stop as stop:
            return self._stopped(turn, stop)
        return _done(turn)

    def do(self, action: Action) -> Outcome:
        """A change that needs no reading and asks no question."""
        turn = self.turn([])
        turn.memory.pending = None
        with self.store.writing(self.author, self.today.now) as turn.writing:
            action(turn)
            turn.writing.summary = _summary(turn.lines)
        return _done(turn)

    def _run(self, turn: Turn, confirmed: str) -> None:
        summary = []
        for index, _ in enumerate(turn.steps):
            turn.index = index
            if turn.request.do is Do.INSTEAD:
                following_up.redirect(turn)
            if turn.step.replaces and (wrong := self.store.history.undoable(self.author, turn.step.replaces)):
                self.store.history.take_back(turn.write, wrong)
                turn.say(f"Took back: {wrong.summary}")
            said = len(turn.lines)
            ACTIONS[turn.request.do](turn)
            summary += turn.lines[said:] * (turn.request.do not in QUESTIONS)
        if turn.writing:
            turn.writing.summary = _summary(summary)
        if turn.risks and (digest := _digest(turn)) != confirmed:
            moved_on = "That has changed since I asked. " * bool(confirmed)
            waiting = " The rest of your message waits for the answer." * (len(turn.steps) > len(turn.risks))
            raise Unconfirmed(moved_on + "\n".join(turn.risks) + waiting, digest)

    def _stopped(self, turn: Turn, stop: Stop) -> Outcome:
        """Only what is about things that really exist is remembered from a turn that was rolled back."""
        exists = self.store.get
        for step in turn.steps:
            step.picked = {slot: ref for slot, ref in step.picked.items() if exists(ref)}
        memory = turn.memory
        memory.recent, memory.listing = (list(filter(exists, refs)) for refs in (memory.recent, memory.listing))
        pending = Pending(Awaiting.INFORMATION, self.today.now, turn.steps, turn.index, stop.slot)
        lines, choices = [str(stop)], list(stop.choices)
        if isinstance(stop, Unconfirmed):
            pending.awaiting, pending.seen = Awaiting.CONFIRMATION, stop.digest
        elif stop.options:
            pending.awaiting, pending.options = Awaiting.PICK, [found.ref for found in stop.options]
            pending.suggested = isinstance(stop, NotThere)
            lines += ["Did you mean one of these?"] * pending.suggested + _options(turn, stop.options)
            choices += [Choice(f"{n}. {found.title}", str(n)) for n, found in enumerate(stop.options, 1)]
        elif stop.entries:
            pending.awaiting, pending.labels = Awaiting.PICK, list(stop.entries)
            pending.readings = [_with_entry(turn, stop, entry) for entry in stop.entries]
            lines += [f"{number}. {entry}" for number, entry in enumerate(stop.entries, 1)]
            choices += [Choice(entry, str(number)) for number, entry in enumerate(stop.entries, 1)]
        if isinstance(stop, OutOfScope):
            lines.append(HELP)
        if isinstance(stop, NotThere) and len(turn.steps) > 1:
            lines.append("Nothing was changed.")
        if isinstance(stop, Missing) or pending.awaiting is not Awaiting.INFORMATION:
            memory.pending = pending
        memory.last, memory.last_change = turn.steps * isinstance(stop, Unconfirmed), None
        links = tuple(link for link in turn.links if exists(link.ref))
        return Outcome(Reply(stop.status, "\n".join(filter(None, lines)), links=links, choices=tuple(choices)), memory)


def _done(turn: Turn) -> Outcome:
    change = turn.writing.change if turn.writing else None
    turn.memory.last, turn.memory.last_change = turn.steps, change.id if change else None
    reply = Reply(Status.DONE, "\n".join(turn.lines) or HELP, links=tuple(turn.links), change=turn.memory.last_change)
    return Outcome(reply, turn.memory, bool(turn.writing and turn.writing.edits))


def _summary(lines: list[str]) -> str:
    return " ".join(line for line in lines[:20] if not line.startswith(describing.OVERLAPS))


def _options(turn: Turn, options: Sequence[Found]) -> list[str]:
    """Numbered, without making a lone suggestion "it"."""
    recent = list(turn.memory.recent)
    lines = describing.numbered(turn, options)
    turn.memory.recent = recent
    return lines


def _with_entry(turn: Turn, stop: Stop, entry: str) -> list[Step]:
    steps = deepcopy(turn.steps)
    request = steps[turn.index].request
    steps[turn.index].request = request.but(item=tuple(entry if item == stop.slot else item for item in request.item))
    return steps


def _digest(turn: Turn) -> str:
    """Changes if the question would now be another, or if anything that it touches has changed."""
    touched = [to_plain(edit.before) for edit in turn.write.edits if edit.before]
    return hashlib.sha256(repr((turn.risks, touched)).encode()).hexdigest()
