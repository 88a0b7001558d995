import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QIcon

import daybook
from daybook.bundled import RESOURCES
from daybook.ui import theme
from daybook.ui.app import Windows
from daybook.ui.window import Window
from daybook.ui.workspace import Workspace


class App:
    """The app as `daybook.ui.app.run` puts it together."""

    def __init__(self, qtbot, home, clock):
        self._qtbot = qtbot
        self.book = daybook.open(home, "auto", clock, "monday", "DMY")
        self.workspace = Workspace(self.book)
        self.windows = Windows(self.workspace)
        self.window = self.windows.open[0]

    def load_model(self):
        self.workspace.load_model()
        self._qtbot.waitUntil(lambda: not self.workspace.activity, timeout=600_000)

    def type(self, text, window=None):
        """Returns the reply's bubble."""
        window = window or self.window
        self._qtbot.keyClicks(window.chat.input, text)
        self._qtbot.keyClick(window.chat.input, Qt.Key.Key_Return)
        return self.settle(window)

    def settle(self, window=None):
        window = window or self.window
        self._qtbot.waitUntil(lambda: not window.talker.busy and not window.editor.saving, timeout=20_000)
        return window.chat.bubbles[-1] if window.chat.bubbles else None

    def quit(self):
        self.windows.quit()
        assert self.workspace.close()


@pytest.fixture
def start(qapp, qtbot, home, clock):
    theme.apply(qapp, dark=False)
    qapp.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    started = []

    def start_app():
        started.append(App(qtbot, home, clock))
        return started[-1]

    yield start_app
    for app in started:
        app.quit()
    for widget in qapp.topLevelWidgets():
        if isinstance(widget, Window):
            widget.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def app(start):
    return start()
