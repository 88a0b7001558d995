import pytest
from hypothesis import given
from hypothesis import strategies as st

from daybook.assistant import drafts, note_text
from support import by_title, one

texts = st.text("ab -*\n.1", max_size=30)


@pytest.mark.parametrize(
    ("body", "result"),
    [
        ("", "- ice"),
        ("* gin", "* gin\n* ice"),
        ("1. gin\n", "1. gin\n2. ice"),
        ("- [x] gin", "- [x] gin\n- [ ] ice"),
        ("Drinks", "Drinks\n\n- ice"),
    ],
)
def test_an_entry_takes_the_style_of_its_list(body, result):
    assert note_text.appended(body, "", ["ice"]) == result


def test_replacing_touches_whole_words_and_takes_no_escapes():
    assert note_text.replaced("Butter, buttermilk, butter", "butter", r"\1 oil") == (r"\1 oil, buttermilk, \1 oil", 2)


@given(texts.filter(str.strip))
def test_appending_keeps_what_was_there_and_removing_the_entry_keeps_the_rest(body):
    longer = note_text.appended(body, "", ["quince"])
    (span,) = note_text.pieces_like(longer, "quince")
    assert longer.startswith(body)
    assert note_text.without(longer, span).rstrip("\n") == body.rstrip("\n")


@given(texts, texts, texts)
def test_edits_at_both_ends_merge(middle, before, after):
    base = f"X{middle}Y"
    assert drafts.merge(base, before + base, base + after) == before + base + after


def test_typing_and_a_change_by_chat_are_both_kept(book):
    base = book.save_note(None, "Bar list", "- gin")
    book.conversation().send("add ice to the bar list")
    book.save_note(base, "Bar list", "# Bar\n- gin")
    assert one(book, "notes")["body"] == "# Bar\n- gin\n- ice"


def test_clashing_edits_keep_both_versions(book):
    base = book.save_note(None, "Bar list", "- gin")
    book.conversation().send("in the bar list replace gin with rum")
    book.save_note(base, "Bar list", "- vodka")
    bodies = {title: note["body"] for title, note in by_title(book, "notes").items()}
    assert bodies == {"Bar list": "- vodka", "Bar list (other version)": "- rum"}


def test_autosaves_are_one_entry_of_the_log(book):
    note = None
    for length in range(1, 6):
        note = book.save_note(note, "Draft", "x" * length)
    (edit,) = book.store.history.undoable(drafts.AUTHOR).edits
    assert (edit.before, edit.after.body) == (None, "xxxxx")
