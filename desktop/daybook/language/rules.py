"""The reader that needs no model. Its phrasings are data, in resources/phrasings.toml."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from daybook.bundled import RESOURCES
from daybook.language.intent import ADDITIONS, LIST_SLOTS, SLOTS_OF, Do, Intent, Request
from daybook.language.respelling import Respelt

_DATE_SLOTS = ("when", "on")
_MOST_DATE_WORDS, _MOST_ASIDES = 14, 5


@dataclass(frozen=True, slots=True)
class Phrasing:
    do: Do
    pattern: re.Pattern[str]
    find: str
    """The slot whose words may hold a date and other details, to be found and taken out."""
    needs_date: bool
    loose: bool
    """It has no command words of its own, so it counts only as a whole message."""


@dataclass(frozen=True, slots=True)
class Grammar:
    finders: dict[str, re.Pattern[str]]
    phrasings: list[Phrasing]
    details: list[re.Pattern[str]]


@cache
def source() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "phrasings.toml").read_text("utf-8"))


@cache
def _grammar() -> Grammar:
    def compiled(pattern: str) -> re.Pattern[str]:
        while (
            expanded := re.sub(r"(?<!\?P)<([a-z_]+)>", lambda name: f"(?:{source()['words'][name[1]]})", pattern)
        ) != pattern:
            pattern = expanded
        pattern = re.sub(r"\{([a-z]+):", r"(?P<\1>", re.sub(r"\{([a-z]+)\}", r"(?P<\1>.+?)", pattern))
        return re.compile(re.sub(r"(?<![\d,])\}", ")", pattern), re.I | re.S)

    phrasings = [
        Phrasing(
            Do(rule["do"]),
            compiled(pattern),
            rule.get("find", ""),
            rule.get("needs_date", False),
            rule.get("loose", False),
        )
        for rule in source()["rule"]
        for pattern in rule["patterns"]
    ]
    named = {name: compiled(pattern) for name, pattern in source()["finders"].items()}
    return Grammar(named, phrasings, [compiled(pattern) for pattern in source()["details"]])


class RulesReader:
    name = "rules"

    def __init__(self, is_date: Callable[[str], bool]) -> None:
        self._is_date = is_date

    def read(self, text: str) -> list[Intent]:
        respelt = Respelt(text, source()["spelling"]["known"].split(), source()["spelling"]["real"].split())
        if _grammar().finders["takes_back"].search(respelt.text):
            return [Intent((Request(Do.HOLD, said=text),))]
        requests = self._requests(respelt.text) or self._between_asides(respelt.text)
        return [Intent(tuple(_as_typed(request, respelt) for request in requests))] if requests else []

    def _requests(self, text: str, explicit: bool = False) -> list[Request]:
        whole = self._request(text, explicit)
        if not whole or not (whole.text or whole.do is Do.HOLD):
            # Each piece must be a request in its own words. Otherwise "and" is only a word.
            for joint in _grammar().finders["joining"].finditer(text):
                first = self._request(text[: joint.start()], explicit)
                if first and (rest := self._requests(text[joint.end() :], explicit)):
                    return [first, *rest]
        return [whole] if whole else []

    def _between_asides(self, text: str) -> list[Request]:
        """A plainly worded request, with remarks before or after it that neither ask for nor take back anything."""
        finders = _grammar().finders
        breaks = list(finders["aside_break"].finditer(text))[:_MOST_ASIDES]
        for start in (0, *(found.end() for found in breaks)):
            for end in (len(text), *(found.start() for found in reversed(breaks) if found.start() > start)):
                if finders["not_an_aside"].search(f"{text[:start]} {text[end:]}"):
                    continue
                requests = self._requests(text[start:end], explicit=True)
                # After a remark, "it" may mean something that the remark named.
                if requests and not (start and finders["pointing"].fullmatch(requests[0].target or requests[0].title)):
                    return requests
        return []

    def _request(self, said: str, explicit: bool) -> Request | None:
        finders = _grammar().finders
        opening = finders["opening"].match(said)
        core = finders["closing"].sub("", said[opening.end() if opening else 0 :]) or said
        for phrasing in _grammar().phrasings:
            if (explicit and phrasing.loose) or not (found := phrasing.pattern.fullmatch(core)):
                continue
            slots = {slot: value.strip() for slot, value in found.groupdict().items() if value}
            if all(self._is_date(slots[slot]) for slot in _DATE_SLOTS if slot in slots):
                if phrasing.find in slots and not self._take_details(phrasing, slots):
                    continue
                listed = {slot: _entries(slots[slot]) for slot in LIST_SLOTS if slot in slots}
                return Request(phrasing.do, said=said).but(**slots | listed)
        return None

    def _take_details(self, phrasing: Phrasing, slots: dict[str, str]) -> bool:
        """Move what the words say besides the name into slots. False if they may hold more than was understood."""
        text, allowed = slots[phrasing.find], SLOTS_OF[phrasing.do]
        if re.fullmatch(r'["“][^"“”]*["”]', text):
            return not phrasing.needs_date or "when" in slots
        for pattern in _grammar().details * 2:
            if (found := pattern.search(text)) and found.groupdict().keys() <= allowed - slots.keys():
                slots |= found.groupdict()
                text = text[: found.start()] + text[found.end() :]
        slot = "when" if phrasing.do in ADDITIONS else "on"
        if slot in allowed:
            text, slots[slot] = self._without_dates(text, slots.get(slot, ""))
        slots[phrasing.find] = text.strip(" ,;:")
        doubtful = phrasing.do in ADDITIONS and _grammar().finders["unsure"].search(text)
        return not doubtful and bool(slots.get(slot) or not phrasing.needs_date)

    def _without_dates(self, text: str, date: str) -> tuple[str, str]:
        for _ in range(2):
            for start, end in self._date_spans(text):
                if _grammar().finders["in_a_name"].search(f"{text[:start]}⟨{text[start:end]}⟩{text[end:]}"):
                    continue
                if self._is_date(both := f"{date} {text[start:end].strip(' ,')}".strip()):
                    text, date = (text[:start].rstrip() + text[end:]).strip(), both
                    break
        return text, date

    def _date_spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Runs of words around a sure date word, the longest first."""
        words = list(re.finditer(r"\S*[^\s.!?]", text))
        for anchor in _grammar().finders["date_word"].finditer(text):
            at = next(index for index, word in enumerate(words) if word.end() > anchor.start())
            spans = [
                (words[first].start(), words[last].end())
                for first in range(max(0, at - 6), at + 1)
                for last in range(at, min(len(words), first + _MOST_DATE_WORDS))
                if words[last].end() >= anchor.end()
            ]
            tight = (span for span in spans if not _grammar().finders["loose_edge"].search(text[slice(*span)]))
            yield from sorted(tight, key=lambda span: span[0] - span[1])


def _as_typed(request: Request, respelt: Respelt) -> Request:
    slots = request.filled().items()
    return request.but(
        **{
            slot: respelt.as_typed(value) if isinstance(value, str) else tuple(map(respelt.as_typed, value))
            for slot, value in slots
        }
    )


def _entries(text: str) -> tuple[str, ...]:
    if re.fullmatch(r'["“][^"“”]*["”]', text):
        return (text,)
    return tuple(
        filter(None, (entry.strip(" -#") for entry in re.split(r"(?:,| comma )(?: ?and )?|\n| and | & ", text)))
    )
