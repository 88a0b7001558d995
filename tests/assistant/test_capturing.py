import sqlite3
import sys
from contextlib import closing
from datetime import timedelta

import pytest

import daybook
from daybook import BadInputError, Status, settings
from daybook.store import database
from support import one, reading


def test_the_preview_writes_nothing_and_is_what_is_saved(book, clock):
    book.conversation().send("start a project called Website")
    before = book.snapshot()
    read = reading(("{add_task} [title fix the footer] [when tomorrow at 3] for [project website]", 1.0))
    shown = book.preview_capture(read.text, read)
    assert shown.lines == ("Task · Thu 11 Mar 15:00 · Website",)
    assert book.snapshot() == before
    clock.now += timedelta(days=2)
    book.capture(read.text, shown)
    task = one(book, "tasks")
    assert task["title"] == "Fix the footer" and task["due"].startswith("2027-03-11T15:00")
    assert not book.inbox.waiting()


@pytest.mark.parametrize(
    "text",
    ["delete the wash up task", "mark wash up as done", "undo", "yes", "what's on today?", "add a task", " um, <b>é  "],
)
def test_anything_but_an_addition_is_a_note_word_for_word(book, text):
    book.capture("todo: wash up")
    task = one(book, "tasks")
    assert book.capture(text).status is Status.DONE
    assert (one(book, "notes")["body"], one(book, "tasks")) == (text, task)


@pytest.mark.parametrize(
    "scored",
    [
        [("{add_task} [title paint] in project [project Shed]", 1.0)],
        [("{add_event} [title dinner with Ola]", 1.0)],
        [("{add_task} [title paint]", 0.3)],
        [("{add_task} [title paint]", 0.45), ("{add_project} [title paint]", 0.45)],
        [("{add_task} [title paint] {complete} and tick off [target wash up]", 1.0)],
    ],
    ids=["new project", "question", "unsure", "rivals", "mixed"],
)
def test_a_reading_that_needs_a_question_or_changes_something_is_not_used(book, scored):
    book.capture("todo: wash up")
    read = reading(*scored)
    assert book.preview_capture(read.text, read).verbatim


def test_the_preview_says_why_an_addition_is_kept_as_a_note(book):
    read = reading(("{add_task} [title paint] in project [project Shed]", 1.0))
    assert book.preview_capture(read.text, read).doubt == "There is no project called “Shed”."


def test_a_project_that_was_asked_for_holds_its_task_and_is_one_undo_step(book):
    read = reading(("{add_project} new project [title Shed] {add_task} with a task to [title paint]", 1.0))
    book.capture(read.text, book.preview_capture(read.text, read))
    assert book.preview_capture(read.text, read).lines == ("Task · Shed",)
    book.conversation("say").send("undo")
    assert not book.snapshot()["tasks"] and not book.snapshot()["projects"]


def test_a_preview_that_the_data_has_overtaken_loses_nothing(book):
    text = "start a project called Shed"
    shown = book.preview_capture(text)
    book.capture(text)
    book.capture(text, shown)
    assert one(book, "notes")["body"] == text
    read = reading(("{add_task} [title paint] for [project shed]", 1.0))
    shown = book.preview_capture(read.text, read)
    book.conversation("say").undo(1)
    book.capture(read.text, shown)
    assert one(book, "tasks")["title"] == "Paint"


def test_a_busy_database_loses_nothing_and_tomorrow_counts_from_the_typing(home, clock, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    with daybook.open(home, "rules", clock) as book:
        with closing(sqlite3.connect(home / "daybook.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            assert book.capture("remind me to ring the vet tomorrow at 3").status is Status.FAILED
        (slip,) = book.inbox.waiting()
        assert sys.platform == "win32" or not slip.path.stat().st_mode & 0o077
        clock.now += timedelta(days=5)
        assert [reply.status for reply in book.drain_inbox()] == [Status.DONE]
        assert book.capture_from_inbox(slip).change is None
        assert one(book, "tasks")["due"].startswith("2027-03-11T15:00")


def test_a_damaged_slip_is_set_aside(book, clock):
    book.inbox.put("first", clock()).path.write_text('{"text": "fir')
    book.capture("second")
    assert not book.inbox.waiting() and len(list(book.inbox.folder.glob("*.damaged"))) == 1


@pytest.mark.parametrize("text", [" ", "a\x00b", "\udcff", "x" * 1_000_001], ids=["empty", "nul", "binary", "huge"])
def test_what_is_not_text_is_refused(book, text):
    with pytest.raises(BadInputError):
        book.capture(text)
    assert not book.inbox.waiting()


def test_the_model_reads_a_capture(model_book):
    assert model_book.preview_capture("ring the vet tomorrow at 3").lines == ("Task · Thu 11 Mar 15:00",)


def test_saving_a_setting_keeps_the_rest_of_the_file(book, home):
    (home / "settings.toml").write_text("# Mine\ndate_order = 'DMY'  # day first\n[other]\nx = 1\n")
    book.set_conventions("sunday", "YMD")
    kept = 'week_start = "sunday"\n# Mine\ndate_order = "YMD"  # day first\n[other]\nx = 1\n'
    assert (home / "settings.toml").read_text() == kept
    assert settings.conventions(home, None, None) == settings.Conventions(6, "YMD")
