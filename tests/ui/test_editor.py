from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTextCursor, QTextDocument

from daybook.domain.records import Kind, Ref
from support import by_title, one

AWKWARD = "---\r\nkey: 1\r\n---\r\n* star &amp; <img src=x>\u00a0[[link]] 😀\nList<String>\u2029 end"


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
