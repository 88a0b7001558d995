"""Rewrite a phrase in one spelling: lower case, full names, typos mended, numbers as figures."""

from __future__ import annotations

import re
from collections.abc import Callable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from daybook.domain.times import WEEKDAYS

MONTHS = tuple("january february march april may june july august september october november december".split())
WEEKDAY = "|".join(WEEKDAYS)
MONTH = "|".join(MONTHS)
UNIT = "second|minute|hour|day|week|month|year"

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()
_FIGURES = (
    {word: str(value) for value, word in enumerate(_SMALL)}
    | {word: str(20 + 10 * index) for index, word in enumerate(_TENS)}
    | {word: f"{value}th" for value, word in enumerate(_ORDINALS, 1)}
    | {"thirtieth": "30th"}
)
_SHORT = {
    "tomorrow": "tmrw tmr tmw tmrrw tmo tmoro tom tomo tmoz tomoro tomoz tomm tomor tomorrows",
    "today": "tdy tod todays",
    "tonight": "tonite tonights",
    "yesterday": "yday yest yesterdays",
    "tuesday": "tues",
    "wednesday": "weds",
    "thursday": "thur thurs",
    "september": "sept",
    "minute": "min mins minutes",
    "hour": "hr hrs hours",
    "day": "days",
    "week": "wk wks weeks",
    "month": "mo mos mnth mth mths months",
    "year": "yr yrs years",
    "weekend": "wknd wkend",
    "afternoon": "arvo aft",
    "morning": "morn mornin forenoon",
    "night": "nite",
    "next": "nxt nex",
    "weekly": "wkly",
    "between": "btw btwn",
    "new year eve": "nye",
    "every": "each evry evrey",
    "until": "till til untill",
    "through": "thru",
    "noon": "midday",
    "around": "approx approximately roughly circa",
    "end of day": "eod cob eob",
    "end of week": "eow",
    "end of month": "eom",
    "end of year": "eoy",
    "christmas": "xmas",
}
_FULL = {short: full for full, shorts in _SHORT.items() for short in shorts.split()} | {
    name[:3]: name for name in (*WEEKDAYS, *MONTHS)
}
_LONG_WORDS = (
    *WEEKDAYS,
    *(f"{name}s" for name in WEEKDAYS),
    *(name for name in MONTHS if len(name) > 5 or name == "april"),
    *"""tomorrow today tonight yesterday morning mornings afternoon afternoons evening evenings weekend weekends
    weekday weekdays minutes midnight fortnight fortnightly
    everyday between forward weekly biweekly monthly quarter quarterly""".split(),
)
_NOT_TYPOS = frozenset(
    "moaning warning mourning meaning sundae sundry monkey holiday someday workday workdays opening weakly toady "
    "month eventing charter starter remember weakened".split()
)
_UNITS_DIGIT = "|".join(_SMALL[1:10] + _ORDINALS[:9])

