"""Mend what a reader cannot know, because it sees neither the date grammar nor the stored data."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import product

from daybook import dates
from daybook.assistant import splitting
from daybook.assistant.matching import Fit, Reference, content_words
from daybook.domain.records import Project
from daybook.domain.text import words
from daybook.domain.times import Today
from daybook.language.intent import SLOTS_OF, Do, Request
from daybook.store import Store

_JOINING = frozenset("and to also then plus oh too please thanks finally".split())
_OPENERS = frozenset("ok okay hey hi oh btw fyi add new next remember reminder apparently actually".split())
_SHARED_SLOTS = ("when", "project", "priority", "tag", "owner")
_SURE_DATE = re.compile(
    r"\b(?:to(?:day|night|morrow)|tmrw|(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d+(?::\d\d)? ?[ap]m|noon)\b", re.I
)
_ANY_DATE_WORD = re.compile(r"\d|\b(?:day|week|month|year|hour|minute|morning|afternoon|evening|night|every)", re.I)


def tidied(requests: Sequence[Request], store: Store, today: Today) -> list[Request]:
    result: list[Request] = []
    for request in requests:
        if result and result[-1].do is request.do is Do.ADD_TASK:
            request = _sharing(result[0] if result[0].do is Do.ADD_TASK else result[-1], request)
        if request.do in (Do.ADD_TASK, Do.ADD_EVENT):
            request = _with_whole_date(_without_false_project(_with_whole_name(request), store), today)
        if request.do is Do.ADD_NOTE:
            request = _as_list(request)
        if "on" in SLOTS_OF[request.do]:
            request = _with_times_in_place(request, today)
        for slot in ("when", "on"):
            request = _widened(request, slot, today)
        result += splitting.split(request, store, today)
    return result


def unmarked(request: Request) -> str:
    """The words of the request that are in no slot."""
    rest = request.said
    for value in request.filled().values():
        for each in (value,) if isinstance(value, str) else value:
            for piece in [each] if each in rest else each.split():
                rest = re.sub(rf"(?<!\w){re.escape(piece)}(?!\w)", "|", rest, count=1)
    return rest


def _sharing(first: Request, request: Request) -> Request:
    """In "remind me on Friday to shop and to call Bo", what comes before the first title holds for both."""
    if set(words(unmarked(request))) - _JOINING and not re.match(r"\W*\d", request.said):
        return request
    lead = first.said[: max(0, first.said.find(first.title.split(" ")[0]))]
    shared = {
        slot: value
        for slot, value in first.filled().items()
        if slot in _SHARED_SLOTS
        and not getattr(request, slot)
        and (value if isinstance(value, str) else value[0]) in lead
    }
    return request.but(**shared)


def _with_whole_name(request: Request) -> Request:
    """A sentence that says "book club is…" opens with no command, and "in that project" names one."""
    if request.title and (subject := re.match(rf"(\w+ {re.escape(request.title)}) (?:is|are|starts)\b", request.said)):
        first = subject[1].split()[0]
        request = (
            request.but(title=subject[1])
            if first in unmarked(request) and content_words(first) and first.lower() not in _OPENERS
            else request
        )
    if not request.project and (
        home := re.search(r"\b(?:in|to|for|under) (th(?:at|is|e same) project)", unmarked(request))
    ):
        request = request.but(project=home[1])
    return request


def _as_list(request: Request) -> Request:
    """A note "with glue, sandpaper and hinges" is a list."""
    entries = re.split(r",? and |, ", request.text)
    short = len(entries) > 2 and all(len(entry.split()) <= 3 for entry in entries)
    if short and not request.item and re.search(rf"\bwith:? {re.escape(request.text)}", request.said):
        return request.but(text="", item=tuple(entries))
    return request


def _without_false_project(request: Request, store: Store) -> Request:
    """ "Buy paint for the shed" keeps its words, unless there is such a project or the person said "project"."""
    if not content_words(request.project) or re.search(r"\bproj", request.said, re.I):
        return request
    reference = Reference.of(request.project)
    if any(reference.fit(project) >= Fit.FACTS for project in store.find(Project)):
        return request
    found = re.search(rf"(?:\b(?:in|for|on|at|under|to) (?:the |my |our )?)?{re.escape(request.project)}", request.said)
    if not found:
        return request
    before = found.start() < request.said.find(request.title)
    return request.but(
        project="", title=f"{request.project}: {request.title}" if before else f"{request.title} {found[0]}"
    )


def _with_times_in_place(request: Request, today: Today) -> Request:
    """ "My 3 o'clock" says when, not what; and a length that is neither an amount nor an end is a new time."""
    name = re.sub(r"^(?:my|the|our) ", "", request.target, flags=re.I)
    if re.search(r"clock|\d ?[ap]m|\d:\d", name, re.I) and dates.is_date(both := f"{request.on} {name}".strip(), today):
        request = request.but(target="", on=both, kind=request.kind or "event")
    if (
        request.do in (Do.MOVE, Do.EDIT)
        and not request.title
        and (whole := re.search(r"\ball[- ]day\b", request.said, re.I))
    ):
        day = request.when if dates.is_date(request.when, today) and "day" not in request.when.split() else ""
        target = re.sub(r"\s*\ball[- ]day\b", "", request.target, flags=re.I)
        return Request(Do.MOVE, target=target, on=request.on, when=f"{day} {whole[0]}".strip(), said=request.said)
    if request.length and request.do is Do.MOVE:
        both = f"{request.length} {request.when}".strip()
        lasts = re.search(r"min|h(?:ou)?r|\bday|week|\dh|til|end|finish|thr|extend|run|last|short", request.said, re.I)
        if dates.is_date(both, today) and not (dates.is_date(request.when, today) if request.when else lasts):
            request = request.but(when=both, length="")
    return request


def _widened(request: Request, slot: str, today: Today) -> Request:
    """A date takes in the unmarked words beside it that are part of it: "this" and "week"."""
    phrase = getattr(request, slot)
    before, found, after = unmarked(request.but(**{slot: ""})).partition(phrase or "|")
    if not phrase or not found:
        return request
    left, right = (
        re.findall(r"\S+", re.split(r"[|,.;]", before)[-1]),
        re.findall(r"\S+", re.split(r"[|,.;?!]", after)[0]),
    )
    meaning = _meaning(phrase, today)
    for lefts, rights in sorted(product(range(min(len(left), 3) + 1), range(min(len(right), 3) + 1)), key=sum)[1:]:
        wider = " ".join([*left[len(left) - lefts :], phrase, *right[:rights]])
        if (
            not re.match(r"(?:to|till?|until|by|after|before)\b", wider if lefts else "")
            and (other := _meaning(wider, today))
            and other != meaning
        ):
            return request.but(**{slot: wider})
    return request


def _meaning(phrase: str, today: Today) -> dates.Phrase | None:
    try:
        found = dates.parse(phrase, today)
    except dates.UnclearDateError:
        return None
    found.bound = None
    return found


def _with_whole_date(request: Request, today: Today) -> Request:
    """No date word is dropped, and words that are no date at all ("after work") stay in a task's title."""
    if not request.target:
        for piece in unmarked(request).split("|"):
            left_out = " ".join(found[0] for found in _SURE_DATE.finditer(piece))
            if (
                left_out
                and len(piece.split()) <= 4
                and dates.is_date(both := f"{request.when} {left_out}".strip(), today)
            ):
                request = request.but(when=both)
    clause = re.fullmatch(r"((?:before|after|when|once) (?:i|we|you|he|she|they) \w+) (.+)", request.when, re.I)
    if request.do is Do.ADD_TASK and request.title and clause and dates.is_date(clause[2], today):
        return request.but(title=f"{request.title} {clause[1]}", when=clause[2])
    no_date = request.when and not (_SURE_DATE.search(request.when) or _ANY_DATE_WORD.search(request.when))
    occasion = no_date and re.match(
        r"(?:after|before|when|once|while|on my way|during|at|in|for)\b", request.when, re.I
    )
    if request.do is Do.ADD_TASK and request.title and occasion and not dates.is_date(request.when, today):
        return request.but(title=f"{request.title} {request.when}", when="")
    return request
