"""Where Daybook keeps things, and the person's date conventions."""

from __future__ import annotations

import locale
import os
import sys
import tomllib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import platformdirs
import tzlocal

from daybook.domain.errors import BadInputError
from daybook.domain.times import DATE_ORDERS, WEEKDAYS

FILE_NAME = "settings.toml"

# By territory, from Unicode's CLDR. Everywhere else is day first, and begins the week on Monday.
_MONTH_FIRST = frozenset("US PH AS GU MH MP PR UM VI".split())
_YEAR_FIRST = frozenset("CA CN HU JP KR LT MN SE TW ZA".split())
_SUNDAY_FIRST = frozenset("US BR CA CO GU HK ID IL IN JP KE KR MX PE PH PK PR PT SA SG TH TW VE ZA".split())
_SATURDAY_FIRST = frozenset("AF BH DZ EG IQ IR JO KW LY OM QA SD SY".split())


def data_folder() -> Path:
    return Path(os.environ.get("DAYBOOK_HOME") or platformdirs.user_data_dir("daybook", appauthor=False)).expanduser()


def models_folder() -> Path:
    return Path(
        os.environ.get("DAYBOOK_MODELS") or platformdirs.user_cache_dir("daybook", appauthor=False)
    ).expanduser()


def system_now() -> datetime:
    return datetime.now(tzlocal.get_localzone())


@dataclass(frozen=True, slots=True)
class Conventions:
    week_start: int
    date_order: str


def conventions(folder: Path, week_start: str | None, date_order: str | None) -> Conventions:
    """Each as given, else as in the folder's settings file, else as is usual where the system says it is."""
    path = folder / FILE_NAME
    try:
        saved = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
    except (OSError, ValueError) as error:
        raise BadInputError(f"Cannot read {path}: {error}") from error
    territory = _territory()
    usual_start = "sunday" if territory in _SUNDAY_FIRST else "saturday" if territory in _SATURDAY_FIRST else "monday"
    usual_order = "MDY" if territory in _MONTH_FIRST else "YMD" if territory in _YEAR_FIRST else "DMY"
    start = str(week_start or saved.get("week_start", usual_start)).lower()
    order = str(date_order or saved.get("date_order", usual_order if territory else "MDY")).upper()
    if start not in WEEKDAYS:
        raise BadInputError(f"week_start is “{start}”, but must be a day such as monday.")
    if order not in DATE_ORDERS:
        raise BadInputError(f"date_order is “{order}”, but must be one of {', '.join(DATE_ORDERS)}.")
    return Conventions(WEEKDAYS.index(start), order)


def _territory() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return name.partition(".")[0].partition("@")[0].partition("_")[2].upper()
