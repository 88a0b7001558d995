import tempfile
from datetime import timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

import daybook
from support import Clock, one, tell

REQUESTS = """start a project called Loft
add a task to sand the floor in the Loft project
remind me to water the ferns every friday at 8
schedule pilates every monday at 6pm
make a tools list with saw and level
note in the Loft project: joists are 40 cm apart
add glue to the tools list
mark the ferns as done
move pilates to 7pm
cancel pilates on monday
move it to next tuesday
rename it to Something else
tag it #soon
delete it
delete the Loft project
restore Loft
delete all my tasks""".splitlines()


@settings(max_examples=40)
@given(st.lists(st.sampled_from(REQUESTS), min_size=3, max_size=14))
def test_undoing_all_restores_the_start_and_redoing_all_the_end(requests):
    with tempfile.TemporaryDirectory() as folder, daybook.open(folder, "rules", Clock()) as book:
        chat, states = book.conversation(), [book.snapshot()]
        for text in requests:
            reply = chat.send(text)
            if reply.status == "needs_confirmation":
                reply = chat.send("yes")
            assert reply.status != "failed"
            states += [book.snapshot()] * bool(reply.change)
            chat.send("no")
        for word, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
            for state in expected:
                assert chat.send(word).status == "done"
                assert book.snapshot() == state
            assert chat.send(word).status == "not_found"


def test_undo_never_overwrites_a_later_change_from_elsewhere(book):
    mine, theirs = book.conversation(), book.conversation()
    mine.send("remind me to oil the gate tomorrow")
    mine.send("move it to friday")
    theirs.send("move oil the gate to monday")
    assert mine.send("undo").status == "failed"
    assert one(book, "tasks")["due"] == "2027-03-15"


def test_undo_keeps_a_later_change_to_another_field(book):
    mine, theirs = book.conversation(), book.conversation()
    mine.send("remind me to oil the gate tomorrow")
    mine.send("move it to friday")
    theirs.send("assign oil the gate to Bo")
    assert mine.send("undo").status == "done"
    assert (one(book, "tasks")["due"], one(book, "tasks")["owner"]) == ("2027-03-11", "Bo")
    assert mine.send("undo").status == "failed"


def test_a_project_that_has_been_filled_elsewhere_is_not_unmade(book):
    mine = book.conversation()
    mine.send("start a project called Loft")
    book.conversation().send("add a task to sand the floor in the Loft project")
    assert mine.send("undo").status == "failed"
    assert one(book, "tasks")["project"] == "Loft"


def test_a_change_from_an_earlier_day_is_confirmed_first(book, clock):
    chat = book.conversation()
    chat.send("todo: oil the gate")
    clock.now += timedelta(days=1)
    assert chat.send("undo").status == "needs_confirmation"
    assert one(book, "tasks")
    assert chat.send("yes").status == "done"
    assert book.snapshot()["tasks"] == []


def test_a_new_change_ends_redo(book):
    chat = book.conversation()
    for text in ("todo: one thing", "undo", "todo: oil the gate"):
        chat.send(text)
    assert chat.send("redo").status == "not_found"


def test_a_deleted_thing_returns_with_its_id(book):
    chat = book.conversation()
    chat.send("todo: oil the gate")
    before = one(book, "tasks")
    for text in ("delete it", "yes"):
        chat.send(text)
    assert book.snapshot()["trash"]["tasks"][0]["id"] == before["id"]
    tell(chat, "{restore} bring back [target the gate] [kind task]")
    assert one(book, "tasks") == before