_BEFORE_FIGURES = (
    (r"[’‘`]", "'"),
    (r"[–—→]|->", "-"),
    (r"(?<![a-z])([ap]) ?\.? ?m\b(?: ?\.)?", r"\1m"),
    (r"\b(\d{1,2}(?::\d\d)?)([ap])\b", r"\1\2m"),
    (r"\b2(?:morrow|morra|moro|moz|mrw)\b", "tomorrow"),
    (r"\bb4\b", "before"),
    (r"\bw/c\b", "week of"),
    (r"\bfirst thing\b", "firstthing"),
    (r"\bat (\d\d?)h\b", r"at \1:00"),
    (r"\b2(day|night|nite)\b", r"to\1"),
    (r"(?<=\d)t(?=\d\d:)", " "),
    (r"\bo'? ?clock\b", " oclock "),
    (r"'s?(?![a-z\d])", ""),
    (rf"\b({'|'.join(_TENS)})-", r"\1 "),
    (r"-(?=(?:minute|min|hour|hr|day|week|month|year|ish|an)s?\b)|(?<=\bmid)-|(?<=\ball)-|(?<=-an)-", " "),
    (r"\bbi[- ]", "bi"),
    (r"(?<=[a-z])-(?=fifteen|thirty|forty)|(?<=noon)(?=ish)", " "),
    (r"(?<=\d)(?:st|nd|rd|th)\b", "th"),
    (r"\b(\d{1,2})h([0-5]\d)\b", r"\1:\2"),
    (r"(?<=\d)(?!th\b)(?=[a-z])|(?<=[a-z])(?=\d)", " "),
    (r"(?<=\d) h\b", " hour"),
    (r"(?<![\d:])(\d\d?) m\b", r"\1 minute"),
    (r"(?<=\d) d\b", " day"),
    (r"@", " at "),
    (r"[&+]|(?<=[a-z])/(?=[a-z])", " and "),
    (r"[,;!?()\"“”~]|\.(?!\d)|(?<!\d)[.:]|:(?!\d)", " "),
)
_IDIOMS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\b(?:a )?couple(?: of)?\b", "2"),
    (r"\bhalf an? hour\b|\b(?:a )?half hour\b", "30 minute"),
    (r"\b3 quarters? of an hour\b", "45 minute"),
    (r"\b(?:a )?quarter (?:of an )?hour\b", "15 minute"),
    (r"\b(?:a |1 |(?<=next ))fortnight\b", "2 week"),
    (r"\b(in|back|forward) ([1-9]?[05])$", r"\1 \2 minute"),
    (r"\b(week|month|year) end\b", r"end of \1"),
    (r"\bweek ahead\b", "next 7 day"),
    (r"\bthe (?:day )?(\d\d?)(?=$| at | of )", r"the \1th"),
    (r"\bmid night\b", "midnight"),
    (r"^(?:on )?(?:the )?(day|week) (after|before)(?: that)?(?= at |$)", r"1 \1 \2"),
    (r"^(?:same time )?(?:the )?(?:next|following) day\b", "1 day later"),
    (r" (?:period|full stop|comma)\b", ""),
    (r"\b(?:rest of (?:the )?(?:day|today)|this day)\b", "today"),
    (r"\bnext (\d+ (?:hour|minute))", r"in \1"),
    (rf"\b({WEEKDAY}) next\b(?! week| month| weekend)", r"next \1"),
    (rf"\ban?(?:other)? (?=(?:{UNIT})\b)", "1 "),
    (r"\b(\d+) and a half hour\b|\b(\d+) hour and a half\b", lambda m: f"{int(m[1] or m[2]) * 60 + 30} minute"),
    (r"\b(\d+\.\d+) hour\b", lambda m: f"{round(float(m[1]) * 60)} minute"),
    (r"\b(\d+) hour (?:and )?(\d+) minute\b", lambda m: f"{int(m[1]) * 60 + int(m[2])} minute"),
    (r"\b2 thousand(?: and)? (\d{1,2})\b", lambda m: str(2000 + int(m[1]))),
    (r"\b(\d{1,2}) hundred(?: hour)?\b", r"\1:00"),
    (r"\b(\d{1,2}) (?:oh|o|0) (\d)\b", r"\1:0\2"),
    (r"\b(?:12(?::00)? )?noon\b", "12:00 pm"),
    (r"\b12(?::00)? midnight\b", "midnight"),
    (r"\b(?:a )?quarter (?=past|after|to|until)", "15 minute "),
    (r"\bhalf (?:past )?(?=\d)", "30 past "),
    (r"\b(\d{1,2}) (?:(?:minute )?past|minute after) (\d{1,2})\b(?!:)", lambda m: f"{m[2]}:{int(m[1]):02}"),
    (
        r"\b(?:(\d\d?) minute|(?<!from )(?<![\d:] )(?<!:)(2[05])|(?<=at )(10|5))"
        r" (?:to|until) (1[0-2]|[1-9])\b(?![:.])",
        lambda m: f"{int(m[4]) - 1 or 12}:{60 - int(m[1] or m[2] or m[3])}{_half_before_seven(m)}",
    ),
)


def normalise(phrase: str) -> str:
    text = phrase.lower()
    for pattern, replacement in _BEFORE_FIGURES:
        text = re.sub(pattern, replacement, text)
    text = re.sub(r"[a-z]+", lambda word: _mended(word[0]), " ".join(text.split()))
    text = re.sub(rf"\b({'|'.join(_TENS)}) ({_UNITS_DIGIT})\b", lambda m: _FIGURES[m[1]][0] + _FIGURES[m[2]], text)
    text = re.sub(r"[a-z]+", lambda word: _FIGURES.get(word[0], word[0]), text)
    for pattern, rewrite in _IDIOMS:
        text = re.sub(pattern, rewrite, text)
    return text


def _half_before_seven(found: re.Match[str]) -> str:
    """Seven is morning unless words say otherwise, so "quarter to seven" is too, although six is not."""
    return " am" * (found[4] == "7" and not re.search(r"[ap]m\b|evening|night|afternoon", found.string))


def _mended(word: str) -> str:
    if len(word) > 4 and word not in _FULL and word not in _NOT_TYPOS and word not in _FIGURES:
        slips = 1 if len(word) < 7 else 2
        close = process.extractOne(word, _LONG_WORDS, scorer=OSA.distance, score_cutoff=slips)
        if close and close[0][0] == word[0]:
            word = close[0]
    return _FULL.get(word, word)
