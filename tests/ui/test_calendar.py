from datetime import date, datetime

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QPushButton

from daybook.assistant import operations
from daybook.domain.records import COLORS, Event, Project, Task
from daybook.ui import theme
from daybook.ui.calendar.page import CalendarPage
from support import BERLIN

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
ALT, SHIFT, CTRL = (
    Qt.KeyboardModifier.AltModifier,
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.ControlModifier,
)


def march(day, hour=None, minute=0):
    return date(2027, 3, day) if hour is None else datetime(2027, 3, day, hour, minute, tzinfo=BERLIN)


def event(title, start, end, **fields):
    return Event(title=title, created=march(1, 8), start=start, end=end, **fields)


def task(title, due, **fields):
    return Task(title=title, created=march(1, 8), due=due, **fields)


LUNCH = event("Lunch", march(10, 12), march(10, 13))
TRIP = event("Trip", march(12), march(16))
STANDUP = event("Standup", march(3, 9), march(3, 10), repeat="FREQ=WEEKLY;COUNT=3")


class Person:
    def __init__(self, app, qtbot):
        self.qtbot, self.store, self.desk = qtbot, app.book.store, app.window.desk
        app.window.resize(1366, 730)
        app.window.show_page("calendar")
        self.page, self.drafts = app.window.calendar, []
        self.desk.edit_wanted.disconnect()
        self.desk.edit_wanted.connect(lambda draft: self.drafts.append((draft.start, draft.end)))

    def sees(self, view, *records):
        for record in records:
            self.desk.talker.do(operations.add(record))
        self.qtbot.mouseClick(self.page.header.views[view], LEFT)
        self.wait()
        self.canvas = self.page.grid if view == "month" else self.page.view
        return self.canvas

    def boxes(self, title):
        return [piece.box for piece in self.canvas.pieces if piece.entry.title == title]

    def at(self, day, hour=None, minute=0):
        grid = self.canvas
        if grid is self.page.grid:
            return QPointF(grid.cell(march(day)).center().x(), grid.cell(march(day)).bottom() - 3)
        y = grid.hours_top - 10 if hour is None else grid.y_of(60 * hour + minute)
        return QPointF(grid.x_of(march(day)) + grid.day_width / 2, y)

    def clicks(self, point):
        self.qtbot.mouseClick(self.canvas, LEFT, pos=point.toPoint())
        self.wait()

    def drags(self, start, end, answer=None, escape=False):
        self.qtbot.mousePress(self.canvas, LEFT, pos=start.toPoint())
        self.qtbot.mouseMove(self.canvas, end.toPoint())
        assert self.canvas.grab()
        if escape:
            self.qtbot.keyClick(self.canvas, Key.Key_Escape)
        if answer:
            QTimer.singleShot(0, lambda: self._answer(answer))
        self.qtbot.mouseRelease(self.canvas, LEFT, pos=end.toPoint())
        self.wait()

    def presses(self, *keys, held=Qt.KeyboardModifier.NoModifier):
        self.canvas.setFocus()
        for key in keys:
            self.qtbot.keyClick(self.canvas, key, held)
            self.wait()

    def holds_alt(self, *keys):
        self.qtbot.keyPress(self.canvas, Key.Key_Alt)
        for key in keys:
            QApplication.sendEvent(self.canvas, QKeyEvent(QKeyEvent.Type.KeyPress, key, ALT))
        self.qtbot.keyRelease(self.canvas, Key.Key_Alt)
        self.wait()

    def times(self, record):
        stored = self.store.live(record.ref)
        return stored.due if isinstance(stored, Task) else (stored.start, stored.end)

    def undoes(self):
        self.desk.talker.undo()
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.desk.talker.busy)
        QApplication.processEvents()

    def _answer(self, text):
        buttons = QApplication.activeModalWidget().findChildren(QPushButton)
        next(each for each in buttons if each.text().replace("&", "") == text).click()


