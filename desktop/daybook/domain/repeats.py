"""RFC 5545 repeat rules, expanded in wall-clock time."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time

from dateutil.rrule import rrulestr

from daybook.domain.errors import BadInputError
from daybook.domain.times import When, at, day_of

BYDAY = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_FREQUENCIES = ("HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY")
_SHORTEST_MONTH = 28


def parts(rule: str) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in rule.upper().removeprefix("RRULE:").split(";") if part)


def join(rule: dict[str, str]) -> str:
    return ";".join(f"{key}={value}" for key, value in rule.items())


def month_day(day: int) -> dict[str, str]:
    """The rule parts for that day of each month, or the last day of a shorter one."""
    if day <= _SHORTEST_MONTH:
        return {"BYMONTHDAY": str(day)}
    if day == 31:
        return {"BYMONTHDAY": "-1"}
    return {"BYMONTHDAY": ",".join(map(str, range(_SHORTEST_MONTH, day + 1))), "BYSETPOS": "-1"}


def last_day(rule: str, start: When) -> date | None:
    until = _until(parts(rule), start)
    return until.date() if until else None


def check(rule: str, start: When) -> None:
    """Refuse a rule that is malformed or can never match."""
    found = parts(rule)
    try:
        if found.get("FREQ") not in _FREQUENCIES or int(found.get("INTERVAL", 1)) < 1:
            raise ValueError(rule)
        _until(found, start)
        found.pop("UNTIL", None)
        # dateutil searches up to the year 9999, so begin one calendar cycle short of it.
        next(iter(rrulestr(join(found), dtstart=_wall(start).replace(year=9968))))
    except (ValueError, TypeError, IndexError, StopIteration) as error:
        raise BadInputError(f"“{rule}” is not a repeat rule that Daybook can follow") from error


def dates(rule: str, start: When) -> Iterator[When]:
    """Each date of the rule from `start` on, in the form and zone of `start`."""
    found = parts(rule)
    until = _until(found, start)
    found.pop("UNTIL", None)
    previous = None
    for wall in rrulestr(join(found), dtstart=_wall(start)):
        if until and wall > until:
            return
        when = at(wall.date(), wall.time(), start.tzinfo) if isinstance(start, datetime) else wall.date()
        if when != previous:
            yield when
        previous = when


def task_dates(rule: str, start: When) -> Iterator[When]:
    """As `dates`, but a monthly task is still due in a month that lacks its day."""
    found = parts(rule)
    day = found.get("BYMONTHDAY", str(day_of(start).day))
    if found["FREQ"] == "MONTHLY" and day.isdigit() and not found.keys() & {"BYDAY", "BYSETPOS"}:
        found |= month_day(int(day))
    return dates(join(found), start)


def rebased(rule: str, old: When, new: When) -> str:
    """The rule for a series whose date moved from `old` to `new`."""
    found, was, day = parts(rule), day_of(old), day_of(new)
    if was == day:
        return rule
    if found["FREQ"] == "WEEKLY" and "BYDAY" in found:
        days = set(found["BYDAY"].split(","))
        if BYDAY[day.weekday()] not in days:
            days = days - {BYDAY[was.weekday()]} | {BYDAY[day.weekday()]}
        found["BYDAY"] = ",".join(name for name in BYDAY if name in days)
    elif found["FREQ"] in ("MONTHLY", "YEARLY") and found.keys() & {"BYDAY", "BYMONTHDAY"}:
        found.pop("BYSETPOS", None)
        if "BYDAY" in found:
            week, nth = (day.day + 6) // 7, re.fullmatch(r"(-?\d)[A-Z]{2}", found["BYDAY"])
            # "The first Friday" moved to a Thursday is the first Thursday.
            kept = nth[1] if nth and was.weekday() != day.weekday() else week if week < 5 else -1
            found["BYDAY"] = f"{kept}{BYDAY[day.weekday()]}"
        else:
            found |= month_day(day.day)
        if found["FREQ"] == "YEARLY":
            found["BYMONTH"] = str(day.month)
    return join(found)


def is_several_a_week(rule: str) -> bool:
    found = parts(rule)
    return found["FREQ"] in ("HOURLY", "DAILY") or (found["FREQ"] == "WEEKLY" and "," in found.get("BYDAY", ""))


def ending_on(rule: str, day: date, start: When) -> str:
    found = parts(rule) | {"UNTIL": until(day, start)}
    found.pop("COUNT", None)
    return join(found)


def until(day: date, start: When) -> str:
    """An UNTIL value that includes that day, in the form that RFC 5545 asks for beside `start`."""
    if isinstance(start, datetime):
        return f"{at(day, time(23, 59, 59), start.tzinfo).astimezone(UTC):%Y%m%dT%H%M%SZ}"
    return f"{day:%Y%m%d}"


def _wall(when: When) -> datetime:
    return when.replace(tzinfo=None) if isinstance(when, datetime) else datetime.combine(when, time())


def _until(rule: dict[str, str], start: When) -> datetime | None:
    if not (text := rule.get("UNTIL")):
        return None
    if "T" not in text:
        return datetime.combine(date.fromisoformat(text), time.max)
    moment = datetime.fromisoformat(text)
    return _wall(moment.astimezone(start.tzinfo) if moment.tzinfo and isinstance(start, datetime) else moment)
