"""Choose among competing readings. The stored data decides where it can; otherwise the person does."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

from daybook.assistant import following_up, tidying, wording
from daybook.assistant.memory import Awaiting, Pending, Step
from daybook.assistant.performing import Outcome, Performer
from daybook.assistant.reply import YES_OR_NO, Choice, Reply, Status
from daybook.language.intent import Do, Intent

SURE = 0.7
"""A reading writes only with this share of the belief that is left. docs/measurements.md says how it was set."""
STAND_IN = 0.3
"""Where the likeliest reading finds nothing, another writes unasked only with this much belief of its own."""
RIVAL = 0.08
"""A reading below this is not tried."""
_UNRESOLVED = (Status.NOT_FOUND, Status.FAILED)
# Either of these keeps the words and the date, so a doubt between them is not worth a question.
_ALIKE = {Do.ADD_EVENT: Do.ADD_TASK, Do.EDIT: Do.MOVE, Do.FRAGMENT: Do.MOVE}


def carry_out(performer: Performer, intents: Sequence[Intent]) -> Outcome:
    rivals = [intent for intent in intents if intent.score >= RIVAL] or intents[:1]
    if len(rivals) == 1 and rivals[0].score >= SURE:
        return performer.perform(_steps(performer, rivals[0]))
    tried = [(intent, performer.perform(_steps(performer, intent), rehearse=True)) for intent in rivals]
    viable = [(intent, outcome) for intent, outcome in tried if _resolves(intent, outcome, rivals[0])]
    if not viable:
        return tried[0][1]
    best, outcome = viable[0]
    if not outcome.wrote:
        return outcome
    left = 1 - sum(intent.score for intent, _ in tried) + sum(intent.score for intent, _ in viable)
    support = sum(
        intent.score for intent, other in viable if _agree(best, intent) or other.reply.text == outcome.reply.text
    )
    if support >= SURE * left and (best is rivals[0] or best.score >= STAND_IN):
        return performer.perform(_steps(performer, best))
    return _offer(performer, [(intent, other) for intent, other in viable if other.wrote])


def _steps(performer: Performer, intent: Intent) -> list[Step]:
    requests = tidying.tidied(intent.requests, performer.store, performer.today)
    memory = performer.memory
    return [
        Step(following_up.continued(request, memory))
        if request.do is Do.FRAGMENT or following_up.corrects_question(request, memory)
        else Step(following_up.corrects_target(request, memory) or request)
        for request in requests
    ]


def _resolves(intent: Intent, outcome: Outcome, likeliest: Intent) -> bool:
    """A less likely reading that would itself need more information is no rival, nor is one with no answer."""
    if outcome.reply.status is Status.OUT_OF_SCOPE:
        return all(request.do is not Do.ASK for request in intent.requests)
    return outcome.reply.status not in _UNRESOLVED and (
        intent is likeliest or outcome.reply.status is not Status.NEEDS_INFO
    )


def _agree(one: Intent, other: Intent) -> bool:
    return len({tuple(_ALIKE.get(request.do, request.do) for request in each.requests) for each in (one, other)}) == 1


def _offer(performer: Performer, readings: Sequence[tuple[Intent, Outcome]]) -> Outcome:
    labels = list(dict.fromkeys(wording.proposed(outcome.reply.text) for _, outcome in readings))
    steps = {wording.proposed(outcome.reply.text): _steps(performer, intent) for intent, outcome in reversed(readings)}
    memory = deepcopy(performer.memory)
    memory.pending = Pending(
        Awaiting.PICK, performer.today.now, readings=[steps[each] for each in labels], labels=labels
    )
    choices = [Choice(wording.shortened(label, 60), str(number)) for number, label in enumerate(labels, 1)]
    if len(labels) == 1:
        memory.pending.awaiting, memory.pending.steps = Awaiting.CONFIRMATION, steps[labels[0]]
        text = f"I'm not sure I understood. {labels[0].removesuffix('.')}?"
        return Outcome(Reply(Status.NEEDS_CONFIRMATION, text, choices=YES_OR_NO), memory)
    lines = [
        "I can read that in more than one way. Which do you mean?",
        *(f"{n}. {each}" for n, each in enumerate(labels, 1)),
    ]
    return Outcome(Reply(Status.AMBIGUOUS, "\n".join(lines), choices=(*choices, Choice("Neither", "no"))), memory)
