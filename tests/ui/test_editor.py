import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QTextCursor, QTextDocument
from PySide6.QtWidgets import QMenu

from daybook import StoreError
from daybook.domain.records import Kind, Ref
from daybook.ui import theme
from daybook.ui.notes.versions import Versions
from support import by_title, one

AWKWARD = "---\r\nkey: 1\r\n---\r\n* star &amp; <img src=x>\u00a0[[link]] 😀\nList<String>\u2029 end"
LEFT, ENTER, HELD = Qt.MouseButton.LeftButton, Qt.Key.Key_Return, Qt.KeyboardModifier


def opened(app, title):
    app.window.open(Ref(Kind.NOTE, by_title(app.book, "notes")[title]["id"]))
    return app.window.editor


def test_one_typed_letter_changes_one_letter(app, qtbot):
    app.book.load({"notes": [{"title": "A", "body": AWKWARD}]})
    editor = opened(app, "A")
    editor.body.moveCursor(QTextCursor.MoveOperation.End)
    qtbot.keyClicks(editor.body, "s")
    qtbot.waitUntil(lambda: one(app.book, "notes")["body"] == AWKWARD + "s")
    qtbot.waitUntil(lambda: "Updated" in editor.about.text())


def test_opening_a_note_does_not_edit_it(app):
    app.book.load({"notes": [{"title": "A", "body": AWKWARD}]})
    opened(app, "A").save()
    app.settle()
    assert one(app.book, "notes")["updated"] is None


def test_switching_notes_before_the_autosave_keeps_each_its_own(app, qtbot):
    app.book.load({"notes": [{"title": "A", "body": "first"}, {"title": "B", "body": "second"}]})
    qtbot.keyClicks(opened(app, "A").body, "my ")
    editor = opened(app, "B")
    qtbot.keyClick(editor.body, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    editor.save()
    app.settle()
    assert {title: note["body"] for title, note in by_title(app.book, "notes").items()} == {
        "A": "my first",
        "B": "second",
    }


def test_typing_survives_a_change_from_elsewhere(app, qtbot):
    app.book.load({"notes": [{"title": "Bar list", "body": "- gin"}]})
    editor = opened(app, "Bar list")
    qtbot.keyClicks(editor.body, "x")
    app.book.conversation().send("add ice to the bar list")
    qtbot.waitUntil(lambda: editor.body.toPlainText() == one(app.book, "notes")["body"] == "x- gin\n- ice")


def test_the_open_note_is_it_and_follows_the_chat(app):
    app.book.load({"notes": [{"title": "Bar list", "body": "- gin"}]})
    editor = opened(app, "Bar list")
    app.type("add ice to it")
    app.type("rename it to Drinks")
    assert (editor.title.text(), editor.body.toPlainText()) == ("Drinks", "- gin\n- ice")


def test_closing_saves_a_new_note_and_an_untouched_one_is_not_stored(app, qtbot):
    app.window.new_note()
    app.window.new_note()
    qtbot.keyClicks(app.window.editor.body, "Last words")
    app.window.close()
    assert (one(app.book, "notes")["title"], one(app.book, "notes")["body"]) == ("Last words", "Last words")


def test_the_preview_loads_no_file(app, qtbot, tmp_path):
    picture = QImage(40, 40, QImage.Format.Format_RGB32)
    picture.save(str(tmp_path / "private.png"))
    url = (tmp_path / "private.png").as_uri()
    app.book.load({"notes": [{"title": "A", "body": f"# Head\n\n![x]({url})"}]})
    editor = opened(app, "A")
    qtbot.mouseClick(editor.preview_button, Qt.MouseButton.LeftButton)
    assert editor.preview.isVisible() and editor.preview.toPlainText().startswith("Head")
    assert editor.preview.document().resource(QTextDocument.ResourceType.ImageResource, url).width() == 1


def with_note(app, body, *others):
    app.book.load({"notes": [{"title": "A", "body": body}, *({"title": title} for title in others)]})
    return opened(app, "A")


def saved(app, title="A"):
    app.window.editor.save()
    app.settle()
    return by_title(app.book, "notes")[title]


def write(qtbot, editor, text):
    for number, line in enumerate(text.split("\n")):
        if number:
            qtbot.keyClick(editor.body, ENTER)
        qtbot.keyClicks(editor.body, line)


def cursor_in(view, text):
    """After its first character."""
    cursor = view.document().find(text)
    cursor.setPosition(cursor.selectionStart() + 1)
    return cursor


def click_on(qtbot, view, text, held=HELD.NoModifier):
    qtbot.mouseClick(view.viewport(), LEFT, held, view.cursorRect(cursor_in(view, text)).center() - QPoint(3, 0))


def logged_characters(app):
    with closing(sqlite3.connect(app.book.folder / "daybook.db")) as database:
        return database.execute('SELECT total(length("before")) + total(length("after")) FROM edit').fetchone()[0]


@pytest.mark.parametrize(
    ("typed", "body"),
    [
        ("- a\nb\n\nc", "- a\n- b\nc"),
        ("9. a\nb", "9. a\n10. b"),
        ("- [x] a\n\tb", "- [x] a\n    - [ ] b"),
        ("```\n- a\nb", "```\n- a\nb"),
    ],
)
def test_enter_continues_a_list(app, qtbot, typed, body):
    write(qtbot, with_note(app, ""), typed)
    assert saved(app)["body"] == body


def test_shift_enter_is_a_plain_line_end(app, qtbot):
    write(qtbot, editor := with_note(app, ""), "- a")
    qtbot.keyClick(editor.body, ENTER, HELD.ShiftModifier)
    assert saved(app)["body"] == "- a\n"


def test_a_box_ticks_in_source_by_click_and_by_key(app, qtbot):
    editor = with_note(app, f"{AWKWARD}\r\n- [ ] milk\n- [x] eggs")
    click_on(qtbot, editor.body, "milk")
    click_on(qtbot, editor.body, "[ ]")
    editor.body.moveCursor(QTextCursor.MoveOperation.End)
    qtbot.keyClick(editor.body, ENTER, HELD.ControlModifier)
    assert saved(app)["body"] == f"{AWKWARD}\r\n- [x] milk\n- [ ] eggs"


def test_a_box_ticks_in_the_preview_by_click_and_by_key(app, qtbot):
    body = "```\n- [ ] code\n```\r\n- [{}] same\n- [{}] same\n"
    editor = with_note(app, body.format(" ", " "))
    editor.preview_button.click()
    click_on(qtbot, editor.preview, "\ufffc")
    assert saved(app)["body"] == body.format("x", " ")
    editor.preview.moveCursor(QTextCursor.MoveOperation.Start)
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Tab, ENTER):
        qtbot.keyClick(editor.preview, key)
    assert saved(app)["body"] == body.format("x", "x")


