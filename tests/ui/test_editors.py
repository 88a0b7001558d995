from dataclasses import replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from PySide6.QtCore import QDate, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QPushButton

from daybook.assistant import operations, typed_dates
from daybook.domain import schedule
from daybook.domain.records import COLORS, Event, Priority, Project, Task, TaskStatus
from daybook.ui.tasks.date_field import DatePicker
from daybook.ui.tasks.editors import EventEditor, TaskEditor, open_editor
from support import BERLIN


def march(day, hour, minute=0, zone=BERLIN):
    return datetime(2027, 3, day, hour, minute, tzinfo=zone)


NOW = march(10, 14)
STANDUP = Event(title="Standup", created=NOW, start=march(1, 9), end=march(1, 9, 30), repeat="FREQ=WEEKLY;BYDAY=MO")


class Person:
    def __init__(self, app, qtbot):
        self.app, self.qtbot, self.store = app, qtbot, app.book.store

    def has(self, *records):
        for record in records:
            self.app.window.talker.do(operations.add(record))
        self.wait()
        return records[0]

    def opens(self, thing):
        self.editor = open_editor(self.app.window.desk, self.app.window, thing)
        return self.editor

    def types(self, **texts):
        for name, text in texts.items():
            fields = self.editor.timing.fields
            line = fields[name].input if name in fields else self.editor.inputs[name]
            line.selectAll()
            self.qtbot.keyClick(line, Qt.Key.Key_Backspace)
            self.qtbot.keyClicks(line, text)

    def chooses(self, **texts):
        for name, text in texts.items():
            choice = self.editor.inputs[name]
            assert choice.findText(text) >= 0
            choice.setCurrentText(text)

    def reads(self, name):
        return self.editor.timing.fields[name].reading.text()

    def clicks(self, text, answer=None):
        if answer:
            QTimer.singleShot(0, lambda: self._click(QApplication.activeModalWidget(), answer))
        self._click(self.editor, text)
        self.wait()

    def undoes(self):
        self.app.window.talker.undo()
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.app.window.talker.busy)

    def _click(self, parent, text):
        (found,) = [each for each in parent.findChildren(QPushButton) if each.text().replace("&", "") == text]
        self.qtbot.mouseClick(found, Qt.MouseButton.LeftButton)


@pytest.fixture
def person(app, qtbot):
    yield Person(app, qtbot)
    for dialog in app.window.findChildren(QDialog):
        dialog.reject()


def test_a_new_task_takes_every_field(person, qtbot):
    loft = person.has(Project(title="Loft", created=NOW))
    editor = person.opens(Task(title="", created=NOW))
    person.types(title="<b>Order</b> boards", description="18 mm", start="fri 3pm", owner="Bo", tags="#diy #C#, DIY")
    assert person.reads("start") == "Fri 12 Mar, 15:00 · in 2 days"
    person.types(repeat="every other monday until june")
    assert person.reads("repeat") == "Every 2 weeks on Monday until Wed 30 Jun"
    assert person.reads("start").startswith("Mon 15 Mar, 15:00")
    person.chooses(status="In progress", priority="High", project_id="Loft", color="Teal", alerts="15 minutes before")
    qtbot.keyClick(editor.title, Qt.Key.Key_Return)
    person.wait()
    (task,) = person.store.find(Task)
    assert (task.title, task.description, task.due, task.owner) == ("<b>Order</b> boards", "18 mm", march(15, 15), "Bo")
    assert (task.status, task.priority, task.project_id) == (TaskStatus.IN_PROGRESS, Priority.HIGH, loft.id)
    assert (task.tags, task.color, task.alerts) == (("DIY", "C#"), COLORS["teal"], (15,))
    assert "INTERVAL=2" in task.repeat


def test_untouched_fields_keep_their_values_exactly(person):
    tokyo = ZoneInfo("Asia/Tokyo")
    start, end = march(2, 9, 7, tokyo).replace(second=31), march(2, 9, 50, tokyo)
    odd = {
        "tags": ("a, b",),
        "color": "#123456",
        "alerts": (10, 120),
        "description": " x\u00a0\r\ny ",
        "location": " q",
    }
    event = person.has(Event(title="Call", created=NOW, start=start, end=end, repeat="FREQ=YEARLY;BYWEEKNO=9", **odd))
    assert person.opens(event).inputs["alerts"].currentText() == "10 minutes before, 2 hours before"
    person.clicks("Save")
    assert person.store.get(event.ref).updated is None
    person.opens(event)
    person.types(title="Call Aki")
    person.clicks("Save")
    saved = person.store.get(event.ref)
    assert saved == replace(event, title="Call Aki", updated=NOW)
    assert saved.start.tzinfo == tokyo


