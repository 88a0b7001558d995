"""Ctrl+K: find any thing or command by a few letters."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from daybook.domain.records import Event, Note, Project, Record, Task
from daybook.domain.text import fold, words
from daybook.store import Filter
from daybook.ui import theme
from daybook.ui.desk import Desk
from daybook.ui.painting import fill, title_and_detail
from daybook.ui.rows import Rows

_RESULT = Qt.ItemDataRole.UserRole
_EACH_KIND, _VISIBLE = 8, 11


@dataclass(frozen=True, slots=True)
class Result:
    title: str
    detail: str
    run: Callable[[], object]


class Finder(QDialog):
    def __init__(self, desk: Desk, commands: Sequence[QAction], parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setObjectName("finder")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._desk, self._commands, self._rows = desk, commands, Rows(desk.book)
        self.box = QLineEdit(placeholderText=self.tr("Find a note, task, event, project or command"))
        self.box.setAccessibleName(self.tr("Find"))
        self.box.textChanged.connect(self._search)
        self.results = QListWidget()
        self.box.returnPressed.connect(lambda: self._run(self.results.currentItem()))
        self.results.setAccessibleName(self.tr("Results"))
        self.results.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.results.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.results.setItemDelegate(_Painter(self))
        self.results.itemClicked.connect(self._run)
        layout = QVBoxLayout(self)
        layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        layout.addWidget(self.box)
        layout.addWidget(self.results)
        place = QRect(0, 0, min(600, parent.width() - 40), 1)
        place.moveCenter(parent.mapToGlobal(parent.rect().center()))
        place.moveTop(parent.mapToGlobal(parent.rect().topLeft()).y() + 70)
        self.setGeometry(place)
        self._search("")
        self.box.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self.results, event)
            event.accept()
        else:
            super().keyPressEvent(event)

    def _search(self, text: str) -> None:
        self.results.clear()
        sought = words(text)
        results = [*self._matching_commands(sought), *self._things(text, sought)]
        results.sort(key=lambda result: not fold(result.title).startswith(fold(text.strip())))
        if text.strip():
            results.append(Result(text, self.tr("Say it in the chat"), partial(self._desk.talker.send, text)))
        for result in results:
            QListWidgetItem(f"{result.title}, {result.detail}", self.results).setData(_RESULT, result)
        self.results.setCurrentRow(0)
        self.results.setFixedHeight(min(len(results), _VISIBLE) * self.results.sizeHintForRow(0))
        self.resize(self.width(), self.box.sizeHint().height() + self.results.height() + 26)

    def _matching_commands(self, sought: list[str]) -> Iterator[Result]:
        for action in self._commands:
            title = action.text().replace("&", "")
            if all(any(word.startswith(each) for word in words(title)) for each in sought):
                yield Result(title, action.shortcut().toString(), action.trigger)

    def _things(self, text: str, sought: list[str]) -> list[Result]:
        """Those whose title fits, then the rest; in each, what is still current first."""
        store, now = self._desk.book.store, self._rows.today.now
        stages = [
            Filter(title_part=text.strip(), current_at=now, limit=_EACH_KIND),
            Filter(words=sought, limit=_EACH_KIND),
        ]
        found: dict[str, Record] = {}
        for which in stages * bool(sought):
            if len(found) < _EACH_KIND:
                found |= {each.id: each for cls in (Project, Note, Task, Event) for each in store.find(cls, which)}
        return [
            Result(each.title, self._detail(each), partial(self._desk.open_wanted.emit, each.ref))
            for each in found.values()
        ]

    def _detail(self, record: Record) -> str:
        names = {Project: self.tr("Project"), Note: self.tr("Note"), Task: self.tr("Task"), Event: self.tr("Event")}
        detail = "" if isinstance(record, Project) else self._rows.of(record).detail
        return " · ".join(filter(None, (names[type(record)], detail)))

    def _run(self, item: QListWidgetItem | None) -> None:
        if item:
            result = item.data(_RESULT)
            self.close()
            result.run()


class _Painter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, _: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, option.fontMetrics.height() + 14)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        result, box = index.data(_RESULT), option.rect.adjusted(10, 0, -10, 0)
        if option.state & QStyle.StateFlag.State_Selected:
            fill(painter, option.rect, theme.color("tint"), 6)
        title_and_detail(painter, box, result.title, result.detail)
