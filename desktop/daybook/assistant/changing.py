"""Changes to stored things other than their dates and text: fields, status, deletion."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from daybook.assistant import describing, references, selecting, values, vocabulary, wording
from daybook.assistant.turn import Found, Missing, NotThere, Turn
from daybook.domain import schedule, series
from daybook.domain.records import RECORD_TYPES, Event, Kind, Project, Record, Task, TaskStatus
from daybook.domain.series import Scope
from daybook.domain.text import fold
from daybook.domain.times import day_of
from daybook.language.intent import Do

_STATUS_OF = {
    Do.COMPLETE: TaskStatus.DONE,
    Do.START: TaskStatus.IN_PROGRESS,
    Do.REOPEN: TaskStatus.OPEN,
    Do.DROP: TaskStatus.CANCELLED,
}
FIELD_OF_SLOT = {
    "title": "title",
    "owner": "owner",
    "priority": "priority",
    "project": "project_id",
    "place": "location",
    "tag": "tags",
    "category": "category",
    "text": "description",
    "color": "color",
}
_NOUNS = {"project_id": "project", "due": "due date", "color": "colour"}
_NAMED = 8


def each_target(turn: Turn, kinds: Sequence[Kind], verb: str, how: str = "") -> Iterator[Found]:
    """The request's things, each freshly read. A sweeping change has to be confirmed."""
    things = references.resolve(turn, kinds)
    if len(things) > 1 or turn.request.all:
        turn.risks.append(f"{verb} {_summary(turn, things)}{how}?")
        turn.memory.listing = [found.ref for found in things]
    for found in things:
        if record := turn.store.get(found.record.ref):
            occurrence = found.occurrence
            yield Found(
                record, replace(occurrence, record=record) if occurrence and isinstance(record, Event) else None
            )


def edit(turn: Turn) -> None:
    slots = [slot for slot in FIELD_OF_SLOT if slot in turn.request.filled()]
    if not slots:
        found = references.one(turn, references.EVERY_KIND)
        said = turn.request.said.lower()
        slot = (
            "title" if any(word in said for word in ("name", "title", "call")) else "owner" if "assign" in said else ""
        )
        questions = {
            "title": "What should {} be called?",
            "owner": "Who should have {}?",
            "": "What should I change about {}?",
        }
        raise Missing(questions[slot].format(turn.name(found)), slot)
    for found in each_target(turn, _kinds_with([FIELD_OF_SLOT[slot] for slot in slots]), "Change"):
        record = found.record
        new = {FIELD_OF_SLOT[slot]: _value(turn, slot, found) for slot in slots}
        if isinstance(record, Project) and (twin := turn.store.project_called(new.get("title", ""))) and twin != record:
            raise Missing(
                f"There is already a project called {turn.name(twin)}. What other name should it have?", "title"
            )
        if found.occurrence and new.keys() <= {"title", "location"}:
            entry = replace(found.occurrence, **new)
            (kept,) = series.changed(entry, series.as_event(entry), Scope.THIS)
            changed = Found(turn.write.update(record, kept), entry)
        else:
            changed = Found(turn.write.update(record, replace(record, **new)))
        if "title" in new:
            turn.say(f"Renamed “{found.title}” to {describing.sentence(turn, changed)}.")
        elif "description" in new:
            turn.say(f"Described {turn.name(changed)} as “{new['description']}”.")
        else:
            turn.say(f"Updated {describing.sentence(turn, changed)}.")


def clear(turn: Turn) -> None:
    request = turn.request
    name = "tags" if request.tag else "priority" if request.priority else vocabulary.field_named(request.field)
    if not name:
        raise Missing(f"What should I take off {turn.name(references.one(turn, references.EVERY_KIND))}?", "field")
    kinds = (Kind.TASK, Kind.EVENT) if name == "time" else _kinds_with([name])
    for found in each_target(turn, kinds, "Change"):
        record, noun = found.record, _NOUNS.get(name, name)
        if request.tag and not isinstance(record, Project):
            unwanted = {fold(values.unquoted(tag).lstrip("#")) for tag in request.tag}
            new: dict[str, Any] = {"tags": tuple(tag for tag in record.tags if fold(tag) not in unwanted)}
            noun = f"tag {wording.listed([f'#{tag}' for tag in sorted(unwanted)])}"
            if new["tags"] == record.tags and not request.all:
                raise NotThere(f"{turn.name(record)} has no {noun}.")
        else:
            new = _cleared(turn, name, found)
        changed = turn.write.update(record, replace(record, **new))
        turn.say(
            f"{turn.name(record)} has no {noun}."
            if changed == record
            else f"Took the {noun} off {describing.sentence(turn, Found(changed))}."
        )


