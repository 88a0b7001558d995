"""Lists, searches, and one thing shown."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace

from daybook.assistant import describing, passages, ranking, references, selecting, vocabulary, wording
from daybook.assistant.describing import MOST_QUOTED
from daybook.assistant.matching import Fit, Reference, Words
from daybook.assistant.selecting import Selection
from daybook.assistant.turn import Found, Missing, NotThere, OutOfScope, Several, Turn
from daybook.domain.records import Event, Kind, Note, Project, Task, TaskStatus
from daybook.domain.text import fold, words
from daybook.language.intent import Request
from daybook.store import Filter

_MOST_SEARCHED = 200
_ASKS = re.compile(r"(?:(?:so|and|anyway) )?(?:wh(?:at|o|ere|en|ich)|how)", re.I)
_STATUS_ORDER = (TaskStatus.IN_PROGRESS, TaskStatus.OPEN, TaskStatus.DONE, TaskStatus.CANCELLED)


def find(turn: Turn) -> None:
    kinds = _kinds(turn, Reference.of(turn.request.target))
    turn.step.request = request = _as_meant(turn, kinds)
    reference = Reference.of(request.target, request.kind)
    chosen = references.selection(turn, kinds == [Kind.NOTE] or selecting.asks_about_past(turn), labels=True)
    chosen, reference = _labels_as_words(turn, chosen, reference)
    if Kind.TASK in kinds and len(kinds) == 1 and not chosen.state and not reference.content:
        chosen = chosen.but(statuses=(TaskStatus.OPEN, TaskStatus.IN_PROGRESS))
    elif kinds == [Kind.EVENT] and not chosen.period and not reference.content:
        chosen = chosen.but(current_at=turn.today.now)
    things = _search(turn, reference, kinds, chosen) if reference.content else chosen.fetch(turn, kinds)
    if "lists" in reference.kind_words:
        things = [found for found in things if _is_list(found)]
    if not reference.content or Kind.NOTE not in kinds:
        things = references.in_time_order(turn, things if Kind.NOTE in kinds else things[::-1])
    noun = kinds[0].value if len(kinds) == 1 else "thing"
    about = f" for “{request.target}”" if reference.content and request.target else ""
    about += f" ({wording.period(chosen.period, turn.today)})" if chosen.period else ""
    if not things:
        return turn.say(
            f"I found no {f'{request.state} ' * bool(chosen.state)}{noun}s{about}.".replace("no things", "nothing")
        )
    turn.say(f"{wording.count(len(things), noun).capitalize()}{about}:", *describing.numbered(turn, things))
    if len(things) == 1 and isinstance(note := things[0].record, Note) and reference.content:
        turn.say(*filter(None, [passages.passage(note, reference.content)]))
    return None


def show(turn: Turn) -> None:
    request = turn.request
    reference = Reference.of(request.target, request.kind)
    if (
        not reference.content
        and any(word.endswith("s") for word in reference.kind_words)
        and not request.target[:1].isdigit()
    ):
        return find(turn)
    if not request.filled() and set(Reference.of(request.said).content) - vocabulary.ASKING and not turn.step.picked:
        with suppress(OutOfScope):
            return ask(turn)
    try:
        things = references.resolve(turn, references.EVERY_KIND)
    except Several:
        if not reference.all[-1:] or not reference.all[-1].endswith("s") or reference.kind_words:
            raise
        return find(turn)
    except NotThere:
        if reference.content and passages.answer(turn, reference.content, whole=True):
            return None
        raise
    if len(things) > 1:
        return turn.say(*describing.numbered(turn, things))
    found = things[0]
    record = found.record
    if isinstance(record, Project):
        return _show_project(turn, record, (TaskStatus.IN_PROGRESS, TaskStatus.OPEN))
    facts = describing.details(turn, found)
    if isinstance(record, Task):
        facts += ["open"] * (record.status is TaskStatus.OPEN) + ["no due date"] * (record.due is None)
    text = record.body if isinstance(record, Note) else record.description
    turn.say(" · ".join([turn.link(found), *facts]), *filter(None, [wording.shortened(text, MOST_QUOTED)]))
    return None


def summarise(turn: Turn) -> None:
    request = turn.request
    if request.within and not Reference.of(request.target).content:
        turn.step.request = request.but(target=request.within, kind="project", within="")
    elif request.on and not Reference.of(request.target).content:
        return find(turn)
    try:
        record = references.one(turn, (Kind.PROJECT, Kind.NOTE)).record
    except (NotThere, Missing):
        return show(turn)
    if isinstance(record, Project):
        return _show_project(turn, record, _STATUS_ORDER)
    assert isinstance(record, Note)
    return turn.say(f"{turn.link(record)}:", passages.summary(record.body) or "It is empty.")


def ask(turn: Turn) -> None:
    """Any other question is tried against the notes."""
    said = turn.request.said
    clauses = re.split(r"[,.;!?]+(?:\s+|$)", said)
    question = next((clause for clause in reversed(clauses) if _ASKS.match(clause) and len(clause.split()) > 3), said)
    sought = [word for word in Reference.of(question).content if word not in vocabulary.ASKING]
    if sought and passages.answer(turn, sought):
        return
    reference = Reference.of(" ".join(sought))
    kinds = (Kind.EVENT, Kind.TASK, Kind.PROJECT)
    if sought and (things := ranking.search(turn, reference, kinds, Selection(Filter()), Fit.FACTS)):
        turn.say(*describing.numbered(turn, things))
    elif re.search(r"\bnotes?\b|\bi (?:wrote|write|noted?|jot\w*|saved?)\b", said, re.I):
        turn.say("I found nothing about that in your notes.")
    else:
        raise OutOfScope("Nothing in your notes answers that.")


def _as_meant(turn: Turn, kinds: list[Kind]) -> Request:
    """An owner or a project that is not there is only words to look for, and "meetings" may be a category of notes."""
    request = turn.request
    if request.whose and not selecting.owners_named(turn, request.whose):
        request = request.but(whose="", target=f"{request.target} {request.whose}".strip())
    if request.within and not references.project(turn, "within"):
        request = request.but(within="", target=f"{request.target} {request.within}".strip())
    reference = Reference.of(request.target, request.kind)
    if kinds == [Kind.NOTE] and not (reference.content or request.category):
        return request.but(category=" ".join(w for w in reference.kind_words if vocabulary.KINDS[w] is not Kind.NOTE))
    return request


def _kinds(turn: Turn, reference: Reference) -> list[Kind]:
    request = turn.request
    if {"note", "notes"} & set(
        vocabulary.plain_words(f"{request.kind} {request.target}")
    ) and "task" not in request.kind:
        return [Kind.NOTE]
    named = vocabulary.kind_named(request.kind) or (
        None if reference.content else vocabulary.kind_named(request.target)
    )
    if named is Kind.PROJECT and request.within:
        named = None
    if (
        named in (Kind.TASK, Kind.EVENT)
        and reference.content
        and not request.kind.lower().startswith(("task", "event"))
    ):
        return [Kind.EVENT, Kind.TASK]
    if named:
        return [named]
    if (
        request.whose
        or request.priority
        or re.search(r"\bto do\b", request.said, re.I)
        or vocabulary.state_named(request.state) not in (None, "recent", "trashed")
    ):
        return [Kind.TASK]
    if request.on and not (reference.content or selecting.asks_about_past(turn)):
        return [Kind.EVENT, Kind.TASK]
    return [Kind.NOTE, Kind.TASK, Kind.EVENT, Kind.PROJECT]


def _labels_as_words(turn: Turn, chosen: Selection, reference: Reference) -> tuple[Selection, Reference]:
    """A category that no note has may be a near spelling of one, or just words to look for."""
    if not (category := chosen.filter.category):
        return chosen, reference
    known = [name for name in turn.store.values(Kind.NOTE, "category") if not Words(name).missing(words(category))]
    if known:
        return chosen.but(category=min(known, key=lambda name: fold(name) != fold(category))), reference
    return chosen.but(category=None), replace(reference, content=(*reference.content, *words(category)))


def _search(turn: Turn, reference: Reference, kinds: list[Kind], chosen: Selection) -> list[Found]:
    sought = [word for word in reference.content if word not in vocabulary.ASKING] or reference.content
    things = chosen.but(words=sought, limit=_MOST_SEARCHED).fetch(turn, kinds)
    for project in ranking.search(turn, reference, (Kind.PROJECT,), Selection(Filter()), Fit.TITLE)[:1]:
        inside = chosen.but(project_id=project.record.id, limit=_MOST_SEARCHED).fetch(turn, kinds)
        things += [
            found for found in inside if found not in things and selecting.is_current(found.record, turn.today.now)
        ]
    return things or ranking.search(turn, reference, kinds, chosen, Fit.NEAR if len(sought) > 2 else Fit.BODY)


def _is_list(found: Found) -> bool:
    note = found.record
    return isinstance(note, Note) and ("list" in fold(note.title) or note.body.lstrip().startswith(("- ", "* ")))


def _show_project(turn: Turn, project: Project, statuses: tuple[TaskStatus, ...]) -> None:
    contents = turn.store.contents(project)[::-1]
    tasks = [record for record in contents if isinstance(record, Task)]
    done = sum(task.status is TaskStatus.DONE for task in tasks)
    counted = sum(task.status is not TaskStatus.CANCELLED for task in tasks)
    progress = f"{done} of {wording.count(counted, 'task')} done" if counted else "no tasks yet"
    turn.say(" · ".join([turn.link(project), *describing.details(turn, Found(project)), progress]))
    turn.say(*filter(None, [project.description]))
    groups = {describing.STATUS_NAMES[s].capitalize(): [Found(t) for t in tasks if t.status is s] for s in statuses}
    now = turn.today.now
    groups["Events"] = [Found(each) for each in contents if isinstance(each, Event) and selecting.is_current(each, now)]
    groups["Notes"] = [Found(each) for each in contents if isinstance(each, Note)]
    turn.memory.listing = []
    for heading, things in groups.items():
        if shown := references.in_time_order(turn, things)[: describing.MOST_LISTED]:
            lines = (f"• {describing.line(turn, found, project=False)}" for found in shown)
            turn.say(heading, *lines, *describing.more(len(things)))
            turn.memory.listing += [found.ref for found in shown]
