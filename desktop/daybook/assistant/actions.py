"""Which function carries out each action."""

from __future__ import annotations

import re
from contextlib import suppress

from daybook.assistant import agenda, alerting, changing, creating, finding, moving, note_edits, vocabulary
from daybook.assistant.reply import Choice
from daybook.assistant.turn import Action, Missing, NotThere, OutOfScope, Turn
from daybook.language.intent import Do, Request

_SHOWING = re.compile(
    r"(?:(?:please|can you|could you) )*(?:show|open|read|display|pull up)(?: me)? (?P<thing>.+)", re.I
)
HELP = (
    "I keep your notes, tasks, events and projects. Try “remind me to ring the vet tomorrow at 3”, "
    "“lunch with Sam Friday 1pm”, “note that the gate code is 4821” or “what's on this week?”."
)


def _edit(turn: Turn) -> None:
    filled = turn.request.filled()
    if "when" not in filled or filled.keys() & changing.FIELD_OF_SLOT.keys():
        changing.edit(turn)
    if "when" in filled:
        moving.move(turn)


def _delete(turn: Turn) -> None:
    if note_edits.names_an_entry(turn):
        turn.step.request = Request(Do.REMOVE, item=(turn.request.target,), said=turn.request.said)
        note_edits.remove(turn)
    elif turn.request.all or not alerting.turn_off(turn):
        changing.delete(turn)


def _clear(turn: Turn) -> None:
    request = turn.request
    if alerting.turn_off(turn):
        return None
    if vocabulary.field_named(request.field) == "repeat" and request.on.lower().startswith("after"):
        turn.step.request = request.but(do=Do.MOVE, when=request.on, on="", field="")
        return moving.move(turn)
    return changing.clear(turn)


def _hold(turn: Turn) -> None:
    if len(turn.steps) == 1:
        turn.say("All right, I've changed nothing.")


def _fact(turn: Turn) -> None:
    if len(turn.steps) == 1:
        keep = Choice("Save it as a note", f"note: {turn.request.said}")
        raise OutOfScope("I haven't saved that. To keep it, begin with “note that”.", choices=[keep])


def _chat(turn: Turn) -> None:
    """It may only sound like another app's job: "show me the message from the landlord" may name a note."""
    if len(turn.steps) > 1:
        return None
    if showing := _SHOWING.match(turn.request.said):
        turn.step.request = Request(Do.SHOW, target=showing["thing"], said=turn.request.said)
        with suppress(NotThere, Missing):
            return finding.show(turn)
    raise OutOfScope("")


ACTIONS: dict[Do, Action] = {
    Do.ADD_TASK: creating.add_task,
    Do.ADD_EVENT: creating.add_event,
    Do.ADD_NOTE: creating.add_note,
    Do.ADD_PROJECT: creating.add_project,
    Do.MOVE: moving.move,
    Do.EDIT: _edit,
    Do.CLEAR: _clear,
    Do.COMPLETE: changing.set_status,
    Do.START: changing.set_status,
    Do.REOPEN: changing.set_status,
    Do.DROP: changing.set_status,
    Do.DELETE: _delete,
    Do.RESTORE: changing.restore,
    Do.APPEND: note_edits.append,
    Do.REMOVE: note_edits.remove,
    Do.REPLACE: note_edits.replace_text,
    Do.OVERWRITE: note_edits.overwrite,
    Do.AGENDA: agenda.agenda,
    Do.FIND: finding.find,
    Do.SHOW: finding.show,
    Do.FREE: agenda.free,
    Do.SUMMARISE: finding.summarise,
    Do.ASK: finding.ask,
    Do.HOLD: _hold,
    Do.FACT: _fact,
    Do.CHAT: _chat,
}
"""`fragment` and `instead` are missing: following_up.py turns them into one of these."""
