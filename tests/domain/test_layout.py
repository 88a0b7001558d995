from datetime import date, datetime, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from daybook.domain import layout
from daybook.domain.layout import Edge, Spot
from daybook.domain.records import Event
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY, elapsed, later
from support import BERLIN

MONDAY, FORWARD, BACK = date(2027, 3, 8), date(2027, 3, 28), date(2027, 10, 31)
MINUTE = timedelta(minutes=1)


def entry(start, end):
    return Entry(Event(title="x", start=start, end=end, created=datetime(2027, 1, 1, tzinfo=BERLIN)), "x", start, end)


def timed(day, minute, length):
    start = later(datetime(day.year, day.month, day.day, tzinfo=BERLIN), minute * MINUTE)
    return entry(start, later(start, length * MINUTE))


DAYS = st.sampled_from([MONDAY, FORWARD, BACK])
TIMES = st.tuples(st.integers(-300, 1500), st.integers(0, 400))


@given(st.lists(st.tuples(st.integers(-5, 9), st.integers(0, 9)), max_size=20))
def test_bars_cover_their_days_share_no_lane_and_leave_none_free_above(spans):
    entries = [entry(MONDAY + first * DAY, MONDAY + (first + length) * DAY) for first, length in spans]
    bars = layout.bars(entries, MONDAY, 7, BERLIN)
    expected = [(max(first, 0), min(first + length, 6)) for first, length in spans if -length <= first < 7]
    assert sorted((bar.first, bar.last) for bar in bars) == sorted(expected)
    for bar in bars:
        beside = [other.lane for other in bars if other.first <= bar.last and bar.first <= other.last]
        assert beside.count(bar.lane) == 1 and set(range(bar.lane)) <= set(beside)


@given(DAYS, st.lists(TIMES, max_size=15))
def test_blocks_stay_in_their_day_and_never_cover_each_other(day, times):
    entries = [timed(day, *each) for each in times]
    blocks = layout.blocks(entries, day, BERLIN)
    assert len(blocks) == len(layout.by_day(entries, day, day, BERLIN).get(day, ()))
    for block in blocks:
        assert 0 <= block.top <= block.bottom - layout.SHORTEST and block.bottom <= layout.MINUTES
        assert 0 <= block.left < block.right <= 1
        if sum(other.top < block.bottom and block.top < other.bottom for other in blocks) == 1:
            assert (block.left, block.right) == (0, 1)
    for one, other in combinations(blocks, 2):
        assert one.bottom <= other.top or other.bottom <= one.top or one.right <= other.left or other.right <= one.left


@given(DAYS, st.integers(0, 300), st.integers(0, 200), st.sampled_from([-15, 15]))
def test_a_step_goes_the_way_it_is_pushed_and_keeps_the_length_when_the_clocks_change(day, minute, length, step):
    old = timed(day, minute, length)
    new = layout.shifted(old, 0, step, BERLIN)
    assert elapsed(old.start, new.start) * step > timedelta()
    assert elapsed(new.start, new.end) == length * MINUTE


@given(DAYS, TIMES, st.sampled_from(Edge), st.integers(-1, 1), st.none() | st.integers(0, 1439))
def test_no_pull_turns_an_event_inside_out(day, times, edge, days, minute):
    new = layout.pulled(timed(day, *times), edge, Spot(day + days * DAY, minute), BERLIN)
    assert elapsed(new.start, new.end) >= layout.STEP * MINUTE


def test_a_block_widens_over_free_columns():
    entries = [timed(MONDAY, *each) for each in ((540, 240), (540, 60), (540, 30), (660, 60))]
    assert {(b.top, b.left, b.right) for b in layout.blocks(entries, MONDAY, BERLIN)} >= {(660, 1 / 3, 1)}


@pytest.mark.parametrize(("day", "change"), [(MONDAY, None), (FORWARD, (120, 180, True)), (BACK, (120, 180, False))])
def test_clock_changes_are_found(day, change):
    assert layout.clock_change(day, BERLIN) == change


def test_a_moved_event_keeps_its_own_zone():
    start = datetime(2027, 3, 8, 9, tzinfo=ZoneInfo("America/New_York"))
    new = layout.carried(entry(start, start), Spot(MONDAY, 900), Spot(MONDAY + DAY, 962), BERLIN)
    assert (new.start.isoformat(), new.start.tzinfo) == ("2027-03-09T10:00:00-05:00", start.tzinfo)
