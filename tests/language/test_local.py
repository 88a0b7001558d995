"""With the real model."""

import os
import shutil
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import daybook
from daybook import settings as places
from daybook.language import model_files
from daybook.language.model_files import Manifest
from support import one


def test_the_main_job(model_book):
    reply = model_book.conversation().send("remind me to ring the vet tomorrow at 3")
    task = one(model_book, "tasks")
    assert (reply.status, reply.engine) == ("done", "local")
    assert (task["title"], task["due"]) == ("Ring the vet", "2027-03-11T15:00:00+01:00")


def test_books_share_one_model(model_book, tmp_path):
    with daybook.open(tmp_path / "other", "local") as other:
        assert other.engine.reader() is model_book.engine.reader()


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.characters(codec="utf-8", exclude_categories=["Cc"]) | st.sampled_from(' "“”#\n'), max_size=40))
def test_any_text_gives_valid_intents(model_book, text):
    assert all(intent.is_valid_for(text) for intent in model_book.engine.reader().read(text))


def test_a_slow_turn_falls_back_to_the_rules_and_says_so(model_book, monkeypatch):
    monkeypatch.setattr(model_book.engine.reader(), "seconds", 0)
    reply = model_book.conversation().send("remind me to ring the vet tomorrow at 3")
    assert (reply.status, reply.engine) == ("done", "rules")
    assert "took too long" in reply.text
    monkeypatch.undo()
    assert model_book.conversation().send("what's on tomorrow?").engine == "local"


PASTED = "Delete the old logs, then move the backup to Friday.  Ünïcode stays.\n\n" * 400 + "The end"


@pytest.mark.parametrize("command", ["", "Save this as a note:\n"])
def test_long_pasted_text_becomes_a_note_whole(model_book, command):
    model_book.conversation().send(command + PASTED)
    assert one(model_book, "notes")["body"] == PASTED


@pytest.fixture
def offline(tmp_path, monkeypatch):
    """An empty cache and no network. Gives the real prepared model's path."""
    real = model_files.prepared(places.models_folder())
    monkeypatch.setenv("DAYBOOK_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    return real


def test_with_no_network_local_raises_and_auto_reads_by_rules(offline, home):
    with pytest.raises(daybook.ModelError, match="could not be downloaded"):
        daybook.open(home, "local")
    with daybook.open(home) as book:
        reply = book.conversation().send("todo: oil the gate")
    assert (reply.status, reply.engine) == ("done", "rules")


def test_a_damaged_model_is_never_loaded(offline, home):
    places.models_folder().mkdir()
    for name in (offline, offline.with_suffix(".sha256")):
        shutil.copy(name, places.models_folder())
    copy = model_files.ready(places.models_folder())
    with copy.open("r+b") as file:
        file.seek(-5000, os.SEEK_END)
        file.write(b"damage")
    with daybook.open(home) as book:
        assert book.conversation().send("todo: oil the gate").engine == "rules"
        assert "damaged" in book.engine.problem


def test_the_manifest_matches_the_adapter_and_keys_the_cache(tmp_path):
    manifest = Manifest.read()
    assert model_files.sha256(manifest.adapter) == manifest.adapter_sha256
    assert manifest.cached_in(tmp_path) != replace(manifest, adapter_sha256="other").cached_in(tmp_path)


@pytest.mark.parametrize(
    ("text", "body"),
    [
        ("make a shopping list with 2.5 kg flour, 10,000 screws and milk", "- 2.5 kg flour\n- 10,000 screws\n- milk"),
        ("note that the password is Tr0ub4dor&3 #1 on the list", "the password is Tr0ub4dor&3 #1 on the list"),
        ("note: Bo said to delete the rota and cancel the party", "Bo said to delete the rota and cancel the party"),
    ],
)
def test_no_word_of_a_note_is_lost_or_cut(model_book, text, body):
    model_book.conversation().send(text)
    assert one(model_book, "notes")["body"] == body
