"""Find the stored things that a person's words may mean, and rank them by fit."""

from __future__ import annotations

from collections.abc import Sequence

from daybook.assistant.matching import Fit, Reference, synonyms
from daybook.assistant.selecting import Selection
from daybook.assistant.turn import Found, Turn
from daybook.assistant.vocabulary import PAST
from daybook.domain.records import Kind, Project

Scored = list[tuple[Fit, Found]]
_CANDIDATES = 40
"""For each kind. Only a sweeping request looks at more."""


def scored(turn: Turn, reference: Reference, kinds: Sequence[Kind], chosen: Selection) -> Scored:
    """The index narrows the field: to all the words, then to any that begins like one, then to the newest things."""
    sought = [PAST.get(word, word) for word in reference.content or reference.kind_words or reference.all]
    similar = [*sought, *(word[:3] for word in sought), *(other for word in sought for other in synonyms(word))]
    stages = (
        (chosen.but(words=sought, limit=None if turn.request.all else _CANDIDATES), Fit.TITLE),
        (chosen.but(words=similar, need_all_words=False, limit=_CANDIDATES), Fit.FACTS),
        (chosen.but(limit=_CANDIDATES), Fit.FACTS),
    )
    result: Scored = []
    for stage, enough in stages:
        seen = {found.ref for _, found in result}
        result += _fits(turn, reference, [found for found in stage.fetch(turn, kinds) if found.ref not in seen])
        if top(result, enough):
            break
    return result


def top(candidates: Scored, least: Fit) -> list[Found]:
    """Those that share the best fit, if it is good enough."""
    highest = max([least, *(fit for fit, _ in candidates)])
    return [found for fit, found in candidates if fit == highest]


def best(turn: Turn, reference: Reference, among: Sequence[Found], least: Fit = Fit.BODY) -> list[Found]:
    return top(_fits(turn, reference, among), least)


def search(turn: Turn, reference: Reference, kinds: Sequence[Kind], chosen: Selection, least: Fit) -> list[Found]:
    return top(scored(turn, reference, kinds, chosen), least)


def _fits(turn: Turn, reference: Reference, among: Sequence[Found]) -> Scored:
    homes = {project.id: project.title for project in turn.store.find(Project)} if among else {}
    return [(reference.fit(each.record, homes.get(getattr(each.record, "project_id", ""), "")), each) for each in among]