@pytest.mark.parametrize(
    ("typed", "starts", "ends"),
    [
        ({"start": "fri 3pm"}, march(12, 15), march(12, 16, 30)),
        ({"start": "5pm"}, march(11, 17), march(11, 18, 30)),
        ({"start": "fri 2-6pm"}, march(12, 14), march(12, 18)),
        ({"start": "Wed 10 Mar, 10:00"}, march(10, 10), march(10, 11, 30)),
        ({"start": "friday"}, date(2027, 3, 12), date(2027, 3, 12)),
        ({"start": "friday", "end": "sunday"}, date(2027, 3, 12), date(2027, 3, 14)),
        ({"end": "2 hours"}, march(11, 10), march(11, 12)),
        ({"end": "5pm"}, march(11, 10), march(11, 17)),
        ({"end": "sat 9am"}, march(11, 10), march(13, 9)),
        ({"start": "every tuesday 6pm"}, march(16, 18), march(16, 19, 30)),
    ],
)
def test_an_events_dates_in_words(person, typed, starts, ends):
    event = person.has(Event(title="Dinner", created=NOW, start=march(11, 10), end=march(11, 11, 30)))
    person.opens(event)
    person.types(**typed)
    person.clicks("Save")
    saved = person.store.get(event.ref)
    assert (saved.start, saved.end) == (starts, ends)


@pytest.mark.parametrize(
    "rule",
    ["FREQ=WEEKLY;BYDAY=MO,FR;UNTIL=20270531", "FREQ=MONTHLY;BYMONTHDAY=1;COUNT=6", "FREQ=MONTHLY;BYDAY=1MO"],
)
def test_what_a_field_shows_reads_back(book, rule):
    today, task = book.today(), Task(title="Rent", created=NOW, due=date(2027, 3, 1), repeat=rule)
    typed = {"start": typed_dates.when_text(task.due, today), "repeat": typed_dates.repeat_text(task, today)}
    assert typed_dates.read(task, typed, today) == typed_dates.Dating(task)


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("start", "feb 30", "There is no 30 February."),
        ("start", "", "An event needs a day."),
        ("end", "Mon 1 Mar 2027, 08:00", "That would end it before it starts."),
        ("repeat", "friday", "Say how often, such as “every Monday”."),
    ],
)
def test_unclear_words_are_explained_and_not_saved(person, name, text, why):
    editor = person.opens(person.has(STANDUP))
    person.types(**{name: text})
    assert person.reads(name) == why
    person.clicks("Save")
    assert editor.isVisible()
    assert why in editor.problem.text()
    assert person.store.get(STANDUP.ref) == STANDUP


def test_the_pickers_write_words(person, qtbot):
    task = person.has(Task(title="Pay", created=NOW, due=march(11, 15)))
    fields = person.opens(task).timing.fields
    fields["start"].picker.trigger()
    picker = person.editor.findChild(DatePicker)
    picker.month.setSelectedDate(QDate(2027, 3, 2))
    qtbot.keyClick(picker.month.focusProxy(), Qt.Key.Key_Return)
    assert fields["start"].input.text() == "Tue 2 Mar 2027, 15:00"
    fields["start"].picker.trigger()
    times = person.editor.findChildren(DatePicker)[-1].times
    times.setCurrentItem(times.findItems("10:30", Qt.MatchFlag.MatchExactly)[0])
    qtbot.keyClick(times, Qt.Key.Key_Return)
    fields["repeat"].picker.trigger()
    (menu,) = fields["repeat"].findChildren(QMenu)
    menu.actions()[3].trigger()
    menu.close()
    person.clicks("Save")
    saved = person.store.get(task.ref)
    assert (saved.due, saved.repeat) == (march(2, 10, 30), "FREQ=WEEKLY;BYDAY=TU")


@pytest.mark.parametrize(
    ("answer", "starts"),
    [
        ("This one", [march(8, 9), march(16, 11), march(22, 9)]),
        ("This and later", [march(8, 9), march(16, 11), march(23, 11)]),
        ("All", [march(9, 11), march(16, 11), march(23, 11)]),
        ("Cancel", [march(8, 9), march(15, 9), march(22, 9)]),
    ],
)
def test_saving_an_occurrence_asks_which(person, answer, starts):
    person.opens(schedule.on(person.has(STANDUP), date(2027, 3, 15), BERLIN))
    person.types(start="tue 11am")
    person.clicks("Save", answer)
    assert [entry.start for entry in person.store.calendar(march(7, 0), march(27, 0))] == starts


