"""Compare the date reader with the English specs of Microsoft Recognizers-Text.

python tests/benchmarks/public_dates.py PUBLIC_DATA_FOLDER [-v]
"""

import argparse
import gzip
import json
import sys
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from daybook import dates
from daybook.domain.times import Today


def agrees(match, today):
    """With any of the spec's values: it lists both the past and the future reading, and both halves of the day."""
    for past in (False, True):
        phrase = dates.parse(match["text"], today, past)
        start = dates.due(phrase, today).start
        stretch = dates.period(phrase, today)
        ours = {
            "date": f"{start:%Y-%m-%d}",
            "time": f"{start:%H:%M}",
            "datetime": f"{start:%Y-%m-%d %H:%M}",
            "timerange": f"{stretch.start:%H:%M}",
            "daterange": f"{stretch.start:%Y-%m-%d}",
            "datetimerange": f"{stretch.start:%Y-%m-%d %H:%M}",
        }[match["type"]]
        if any(value.get("value", value.get("start", "")).startswith(ours) for value in match["values"]):
            return True
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--most-different", type=int, help="fail above this many days and times read otherwise")
    parser.add_argument("-v", "--verbose", action="store_true")
    options = parser.parse_args()
    tally = Counter()
    with gzip.open(options.data / "dates" / "recognizers_en.jsonl.gz", "rt") as lines:
        for spec in map(json.loads, lines):
            today = Today(datetime.fromisoformat((spec["reference"] or "2016-11-07")[:19]).replace(tzinfo=UTC))
            for match in spec["matches"]:
                if match["type"] in ("set", "duration", "timezone") or not match["values"]:
                    continue
                try:
                    verdict = "same" if agrees(match, today) else "different"
                except dates.UnclearDateError:
                    verdict = "asked"
                tally["ranges" if "range" in match["type"] else "days and times", verdict] += 1
                if options.verbose and verdict != "same":
                    print(verdict, match["type"], repr(match["text"]), f"{today.now:%a %F %R}", match["values"][-1])
    for group in ("days and times", "ranges"):
        print(f"{group}: " + ", ".join(f"{tally[group, each]} {each}" for each in ("same", "asked", "different")))
    return int(options.most_different is not None and tally["days and times", "different"] > options.most_different)


if __name__ == "__main__":
    sys.exit(main())
