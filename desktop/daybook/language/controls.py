"""Yes, no, undo, redo and picks by position. Rules always read these, never a model."""

from __future__ import annotations

import re
from enum import StrEnum

from daybook.domain.text import words


class Control(StrEnum):
    YES = "yes"
    YES_DO_IT = "yes, do it"
    """Such as "ok, bin it": a yes if that was the question, and otherwise a request."""
    NO = "no"
    UNDO = "undo"
    REDO = "redo"
    PICK = "pick"


_YES = (
    "y|yes+|yeah?|yeh|ya|yah|yep|yup|aye|sure|ok|okay|k|confirm|confirmed|i confirm|correct|affirmative|absolutely|"
    "definitely|certainly|of course|go ahead|go on|go for it|do it|do that|do so|please do|proceed|that right|im sure|"
    "i am sure|sounds good|alright|all right|fine|that fine|sure thing|👍"
)
_DO_IT = "(?:delete|remove|bin|trash|cancel|replace|overwrite|move|undo|get rid of) (?:it|them|that)(?: all)?"
_NO = (
    "n|no+|nope|nah|naw|never ?mind|nvm|cancel|cancel that|stop|abort|forget (?:about )?(?:it|that)|dont|do not|"
    "(?:dont|do not) (?:do|delete|remove|replace|move) (?:it|that|them)|dont bother|(?:leave|keep) (?:it|them|that)"
    "(?: alone| as (?:it )?is| then)?|not now|no way|no need|neither|none|(?:neither|none) of (?:them|those|these)|"
    "scrap that|scratch that|skip it|(?:i|ive) changed my mind|changed my mind|negative|better not|id rather not"
)
_LAST = (
    "(?: (?:that|it|this|what (?:you|i) just did|"
    "(?:the |that |my )?(?:last|previous)?(?: ?(?:one|change|thing|action|edit|step|delete|deletion|move))?))?"
)
_UNDO = (
    rf"(?:undo|revert|reverse|roll back|ctrl z){_LAST}|(?:take|roll|change|put) (?:that|it) back|scratch that|go back"
)
_REDO = rf"redo{_LAST}|undo the undo"
_MANNERS = (
    "please|pls|plz|thanks|thank you|thx|ta|cheers|oh|oops|whoops|ah|um|uh|hmm|well|actually|sorry|wait|just|then|now|"
    "and|again|too|as well|one more|once more|can you|could you|on second thoughts?|my bad|my mistake|ugh"
)
_POLITE = "please|pls|plz|thanks|thank you|thx|ta|cheers|oh|then"

_PATTERNS = (
    (Control.YES, re.compile(rf"(?:(?:{_POLITE}) )*(?:{_YES}) (?:(?:{_YES}|{_POLITE}) )*")),
    (Control.YES_DO_IT, re.compile(rf"(?:(?:{_YES}|{_POLITE}|and) )+(?:{_DO_IT}) (?:(?:{_POLITE}) )*")),
    (Control.REDO, re.compile(rf"(?:(?:{_MANNERS}|no|ok|okay) )*(?:{_REDO}) (?:(?:{_MANNERS}) )*")),
    (Control.UNDO, re.compile(rf"(?:(?:{_MANNERS}|no|nope|nah|ok|okay|that wrong) )*(?:{_UNDO}) (?:(?:{_MANNERS}) )*")),
    (Control.NO, re.compile(rf"(?:(?:{_MANNERS}|{_YES}) )*(?:{_NO}) (?:(?:{_NO}|{_MANNERS}) )*")),
)

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_CARDINALS = "one two three four five six seven eight nine ten".split()
_POSITIONS = (
    {word: index for index, word in enumerate(_ORDINALS)}
    | {word: index for index, word in enumerate(_CARDINALS)}
    | {"top": 0, "former": 0, "last": -1, "latter": -1, "final": -1, "bottom": -1}
)
_POSITION = re.compile(
    rf"(?:(?:{_MANNERS}|i meant?|it|the|that|number|no|nr|option|item) )*"
    rf"(?P<position>{'|'.join(_POSITIONS)}|\d{{1,3}})(?:st|nd|rd|th)? (?:(?:one|option|item|on the list|{_POLITE}) )*"
)
_MOST_WORDS = 12


def control(text: str) -> Control | None:
    if not (plain := _plain(text)):
        return None
    for found, pattern in _PATTERNS:
        if pattern.fullmatch(plain) and not (found in (Control.YES, Control.YES_DO_IT) and "?" in text):
            return found
    return Control.PICK if position(text) is not None else None


def position(text: str) -> int | None:
    """The index that "2", "the second one" or "the last" names. The last is -1."""
    if not (found := _POSITION.fullmatch(_plain(text))):
        return None
    name = found["position"]
    return _POSITIONS[name] if name in _POSITIONS else int(name) - 1 if int(name) else None


def _plain(text: str) -> str:
    found = words(text[:200])
    return " ".join(found) + " " if 0 < len(found) <= _MOST_WORDS and len(text) < 200 else ""
