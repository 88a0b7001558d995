"""Messages that lean on the last turn: answers to a question, fragments, and "I meant the other one"."""

from __future__ import annotations

import re
from copy import deepcopy

from daybook import dates
from daybook.assistant import ranking, references
from daybook.assistant.matching import Fit, Reference, Words, content_words
from daybook.assistant.memory import Memory, Pending, Step
from daybook.assistant.selecting import Selection
from daybook.assistant.turn import Found, Missing, Several, Turn
from daybook.domain.records import Kind, Ref
from daybook.domain.times import Today
from daybook.language import controls
from daybook.language.intent import ADDITIONS, LIST_SLOTS, QUESTIONS, SLOTS_OF, Do, Intent, Request
from daybook.store import Filter

_LEAD_IN = re.compile(
    r"^(?:(?:oh|ok|okay|right|sorry|um|uh|hmm|yes|yeah|no|well|actually|and|i meant?|make it|make that|it'?s|it is|"
    r"let'?s (?:say|do)|say|how about|what about|call it|name it|it says|saying|just)\b[\s,:.!]*)+",
    re.I,
)
_CORRECTING_WORDS = frozenset({"mean", "meant", "sorry", "no", "other", "not", "wrong"})
_ENTRIES = (Do.ADD_TASK, Do.ADD_EVENT)
_QUESTION = re.compile(
    r"\W*(?:wh(?:at|en|ere|o|ich)|how)(?:'?s| is| are| do| does| did| am| have| was)\b|\W*(?:am|do|have) i ", re.I
)
_MEANT = re.compile(r"\W*(?:(?:no|nope|sorry|oops|oh|wait|ugh)\W+)*i meant (?P<thing>.+?)\W*$", re.I)
_MORE_THAN_A_NAME = re.compile(r"[,;?]|\. ")
_AS_FILTER = {"when": "on", "owner": "whose", "project": "within", "title": "target", "place": "target"}


def informed(pending: Pending, text: str, intent: Intent | None, today: Today) -> list[Step] | None:
    """The waiting steps with the missing slot filled, unless the message is a request of its own."""
    steps = deepcopy(pending.steps)
    step, slot = steps[pending.index], pending.slot
    waiting, bare = step.request, _LEAD_IN.sub("", text).strip(" .!?") or text
    request = intent.requests[0] if intent and len(intent.requests) == 1 else None
    if not slot or (intent and not request) or _QUESTION.match(text):
        return None
    given = request.filled() if request else {}
    if slot in ("when", "on", "length"):
        phrase = bare if dates.is_date(bare, today) else ""
        leaning = (
            request
            and (request.do in (Do.FRAGMENT, Do.MOVE, waiting.do))
            and not content_words(request.target + request.title)
        )
        phrase = phrase or (request.when if request and leaning else "")
        if not phrase:
            return None
        extra = {
            name: value
            for name, value in given.items()
            if name in ("place", "owner", "project") and name in SLOTS_OF[waiting.do]
        }
        step.request = waiting.but(**extra, **{slot: _completed(phrase, getattr(waiting, slot), today)})
        if waiting.do is Do.ADD_TASK and waiting.target and not re.search("before|after|prior", phrase):
            step.request = step.request.but(title=waiting.title or waiting.target, target="")
    elif (
        request
        and request.do in (waiting.do, Do.FRAGMENT, *(_ENTRIES if waiting.do in _ENTRIES else ()))
        and slot in given
    ):
        step.request = waiting.but(**{name: value for name, value in given.items() if name in SLOTS_OF[waiting.do]})
    elif _is_bare(request, bare, slot) if request else slot != "title" or not _MORE_THAN_A_NAME.search(bare):
        value = (
            tuple(re.split(r",\s*(?:and )?| and ", bare)) if slot in LIST_SLOTS else text if slot == "text" else bare
        )
        step.request = waiting.but(**{slot: value})
        step.picked.pop(slot, None)
    else:
        return None
    return steps


def _is_bare(request: Request, text: str, slot: str) -> bool:
    """Whether the message is only words for the slot, with no command of its own."""
    if request.do in (Do.FRAGMENT, Do.FACT):
        return True
    if request.do in (Do.HOLD, Do.ASK) or text.endswith("?"):
        return False
    if request.do is Do.CHAT:
        return len(text.split()) <= 3 and not re.match(r"thank|thx|help|hi\b|hello|hey|what|how", text, re.I)
    marked = " ".join(value if isinstance(value, str) else " ".join(value) for value in request.filled().values())
    return not Words(marked).missing(content_words(text), loosely=False)


def _completed(answer: str, earlier: str, today: Today) -> str:
    """The answer with what still holds of the first attempt, such as its time."""
    said = earlier.split()
    parts = (" ".join(part) for size in range(len(said), 0, -1) for part in (said[:size], said[-size:]))
    kept = (part for part in parts if not part.isdigit() and dates.is_date(part, today))
    return next((both for part in kept if dates.is_date(both := f"{answer} {part}", today)), answer)


