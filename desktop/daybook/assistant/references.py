"""Which stored things a request means. Several fits are never guessed between."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from daybook.assistant import ranking, selecting, vocabulary, wording
from daybook.assistant.matching import Fit, Reference
from daybook.assistant.selecting import Selection
from daybook.assistant.turn import Found, Missing, NotThere, Several, Turn
from daybook.assistant.vocabulary import KINDS, SMALL
from daybook.domain import schedule
from daybook.domain.records import Event, Kind, Note, Project, Ref, Task, TaskStatus
from daybook.domain.times import DAY, beginning
from daybook.language import controls
from daybook.language.intent import Do
from daybook.store import Filter

EVERY_KIND = (Kind.EVENT, Kind.TASK, Kind.NOTE, Kind.PROJECT)
MOST_OPTIONS = 9
_YEAR = 366 * DAY
_POINTING = frozenset({"it", "that", "this", "there", "its", "same", "here"})
_PLAIN_KINDS = frozenset({"note", "list", "task", "todo", "reminder", "event", "project"})
_PLURAL = frozenset({"them", "those", "these", "both", "they"})
_EVERYTHING = frozenset({"everything", "every", "each", "both", "day", "plans", "anything"})
_LATEST = frozenset({"last", "latest", "newest", "recent", "most", "new", "previous", "made", "added", "created"})
# Unlike "note" or "project", these are said of tasks and events alike.
_LOOSE_KINDS = frozenset({Kind.TASK, Kind.EVENT})


def one(turn: Turn, kinds: Sequence[Kind]) -> Found:
    found = resolve(turn, kinds)
    if len(found) > 1:
        raise _which(found, "target")
    return found[0]


def resolve(turn: Turn, kinds: Sequence[Kind]) -> list[Found]:
    """One thing or, only if the request is sweeping, many."""
    if picked := turn.step.picked.get("target"):
        found = [at_ref(turn, picked, trashed=turn.request.do is Do.RESTORE)]
    else:
        found = _resolve(turn, kinds)
    if len(found) == 1:
        turn.step.picked["target"] = found[0].ref
        turn.memory.mention(found[0].ref)
    return found


def at_ref(turn: Turn, ref: Ref, trashed: bool = False) -> Found:
    record = turn.store.get(ref)
    if not record or (record.deleted and not trashed):
        raise NotThere(f"“{record.title}” is in the trash." if record else f"That {ref.kind} is no longer there.")
    if ref.day and isinstance(record, Event):
        if entry := schedule.on(record, ref.day, turn.today.zone):
            return Found.of(entry)
        raise NotThere(f"“{record.title}” is no longer on {wording.day(ref.day, turn.today)}.")
    return Found(record)


def project(turn: Turn, slot: str) -> Project | None:
    """The project that a slot names, if there is one."""
    if picked := turn.step.picked.get(slot):
        return cast("Project", at_ref(turn, picked).record)
    reference = Reference.of(getattr(turn.request, slot))
    if not reference.content:
        recent = [record for ref in turn.memory.recent if (record := turn.store.live(ref))]
        homes = (record if isinstance(record, Project) else turn.store.project_of(record) for record in recent)
        return next(filter(None, homes), None)
    found = ranking.best(turn, reference, [Found(each) for each in turn.store.find(Project)], Fit.FACTS)
    if len(found) > 1:
        raise _which(found, slot)
    return cast("Project", found[0].record) if found else None


def selection(turn: Turn, past: bool = False, labels: bool = False) -> Selection:
    chosen = selecting.of_request(turn, past, labels)
    if not turn.request.within:
        return chosen
    if not (home := project(turn, "within")):
        raise NotThere(f"There is no project called “{turn.request.within}”.")
    return chosen.but(project_id=home.id)


def _resolve(turn: Turn, allowed: Sequence[Kind]) -> list[Found]:
    request = turn.request
    reference = Reference.of(request.target, request.kind)
    named = vocabulary.kind_named(request.kind) or vocabulary.kind_named(request.target)
    kinds = [named] if named and named in allowed else list(allowed)
    past = kinds == [Kind.NOTE] or (request.do is Do.SHOW and selecting.asks_about_past(turn) and not request.target)
    chosen = selection(turn, past, labels=request.do is Do.DELETE)
    if request.do is Do.RESTORE:
        chosen = replace(chosen, state=None).but(trashed=True)
    if found := _by_position(turn, reference, kinds, chosen):
        return [found]
    if set(reference.content) <= _EVERYTHING | _PLURAL:
        return _unnamed(turn, reference, kinds, chosen)
    if {"next", "last"} & set(reference.content[:1]) and (found := _nearest(turn, reference, kinds, chosen)):
        return [found]
    strict = vocabulary.kind_named(request.kind) not in (None, *_LOOSE_KINDS) and not request.kind.startswith("list")
    wider = kinds if strict else [kind for kind in allowed if not request.kind or kind in _LOOSE_KINDS | {named}]
    return _named(turn, reference, kinds, wider or kinds, chosen)


def _named(turn: Turn, reference: Reference, kinds: list[Kind], wider: list[Kind], chosen: Selection) -> list[Found]:
    """What is current and of the kind named comes first. `wider` holds the kinds that might be meant too."""
    request = turn.request
    finished = (TaskStatus.DONE, TaskStatus.CANCELLED)
    passes = [
        chosen.but(statuses=finished) if request.do is Do.REOPEN else chosen.but(current_at=turn.today.now),
        chosen,
    ]
    if request.whose and request.do in (Do.START, Do.COMPLETE) and not request.all:
        # Whoever reports on a task need not be its owner.
        passes.insert(1, passes[0].but(owners=None))
    for each in passes:
        scored = ranking.scored(turn, reference, wider, each)
        if request.all and (
            every := [found for fit, found in scored if fit >= Fit.FACTS and found.record.kind in kinds]
        ):
            return every
        # A word for a kind may be part of a title of another kind: the task "Book the team meeting".
        exact = [] if request.kind else ranking.top(scored, Fit.EXACT)
        of_kind = [(fit, found) for fit, found in scored if found.record.kind in kinds]
        if found := exact or ranking.top(of_kind, Fit.FACTS) or ranking.top(scored, Fit.FACTS):
            return _settled(turn, found)
    by_body = request.do in (Do.SHOW, Do.SUMMARISE, Do.DELETE) or kinds == [Kind.NOTE]
    if by_body and (found := ranking.top(scored, Fit.BODY)):
        return _settled(turn, found)
    if chosen.narrows:
        scored = ranking.scored(turn, reference, wider, Selection(Filter(trashed=chosen.filter.trashed)))
    among = f" among your {wider[0]}s" * (len(wider) == 1)
    where = f" on {wording.period(chosen.period, turn.today)}" if chosen.period else ""
    raise NotThere(f"I couldn't find “{request.target}”{where}{among}.", "target", ranking.top(scored, Fit.NEAR)[:3])


def _settled(turn: Turn, found: list[Found]) -> list[Found]:
    if len(found) == 1 or turn.request.all:
        return found
    pointed = [each for ref in turn.memory.recent[:3] for each in found if ref.id == each.record.id]
    if pointed and re.match(r"(?:that|this)\b", turn.request.target, re.I):
        return pointed[:1]
    raise _which(in_time_order(turn, found), "target")


def _by_position(turn: Turn, reference: Reference, kinds: list[Kind], chosen: Selection) -> Found | None:
    """ "The second one" of the last list, "my first meeting tomorrow", or "the note I made last"."""
    bare = " ".join(word for word in reference.all if word not in KINDS and word != "my")
    index = controls.position(bare) if bare not in ("one", "that one", "the one") else None
    latest = bool(reference.content) and set(reference.content) <= _LATEST
    listing = [ref for ref in turn.memory.listing if not reference.kind_words or ref.kind in kinds]
    if index is not None and chosen.period:
        things = in_time_order(turn, chosen.fetch(turn, kinds))
        return things[index] if things and index < len(things) else None
    if index is not None and listing:
        if index >= len(listing):
            raise NotThere(f"The last list had only {wording.count(len(listing), 'item')}.")
        return _allowed(turn, at_ref(turn, listing[index]), kinds)
    if latest and reference.kind_words:
        return next(iter(chosen.but(limit=1).fetch(turn, kinds)), None)
    if latest and turn.memory.recent:
        return _allowed(turn, at_ref(turn, turn.memory.recent[0]), kinds)
    return None


def _nearest(turn: Turn, reference: Reference, kinds: list[Kind], chosen: Selection) -> Found | None:
    """ "My next meeting", or "my last haircut": the nearest in time, within a year."""
    now, ahead = turn.today.now, reference.content[0] == "next"
    rest = Reference.of(" ".join(reference.content[1:]))
    start, end = (now, now + _YEAR) if ahead else (now - _YEAR, now)
    among = chosen.but(around=(start, end), words=rest.content, current_at=now if ahead else None)
    entries = (
        entry
        for found in among.fetch(turn, [kind for kind in kinds if kind in _LOOSE_KINDS])
        if not rest.content or rest.fit(found.record) >= Fit.FACTS
        for entry in schedule.between(cast("Task | Event", found.record), start, end)
        if not (ahead and entry.timed) or beginning(entry.start, turn.today.zone) >= now
    )
    ordered = schedule.in_order(entries, turn.today.zone)
    return Found.of(ordered[0 if ahead else -1]) if ordered else None


def _unnamed(turn: Turn, reference: Reference, kinds: list[Kind], chosen: Selection) -> list[Found]:
    """No title was given: a pronoun, a kind of thing, or filters alone."""
    request, memory, said = turn.request, turn.memory, set(reference.all)
    plural = any(word.endswith("s") or word in ("calendar", "schedule", "diary") for word in reference.kind_words)
    sweeping = bool(request.all or plural or said & _EVERYTHING)
    those = said & _PLURAL or (
        request.all and not (chosen.narrows or reference.kind_words or "everything" in request.all)
    )
    if those and (things := [at_ref(turn, ref) for ref in memory.listing if ref.kind in kinds]):
        return things
    if not (said & _POINTING or sweeping or chosen.narrows) and (titled := _titled_by_kind(turn, reference, kinds)):
        return _settled(turn, titled)
    if said & _POINTING or not (sweeping or chosen.narrows):
        recent = memory.recent if reference.kind_words else memory.recent[:1]
        if ref := next((ref for ref in recent if ref.kind in kinds or not reference.kind_words), None):
            found = _allowed(turn, at_ref(turn, ref, trashed=request.do is Do.RESTORE), kinds)
            return (chosen.matches(turn, found.record)[:1] if chosen.period else []) or [found]
        if kinds == [Kind.PROJECT] and (home := project(turn, "within")):
            return [Found(home)]
        if not reference.kind_words or said & _POINTING:
            raise Missing(f"Which {kinds[0] if len(kinds) == 1 else 'one'} do you mean?", "target")
    if len(kinds) > 1 and chosen.narrows and not chosen.filter.tags:
        kinds = [kind for kind in kinds if kind in _LOOSE_KINDS] or kinds
    everything = request.do is Do.DELETE and sweeping and not chosen.period
    if not (everything or chosen.state or request.do in (Do.REOPEN, Do.RESTORE)):
        chosen = chosen.but(current_at=turn.today.now) if not chosen.period or Kind.TASK in kinds else chosen
    things = in_time_order(turn, chosen.fetch(turn, kinds))
    if not things:
        raise NotThere(f"I found no {kinds[0] if len(kinds) == 1 else 'thing'}s that fit.")
    if sweeping:
        return things
    titled = ranking.best(turn, reference, things, Fit.TITLE) if said - SMALL - _PLAIN_KINDS else []
    return _settled(turn, titled or things)


def _titled_by_kind(turn: Turn, reference: Reference, kinds: list[Kind]) -> list[Found]:
    """ "The meeting" may be the thing in mind, or one with that word in its title. If they differ, both fit."""
    if not set(reference.all) - SMALL - _PLAIN_KINDS or not turn.memory.recent:
        return []
    scored = ranking.scored(turn, reference, kinds, Selection(Filter(current_at=turn.today.now)))
    titled, focus = ranking.top(scored, Fit.TITLE), turn.memory.recent[0]
    if not titled or any(found.record.id == focus.id for fit, found in scored if fit >= Fit.TITLE):
        return []
    rival = focus.kind in kinds and turn.store.live(focus) and not ranking.top(scored, Fit.EXACT)
    return [at_ref(turn, focus), *titled] if rival else titled


def _allowed(turn: Turn, found: Found, kinds: Sequence[Kind]) -> Found:
    if found.record.kind not in kinds:
        wanted = wording.listed([kind.value for kind in kinds], "or")
        raise Missing(
            f"I can't do that to the {found.record.kind} {turn.name(found)}. Which {wanted} do you mean?", "target"
        )
    return found


def in_time_order(turn: Turn, things: Sequence[Found]) -> list[Found]:
    """What has a date, soonest first; then the rest as they were."""
    today = turn.today

    def key(found: Found) -> float:
        record = found.record
        if isinstance(record, Event):
            return beginning(
                (found.occurrence or schedule.upcoming(record, today.now) or record).start, today.zone
            ).timestamp()
        due = None if isinstance(record, Note) else record.due
        return beginning(due, today.zone).timestamp() if due else float("inf")

    return sorted(things, key=key)


def _which(found: Sequence[Found], slot: str) -> Several:
    many = f"{len(found)} things fit; these are the first. " if len(found) > MOST_OPTIONS else ""
    return Several(f"{many}Which one do you mean?", slot, found[:MOST_OPTIONS])