def test_a_link_completes_as_it_is_typed(app, qtbot):
    editor = with_note(app, "", "Café plan", "Old café", "Other")
    write(qtbot, editor, "see [[cafe")
    popup = editor.body.completions
    assert popup.isVisible() and popup.model().rowCount() == 2
    qtbot.keyClick(popup, ENTER)
    assert saved(app)["body"] == "see [[Café plan]]" and not popup.isVisible()


@pytest.mark.parametrize("how", ["click", "key", "preview"])
def test_a_link_opens_its_note_which_lists_the_backlink(app, qtbot, how):
    editor = with_note(app, "😀 see [[50% (c++)?|the plan]]", "50% (C++)?")
    if how == "preview":
        editor.preview_button.click()
        click_on(qtbot, editor.preview, "plan")
    else:
        click_on(qtbot, editor.body, "plan", HELD.ControlModifier if how == "click" else HELD.NoModifier)
    if how == "key":
        qtbot.keyClick(editor.body, ENTER, HELD.AltModifier)
    assert editor.note.title == "50% (C++)?"
    assert [line[:2] for line in editor.backlinks.list.lines] == [("A", "😀 see the plan")]
    qtbot.mouseClick(editor.backlinks.list.viewport(), LEFT, pos=QPoint(20, 10))
    assert editor.note.title == "A" and not editor.backlinks.isVisible()


def test_a_link_to_a_missing_note_starts_it(app, qtbot):
    editor = with_note(app, "[[Ideas]]")
    qtbot.keyClick(editor.body, ENTER, HELD.AltModifier)
    app.settle()
    assert editor.note.title == "Ideas" and len(by_title(app.book, "notes")) == 2


def test_filing_and_pinning_are_not_edits(app, qtbot):
    app.book.load({"projects": [{"name": "Loft"}]})
    editor = with_note(app, "text")
    for field, text in ((editor.filing.category, "House"), (editor.filing.tags, "diy, #wood")):
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, ENTER)
    editor.filing.project.click()
    menu = editor.filing.findChild(QMenu)
    menu.actions()[1].trigger()
    menu.close()
    editor.pin_button.click()
    note = saved(app)
    assert (note["category"], note["tags"], note["pinned"]) == ("House", ["diy", "wood"], True)
    assert editor.filing.project.text().startswith("Loft") and editor.filing.tags.text() == "#diy #wood"
    assert editor.about.text() == "Created Wed 10 Mar, 14:00"


