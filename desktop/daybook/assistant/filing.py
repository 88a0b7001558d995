"""What the window does to a note besides typing, as actions for `Conversation.do`.

Pinning and filing are not edits, so they leave the note's "updated" alone.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from daybook.assistant import operations, wording
from daybook.assistant.turn import Action, Turn
from daybook.domain.errors import ConflictError
from daybook.domain.records import Kind, Note, Ref
from daybook.domain.text import fold


def pin(ref: Ref, pinned: bool) -> Action:
    def action(turn: Turn) -> None:
        note = _stored(turn, ref)
        _put(turn, note, replace(note, pinned=pinned), f"{'Pinned' if pinned else 'Unpinned'} {turn.name(note)}.")

    return action


def move(ref: Ref, project_id: str | None) -> Action:
    def action(turn: Turn) -> None:
        note = _stored(turn, ref)
        moved = replace(note, project_id=project_id)
        if project := turn.store.project_of(moved):
            _put(turn, note, moved, f"Moved {turn.name(note)} to {turn.name(project)}.")
        elif project_id:
            raise ConflictError("That project has been deleted in the meantime.")
        else:
            _put(turn, note, moved, f"Took {turn.name(note)} out of its project.")

    return action


def categorise(ref: Ref, category: str) -> Action:
    """An empty name means no category. One that is in use keeps its spelling."""

    def action(turn: Turn) -> None:
        note, name = _stored(turn, ref), " ".join(category.split())
        if fold(name) != fold(note.category or ""):
            name = next((each for each in turn.store.values(Kind.NOTE, "category") if fold(each) == fold(name)), name)
        report = f"Filed {turn.name(note)} under {name}." if name else f"Took {turn.name(note)} out of its category."
        _put(turn, note, replace(note, category=name or None), report)

    return action


def tag(ref: Ref, add: Iterable[str] = (), remove: Iterable[str] = ()) -> Action:
    """Other tags stay, even those given elsewhere in the meantime."""

    def action(turn: Turn) -> None:
        note, gone = _stored(turn, ref), set(map(fold, remove))
        tags = {fold(each): each for each in note.tags if fold(each) not in gone}
        for each in add:
            tags.setdefault(fold(each), each)
        listed = wording.listed([f"#{each}" for each in tags.values()])
        report = f"Tagged {turn.name(note)} {listed}." if tags else f"Took the tags off {turn.name(note)}."
        _put(turn, note, replace(note, tags=tuple(tags.values())), report)

    return action


def tags_in(text: str, known: Iterable[str] = ()) -> list[str]:
    """Tags as typed: apart by spaces, commas or #. A `known` tag that has such characters in it stays whole."""
    whole = [rf"{re.escape(each)}(?![^\s,#])" for each in sorted(known, key=len, reverse=True) if each]
    return re.findall("|".join([*whole, r"[^\s,#]+(?:#(?!\w))?"]), text)


def start(title: str) -> Action:
    """The note that a link names, unless it is there by now."""

    def action(turn: Turn) -> None:
        if there := turn.store.notes.called(title):
            turn.say(f"There is already a note called “{there.title}”.")
        else:
            operations.add(Note(title=title, created=turn.today.now))(turn)

    return action


def revert(earlier: Note) -> Action:
    """Back to its title and text as they were. Its filing stays as it is."""

    def action(turn: Turn) -> None:
        note = _stored(turn, earlier.ref)
        reverted = turn.write.update(note, replace(note, title=earlier.title, body=earlier.body))
        turn.memory.mention(note.ref)
        turn.say(f"Restored {turn.name(reverted)} as it was on {wording.when(earlier.activity, turn.today)}.")

    return action


def _stored(turn: Turn, ref: Ref) -> Note:
    if not isinstance(note := turn.store.live(ref), Note):
        raise ConflictError("That note has been deleted in the meantime.")
    return note


def _put(turn: Turn, old: Note, new: Note, report: str) -> None:
    turn.write.put(old, new)
    turn.memory.mention(new.ref)
    turn.say(report)
