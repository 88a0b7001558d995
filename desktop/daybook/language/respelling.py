"""Mend slips in command words, and drop hesitations and stutters, so that the rules' patterns can match."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

_HESITATION = re.compile(r"(?<![\w'-])(?:u[hm]+|erm?)\b(?!-),? ?", re.I)
_STUTTER = re.compile(r"\b((?:to |on )?(?:the|a|to|my|i've|add|put|take|move|mark)) \1\b", re.I)
_WORD = re.compile(r"[A-Za-z]{3,}(?![\w'’])")
_SHORT, _LONG = 4, 7


class Respelt:
    def __init__(self, text: str, known: Sequence[str], real: Collection[str]) -> None:
        """`known` holds the words to mend to, and `real` the words that only look like slips of them."""
        self._typed: dict[str, str] = {}

        def mended(found: re.Match[str]) -> str:
            word = found[0].lower()
            close = None if word in real else process.extractOne(word, known, scorer=OSA.distance, score_cutoff=1)
            if not close or not close[1] or not _is_slip(word, close[0]):
                return found[0]
            self._typed[close[0]] = found[0]
            return close[0]

        self.text = _WORD.sub(mended, _STUTTER.sub(r"\1", _HESITATION.sub("", text)))

    def as_typed(self, words: str) -> str:
        return _WORD.sub(lambda found: self._typed.get(found[0], found[0]), words)


def _is_slip(word: str, known: str) -> bool:
    """Letters swapped, dropped or doubled. A short word with a letter changed or dropped is another word."""
    if word[0] != known[0] or word in (f"{known}s", f"{known}d"):
        return False
    if len(word) == len(known):
        return len(known) >= _LONG or sorted(word) == sorted(known)
    return len(known) > _SHORT if len(word) < len(known) else len(known) >= _LONG or set(word) == set(known)
