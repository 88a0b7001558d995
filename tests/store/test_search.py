import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from daybook.domain.records import Note
from daybook.store import Filter

BODIES = [
    "Café Łódź in Hauptstraße",
    "明天讨论预算问题",
    "C++ don't AND (Wi-Fi)",
    "Plain C notes",
    "Việt Nam",
    "планы на лето",
]


@pytest.fixture
def find(book):
    book.load({"notes": [{"title": f"N{index}", "body": body} for index, body in enumerate(BODIES)]})
    return lambda text: [BODIES.index(note.body) for note in book.store.find(Note, Filter(words=[text]))]


@pytest.mark.parametrize(
    ("text", "index"),
    [
        ("cafe", 0),
        ("LODZ", 0),
        ("hauptstrasse", 0),
        ("预算", 1),
        ("算", 1),
        ("c++", 2),
        ("don't", 2),
        ("AND", 2),
        ("wifi", 2),
        ("viet", 4),
        ("ЛЕТО", 5),
        ("note", 3),
    ],
)
def test_accents_scripts_and_punctuation(find, text, index):
    assert find(text) == [index]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.characters(codec="utf-8") | st.sampled_from("\"'*^:()-"), max_size=12))
def test_no_text_is_query_syntax(find, text):
    assert set(find(text)) <= set(range(len(BODIES)))


def test_the_index_follows_edits_and_the_trash(book):
    chat = book.conversation()
    for text in ("note: the kestrel nests early", "replace kestrel with osprey"):
        chat.send(text)
    assert [len(book.store.find(Note, Filter(words=[word]))) for word in ("osprey", "early")] == [1, 1]
    for text in ("delete it", "yes"):
        chat.send(text)
    assert book.store.find(Note, Filter(words=["osprey"])) == []
