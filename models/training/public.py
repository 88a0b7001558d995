"""Map public corpora of human-written requests onto our intents. The model card credits them."""

from __future__ import annotations

import gzip
import json
import re
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from daybook.language.intent import Do
from markup import UNKNOWN, Example, Part

Row = dict[str, Any]
ADD = (Do.ADD_EVENT, Do.ADD_TASK)
LOOK = (Do.FIND, Do.SHOW, Do.AGENDA, Do.FREE)
ELSEWHERE = (Do.CHAT, Do.ASK)

_REMOVING = re.compile(r"\b(remove|delete|erase|clear|cancel|cross|scratch|nix|rid|wipe|empty|off)\b", re.I)
_ADDING = re.compile(r"\b(add|put|include|place|throw|insert|schedule|create|make|set)\b", re.I)
_POLITE = re.compile(r"\b(you|please|for me)\b", re.I)
_ABOUT_PLANS = re.compile(r"\b(remind\w*|calendar|notes?|lists?|meetings?|appointments?|schedule\w*|tasks?)\b", re.I)
# In a planner these may well be entries ("pay the gas bill"), unless they are put to the assistant.
_CHORES = re.compile(
    r"pay_bill|make_call|text|order|book_|reservation|schedule_|transfer|report_|new_card|insurance_change|"
    r"pto_request|travel_not|car_rental|uber|pin_change|freeze|redeem|rollover|lost_|damaged|email_send|email_add|"
    r"takeaway_order|transport_t|social_post|iot_cleaning|iot_coffee|SEND_MESSAGE"
)
_SKIPPED = re.compile(
    r"yes|no|maybe|cancel|bill_due|last_maintenance|oil_change_when|payday|general_(affirm|negate|commandstop)|"
    r"GET_EVENT|UNSUPPORTED_EVENT|recommendation_events"
)


