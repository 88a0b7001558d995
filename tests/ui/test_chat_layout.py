from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea


def test_a_reply_is_as_tall_as_its_text_at_each_width(app, qtbot):
    text = app.type("remind me to " + "polish the brass and " * 6 + "rest tomorrow").text
    dock = app.window.chat.parentWidget()
    heights = []
    for width in (300, 500, 300):
        app.window.resizeDocks([dock], [width], Qt.Orientation.Horizontal)
        qtbot.waitUntil(lambda width=width: width - 60 < text.width() < width - 40)
        qtbot.waitUntil(lambda: text.height() == QLabel.heightForWidth(text, text.width()))
        heights.append(text.height())
    assert heights[0] == heights[2] > heights[1]


def test_a_long_chat_scrolls_and_stays_at_its_end(app, qtbot):
    bar = app.window.chat.findChild(QScrollArea).verticalScrollBar()
    assert not bar.isEnabled()
    for number in range(8):
        app.type(f"remind me to water plant {number} tomorrow")
    qtbot.waitUntil(lambda: bar.isEnabled() and bar.value() == bar.maximum() > 0)
