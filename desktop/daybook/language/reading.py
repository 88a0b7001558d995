"""Choose who reads a message, and fall back when the model cannot."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from daybook.domain.errors import ModelError
from daybook.language.controls import Control, control
from daybook.language.intent import INERT, SLOTS_OF, Do, Intent, Request
from daybook.language.tagging import split

MOST_CHARACTERS = 1_000_000
MOST_WORDS_READ = 160
"""A longer message is taken as pasted text: only its opening is read for a command."""
_OPENING_WORDS = 40
_PROSE_WORDS = 50
_MOST_WORD_LENGTH = 200
_BINARY = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")


class Reader(Protocol):
    name: str

    def read(self, text: str) -> Sequence[Intent]:
        """Its readings, the likeliest first. May raise ModelError."""


@dataclass(frozen=True, slots=True)
class Reading:
    """A message, read but not yet applied."""

    text: str
    engine: str = "rules"
    intents: tuple[Intent, ...] = ()
    control: Control | None = None
    refusal: str = ""
    """Why the message could not be read at all."""
    notice: str = ""
    """Why the usual reader did not read it."""


def read(text: str, model: Callable[[], Reader | None], rules: Reader) -> Reading:
    """`model` gives the language model's reader if it is ready. Safe on any thread."""
    if len(text) > MOST_CHARACTERS:
        refusal = f"That message has {len(text):,} characters, and the limit is {MOST_CHARACTERS:,}. Nothing was saved."
        return Reading("", refusal=refusal)
    if _BINARY.search(text):
        return Reading("", refusal="That looks like a binary file, not text. Nothing was saved.")
    text = text.strip().replace("\r\n", "\n")
    if not text:
        return Reading(text)
    found = control(text)
    if found:
        return Reading(text, intents=_intents(text, rules) if found is Control.YES_DO_IT else (), control=found)
    notice = ""
    if reader := model():
        try:
            if intents := _intents(text, reader):
                return Reading(text, reader.name, intents)
        except ModelError as error:
            notice = f"{error} The built-in rules read this message."
    return Reading(text, rules.name, _intents(text, rules), notice=notice)


def _intents(text: str, reader: Reader) -> tuple[Intent, ...]:
    words = split(text[: (MOST_WORDS_READ + 1) * _MOST_WORD_LENGTH])
    pasted = len(words) > MOST_WORDS_READ or len(text) > MOST_WORDS_READ * _MOST_WORD_LENGTH
    opening = text[: min(words[:_OPENING_WORDS][-1].end, 1000)] if pasted else text
    english = re.search(r"[a-zA-Z]", opening) or opening.isascii()
    intents = tuple(intent for intent in reader.read(opening) if intent.is_valid_for(text)) if english else ()
    if pasted:
        return (Intent((_with_pasted(text, intents[0].requests[0] if intents else Request(Do.CHAT)),)),)
    if intents and len(words) >= _PROSE_WORDS and all(request.do in INERT for request in intents[0].requests):
        return (Intent((Request(Do.ADD_NOTE, text=text),)),)
    return intents


def _with_pasted(text: str, request: Request) -> Request:
    """The pasted text, whole. A command before it counts if a colon, a line break or "that" parts them."""
    content = request.text or "".join(request.item[:1])
    if request.do in (Do.ADD_NOTE, Do.APPEND, Do.OVERWRITE) and content:
        start = text.find(content.split()[0], _end_of_names(text, request))
        command = text[: max(start, 0)]
        if parted := list(re.finditer(r"[:\n]|\bthat\b", command)):
            lead = text[: parted[-1].end()]
            names = {
                slot: value
                for slot, value in request.filled().items()
                if slot in SLOTS_OF[request.do] - {"text", "item"} and isinstance(value, str) and value in lead
            }
            if not re.search(r"\w", command[len(lead) :]) and lead.count("\n") <= 1:
                return Request(request.do, text=text[len(lead) :].strip(), said=lead).but(**names)
    return Request(Do.ADD_NOTE, text=text)


def _end_of_names(text: str, request: Request) -> int:
    name = request.target or request.title
    return text.find(name) + len(name) if name and name in text[:200] else 0
