"""The repeating part of a phrase: "every other monday", "first friday of the month", "6 times"."""

from __future__ import annotations

import re
from collections.abc import Callable

from daybook.dates.spelling import MONTH, WEEKDAY
from daybook.domain.repeats import BYDAY, month_day
from daybook.domain.times import WEEKDAYS

Rule = dict[str, str]
_FREQUENCY = {"hour": "HOURLY", "day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}
_ADVERBS = {
    "hourly": "every hour",
    "daily": "every day",
    "everyday": "every day",
    "nightly": "every night",
    "weekly": "every week",
    "biweekly": "every 2 week",
    "fortnightly": "every 2 week",
    "every fortnight": "every 2 week",
    "monthly": "every month",
    "quarterly": "every 3 month",
    "every quarter": "every 3 month",
    "yearly": "every year",
    "annually": "every year",
    "annual": "every year",
    "every single": "every",
    "every other": "every 2",
    "alternate": "every 2",
    "alternating": "every 2",
}
_ONE_DAY = rf"(?:{WEEKDAY})s?"
_DAY_RANGE = rf"({WEEKDAY})s? ?(?:-|to|through|until) ?({WEEKDAY})s?"
_DAY_LIST = rf"(?:{_DAY_RANGE}|{_ONE_DAY}(?:(?: and)?(?: every| on)? {_ONE_DAY})*)"
_WORKDAYS = r"(?:week ?|work ?|working |business )day(?:s)?"
_NTH = r"(?:[1-5]th|last)"
_A_MONTH = r"(?:of |in )?(?:every month|month)"


def extract(text: str) -> tuple[Rule, str]:
    """The rule that a normalised phrase states, and the phrase without it."""
    text = re.sub(rf"\b(?:{'|'.join(_ADVERBS)})\b", lambda found: _ADVERBS[found[0]], text)
    text = re.sub(r"\bonce (?:1|per|every) ", "every ", text)
    text = re.sub(r"\bevery ((?:\d+(?:th)? )?)(?=morning|afternoon|evening|night)", r"every \1day ", text)
    rule: Rule = {}

    def take(pattern: str, read: Callable[[re.Match[str]], Rule]) -> None:
        nonlocal text
        if found := re.search(rf"\b(?:{pattern})\b", text):
            rule.update(read(found))
            text = f"{text[: found.start()]} {text[found.end() :]}"

    plural = re.search(rf"\b(?:{WEEKDAY}|weekday|weekend|workday)s\b", text)
    ends = re.search(
        rf"(?:{WEEKDAY}) (?:and )?(?:{WEEKDAY}).* (?:for \d+ (?:week|month)|\d+ times|until (?!\d\d?\b))", text
    )
    monthly = re.search(rf"{_NTH} (?:{WEEKDAY}) of month", text)
    if "every" in text or plural or ends or monthly:
        take(rf"(?:every )?({_NTH}(?: and {_NTH})*) ({WEEKDAY})s? {_A_MONTH}", _nth_weekday)
        take(rf"(?:every )?(1th|last) {_WORKDAYS} {_A_MONTH}", _edge_workday)
        take(rf"(?:every )?(?:end|last day) {_A_MONTH}|every month end", lambda _: _monthly(31))
        take(rf"(?:start|beginning) {_A_MONTH}", lambda _: _monthly(1))
        take(rf"every (?:(\d{{1,3}})(?:th)? )?({'|'.join(_FREQUENCY)})(?! of month)", _interval)
        if rule.get("FREQ") == "MONTHLY" or (not rule and re.search(rf"every (?:1th|last) (?:{WEEKDAY})", text)):
            take(rf"(?:every )?({_NTH}) ({WEEKDAY})", _nth_weekday)
            take("last day", lambda _: _monthly(31))
        if rule.get("FREQ", "WEEKLY") in ("WEEKLY", "DAILY"):
            take(rf"(?:except|but not|but|apart from|excluding) (?:on )?({_DAY_LIST}|weekends?)", _other_days)
            days = rf"(?P<days>{_DAY_LIST}|{_WORKDAYS}|weekends?)"
            starting = r"(?<!starting )(?<!from )(?<!until )(?<!next )(?<!this )"
            take(rf"(?:every (?:(?P<count>\d)(?:th)? )?|{starting}){days}", _weekly)
        if not rule:
            take(rf"every (?=(?:{MONTH}) \d|\d\d?(?:th)? (?:of )?(?:{MONTH}))", lambda _: {"FREQ": "YEARLY"})
        if not rule or (rule["FREQ"] == "MONTHLY" and len(rule.keys() - {"INTERVAL"}) == 1):
            opening = "(?:every )?" if rule else "every "
            day = rf"(?<!starting )(?<!until )(\d\d?)th(?: and (\d\d?)th)?(?: day)?(?! (?:of )?(?:{MONTH}))"
            take(rf"{opening}{day}(?: of month)?", _month_days)
    if rule:
        take(r"(?:for )?(\d{1,4}) (?:times|sessions|occurrences|x)|x (\d{1,4})", lambda m: {"COUNT": m[1] or m[2]})
    if rule.get("INTERVAL") == "1":
        del rule["INTERVAL"]
    return rule, " ".join(text.split())


def _interval(found: re.Match[str]) -> Rule:
    return {"FREQ": _FREQUENCY[found[2]], "INTERVAL": found[1] or "1"}


def _monthly(day: int) -> Rule:
    return {"FREQ": "MONTHLY"} | month_day(day)


def _month_days(found: re.Match[str]) -> Rule:
    if found[2] or int(found[1]) > 31:
        return {"FREQ": "MONTHLY", "BYMONTHDAY": ",".join(filter(None, found.groups()))}
    return _monthly(int(found[1]))


def _nth_weekday(found: re.Match[str]) -> Rule:
    day = BYDAY[WEEKDAYS.index(found[2])]
    weeks = ("-1" if nth == "last" else nth[0] for nth in found[1].split(" and "))
    return {"FREQ": "MONTHLY", "BYDAY": ",".join(week + day for week in weeks)}


def _edge_workday(found: re.Match[str]) -> Rule:
    return {"FREQ": "MONTHLY", "BYDAY": ",".join(BYDAY[:5]), "BYSETPOS": "-1" if found[1] == "last" else "1"}


def _weekly(found: re.Match[str]) -> Rule:
    return _on(_days(found["days"])) | ({"INTERVAL": found["count"]} if found["count"] else {})


def _other_days(found: re.Match[str]) -> Rule:
    return _on(set(range(7)) - _days(found[1]))


def _on(days: set[int]) -> Rule:
    return {"FREQ": "WEEKLY", "BYDAY": ",".join(BYDAY[day] for day in sorted(days))}


def _days(text: str) -> set[int]:
    if found := re.fullmatch(_DAY_RANGE, text):
        first, last = map(WEEKDAYS.index, found.groups())
        return {(first + count) % 7 for count in range((last - first) % 7 + 1)}
    if text.startswith("weekend"):
        return {5, 6}
    return {WEEKDAYS.index(name) for name in re.findall(WEEKDAY, text)} or set(range(5))
