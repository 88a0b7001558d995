import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

import daybook
from daybook.domain.records import Event, Override, Task, TaskStatus
from daybook.store import database
from daybook.ui import theme
from daybook.ui.reminders import Reminders
from daybook.ui.workspace import Workspace
from support import one

CALL = {"title": "Call Bo", "due": "2027-03-10T15:00"}
GYM = {"title": "Gym", "start": "2027-03-10T15:00"}


class Running:
    """Reminders with no window open."""

    def __init__(self, qtbot, home, clock):
        self._qtbot, self._home, self._clock = qtbot, home, clock
        self.notified, self.opened = [], []
        self.start()

    def start(self):
        self.book = daybook.open(self._home, "rules", self._clock, "monday", "DMY")
        self.workspace = Workspace(self.book)
        self.reminders = Reminders(self.workspace)
        self.reminders.notified.connect(lambda *texts: self.notified.append(texts))
        self.reminders.opened.connect(self.opened.append)
        self.notices = self.reminders.notices
        self.settle()

    def stop(self):
        self.reminders.close()
        assert self.workspace.close()

    def settle(self):
        self._qtbot.waitUntil(lambda: not self.reminders.busy, timeout=20_000)
        assert self.notices.isVisible() == bool(self.notices.cards or self.notices.reply.text())
        return [card.title.text() for card in self.notices.cards]

    def write(self, job):
        with self._qtbot.waitSignal(self.workspace.changed):
            self.workspace.write(job, lambda _: None, pytest.fail)
        return self.settle()

    def load(self, **snapshot):
        return self.write(lambda: self.book.load(snapshot))

    def edit(self, cls, **fields):
        def job():
            with self.book.change("") as writing:
                (old,) = self.book.store.find(cls)
                writing.update(old, replace(old, **fields))

        return self.write(job)

    def at(self, hour, minute=0, day=10):
        """Set the clock, and let the timer run out."""
        self._clock.now = self._clock.now.replace(day=day, hour=hour, minute=minute)
        return self.glance()

    def glance(self):
        assert self.reminders.timer.isActive()
        with self._qtbot.waitSignal(self.reminders.timer.timeout):
            self.reminders.timer.start(0)
        return self.settle()

    def click(self, button):
        assert button.isVisible()
        self._qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        return self.settle()

    def snooze(self, button, text):
        self.click(button)
        menu = QApplication.activePopupWidget()
        (action,) = (action for action in menu.actions() if action.text() == text)
        self._qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        return self.settle()

    @property
    def card(self):
        return self.notices.cards[0]


@pytest.fixture
def running(qapp, qtbot, home, clock):
    theme.apply(qapp, dark=False)
    started = Running(qtbot, home, clock)
    yield started
    started.stop()


def test_a_task_fires_at_its_time_and_an_event_before(running):
    running.load(tasks=[CALL, {"title": "Some time", "due": "2027-03-10"}], events=[GYM])
    revision = running.book.store.history.revision()
    assert running.at(14, 49) == []
    assert running.at(14, 50) == ["Gym"]
    assert running.card.done is None
    assert running.at(15) == running.at(15, 1) == ["Call Bo", "Gym"]
    assert running.notified == [("Gym", "Wed 10 Mar, 15:00 – 16:00"), ("Call Bo", "Wed 10 Mar, 15:00")]
    assert running.notices.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    assert running.notices.testAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    assert running.book.store.history.revision() == revision


def test_the_timer_is_armed_for_the_next_alert(running, clock, qtbot):
    assert running.reminders.timer.interval() == 30_000
    clock.now += timedelta(minutes=59, seconds=59.9)
    running.load(tasks=[CALL])
    assert running.reminders.timer.interval() == 100
    with qtbot.waitSignal(running.reminders.notified):
        clock.now += timedelta(seconds=0.1)


def test_a_long_lead_fires_for_a_distant_thing(running):
    running.load(events=[{"title": "Birthday", "start": "2027-03-25", "alerts": [14 * 1440]}])
    assert running.at(8, 59, day=11) == []
    assert running.at(9, day=11) == ["Birthday"]


def test_what_was_missed_in_sleep_is_shown_once(running):
    running.load(tasks=[CALL | {"repeat": "FREQ=DAILY"}], events=[GYM | {"repeat": "FREQ=DAILY"}])
    assert running.at(15, 20, day=14) == ["Call Bo", "Gym"]
    assert running.card.facts.text() == "Sun 14 Mar, 15:00"
    assert running.notified == [("2 reminders", "Call Bo\nGym")]
    assert running.click(running.notices.dismiss_all) == running.at(16, day=14) == []
    assert running.at(15, day=15) == ["Call Bo", "Gym"]


def test_what_was_missed_while_closed_is_shown_once_and_waits_for_an_answer(running, clock, book):
    running.stop()
    book.load({"tasks": [CALL]})
    clock.now += timedelta(minutes=80)
    book.conversation().send("rename call Bo to Ring Bo")
    for _ in range(2):
        running.start()
        assert running.settle() == ["Ring Bo"]
        running.stop()
    running.start()
    running.click(running.card.dismiss)
    running.stop()
    running.start()
    assert (running.settle(), len(running.notified)) == ([], 1)


