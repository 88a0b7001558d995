"""Phrases to dates, periods and repeats, counted from a clock that is passed in.

A phrase is understood whole or not at all: `UnclearDateError` says what to ask.
"""

from daybook.dates.grammar import is_date, parse
from daybook.dates.meaning import HOUR, Period, Timing, due, moved, period, resized, span
from daybook.dates.phrase import Phrase, UnclearDateError

__all__ = [
    "HOUR",
    "Period",
    "Phrase",
    "Timing",
    "UnclearDateError",
    "due",
    "is_date",
    "moved",
    "parse",
    "period",
    "resized",
    "span",
]
