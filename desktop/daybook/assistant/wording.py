"""Dates, repeats and amounts in words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date, datetime

from daybook.dates import Period
from daybook.domain import repeats
from daybook.domain.records import Task
from daybook.domain.schedule import Entry
from daybook.domain.times import WEEKDAYS, Today, When, day_of, local

_UNITS = {"HOURLY": "hour", "DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}
_NTH = {"1": "first", "2": "second", "3": "third", "4": "fourth", "5": "fifth", "-1": "last"}
_OFFERS = {
    "Added": "Add",
    "Described": "Describe",
    "Done:": "Tick off",
    "Marked": "Mark",
    "Moved": "Move",
    "Renamed": "Rename",
    "Replaced": "Replace",
    "Restored": "Restore",
    "Saved": "Save",
    "Started": "Start",
    "Took": "Take",
    "Updated": "Update",
}


def day(when: date, today: Today) -> str:
    """The year is there when it is not this one."""
    month_first = today.date_order == "MDY"
    text = f"{when:%a %b} {when.day}" if month_first else f"{when:%a} {when.day} {when:%b}"
    return text if when.year == today.date.year else f"{text} {when.year}"


def long_day(when: date, today: Today) -> str:
    return f"{when:%A, %B} {when.day}" if today.date_order == "MDY" else f"{when:%A} {when.day} {when:%B}"


def clock(moment: datetime, today: Today) -> str:
    moment = moment.astimezone(today.zone)
    if today.date_order == "MDY":
        return f"{moment.hour % 12 or 12}:{moment.minute:02} {'pm' if moment.hour >= 12 else 'am'}"
    return f"{moment:%H:%M}"


def when(value: When, today: Today) -> str:
    text = day(day_of(value, today.zone), today)
    return f"{text}, {clock(value, today)}" if isinstance(value, datetime) else text


def hours(start: datetime, end: datetime, today: Today) -> str:
    return clock(start, today) if start == end else f"{clock(start, today)} – {clock(end, today)}"


def span(start: When, end: When, today: Today) -> str:
    start, end = local(start, today.zone), local(end, today.zone)
    if isinstance(start, datetime) and isinstance(end, datetime) and start.date() == end.date():
        return f"{day(start.date(), today)}, {hours(start, end, today)}"
    return f"{when(start, today)}, all day" if start == end else f"{when(start, today)} – {when(end, today)}"


def within_day(entry: Entry, today: Today) -> str:
    """Its time, in a list that already names the day."""
    first, last = entry.days(today.zone)
    if first != last:
        return span(entry.start, entry.end, today)
    if isinstance(entry.start, datetime) and isinstance(entry.end, datetime):
        return hours(entry.start, entry.end, today)
    return "due" if isinstance(entry.record, Task) else "all day"


def period(stretch: Period, today: Today) -> str:
    first, last = stretch.days
    if stretch.open_start or stretch.open_end:
        return f"up to {day(last, today)}" if stretch.open_start else f"from {day(first, today)} on"
    if first != last:
        return f"{day(first, today)} – {day(last, today)}"
    whole = not stretch.timed and stretch.end.date() != first and not stretch.start.hour
    return day(first, today) if whole else f"{day(first, today)}, {hours(stretch.start, stretch.end, today)}"


def repeat(rule: str, start: When, today: Today) -> str:
    found = repeats.parts(rule)
    unit, interval = _UNITS[found["FREQ"]], int(found.get("INTERVAL", 1))
    text = f"every {unit}" if interval == 1 else f"every {interval} {unit}s"
    days = re.findall(r"([+-]?\d+)?([A-Z]{2})", found.get("BYDAY", ""))
    names = [
        f"the {_NTH.get(nth, nth)} " * bool(nth) + WEEKDAYS[repeats.BYDAY.index(name)].title() for nth, name in days
    ]
    if tuple(name for _, name in days) == repeats.BYDAY[:5]:
        names = ["weekday"]
    if names and (position := found.get("BYSETPOS")):
        names = [f"the {_NTH.get(position, position)} {listed(names)}"]
    if month_days := found.get("BYMONTHDAY", "").split(",")[-1 if "BYSETPOS" in found else 0 :]:
        names += ["the last day" if each == "-1" else f"the {_ordinal(int(each))}" for each in month_days if each]
    if names:
        text = f"every {listed(names)}" if text == "every week" else f"{text} on {listed(names)}"
    if last := repeats.last_day(rule, start):
        text += f" until {day(last, today)}"
    return text + (f", {found['COUNT']} times" if "COUNT" in found else "")


def _ordinal(number: int) -> str:
    return f"{number}{'th' if number // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def listed(names: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def shortened(text: str, most: int) -> str:
    """Cut between words, where there are any."""
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def proposed(report: str) -> str:
    """A report of a change, as an offer to make it: "Added the task…" becomes "Add the task…"."""
    return " ".join(re.sub(r"^\w+:?", lambda verb: _OFFERS.get(verb[0], verb[0]), line) for line in report.splitlines())
