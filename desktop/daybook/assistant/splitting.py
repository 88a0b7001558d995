"""One request about several things or days becomes one request for each."""

from __future__ import annotations

import re

from daybook import dates
from daybook.assistant.matching import content_words
from daybook.domain.records import RECORD_TYPES
from daybook.domain.times import Today
from daybook.language.intent import Do, Request
from daybook.store import Filter, Store

_SPLIT = frozenset({Do.COMPLETE, Do.START, Do.REOPEN, Do.DROP, Do.DELETE, Do.MOVE, Do.RESTORE})
_JOINT = r",? and |, | & "


def split(request: Request, store: Store, today: Today) -> list[Request]:
    """ "Call Bob and email Tom" is two tasks, unless one thing has all of those words."""
    if request.do not in _SPLIT:
        return [request]
    names = _parts(request.target, request.said)
    if len(names) > 1 and not _is_stored(request.target, store) and all(_is_stored(name, store) for name in names):
        return [request.but(target=name, all="") for name in names]
    days = _parts(request.on, request.said)
    if len(days) > 1 and not dates.is_date(request.on, today) and all(dates.is_date(day, today) for day in days):
        return [request.but(on=day, all="") for day in days]
    return [request]


def _parts(value: str, said: str) -> list[str]:
    """The reader may have left the "and" out of the value, so look for it in the message."""
    if value in said:
        return re.split(_JOINT, value)
    gaps = (match.start() for match in re.finditer(" ", value))
    halves = ([value[:gap], value[gap + 1 :]] for gap in gaps)
    joined = (pair for pair in halves if re.search(rf"{re.escape(pair[0])}\b.*? (?:and|&) {re.escape(pair[1])}", said))
    return next(joined, [value])


def _is_stored(name: str, store: Store) -> bool:
    which = Filter(words=content_words(name), limit=1)
    return bool(which.words) and any(store.find(cls, which) for cls in RECORD_TYPES.values())
