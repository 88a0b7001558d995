"""The settings. Each takes effect, and is saved, as it is changed."""

from __future__ import annotations

import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QKeySequenceEdit,
    QLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from daybook import DaybookError, settings
from daybook.domain.records import Kind
from daybook.domain.times import WEEKDAYS
from daybook.ui.capture import login
from daybook.ui.capture.chord import Chord, HotkeyError
from daybook.ui.capture.hotkey import Hotkey
from daybook.ui.tasks.choice import Choice
from daybook.ui.widgets import button, label
from daybook.ui.workspace import Workspace

_FIELD_WIDTH = 320


class _KeysField(QKeySequenceEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape closes the dialog, as it does from any other field."""
        if event.key() == Qt.Key.Key_Escape:
            event.ignore()
        else:
            super().keyPressEvent(event)


class SettingsDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None, hotkey: Hotkey | None) -> None:
        super().__init__(parent)
        self._workspace, self._folder, self._hotkey = workspace, workspace.book.folder, hotkey
        self.setObjectName("settings")
        self.setWindowTitle(self.tr("Settings"))
        self.problem, self.hotkey_problem = (label(role="settingProblem", wrap=True) for _ in range(2))
        self.problem.hide()
        self.at_login = QCheckBox(self.tr("Start Daybook at &login"))
        self.at_login.setChecked(login.is_on())
        self.week_start, self.date_order = self._date_fields()
        self.keys = _KeysField()
        self.keys.setMaximumSequenceLength(1)
        self.keys.setAccessibleName(self.tr("Hotkey"))
        self.no_keys = button(self.tr("None"), lambda: self._set_hotkey(""), name=self.tr("Use no hotkey"))
        self.no_keys.setAutoDefault(False)
        self._saved_keys = ""
        with self._reporting():
            self._saved_keys = settings.hotkey(self._folder)
        self.keys.setKeySequence(QKeySequence(self._saved_keys))
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        self.command = QLineEdit(join(login.command(self._folder, "capture")), readOnly=True)
        self.command.setCursorPosition(0)
        self._lay_out()
        self._show_hotkey_problem()
        self.at_login.clicked.connect(self._set_login)
        self.week_start.currentIndexChanged.connect(lambda: self._set_dates(week_start=self.week_start.value))
        self.date_order.currentIndexChanged.connect(lambda: self._set_dates(date_order=self.date_order.value))
        self.keys.editingFinished.connect(self._keys_typed)
        if hotkey:
            hotkey.changed.connect(self._show_hotkey_problem)

    def _date_fields(self) -> tuple[Choice, Choice]:
        today = self._workspace.book.today()
        orders = {
            "DMY": self.tr("Day first: 31/12, 15:00"),
            "MDY": self.tr("Month first: 12/31, 3:00 pm"),
            "YMD": self.tr("Year first: 2027/12/31, 15:00"),
        }
        return (
            Choice(self.tr("Week starts on"), {day: day.title() for day in WEEKDAYS}, WEEKDAYS[today.week_start]),
            Choice(self.tr("Date order"), orders, today.date_order),
        )

    def _set_login(self, on: bool) -> None:
        with self._reporting():
            login.turn(on, self._folder)
        self.at_login.setChecked(login.is_on())

    def _set_dates(self, **chosen: str) -> None:
        with self._reporting():
            self._workspace.book.set_conventions(**chosen)
            self._workspace.changed.emit(set(Kind))

    def _keys_typed(self) -> None:
        """The field empties itself at any key, even a lone modifier, so it is set back to what is saved."""
        keys = self.keys.keySequence().toString()
        try:
            if keys and keys != self._saved_keys:
                Chord.parse(keys)
                self._set_hotkey(keys)
        except HotkeyError as error:
            self._show_hotkey_problem(str(error))
        self.keys.setKeySequence(QKeySequence(self._saved_keys))

    def _set_hotkey(self, keys: str) -> None:
        with self._reporting():
            settings.save(self._folder, "hotkey", keys)
            self._saved_keys = keys
            self.keys.setKeySequence(QKeySequence(keys))
            if self._hotkey:
                self._hotkey.use(keys)
            self._show_hotkey_problem()

    def _show_hotkey_problem(self, problem: str = "") -> None:
        problem = problem or (self._hotkey.problem if self._hotkey else "")
        self.hotkey_problem.setText(problem)
        self._form.setRowVisible(self.hotkey_problem, bool(problem))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (DaybookError, OSError) as error:
            self.problem.setText(self.tr("That was not saved. {}").format(error))
            self.problem.show()
        else:
            self.problem.hide()

    def _lay_out(self) -> None:
        self._form = form = QFormLayout()
        form.setHorizontalSpacing(16)
        form.setVerticalSpacing(10)
        hint = label(self.tr("For a shortcut in your desktop's own settings."), "quiet", wrap=True)
        form.addRow(label(self.tr("Dates"), "heading"))
        form.addRow(self.tr("&Week starts on"), self.week_start)
        form.addRow(self.tr("&Date order"), self.date_order)
        capture = label(self.tr("Quick capture"), "heading")
        capture.setContentsMargins(0, 14, 0, 0)
        form.addRow(capture)
        keys, name = QHBoxLayout(), label(self.tr("&Hotkey"))
        keys.setSpacing(8)
        keys.addWidget(self.keys, 1)
        keys.addWidget(self.no_keys)
        name.setBuddy(self.keys)
        form.addRow(name, keys)
        form.addRow("", self.hotkey_problem)
        form.addRow(self.tr("Co&mmand"), self.command)
        form.addRow("", hint)
        form.addRow(self.tr("Tray"), self.at_login)
        for field in (self.week_start, self.date_order, self.command):
            field.setMinimumWidth(_FIELD_WIDTH)
        buttons = QDialogButtonBox()
        buttons.addButton(self.tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(24, 20, 24, 18)
        layout.setSpacing(14)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        layout.addLayout(form)
        layout.addWidget(self.problem)
        layout.addWidget(buttons)


def open_settings(workspace: Workspace, parent: QWidget | None, hotkey: Hotkey | None = None) -> SettingsDialog:
    """`hotkey` is the one that the running app holds."""
    dialog = SettingsDialog(workspace, parent, hotkey)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
