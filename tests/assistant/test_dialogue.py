from datetime import timedelta

import pytest

import daybook
from support import by_title, one, reading, tell

WORLD = {
    "notes": [
        {"title": "Freezer list", "body": "- peas\n- soil samples"},
        {"title": "Bar list", "body": "- lime juice\n- lime cordial"},
    ],
    "tasks": [{"title": "Call the roofer"}, {"title": "Call the notary"}],
    "events": [
        {"title": "Lunch with Maria", "start": "2027-03-12T12:00"},
        {"title": "Pilates", "start": "2027-03-01T18:00", "repeat": "FREQ=WEEKLY;BYDAY=MO"},
    ],
}


@pytest.fixture
def chat(book):
    book.load(WORLD)
    return book.conversation()


def test_a_thing_that_changed_since_the_question_is_asked_about_again(book, chat):
    chat.send("delete the bar list")
    book.conversation().send("add ice to the bar list")
    assert chat.send("yes").status == "needs_confirmation"
    assert chat.send("yes").status == "done"
    assert "Bar list" not in by_title(book, "notes")


def test_a_pending_question_outlives_its_conversation_only_for_the_time_given(book, chat, clock):
    minutes = timedelta(minutes=5)
    for wait, lasts, status in ((0, None, "out_of_scope"), (6, minutes, "out_of_scope"), (4, minutes, "done")):
        book.conversation("named", lasts).send("delete the bar list")
        clock.now += timedelta(minutes=wait)
        assert book.conversation("named", lasts).send("yes").status == status


def test_a_named_conversation_keeps_it_and_its_turns_after_a_restart(book, home, clock):
    book.conversation("left").send("todo: oil the gate")
    book.close()
    with daybook.open(home, "rules", clock) as again:
        assert again.conversation("right").send("mark it as done").status == "needs_info"
        left = again.conversation("left")
        assert [exchange.said for exchange in left.history()] == ["todo: oil the gate"]
        assert left.send("mark it as done").status == "done"


def test_the_other_one(book, chat):
    for text in ("mark the call task as done", "the roofer one", "no, I meant the other one"):
        chat.send(text)
    assert {title: task["status"] for title, task in by_title(book, "tasks").items()} == {
        "Call the roofer": "open",
        "Call the notary": "done",
    }


def test_a_similar_name_is_suggested_and_never_acted_on(book, chat):
    before = book.snapshot()
    reply = chat.send("move lunch with Mario to monday")
    assert (reply.status, book.snapshot()) == ("not_found", before)
    assert chat.send(reply.choices[0].say).status == "done"
    assert by_title(book, "events")["Lunch with Maria"]["start"].startswith("2027-03-15T12:00")


def test_one_occurrence_is_kept_inside_its_series(book, chat):
    tell(chat, "{move} move [target pilates] [on on march 22] to [when march 23 at 7]")
    for text in ("cancel pilates on march 29", "yes"):
        chat.send(text)
    assert len(book.snapshot()["events"]) == 2
    days = [day for day in (15, 22, 23, 29) if "Pilates" in chat.send(f"what's on march {day}").text]
    assert days == [15, 23]
    assert "19:00" in chat.send("what's on march 23").text


def test_a_clash_is_saved_and_named(book, chat):
    assert "Lunch with Maria" in chat.send("schedule a tasting on friday at 12:30").text
    assert "A tasting" not in by_title(book, "events") and "Tasting" in by_title(book, "events")


def test_an_answer_keeps_what_was_understood_of_the_date(book):
    chat = book.conversation()
    assert tell(chat, "{add_task} remind me to [title ring Bo] [when friday after the thing]").status == "needs_info"
    chat.send("6pm")
    assert one(book, "tasks")["due"].startswith("2027-03-12T18:00")


def test_entries_of_a_list_are_not_guessed_between(book, chat):
    assert chat.send("take lime off the bar list").status == "ambiguous"
    chat.send("the cordial")
    assert by_title(book, "notes")["Bar list"]["body"] == "- lime juice"


def competing(thing, score):
    return reading(
        (f"{{remove}} take [item the {thing}] out of [target the freezer]", score),
        (f"{{add_task}} [title take the {thing} out of the freezer]", 0.98 - score),
    )


def test_the_stored_data_decides_between_readings(book, chat):
    assert chat.apply(competing("turkey", 0.55)).status == "done"
    assert "Take the turkey out of the freezer" in by_title(book, "tasks")


def test_readings_that_both_resolve_are_offered(book, chat):
    before = book.snapshot()
    reply = chat.apply(competing("samples", 0.52))
    assert (reply.status, len(reply.choices), book.snapshot()) == ("ambiguous", 3, before)
    chat.send("1")
    assert by_title(book, "notes")["Freezer list"]["body"] == "- peas"


def test_a_doubtful_reading_asks_before_it_writes(book, chat):
    before = book.snapshot()
    doubtful = reading(("{complete} [target the roofer], sort of", 0.5), ("{hold} the roofer, sort of", 0.45))
    assert (chat.apply(doubtful).status, book.snapshot()) == ("needs_confirmation", before)
    chat.send("yes")
    assert by_title(book, "tasks")["Call the roofer"]["status"] == "done"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("", "needs_info"),
        (" \n", "needs_info"),
        ("a\x00b", "failed"),
        ("todo: \ud800", "failed"),
        ("x" * 1_000_001, "failed"),
    ],
    ids=["empty", "blank", "binary", "surrogate", "huge"],
)
def test_bad_messages_change_nothing_and_keep_the_question(book, chat, text, status):
    before = book.snapshot()
    chat.send("delete the bar list")
    assert (chat.send(text).status, book.snapshot()) == (status, before)
    assert chat.send("yes").status == "done"


def test_ending_a_repeat_moves_nothing(book, chat):
    tell(chat, "{move} keep [target pilates] going [when until june]")
    pilates = by_title(book, "events")["Pilates"]
    assert (pilates["start"][:10], pilates["repeat"]) == ("2027-03-01", "FREQ=WEEKLY;BYDAY=MO;UNTIL=20270630T215959Z")


def test_the_next_and_the_last_occurrence(chat):
    assert "15 Mar" in chat.send("when is my next pilates?").text
    assert "8 Mar" in chat.send("when is my last pilates?").text


@pytest.mark.parametrize(
    ("answer", "done"), [("not the roofer", "Call the notary"), ("erm the roofer one I think", "Call the roofer")]
)
def test_a_pick_in_words(book, chat, answer, done):
    chat.send("mark the call task as done")
    chat.send(answer)
    assert [title for title, task in by_title(book, "tasks").items() if task["status"] == "done"] == [done]
