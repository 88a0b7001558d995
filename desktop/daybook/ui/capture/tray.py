"""The tray icon: today's next items, capture, open and quit."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from daybook import Reply, StoreError
from daybook.assistant import wording
from daybook.domain.records import Ref, Task
from daybook.domain.schedule import Entry
from daybook.domain.times import Today, beginning, ending
from daybook.ui.workspace import Workspace

_MOST_ITEMS, _MOST_TITLE, _NOTICE_MS = 6, 44, 5_000


class Tray(QSystemTrayIcon):
    capture_wanted = Signal()
    window_wanted = Signal()
    reminders_wanted = Signal()
    settings_wanted = Signal()
    quit_wanted = Signal()
    open_wanted = Signal(object)
    undo_wanted = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(QGuiApplication.windowIcon())
        self._book = workspace.book
        self._last: Reply | None = None
        self._noticed: Ref | None = None
        self.setToolTip("Daybook")
        self.menu = QMenu()
        self.menu.aboutToShow.connect(self._fill)
        self._add_commands()
        self.setContextMenu(self.menu)
        self.activated.connect(self._clicked)
        self.messageClicked.connect(self._notice_clicked)

    def notify(self, title: str, text: str, about: Ref | None = None) -> None:
        """A click on the notice opens the thing that it is about, or else the window."""
        self._noticed = about
        if self.isSystemTrayAvailable():
            # Linux's notification servers read the text as markup, and Qt passes it on as it is.
            self.showMessage(title, text.replace("<", "‹").replace(">", "›"), self.icon(), _NOTICE_MS)

    def announce(self, capture: Reply) -> None:
        self._last = capture
        self.notify(self.tr("Captured"), wording.shortened(capture.text, 200), capture.links[0].ref)

    def _fill(self) -> None:
        self.menu.clear()
        today = self._book.today()
        with suppress(StoreError), self._book.store.transaction():
            entries = self._next_entries(today)
            heading = self.tr("Today") if entries else self.tr("Nothing more today")
            self.menu.addAction(heading).setEnabled(False)
            for entry in entries[:_MOST_ITEMS]:
                time = f"{wording.clock(beginning(entry.start, today.zone), today)}   " * entry.timed
                self.menu.addAction(time + _menu_text(entry.title), partial(self.open_wanted.emit, entry.ref))
            if more := len(entries[_MOST_ITEMS:]):
                self.menu.addAction(self.tr("{} more…").format(more), self.window_wanted.emit)
            self.menu.addSeparator()
        self._add_commands()

    def _next_entries(self, today: Today) -> list[Entry]:
        """Today's open tasks, and its events that are not over."""
        entries = self._book.store.calendar(beginning(today.date, today.zone), ending(today.date, today.zone))
        return [
            entry
            for entry in entries
            if (entry.record.is_open if isinstance(entry.record, Task) else ending(entry.end, today.zone) >= today.now)
        ]

    def _add_commands(self) -> None:
        self.menu.addAction(self.tr("Quick &Capture…"), self.capture_wanted.emit)
        if self._last:
            title = _menu_text(self._last.links[0].title)
            self.menu.addAction(self.tr("&Undo Capture of “{}”").format(title), self._undo)
        self.menu.addAction(self.tr("&Open Daybook"), self.window_wanted.emit)
        self.menu.addAction(self.tr("&Reminders"), self.reminders_wanted.emit)
        self.menu.addAction(self.tr("&Settings…"), self.settings_wanted.emit)
        self.menu.addSeparator()
        self.menu.addAction(self.tr("&Quit"), self.quit_wanted.emit)

    def _undo(self) -> None:
        if self._last:
            self.undo_wanted.emit(self._last.change)
        self._last = None

    def _clicked(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        # On macOS, any click opens the menu.
        if reason == self.ActivationReason.Trigger and QGuiApplication.platformName() != "cocoa":
            self.window_wanted.emit()

    def _notice_clicked(self) -> None:
        if self._noticed:
            self.open_wanted.emit(self._noticed)
        else:
            self.window_wanted.emit()


def _menu_text(title: str) -> str:
    return wording.shortened(" ".join(title.split()), _MOST_TITLE).replace("&", "&&")
