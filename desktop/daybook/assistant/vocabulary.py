"""The word lists of resources/vocabulary.toml, and the values that words name."""

from __future__ import annotations

import re
import tomllib

from daybook.bundled import RESOURCES
from daybook.domain.records import Kind, Priority
from daybook.domain.text import words

_LISTS = tomllib.loads((RESOURCES / "vocabulary.toml").read_text("utf-8"))


def _meanings(table: str) -> dict[str, str]:
    return {word: meaning for meaning, text in _LISTS[table].items() for word in text.split()}


SMALL = frozenset(_LISTS["small"].split())
ASKING = frozenset(_LISTS["asking"].split())
ANY_VERB = frozenset(_LISTS["any_verb"].split())
SAME = tuple(frozenset(line.split()) for line in _LISTS["same"])
PAST: dict[str, str] = _LISTS["past"]
KINDS = {word + plural: Kind(kind) for word, kind in _meanings("kinds").items() for plural in ("", "s")}
ME = frozenset({"me", "myself", "i", "my", "mine", "us", "we"})
_STATES, _PRIORITIES, _FIELDS = _meanings("states"), _meanings("priorities"), _meanings("fields")


def plain_words(text: str) -> list[str]:
    """Folded words, with abbreviations spelt out and "to-do list" as one word."""
    joined = re.sub(r"\b(?:to ?do|task|reminder)s? list\b|\bto dos\b|\bthings to do\b", "todos", " ".join(words(text)))
    return [_LISTS["short"].get(word, word) for word in re.sub(r"^(my |the |a )?to do$", "todo", joined).split()]


def kind_named(text: str) -> Kind | None:
    return next((KINDS[word] for word in reversed(plain_words(text)) if word in KINDS), None)


def state_named(text: str) -> str | None:
    state = _first(text, _STATES)
    negated = {"not", "havent", "hasnt", "isnt", "arent", "yet"} & set(words(text))
    return "open" if negated and state in ("done", "in_progress") else state


def priority_named(text: str) -> Priority | None:
    level = _first(text, _PRIORITIES)
    if level == "high" and {"not", "no", "less"} & set(words(text)):
        return Priority.LOW
    return Priority(level) if level else None


def field_named(text: str) -> str | None:
    return _first(text, _FIELDS)


def _first(text: str, meanings: dict[str, str]) -> str | None:
    """Of the meanings that the text's words have, the one listed first."""
    found = set(words(text))
    return next((meaning for word, meaning in meanings.items() if word in found), None)