def test_alerts_that_were_past_when_imported_or_moved_are_not_shown(running, clock):
    running.load(events=[GYM | {"start": "2027-03-11T15:00"}])
    running.at(18)
    assert running.load(tasks=[CALL | {"created": "2027-01-01T08:00", "repeat": "FREQ=DAILY"}]) == []
    assert running.edit(Event, start=clock.now - timedelta(hours=1), end=clock.now) == []
    assert running.at(15, day=11) == ["Call Bo"]


@pytest.mark.parametrize(
    ("choice", "early", "due"),
    [("10 Minutes", (15, 9), (15, 10)), ("1 Hour", (15, 59), (16, 0)), ("Until Tomorrow", (8, 59, 11), (9, 0, 11))],
)
def test_a_snooze_survives_a_restart(running, choice, early, due):
    running.load(tasks=[CALL])
    running.at(15)
    assert running.snooze(running.card.snooze, choice) == []
    running.stop()
    running.start()
    assert running.at(*early) == []
    assert running.at(*due) == ["Call Bo"]
    assert len(running.notified) == 2
    assert one(running.book, "tasks")["due"].startswith(CALL["due"])


@pytest.mark.parametrize(("repeat", "after"), [(None, ("done", "10")), ("FREQ=DAILY", ("open", "11"))])
def test_done_ticks_off_and_undo_brings_the_notice_back(running, repeat, after):
    def state():
        task = one(running.book, "tasks")
        return task["status"], task["due"][8:10]

    running.load(tasks=[CALL | {"repeat": repeat}])
    running.at(15)
    running.card.done.click()
    assert running.click(running.card.done) == []
    assert state() == after
    assert running.click(running.notices.undo) == ["Call Bo"]
    assert (state(), len(running.notified)) == (("open", "10"), 1)
    assert not running.notices.undo.isVisible()


def test_a_double_click_does_not_tick_off_the_next_task_too(running):
    running.load(tasks=[CALL, CALL | {"title": "Water the fern"}])
    running.at(15)
    running.click(running.card.done)
    left, point = Qt.MouseButton.LeftButton, QPointF(running.card.done.rect().center())
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, point, point, left, left, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(running.card.done, event)
    assert running.settle() == ["Water the fern"]


def test_open_goes_to_the_occurrence(running, clock):
    running.load(events=[GYM | {"repeat": "FREQ=DAILY"}])
    running.at(14, 55, day=11)
    assert running.click(running.card.open) == []
    assert [ref.day for ref in running.opened] == [clock.now.date()]


@pytest.mark.parametrize("change", ["done", "deleted", "moved", "silenced"])
def test_a_change_elsewhere_drops_the_notice(running, clock, change):
    running.load(tasks=[CALL])
    running.at(15)
    assert running.edit(Task, title="Ring Bo") == ["Ring Bo"]
    changes = {
        "done": {"status": TaskStatus.DONE},
        "deleted": {"deleted": clock.now},
        "moved": {"due": clock.now + timedelta(hours=1)},
        "silenced": {"alerts": ()},
    }
    assert running.edit(Task, **changes[change]) == []
    assert running.at(16) == ["Ring Bo"] * (change == "moved")


def test_a_cancelled_occurrence_drops_its_snooze(running, clock):
    running.load(events=[GYM | {"repeat": "FREQ=DAILY"}])
    running.at(15)
    running.snooze(running.card.snooze, "10 Minutes")
    running.edit(Event, overrides=(Override(original=clock.now),))
    assert running.at(15, 10) == []


def test_a_clock_set_back_neither_repeats_nor_loses_a_reminder(running):
    running.load(tasks=[CALL])
    running.at(15, day=12)
    running.click(running.card.dismiss)
    running.at(14)
    running.load(events=[GYM])
    assert running.at(15) == ["Gym"]


def test_a_new_time_zone_moves_the_morning(running, clock):
    running.load(events=[{"title": "Birthday", "start": "2027-03-11", "alerts": [0]}])
    assert running.at(8, day=11) == []
    clock.now = clock.now.astimezone(ZoneInfo("Europe/Helsinki"))
    assert running.glance() == ["Birthday"]


def test_many_wait_their_turn_and_the_keyboard_answers_them(running, qtbot):
    running.load(tasks=[CALL | {"title": f"<b>{number}</b> & co"} for number in range(7)])
    assert running.at(15)[0] == "<b>0</b> & co"
    assert running.card.title.textFormat() == Qt.TextFormat.PlainText
    assert running.notices.more.text() == "and 3 more"
    running.reminders.focus()
    qtbot.waitUntil(running.card.done.hasFocus)
    for keys in ([Qt.Key.Key_Return], [Qt.Key.Key_Escape], [Qt.Key.Key_Tab, Qt.Key.Key_Tab, Qt.Key.Key_Space]):
        for key in keys:
            qtbot.keyClick(QApplication.focusWidget(), key)
        titles = running.settle()
    assert (titles[0], len(running.opened), running.notices.more.isVisible()) == ("<b>3</b> & co", 1, False)
    assert running.snooze(running.notices.snooze_all, "1 Hour") == []
    assert len(running.at(16)) == 4


def test_a_busy_database_does_not_silence_a_reminder(running, home, monkeypatch):
    running.load(tasks=[CALL])
    running.stop()
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    running.start()
    with closing(sqlite3.connect(home / database.FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert running.at(15) == running.click(running.card.dismiss) == ["Call Bo"]
        assert "holding the database" in running.notices.reply.text()
    assert running.click(running.card.dismiss) == []
    assert len(running.notified) == 1
