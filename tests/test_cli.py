import json
import subprocess
import sys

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
