"""Names for days and stretches of days: "friday", "march 5", "4/5", "next week", "end of the month"."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from daybook.dates.phrase import Days, ImpossibleDateError, UnclearDateError
from daybook.dates.spelling import MONTH, MONTHS, WEEKDAY
from daybook.domain.times import DAY, WEEK, WEEKDAYS, Today

FRIDAY, _SATURDAY = 4, 5
_STEPS = {"this": 0, "current": 0, "coming": 1, "upcoming": 1, "next": 1, "following": 1, "last": -1, "previous": -1}
_STEP = "|".join(_STEPS)
_HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "christmas": (12, 25),
    "boxing day": (12, 26),
    "new year eve": (12, 31),
    "new year day": (1, 1),
    "halloween": (10, 31),
    "valentine day": (2, 14),
    "valentines day": (2, 14),
}
_NOT_A_TIME = r"(?![:.]\d| ?(?:am|pm|oclock|minute|hour)\b)"
_YEAR = rf"(?:[ -](?:of |in )?(?P<year>(?:19|20)\d\d|20 (?:1[0-9]|[23]\d)|'\d\d|(?:next|this|last) year){_NOT_A_TIME})?"
_PERIOD = rf"(?:(?:(?P<step>{_STEP}) )?(?P<unit>weekend|week(?! \d\d?$)|month|year|quarter)|(?P<month>{MONTH}){_YEAR})"


@dataclass(frozen=True, slots=True)
class Viewpoint:
    """Where an open date such as "the 5th" is counted from, and in which direction."""

    today: Today
    origin: date
    past: bool = False

    def nearest(self, candidates: Iterable[date]) -> date:
        if self.past:
            return max(day for day in candidates if day <= self.origin)
        return min(day for day in candidates if day >= self.origin)


Reader = Callable[[re.Match[str], Viewpoint], Days]
_READERS: list[tuple[str, Reader]] = []


@cache
def patterns() -> list[tuple[re.Pattern[str], Reader]]:
    """Tried in order at each position of a phrase. Compiling them would slow every start, so it waits until now."""
    return [(re.compile(rf"(?:{pattern})(?!\w)"), reader) for pattern, reader in _READERS]


def _reads(*spellings: str) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        _READERS.extend((pattern, reader) for pattern in spellings)
        return reader

    return register


@_reads(r"(?:end of )?(?P<step>day after |day before )?(?P<day>today|tomorrow|yesterday)")
def _near_day(found: re.Match[str], view: Viewpoint) -> Days:
    days = {"yesterday": -1, "today": 0, "tomorrow": 1}[found["day"]]
    days += {"day after ": 1, "day before ": -1}.get(found["step"], 0)
    return Days.one(view.today.date + days * DAY)


@_reads(r"(?:end|close) of (?:work |business |working )?(?:day|business|play)$")
def _end_of_day(_: re.Match[str], view: Viewpoint) -> Days:
    return Days.one(view.today.date)


@_reads(r"(?P<a>\d{4})[-/.](?P<b>\d\d?)[-/.](?P<c>\d\d?)")
def _iso(found: re.Match[str], view: Viewpoint) -> Days:
    return _date(view, int(found["c"]), int(found["b"]), int(found["a"]))


@_reads(r"(?P<a>\d\d?)(?P<mark>[-/.])(?P<b>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)", r"(?P<a>\d\d?)/(?P<b>\d\d?)")
def _figures(found: re.Match[str], view: Viewpoint) -> Days:
    first, second = int(found["a"]), int(found["b"])
    day_first = first > 12 or (view.today.date_order == "DMY" and second <= 12)
    return _date(view, *((first, second) if day_first else (second, first)), _year(found, view))


@_reads(
    rf"(?P<day>\d\d?)(?:th)?(?: of | ?[-/]? ?)(?P<month>{MONTH})"
    rf"(?! \d\d?(?:th|(?! ?[-:.]| (?:am|pm|to|until))\b)){_YEAR}",
    rf"(?P<month>{MONTH})[ /-](?P<day>\d\d?)(?:th)?{_NOT_A_TIME}{_YEAR}",
    rf"(?P<day>\d\d?)(?:th)? (?:of )?(?P<month>{MONTH}){_YEAR}",
)
def _day_and_month(found: re.Match[str], view: Viewpoint) -> Days:
    return _date(view, int(found["day"]), MONTHS.index(found["month"]) + 1, _year(found, view))


@_reads(rf"(?P<nth>[1-5]th|last) (?P<weekday>{WEEKDAY}) (?:of|in) {_PERIOD}")
def _nth_weekday(found: re.Match[str], view: Viewpoint) -> Days:
    whole = _period(found, view)
    days = [day for day in _each_day(whole) if WEEKDAYS[day.weekday()] == found["weekday"]]
    index = -1 if found["nth"] == "last" else int(found["nth"][0]) - 1
    if index >= len(days):
        raise UnclearDateError(f"{whole.first:%B} has no fifth {found['weekday'].title()}.")
    return Days.one(days[index])


@_reads(rf"(?P<day>\d\d?)th (?:day )?(?:of )?(?P<step>{_STEP}) month", r"(?P<day>\d\d?)th(?: (?:day )?of month)?")
def _day_of_month(found: re.Match[str], view: Viewpoint) -> Days:
    day = int(found["day"])
    if step := found.groupdict().get("step"):
        month = view.today.date + relativedelta(months=_STEPS[step])
        return _date(view, day, month.month, month.year)
    months = (view.origin + relativedelta(months=count) for count in range(-2, 3))
    if not (days := list(_existing((month.year, month.month, day) for month in months))):
        raise UnclearDateError(f"No month has a day {day}.")
    return Days.one(view.nearest(days))


@_reads(rf"(?P<edge>end|last day|start|beginning|1th day|early|middle|mid|late|rest|remainder) (?:of )?{_PERIOD}")
def _edge(found: re.Match[str], view: Viewpoint) -> Days:
    whole, today = _period(found, view), view.today.date
    if found["edge"] in ("rest", "remainder"):
        return Days(max(today, whole.first), whole.last, "range")
    if found["edge"] in ("middle", "mid"):
        if whole.unit == "month":
            return Days.one(whole.first.replace(day=15))
        if whole.unit == "week":
            return Days.one(weekday_in(whole, WEEKDAYS.index("wednesday")))
        raise UnclearDateError(f"I can't tell which day “{found[0]}” is.")
    at_end = found["edge"] in ("end", "last day", "late")
    if whole.unit == "week":
        day = weekday_in(whole, FRIDAY if at_end else 0)
        return Days.one(day + WEEK if day < today and not found["step"] and not view.past else day)
    if not at_end and not (found["step"] or found["month"] or view.past) and whole.first < today:
        return Days.one(whole.last + DAY)
    return Days.one(whole.last if at_end else whole.first)


@_reads(rf"(?P<weekday>{WEEKDAY}) (?P<later>week|after next)")
def _weekday_week(found: re.Match[str], view: Viewpoint) -> Days:
    weekday, today = WEEKDAYS.index(found["weekday"]), view.today
    if found["later"] == "week":
        return Days.one(_coming(weekday, today.date) + WEEK)
    return Days.one(weekday_in(_week(today, 2), weekday))


@_reads(rf"(?:end of )?(?:this )?(?:(?P<step>{_STEP}|past) )?(?P<weekday>{WEEKDAY})s?")
def _weekday(found: re.Match[str], view: Viewpoint) -> Days:
    weekday, step = WEEKDAYS.index(found["weekday"]), found["step"]
    if step == "next" or (step == "following" and view.origin == view.today.date):
        return Days.one(weekday_in(_week(view.today, 1), weekday))
    if step in ("last", "previous", "past"):
        return Days.one(_coming(weekday, view.today.date - DAY - WEEK))
    day = _coming(weekday, view.origin - WEEK) if view.past else _coming(weekday, view.origin)
    return Days(day, day, weekday=True)


@_reads(rf"(?:(?P<step>{_STEP}|past) (?P<count>\d{{1,3}}|few) |past )(?P<unit>day|week|month|year)")
def _stretch(found: re.Match[str], view: Viewpoint) -> Days:
    count = 3 if found["count"] == "few" else int(found["count"] or 1)
    today, length = view.today.date, relativedelta(**{f"{found['unit']}s": count})  # type: ignore[arg-type]
    return (
        Days(today, today + length, "range")
        if _STEPS.get(found["step"], -1) >= 0
        else Days(today - length, today, "range")
    )


@_reads(r"(?P<unit>weekend|week|month) after next")
def _after_next(found: re.Match[str], view: Viewpoint) -> Days:
    return _unit(found["unit"], 2, view.today)


@_reads(rf"(?:{'|'.join(_HOLIDAYS)})")
def _holiday(found: re.Match[str], view: Viewpoint) -> Days:
    month, day = _HOLIDAYS[found[0]]
    return _date(view, day, month, None)


@_reads(r"easter(?: sunday)?|easter monday|good friday")
def _easter(found: re.Match[str], view: Viewpoint) -> Days:
    after = {"easter monday": 1, "good friday": -2}.get(found[0], 0)
    return Days.one(view.nearest(easter(view.origin.year + count) + after * DAY for count in (-1, 0, 1)))


@_reads(rf"(?:this )?{_PERIOD}", rf"(?P<step>{_STEP}) (?P<month>{MONTH})(?P<unit>){_YEAR}")
def _period(found: re.Match[str], view: Viewpoint) -> Days:
    if found["unit"]:
        coming_weekend = found["unit"] == "weekend" and found["step"] in ("coming", "upcoming")
        return _unit(found["unit"], 0 if coming_weekend else _STEPS.get(found["step"], 0), view.today)
    month, this_month = MONTHS.index(found["month"]) + 1, view.origin.replace(day=1)
    step = _STEPS.get(found["step"], 0)
    origin = Viewpoint(view.today, this_month + step * DAY, step < 0 or (view.past and not step))
    first = _date(origin, 1, month, _year(found, view)).first
    return Days(first, first + relativedelta(day=31), "month")


def weekday_in(days: Days, weekday: int) -> date:
    return _coming(weekday, days.first - DAY)


def _coming(weekday: int, after: date) -> date:
    return after + ((weekday - after.weekday() - 1) % 7 + 1) * DAY


def _week(today: Today, step: int) -> Days:
    first = today.week_of(today.date) + step * WEEK
    return Days(first, first + 6 * DAY, "week")


def _unit(unit: str, step: int, today: Today) -> Days:
    if unit == "week":
        return _week(today, step)
    if unit == "weekend":
        saturday = today.date + (_SATURDAY - today.date.weekday()) * DAY + step * WEEK
        return Days(saturday, saturday + DAY, "weekend")
    months = {"month": 1, "quarter": 3, "year": 12}[unit]
    first = today.date + relativedelta(day=1, months=step * months - (today.date.month - 1) % months)
    return Days(first, first + relativedelta(months=months) - DAY, "month" if months == 1 else "year")


def _each_day(days: Days) -> Iterator[date]:
    return (days.first + count * DAY for count in range((days.last - days.first).days + 1))


def _year(found: re.Match[str], view: Viewpoint) -> int | None:
    if not (text := found.groupdict().get("year")):
        return None
    if text.endswith("year"):
        return view.today.date.year + _STEPS[text.split()[0]]
    year = int(text.replace(" ", "").lstrip("'"))
    return year if year >= 100 else year + (1900 if year >= 70 else 2000)


def _existing(candidates: Iterable[tuple[int, int, int]]) -> Iterator[date]:
    for candidate in candidates:
        try:
            yield date(*candidate)
        except ValueError:
            continue


def _date(view: Viewpoint, day: int, month: int, year: int | None) -> Days:
    years = [year] if year else range(view.origin.year - 8, view.origin.year + 9)
    if not (days := list(_existing((each, month, day) for each in years))):
        name = f"{day} {MONTHS[month - 1].title()} {year or ''}".strip() if 1 <= month <= 12 else f"month {month}"
        raise ImpossibleDateError(f"There is no {name}.")
    return Days.one(days[0] if year else view.nearest(days))
