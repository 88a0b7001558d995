"""Save an editor's text when the note may have changed under it."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import timedelta

from rapidfuzz.distance import Postfix, Prefix

from daybook.assistant.creating import title_for
from daybook.domain.records import Note
from daybook.store import Store, Writing

AUTHOR = "editor"
_ONE_SITTING = timedelta(minutes=10)
"""Autosaves closer together than this are one entry of the change log."""
_LARGE_CUT = 200
"""Deleting this many characters starts a new entry, so that the text before the cut stays an earlier version."""


def save(store: Store, writing: Writing, base: Note | None, title: str, body: str) -> Note:
    stored = store.get(base.ref) if base else None
    title = " ".join(title.split()) or title_for(body)
    writing.summary = f"Edited the note “{title}”."
    if not base or not isinstance(stored, Note):
        return writing.add(Note(title=title, body=body, created=writing.now))
    if stored.deleted:
        stored = writing.restore(stored)
        assert isinstance(stored, Note)
    if (merged := merge(base.body, body, stored.body)) is None:
        other = Note(title=f"{stored.title[:900]} (other version)", body=stored.body, created=writing.now)
        writing.add(replace(other, project_id=stored.project_id))
    new = replace(stored, title=stored.title if title == base.title else title, body=body if merged is None else merged)
    saved = writing.update(stored, new)
    if len(writing.edits) == 1 and len(stored.body) - len(saved.body) < _LARGE_CUT:
        store.history.extend_last(writing, saved.ref, _ONE_SITTING)
    return saved


def merge(base: str, mine: str, theirs: str) -> str | None:
    """Both edits of `base`, or None if they touch the same text."""
    if base in (mine, theirs) or mine == theirs:
        return theirs if mine == base else mine
    first, second = sorted((_difference(base, mine), _difference(base, theirs)), key=lambda edit: edit[:2])
    if first[1] > second[0]:
        return None
    return base[: first[0]] + first[2] + base[first[1] : second[0]] + second[2] + base[second[1] :]


def retyped(stored: str, shown: str, typed: str) -> str:
    """`stored` with the edit that turned `shown` into `typed`. `shown` is `stored` with each line end as \\n."""
    if stored == shown:
        return typed
    start, end, new = _difference(shown, typed)
    new = new.replace("\n", "\r\n") if "\r\n" in stored else new
    return stored[: _place_in(stored, start)] + new + stored[_place_in(stored, end) :]


def _place_in(stored: str, shown_place: int) -> int:
    place = shown_place
    for line_end in re.finditer("\r\n", stored):
        if line_end.start() >= place:
            break
        place += 1
    return place


def _difference(old: str, new: str) -> tuple[int, int, str]:
    """The one stretch of `old` that changed, and what it became."""
    start = Prefix.similarity(old, new)
    kept = Postfix.similarity(old[start:], new[start:])
    return start, len(old) - kept, new[start : len(new) - kept]