def set_status(turn: Turn) -> None:
    status = _STATUS_OF[turn.request.do]
    name = describing.STATUS_NAMES[status]
    for found in each_target(turn, (Kind.TASK,), "Mark", f" as {name}"):
        task = cast("Task", found.record)
        if task.status is status:
            turn.say(f"{turn.name(task)} is already {name}.")
            continue
        done = status is TaskStatus.DONE
        new = turn.write.update(
            task, schedule.completed(task, turn.today.now) if done else replace(task, status=status)
        )
        if done and new.due and new.is_open:
            turn.say(f"Done: {turn.name(new)}. It is next due {wording.when(new.due, turn.today)}.")
        else:
            turn.say(f"Marked {turn.name(new)} as {name}.")


def delete(turn: Turn) -> None:
    asked, period = len(turn.risks), selecting.of_request(turn).period
    onwards = bool(period and period.open_end)
    preposition = "from" if onwards else "on"
    for found in each_target(turn, references.EVERY_KIND, "Delete"):
        record, entry = found.record, found.occurrence
        if record.deleted:
            continue
        what = f"the {record.kind} {describing.sentence(turn, found)}"
        if entry and (rest := series.without(entry, Scope.LATER if onwards else Scope.THIS)):
            question = (
                f"Cancel {describing.sentence(turn, found)}, {'and all after it' if onwards else 'just this once'}?"
            )
            turn.write.update(record, rest)
            turn.say(f"Cancelled {turn.name(Found(record))} {preposition} {wording.when(entry.start, turn.today)}.")
            turn.memory.mention(record.ref)
        else:
            question = f"Delete {what}{', with all its repeats' * bool(getattr(record, 'repeat', None))}?"
            question += _holdings(turn, record) if isinstance(record, Project) or turn.store.contents(record) else ""
            turn.write.trash(record)
            turn.say(f"Moved the {record.kind} “{record.title}” to the trash.")
        if len(turn.risks) == asked:
            turn.risks.append(question)


def restore(turn: Turn) -> None:
    for found in each_target(turn, references.EVERY_KIND, "Restore"):
        if found.record.deleted:
            restored = Found(turn.write.restore(found.record))
            turn.say(f"Restored the {found.record.kind} {describing.sentence(turn, restored)}.")
        elif not turn.lines:
            turn.say(f"{turn.name(found)} is not in the trash.")


def _kinds_with(names: Sequence[str]) -> list[Kind]:
    kinds = [kind for kind in references.EVERY_KIND if all(hasattr(RECORD_TYPES[kind], name) for name in names)]
    if not kinds:
        nouns = wording.listed([f"a {_NOUNS.get(name, name)}" for name in names])
        raise Missing(f"Nothing has both {nouns}. Ask for one of them.")
    return kinds


def _value(turn: Turn, slot: str, found: Found) -> Any:
    if slot == "title":
        if not (title := values.title(turn.request.title, keep_lead=True)):
            raise Missing(f"What should {turn.name(found)} be called?", "title")
        return title
    if slot == "tag":
        return values.tags(turn, getattr(found.record, "tags", ()))
    if slot in ("place", "text"):
        return values.unquoted(getattr(turn.request, slot))
    return getattr(values, FIELD_OF_SLOT[slot])(turn)


def _cleared(turn: Turn, name: str, found: Found) -> dict[str, Any]:
    record, zone = found.record, turn.today.zone
    if name == "time":
        return {each: day_of(when, zone) for each in ("due", "start", "end") if (when := getattr(record, each, None))}
    if isinstance(record, Event) and name == "repeat" and (entry := schedule.upcoming(record, turn.today.now)):
        return {"repeat": None, "overrides": (), "start": entry.start, "end": entry.end}
    if isinstance(record, Task) and name in ("repeat", "due"):
        return {name: None, "repeat": None, "anchor": None}
    return {name: {"tags": (), "description": ""}.get(name)}


def _summary(turn: Turn, things: Sequence[Found]) -> str:
    kinds = Counter(found.record.kind for found in things)
    names = [describing.sentence(turn, found) if found.occurrence else turn.name(found) for found in things[:_NAMED]]
    names += [f"{len(things) - _NAMED:,} more"] * (len(things) > _NAMED)
    return f"{wording.listed([wording.count(count, kind) for kind, count in kinds.items()])}: {wording.listed(names)}"


def _holdings(turn: Turn, holder: Record) -> str:
    held = Counter(record.kind for record in turn.store.contents(holder))
    going = [wording.count(held[kind], kind) for kind in (Kind.TASK, Kind.EVENT) if held[kind]]
    text = f" Its {wording.listed(going)} will go with it." if going else " It holds no tasks or events."
    return text + (f" Its {wording.count(held[Kind.NOTE], 'note')} will stay." if held[Kind.NOTE] else "")
