from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from daybook import dates
from daybook.domain import repeats
from daybook.domain.times import Today, elapsed
from support import BERLIN

TODAY = Today(datetime(2027, 3, 10, 9, tzinfo=BERLIN))


def short(when):
    return (
        f"{when.astimezone(BERLIN):%Y-%m-%d %H:%M}".removeprefix("2027-")
        if isinstance(when, datetime)
        else str(when).removeprefix("2027-")
    )


def due(text, today=TODAY, about=""):
    return dates.due(dates.parse(text, today), today, about)


@pytest.mark.parametrize(
    ("phrases", "meaning"),
    [
        ("friday|this Friday|by Friday|end of the week|fri|fridya|EOD friday", "03-12"),
        ("monday|next monday|next week", "03-15"),
        ("wednesday|in a week|a week from today", "03-17"),
        ("wednesday at 4|at 4|4pm|four p. m.|16:00|16h00|four o'clock", "03-10 16:00"),
        ("wednesday at 8", "03-17 08:00"),
        ("next friday|friday next week|a week on friday|friday week|19/3|friday the 19th", "03-19"),
        ("next month", "04-01"),
        ("end of the month|month end|the last day of march", "03-31"),
        ("today|EOD|by end of day", "03-10"),
        ("the 5th|4/5|april fifth|5 april|the fifth of next month|2027-04-05|2027/Apr/05|05-apr-2027", "04-05"),
        ("5 March|March 5", "2028-03-05"),
        ("april twenty|the twentieth of april", "04-20"),
        ("at 8|tomorrow at 8|tmrw 8am|8 tomorrow morning", "03-11 08:00"),
        ("tomorrow morning|first thing tomorrow", "03-11 09:00"),
        ("noon|at 12|in 3 hours", "03-10 12:00"),
        ("this afternoon", "03-10 15:00"),
        ("this evening", "03-10 18:00"),
        ("tonight|tonight at 8", "03-10 20:00"),
        ("half past two|two thirty|half two|2.30pm", "03-10 14:30"),
        ("quarter to five|at four forty five", "03-10 16:45"),
        ("in half an hour|in 30 mins", "03-10 09:30"),
        ("quarter to seven tomorrow", "03-11 06:45"),
        ("midnight", "03-11 00:00"),
        ("3pm PT|3pm Los Angeles time", "03-11 00:00"),
        ("the day after tomorrow|in a couple of days", "03-12"),
        ("this weekend", "03-13"),
        ("march 28 at 2:30am", "03-28 03:30"),
    ],
)
def test_due_dates(phrases, meaning):
    assert {text: short(due(text).start) for text in phrases.split("|")} == dict.fromkeys(phrases.split("|"), meaning)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("saturday 2-4pm", "03-13 14:00", "03-13 16:00"),
        ("monday from 11 to 1", "03-15 11:00", "03-15 13:00"),
        ("tomorrow 1pm-2:30", "03-11 13:00", "03-11 14:30"),
        ("tomorrow at 9:45 for 30 minutes", "03-11 09:45", "03-11 10:15"),
        ("tomorrow 9pm to 1am", "03-11 21:00", "03-12 01:00"),
        ("14th april 9 til 4", "04-14 09:00", "04-14 16:00"),
        ("march 15-17", "03-15", "03-17"),
        ("from April 29 to May 2", "04-29", "05-02"),
        ("dec 23 through jan 2", "12-23", "2028-01-02"),
        ("friday for 3 days", "03-12", "03-14"),
        ("saturday and sunday", "03-13", "03-14"),
        ("all next week", "03-15", "03-21"),
        ("friday 5pm to monday 8am", "03-12 17:00", "03-15 08:00"),
    ],
)
def test_spans(text, start, end):
    timing = dates.span(dates.parse(text, TODAY), TODAY)
    assert (short(timing.start), short(timing.end)) == (start, end)


