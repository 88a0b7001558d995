"""What a phrase means as a due date, an event's span, a move or a period to search."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from daybook.dates.days import FRIDAY, weekday_in
from daybook.dates.grammar import parse
from daybook.dates.phrase import Clock, Days, Phrase, UnclearDateError
from daybook.domain import repeats
from daybook.domain.errors import BadInputError
from daybook.domain.times import DAY, WEEK, Today, When, at, beginning, day_of, elapsed, later, local, on_day

HOUR = timedelta(hours=1)
_FAR = 36_500 * DAY
_EVENING_WORDS = re.compile(r"\b(?:dinner|supper|drinks|pub|party|night|tonight|evening|gig|concert|bedtime)\b", re.I)
_MORNING_WORDS = re.compile(r"\b(?:breakfast|morning|sunrise|wake)\b", re.I)


@dataclass(frozen=True, slots=True)
class Timing:
    start: When
    end: When
    repeat: str | None = None


@dataclass(frozen=True, slots=True)
class Period:
    """From `start` up to, but not including, `end`."""

    start: datetime
    end: datetime
    timed: bool = False
    open_start: bool = False
    open_end: bool = False

    @property
    def days(self) -> tuple[date, date]:
        return self.start.date(), (self.end - timedelta(seconds=1)).date()


def due(phrase: Phrase, today: Today, about: str = "") -> Timing:
    """`about` is the thing's title, whose words may settle the half of the day."""
    if phrase.length and not (phrase.days or phrase.has_time or phrase.rule or phrase.shift):
        phrase = replace(phrase, shift=relativedelta() + phrase.length, from_now=True, length=None)
    start = _start(phrase, today, _half_of(about))
    return Timing(start, start, _rule(phrase, start))


def span(phrase: Phrase, today: Today, about: str = "") -> Timing:
    """An event's start and end. With no time it lasts all day, and its end is its last day."""
    days = phrase.days
    if days and days.unit not in ("day", "weekend") and not (phrase.rule or phrase.end_days or phrase.all_day):
        raise UnclearDateError("")
    start = _start(phrase, today, _half_of(about))
    rule = _rule(phrase, start)
    if not isinstance(start, datetime):
        if phrase.length and phrase.length < DAY:
            raise UnclearDateError("I need a time to start from.")
        whole = days.last if days and days.unit != "day" and not (phrase.rule or phrase.end_days) else start
        return Timing(start, _end(phrase, start, whole - start), rule)
    if phrase.end_days and phrase.hours_each_day:
        rule = f"FREQ=DAILY;UNTIL={repeats.until(phrase.end_days.last, start)}"
        phrase = replace(phrase, end_days=None)
    return Timing(start, _end(phrase, start, HOUR), rule)


def moved(phrase: Phrase, start: When, end: When, today: Today, keep_weekday: bool = False) -> Timing:
    """A new day keeps the time, a new time keeps the day, and both keep the length."""
    length, old = elapsed(start, end), local(start, today.zone)
    if phrase.length and not (phrase.days or phrase.has_time or phrase.rule or phrase.shift):
        phrase = replace(phrase, shift=relativedelta() + phrase.length, length=None)
    if phrase.shift and not (phrase.from_now or phrase.days or phrase.has_time):
        if _has_hours(phrase.shift) and not isinstance(start, datetime):
            raise UnclearDateError("It has no time of day to count from.")
        new = _shifted(start, phrase.shift)
    else:
        if phrase.days and phrase.days.unit == "week" and keep_weekday and not phrase.rule:
            phrase = replace(phrase, days=Days.one(weekday_in(phrase.days, day_of(old).weekday())))
        if not phrase.days and not phrase.from_now:
            day = day_of(_shifted(old, phrase.shift) if phrase.shift else old)
            if day >= today.date or not phrase.has_time:
                phrase = replace(phrase, days=Days.one(day), shift=None)
        if isinstance(old, datetime) and not (phrase.has_time or phrase.all_day or _has_hours(phrase.shift)):
            phrase = replace(phrase, clock=Clock(old.hour, old.minute))
        new = _start(phrase, today, _half_near(old))
        if isinstance(new, datetime) and isinstance(start, datetime) and not phrase.zone:
            new = new.astimezone(start.tzinfo)
    if isinstance(new, datetime) != isinstance(start, datetime):
        length = HOUR if isinstance(new, datetime) else timedelta()
    return Timing(new, _end(phrase, new, length), _rule(phrase, new))


