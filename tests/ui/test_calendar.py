from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from PySide6.QtCore import QEvent, QPoint, QSettings, Qt, QTimer
from PySide6.QtGui import QColor, QContextMenuEvent, QHelpEvent, QKeyEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from daybook.assistant import operations
from daybook.domain.records import Event
from daybook.ui.calendar.page import CalendarPage
from daybook.ui.desk import Desk
from support import BERLIN, one

Key, Held, LEFT = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton.LeftButton


def march(day, hour=None, minute=0):
    return date(2027, 3, day) if hour is None else datetime(2027, 3, day, hour, minute, tzinfo=BERLIN)


def event(title, start, end, **more):
    return {"title": title, "start": f"2027-03-{start}", "end": f"2027-03-{end}", **more}


DENTIST = event("Dentist", "10T10:00", "10T11:00")
YOGA = event("Yoga", "03T10:00", "03T11:00", repeat="FREQ=WEEKLY;COUNT=3")


class Calendar:
    """The page alone, on a desk of its own, so that no editor opens over it."""

    def __init__(self, app, qtbot, settings):
        self.book, self._qtbot = app.book, qtbot
        self.desk = Desk(app.workspace, "calendar", settings)
        self.page = CalendarPage(self.desk)
        self.edited, self.opened = [], []
        self.desk.edit_wanted.connect(self.edited.append)
        self.desk.open_wanted.connect(self.opened.append)
        app.workspace.changed.connect(self.page.refresh)
        qtbot.addWidget(self.page)
        self.page.resize(760, 680)
        with qtbot.waitExposed(self.page):
            self.page.show()

    def show(self, view, **things):
        self.book.load(things)
        QTest.mouseClick(self.page.header.views[view], LEFT)
        QApplication.processEvents()
        self.grid = self.page.grid if view == "month" else self.page.view
        return self.grid

    def boxes(self, title):
        return [piece.box.toRect() for piece in self.grid.pieces if piece.entry.title == title]

    def middle(self, title):
        return self.boxes(title)[0].center()

    def at(self, day, hour=None):
        if self.grid is self.page.grid:
            return self.grid.cell(march(day)).toRect().bottomLeft() + QPoint(40, -3)
        y = self.grid.hours_top - 3 if hour is None else self.grid.y_of(hour * 60)
        return QPoint(round(self.grid.x_of(march(day)) + 40), round(y))

    def hold(self, start, end):
        QTest.mousePress(self.grid, LEFT, pos=start)
        QTest.mouseMove(self.grid, end)
        self.grid.repaint()

    def drag(self, start, end):
        self.hold(start, end)
        QTest.mouseRelease(self.grid, LEFT, pos=end)
        self.settle()

    def press(self, key, held=Held.NoModifier):
        QTest.keyClick(self.grid, key, held)
        self.settle()

    def settle(self):
        self._qtbot.waitUntil(lambda: not self.desk.talker.busy)

    def times(self):
        return [(entry.start, entry.end) for entry in self.book.store.calendar(march(1, 0), march(31, 23))]


@pytest.fixture
def calendar(app, qtbot, tmp_path):
    return Calendar(app, qtbot, QSettings(str(tmp_path / "layout.ini"), QSettings.Format.IniFormat))


def answer(text):
    def click():
        next(each for each in QApplication.activeModalWidget().buttons() if each.text() == text).click()

    QTimer.singleShot(0, click)


def test_a_month_has_only_the_weeks_it_needs_and_pages_by_mouse_and_key(calendar):
    grid, page = calendar.show("month"), calendar.page
    assert grid.weeks == 5
    QTest.mouseClick(page.header.back, LEFT)
    assert (page.header.title.text(), grid.weeks) == ("February 2027", 4)
    for _ in range(3):
        calendar.press(Key.Key_PageDown)
    assert (page.day, grid.weeks) == (date(2027, 5, 10), 6)
    calendar.press(Key.Key_Home)
    assert page.day == march(10)


