import pytest

import daybook
from support import one

WORLD = {
    "projects": [{"name": "Loft", "due": "2027-06-30"}],
    "notes": [
        {
            "title": "Joists",
            "body": "40\u00a0cm\r\n=1+1",
            "tags": ["diy"],
            "project": "loft",
            "created": "2027-01-02T10:00",
        }
    ],
    "tasks": [
        {"title": "Sand", "status": "In Progress", "priority": "HIGH", "project": "Garden"},
        {"title": "Twin"},
        {"title": "Twin"},
    ],
    "events": [{"title": "Pilates", "start": "2027-03-01T18:00", "zone": "Asia/Tokyo", "repeat": "RRULE:FREQ=WEEKLY"}],
}


def test_export_then_import_restores_everything(book, tmp_path):
    book.load(WORLD)
    chat = book.conversation()
    for text in ("cancel pilates on monday", "yes", "delete the Garden project", "yes"):
        assert chat.send(text).status in ("needs_confirmation", "done")
    with daybook.open(tmp_path / "copy", "rules") as copy:
        copy.load(book.snapshot())
        assert copy.snapshot() == book.snapshot()
    assert one(book, "events")["overrides"] and book.snapshot()["trash"]["tasks"]


def test_a_second_import_adds_nothing_and_keeps_later_edits(book):
    assert book.load(WORLD).added.total() == 7
    book.conversation().send("rename Sand to Sand the floor")
    before = book.snapshot()
    assert book.load(WORLD).added.total() == 0
    assert book.snapshot() == before


@pytest.mark.parametrize("due", ["28/05/2027", "5/28/2027", "28.05.2027", "2027/05/28", "28 May 2027"])
def test_other_spellings_of_a_date(book, due):
    book.load({"tasks": [{"title": "A", "due": due}]})
    assert one(book, "tasks")["due"] == "2027-05-28"


def test_a_field_that_daybook_lacks_is_named(book):
    assert str(book.load({"notes": [{"title": "A", "mood": 3}]})) == "Imported 1 note. Fields left out: mood."


@pytest.mark.parametrize(
    ("snapshot", "cause"),
    [
        ([], "not a Daybook snapshot"),
        ({"format": 2}, "format 2"),
        ({"tasks": {"title": "A"}}, "tasks"),
        ({"tasks": [{"title": "Fine"}, {"due": "2027-01-01"}]}, "tasks entry 2.*needs a title"),
        ({"tasks": [{"title": "A", "due": "soon"}]}, "soon"),
        ({"tasks": [{"title": "A", "status": "perhaps"}]}, "perhaps"),
        ({"tasks": [{"title": "A", "due": "4/5/2027"}]}, "2027-04-05 or 2027-05-04"),
        ({"tasks": [{"title": 3}]}, "title"),
        ({"tasks": [], "todos": [{"title": "A"}]}, "todos"),
        ({"events": [{"title": "A"}]}, "needs a start"),
        ({"events": [{"title": "A", "start": "2027-01-02", "end": "2027-01-01"}]}, "end before"),
        ({"events": [{"title": "A", "start": "2027-01-02T10:00", "zone": "Mars/Base"}]}, "Mars/Base"),
        ({"events": [{"title": "A", "start": "2027-01-02", "repeat": "often"}]}, "repeat rule"),
        ({"events": [{"title": "A", "start": "2027-01-02", "overrides": [{}]}]}, "original"),
    ],
)
def test_a_fault_is_named_and_nothing_comes_in(book, snapshot, cause):
    before = book.snapshot()
    with pytest.raises(daybook.BadInputError, match=cause):
        book.load(snapshot)
    assert book.snapshot() == before