@pytest.fixture
def person(app, qtbot):
    return Person(app, qtbot)


@pytest.mark.parametrize(("month", "weeks"), [(2, 4), (3, 5), (5, 6)])
def test_a_month_has_only_the_weeks_it_needs(person, month, weeks):
    person.page.show_day(date(2027, month, 15))
    assert person.page.grid.weeks == weeks


def test_several_days_are_one_bar_a_week_and_the_chosen_day_is_listed_below(person):
    grid = person.sees("month", TRIP, LUNCH)
    assert [round(box.width() / grid.cell(march(1)).width()) for box in person.boxes("Trip")] == [3, 2]
    assert [row.title for row in person.page.agenda.rows] == ["Lunch"]
    person.clicks(person.at(13))
    assert (person.page.day, [row.title for row in person.page.agenda.rows]) == (march(13), ["Trip"])


def test_a_full_day_counts_what_it_has_no_room_for(person):
    grid = person.sees("month", *(task("Job", march(10)) for _ in range(9)))
    assert 0 < grid.left_out[march(10)] == 9 - len(person.boxes("Job"))


def test_the_agenda_goes_day_by_day_and_says_when_it_is_empty(person):
    assert person.sees("agenda").empty.isVisible()
    view = person.sees("agenda", TRIP, LUNCH)
    assert [row.title for row in view.list.rows] == ["Lunch", *["Trip"] * 5] and not view.empty.isVisible()


def test_the_view_is_remembered(person, app):
    person.sees("week")
    assert CalendarPage(app.window.desk).view_name == "week"


@pytest.mark.parametrize(("view", "day"), [("day", march(11)), ("week", march(17)), ("month", date(2027, 4, 10))])
def test_pages_turn_by_button_and_by_key(person, qtbot, view, day):
    person.sees(view)
    qtbot.mouseClick(person.page.header.on, LEFT)
    assert person.page.day == day
    person.presses(Key.Key_Home)
    assert person.page.day == march(10)
    person.presses(Key.Key_PageDown, Key.Key_A)
    assert (person.page.day, person.page.view_name) == (day, "agenda")


def test_things_have_their_own_colour_or_their_projects(person):
    project = Project(title="Refit", created=march(1, 8), color=COLORS["green"])
    own = event("Own", march(9, 9), march(9, 10), project_id=project.id, color=COLORS["red"])
    lent = event("Lent", march(11, 9), march(11, 10), project_id=project.id)
    grid = person.sees("week", project, own, lent, task("Job", march(12, 9), project_id=project.id))
    for title, color in (("Own", "red"), ("Lent", "green"), ("Job", "green")):
        (box,) = person.boxes(title)
        person.clicks(box.center())
        assert grid.grab().toImage().pixelColor(int(box.right()) - 3, int(box.center().y())) == QColor(COLORS[color])


def test_whole_days_are_in_the_strip_and_overlaps_stand_side_by_side(person):
    grid = person.sees("week", TRIP, task("Job", march(9)), LUNCH, event("Call", march(10, 12, 30), march(10, 14)))
    (trip,), (job,), (lunch,), (call,) = map(person.boxes, ("Trip", "Job", "Lunch", "Call"))
    assert max(trip.bottom(), job.bottom()) < grid.hours_top < lunch.top() < call.top()
    assert lunch.right() < call.left() and call.right() < grid.x_of(march(11))


def test_an_event_across_midnight_is_in_both_days(person):
    grid = person.sees("week", event("Night", march(10, 22), march(11, 2)))
    evening, morning = person.boxes("Night")
    assert (evening.bottom(), morning.top()) == pytest.approx((grid.y_of(24 * 60), grid.y_of(0)), abs=1)
    assert evening.right() < grid.x_of(march(11)) < morning.left()