def resized(text: str, start: When, end: When, today: Today) -> When:
    """The new end for "2 hours", "extend by 20 minutes" or "until 5"."""
    shorter = re.compile(r"\b(?:shorten\w*|shorter|cut|trim\w*|reduce\w*|less)\b", re.I)
    longer = re.compile(r"\b(?:extend\w*|lengthen\w*|longer|stretch\w*|add|extra|more|another)\b", re.I)
    rest = re.sub(r"\b(?:ends?|finish\w*|lasts?|runs?)\b", " ", longer.sub(" ", shorter.sub(" ", text)), flags=re.I)
    rest, absolute = re.subn(r"^\W*(?:down )?to (?=\w+ (?:min|h))", "", rest.strip(), flags=re.I)
    phrase = parse(rest, today, origin=day_of(start, today.zone))
    amount = phrase.length or (phrase.shift and today.now + phrase.shift - today.now)
    if amount and not isinstance(start, datetime) and amount % DAY:
        raise UnclearDateError("It has no time of day to count from.")
    if amount and not absolute and (phrase.shift or shorter.search(text) or longer.search(text)):
        new = later(end, -amount if shorter.search(text) else amount)
    else:
        ending = Phrase(end_days=phrase.end_days or phrase.days, end_clock=phrase.end_clock or phrase.clock)
        if ending.end_clock and not isinstance(start, datetime):
            raise UnclearDateError("It has no time of day to count from.")
        ending.length = phrase.length
        new = _end(ending, local(start, today.zone), elapsed(start, end))
    if elapsed(start, new) < timedelta(minutes=isinstance(start, datetime)):
        raise UnclearDateError("That would end it before it starts.")
    return new.astimezone(start.tzinfo) if isinstance(new, datetime) and isinstance(start, datetime) else new


def period(phrase: Phrase, today: Today) -> Period:
    zone = phrase.zone or today.zone
    days = phrase.days or Days.one(today.date)
    if days.weekday and days.first - WEEK == today.date and not phrase.end_days and not phrase.bound:
        days = Days.one(today.date) if phrase.has_time and _start(phrase, today, "").day == today.date.day else days
    if phrase.shift or (phrase.length and not phrase.days and not phrase.clock):
        amount = phrase.shift or relativedelta() + (phrase.length or DAY)
        if _has_hours(amount):
            ends = sorted([today.now, today.now + amount])
            return Period(ends[0], ends[1], timed=True)
        days = Days(days.first + amount * bool(phrase.shift), days.last + amount, days.unit)
    last = (phrase.end_days or days).last
    start, end = beginning(days.first, zone), beginning(last + DAY, zone)
    whole = start, end
    if clock := _clock(phrase, ""):
        start = _at(days.first, clock, phrase, today)
        end = beginning(_end(phrase, start, HOUR), zone)
    if phrase.part and not phrase.clock:
        start = _at(days.first, Clock(phrase.part.first_hour), phrase, today)
        end = _at(last, Clock(phrase.part.last_hour), phrase, today)
    timed = bool(clock)
    if phrase.bound and timed:
        start, end = (start, whole[1]) if phrase.bound in ("after", "since") else (whole[0], start)
    elif phrase.bound in ("before", "by"):
        return Period(start - _FAR, start if phrase.bound == "before" else end, open_start=True)
    elif phrase.bound:
        return Period(end if phrase.bound == "after" else start, end + _FAR, open_end=True)
    return Period(start.astimezone(today.zone), end.astimezone(today.zone), timed)


def _half_of(title: str) -> str:
    return "pm" if _EVENING_WORDS.search(title) else "am" if _MORNING_WORDS.search(title) else ""


def _half_near(old: When) -> str:
    """An evening thing moved "to 8" stays in the evening, and an early one moved "to 6" stays early."""
    if not isinstance(old, datetime):
        return ""
    return "evening" if old.hour >= 17 else "early" if old.hour < 8 else ""


def _clock(phrase: Phrase, half: str) -> Clock | None:
    clock, end, part = phrase.clock, phrase.end_clock, phrase.part
    if not clock:
        return Clock(part.usual.hour, part.usual.minute) if part else None
    if clock.certain:
        return clock
    hour = clock.hour % 12
    if part and part.last_hour == 24 and hour < 4:
        hour += 24
    elif part:
        hour += 12 * (part.first_hour >= 12 and not (part.first_hour == 12 and hour >= 10))
    elif end and end.certain and not phrase.end_days:
        hour = min(
            (hour, hour + 12),
            key=lambda each: (end.offset - Clock(each, clock.minute).offset - timedelta(minutes=1)) % DAY,
        )
    elif half == "pm" or (half == "evening" and hour < 10):
        hour += 12
    elif not (hour >= 4 and half in ("am", "early")):
        hour += 12 * (hour <= 6)
    return Clock(hour, clock.minute)


