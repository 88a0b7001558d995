"""New tasks, events, notes and projects."""

from __future__ import annotations

import re

from daybook import dates
from daybook.assistant import alerting, describing, moving, references, values, wording
from daybook.assistant.matching import Fit, Reference, content_words
from daybook.assistant.note_text import bullets
from daybook.assistant.turn import Found, Missing, Turn
from daybook.assistant.vocabulary import SMALL, plain_words
from daybook.domain.records import Event, Kind, Note, Project, Record, Task
from daybook.domain.times import beginning, ending
from daybook.language.intent import Do

_TITLE_LENGTH = 60
_PLACEHOLDERS = frozenset("something event reminder task todo note project new later calendar".split())


def add_task(turn: Turn) -> None:
    title, due, repeat = values.title(turn.request.title), None, None
    if alerting.set_on_named(turn, titled=not _says_nothing(title)):
        return
    request, leads = turn.request, None
    if request.target and (not title or re.search("before|after|prior|ahead", request.when, re.I)):
        related = references.one(turn, (Kind.EVENT, Kind.TASK))
        title, due = title or related.title, alerting.counted_from(turn, related)
    elif _says_nothing(title):
        raise Missing(
            "What should I remind you of?" if "remind" in request.said.lower() else "What is the task?", "title"
        )
    elif request.when:
        when, lead = alerting.split(turn)
        if not when:
            raise Missing(f"When is “{title}” due?", "when")
        with values.asking_when(f"When is “{title}” due?"):
            timing = dates.due(dates.parse(when, turn.today), turn.today, title)
        due, repeat = timing.start, timing.repeat
        leads = alerting.leads_in(turn, lead, due, title) if lead else None
    task = Task(
        title=title,
        created=turn.today.now,
        due=due,
        repeat=repeat,
        alerts=leads,
        owner=values.owner(turn),
        priority=values.priority(turn),
        project_id=_home(turn),
        tags=values.tags(turn),
    )
    _add(turn, task)


def add_event(turn: Turn) -> None:
    request = turn.request
    title = values.title(request.title)
    if _says_nothing(title):
        raise Missing("What is the event called?", "title")
    when, lead = alerting.split(turn)
    if not when:
        raise Missing(f"When is “{title}”?", "when")
    with values.asking_when(f"Which day is “{title}”, and at what time?"):
        timing = dates.span(dates.parse(when, turn.today), turn.today, title)
    event = Event(
        title=title,
        created=turn.today.now,
        start=timing.start,
        end=timing.end,
        repeat=timing.repeat,
        alerts=alerting.leads_in(turn, lead, timing.start, title) if lead else None,
        location=values.unquoted(request.place) or None,
        project_id=_home(turn),
        tags=values.tags(turn),
    )
    if twin := _twin(turn, event):
        turn.memory.mention(twin.ref)
        turn.say(f"{describing.sentence(turn, twin)} is already on the calendar.")
        if lead:
            alerting.set_on(turn, twin, lead)
        return
    _add(turn, event)
    turn.say(*describing.clashes(turn, Found(event)))


def add_note(turn: Turn) -> None:
    request = turn.request
    body = "\n\n".join(filter(None, (values.unquoted(request.text), bullets(request.item))))
    title = values.title(request.title)
    if not body and _says_nothing(title):
        raise Missing("What should the note say?", "text")
    note = Note(
        title=title or title_for(body if request.text else ", ".join(request.item)),
        created=turn.today.now,
        body=body,
        category=values.category(turn),
        project_id=_home(turn),
        tags=values.tags(turn),
    )
    _add(turn, note)


def add_project(turn: Turn) -> None:
    request = turn.request
    title = values.title(request.title)
    if _says_nothing(title):
        raise Missing("What is the project called?", "title")
    if known := turn.store.project_called(title):
        turn.step.picked["made"] = known.ref
        turn.memory.mention(known.ref)
        turn.say(f"The project {turn.name(known)} is already there.")
        if request.when:
            turn.step.picked["target"] = known.ref
            moving.move(turn)
        return
    with values.asking_when(f"When is “{title}” due?"):
        due = dates.due(dates.parse(request.when, turn.today), turn.today).start if request.when else None
    description = values.unquoted(request.text)
    _add(turn, Project(title=title, created=turn.today.now, description=description, due=due, color=values.color(turn)))


def _add(turn: Turn, record: Record) -> None:
    turn.write.add(record)
    turn.step.picked["made"] = record.ref
    made = [step.picked["made"] for step in turn.steps[: turn.index + 1] if "made" in step.picked]
    if len(made) > 1:
        turn.memory.listing = [ref for ref in made if ref.kind is not Kind.PROJECT]
    turn.memory.mention(next((ref for ref in made if ref.kind is Kind.PROJECT), record.ref))
    verb = {Kind.NOTE: "Saved", Kind.PROJECT: "Started"}.get(record.kind, "Added")
    turn.say(f"{verb} the {record.kind} {describing.sentence(turn, Found(record))}.")
    if isinstance(record, Task | Event) and record.alerts:
        turn.say(alerting.promise(turn, record))


def _twin(turn: Turn, event: Event) -> Found | None:
    """The same event, at the same time: saying it again adds nothing."""
    zone, title = turn.today.zone, Reference.of(event.title)
    for entry in turn.store.calendar(beginning(event.start, zone), ending(event.end, zone)):
        same = isinstance(entry.record, Event) and entry.start == event.start and title.fit(entry.record) >= Fit.LOOSE
        if same and not event.repeat and event.location in (None, entry.location):
            return Found.of(entry)
    return None


def _home(turn: Turn) -> str | None:
    """The project named or, failing that, one that this same message starts."""
    started = [step.picked["made"] for step in turn.steps[: turn.index] if step.request.do is Do.ADD_PROJECT]
    if started and not content_words(turn.request.project):
        return started[-1].id
    return values.project_id(turn)


def _says_nothing(title: str) -> bool:
    found = plain_words(title)
    return not title or (bool(found) and set(found) <= SMALL | _PLACEHOLDERS and not title.isupper())


def title_for(body: str) -> str:
    first = next((line for line in body[:2000].splitlines() if re.search(r"\w", line)), body[:2000])
    sentence = re.split(r"(?<=\w{4})[.!?](?:\s|$)", first.lstrip("#>*- \t"), maxsplit=1)[0]
    return (
        wording.shortened(
            values.title(re.sub(r"(?: #\S+)+$", "", sentence), keep_lead=True, keep_tags=True), _TITLE_LENGTH
        )
        or "Note"
    )