def test_a_repeat_cannot_change_for_one_occurrence(person):
    editor = person.opens(schedule.on(person.has(STANDUP), date(2027, 3, 15), BERLIN))
    person.types(repeat="daily")
    person.clicks("Save", "This one")
    assert "cannot change for this one" in editor.problem.text()


def test_subtasks_are_saved_with_their_task_in_one_step(person, qtbot):
    loft, task = Project(title="Loft", created=NOW), Task(title="Floor", created=NOW)
    person.has(loft, task, *(Task(title=title, created=NOW, parent_id=task.id) for title in ("Measure", "Sand")))
    before = person.store.find(Task)
    subtasks = person.opens(task).subtasks
    qtbot.keyClick(subtasks.lines[0].tick, Qt.Key.Key_Space)
    qtbot.mouseClick(subtasks.lines[1].remove, Qt.MouseButton.LeftButton)
    qtbot.keyClicks(subtasks.input, "Cut")
    qtbot.keyClick(subtasks.input, Qt.Key.Key_Return)
    qtbot.keyClicks(subtasks.input, "Lay")
    person.chooses(project_id="Loft")
    person.clicks("Save")
    inside = person.store.contents(task)
    assert {each.title: each.is_open for each in inside} == {"Measure": False, "Cut": True, "Lay": True}
    assert {each.project_id for each in inside} == {loft.id}
    person.undoes()
    assert person.store.find(Task) == before


def test_a_repeating_task_marked_as_done_moves_on(person):
    task = person.has(Task(title="Bins", created=NOW, due=date(2027, 3, 11), repeat="FREQ=WEEKLY"))
    person.opens(task)
    person.chooses(status="Done")
    person.clicks("Save")
    assert person.store.get(task.ref).due == date(2027, 3, 18)


def test_a_task_turns_into_an_event_and_back_with_the_typing(person):
    person.opens(person.has(Task(title="Vet", created=NOW)))
    person.types(start="fri 3pm")
    person.clicks("Turn into an event")
    (event,) = person.store.find(Event)
    assert (event.start, person.store.find(Task)) == (march(12, 15), [])
    person.editor = person.app.window.findChild(EventEditor)
    person.clicks("Turn into a task")
    assert [task.due for task in person.store.find(Task)] == [march(12, 15)]
    assert isinstance(QApplication.activeModalWidget(), TaskEditor)


def test_delete_closes_the_editor_unless_declined(person):
    editor = person.opens(schedule.on(person.has(STANDUP), date(2027, 3, 15), BERLIN))
    person.clicks("Delete", "Cancel")
    assert editor.isVisible()
    person.clicks("Delete", "All")
    assert person.store.find(Event) == []
    assert QApplication.activeModalWidget() is None


def test_a_refused_save_keeps_the_dialog_and_the_typing(person):
    person.has(Project(title="Loft", created=NOW))
    editor = person.opens(Project(title="", created=NOW))
    person.clicks("Add")
    assert editor.problem.text() == "Give it a title."
    person.types(title="loft", start="30 june")
    person.clicks("Add")
    assert (editor.problem.text(), editor.title.text()) == ("There is already a project called “Loft”.", "loft")
    person.types(title="Shed")
    person.clicks("Add")
    assert person.store.project_called("shed").due == date(2027, 6, 30)


def test_a_change_made_elsewhere_is_kept_or_reported(person):
    task = person.has(Task(title="Pay", created=NOW))
    editor = person.opens(task)
    person.app.window.talker.do(operations.save(task, replace(task, owner="Bo")))
    person.types(title="Pay rent", owner="Ana")
    person.clicks("Save")
    assert "changed elsewhere" in editor.problem.text()
    person.types(owner="")
    person.clicks("Save")
    saved = person.store.get(task.ref)
    assert (saved.title, saved.owner) == ("Pay rent", "Bo")


def test_tab_visits_named_fields_from_top_to_bottom(person):
    task = Task(title="Floor", created=NOW)
    editor = person.opens(person.has(task, Task(title="Cut", created=NOW, parent_id=task.id)))
    names = []
    while "Save" not in names and len(names) < 30:
        names.append(editor.focusWidget().accessibleName())
        editor.focusNextChild()
    assert names == [
        *"Title Description Due Repeat Status Priority Project Owner Reminder Colour Tags".split(),
        *("“Cut” is done", "Subtask", "Remove “Cut”", "New subtask", "Delete", "Turn into an event", "Cancel", "Save"),
    ]
