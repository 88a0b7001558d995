from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from daybook.domain import alerts
from daybook.domain.records import Event, Override, Task, TaskStatus
from support import BERLIN


def at(day, hour, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=BERLIN)


def task(due, **fields):
    return Task(title="Call", created=at(1, 8), due=due, **fields)


def event(start, **fields):
    return Event(title="Gym", created=at(1, 8), start=start, end=start, **fields)


def fired(record, *period):
    return [alert.at.astimezone(BERLIN) for alert in alerts.between(record, *period or (at(1, 0), at(31, 0)))]


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (task(at(10, 15)), [at(10, 15)]),
        (event(at(10, 15)), [at(10, 14, 50)]),
        (task(None, alerts=(5,)), []),
        (task(date(2027, 3, 10)), []),
        (event(date(2027, 3, 10)), []),
        (event(date(2027, 3, 10), alerts=(0, 1440)), [at(9, 9), at(10, 9)]),
        (event(at(10, 15), alerts=()), []),
        (event(at(10, 15), alerts=(-5,)), [at(10, 15, 5)]),
        (event(at(10, 15), alerts=(10**15,)), []),
        (event(at(10, 15), deleted=at(2, 8)), []),
        (task(at(10, 15), status=TaskStatus.IN_PROGRESS), [at(10, 15)]),
        (task(at(10, 15), status=TaskStatus.DONE), []),
        (task(at(10, 15), status=TaskStatus.CANCELLED), []),
    ],
)
def test_when_a_thing_reminds(record, expected):
    assert fired(record) == expected


def test_a_period_holds_its_end_but_not_its_start():
    assert fired(task(at(10, 15)), at(10, 14), at(10, 15)) == [at(10, 15)]
    assert fired(task(at(10, 15)), at(10, 15), at(10, 16)) == []


def test_a_long_lead_reaches_back_into_the_period():
    assert fired(event(at(24, 15), alerts=(14 * 1440,)), at(10, 14), at(10, 16)) == [at(10, 15)]


def test_days_keep_the_time_of_day_and_hours_elapse_when_the_clocks_change():
    assert fired(event(at(28, 9), alerts=(1440,))) == [at(27, 9)]
    assert fired(event(at(28, 3, 30), alerts=(60,))) == [at(28, 1, 30)]
    assert alerts.lead_for(at(28, 9), at(27, 9), BERLIN) == 1440
    assert alerts.lead_for(at(28, 3, 30), at(28, 1, 30), BERLIN) == 60


def test_a_repeat_respects_moved_and_cancelled_occurrences():
    overrides = (Override(original=at(15, 10), start=at(16, 12), end=at(16, 12)), Override(original=at(22, 10)))
    gym = event(at(8, 10), repeat="FREQ=WEEKLY", overrides=overrides)
    assert fired(gym) == [at(8, 9, 50), at(16, 11, 50), at(29, 9, 50)]
    assert [bool(alerts.standing(gym, start, BERLIN)) for start in (at(15, 10), at(16, 12), at(22, 10))] == [0, 1, 0]
    assert not alerts.standing(replace(gym, alerts=()), at(16, 12), BERLIN)


def test_the_next_time_skips_an_occurrence_whose_lead_has_passed():
    daily = event(at(10, 15), repeat="FREQ=DAILY", alerts=(120,))
    assert alerts.following(daily, 120, at(10, 14)) == at(11, 15) - timedelta(hours=2)
    assert alerts.following(replace(daily, repeat=None), 120, at(10, 14)) is None
