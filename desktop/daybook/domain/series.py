"""Changing a repeating event: one occurrence, it and the later ones, or all."""

from __future__ import annotations

import uuid
from dataclasses import replace
from enum import StrEnum
from itertools import takewhile

from daybook.domain import repeats
from daybook.domain.records import Event, Override
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY, When, day_of, elapsed, later, on_day

_OWN_FIELDS = ("title", "location")
"""What an occurrence may have of its own, besides its time."""


class Scope(StrEnum):
    THIS = "this"
    LATER = "later"
    ALL = "all"


def changed(entry: Entry, new: Event, scope: Scope) -> list[Event]:
    """The series after the change and, if it had to be split, the new series that follows it.

    `new` is the event as the entry's occurrence should be. Fields that an occurrence cannot have of its own
    change for the whole series, even with Scope.THIS.
    """
    event = entry.record
    assert isinstance(event, Event)
    if not entry.original:
        return [new]
    if scope is Scope.THIS:
        own = {name: value for name in _OWN_FIELDS if (value := getattr(new, name)) != getattr(event, name)}
        common = {name: getattr(event, name) for name in (*_OWN_FIELDS, "start", "end", "repeat", "overrides")}
        return [_with(replace(new, **common), Override(original=entry.original, start=new.start, end=new.end, **own))]
    if scope is Scope.LATER and (before := without(entry, scope)):
        rest = _from(event, entry.original)
        wanted = replace(new, repeat=rest.repeat) if new.repeat == event.repeat else new
        return [before, replace(_moved(rest, entry.original, wanted), id=str(uuid.uuid4()))]
    return [_moved(event, entry.original, new)]


def without(entry: Entry, scope: Scope) -> Event | None:
    """What is left of the series, if anything."""
    event, original = entry.record, entry.original
    assert isinstance(event, Event)
    if not (original and event.repeat) or scope is Scope.ALL or (scope is Scope.LATER and original == event.start):
        return None
    if scope is Scope.THIS:
        return _with(event, Override(original=original))
    rule = repeats.ending_on(event.repeat, day_of(original) - DAY, event.start)
    earlier = tuple(override for override in event.overrides if override.original < original)
    return replace(event, repeat=rule, overrides=earlier)


def with_rule(event: Event, rule: str, start: When, end: When) -> Event:
    """Under a rule whose next date is `start`. It keeps its last day, its exceptions and, if that fits, its past."""
    assert event.repeat
    if (
        (last := repeats.last_day(event.repeat, event.start))
        and last >= day_of(start)
        and _pattern(rule) == repeats.parts(rule)
    ):
        rule = repeats.ending_on(rule, last, start)
    first = on_day(start, day_of(event.start))
    fits = "COUNT" not in rule and next(repeats.dates(rule, first), None) == first
    same_pace = repeats.parts(rule)["FREQ"] == repeats.parts(event.repeat)["FREQ"]
    begins = first if fits and same_pace else start
    overrides = tuple(replace(each, original=on_day(start, day_of(each.original))) for each in event.overrides)
    return replace(event, start=begins, end=later(begins, elapsed(start, end)), repeat=rule, overrides=overrides)


def as_event(entry: Entry) -> Event:
    """The event as this occurrence has it, to be edited and passed to `changed`."""
    assert isinstance(entry.record, Event)
    return replace(entry.record, title=entry.title, start=entry.start, end=entry.end, location=entry.location)


def _with(event: Event, override: Override) -> Event:
    others = tuple(other for other in event.overrides if other.original != override.original)
    return replace(event, overrides=(*others, override))


def _from(event: Event, original: When) -> Event:
    assert event.repeat
    rule = repeats.parts(event.repeat)
    if "COUNT" in rule:
        past = list(takewhile(lambda start: start < original, repeats.dates(event.repeat, event.start)))
        rule["COUNT"] = str(int(rule["COUNT"]) - len(past))
    overrides = tuple(override for override in event.overrides if override.original >= original)
    return replace(event, start=original, repeat=repeats.join(rule), overrides=overrides)


def _moved(event: Event, original: When, new: Event) -> Event:
    """Every occurrence follows the one that was at `original` and is now as `new`."""
    assert event.repeat
    if not new.repeat or _pattern(new.repeat) != _pattern(event.repeat):
        return replace(new, overrides=())
    days = day_of(new.start) - day_of(original)
    if repeats.parts(event.repeat)["FREQ"] == "WEEKLY":
        days = DAY * (day_of(new.start).weekday() - day_of(original).weekday())

    def following(when: When) -> When:
        return on_day(new.start, day_of(when) + days)

    start = following(event.start)
    overrides = tuple(replace(o, original=following(o.original)) for o in event.overrides if o.original != original)
    rule = repeats.rebased(new.repeat, original, new.start)
    if repeats.parts(rule)["FREQ"] == "MONTHLY" and "BYDAY" in rule:
        start = next(repeats.dates(rule, on_day(new.start, day_of(event.start).replace(day=1))), start)
    return replace(new, start=start, end=later(start, elapsed(new.start, new.end)), repeat=rule, overrides=overrides)


def _pattern(rule: str) -> dict[str, str]:
    return {key: value for key, value in repeats.parts(rule).items() if key not in ("COUNT", "UNTIL")}
