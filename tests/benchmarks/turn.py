"""Time Daybook's whole chat turn against the stock recipe's reading alone, message by message in turn.

python run.py benchmark [--messages N] [--records N]
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

TRAINING = Path(__file__).parents[2] / "models" / "training"
sys.path.append(str(TRAINING))

import books  # noqa: E402
import stock  # noqa: E402

import daybook  # noqa: E402
import markup  # noqa: E402
from daybook import settings  # noqa: E402
from daybook.language import model_files  # noqa: E402
from daybook.language.intent import Do  # noqa: E402
from evaluate import expected, meaning  # noqa: E402

# Each runs in a process of its own, and prints the seconds to its first answer and its peak memory.
FIRST_ANSWER = """import time; started = time.perf_counter(); import re, sys; {}
print(time.perf_counter() - started, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])"""
OURS = "import daybook; daybook.open(sys.argv[1], 'local').conversation().send('remind me to vote tomorrow')"
THEIRS = "import stock; stock.Stock(sys.argv[1]).read('remind me to vote tomorrow')"


def timed(call, text):
    started = time.perf_counter()
    result = call(text)
    return result, 1000 * (time.perf_counter() - started)


def first_answer(program, argument):
    command = [sys.executable, "-c", FIRST_ANSWER.format(program), argument]
    seconds, kilobytes = subprocess.check_output(command, cwd=Path(__file__).parent, text=True).split()
    return f"{float(seconds):.2f} s from start to first answer, {int(kilobytes) / 1000:.0f} MB at peak"


def in_stock_slots(request):
    """What the stock recipe's three slots can say of a request."""
    kept = {slot: getattr(request, slot) for slot in stock.SLOTS}
    return meaning(type(request)(request.do, kind=request.kind, **kept | {"when": request.when or request.on}))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=150)
    parser.add_argument("--records", type=int, default=500, help="notes, tasks and events in the book, of each")
    options = parser.parse_args()
    examples = [each for each in markup.read(TRAINING / "validation/messages.txt") if len(each.parts) == 1]
    examples = Random(1).sample(examples, options.messages)
    stock_file = stock.built(settings.models_folder() / "training")
    baseline = stock.Stock(stock_file)
    baseline.read("warm up")

    millis, right = {"Daybook": [], "stock": []}, {"Daybook": [], "stock": []}
    with tempfile.TemporaryDirectory() as folder, daybook.open(folder, "local") as book:
        book.load(books.snapshot(options.records, book.today().date))
        chat = book.conversation("benchmark")
        chat.send("warm up")
        for example in examples:
            theirs, their_time = timed(baseline.read, example.text)
            _, our_time = timed(chat.send, example.text)
            chat.send("no")
            if theirs and theirs.do not in (Do.CHAT, Do.HOLD):
                millis["Daybook"].append(our_time)
                millis["stock"].append(their_time)
            wanted = in_stock_slots(expected(example)[0])
            ours = next((intent.requests[0] for intent in chat.read(example.text).intents), None)
            for name, request in (("Daybook", ours), ("stock", theirs)):
                got = in_stock_slots(request) if request else (None,)
                right[name].append((got[0] == wanted[0], got == wanted))
        files = {
            "Daybook": (OURS, folder, model_files.ready(settings.models_folder())),
            "stock": (THEIRS, stock_file, stock_file),
        }
        print(f"{len(millis['stock'])} of {len(examples)} messages were answered by the stock recipe, and are timed.")
        for name, (program, argument, file) in files.items():
            median, slow = statistics.median(millis[name]), statistics.quantiles(millis[name], n=20)[-1]
            actions, wholes = (statistics.mean(map(float, column)) for column in zip(*right[name], strict=True))
            print(f"{name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms ({slow / median:.1f} times)")
            print(f"    action right {actions:.0%}, with title, target and date {wholes:.0%}")
            print(f"    {file.stat().st_size / 1e6:.0f} MB on disk; {first_answer(program, argument)}")
    print(f"Daybook is {statistics.median(millis['stock']) / statistics.median(millis['Daybook']):.1f} times faster.")


if __name__ == "__main__":
    main()
