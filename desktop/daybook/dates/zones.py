"""Time zones as people name them: "PT", "eastern", "London time"."""

from __future__ import annotations

import re
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_NAMES = {
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Denver": "mt mst mdt mountain",
    "America/Chicago": "ct cst cdt central",
    "America/New_York": "et est edt eastern",
    "UTC": "utc gmt z",
    "Europe/London": "bst uk",
    "Europe/Berlin": "cet cest",
    "Europe/Helsinki": "eet eest",
    "Asia/Kolkata": "ist india",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Tokyo": "jst japan",
    "Australia/Sydney": "aest aedt",
    "Pacific/Auckland": "nzst nzdt nz",
}
_ZONES = {name: zone for zone, names in _NAMES.items() for name in names.split()}
_NAMED = re.compile(rf"({'|'.join(_ZONES)})(?: (?:standard |daylight )?time)?\b")
_CITY = re.compile(r"([a-z]+(?: [a-z]+)?) time\b")


def zone_at(text: str, position: int) -> tuple[ZoneInfo, int] | None:
    """The zone named at that position, and where its name ends."""
    if found := _NAMED.match(text, position):
        return ZoneInfo(_ZONES[found[1]]), found.end()
    if (found := _CITY.match(text, position)) and found[1] in _cities():
        return ZoneInfo(_cities()[found[1]]), found.end()
    return None


@cache
def _cities() -> dict[str, str]:
    return {key.rpartition("/")[2].replace("_", " ").lower(): key for key in sorted(available_timezones())}
