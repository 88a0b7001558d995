import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest


def daybook(*arguments, given=b""):
    done = subprocess.run([sys.executable, "-m", "daybook", *map(str, arguments)], input=given, capture_output=True)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def say(text, engine="rules"):
    return json.loads(daybook("say", text, "--engine", engine, "--json")[1])


def test_successive_calls_are_one_conversation_on_the_model():
    first = say("remind me to ring the vet tomorrow at 3", "local")
    assert (first.keys(), first["status"], first["engine"]) == ({"status", "text", "engine"}, "done", "local")
    assert [say(text, "auto")["status"] for text in ("delete it", "yes", "undo")] == [
        "needs_confirmation",
        "done",
        "done",
    ]
    assert json.loads(daybook("export", "--format", "json")[1])["tasks"][0]["title"] == "Ring the vet"


def test_chat_answers_each_line_and_survives_a_binary_one():
    status, output, _ = daybook("chat", "--engine", "rules", "--json", given=b"todo: wash up\n\n\xff\x00\nundo\n")
    assert (status, [json.loads(line)["status"] for line in output.splitlines()]) == (1, ["done", "failed", "done"])


def test_export_import_and_undo(tmp_path, monkeypatch):
    say("note: café 预算")
    assert daybook("export", "-o", tmp_path / "out.json")[0] == 0
    monkeypatch.setenv("DAYBOOK_HOME", str(tmp_path / "second"))
    assert daybook("import", tmp_path / "out.json")[:2] == (0, "Imported 1 note.\n")
    assert daybook("export")[1] == (tmp_path / "out.json").read_text("utf-8")
    assert say("undo")["text"] == "Undone: Imported 1 note."


@pytest.mark.parametrize(
    "content", [b"", b"{broken", b"\xff\x00\x01", b"[" * 100_000], ids=["empty", "broken", "binary", "deep"]
)
def test_a_broken_file_is_refused(tmp_path, content):
    (tmp_path / "in.json").write_bytes(content)
    status, _, complaint = daybook("import", tmp_path / "in.json")
    assert status == 1 and "in.json is not valid JSON" in complaint


def test_export_never_replaces_the_database(home):
    say("todo: wash up")
    assert daybook("export", "-o", home / "daybook.db")[0] == 1
    assert "Wash up" in say("show my tasks")["text"]


def test_the_settings_file_sets_the_date_order(home):
    home.mkdir()
    (home / "settings.toml").write_text('date_order = "dmy"')
    assert "4 May" in say("remind me to vote on 4/5")["text"]


def test_capture_only_adds_and_can_be_undone():
    assert daybook("capture", "--engine", "rules", "todo: wash up")[:2] == (0, "Added the task “Wash up”.\n")
    daybook("capture", "--engine", "rules", "-", given=b"delete the wash up task")
    exported = json.loads(daybook("export")[1])
    assert (len(exported["tasks"]), exported["notes"][0]["body"]) == (1, "delete the wash up task")
    assert say("undo")["text"].startswith("Undone: Added the note")
    assert daybook("capture", "-", given=b"\xff\x00")[0] == 1


def test_a_capture_outlasts_a_busy_database_and_the_next_command_adds_it_once(home):
    say("todo: wash up")
    with closing(sqlite3.connect(home / "daybook.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        status, output, _ = daybook("capture", "--engine", "rules", "todo: dry up")
    assert status == 0 and "The text is kept" in output
    assert [say("show my tasks")["text"].count("Dry up") for _ in range(2)] == [1, 1]


def test_home_names_another_data_folder(tmp_path):
    daybook("--home", tmp_path / "other", "capture", "--engine", "rules", "todo: wash up")
    assert "Wash up" in daybook("--home", tmp_path / "other", "export")[1]
    assert "Wash up" not in daybook("export")[1]
