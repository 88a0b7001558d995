"""Time what follows the reading of a message, in a usual book and in one ten times its size.

python tests/benchmarks/scale.py [RECORDS]
"""

import sys
import tempfile
import time

import books

import daybook

MESSAGES = """remind me to descale the kettle tomorrow at 3
schedule a tasting on friday at 12
move the tasting to monday
mark descale the kettle as done
make a picnic list with olives and rugs
add cups to the picnic list
move the zebra crossing to friday
what's on this week?
am I free tomorrow?
what's overdue?
what does Femi owe me?
search my notes for boiler lease
show my notes
summarise the Garden 0 project
undo""".splitlines()


def measure(records):
    millis = {}

    def timed(name, call, *arguments):
        started = time.perf_counter()
        call(*arguments)
        millis[name] = min(millis.get(name, 1e9), 1000 * (time.perf_counter() - started))

    with tempfile.TemporaryDirectory() as folder, daybook.open(folder, "rules") as book:
        timed("(import)", book.load, books.snapshot(records, book.today().date))
        timed("(export)", book.snapshot)
        chat = book.conversation("benchmark")
        for _ in range(3):
            for text in MESSAGES:
                timed(text, chat.apply, chat.read(text))
            while chat.send("undo").status == "done":
                pass
    return millis


if __name__ == "__main__":
    usual = int(sys.argv[1]) if sys.argv[1:] else 1000
    small, large = measure(usual), measure(10 * usual)
    print(f"{'ms, with this many of each kind':50}{usual:8}{10 * usual:8}   ratio")
    for name in small:
        print(f"{name:50}{small[name]:8.1f}{large[name]:8.1f}{large[name] / small[name]:8.1f}")