def load(folder: Path) -> dict[str, list[Example]]:
    """Examples by pool. Each text appears once, whichever corpora share it."""
    pools: dict[str, list[Example]] = {}
    seen = set()
    for name, convert in _CORPORA.items():
        with gzip.open(folder / "utterances" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                key = " ".join(re.findall(r"\w+", row["text"].lower()))
                if key not in seen and len(key.split()) <= 24 and (part := convert(row)):
                    seen.add(key)
                    pool = "elsewhere" if Do.CHAT in part.actions else name
                    pools.setdefault(pool, []).append(Example((part,)))
    return pools


def _part(actions: tuple[Do, ...], text: str, slots: list[str]) -> Part:
    """`slots` names a slot for each character."""
    runs = groupby(zip(slots, text, strict=True), key=lambda pair: pair[0])
    return Part(actions, tuple((slot, "".join(character for _, character in run)) for slot, run in runs))


def _partly(actions: tuple[Do, ...], row: Row, names: dict[str, str] | None = None) -> Part:
    text = row["text"]
    slots = [UNKNOWN] * len(text)
    for given in row["slots"]:
        slot = (names or {}).get(given["name"])
        if slot and (found := re.search(rf"\b{re.escape(given['value'])}\b", text, re.I)):
            slots[found.start() : found.end()] = [slot] * len(found[0])
    return _part(actions, text, slots)


def _elsewhere(row: Row) -> Part | None:
    text, intent = row["text"], row["intent"]
    if _SKIPPED.fullmatch(intent) or _ABOUT_PLANS.search(text) or (_CHORES.search(intent) and not _POLITE.search(text)):
        return None
    return _partly((Do.CHAT,) if "weather" in intent.lower() else ELSEWHERE, row)


def _leaves(row: Row) -> Iterator[tuple[int, int, list[str]]]:
    """Each word of a TOPv2 parse: where it is in the text, and the slots around it."""
    path: list[str] = []
    position = 0
    for token in row["parse"].split():
        if token.startswith(("[IN:", "[SL:")):
            path.append(token[1:])
        elif token == "]":
            path.pop()
        elif (start := row["text"].lower().find(token.lower(), position)) >= 0:
            position = start + len(token)
            yield start, position, [name[3:] for name in path if name.startswith("SL:")]


def _topv2(row: Row) -> Part | None:
    text, intent = row["text"], row["intent"]
    names = {"TODO": "target", "DATE_TIME": "on", "RECURRING_DATE_TIME": "on", "AMOUNT": "all", "ORDINAL": "target"}
    actions: tuple[Do, ...]
    if intent == "CREATE_REMINDER":
        if re.search(r"\b(before|prior|after|ahead)\b", text):
            return None
        actions, names = (Do.ADD_TASK,), {"TODO": "title", "DATE_TIME": "when", "RECURRING_DATE_TIME": "when"}
    elif intent == "DELETE_REMINDER":
        actions = (Do.DELETE,)
    elif intent == "UPDATE_REMINDER_DATE_TIME" and not re.search(r"\bremind\b|\bbefore\b", text, re.I):
        actions, names = (Do.MOVE,), names | {"DATE_TIME_NEW": "when"}
    elif intent.startswith("GET_"):
        actions = LOOK
    else:
        return None
    dated = any("DATE_TIME" in slot["name"] for slot in row["slots"])
    slots, previous_end, previous = [""] * len(text), 0, ""
    for start, end, path in _leaves(row):
        word, slot = text[start:end].lower(), names.get(path[0], "") if path else ""
        if path and path[0] == "PERSON_REMINDED" and word not in ("me", "my", "i", "myself", "us", "our", "we"):
            slot = UNKNOWN
        elif path and path[0] == "TODO" and any("DATE_TIME" in name for name in path):
            slot = UNKNOWN if dated else names["DATE_TIME"]
        elif slot == "when" and slot != previous and word in ("to", "till", "until") and Do.MOVE in actions:
            slot = ""
        elif not slot and word in ("reminder", "reminders", "alert", "alerts") and Do.ADD_TASK not in actions:
            slot = "kind"
        elif not slot and word in ("the", "my") and Do.ADD_TASK not in actions:
            slot = UNKNOWN
        begin = previous_end if slot == previous else start
        slots[begin:end] = [slot] * (end - begin)
        previous_end, previous = end, slot
    return _part(actions, text, slots)


def _massive(row: Row) -> Part | None:
    intent, text = row["intent"], row["text"]
    dates = ("date", "time", "timeofday", "general_frequency")
    if intent == "calendar_set":
        return _partly(ADD, row, dict.fromkeys(dates, "when") | {"event_name": "title"})
    if intent == "calendar_query":
        return _partly(LOOK, row)
    if intent == "calendar_remove":
        return _partly((Do.DELETE,), row, dict.fromkeys(dates, "on") | {"event_name": "target"})
    if intent.startswith("lists_") and ("list" not in text or "playlist" in text):
        return None
    lists = {
        "lists_query": LOOK,
        "lists_remove": (Do.DELETE, Do.REMOVE, Do.OVERWRITE, Do.COMPLETE),
        "lists_createoradd": (Do.ADD_NOTE, Do.APPEND, Do.ADD_TASK, Do.EDIT),
    }
    return _partly(lists[intent], row) if intent in lists else _elsewhere(row)


def _hwu(row: Row) -> Part | None:
    return _massive(row | {"text": row["text_as_typed"]})


def _clinc(row: Row) -> Part | None:
    intent, text = row["intent"], row["text"]
    if intent in ("reminder", "calendar", "todo_list", "meeting_schedule", "shopping_list"):
        return _partly(LOOK, row)
    if intent == "reminder_update":
        return _partly((Do.ADD_TASK,), row)
    if intent == "schedule_meeting":
        return None if re.search(r"room|how", text) else _partly((Do.ADD_EVENT,), row)
    updates = {
        "todo_list_update": ((Do.DELETE, Do.COMPLETE), (Do.ADD_TASK,)),
        "calendar_update": ((Do.DELETE,), (Do.ADD_EVENT,)),
        "shopping_list_update": ((Do.REMOVE, Do.OVERWRITE, Do.DELETE), (Do.APPEND,)),
    }
    if intent not in updates:
        return _elsewhere(row)
    removing, adding = bool(_REMOVING.search(text)), bool(_ADDING.search(text))
    return _partly(updates[intent][adding], row) if removing != adding else None


def _smcalflow(row: Row) -> Part | None:
    if row["turn"] or re.search(r"invit|attend|\bif\b", row["text"], re.I):
        return None
    match row["intent"]:
        case "CreateEvent" if not row["text"].endswith("?") or _ADDING.search(row["text"]):
            return _partly(ADD, row, {"subject": "title", "person": "title"})
        case "DeleteEvent":
            return _partly((Do.DELETE,), row, {"subject": "target"})
        case "UpdateEvent" if not re.search(r"\b(add|include|remove)\b", row["text"], re.I):
            return _partly((Do.MOVE, Do.EDIT), row)
        case "FindEvent":
            return _partly(LOOK, row)
    return None


def _sgd(row: Row) -> Part | None:
    if row["states_intent"] and not row["turn"] and row["intent"] in ("GetAvailableTime", "GetEvents"):
        return _partly(LOOK, row, {"event_date": "on"})
    return None


def _luis(row: Row) -> Part | None:
    row = row | {"text": row["text"].replace(" ' ", "'")}
    actions = {
        "CreateCalendarEntry": ADD,
        "DeleteCalendarEntry": (Do.DELETE,),
        "ChangeCalendarEntry": (Do.MOVE, Do.EDIT, Do.CLEAR),
        "MarkToDo": (Do.COMPLETE,),
        "Note.Create": (Do.ADD_NOTE,),
    } | dict.fromkeys(("ShowToDo", "FindCalendarEntry", "FindCalendarWhen", "FindCalendarWhere", "FindDuration"), LOOK)
    return _partly(actions[row["intent"]], row) if row["intent"] in actions else None


def _landes(row: Row) -> Part:
    return Part((Do.ADD_TASK,), (("", "todo: "), ("title", row["text"])))


_CORPORA: dict[str, Callable[[Row], Part | None]] = {
    "topv2_reminder": _topv2,
    "massive_en": _massive,
    "hwu64": _hwu,
    "clinc150": _clinc,
    "smcalflow": _smcalflow,
    "sgd_calendar": _sgd,
    "ms_luis": _luis,
    "landes_todo": _landes,
    "topv2_other": _elsewhere,
}
