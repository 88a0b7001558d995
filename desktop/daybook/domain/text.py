"""Words as search and matching compare them."""

from __future__ import annotations

import re
import unicodedata

_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff]")
_SYMBOLS = re.compile(r"(?<=[a-z])(\+\+|#)(?!\w)")
_WORD = re.compile(r"[^\s\x00-/:-@\[-`{-~\u00a1-\u00bf\u2010-\u205e\u3001-\u3003\u3008-\u3011]+")


def fold(text: str) -> str:
    """Without case, accents or width."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_UNACCENTED)


def words(text: str) -> list[str]:
    """Its folded words. "C++" and "C#" stay apart from "C"; "don't" is "dont"; "Ola's" is "ola"."""
    folded = re.sub(r"(?<=\w)'(?:s\b)?", "", fold(text))
    return _WORD.findall(_SYMBOLS.sub(lambda found: "sharp" if found[0] == "#" else "plusplus", folded))


def indexable(text: str) -> str:
    """Its words, with each character a word of its own in scripts that use no spaces."""
    return _UNSPACED.sub(r" \g<0> ", " ".join(words(text)))


def is_unspaced(word: str) -> bool:
    return bool(_UNSPACED.search(word))
