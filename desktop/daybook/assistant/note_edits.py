"""Changes to a note's text: append, remove, replace and overwrite."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from daybook.assistant import changing, creating, note_text, ranking, references, values, wording
from daybook.assistant.describing import MOST_QUOTED
from daybook.assistant.matching import Fit, Reference
from daybook.assistant.memory import Step
from daybook.assistant.reply import Choice
from daybook.assistant.selecting import Selection
from daybook.assistant.turn import Action, Found, Missing, NotThere, Several, Turn
from daybook.assistant.vocabulary import SMALL, kind_named
from daybook.domain.records import Kind, Note, Project
from daybook.domain.text import words
from daybook.language.intent import Do, Request
from daybook.store import Filter


def append(turn: Turn) -> None:
    request = turn.request
    entries = [*request.item, request.text] if request.text else list(request.item)
    if entries and _means_tasks(request):
        return _as_tasks(turn, entries, None)
    record = _append_target(turn).record
    if not entries:
        raise Missing(f"What should I add to {turn.name(record)}?", "text")
    if isinstance(record, Project):
        return _as_tasks(turn, entries, record)
    if isinstance(record, Note):
        turn.write.update(record, replace(record, body=note_text.appended(record.body, request.text, request.item)))
    else:
        description = note_text.appended(record.description, request.text, request.item)
        turn.write.update(record, replace(record, description=description))
    added = wording.listed([f"“{wording.shortened(values.unquoted(entry), 60)}”" for entry in entries])
    return turn.say(f"Added {added} to {turn.name(record)}.")


def remove(turn: Turn) -> None:
    request = turn.request
    if request.item and _means_tasks(request):
        for item in request.item:
            _instead(turn, Request(Do.DELETE, target=item, kind="task"), changing.delete)
        return
    note = _note_holding(turn, request.item[0] if request.item else "")
    if not request.item:
        raise Missing(f"What should I take off {turn.name(note)}?", "item")
    body, removed = note.body, []
    for item in [item for item in request.item if set(words(item)) - SMALL] or request.item:
        spans = note_text.pieces_like(body, values.unquoted(item))
        if not spans:
            raise NotThere(f"“{item}” isn't in {turn.name(note)}:\n{wording.shortened(note.body, MOST_QUOTED)}")
        if len(spans) > 1:
            entries = [note_text.entry_text(body, span) for span in spans[: references.MOST_OPTIONS]]
            raise Several(f"Which entry of {turn.name(note)} do you mean?", item, entries=entries)
        removed.append(f"“{note_text.entry_text(body, spans[0])}”")
        body = note_text.without(body, spans[0])
    turn.write.update(note, replace(note, body=body))
    turn.say(f"Took {wording.listed(removed)} off {turn.name(note)}.")


def names_an_entry(turn: Turn) -> bool:
    """Whether a deletion's words fit an entry of the note in mind, and no thing of their own."""
    request, reference = turn.request, Reference.of(turn.request.target)
    note = next(map(turn.store.live, turn.memory.recent), None)
    if not isinstance(note, Note) or request.filled().keys() != {"target"} or reference.kind_words or turn.step.picked:
        return False
    listed = bool(
        reference.content and note.body.lstrip()[:1] in "-*+" and note_text.pieces_like(note.body, request.target)
    )
    return listed and not ranking.search(turn, reference, references.EVERY_KIND, Selection(Filter()), Fit.FACTS)


def replace_text(turn: Turn) -> None:
    old, new = values.unquoted(turn.request.old), values.unquoted(turn.request.text)
    note = _note_holding(turn, old)
    if not old:
        raise Missing(f"Which words of {turn.name(note)} should I replace?", "old")
    if not new:
        raise Missing(f"What should “{old}” become?", "text")
    body, count = note_text.replaced(note.body, old, new)
    if not count:
        raise NotThere(f"“{old}” isn't in {turn.name(note)}:\n{wording.shortened(note.body, MOST_QUOTED)}")
    # A title that Daybook made from the text would otherwise go on saying the old words.
    title = creating.title_for(body) if note.title == creating.title_for(note.body) else note.title
    note = turn.write.update(note, replace(note, title=title, body=body))
    turn.say(f"Replaced “{old}” with “{new}” in {turn.name(note)}{f', {count} times' * (count > 1)}.")


def overwrite(turn: Turn) -> None:
    note = cast("Note", references.one(turn, (Kind.NOTE,)).record)
    text = values.unquoted(turn.request.text)
    if not text and not {"empty", "clear", "wipe", "blank", "erase", "delete", "remove"} & set(
        words(turn.request.said)
    ):
        raise Missing(f"What should {turn.name(note)} say instead?", "text")
    turn.write.update(note, replace(note, body=text))
    name = turn.name(note)
    turn.risks.append(
        f"Replace the whole text of {name} with “{wording.shortened(text, 200)}”?" if text else f"Empty {name}?"
    )
    turn.say(f"Replaced the text of {name}." if text else f"Emptied {name}.")


def _means_tasks(request: Request) -> bool:
    """ "My to-do list" and "my reminders" are no note."""
    name = f"{request.target} {request.kind}".strip().lower()
    return not Reference.of(name).content and kind_named(name) is Kind.TASK and name.endswith(("s", "list"))


def _as_tasks(turn: Turn, titles: list[str], project: Project | None) -> None:
    for title in titles:
        request = Request(Do.ADD_TASK, title=title, project=project.title if project else "")
        _instead(turn, request, creating.add_task)


def _instead(turn: Turn, request: Request, action: Action) -> None:
    """Carry out another request in this step's place."""
    step, turn.steps[turn.index] = turn.step, Step(request)
    try:
        action(turn)
    finally:
        turn.steps[turn.index] = step


def _append_target(turn: Turn) -> Found:
    """A note if one fits. Otherwise a project takes tasks, and a task or an event takes a description."""
    request = turn.request
    named = kind_named(f"{request.target} {request.kind}")
    if (
        turn.step.picked
        or (named not in (None, Kind.NOTE))
        or (request.target and not Reference.of(request.target).content and not named)
    ):
        return references.one(turn, references.EVERY_KIND)
    try:
        return references.one(turn, (Kind.NOTE,))
    except (NotThere, Missing) as absent:
        if not named:
            try:
                return references.one(turn, (Kind.PROJECT,))
            except (NotThere, Missing):
                pass
        if isinstance(absent, NotThere) and Reference.of(request.target).content and (request.item or request.text):
            title = values.title(request.target)
            content = ", ".join(request.item) or request.text
            absent.choices = [Choice(f"Start “{title}”", f'New note called "{title}" with {content}')]
        raise absent from None


def _note_holding(turn: Turn, text: str) -> Note:
    """The note named or, if none is named or in mind, the one that holds the text."""
    in_mind = any(ref.kind is Kind.NOTE for ref in turn.memory.recent[:1])
    if text and not (in_mind or turn.step.picked or Reference.of(turn.request.target).content):
        holders = turn.store.find(
            Note, Filter(words=Reference.of(text).content or words(text), limit=references.MOST_OPTIONS)
        )
        holders = [note for note in holders if note_text.pieces_like(note.body, text)]
        if not holders:
            raise NotThere(f"No note holds “{text}”.")
        if len(holders) > 1:
            raise Several("Which note do you mean?", "target", [Found(note) for note in holders])
        turn.step.picked["target"] = holders[0].ref
    return cast("Note", references.one(turn, (Kind.NOTE,)).record)