def test_views_are_built_on_first_use_and_the_choice_is_remembered(calendar, qtbot):
    assert list(calendar.page.views) == ["month"]
    calendar.show("week")
    qtbot.addWidget(again := CalendarPage(calendar.desk))
    assert again.view_name == "week" and again.header.views["week"].isChecked()


def test_days_on_end_are_one_bar_a_week_and_a_full_day_lists_the_rest(calendar):
    many = [event(f"Call {n}", f"12T1{n}:00", f"12T1{n}:30") for n in range(8)]
    grid = calendar.show("month", events=[event("Trip", "12", "16"), *many])
    assert [round(box.width() / grid.cell(march(1)).width()) for box in calendar.boxes("Trip")] == [3, 2]
    assert grid.left_out[march(12)] == 9 - (len(grid.pieces) - 1) > 0
    QTest.mouseClick(grid, LEFT, pos=calendar.at(12))
    assert len(calendar.page.agenda.rows) == 9
    calendar.press(Key.Key_Up, Held.ControlModifier)
    assert calendar.boxes("Call 7")


def test_things_take_their_own_colour_or_their_projects(calendar):
    own = event("Own", "11T10:00", "11T12:00", project="Loft", color="#d4494b")
    events = [own, event("Filed", "12T10:00", "12T12:00", project="Loft")]
    image = calendar.show("week", projects=[{"name": "Loft", "color": "#2e9466"}], events=events).grab().toImage()
    stripes = [calendar.boxes(title)[0].topLeft() + QPoint(1, 30) for title in ("Own", "Filed")]
    assert [image.pixelColor(point) for point in stripes] == [QColor("#d4494b"), QColor("#2e9466")]


def test_the_week_lays_out_all_day_overlapping_and_overnight_events(calendar):
    others = [event("Call", "10T10:30", "10T12:00"), event("Train", "11T22:00", "12T09:00"), event("Fair", "09", "11")]
    grid = calendar.show("week", events=[DENTIST, *others], tasks=[{"title": "Pay", "due": "2027-03-10"}])
    (dentist,), (call,), (fair,), (pay,) = map(calendar.boxes, ("Dentist", "Call", "Fair", "Pay"))
    assert dentist.right() < call.left() and call.top() < dentist.bottom()
    assert fair.bottom() < pay.top() < pay.bottom() < grid.hours_top
    evening, morning = calendar.boxes("Train")
    assert (evening.bottom(), morning.top()) == pytest.approx((grid.y_of(1440), grid.y_of(0)), abs=2)


def test_the_agenda_goes_day_by_day_or_says_that_it_is_empty(calendar):
    assert calendar.show("agenda").empty.isVisible()
    view = calendar.show("agenda", events=[DENTIST, event("Trip", "12", "13")])
    assert [row.title for row in view.list.rows] == ["Dentist", "Trip", "Trip"] and not view.empty.isVisible()


def test_the_now_line_moves_and_its_timer_runs_only_while_it_shows(calendar, clock):
    grid = calendar.show("day")
    clock.now = march(10, 15)
    grid.ticker.start(0)
    QTest.qWait(20)
    line = grid.grab().toImage().pixelColor(calendar.at(10, 15))
    assert line.red() > line.blue() + 80 and grid.ticker.isActive()
    calendar.page.turn(1)
    assert not grid.ticker.isActive()
    calendar.page.turn(0)
    calendar.show("month")
    assert not grid.ticker.isActive()


def test_it_follows_a_change_of_day_and_zone(calendar, clock):
    grid = calendar.show("day", events=[event("Dentist", "11T10:00", "11T11:00")])
    clock.now = datetime(2027, 3, 11, 8, tzinfo=ZoneInfo("Europe/London"))
    calendar.page.refresh()
    assert calendar.page.day == march(11)
    assert calendar.boxes("Dentist")[0].top() == pytest.approx(grid.y_of(9 * 60), abs=2)


