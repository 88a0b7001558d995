"""Time the window on a large book, against an empty Qt window.

xvfb-run -a python tests/benchmarks/window.py [RECORDS]

Each start is a process of its own, timed from its first import to its first paint.
"""

import time

STARTED = time.perf_counter()

import gc  # noqa: E402
import os  # noqa: E402
import re  # noqa: E402
import statistics  # noqa: E402
import subprocess  # noqa: E402
import sys  # noqa: E402
import tempfile  # noqa: E402
from pathlib import Path  # noqa: E402

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer  # noqa: E402
from PySide6.QtWidgets import QApplication, QMainWindow  # noqa: E402

STARTS, REPEATS = 7, 5


class FirstPaint(QObject):
    def __init__(self, widget):
        super().__init__()
        self.loop = QEventLoop()
        widget.installEventFilter(self)

    def eventFilter(self, _, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, self.loop.quit)
        return False


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def start(folder):
    app = QApplication([])
    if not folder:
        workspace, windows, window = None, None, QMainWindow()
        window.show()
    else:
        import daybook
        from daybook.ui import theme
        from daybook.ui.app import Windows
        from daybook.ui.workspace import Workspace

        theme.follow_system(app)
        workspace = Workspace(daybook.open(folder))
        windows = Windows(workspace)
        window = windows.open[0]
    painted = FirstPaint(window)
    painted.loop.exec()
    return app, workspace, windows, window


def report(name, step, widget):
    """The first time, which may import and build, and the median after it. Painting is included."""
    millis = []
    for index in range(REPEATS + 1):
        started = time.perf_counter()
        step(index)
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        widget.update()  # all of it, in one paint with what the step asked for
        QApplication.processEvents()
        millis.append(1000 * (time.perf_counter() - started))
        yield
    print(f"{name:34} first {millis[0]:4.0f} ms, then {statistics.median(millis[1:]):3.0f} ms")


def use(workspace, window):
    from datetime import timedelta

    from daybook.domain.records import Note, Project
    from daybook.store import Filter
    from daybook.ui.capture.box import CaptureBox
    from daybook.ui.capture.focus import Focus

    store, today = workspace.book.store, workspace.book.today().date
    notes, projects = store.find(Note, Filter(limit=REPEATS + 1)), store.find(Project)
    views = [("calendar", view) for view in ("month", "week", "day", "agenda")] + [
        ("tasks", "list"),
        ("tasks", "board"),
    ]
    steps = {
        f"switch to {page}: {view}": lambda _, page=page, view=view: window.show_view(page, view)
        for page, view in views
    }
    steps["switch to Today"] = lambda _: window.show_page("today")
    steps["open a note"] = lambda index: window.open(notes[index].ref)
    steps["open a project"] = lambda index: window.open(projects[index].ref)
    for _ in zip(*(report(name, step, window) for name, step in steps.items()), strict=True):
        pass
    for view, days in (("month", 31), ("week", 7)):
        window.show_view("calendar", view)
        list(
            report(
                f"page the {view}",
                lambda n, days=days: window.calendar.show_day(today - timedelta(days * n + days)),
                window,
            )
        )
    box = CaptureBox(workspace, Focus())
    for _ in report("show the capture box", lambda _: box.summon(), box):
        box.hide()
    window.show_page("today")
    kilobytes = re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    print(f"memory before the model: {int(kilobytes) / 1000:.0f} MB")


def longest_stall(act, busy):
    ticks = [time.perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    act()
    while busy():
        wait(20)
    return 1000 * max(later - earlier for earlier, later in zip(ticks, [*ticks[1:], time.perf_counter()], strict=True))


def for_a_second():
    end = time.perf_counter() + 1
    return lambda: time.perf_counter() < end


def talk(workspace, window):
    print(f"longest stall, loading the model: {longest_stall(workspace.load_model, lambda: workspace.activity):.0f} ms")
    messages = [
        "remind me to descale the kettle tomorrow at 3",
        "what's on this week?",
        "move the kettle to friday",
        "undo",
    ]
    stall = longest_stall(lambda: [window.talker.send(text) for text in messages * 5], lambda: window.talker.busy)
    print(f"longest stall, over 20 messages: {stall:.0f} ms")
    window.pages.today.plan.setFocus()
    wait(1500)
    used = time.process_time()
    wait(10_000)
    print(f"processor time in 10 idle seconds: {1000 * (time.process_time() - used):.0f} ms")


def main(records):
    import books

    import daybook

    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as bytecode:
        with daybook.open(folder, "rules") as book:
            book.load(books.snapshot(records, book.today().date))
        # An installed app has its bytecode. A checkout may not, so the first pair of starts writes it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        runs = [
            [float(subprocess.check_output([sys.executable, __file__, "start", each])) for each in ("", folder)]
            for _ in range(STARTS + 1)
        ][1:]
        empty, ours = map(statistics.median, zip(*runs, strict=True))
        print(f"first paint: {ours:.0f} ms; an empty Qt window: {empty:.0f} ms ({ours / empty:.1f} times)", flush=True)
        subprocess.check_call([sys.executable, __file__, "use", folder])


if __name__ == "__main__":
    if len(sys.argv) < 3:
        main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
    else:
        app, workspace, windows, window = start(sys.argv[2])
        if sys.argv[1] == "start":
            print(1000 * (time.perf_counter() - STARTED))
        else:
            from daybook.ui import preload

            gc.freeze()  # this and the next as the app does
            print(f"longest stall, importing the pages: {longest_stall(preload.import_pages, for_a_second()):.0f} ms")
            use(workspace, window)
            talk(workspace, window)
        if workspace:
            windows.quit()
            workspace.close()