def test_the_now_line_follows_the_clock_only_while_it_is_seen(person, clock):
    grid = person.sees("week")
    clock.now = march(10, 15, 30)
    grid.ticker.timeout.emit()
    assert grid.grab().toImage().pixelColor(person.at(10, 15, 30).toPoint()) == theme.color("warning")
    person.page.turn(1)
    assert not grid.ticker.isActive()
    person.page.turn(0)
    assert grid.ticker.isActive()
    person.sees("month")
    assert not grid.ticker.isActive()


def test_the_wheel_scrolls_the_hours_and_stops_at_midnight(person):
    grid, point = person.sees("day"), QPointF(200, 200)
    turn = (QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    for _ in range(20):
        QApplication.sendEvent(grid, QWheelEvent(point, point, *turn, Qt.ScrollPhase.NoScrollPhase, False))
    assert grid.y_of(0) == grid.hours_top


def test_what_was_just_said_is_revealed(person):
    late = event("Late", march(24, 22), march(24, 23))
    grid = person.sees("week", late)
    person.page.reveal(late, late.ref)
    assert grid.selected.title == "Late" and person.boxes("Late")[0].bottom() <= grid.height()


def test_dragging_on_empty_space_drafts_an_event(person):
    person.sees("week")
    person.drags(person.at(11, 9, 5), person.at(11, 10, 30))
    person.drags(person.at(9), person.at(11))
    person.sees("month")
    person.drags(person.at(17), person.at(12))
    assert person.drafts == [(march(11, 9), march(11, 10, 30)), (march(9), march(11)), (march(12), march(17))]


def test_enter_a_double_click_and_the_button_draft_an_event(person, qtbot):
    grid = person.sees("week")
    person.presses(Key.Key_Right, Key.Key_Return)
    qtbot.mouseDClick(grid, LEFT, pos=person.at(12, 15, 40).toPoint())
    person.sees("month")
    qtbot.mouseClick(person.page.header.new, LEFT)
    assert person.drafts == [(march(11, 9), march(11, 10)), (march(12, 15, 30), march(12, 16, 30)), (march(11),) * 2]


def test_dragging_moves_an_event_in_one_undo_step(person):
    person.sees("week", LUNCH)
    person.drags(person.at(10, 12, 30), person.at(12, 15))
    assert person.times(LUNCH) == (march(12, 14, 30), march(12, 15, 30))
    person.sees("month")
    person.drags(person.boxes("Lunch")[0].center(), person.at(23))
    assert person.times(LUNCH) == (march(23, 14, 30), march(23, 15, 30))
    person.undoes()
    assert person.times(LUNCH) == (march(12, 14, 30), march(12, 15, 30))


@pytest.mark.parametrize(
    ("record", "timed", "untimed"),
    [
        (task("Job", march(9)), march(11, 10), march(12)),
        (event("Job", march(9), march(9)), (march(11, 10), march(11, 11)), (march(12), march(12))),
    ],
)
def test_a_thing_gains_a_time_among_the_hours_and_loses_it_in_the_strip(person, record, timed, untimed):
    person.sees("week", record)
    person.drags(person.at(9), person.at(11, 10, 5))
    assert person.times(record) == timed
    person.drags(person.boxes("Job")[0].center(), person.at(12))
    assert person.times(record) == untimed


def test_dragging_an_edge_resizes(person):
    person.sees("day", LUNCH, TRIP)
    person.drags(person.at(10, 12, 57), person.at(10, 14, 30))
    person.drags(person.at(10, 12, 3), person.at(10, 11))
    assert person.times(LUNCH) == (march(10, 11), march(10, 14, 30))
    person.sees("month")
    person.drags(person.boxes("Trip")[1].bottomRight() - QPointF(2, 6), person.at(18))
    assert person.times(TRIP) == (march(12), march(18))


def test_escape_aborts_a_drag(person):
    grid = person.sees("week", LUNCH)
    for start in (person.at(10, 12, 30), person.at(10, 12, 57), person.at(9, 9)):
        person.drags(start, person.at(12, 15), escape=True)
    assert (person.times(LUNCH), person.drafts, grid.ghost) == ((LUNCH.start, LUNCH.end), [], None)


def test_a_drag_that_rests_at_the_bottom_scrolls(person, qtbot):
    grid = person.sees("week", LUNCH)
    before = grid.bar.value()
    qtbot.mousePress(grid, LEFT, pos=person.at(10, 12, 30).toPoint())
    qtbot.mouseMove(grid, QPoint(300, grid.height() - 2))
    qtbot.waitUntil(lambda: grid.bar.value() > before)
    person.presses(Key.Key_Escape)
    qtbot.mouseRelease(grid, LEFT)


def test_the_keyboard_moves_resizes_and_deletes(person):
    person.sees("week", LUNCH)
    person.presses(Key.Key_Down)
    person.presses(Key.Key_Down, Key.Key_Right, held=ALT)
    person.presses(Key.Key_Down, held=ALT | SHIFT)
    assert person.times(LUNCH) == (march(11, 12, 15), march(11, 13, 30))
    person.presses(Key.Key_Delete)
    assert not person.store.live(LUNCH.ref)


def test_arrows_with_alt_held_are_one_change_which_escape_aborts(person):
    grid = person.sees("week", LUNCH)
    person.presses(Key.Key_Down)
    person.holds_alt(Key.Key_Right, Key.Key_Escape)
    assert person.times(LUNCH) == (LUNCH.start, LUNCH.end)
    person.holds_alt(*[Key.Key_Right] * 6)
    assert (person.times(LUNCH), grid.selected.start) == ((march(16, 12), march(16, 13)), march(16, 12))
    person.undoes()
    assert person.times(LUNCH) == (LUNCH.start, LUNCH.end)


def test_the_keyboard_moves_and_ticks_a_task_in_the_month(person):
    job = task("Job", march(17))
    person.sees("month", job)
    person.presses(Key.Key_Down)
    person.presses(Key.Key_Down, held=CTRL)
    person.presses(Key.Key_Down, held=ALT)
    person.presses(Key.Key_Space)
    assert person.times(job) == march(24) and not person.store.live(job.ref).is_open


@pytest.mark.parametrize(
    ("answer", "starts"),
    [
        ("This one", [(3, 9), (11, 11), (17, 9)]),
        ("This and later", [(3, 9), (11, 11), (18, 11)]),
        ("All", [(4, 11), (11, 11), (18, 11)]),
        ("Cancel", [(3, 9), (10, 9), (17, 9)]),
    ],
)
def test_moving_a_repeat_asks_which(person, answer, starts):
    grid = person.sees("week", STANDUP)
    person.drags(person.at(10, 9, 30), person.at(11, 11, 30), answer)
    stored = person.store.calendar(march(1, 0), march(31, 0))
    assert [entry.start for entry in stored] == [march(*start) for start in starts]
    assert [piece.entry.start for piece in grid.pieces] == [march(*starts[1])]


def test_only_the_next_date_of_a_repeating_task_can_be_moved(person):
    job = task("Job", march(9), repeat="FREQ=WEEKLY")
    person.sees("month", job)
    person.drags(person.boxes("Job")[1].center(), person.at(18))
    assert person.times(job) == march(9)
    person.drags(person.boxes("Job")[0].center(), person.at(11))
    assert person.times(job) == march(11)


@pytest.mark.parametrize("view", ["day", "week", "month", "agenda"])
def test_the_page_shrinks(person, view):
    person.sees(view)
    page = CalendarPage(person.desk)
    person.qtbot.addWidget(page)
    page.resize(480, 600)
    page.show()
    assert page.width() == 480


def test_arrows_on_the_switcher_change_the_view(person, qtbot):
    person.sees("month")
    month = person.page.header.views["month"]
    month.setFocus()
    qtbot.waitUntil(month.hasFocus)
    qtbot.keyClick(month, Key.Key_Left)
    assert person.page.header.views["week"].isChecked() and person.page.view_name == "week"