def test_dragging_or_double_clicking_on_empty_space_drafts_an_event(calendar):
    calendar.show("month")
    calendar.drag(calendar.at(18), calendar.at(16))
    grid = calendar.show("week")
    calendar.drag(calendar.at(11, 9.05), calendar.at(11, 10.5))
    QTest.mouseDClick(grid, LEFT, pos=calendar.at(12, 13.1))
    assert [(new.title, new.start, new.end) for new in calendar.edited] == [
        ("", march(16), march(18)),
        ("", march(11, 9), march(11, 10, 30)),
        ("", march(12, 13), march(12, 14)),
    ]
    assert not calendar.book.store.find(Event)


def test_an_event_is_moved_and_resized_by_dragging_and_each_is_one_undo(calendar):
    calendar.show("week", events=[DENTIST])
    calendar.drag(calendar.at(10, 10.5), calendar.at(12, 14))
    assert calendar.times() == [(march(12, 13, 30), march(12, 14, 30))]
    calendar.drag(calendar.at(12, 14.45), calendar.at(12, 16))
    calendar.drag(calendar.at(12, 13.55), calendar.at(12, 12))
    assert calendar.times() == [(march(12, 12), march(12, 16))]
    calendar.desk.talker.undo()
    calendar.settle()
    assert calendar.times() == [(march(12, 13, 30), march(12, 16))]


def test_a_bar_is_resized_by_its_end_and_a_move_over_a_clock_change_keeps_the_hour(calendar):
    calendar.show("month", events=[DENTIST, event("Trip", "02", "03")])
    box = calendar.boxes("Trip")[0]
    calendar.drag(QPoint(box.right() - 1, box.center().y()), calendar.at(5))
    calendar.drag(calendar.middle("Dentist"), calendar.at(29))
    assert calendar.times() == [(march(2), march(5)), (march(29, 10), march(29, 11))]


def test_a_task_is_dragged_between_days_and_hours_and_ticked(calendar):
    calendar.show("month", tasks=[{"title": "Pay", "due": "2027-03-10"}])
    calendar.drag(calendar.middle("Pay"), calendar.at(11))
    grid = calendar.show("week")
    calendar.drag(calendar.middle("Pay"), calendar.at(11, 15))
    assert calendar.times() == [(march(11, 15),) * 2]
    calendar.drag(calendar.middle("Pay"), calendar.at(13))
    assert calendar.times() == [(march(13),) * 2]
    QTest.mouseClick(grid, LEFT, pos=calendar.boxes("Pay")[0].topLeft() + QPoint(8, 8))
    calendar.settle()
    assert one(calendar.book, "tasks")["status"] == "done"


def test_a_later_date_of_a_repeating_task_stays_put(calendar):
    calendar.show("month", tasks=[{"title": "Bins", "due": "2027-03-10", "repeat": "FREQ=WEEKLY"}])
    before = calendar.times()
    calendar.drag(calendar.boxes("Bins")[1].center(), calendar.at(19))
    assert calendar.times() == before


def test_a_ghost_follows_the_drag_scrolls_at_the_edge_and_escape_aborts(calendar, qtbot):
    grid = calendar.show("week", events=[DENTIST])
    calendar.hold(calendar.at(10, 10.5), calendar.at(11, 12.5))
    assert grid.ghost.start == march(11, 12)
    QTest.mouseMove(grid, QPoint(calendar.at(11).x(), grid.height() - 2))
    qtbot.waitUntil(lambda: grid.ghost.start > march(11, 20))
    calendar.press(Key.Key_Escape)
    QTest.mouseRelease(grid, LEFT, pos=calendar.at(11, 20))
    calendar.settle()
    assert not grid.ghost and calendar.times() == [(march(10, 10), march(10, 11))]


