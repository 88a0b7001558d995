"""Changes hit what was meant, and nothing else."""

import pytest

from support import by_title, one, tell


@pytest.fixture
def chat(book):
    return book.conversation()


def days(chat, title, *numbers):
    return [day for day in numbers for line in chat.send(f"what's on march {day}").text.split("\n") if title in line]


def test_a_title_that_is_only_a_kind_beats_the_thing_in_mind(book, chat):
    for text in ("schedule a meeting on friday at 2", "lunch with Sam on tuesday at 1", "move the meeting to monday"):
        chat.send(text)
    assert {title: event["start"][8:10] for title, event in by_title(book, "events").items()} == {
        "Meeting": "15",
        "Lunch with Sam": "16",
    }


def test_a_question_is_never_taken_as_the_missing_answer(book, chat):
    assert chat.send("remind me").status == "needs_info"
    assert (chat.send("what's on friday").status, book.snapshot()["tasks"]) == ("done", [])


@pytest.fixture
def yoga(book):
    book.load(
        {
            "events": [
                {"title": "Yoga", "start": "2027-03-02T18:00", "repeat": "FREQ=WEEKLY;BYDAY=TU;UNTIL=20270430T215959Z"}
            ]
        }
    )


def test_a_date_with_its_own_occurrence_means_that_one(chat, yoga):
    for text in ("cancel yoga on march 23", "yes", "move yoga to march 30 at 7pm"):
        chat.send(text)
    assert days(chat, "Yoga", 16, 23, 30) == [16, 30]
    tell(chat, "{move} put [target yoga] back [when on march 23]")
    assert days(chat, "Yoga", 16, 23, 30) == [16, 23, 30]


def test_a_new_rule_keeps_the_end_and_the_past(book, chat, yoga):
    tell(chat, "{move} make [target yoga] [when every other week]")
    event = one(book, "events")
    assert (event["start"][:10], event["repeat"]) == (
        "2027-03-02",
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU;UNTIL=20270430T215959Z",
    )


@pytest.mark.parametrize(("on", "left"), [("on march 16 and march 30", [23]), ("from march 20 onwards", [16])])
def test_cancelling_several_dates(chat, yoga, on, left):
    tell(chat, f"{{delete}} cancel [target yoga] [on {on}]")
    chat.send("yes")
    assert days(chat, "Yoga", 16, 23, 30) == left


def test_a_new_end_leaves_the_start(book, chat):
    chat.send("schedule the dentist on friday at 3")
    tell(chat, "{move} change the end time to [when 5pm]")
    assert (one(book, "events")["start"][11:16], one(book, "events")["end"][11:16]) == ("15:00", "17:00")


def test_a_monthly_series_keeps_its_week(book, chat):
    book.load({"events": [{"title": "Book club", "start": "2027-04-02T19:00", "repeat": "FREQ=MONTHLY;BYDAY=1FR"}]})
    chat.send("move book club to thursday")
    assert (one(book, "events")["start"][:10], one(book, "events")["repeat"]) == (
        "2027-04-01",
        "FREQ=MONTHLY;BYDAY=1TH",
    )


@pytest.mark.parametrize("messages", [["mark call Bob and call Ann as done"], ["mark the call task as done", "both"]])
def test_two_things_at_once(book, chat, messages):
    book.load({"tasks": [{"title": title} for title in ("Call Bob", "Call Ann", "Email Tom")]})
    for text in messages:
        chat.send(text)
    assert {title for title, task in by_title(book, "tasks").items() if task["status"] == "done"} == {
        "Call Bob",
        "Call Ann",
    }


def test_the_other_one_keeps_the_rest_of_the_message(book, chat):
    book.load({"tasks": [{"title": "Call Bob"}, {"title": "Call Ann"}]})
    for text in ("move the call task to monday and remind me to buy milk", "the Bob one", "I meant the other one"):
        chat.send(text)
    assert {title: task["due"] for title, task in by_title(book, "tasks").items()} == {
        "Call Bob": None,
        "Call Ann": "2027-03-15",
        "Buy milk": None,
    }


def test_a_title_made_from_the_text_follows_a_replacement(book, chat):
    for text in ("note that the gate code is 4821", "replace 4821 with 5930"):
        chat.send(text)
    assert one(book, "notes")["title"] == "The gate code is 5930"
