from datetime import UTC, date, datetime, timedelta
from itertools import islice

import pytest

from daybook import BadInputError
from daybook.domain import repeats, schedule
from daybook.domain.records import Event, Task, TaskStatus
from support import BERLIN

NOW = datetime(2027, 1, 1, tzinfo=BERLIN)


def test_a_repeat_keeps_its_wall_clock_time():
    start = datetime(2027, 3, 22, 9, 30, tzinfo=BERLIN)
    event = Event(title="Rounds", created=NOW, start=start, end=start + timedelta(hours=1), repeat="FREQ=WEEKLY")
    assert [f"{e.start.astimezone(UTC):%R}" for e in islice(schedule.entries(event, BERLIN), 2)] == ["08:30", "07:30"]


def completions(task, count):
    for _ in range(count):
        task = schedule.completed(task, NOW)
        yield task


@pytest.mark.parametrize("rule", ["FREQ=MONTHLY", "FREQ=MONTHLY;BYMONTHDAY=31"])
def test_a_task_on_the_31st_neither_skips_nor_drifts(rule):
    task = Task(title="Rent", created=NOW, due=date(2027, 1, 31), repeat=rule)
    assert [str(each.due) for each in completions(task, 3)] == ["2027-02-28", "2027-03-31", "2027-04-30"]


def test_a_skipped_time_moves_on_for_that_day_only():
    task = Task(title="Feed", created=NOW, due=datetime(2027, 3, 27, 2, 30, tzinfo=BERLIN), repeat="FREQ=DAILY")
    assert [f"{each.due:%d %R}" for each in completions(task, 2)] == ["28 03:30", "29 02:30"]


def test_completing_skips_past_dates_and_ends_with_the_rule():
    task = Task(title="Stretch", created=NOW, due=date(2026, 12, 30), repeat="FREQ=DAILY;COUNT=3")
    first, second = completions(task, 2)
    assert (first.due, first.status, second.status) == (date(2027, 1, 1), TaskStatus.OPEN, TaskStatus.DONE)


def test_until_is_an_instant():
    start = datetime(2027, 3, 10, 9, tzinfo=BERLIN)
    assert len(list(repeats.dates("FREQ=DAILY;UNTIL=20270312T080000Z", start))) == 3


@pytest.mark.parametrize(
    "rule", ["weekly", "FREQ=SECONDLY", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "FREQ=DAILY;INTERVAL=0"]
)
def test_a_rule_that_cannot_be_followed_is_refused(rule):
    with pytest.raises(BadInputError):
        repeats.check(rule, NOW)
