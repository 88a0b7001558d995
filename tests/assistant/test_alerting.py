import pytest

from daybook import Status
from support import by_title, one, tell


@pytest.fixture
def chat(book):
    book.load({"events": [{"title": "Dentist", "start": "2027-03-12T15:00"}]})
    return book.conversation()


def before_dentist(when):
    return f"{{add_task}} remind me [when {when}] [target the dentist]"


def test_a_lead_sets_a_reminder_and_adds_no_task(book, chat):
    reply = tell(chat, before_dentist("15 minutes before"))
    assert reply.text == "Set the reminder for “Dentist” to 15 minutes before.\nI'll remind you on Fri 12 Mar, 14:45."
    assert (one(book, "events")["alerts"], book.snapshot()["tasks"]) == ([15], [])
    assert "reminder 15 minutes before" in tell(chat, "{show} show [target the dentist]").text
    chat.undo()
    assert one(book, "events").get("alerts") is None


@pytest.mark.parametrize(
    ("when", "leads", "words"),
    [
        ("half an hour before", [30], "30 minutes before"),
        ("an hour and a half before", [90], "90 minutes before"),
        ("2 hours and 10 minutes before", [130], "2 hours 10 minutes before"),
        ("an hour ahead of", [60], "1 hour before"),
        ("the day before", [1440], "Thu 11 Mar, 15:00"),
        ("a day and an hour before", [1440, 60], "Thu 11 Mar, 15:00 and Fri 12 Mar, 14:00"),
        ("at 8pm the day before", [1140], "Thu 11 Mar, 20:00"),
        ("the night before", [1260], "Thu 11 Mar, 18:00"),
        ("a week before", [10080], "already passed"),
    ],
)
def test_ways_to_say_a_lead(book, chat, when, leads, words):
    assert words in tell(chat, before_dentist(when)).text
    assert one(book, "events")["alerts"] == leads


def test_a_lead_replaces_the_last_unless_it_is_one_more(book, chat):
    tell(chat, before_dentist("15 minutes before"))
    tell(chat, "{add_task} remind me [when an hour before]")
    assert one(book, "events")["alerts"] == [60]
    tell(chat, "{add_task} also remind me [when 5 minutes before] that")
    assert one(book, "events")["alerts"] == [60, 5]


@pytest.mark.parametrize(
    "line",
    [
        "{add_task} remind me about [title the dentist] [when an hour before]",
        "{add_task} remind me [when an hour before] [title the dentist] [when on friday]",
    ],
)
def test_a_title_that_only_names_the_thing_is_no_new_task(book, chat, line):
    tell(chat, line)
    assert (one(book, "events")["alerts"], book.snapshot()["tasks"]) == ([60], [])


@pytest.mark.parametrize(
    ("line", "due"),
    [
        ("{add_task} remind me [when an hour before] [target the dentist] to [title bring the x-rays]", "14:00"),
        (before_dentist("an hour after"), "17:00"),
    ],
)
def test_a_title_of_its_own_or_a_time_afterwards_is_a_new_task(book, chat, line, due):
    tell(chat, line)
    assert one(book, "tasks")["due"].startswith(f"2027-03-12T{due}")
    assert one(book, "events").get("alerts") is None


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("{add_event} [title gym] [when friday 6pm], {add_task} remind me [when an hour before]", "events"),
        ("{add_event} [title gym] [when friday 6pm] {add_task} ping me [when an hour before] [target it]", "events"),
        ("{add_event} [title gym] [when friday 6pm] with a reminder [when an hour before]", "events"),
        ("{add_task} [title gym] [when friday 6pm], remind me [when an hour before]", "tasks"),
        ("{add_task} remind me [when an hour before] [title gym] [when on friday at 6pm]", "tasks"),
    ],
)
def test_a_new_thing_takes_its_lead_and_keeps_its_time(book, chat, line, kind):
    assert "I'll remind you on Fri 12 Mar, 17:00." in tell(chat, line).text
    gym = by_title(book, kind)["Gym"]
    assert (gym["alerts"], (gym.get("start") or gym["due"])[:16]) == ([60], "2027-03-12T18:00")
    assert len(book.snapshot()["tasks"]) == (kind == "tasks")


def test_a_lead_is_not_added_to_a_time_counted_from_now(book, chat):
    tell(chat, "{add_task} [title call Bo] [when in 2 hours], remind me [when 10 minutes before]")
    assert (one(book, "tasks")["due"][:16], one(book, "tasks")["alerts"]) == ("2027-03-10T16:00", [10])


def test_a_day_alone_counts_from_the_morning(chat):
    reply = tell(chat, "{add_task} [title pay rent] [when friday], {add_task} remind me [when the day before]")
    assert reply.text.endswith("I'll remind you on Thu 11 Mar, 09:00.")


def test_saying_an_event_again_with_a_lead_sets_the_lead(book, chat):
    tell(chat, "{add_event} [title dentist] [when friday 3pm] with a reminder [when 30 minutes before]")
    assert one(book, "events")["alerts"] == [30]


def test_it_asks_for_what_is_missing(book, chat):
    assert tell(chat, "{add_task} remind me [when 20 minutes before]").status is Status.NEEDS_INFO
    tell(chat, "{fragment} [title the dentist]")
    assert one(book, "events")["alerts"] == [20]
    assert tell(chat, before_dentist("before")).status is Status.NEEDS_INFO
    tell(chat, "{fragment} [when 45 minutes]")
    assert (one(book, "events")["alerts"], book.snapshot()["tasks"]) == ([45], [])


def test_a_lead_waits_for_a_new_task_to_get_its_time(book, chat):
    assert tell(chat, "{add_task} [title call Bo], remind me [when 10 minutes before]").status is Status.NEEDS_INFO
    tell(chat, "{fragment} [when friday 3pm]")
    assert (one(book, "tasks")["due"][:16], one(book, "tasks")["alerts"]) == ("2027-03-12T15:00", [10])


def test_a_lead_on_a_repeat_holds_for_every_occurrence(book, chat):
    book.load({"events": [{"title": "Standup", "start": "2027-03-01T09:30", "repeat": "FREQ=DAILY"}]})
    reply = tell(chat, "{add_task} remind me [when an hour before] [target each standup]")
    assert reply.text.endswith("1 hour before, every time.\nI'll remind you on Thu 11 Mar, 08:30.")


def test_an_unknown_thing_changes_nothing(book, chat):
    assert tell(chat, "{add_task} remind me [when an hour before] [target the recital]").status is Status.NOT_FOUND
    assert book.snapshot()["tasks"] == []


def test_the_rules_read_a_lead_after_a_new_event(book, chat):
    chat.send("lunch with Sam tomorrow at 1 and remind me 20 mins before it")
    assert by_title(book, "events")["Lunch with Sam"]["alerts"] == [20]


def test_a_reminder_is_changed_or_turned_off_without_touching_its_event(book):
    book.load({"events": [{"title": "Haircut", "start": "2027-03-18T17:00"}]})
    chat = book.conversation()
    for line, leads in (
        ("{move} change [target the haircut] [kind reminder] to [when 30 minutes before]", [30]),
        ("{delete} turn off the [kind reminder] for [target the haircut]", []),
    ):
        tell(chat, line)
        assert (one(book, "events")["start"][:16], one(book, "events")["alerts"]) == ("2027-03-18T17:00", leads)