@pytest.mark.parametrize(
    ("text", "first", "rule"),
    [
        ("every monday", "03-15", "FREQ=WEEKLY;BYDAY=MO"),
        ("weekdays at 8", "03-11 08:00", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"),
        ("every other week on thursday", "03-11", "FREQ=WEEKLY;INTERVAL=2;BYDAY=TH"),
        ("first friday of the month", "04-02", "FREQ=MONTHLY;BYDAY=1FR"),
        ("monthly on the 31st", "03-31", "FREQ=MONTHLY;BYMONTHDAY=-1"),
        ("tuesdays and thursdays 6 times", "03-11", "FREQ=WEEKLY;BYDAY=TU,TH;COUNT=6"),
        ("every friday until June", "03-12", "FREQ=WEEKLY;BYDAY=FR;UNTIL=20270630"),
        ("every Monday and Friday until Mon 31 May", "03-12", "FREQ=WEEKLY;BYDAY=MO,FR;UNTIL=20270531"),
        ("every night at 9 for 2 weeks", "03-10 21:00", "FREQ=DAILY;UNTIL=20270323T225959Z"),
        ("every day except weekends", "03-10", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"),
        ("every year on 2 june", "06-02", "FREQ=YEARLY"),
    ],
)
def test_repeats(text, first, rule):
    timing = due(text)
    assert (short(timing.start), timing.repeat) == (first, rule)


@pytest.mark.parametrize(
    "text",
    "30 February|April 31 at 10|friday at 25:00|thursday 12 march|tomorrow after the thing|monday and thursday|"
    "march 16 and march 30|"
    "100M|week 10|2018|every 32nd|twice a week|on the|every monday until yesterday".split("|"),
)
def test_what_is_impossible_or_only_partly_understood_is_asked_about(text):
    with pytest.raises(dates.UnclearDateError):
        due(text)


def test_words_settle_the_half_of_the_day():
    assert short(due("saturday at 8", about="Dinner with Ola").start) == "03-13 20:00"
    assert short(due("saturday at 6", about="Breakfast shift").start) == "03-13 06:00"


def test_today_is_the_local_one():
    chicago = Today(datetime(2027, 3, 10, 21, tzinfo=ZoneInfo("America/Chicago")))
    assert due("tomorrow", chicago).start == due("thursday", chicago).start == date(2027, 3, 11)


def test_date_order_and_week_start():
    assert due("4/5", Today(TODAY.now, date_order="DMY")).start == date(2027, 5, 4)
    sunday_first = Today(TODAY.now, week_start=6)
    assert dates.period(dates.parse("this week", sunday_first), sunday_first).days == (
        date(2027, 3, 7),
        date(2027, 3, 13),
    )


def test_a_search_looks_back():
    assert dates.period(dates.parse("monday", TODAY, past=True), TODAY).days[0] == date(2027, 3, 8)
    assert dates.period(dates.parse("the 20th", TODAY, past=True), TODAY).days[0] == date(2027, 2, 20)


moments = st.datetimes(
    datetime(2024, 1, 1),
    datetime(2035, 1, 1),
    timezones=st.sampled_from([BERLIN, ZoneInfo("Pacific/Auckland")]),
    allow_imaginary=False,
)
vocabulary = """every other next last this monday friday weekdays march february may 0 1 5 12 29 31 99 2030 5th 31st
    first at from to until for in by before after and - / : am pm noon midnight tonight morning
    minutes hours days weeks months years times half past quarter end of the week month weekend back
    earlier ago all day tomorrow PT""".split()


@given(moments, st.integers(0, 6))
def test_a_weekday_is_within_the_next_seven_days(now, weekday):
    day = due(date(2024, 1, 1 + weekday).strftime("%A"), Today(now)).start
    assert day.weekday() == weekday
    assert 1 <= (day - now.date()).days <= 7


@given(
    moments,
    st.dates(date(2024, 1, 1), date(2060, 1, 1)),
    st.sampled_from(["%d %B %Y", "%b %d, %Y", "%m/%d/%Y", "%F", "%A %d %b %Y"]),
)
def test_a_full_date_reads_back(now, day, spelling):
    assert due(day.strftime(spelling), Today(now)).start == day


@given(moments, st.times())
def test_a_time_alone_is_the_next_one(now, clock):
    assert timedelta(hours=-1) < elapsed(now, due(f"{clock:%I:%M%p}", Today(now)).start) <= timedelta(hours=25)


@given(moments, st.integers(1, 600), st.sampled_from(["friday", "at 3", "next week", "back 2 days", "march 28"]))
def test_moving_keeps_the_length(start, minutes, text):
    end, today = start + timedelta(minutes=minutes), Today(start)
    timing = dates.moved(dates.parse(text, today), start, end, today)
    assert elapsed(timing.start, timing.end) == elapsed(start, end)


@given(moments, st.lists(st.sampled_from(vocabulary), min_size=1, max_size=7).map(" ".join) | st.text(max_size=30))
def test_any_phrase_gives_a_sound_result_or_a_question(now, text):
    today = Today(now)
    try:
        phrase = dates.parse(text, today)
        dates.period(phrase, today)
        timings = dates.span(phrase, today), dates.moved(phrase, now, now, today)
    except dates.UnclearDateError:
        return
    for timing in timings:
        assert elapsed(timing.start, timing.end) >= timedelta()
        if timing.repeat:
            repeats.check(timing.repeat, timing.start)
