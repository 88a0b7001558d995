"""The word index. Text is folded before FTS5 sees it, so accents, CJK and punctuation need nothing from SQLite."""

from __future__ import annotations

from collections.abc import Iterable

from daybook.domain.records import Record
from daybook.domain.text import indexable

_OTHER_FIELDS = ("body", "description", "category", "owner", "location")
_SHORTEST_PREFIX = 3


def index_row(record: Record) -> dict[str, str]:
    rest = [getattr(record, name, None) or "" for name in _OTHER_FIELDS] + list(getattr(record, "tags", ()))
    return {"title": _terms(record.title), "rest": _terms("\n".join(rest))}


def _terms(text: str) -> str:
    """A hyphenated word is there joined as well, so that "wifi" finds "Wi-Fi"."""
    joined = [word.replace("-", "") for word in text.split() if "-" in word[1:-1]]
    return indexable(" ".join([text, *joined]))


def match_query(words: Iterable[str], need_all: bool, titles_only: bool = False) -> str:
    """An FTS5 query in which each word is only ever a quoted phrase."""
    phrases = [f'"{term}"' + "*" * (len(term) >= _SHORTEST_PREFIX) for word in words if (term := indexable(word))]
    query = (" AND " if need_all else " OR ").join(phrases) or '""'
    return f"title: ({query})" if titles_only else query
