"""Read the answer to "which one?": a position, or words that fit one option alone."""

from __future__ import annotations

import re
from copy import deepcopy

from daybook import dates
from daybook.assistant import describing, ranking, references
from daybook.assistant.matching import Fit, Reference, Words, content_words
from daybook.assistant.memory import Pending, Step
from daybook.assistant.selecting import Selection
from daybook.assistant.turn import Found, Turn
from daybook.assistant.vocabulary import kind_named
from daybook.language import controls
from daybook.store import Filter

_NOISE = frozenset(
    "mean meant sorry oh ok okay no yes yeah thanks due erm hmm think guess obviously course right whichever".split()
)
_EVERY = re.compile(r"(?:both|all)(?: (?:of )?(?:them|those|three|four))?(?:,? please)?\W*", re.I)
_EXCLUDING = re.compile(r"\W*(?:no\W+)?not (?P<words>[^,]+?)(?:,? the other(?: one)?)?\W*", re.I)


def picked(turn: Turn, pending: Pending, text: str) -> list[Step] | None:
    """The waiting steps with the pick applied, if the message is a pick."""
    count = len(pending.options or pending.readings)
    if pending.slot == "target" and pending.options and _EVERY.fullmatch(text):
        steps, step = deepcopy(pending.steps), pending.steps[pending.index]
        steps[pending.index : pending.index + 1] = [
            Step(step.request, step.picked | {"target": ref}) for ref in pending.options
        ]
        return steps
    if (index := controls.position(text)) is None:
        if excluding := _EXCLUDING.fullmatch(text):
            unwanted = _named(turn, pending, excluding["words"])
            fitting = [each for each in range(count) if unwanted and each not in unwanted]
        else:
            fitting = _named(turn, pending, text)
        if len(fitting) != 1:
            return None
        index = fitting[0]
    if index >= count:
        return None
    if pending.readings:
        return deepcopy(pending.readings[index])
    steps = deepcopy(pending.steps)
    steps[pending.index].picked[pending.slot] = pending.options[index]
    steps[pending.index].rivals = pending.options
    return steps


def _named(turn: Turn, pending: Pending, text: str) -> list[int]:
    """The options that all of the words are about: "the testing one", "the task", "the one on Friday"."""
    sought = [word for word in content_words(text) if word not in _NOISE]
    if pending.readings:
        sought = sought or Words(text).all[-1:]
        return [index for index, label in enumerate(pending.labels) if sought and not Words(label).missing(sought)]
    things = [references.at_ref(turn, ref, trashed=True) for ref in pending.options]
    if sought and set(sought) <= {"later", "latest", "earlier", "earliest", "sooner", "next"}:
        ordered = references.in_time_order(turn, things)
        return [things.index(ordered[-1 if sought[0].startswith("late") else 0])]
    if not (sought or kind_named(text)):
        return []
    fitting = [found for found in things if not Words(describing.line(turn, found)).missing(sought)]
    fitting = fitting or _dated(turn, things, " ".join(sought))
    if len(fitting) > 1:
        fitting = ranking.best(turn, Reference.of(text), fitting, Fit.TITLE) or fitting
    if len(fitting) > 1:
        fitting = [found for found in fitting if found.record.kind is kind_named(text)]
    return [things.index(found) for found in fitting]


def _dated(turn: Turn, things: list[Found], text: str) -> list[Found]:
    try:
        phrase = dates.parse(text, turn.today)
        selection = Selection(Filter(), dates.period(phrase, turn.today), any_day=not phrase.days)
    except dates.UnclearDateError:
        return []
    return [found for found in things if selection.matches(turn, found.record)]