@pytest.mark.parametrize(
    ("choice", "days"),
    [("This one", [3, 11, 17]), ("This and later", [3, 11, 18]), ("All", [4, 11, 18]), ("Cancel", [3, 10, 17])],
)
def test_moving_a_repeat_asks_which(calendar, choice, days):
    grid = calendar.show("week", events=[YOGA])
    calendar.hold(calendar.at(10, 10.5), calendar.at(11, 10.5))
    answer(choice)
    QTest.mouseRelease(grid, LEFT, pos=calendar.at(11, 10.5))
    calendar.settle()
    assert [start for start, _ in calendar.times()] == [march(day, 10) for day in days]
    assert grid.selected.start == march(days[1], 10) and not grid.ghost


def test_the_keyboard_selects_moves_resizes_opens_deletes_and_creates(calendar):
    grid = calendar.show("week", events=[DENTIST])
    calendar.press(Key.Key_Down)
    assert grid.accessibleDescription().startswith("Dentist, Wed 10 Mar")
    calendar.press(Key.Key_Down, Held.AltModifier)
    calendar.press(Key.Key_Right, Held.AltModifier)
    calendar.press(Key.Key_Down, Held.AltModifier | Held.ShiftModifier)
    assert calendar.times() == [(march(11, 10, 15), march(11, 11, 30))]
    calendar.press(Key.Key_Return)
    assert calendar.opened == [calendar.book.store.find(Event)[0].ref]
    calendar.press(Key.Key_Delete)
    calendar.press(Key.Key_Return)
    assert not calendar.times() and calendar.edited[0].start == march(11, 9)


def test_steps_taken_while_alt_is_held_are_one_change_and_the_page_follows(calendar):
    grid = calendar.show("week", events=[DENTIST])
    calendar.press(Key.Key_Down)
    for _ in range(6):
        QApplication.sendEvent(grid, QKeyEvent(QEvent.Type.KeyPress, Key.Key_Right, Held.AltModifier))
    QTest.keyRelease(grid, Key.Key_Alt)
    calendar.settle()
    assert calendar.page.day == march(16) and grid.selected.start == calendar.times()[0][0] == march(16, 10)
    calendar.desk.talker.undo()
    calendar.settle()
    assert calendar.times()[0][0] == march(10, 10)


def test_a_move_that_cannot_be_saved_does_not_stay_on_show(calendar):
    grid = calendar.show("week", events=[DENTIST])
    calendar.hold(calendar.at(10, 10.5), calendar.at(11, 10.5))
    calendar.book.conversation("other").do(operations.delete(grid.selected.record))
    QTest.mouseRelease(grid, LEFT, pos=calendar.at(11, 10.5))
    calendar.settle()
    assert not grid.pieces


def test_the_menu_and_the_tooltip_are_about_what_is_under_the_pointer(calendar):
    title = "<b>Tea</b> & 🍰"
    grid = calendar.show("day", events=[DENTIST | {"title": title}])
    point = calendar.middle(title)
    QApplication.sendEvent(grid, QHelpEvent(QEvent.Type.ToolTip, point, grid.mapToGlobal(point)))
    assert QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText().startswith(title)
    QToolTip.hideText()
    QApplication.sendEvent(grid, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, grid.mapToGlobal(point)))
    menu = grid.findChild(QMenu)
    menu.actions()[-1].trigger()
    menu.close()
    calendar.settle()
    assert not calendar.times()


def test_reveal_turns_to_a_thing_and_scrolls_to_it_on_a_narrow_page(calendar):
    grid = calendar.show("week", events=[event("Owl", "28T01:00", "28T04:00")])
    calendar.page.resize(480, 600)
    (record,) = calendar.book.store.find(Event)
    calendar.page.reveal(record, record.ref)
    grid.repaint()
    assert calendar.page.width() == 480 and grid.selected.title == "Owl"
    assert grid.hours_top < calendar.boxes("Owl")[0].top() < grid.height()
