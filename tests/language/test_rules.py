from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import markup
from daybook.language import rules
from daybook.language.controls import Control, control, position
from daybook.language.intent import INERT, QUESTIONS, Do
from evaluate import expected, meaning

TRAINING = Path(markup.__file__).parent


@pytest.mark.parametrize("line", [rule["example"] for rule in rules.source()["rule"]])
def test_each_phrasing_reads_its_example(book, line):
    example = markup.parse(line)
    (intent,) = book.conversation().read(example.text).intents
    assert list(map(meaning, intent.requests)) == list(map(meaning, expected(example)))


def test_what_must_not_write_is_not_read_as_a_new_thing(book):
    """A change also needs a stored thing that fits, and a deletion a yes. An addition has no second guard."""
    chat = book.conversation()
    for example in markup.read(TRAINING / "validation/messages.txt"):
        if all(part.actions[0] in INERT | QUESTIONS for part in example.parts):
            read = {request.do for intent in chat.read(example.text).intents for request in intent.requests}
            assert not read & {Do.ADD_TASK, Do.ADD_EVENT, Do.ADD_NOTE, Do.ADD_PROJECT}, example.text


@pytest.mark.parametrize(
    "title", ["Ask Mark and Jane to decide on paprika", "Find a 24h pharmacy", "Order 100M cable", "Call May"]
)
def test_words_that_only_look_like_dates_stay(book, title):
    (request,) = book.conversation().read(f"todo: {title}").intents[0].requests
    assert (request.title, request.when) == (title, "")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(
            """add move delete remind me to the list it note: and on friday at 3
            tag #x " , all replace with in""".split()
        ),
        max_size=9,
    )
)
def test_any_jumble_gets_a_reply(book, jumble):
    assert book.conversation().send(" ".join(jumble)).status != "failed"


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        ("yes|Yep!|yes please|ok|go ahead", Control.YES),
        ("yes, delete it|ok bin it", Control.YES_DO_IT),
        ("no|never mind|nope, keep it|yes... wait no|cancel", Control.NO),
        ("undo|Oops, undo that|revert|take that back", Control.UNDO),
        ("redo|redo it please", Control.REDO),
        ("yes but keep the tasks|yesterday's notes|yes?|not sure|undo the zip|no, friday", None),
    ],
)
def test_controls(texts, meant):
    assert {text: control(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), meant)


def test_positions():
    assert [position(text) for text in ("2", "#2", "the second one", "the last one", "2 apples")] == [1, 1, 1, -1, None]


@pytest.mark.parametrize(
    "text",
    [
        "remnd me to ring the vet tomorow",
        "um remind me to uh ring the the vet tomorrow",
        "The cat is limping again, so remind me to ring the vet tomorrow. I keep putting this off",
    ],
)
def test_slips_hesitations_and_asides_are_read_past(book, text):
    book.conversation().send(text)
    assert [(task["title"], task["due"]) for task in book.snapshot()["tasks"]] == [("Ring the vet", "2027-03-11")]


@pytest.mark.parametrize("text", ["remind me to ring the vet, scratch that", "If she limps. Remind me to ring the vet"])
def test_a_request_that_is_taken_back_or_hedged_writes_nothing(book, text):
    book.conversation().send(text)
    assert book.snapshot()["tasks"] == []
