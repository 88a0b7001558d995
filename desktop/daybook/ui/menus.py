"""The window's menus. Ctrl+K offers the same commands."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from daybook.domain.records import Kind

if TYPE_CHECKING:
    from daybook.ui.window import Window

_Keys = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.actions: dict[str, QAction] = {}
        self._window, bar = window, window.menuBar()
        self._file(bar.addMenu(self.tr("&File")))
        self._edit(bar.addMenu(self.tr("&Edit")))
        self._view(bar.addMenu(self.tr("&View")))
        self._add(bar.addMenu(self.tr("&Help")), "help", self.tr("&What Can I Say?"), "F1", partial(window.say, "help"))

    def _file(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add("new note", self.tr("New &Note"), _Keys.New, window.new_note)
        add("new task", self.tr("New &Task…"), "Ctrl+T", partial(window.new, Kind.TASK))
        add("new event", self.tr("New &Event…"), "Ctrl+E", partial(window.new, Kind.EVENT))
        add("new project", self.tr("New &Project…"), "Ctrl+Shift+P", partial(window.new, Kind.PROJECT))
        add("capture", self.tr("Quick C&apture…"), "", window.capture_wanted.emit)
        menu.addSeparator()
        add("new window", self.tr("New &Window"), "Ctrl+Shift+N", window.new_window_wanted.emit)
        add("settings", self.tr("&Settings…"), "Ctrl+,", window.settings_wanted.emit).setMenuRole(
            QAction.MenuRole.PreferencesRole
        )
        menu.addSeparator()
        add("close", self.tr("&Close Window"), "Ctrl+W", window.close)
        add("quit", self.tr("&Quit"), "Ctrl+Q", window.quit_wanted.emit).setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        """A text field with the focus takes these shortcuts for its own text first."""
        window, add = self._window, partial(self._add, menu)
        add("undo", self.tr("&Undo Last Change"), _Keys.Undo, window.talker.undo)
        add("redo", self.tr("&Redo"), "Ctrl+Shift+Z", window.talker.redo)
        menu.addSeparator()
        for text, keys, slot in (
            (self.tr("Cu&t"), _Keys.Cut, "cut"),
            (self.tr("&Copy"), _Keys.Copy, "copy"),
            (self.tr("&Paste"), _Keys.Paste, "paste"),
        ):
            menu.addAction(text, QKeySequence(keys), partial(_in_focus, slot))
        menu.addSeparator()
        self.find = menu.addAction(self.tr("&Find Anything…"), QKeySequence("Ctrl+K"), window.find_anything)
        self.find.setIconText(self.tr("Find"))
        add("clear", self.tr("C&lear Conversation"), "", window.chat.clear)

    def _view(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add("today", self.tr("&Today"), "Ctrl+1", partial(window.show_page, "today"))
        add("calendar", self.tr("&Calendar"), "Ctrl+2", partial(window.show_page, "calendar"))
        add("tasks", self.tr("T&asks"), "Ctrl+3", partial(window.show_page, "tasks"))
        add("notes", self.tr("&Notes"), "Ctrl+4", window.focus_notes)
        add("trash", self.tr("T&rash"), "Ctrl+5", partial(window.show_page, "trash"))
        add("reminders", self.tr("R&eminders"), "Ctrl+6", window.reminders_wanted.emit)
        menu.addSeparator()
        for page, view, text in (
            ("calendar", "month", self.tr("&Month")),
            ("calendar", "week", self.tr("&Week")),
            ("calendar", "day", self.tr("&Day")),
            ("calendar", "agenda", self.tr("A&genda")),
            ("tasks", "list", self.tr("Task &List")),
            ("tasks", "board", self.tr("Task &Board")),
        ):
            add(view, text, "", partial(window.show_view, page, view))
        menu.addSeparator()
        add("talk", self.tr("Type a Me&ssage"), "Ctrl+L", window.focus_chat)
        add("chat", self.tr("Show or Hide the C&hat"), "Ctrl+J", partial(window.toggle, "chat"))
        add("sidebar", self.tr("Show or Hide the S&idebar"), "Ctrl+\\", partial(window.toggle, "sidebar"))

    def _add(
        self, menu: QMenu, name: str, text: str, keys: str | QKeySequence.StandardKey, run: Callable[[], object]
    ) -> QAction:
        self.actions[name] = action = menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: run())
        return action


def _in_focus(slot: str) -> None:
    if run := getattr(QApplication.focusWidget(), slot, None):
        run()
