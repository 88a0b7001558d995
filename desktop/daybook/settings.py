"""Where Daybook keeps things, and what the person has chosen."""

from __future__ import annotations

import json
import locale
import os
import re
import sys
import tomllib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import platformdirs
import tzlocal

from daybook.domain.errors import BadInputError, StoreError
from daybook.domain.times import DATE_ORDERS, WEEKDAYS

FILE_NAME = "settings.toml"
# As Qt writes keys: on macOS, Meta is Control. That system keeps Control+Option+Space for its input sources.
USUAL_HOTKEY = "Meta+Shift+Space" if sys.platform == "darwin" else "Ctrl+Alt+Space"

# By territory, from Unicode's CLDR. Everywhere else is day first, and begins the week on Monday.
_MONTH_FIRST = frozenset("US PH AS GU MH MP PR UM VI".split())
_YEAR_FIRST = frozenset("CA CN HU JP KR LT MN SE TW ZA".split())
_SUNDAY_FIRST = frozenset("US BR CA CO GU HK ID IL IN JP KE KR MX PE PH PK PR PT SA SG TH TW VE ZA".split())
_SATURDAY_FIRST = frozenset("AF BH DZ EG IQ IR JO KW LY OM QA SD SY".split())


def data_folder() -> Path:
    return Path(os.environ.get("DAYBOOK_HOME") or platformdirs.user_data_dir("daybook", appauthor=False)).expanduser()


def make_private(folder: Path) -> None:
    """Make the data folder, for files that are written before the database is opened."""
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if not any(folder.iterdir()):
            folder.chmod(0o700)
    except OSError as error:
        raise StoreError(f"Daybook cannot use its data folder: {error}.") from error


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
    saved = _saved(folder)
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


def hotkey(folder: Path) -> str:
    """The keys for quick capture. Empty if there are to be none."""
    return str(_saved(folder).get("hotkey", USUAL_HOTKEY))


def save(folder: Path, name: str, value: str) -> None:
    """Change one setting, and leave the file's other lines and its comments as they are."""
    path, wanted = folder / FILE_NAME, _saved(folder) | {name: value}
    line, draft = f"{name} = {json.dumps(value, ensure_ascii=False)}", path.with_suffix(".part")
    try:
        old = path.read_text("utf-8-sig") if path.exists() else ""
        new, found = re.subn(rf"""^[ \t]*{name}[ \t]*=[ \t]*(?:"[^"]*"|'[^']*')""", lambda _: line, old, flags=re.M)
        new = new if found else f"{line}\n{old}"
        if tomllib.loads(new) != wanted:
            raise ValueError(f"{name} is written in an unusual way")
        with draft.open("w", encoding="utf-8") as file:
            file.write(new)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        raise BadInputError(f"Cannot change {path}: {error}") from error


def _saved(folder: Path) -> dict[str, Any]:
    path = folder / FILE_NAME
    try:
        return tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
    except (OSError, ValueError) as error:
        raise BadInputError(f"Cannot read {path}: {error}") from error


def _territory() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return name.partition(".")[0].partition("@")[0].partition("_")[2].upper()
