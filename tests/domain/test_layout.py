from datetime import UTC, date, datetime, timedelta
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from daybook.domain import layout
from daybook.domain.layout import MINUTES, Edge, Spot
from daybook.domain.records import Event
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY, elapsed
from support import BERLIN

MINUTE = timedelta(minutes=1)
FORWARD, BACK = date(2027, 3, 28), date(2027, 10, 31)


def entry(start, end):
    return Entry(Event(title="It", created=datetime(2027, 1, 1, tzinfo=UTC), start=start, end=end), "It", start, end)


def timed(day, minute, length):
    start = datetime(day.year, day.month, day.day, tzinfo=BERLIN).astimezone(UTC) + minute * MINUTE
    return entry(start.astimezone(BERLIN), (start + length * MINUTE).astimezone(BERLIN))


days = st.sampled_from([date(2027, 3, 10), FORWARD - DAY, FORWARD, BACK - DAY, BACK])
minutes = st.integers(0, MINUTES - 1)
spots = st.builds(Spot, days, minutes)
events = st.builds(timed, days, minutes, st.integers(15, 600))


@given(days, st.lists(st.tuples(st.integers(-300, MINUTES), st.integers(0, 400)), max_size=12))
def test_each_entry_of_a_day_gets_one_block_and_none_covers_another(day, times):
    entries = [timed(day, *each) for each in times]
    blocks = layout.blocks(entries, day, BERLIN)
    expected = layout.by_day(entries, day, day, BERLIN).get(day, [])
    assert sorted(id(block.entry) for block in blocks) == sorted(map(id, expected))
    for block in blocks:
        assert 0 <= block.top <= block.bottom - layout.SHORTEST and block.bottom <= MINUTES
        assert 0 <= block.left < block.right <= 1
    for a, b in combinations(blocks, 2):
        assert a.bottom <= b.top or b.bottom <= a.top or a.right <= b.left or b.right <= a.left


@given(st.lists(st.tuples(st.integers(-9, 9), st.integers(0, 12)), max_size=12))
def test_bars_cover_their_days_in_the_highest_free_lane(spans):
    entries = [entry(BACK + first * DAY, BACK + (first + more) * DAY) for first, more in spans]
    bars = layout.bars(entries, BACK, 7, BERLIN)
    on_days = layout.by_day(entries, BACK, BACK + 6 * DAY, BERLIN)
    for index in range(7):
        here = [bar for bar in bars if bar.first <= index <= bar.last]
        assert {id(bar.entry) for bar in here} == set(map(id, on_days.get(BACK + index * DAY, ())))
        assert len({bar.lane for bar in here}) == len(here)
    for bar in bars:
        assert {other.lane for other in bars if other.first <= bar.last and bar.first <= other.last} >= {
            *range(bar.lane)
        }


@given(events, spots, spots)
def test_carrying_keeps_the_length_and_putting_back_changes_nothing(event, origin, target):
    moved = layout.carried(event, origin, target, BERLIN)
    assert elapsed(moved.start, moved.end) == elapsed(event.start, event.end)
    assert layout.carried(event, origin, origin, BERLIN) == event


@given(events, st.sampled_from(Edge), spots)
def test_pulling_one_end_leaves_the_other_and_never_crosses_it(event, edge, target):
    pulled = layout.pulled(event, edge, target, BERLIN)
    assert elapsed(pulled.start, pulled.end) >= layout.STEP * MINUTE
    assert not (elapsed(pulled.start, event.start) if edge is Edge.END else elapsed(pulled.end, event.end))


@given(spots, spots)
def test_a_sweep_in_any_direction_gives_whole_quarter_hours(one, other):
    start, end = layout.swept(one, other, BERLIN)
    assert elapsed(start, end) >= layout.STEP * MINUTE
    assert start.minute % layout.STEP == end.minute % layout.STEP == 0


@given(events, st.sampled_from([-layout.STEP, layout.STEP]))
def test_a_nudge_goes_the_way_it_is_pushed_when_the_clocks_change(event, step):
    assert elapsed(event.start, layout.shifted(event, 0, step, BERLIN).start) * step > timedelta()


def test_a_bar_across_days_keeps_them_when_dropped_among_the_hours():
    moved = layout.carried(entry(BACK, BACK + 2 * DAY), Spot(BACK), Spot(BACK + DAY, 600), BERLIN)
    assert (moved.start, moved.end) == (BACK + DAY, BACK + 3 * DAY)


@pytest.mark.parametrize(
    ("day", "change"), [(FORWARD, (120, 180, True)), (BACK, (120, 180, False)), (BACK + DAY, None)]
)
def test_the_hour_of_a_clock_change_is_found(day, change):
    assert layout.clock_change(day, BERLIN) == change
