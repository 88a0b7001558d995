"""What a date phrase says, before it is applied to anything."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date, time, timedelta, tzinfo
from typing import Literal

from dateutil.relativedelta import relativedelta

from daybook.domain.errors import DaybookError


class UnclearDateError(DaybookError):
    """The phrase is incomplete, or not wholly understood."""


class ImpossibleDateError(UnclearDateError):
    """It is plainly a date, but there is no such one."""


@dataclass(frozen=True, slots=True)
class Days:
    first: date
    last: date
    unit: Literal["day", "weekend", "week", "month", "year", "range"] = "day"
    weekday: bool = False
    """Said as a bare weekday, which may still turn out to be today."""

    @classmethod
    def one(cls, day: date) -> Days:
        return cls(day, day)


@dataclass(frozen=True, slots=True)
class Clock:
    hour: int
    minute: int = 0
    certain: bool = True
    """False if the half of the day was not said. Midnight at a day's end is hour 24."""

    @property
    def offset(self) -> timedelta:
        return timedelta(hours=self.hour, minutes=self.minute)


@dataclass(frozen=True, slots=True)
class DayPart:
    usual: time
    first_hour: int
    last_hour: int


@dataclass(slots=True)
class Phrase:
    days: Days | None = None
    end_days: Days | None = None
    clock: Clock | None = None
    end_clock: Clock | None = None
    hours_each_day: bool = False
    """The hours were said apart from the days: "Monday to Wednesday, 9 to 5"."""
    part: DayPart | None = None
    all_day: bool = False
    length: timedelta | None = None
    shift: relativedelta | None = None
    from_now: bool = False
    """The shift counts from now ("in an hour"), not from the thing's own date ("an hour later")."""
    bound: Literal["before", "by", "after", "since"] | None = None
    zone: tzinfo | None = None
    rule: dict[str, str] = field(default_factory=dict)
    rule_end: date | relativedelta | None = None

    @property
    def has_time(self) -> bool:
        return bool(self.clock or self.part)
