from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from daybook.assistant import operations
from daybook.domain import schedule, series
from daybook.domain.records import Event, Task
from daybook.domain.series import Scope
from support import BERLIN, by_title, one


@pytest.fixture
def third(book):
    """The third of four Mondays."""
    book.load({"events": [{"title": "Choir", "start": "2027-03-08T19:00", "repeat": "FREQ=WEEKLY;BYDAY=MO;COUNT=4"}]})
    return schedule.on(book.store.find(Event)[0], date(2027, 3, 22), BERLIN)


def starts(book):
    month = book.store.calendar(datetime(2027, 3, 1, tzinfo=BERLIN), datetime(2027, 5, 1, tzinfo=BERLIN))
    return " ".join(f"{entry.start:%d@%H}" for entry in month)


@pytest.mark.parametrize(
    ("scope", "expected"),
    [
        (Scope.THIS, "08@19 15@19 23@20 29@19"),
        (Scope.LATER, "08@19 15@19 23@20 30@20"),
        (Scope.ALL, "09@20 16@20 23@20 30@20"),
    ],
)
def test_moving_an_occurrence_and_undoing_it(book, third, scope, expected):
    chat, before, step = book.conversation(), book.snapshot(), timedelta(hours=25)
    new = replace(series.as_event(third), start=third.start + step, end=third.end + step)
    assert chat.do(operations.save_occurrence(third, new, scope)).status == "done"
    assert starts(book) == expected
    chat.send("undo")
    assert book.snapshot() == before


@pytest.mark.parametrize(
    ("scope", "left"), [(Scope.THIS, "08@19 15@19 29@19"), (Scope.LATER, "08@19 15@19"), (Scope.ALL, "")]
)
def test_deleting_an_occurrence(book, third, scope, left):
    book.conversation().do(operations.delete_occurrence(third, scope))
    assert starts(book) == left


def test_saving_keeps_another_field_that_changed_meanwhile_and_refuses_the_same_one(book):
    chat = book.conversation()
    chat.send("todo: oil the gate")
    (opened,) = book.store.find(Task)
    chat.send("assign it to Bo")
    assert chat.do(operations.save(opened, replace(opened, title="Oil the hinges"))).status == "done"
    assert chat.do(operations.save(opened, replace(opened, owner="Ana"))).status == "failed"
    assert (one(book, "tasks")["title"], one(book, "tasks")["owner"]) == ("Oil the hinges", "Bo")


def test_a_task_becomes_an_event_and_back(book):
    chat = book.conversation()
    chat.send("remind me to oil the gate tomorrow at 3")
    chat.do(operations.convert(book.store.find(Task)[0]))
    assert (book.snapshot()["tasks"], one(book, "events")["end"]) == ([], "2027-03-11T16:00:00+01:00")
    chat.do(operations.convert(book.store.find(Event)[0]))
    assert (book.snapshot()["events"], one(book, "tasks")["due"]) == ([], "2027-03-11T15:00:00+01:00")


def test_subtasks_go_to_the_trash_and_return_with_their_task(book):
    book.load({"tasks": [{"id": "a", "title": "Paint"}, {"title": "Sand", "parent_id": "a"}]})
    chat = book.conversation()
    for text in ("delete paint", "yes"):
        chat.send(text)
    assert book.snapshot()["tasks"] == []
    chat.send("restore paint")
    assert by_title(book, "tasks")["Sand"]["parent_id"] == "a"


def test_changing_only_how_often_a_series_repeats(book, third):
    new = replace(series.as_event(third), repeat="FREQ=WEEKLY;BYDAY=MO;COUNT=3")
    book.conversation().do(operations.save_occurrence(third, new, Scope.ALL))
    assert starts(book) == "08@19 15@19 22@19"
