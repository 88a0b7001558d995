"""How well a person's words fit a stored thing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import OSA

from daybook.assistant.vocabulary import ANY_VERB, KINDS, PAST, SAME, SMALL, plain_words
from daybook.domain.records import Note, Record
from daybook.domain.text import is_unspaced

_ARTICLES = frozenset({"a", "an", "the", "my", "our"})
_BODY_READ = 20_000


class Fit(IntEnum):
    NONE = 0
    NEAR = 1
    """Half of the words fit: worth suggesting, never enough to act on."""
    BODY = 2
    FACTS = 3
    """Each word is in the title, or names the owner, project, place, tag or category."""
    LOOSE = 4
    """Each word is in the title, allowing for typos and words that stand for one another."""
    TITLE = 5
    TITLE_AND_KIND = 6
    """So is a word such as "meeting", which might only have named the kind."""
    EXACT = 7


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    word = PAST.get(word, word)
    if len(word) > 3:
        word = re.sub(r"(?<=\w\w)(?:ies|ied)$", "y", word)
        word = re.sub(r"(?<=[^s])s$", "", word)
        word = re.sub(r"(?<=\w{3})(?:ing|ed)$", "", word)
        word = re.sub(r"(?<=\w{3})e$|(?<=(\w))\1$", "", word) if word.isalpha() else word
    return word


_SAME_STEMS = tuple(frozenset(map(stem, group)) for group in SAME)


def content_words(text: str) -> list[str]:
    return [word for word in plain_words(text) if word not in SMALL and word not in KINDS]


def synonyms(word: str) -> set[str]:
    return {other for group, stems in zip(SAME, _SAME_STEMS, strict=True) if stem(word) in stems for other in group}


class Words:
    """A text's words, for asking whether it holds another word."""

    def __init__(self, text: str) -> None:
        self.all = plain_words(text)
        self._stems = {stem(word) for word in self.all} | {stem(a + b) for a, b in pairwise(self.all)}

    def has(self, word: str) -> bool:
        return stem(word) in self._stems or (is_unspaced(word) and any(word in each for each in self.all))

    def has_like(self, word: str) -> bool:
        if self.has(word) or any(stem(word) in group and group & self._stems for group in _SAME_STEMS):
            return True
        return word.isalpha() and any(_alike(word, other) for other in self.all)

    def missing(self, sought: Sequence[str], loosely: bool = True) -> list[str]:
        """Those of the words that it lacks. "stand up" is found in "standup"."""
        joined = {word for pair in pairwise(sought) if self.has("".join(pair)) for word in pair}
        return [word for word in sought if word not in joined and not (self.has_like if loosely else self.has)(word)]


def _alike(word: str, other: str) -> bool:
    """A typo or a longer form. A changed letter in a short word is another word: Mario is not Maria."""
    short, long = sorted((word, other), key=len)
    if word[0] != other[0] or len(short) < 4:
        return False
    root = stem(short)
    if stem(word.removesuffix("er") + "e") == stem(other) or stem(other.removesuffix("er") + "e") == stem(word):
        return len(short) > 4
    if len(root) >= 4 and long.startswith(root) and len(long) - len(root) >= 2:
        return True
    slips = OSA.distance(word, other, score_cutoff=2)
    if len(long) <= 5:
        return slips == 1 and (len(short) < len(long) or sorted(word) == sorted(other))
    return slips <= (2 if len(short) >= 8 else 1) or (len(root) > 5 and OSA.distance(stem(word), stem(other)) == 1)


@dataclass(frozen=True, slots=True)
class Reference:
    """The person's words for a thing."""

    all: tuple[str, ...]
    content: tuple[str, ...]
    kind_words: tuple[str, ...]

    @classmethod
    def of(cls, text: str, kind: str = "") -> Reference:
        found = plain_words(text)
        kind_words = tuple(word for word in [*found, *plain_words(kind)] if word in KINDS)
        return cls(tuple(found), tuple(content_words(text)), kind_words)

    def fit(self, record: Record, project: str = "") -> Fit:
        title = Words(record.title)
        if _bare(title.all) in (_bare(self.all), _bare([*self.all, *self.kind_words[-1:]]), self._without_kind()):
            return Fit.EXACT
        sought = [word for word in self.content if word not in ANY_VERB] or self.content or self.kind_words
        if not sought:
            return Fit.NONE
        joined = set(sought) - set(title.missing(self.all, loosely=False))
        sought_apart = [word for word in sought if word not in joined]
        if not title.missing(sought_apart, loosely=False):
            named = [word for word in self.all if word in KINDS and not word.startswith(("note", "task", "project"))]
            return Fit.TITLE_AND_KIND if named and not title.missing(named, loosely=False) else Fit.TITLE
        if not (missing := title.missing(sought_apart)):
            return Fit.LOOSE
        facts = [getattr(record, name, None) or "" for name in ("owner", "location", "category")]
        rest = Words(" ".join([project, *facts, *getattr(record, "tags", ())])).missing(missing)
        own = [word for word in title.all if word not in SMALL and word not in KINDS]
        covered = len(own) >= 2 and len(rest) <= 2 and not Words(" ".join(self.all)).missing(own)
        if covered or (not rest and (len(missing) < len(sought) or not project or len(sought) > 2)):
            return Fit.FACTS
        body = record.body[:_BODY_READ] if isinstance(record, Note) else record.description
        if body and not Words(body).missing(rest or missing, loosely=len(missing) < len(sought)):
            return Fit.BODY
        return Fit.NEAR if 2 * len(missing) <= len(sought) else Fit.NONE

    def _without_kind(self) -> str:
        return _bare(self.all[:-1]) if self.all[-1:] and self.all[-1] in ("note", "task", "event", "project") else ""


def _bare(found: Iterable[str]) -> str:
    return "".join(word for word in found if word not in _ARTICLES) or " "
