import sqlite3
import stat
from contextlib import closing

import pytest

import daybook
from daybook.store import database, migrations
from support import one


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_it_is_private_and_durable(book, home):
    book.conversation().send("todo: lock up")
    assert {stat.S_IMODE(path.stat().st_mode) for path in home.iterdir()} == {0o600}
    assert stat.S_IMODE(home.stat().st_mode) == 0o700
    pragmas = [book.store._database.pragma(name) for name in ("journal_mode", "synchronous", "foreign_keys")]
    assert pragmas == ["wal", 2, 1]


def test_a_newer_format_is_refused_untouched(book, home):
    book.close()
    run_sql(home / "daybook.db", "PRAGMA user_version = 99")
    before = (home / "daybook.db").read_bytes()
    with pytest.raises(daybook.NewerFormatError):
        daybook.open(home, "rules")
    assert (home / "daybook.db").read_bytes() == before


def test_a_running_process_notices_a_newer_format(book, home):
    chat = book.conversation()
    run_sql(home / "daybook.db", "PRAGMA user_version = 99")
    reply = chat.send("todo: lock up")
    assert reply.status == "failed"
    assert "newer Daybook" in reply.text and "todo: lock up" in reply.text
    assert run_sql(home / "daybook.db", "SELECT count(*) FROM task") == [(0,)]


@pytest.fixture
def upgrade(book, monkeypatch):
    book.conversation().send("todo: lock up")
    book.close()
    return lambda step: monkeypatch.setattr(database, "MIGRATIONS", [*migrations.MIGRATIONS, step])


def test_a_migration_follows_a_backup(upgrade, home):
    upgrade(lambda db: db.execute_sql("CREATE TABLE extra (x)"))
    with daybook.open(home, "rules") as book:
        assert one(book, "tasks")["title"] == "Lock up"
    (backup,) = (home / "backups").glob("*.db")
    assert run_sql(backup, "SELECT title FROM task") == [("Lock up",)]
    assert run_sql(backup, "PRAGMA user_version") == [(len(migrations.MIGRATIONS),)]


def test_a_failed_migration_leaves_the_data_whole(upgrade, home):
    def broken(db):
        db.execute_sql("DELETE FROM task")
        raise RuntimeError

    upgrade(broken)
    with pytest.raises(RuntimeError):
        daybook.open(home, "rules")
    assert run_sql(home / "daybook.db", "SELECT title FROM task") == [("Lock up",)]


def test_another_kind_of_file_is_named_as_such(home):
    home.mkdir()
    (home / "daybook.db").write_bytes(b"not a database" * 100)
    with pytest.raises(daybook.StoreError, match="not a Daybook database"):
        daybook.open(home, "rules")


def test_a_full_disk_fails_plainly_and_keeps_the_text(book):
    book.store._database.pragma("max_page_count", 1)
    reply = book.conversation().send("note: " + "heron " * 20_000)
    assert reply.status == "failed"
    assert "disk is full" in reply.text and reply.text.count("heron") == 20_000


def test_a_locked_database_fails_plainly_but_still_answers_questions(book, home):
    book.store._database.pragma("busy_timeout", 10)
    chat = book.conversation("named")
    with closing(sqlite3.connect(home / "daybook.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "another program" in chat.send("todo: lock up").text
        assert chat.send("what's on today?").status == "done"
