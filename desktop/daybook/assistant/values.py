"""The person's words for a new value, made into the value."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from daybook import dates
from daybook.assistant import references, selecting, vocabulary, wording
from daybook.assistant.matching import content_words
from daybook.assistant.turn import Missing, Turn
from daybook.domain.records import COLORS, Kind, Priority, Project, nth_color
from daybook.domain.text import fold, words

_QUOTES = {'"': '"', "“": "”", "'": "'", "‘": "’", "«": "»"}
_HASHTAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_HESITATION = re.compile(r"(?<![\w-])(?:u[hm]+|erm?)\b(?!-)[, ]*")
_MANNERS = re.compile(r"[,. ]+(?:please|pls|plz|thanks|thx|and)\W*$", re.I)
_LEAD = re.compile(r"^(?:(?:to|about|that|a|an|the|my) )+")


def unquoted(text: str) -> str:
    text = text.strip()
    closing = _QUOTES.get(text[:1])
    if closing and text.endswith(closing) and closing not in text[1:-1]:
        return text[1:-1].strip()
    # A lone mark at the edge is half of a pair, unless it follows a figure, where it means inches.
    lone = len(re.findall('["“”]', text)) == 1
    return re.sub(r'^["“]|(?<!\d)["”]$', "", text) if lone else text


def title(text: str, keep_lead: bool = False, keep_tags: bool = False) -> str:
    """The thing alone: no tags, hesitations or manners."""
    text = " ".join(_MANNERS.sub("", _HESITATION.sub("", _HASHTAG.sub("", text) if not keep_tags else text)).split())
    text = unquoted(text.strip(" ,;:-–"))
    text = text if keep_lead else _LEAD.sub("", text)
    return text if re.match(r"\w[A-Z]|\S+[./@]\w", text) else text[:1].upper() + text[1:]


def tags(turn: Turn, present: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Those present, and those that the request names or marks with #."""
    named = [unquoted(tag).strip("# ") for tag in turn.request.tag] + _HASHTAG.findall(turn.request.said)
    merged = {fold(tag): tag for tag in present}
    for tag in filter(words, named):
        merged.setdefault(fold(tag), tag)
    return tuple(merged.values())


def owner(turn: Turn) -> str | None:
    name = unquoted(turn.request.owner).lstrip("@")
    if not name or set(words(name)) <= vocabulary.ME | {"nobody", "none", "no", "one"}:
        return None
    if fold(name) in ("him", "her", "them", "someone", "somebody", "someone else"):
        raise Missing("Who should have it?", "owner")
    known = selecting.owners_named(turn, name)
    exact = next((each for each in known if fold(each) == fold(name)), name)
    name = known[0] if len(known) == 1 else exact
    return name.title() if name.islower() and not name.startswith(("the ", "my ")) else name


def priority(turn: Turn) -> Priority | None:
    if not turn.request.priority:
        return None
    if level := vocabulary.priority_named(turn.request.priority):
        return level
    raise Missing("Is its priority low, medium or high?", "priority")


def category(turn: Turn) -> str | None:
    name = unquoted(turn.request.category)
    return next((each for each in turn.store.values(Kind.NOTE, "category") if fold(each) == fold(name)), name) or None


def color(turn: Turn) -> str:
    """The colour named, or the next in turn."""
    if not turn.request.color:
        return nth_color(len(turn.store.find(Project)))
    named = [COLORS[word] for word in words(turn.request.color.replace("gray", "grey")) if word in COLORS]
    if not named:
        raise Missing(f"Which colour: {wording.listed(list(COLORS), 'or')}?", "color")
    return named[0]


def project_id(turn: Turn) -> str | None:
    """The project named, which is started, once confirmed, if it is new."""
    if not turn.request.project:
        return None
    if found := references.project(turn, "project"):
        return found.id
    if not content_words(turn.request.project):
        raise Missing("Which project?", "project")
    name = title(re.sub(r"\s+project$", "", turn.request.project, flags=re.I))
    turn.risks.append(f"There is no project called “{name}”. Start it?")
    return turn.write.add(Project(title=name, created=turn.today.now, color=color(turn))).id


@contextmanager
def asking_when(question: str, slot: str = "when") -> Iterator[None]:
    """Turn an unclear date into a question."""
    try:
        yield
    except dates.UnclearDateError as error:
        raise Missing(f"{error} {question}".strip(), slot) from error
