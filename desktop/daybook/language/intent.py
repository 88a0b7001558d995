"""The intent schema: what any reader may say about a message.

The model's labels, the training targets and the validation all derive from this file.
"""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from enum import StrEnum


class Do(StrEnum):
    """What one request asks for. models/training/LABELLING.md defines each."""

    ADD_TASK = "add_task"
    ADD_EVENT = "add_event"
    ADD_NOTE = "add_note"
    ADD_PROJECT = "add_project"
    MOVE = "move"
    EDIT = "edit"
    CLEAR = "clear"
    COMPLETE = "complete"
    START = "start"
    REOPEN = "reopen"
    DROP = "drop"
    DELETE = "delete"
    RESTORE = "restore"
    APPEND = "append"
    REMOVE = "remove"
    REPLACE = "replace"
    OVERWRITE = "overwrite"
    INSTEAD = "instead"
    AGENDA = "agenda"
    FIND = "find"
    SHOW = "show"
    FREE = "free"
    SUMMARISE = "summarise"
    ASK = "ask"
    FRAGMENT = "fragment"
    HOLD = "hold"
    FACT = "fact"
    CHAT = "chat"


@dataclass(frozen=True, slots=True)
class Request:
    """An action and its slots. Each value is the person's own words."""

    do: Do
    # New values.
    title: str = ""
    text: str = ""
    item: tuple[str, ...] = ()
    when: str = ""
    length: str = ""
    place: str = ""
    owner: str = ""
    priority: str = ""
    project: str = ""
    tag: tuple[str, ...] = ()
    category: str = ""
    color: str = ""
    # What to take away or replace.
    field: str = ""
    old: str = ""
    # Which stored things.
    target: str = ""
    kind: str = ""
    on: str = ""
    whose: str = ""
    within: str = ""
    state: str = ""
    all: str = ""

    said: str = ""
    """The part of the message that this request was read from. Not a slot."""

    def filled(self) -> dict[str, str | tuple[str, ...]]:
        return {slot: value for slot in SLOTS if (value := getattr(self, slot))}

    def but(self, **slots: object) -> Request:
        return replace(self, **slots)  # type: ignore[arg-type]


SLOTS = tuple(field.name for field in fields(Request) if field.name not in ("do", "said"))
LIST_SLOTS = frozenset({"item", "tag"})

_WHICH = "target kind on whose within state all"
_SLOT_NAMES = {
    Do.ADD_TASK: "title when owner priority project tag target kind",
    Do.ADD_EVENT: "title when place project tag",
    Do.ADD_NOTE: "title text item tag category project",
    Do.ADD_PROJECT: "title text when color",
    Do.MOVE: f"{_WHICH} when length",
    Do.EDIT: f"{_WHICH} title owner priority project place tag category text color when",
    Do.CLEAR: f"{_WHICH} field tag priority",
    Do.COMPLETE: _WHICH,
    Do.START: _WHICH,
    Do.REOPEN: _WHICH,
    Do.DROP: _WHICH,
    Do.DELETE: f"{_WHICH} tag category",
    Do.RESTORE: _WHICH,
    Do.APPEND: f"{_WHICH} item text",
    Do.REMOVE: f"{_WHICH} item",
    Do.REPLACE: f"{_WHICH} old text",
    Do.OVERWRITE: f"{_WHICH} text",
    Do.INSTEAD: _WHICH,
    Do.AGENDA: _WHICH,
    Do.FIND: f"{_WHICH} tag category priority",
    Do.SHOW: _WHICH,
    Do.FREE: f"{_WHICH} length",
    Do.SUMMARISE: _WHICH,
    Do.ASK: "kind",
    Do.FRAGMENT: "when title owner project place",
}
SLOTS_OF = {do: frozenset(_SLOT_NAMES.get(do, "").split()) for do in Do}

QUESTIONS = frozenset({Do.AGENDA, Do.FIND, Do.SHOW, Do.FREE, Do.SUMMARISE, Do.ASK})
INERT = frozenset({Do.HOLD, Do.FACT, Do.CHAT})
ADDITIONS = frozenset({Do.ADD_TASK, Do.ADD_EVENT, Do.ADD_NOTE, Do.ADD_PROJECT})


@dataclass(frozen=True, slots=True)
class Intent:
    """One way to read a whole message."""

    requests: tuple[Request, ...]
    score: float = 1.0
    """How likely this reading is, from 0 to 1."""

    @property
    def may_write(self) -> bool:
        return any(request.do not in QUESTIONS | INERT for request in self.requests)

    def is_valid_for(self, message: str) -> bool:
        """Each slot belongs to its action, and holds only words of the message."""
        for request in self.requests:
            filled = request.filled()
            values = (each for value in filled.values() for each in ((value,) if isinstance(value, str) else value))
            if filled.keys() - SLOTS_OF[request.do] or not all(_is_cut_from(message, value) for value in values):
                return False
        return bool(self.requests)


def _is_cut_from(message: str, value: str) -> bool:
    return value in message or all(word in message for word in value.split())
