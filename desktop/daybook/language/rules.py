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

_DATE_SLOTS = ("when", "on")
_MOST_DATE_WORDS = 14


@dataclass(frozen=True, slots=True)
class Phrasing:
    do: Do
    pattern: re.Pattern[str]
    find: str
    """The slot whose words may hold a date and other details, to be found and taken out."""
    needs_date: bool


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
        Phrasing(Do(rule["do"]), compiled(pattern), rule.get("find", ""), rule.get("needs_date", False))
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
        whole = self._request(text)
        if not whole or not (whole.text or whole.do is Do.HOLD):
            # Each piece must be a request in its own words. Otherwise "and" is only a word.
            for joint in _grammar().finders["joining"].finditer(text):
                first = self._request(text[: joint.start()])
                if first and (rest := self.read(text[joint.end() :])):
                    return [Intent((first, *rest[0].requests))]
        return [Intent((whole,))] if whole else []

    def _request(self, said: str) -> Request | None:
        finders = _grammar().finders
        opening = finders["opening"].match(said)
        core = finders["closing"].sub("", said[opening.end() if opening else 0 :]) or said
        for phrasing in _grammar().phrasings:
            if not (found := phrasing.pattern.fullmatch(core)):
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
                    text, date = f"{text[:start].rstrip()} {text[end:].lstrip()}".strip(), both
                    break
        return text, date

    def _date_spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Runs of words around a sure date word, the longest first."""
        words = list(re.finditer(r"\S+", text))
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


def _entries(text: str) -> tuple[str, ...]:
    if re.fullmatch(r'["“][^"“”]*["”]', text):
        return (text,)
    return tuple(filter(None, (entry.strip(" -#") for entry in re.split(r",(?: and )?|\n| and | & ", text))))