def continued(request: Request, memory: Memory) -> Request:
    """A fragment as a request: the last question asked again, or a change to the thing just touched."""
    given = request.filled()
    previous = memory.last[-1].request if memory.last else None
    if previous and previous.do in QUESTIONS - {Do.ASK}:
        filters = {_AS_FILTER[slot]: value for slot, value in given.items() if slot in _AS_FILTER}
        if previous.do not in (Do.SHOW, Do.SUMMARISE) or "target" in filters:
            if "whose" in filters or "within" in filters:
                previous = previous.but(target=previous.target if previous.whose or previous.within else "")
            elif "target" in filters and not previous.target and (previous.whose or previous.within):
                filters["whose" if previous.whose else "within"] = filters.pop("target")
            if re.fullmatch(r"(?:the )?(?:day|week) (?:after|before)(?: that)?", request.when, re.I) and previous.on:
                filters["on"] = f"1 {request.when.lower().removeprefix('the ').removesuffix(' that')} {previous.on}"
            return previous.but(**filters)
    asking = re.match(r"\W*(?:what|how)\b", request.said, re.I) or request.said.endswith("?")
    if previous and previous.do in ADDITIONS and request.title and not asking:
        return Request(previous.do, said=request.said).but(
            **{s: v for s, v in given.items() if s in SLOTS_OF[previous.do]}
        )
    if previous and previous.do not in QUESTIONS and memory.recent and given and not (request.title or asking):
        return request.but(do=Do.EDIT)
    if request.when and not request.title:
        return Request(Do.AGENDA, on=request.when, said=request.said)
    if given:
        return Request(Do.FIND, said=request.said).but(**{_AS_FILTER[slot]: value for slot, value in given.items()})
    return Request(Do.CHAT, said=request.said)


def corrects_question(request: Request, memory: Memory) -> bool:
    """ "Sorry, I meant Friday" after an agenda asks again. It moves nothing."""
    asked = bool(memory.last) and memory.last[-1].request.do in (Do.AGENDA, Do.FIND, Do.FREE)
    return asked and request.do is Do.MOVE and request.filled().keys() == {"when"}


def corrects_target(request: Request, memory: Memory) -> Request | None:
    """ "I meant call Ann", just after a change to a stored thing, is about that change however it was read."""
    changed = memory.last_change and any("target" in step.picked for step in memory.last)
    if changed and request.filled().keys() <= {"target", "title", "kind"} and (found := _MEANT.match(request.said)):
        return Request(Do.INSTEAD, target=found["thing"], said=request.said)
    return None


def redirect(turn: Turn) -> None:
    """Put the last message in this step's place, aimed at the thing that the person really meant."""
    aimed = [step for step in turn.memory.last if "target" in step.picked]
    aimed = [step for step in aimed if step.rivals] or aimed
    if len(aimed) != 1:
        raise Missing("I'm not sure what to redo. Say “undo”, then ask again.")
    others = (step for step in turn.memory.last if step is not aimed[0])
    turn.steps += [
        Step(step.request, {slot: ref for slot, ref in step.picked.items() if slot != "made"}) for step in others
    ]
    turn.steps[turn.index] = _redirected(turn, aimed[0])


def _redirected(turn: Turn, last: Step) -> Step:
    request, memory = turn.request, turn.memory
    wrong = last.picked["target"]
    reference = Reference.of(" ".join(word for word in request.target.split() if word.lower() not in _CORRECTING_WORDS))
    rivals = [found for found in _rivals(turn, last, wrong) if found.ref != wrong]
    index = controls.position(request.target) if reference.content else None
    if index is not None and index < len(last.rivals or memory.listing):
        rivals = [references.at_ref(turn, (last.rivals or memory.listing)[index])]
    elif reference.content or request.on:
        narrowed = [found for found in rivals if references.selection(turn).matches(turn, found.record)]
        rivals = ranking.best(turn, reference, narrowed) if reference.content else narrowed
        if not rivals:
            aimed = last.request.but(target=request.target or last.request.target, kind=request.kind, on=request.on)
            return Step(aimed, replaces=memory.last_change)
    step = Step(last.request, rivals=[wrong, *(found.ref for found in rivals)], replaces=memory.last_change)
    if len(rivals) == 1:
        step.picked["target"] = rivals[0].ref
        return step
    turn.steps[turn.index] = step
    if rivals:
        raise Several("Which one did you mean?", "target", rivals[: references.MOST_OPTIONS])
    raise Missing("Which one did you mean?", "target")


def _rivals(turn: Turn, last: Step, wrong: Ref) -> list[Found]:
    reference = Reference.of(last.request.target)
    if last.rivals or (wrong in turn.memory.listing and len(turn.memory.listing) == 2):
        return [references.at_ref(turn, ref) for ref in last.rivals or turn.memory.listing]
    if not reference.content:
        reference = Reference.of(references.at_ref(turn, wrong, trashed=True).title)
    which = Filter(words=reference.content, need_all_words=False, current_at=turn.today.now, limit=60)
    kinds = (Kind.TASK, Kind.EVENT) if last.request.do is Do.MOVE else (wrong.kind,)
    others = [found for found in Selection(which).fetch(turn, kinds) if found.record.id != wrong.id]
    return ranking.best(turn, reference, others, Fit.NEAR)
