"""Read a phrase from left to right. Every word must have a meaning, or the phrase is refused."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from daybook.dates import days as day_names
from daybook.dates import repeating
from daybook.dates.days import Viewpoint
from daybook.dates.phrase import Clock, DayPart, Days, ImpossibleDateError, Phrase, UnclearDateError
from daybook.dates.spelling import MONTH, UNIT, WEEKDAY, normalise
from daybook.dates.zones import zone_at
from daybook.domain.times import DAY, Today

MOST_CHARACTERS = 200
_PARTS = {
    "firstthing": DayPart(time(9), 5, 10),
    "breakfast": DayPart(time(8), 6, 10),
    "morning": DayPart(time(9), 0, 12),
    "am": DayPart(time(9), 0, 12),
    "lunchtime": DayPart(time(12), 12, 14),
    "lunch time": DayPart(time(12), 12, 14),
    "lunch": DayPart(time(12), 12, 14),
    "afternoon": DayPart(time(15), 12, 18),
    "pm": DayPart(time(15), 12, 18),
    "evening": DayPart(time(18), 17, 24),
    "eve": DayPart(time(18), 17, 24),
    "night": DayPart(time(20), 17, 24),
}
_EARLIER = "earlier|sooner|forward|forwards|up|before|prior to|prior|ahead of|beforehand|in advance|early|ago|prepone"
_LATER = "later|back|out|after|from|on|late|delay|delayed|postpone|push"
_AMOUNT = re.compile(rf"(?:(?P<before>{_EARLIER}|{_LATER}|in|within|for|lasting) )?(?:by )?(?:another )?"
                     rf"(?P<count>\d{{1,4}}) (?:more )?(?P<unit>{UNIT}|night|(?:business|working) day)s?"
                     rf"(?: (?P<after>from now|time|long|{_EARLIER}|{_LATER}))?\b")  # fmt: skip
_CLOCK = re.compile(r"(?P<hour>\d\d?)(?:[:. ]?(?P<minute>[0-5]\d)(?::00)?)?(?: oclock)?(?: ?(?P<half>am|pm))?\b")
_PART = re.compile(rf"(?:(?P<day>this|last) )?(?:early |late |mid )?(?P<part>{'|'.join(_PARTS)})s?\b")
_TO = re.compile(r"-|(?:up )?(?:to|until|through|ending|ends|finishing|finishes)\b")
_BOUND = re.compile(r"(before|by|after|since|onwards?)\b")
_ALL_DAY = re.compile(r"(?:all|whole|full|entire)(?: day\b|(?= (?:of )?(?:this |next )?(?:week|month)\b))")
_A_DATE = re.compile(rf" (?:\d\d?(?:th)? )?(?:{MONTH})")
_WEEK_OF = re.compile(r"(?:(?P<nth>[1-4])th )?(?P<unit>week|(?<!th )weekend) (?:of|commencing|beginning) ")
_FILLER = re.compile(
    r"(?:now on|now|on|at|in|of|for|from|due|around|about|ish|sharp|starting|starts|start|beginning|between|and|"
    r"oclock|local|sometime|some time|some point|anytime|any time|same day|same|time|itself|inclusive|instead|"
    r"please|um|uh|er|like|say|no later than|latest|later|earlier|back|out|forward|up|only|just|all|whole|during|over|"
    r"within|that|is|it|repeat|repeating|recurring|a|my|"
    r"(?:end|close) of (?:work |business |working )?(?:day|business|play))\b"
)
_DAY_TO_DAY = r"(\d\d?)(?:th)? ?(?:-|to|until|through|and) ?(\d\d?)(?:th)?"
_A_WEEK = r"(?:this|next|last) week"
# Spell out what two ends of a range share, and put a week before its weekday.
_REWRITES = (
    (rf"(?<!\d )(?<!th )(?<!th of )\b({MONTH}) {_DAY_TO_DAY}\b(?![:.]| (?:am|pm|{MONTH}))", r"\1 \2 to \1 \3"),
    (
        rf"(?<![\d:/.-])(?<!at ){_DAY_TO_DAY} (?:of )?({MONTH})\b(?! \d\d?(?:th)?\b(?! ?[-:.]| [ap]m))",
        r"\3 \1 to \3 \2",
    ),
    (rf"\b({WEEKDAY})( ?(?:-|to|until|through|and) ?(?:{WEEKDAY}))? (?:of |in )?({_A_WEEK})\b", r"\3 \1\2"),
)


def parse(text: str, today: Today, past: bool = False, origin: date | None = None) -> Phrase:
    """`past` makes an open date ("the 5th") the last one, not the next; `origin` counts it from another day."""
    if len(text) > MOST_CHARACTERS:
        raise UnclearDateError("That is too long for a date.")
    words = " ".join(re.sub(r"\bthe\b", " ", normalise(text)).split())
    words = re.sub(r"(\bbetween .*?) and ", r"\1 to ", words).replace("tonight", "this night")
    if re.fullmatch(r"(?:right |for )?now", words):
        return Phrase(days=Days.one(today.date), clock=Clock(today.now.hour, today.now.minute))
    if re.search(rf"(?:{WEEKDAY})s (?:from|ago)\b(?! \d)", words) and re.match(r"\d", words):
        raise UnclearDateError(f"I couldn't count “{text}”.")
    rule, words = repeating.extract(re.sub(r"\bnow (?=(?:to|until|and) )", "today ", words))
    for pattern, replacement in _REWRITES:
        words = re.sub(pattern, replacement, words)
    reader = _Reader(words, Viewpoint(today, origin or today.date, past), Phrase(rule=rule))
    try:
        understood = reader.read() and reader.phrase != Phrase() and (reader.phrase.has_time or not reader.phrase.zone)
    except (OverflowError, ValueError):
        understood = False
    if understood:
        return reader.phrase
    if day := _explicit_date(text, today):
        return Phrase(days=Days.one(day))
    raise UnclearDateError(f"I couldn't read “{text}” as a date or time.")


def is_date(text: str, today: Today, even_if_impossible: bool = False) -> bool:
    try:
        parse(text, today)
    except ImpossibleDateError:
        return even_if_impossible
    except UnclearDateError:
        return False
    return True


def _explicit_date(text: str, today: Today) -> date | None:
    """Rare spellings of a full date, such as 2027/Mar/05. dateparser misreads anything looser."""
    if not re.fullmatch(r"(?:\w+ )?(\d{4}\W+[A-Za-z]{3,9}\W+\d\d?|\d\d?\W+[A-Za-z]{3,9}\W+\d{4})\W*", text):
        return None
    import dateparser

    found: datetime | None = dateparser.parse(text, languages=["en"], settings={"STRICT_PARSING": True})
    return found.date() if found and abs(found.year - today.date.year) < 200 else None


class _Reader:
    def __init__(self, text: str, view: Viewpoint, phrase: Phrase) -> None:
        self.text = text
        self.view = view
        self.phrase = phrase
        self.position = 0
        self.after_to = False
        self.direction = ""

    def read(self) -> bool:
        steps = (
            self._amount,
            self._all_day,
            self._week_of,
            self._days,
            self._part,
            self._clock,
            self._zone,
            self._small_word,
        )
        while self.position < len(self.text):
            if self.text[self.position] == " ":
                self.position += 1
            elif not any(step() for step in steps):
                return False
        return True

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.position):
            self.position = found.end()
        return found

    def _amount(self) -> bool:
        if not (found := self._take(_AMOUNT)):
            return False
        phrase, before, after = self.phrase, found["before"], found["after"]
        if found["unit"] == "night" and before != "for" and not found[0].endswith("s"):
            self.position = found.start()
            return False
        count, unit = int(found["count"]), found["unit"].replace("night", "day")
        if " " in unit:
            count, unit = _calendar_days(count, self.view.today.date), "day"
        amount = relativedelta(**{f"{unit}s": count})  # type: ignore[arg-type]
        before = before or self.direction or ("by" if found[0].startswith("by") else None)
        if after in ("from", "on") and before in ("for", "lasting"):
            after = None
        if phrase.rule and before == "for" and unit not in ("minute", "hour"):
            phrase.rule_end = amount
        elif before in ("for", "lasting", None) and after in (None, "long"):
            if phrase.length or unit in ("month", "year"):
                raise ValueError(found[0])
            phrase.length = timedelta(**{f"{unit}s": count + (found["unit"] == "night")})
        elif phrase.shift:
            phrase.shift += amount
        else:
            earlier = any(word and re.fullmatch(_EARLIER, word) for word in (before, after))
            phrase.shift = -amount if earlier else amount
            phrase.from_now = before in ("in", "within") or after in ("from now", "time", "ago")
            phrase.bound = "by" if before == "within" else phrase.bound
        return True

    def _all_day(self) -> bool:
        found = self._take(_ALL_DAY)
        self.phrase.all_day |= bool(found)
        return bool(found)

    def _days(self) -> bool:
        phrase = self.phrase
        ending = self.after_to and bool(phrase.days or phrase.rule)
        view = replace(self.view, origin=phrase.days.first, past=False) if ending and phrase.days else self.view
        for pattern, read in day_names.patterns():
            if found := self._take(pattern):
                days = read(found, view)
                break
        else:
            return False
        if (
            ending
            and not phrase.rule
            and days.unit not in ("day", "weekend")
            and phrase.days
            and phrase.days.unit == "day"
        ):
            raise ValueError(found[0])
        if ending and phrase.rule and days.weekday and _A_DATE.match(self.text, self.position):
            return True  # In "until Monday 31 May", the date that follows is the end.
        joined = self.text[: found.start()].endswith("and ") and not phrase.end_days
        if joined and phrase.days and (days.first - phrase.days.last).days in (1, -6):
            phrase.end_days = Days.one(phrase.days.last + DAY)
        elif ending and phrase.rule:
            phrase.rule_end = days.last
        elif ending or (phrase.end_days and phrase.end_days.weekday):
            phrase.end_days = _both(phrase.end_days, days) if phrase.end_days else days
            phrase.hours_each_day |= bool(phrase.end_clock)
        else:
            phrase.bound = "by" if self.after_to and not phrase.clock else phrase.bound
            phrase.days = _both(phrase.days, days) if phrase.days else days
        self.after_to = self.after_to and bool(phrase.clock) and not phrase.end_clock and not phrase.rule
        return True

    def _week_of(self) -> bool:
        """The week or weekend that holds a day: "the week of the 14th"."""
        if not (found := self._take(_WEEK_OF)):
            return False
        if not self._days() or not (days := self.phrase.days):
            raise ValueError(found[0])
        if found["unit"] == "weekend":
            saturday = days.first + (5 - days.first.weekday()) * DAY
            self.phrase.days = Days(saturday, saturday + DAY, "weekend")
        else:
            first = (
                days.first + 7 * (int(found["nth"]) - 1) * DAY if found["nth"] else self.view.today.week_of(days.first)
            )
            self.phrase.days = Days(first, first + 6 * DAY, "week")
        return True

    def _part(self) -> bool:
        if not (found := self._take(_PART)):
            return False
        phrase = self.phrase
        if found["day"]:
            day = Days.one(self.view.today.date - (found["day"] == "last") * DAY)
            phrase.days = _both(phrase.days, day) if phrase.days else day
        if phrase.part and phrase.part is not _PARTS["firstthing"] and not phrase.end_days and not phrase.end_clock:
            raise ValueError(found[0])
        phrase.part = phrase.part or _PARTS[found["part"]]
        return True

    def _clock(self) -> bool:
        if self._take(re.compile(r"midnight\b")):
            clock = Clock(24)
        elif found := self._take(_CLOCK):
            if re.fullmatch(r"(?:19|20)\d\d", found[0]) and not self.text[: found.start()].endswith("at "):
                raise ValueError("a year, not a time")
            clock = _clock_of(found)
        else:
            return False
        phrase = self.phrase
        if phrase.end_clock or (phrase.clock and not self.after_to):
            raise ValueError(self.text)
        if phrase.clock:
            phrase.end_clock = clock
        else:
            phrase.clock = clock
            phrase.hours_each_day = bool(phrase.end_days)
            phrase.bound = "by" if self.after_to else phrase.bound
        self.after_to = False
        return True

    def _zone(self) -> bool:
        if found := zone_at(self.text, self.position):
            self.phrase.zone, self.position = found
        return bool(found)

    def _small_word(self) -> bool:
        if found := self._take(_TO):
            self.after_to = (
                found[0] != "-" or bool(self.phrase.clock) or not _CLOCK.match(self.text[found.end() :].strip())
            )
        elif found := self._take(_BOUND):
            self.phrase.bound = "since" if found[1].startswith("onward") else found[1]  # type: ignore[assignment]
        elif (found := self._take(_FILLER)) and found[0] in ("earlier", "forward", "up", "later", "back", "out"):
            self.direction = found[0]
        return bool(found)


def _clock_of(found: re.Match[str]) -> Clock:
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    if hour > 24 or (hour == 24 and minute) or (half == "am" and hour > 12):
        raise UnclearDateError(f"There is no such time as {found[0]}.")
    if half and hour <= 12:
        return Clock(hour % 12 + 12 * (half == "pm"), minute)
    return Clock(hour, minute, certain=hour > 12 or found["hour"].startswith("0"))


def _both(one: Days, other: Days) -> Days:
    """The day that two names agree on: "friday 12 march", "next week tuesday"."""
    named, dated = (one, other) if one.weekday else (other, one)
    if one == other:
        return one
    if named.weekday and dated.unit in ("week", "weekend"):
        if (day := day_names.weekday_in(dated, named.first.weekday())) <= dated.last:
            return Days.one(day)
    elif named.weekday and dated.unit == "day" and not dated.weekday:
        if (day := dated.first).weekday() == named.first.weekday():
            return dated
        raise ImpossibleDateError(f"{day.day} {day:%B %Y} is a {day:%A}, not a {named.first:%A}.")
    raise UnclearDateError("That names more than one day.")


def _calendar_days(working_days: int, start: date) -> int:
    day = start
    while working_days:
        day += DAY
        working_days -= day.weekday() < 5
    return (day - start).days