def _at(day: date, clock: Clock, phrase: Phrase, today: Today) -> datetime:
    return at(day + clock.hour // 24 * DAY, time(clock.hour % 24, clock.minute), phrase.zone or today.zone)


def _start(phrase: Phrase, today: Today, half: str) -> When:
    clock, days, shift = _clock(phrase, half), phrase.days, phrase.shift
    if shift and _has_hours(shift) and not clock:
        if days and days.first != today.date:
            raise UnclearDateError("I need a time to count from.")
        return _shifted(today.now.replace(second=0, microsecond=0), shift)
    if not (days or clock or shift or phrase.rule):
        raise UnclearDateError("")
    day = _first_day(days, today) if days else today.date
    if days and phrase.bound == "after" and not phrase.has_time:
        day = days.last + DAY
    if days and days.weekday and shift and phrase.from_now:
        day = weekday_in(Days.one(today.week_of(today.date + shift)), day.weekday())
        shift = None
    start: When = day
    if clock:
        if phrase.bound == "by" and clock.hour == 24:
            clock = Clock(23, 59)
        start = _at(day, clock, phrase, today)
        if days and days.weekday and day - WEEK == today.date and on_day(start, today.date) > today.now:
            start = on_day(start, today.date)
        elif start <= today.now and not shift:
            if not days and not phrase.rule:
                start = _at(day + DAY, clock, phrase, today)
            elif days and day == today.date and phrase.clock and not (phrase.clock.certain or phrase.part):
                evening = _at(day, Clock(clock.hour % 12 + 12, clock.minute), phrase, today)
                start = evening if evening > today.now else start
    if shift:
        start = _shifted(start, shift)
    return _first_occurrence(phrase, start, today) if phrase.rule else start


def _first_day(days: Days, today: Today) -> date:
    """A stretch as a deadline is its first day or, once it has begun, its end."""
    if days.unit == "day" or days.first > today.date or days.last < today.date:
        return days.first
    if days.unit == "weekend":
        return today.date
    return max(weekday_in(days, FRIDAY), today.date) if days.unit == "week" else days.last


def _first_occurrence(phrase: Phrase, start: When, today: Today) -> When:
    """The rule's next date, whatever its interval: "every other Friday" begins on the coming one."""
    rule = repeats.join({key: value for key, value in phrase.rule.items() if key not in ("INTERVAL", "COUNT")})
    if phrase.rule["FREQ"] == "HOURLY" and not isinstance(start, datetime):
        return later(today.now.replace(second=0, microsecond=0), int(phrase.rule.get("INTERVAL", 1)) * HOUR)
    try:
        repeats.check(repeats.join(phrase.rule), start)
    except BadInputError as error:
        raise UnclearDateError("That repeat never comes round.") from error
    if phrase.days:
        return next(repeats.dates(rule, start))
    if isinstance(start, datetime):
        if start <= today.now and not phrase.rule.keys() & {"BYDAY", "BYMONTHDAY"}:
            return next(when for when in repeats.dates(rule, start) if when != start)
        return next(when for when in repeats.dates(rule, start) if beginning(when, today.zone) > today.now)
    named_day = phrase.rule["FREQ"] == "WEEKLY" and len(phrase.rule.get("BYDAY", "")) == 2
    return next(repeats.dates(rule, start + DAY * named_day))


def _rule(phrase: Phrase, start: When) -> str | None:
    if not phrase.rule:
        return None
    rule, day, end = dict(phrase.rule), day_of(start), phrase.rule_end
    if rule["FREQ"] == "WEEKLY":
        rule.setdefault("BYDAY", repeats.BYDAY[day.weekday()])
    if rule["FREQ"] == "MONTHLY" and not rule.keys() & {"BYDAY", "BYMONTHDAY"}:
        rule |= repeats.month_day(day.day)
    if end:
        last = day + end - DAY if isinstance(end, relativedelta) else end
        if last < day:
            raise UnclearDateError("That repeat would end before it begins.")
        return repeats.ending_on(repeats.join(rule), last, start)
    return repeats.join(rule)


def _end(phrase: Phrase, start: When, usual: timedelta) -> When:
    last = phrase.end_days.last if phrase.end_days else None
    if last and last < day_of(start):
        raise UnclearDateError("That would end before it starts.")
    if not isinstance(start, datetime):
        return last or start + (max(phrase.length - DAY, timedelta()) if phrase.length else usual)
    if clock := phrase.end_clock:
        day = last or start.date()
        hours = [clock.hour] if clock.certain else [clock.hour % 12, clock.hour % 12 + 12]
        if not clock.certain and day != start.date():
            hours = [clock.hour % 12 + 12 * (clock.hour % 12 <= 6)]
        ends = (at(day + (hour // 24 + extra) * DAY, time(hour % 24, clock.minute), start.tzinfo)
                for extra in (0, 1) for hour in hours)  # fmt: skip
        return next(end for end in ends if end > start)
    end = later(start, phrase.length or usual)
    return on_day(end, last) if last else end


def _has_hours(shift: relativedelta | None) -> bool:
    return bool(shift and (shift.hours or shift.minutes or shift.seconds))


def _shifted(when: When, shift: relativedelta) -> When:
    """Days keep the wall-clock time; hours and minutes are elapsed time."""
    day = day_of(when) + relativedelta(years=shift.years, months=shift.months, days=shift.days)
    return later(on_day(when, day), timedelta(hours=shift.hours, minutes=shift.minutes, seconds=shift.seconds))
