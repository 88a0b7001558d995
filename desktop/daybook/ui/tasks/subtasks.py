"""A task's subtasks in its editor. They are saved with it."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from itertools import pairwise

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QScrollArea, QVBoxLayout, QWidget

from daybook.domain.records import Task, TaskStatus
from daybook.ui import theme
from daybook.ui.painting import fill
from daybook.ui.thing_list import Row, paint_mark
from daybook.ui.widgets import button

_LINE_HEIGHT, _MOST_SHOWN = 26, 4


class Tick(QCheckBox):
    """Drawn as the lists draw a task's mark."""

    def __init__(self, task: Task) -> None:
        super().__init__()
        self._task = task
        self.setChecked(not task.is_open)
        self.setFixedSize(22, 22)
        self.setAccessibleName(self.tr("“{}” is done").format(task.title))

    @property
    def task(self) -> Task:
        task = self._task
        flipped = replace(task, status=TaskStatus.DONE if task.is_open else TaskStatus.OPEN)
        return flipped if self.isChecked() == task.is_open else task

    def hitButton(self, _: QPoint) -> bool:  # noqa: N802
        return True

    def paintEvent(self, _: QPaintEvent) -> None:
        task, box = self.task, QRectF(self.rect())
        with QPainter(self) as painter:
            fill(painter, box, theme.color("tint" if self.hasFocus() else "page"), 6)
            paint_mark(painter, Row(task, task.ref, task.title, "", task.color), box.center())


class SubtaskLine(QWidget):
    def __init__(self, task: Task, stored: bool) -> None:
        super().__init__()
        self.before = task if stored else None
        self.tick, self.title = Tick(task), QLineEdit(task.title)
        self.remove = button("×", self.hide, "remove", self.tr("Remove “{}”").format(task.title))
        self.title.setAccessibleName(self.tr("Subtask"))
        self.title.setProperty("role", "bare")
        self.title.setCursorPosition(0)
        self.setFixedHeight(_LINE_HEIGHT)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(2, 0, 0, 0)
        layout.setSpacing(2)
        for widget in (self.tick, self.title, self.remove):
            layout.addWidget(widget)

    @property
    def after(self) -> Task | None:
        task = self.tick.task
        if self.isHidden():
            return None
        return task if self.title.text() == task.title else replace(task, title=self.title.text().strip())


class Subtasks(QWidget):
    def __init__(self, stored: list[Task], now: datetime) -> None:
        super().__init__()
        self._now = now
        self.lines: list[SubtaskLine] = []
        self.input = QLineEdit(placeholderText=self.tr("Add a subtask, then Enter"))
        self.input.setAccessibleName(self.tr("New subtask"))
        self.setAccessibleName(self.tr("Subtasks"))
        holder, self._area = QWidget(), QScrollArea(widgetResizable=True)
        self._column = QVBoxLayout(holder)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._area.setWidget(holder)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        holder.setAutoFillBackground(False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self._area)
        layout.addWidget(self.input)
        for task in stored:
            self._add(task, stored=True)
        self._fit()

    def edits(self) -> list[tuple[Task | None, Task | None]]:
        """Each changed subtask before and after, including one that is typed but not yet entered."""
        self._enter()
        return [(line.before, line.after) for line in self.lines if line.before != line.after]

    def showEvent(self, _: QShowEvent) -> None:
        self._order_tabs()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if not (event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and plain and self._enter()):
            event.ignore()

    def _enter(self) -> bool:
        if title := self.input.text().strip():
            self._add(Task(title=title, created=self._now), stored=False)
            self.input.clear()
            self._order_tabs()
            self._fit()
            QTimer.singleShot(0, self, lambda: self._area.ensureVisible(0, len(self.lines) * _LINE_HEIGHT))
        return bool(title)

    def _add(self, task: Task, stored: bool) -> None:
        line = SubtaskLine(task, stored)
        line.remove.clicked.connect(self._fit)
        self.lines.append(line)
        self._column.addWidget(line)
        line.show()

    def _order_tabs(self) -> None:
        widgets = [widget for line in self.lines for widget in (line.tick, line.title, line.remove)]
        for first, second in pairwise((self.input, *widgets, self.input) if widgets else ()):
            QWidget.setTabOrder(first, second)

    def _fit(self) -> None:
        shown = sum(not line.isHidden() for line in self.lines)
        self._area.setFixedHeight(min(shown, _MOST_SHOWN) * _LINE_HEIGHT)
        self._area.setVisible(bool(shown))