def test_half_typed_tags_go_to_the_note_they_were_typed_in(app, qtbot):
    editor = with_note(app, "", "B")
    qtbot.keyClicks(editor.filing.tags, "diy")
    opened(app, "B")
    assert (saved(app)["tags"], saved(app, "B")["tags"], editor.filing.tags.text()) == (["diy"], [], "")


def test_find_steps_through_the_matches_and_wraps(app, qtbot):
    editor = with_note(app, "Oak, ash, oak")
    app.window.activateWindow()
    qtbot.waitUntil(app.window.isActiveWindow)
    qtbot.keyClick(editor.body, Qt.Key.Key_F, HELD.ControlModifier)
    bar, counts = editor.find_bar, []
    qtbot.keyClicks(bar.input, "oak")
    for _ in range(3):
        counts.append(bar.count.text())
        qtbot.keyClick(bar.input, ENTER)
    assert counts == ["1 of 2", "2 of 2", "1 of 2"]
    qtbot.keyClick(bar.input, Qt.Key.Key_Escape)
    assert not bar.isVisible() and not editor.body.extraSelections() and saved(app)["updated"] is None


def test_an_earlier_version_is_restored_and_that_undoes(app, qtbot, clock):
    editor = with_note(app, "one")
    for text in ("two ", "three "):
        clock.now += timedelta(hours=1)
        write(qtbot, editor, text)
        saved(app)
        editor.pin_button.click()
    next(action for action in editor.actions() if action.text() == "Earlier Versions…").trigger()
    app.settle()
    dialog = editor.findChild(Versions)
    assert [line.title for line in dialog.list.lines] == ["Wed 10 Mar, 15:00", "Wed 10 Mar, 14:00"]
    qtbot.keyClick(dialog.list, Qt.Key.Key_Down)
    assert dialog.preview.toPlainText() == "one"
    dialog.restore_button.click()
    assert saved(app)["body"] == editor.body.toPlainText() == "one"
    app.window.talker.undo()
    assert saved(app)["body"] == editor.body.toPlainText() == "two three one"


def test_text_that_is_cut_in_one_sitting_stays_a_version(app, qtbot):
    editor = with_note(app, "")
    for text in ("word " * 100, "x"):
        editor.body.selectAll()
        editor.body.insertPlainText(text)
        saved(app)
    assert [version.length for version in app.book.store.history.versions(editor.note.ref)] == [500, 0]


def test_a_long_note_is_coloured_where_it_is_seen_and_logged_once_a_sitting(app, qtbot):
    body = "- [ ] a line with a [[link]] in it\n" * 3000
    editor = with_note(app, body)
    line = editor.body.document().findBlockByNumber(2990)
    assert not line.layout().formats()
    editor.body.moveCursor(QTextCursor.MoveOperation.End)
    qtbot.waitUntil(lambda: bool(line.layout().formats()))
    assert saved(app)["updated"] is None
    before = logged_characters(app)
    for letter in "typing":
        qtbot.keyClicks(editor.body, letter)
        saved(app)
    assert logged_characters(app) - before < 2.2 * len(body)


def test_a_new_note_is_this(app, qtbot):
    with_note(app, "other")
    app.window.new_note()
    write(qtbot, app.window.editor, "Fresh")
    saved(app, "Fresh")
    app.type("rename it to Named")
    assert by_title(app.book, "notes").keys() == {"A", "Named"}


def test_a_failed_save_says_so_and_keeps_the_text(app, qtbot, monkeypatch):
    def refuse(*_):
        raise StoreError("The disk is full.")

    editor = with_note(app, "", "B")
    with monkeypatch.context() as patch:
        patch.setattr(app.book, "save_note", refuse)
        write(qtbot, editor, "precious")
        opened(app, "B")
        app.settle()
        assert editor.warning.isVisible() and "disk is full" in editor.warning.text()
    assert saved(app)["body"] == "precious" and not editor.warning.isVisible()


def test_the_preview_keeps_its_place_at_a_tick(app, qtbot):
    editor = with_note(app, "line\n\n" * 200 + "- [ ] last")
    editor.preview_button.click()
    editor.preview.moveCursor(QTextCursor.MoveOperation.End)
    scrolled = editor.preview.verticalScrollBar().value()
    click_on(qtbot, editor.preview, "\ufffc")
    assert saved(app)["body"].endswith("[x] last") and editor.preview.verticalScrollBar().value() == scrolled > 0


def test_a_change_of_theme_recolours_and_edits_nothing(app, qapp, qtbot):
    editor = with_note(app, "#tag")
    theme.apply(qapp, dark=True)
    layout = editor.body.document().begin().layout()
    qtbot.waitUntil(lambda: [each.format.foreground().color() for each in layout.formats()] == [theme.color("accent")])
    assert saved(app)["updated"] is None
