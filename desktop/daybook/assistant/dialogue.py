"""The state machine: idle, or awaiting information, a pick or a confirmation."""

from __future__ import annotations

from dataclasses import replace

from daybook.assistant import choosing, following_up, picking, undoing
from daybook.assistant.actions import HELP
from daybook.assistant.memory import Awaiting, Pending
from daybook.assistant.performing import Outcome, Performer
from daybook.assistant.reply import Choice, Reply, Status
from daybook.language.controls import Control
from daybook.language.intent import Do, Intent, Request
from daybook.language.reading import Reading


def respond(performer: Performer, reading: Reading) -> Outcome:
    """The reply to a message, and the memory to keep."""
    pending = performer.memory.pending
    if reading.refusal or not reading.text:
        status = Status.FAILED if reading.refusal else Status.NEEDS_INFO
        return Outcome(Reply(status, reading.refusal or f"The message was empty. {HELP}"), performer.memory)
    idle = replace(performer, memory=replace(performer.memory, pending=None))
    if pending and (outcome := _answer(idle, pending, reading)):
        return outcome
    outcome = _request(idle, reading)
    return replace(outcome, reply=replace(outcome.reply, engine=reading.engine))


def _answer(idle: Performer, pending: Pending, reading: Reading) -> Outcome | None:
    """None if the message is no answer: then the question is dropped."""
    control, confirming = reading.control, pending.awaiting in (Awaiting.CONFIRMATION, Awaiting.UNDO)
    if control is Control.NO or (control is Control.UNDO and not pending.suggested):
        return Outcome(Reply(Status.CANCELLED, "All right, I've changed nothing."), idle.memory)
    if confirming:
        if control is not Control.YES and not (control is Control.YES_DO_IT and _repeats(pending, reading)):
            return None
        if pending.awaiting is Awaiting.UNDO:
            return undoing.undo(idle, pending.change)
        return idle.perform(pending.steps, confirmed=pending.seen)
    if pending.awaiting is Awaiting.PICK:
        if control is Control.YES and pending.suggested and len(pending.options) == 1:
            reading = replace(reading, text="1")
        if steps := picking.picked(idle.turn([]), pending, reading.text):
            return idle.perform(steps)
        if control in (Control.YES, Control.PICK):
            count = len(pending.options or pending.readings)
            choices = tuple(Choice(str(number), str(number)) for number in range(1, count + 1))
            reply = Reply(
                Status.AMBIGUOUS, f"Pick by a number from 1 to {count}, or say “never mind”.", choices=choices
            )
            return Outcome(reply, replace(idle.memory, pending=pending))
        return None
    if control is Control.YES:
        reply = Reply(Status.NEEDS_INFO, "I still need the answer to my question, or “never mind”.")
        return Outcome(reply, replace(idle.memory, pending=pending))
    intent = reading.intents[0] if reading.intents else None
    if control in (None, Control.PICK) and (steps := following_up.informed(pending, reading.text, intent, idle.today)):
        outcome = idle.perform(steps)
        return replace(outcome, reply=replace(outcome.reply, engine=reading.engine))
    return None


def _repeats(pending: Pending, reading: Reading) -> bool:
    """ "Yes, delete it" confirms a deletion, and nothing else."""
    deletes = any(request.do is Do.DELETE for intent in reading.intents for request in intent.requests)
    return not deletes or any(step.request.do is Do.DELETE for step in pending.steps)


def _request(idle: Performer, reading: Reading) -> Outcome:
    match reading.control:
        case Control.UNDO:
            return undoing.undo(idle)
        case Control.REDO:
            return undoing.redo(idle)
        case Control.PICK if idle.memory.listing:
            corrects = "mean" in reading.text.lower() and any("target" in step.picked for step in idle.memory.last)
            request = Request(Do.INSTEAD if corrects else Do.SHOW, target=reading.text, said=reading.text)
            return choosing.carry_out(idle, [Intent((request,))])
        case None | Control.YES_DO_IT if reading.intents:
            return choosing.carry_out(idle, reading.intents)
        case None:
            keep = Choice("Save it as a note", f"note: {reading.text}")
            text = f"I didn't understand that, and have changed nothing. {HELP}"
            return Outcome(Reply(Status.OUT_OF_SCOPE, text, choices=(keep,)), idle.memory)
    return Outcome(Reply(Status.OUT_OF_SCOPE, f"No question is waiting for an answer. {HELP}"), idle.memory)
