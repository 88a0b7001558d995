"""The text field for Markdown source: lists continue, boxes tick, and links complete and open."""

from __future__ import annotations

import re
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QSignalBlocker, QStringListModel, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QTextBlock, QTextCursor
from PySide6.QtWidgets import QCompleter, QListView, QPlainTextEdit, QWidget

from daybook.domain import markdown
from daybook.ui.notes.highlighter import Highlighter, in_code, units

_Key, _Held = Qt.Key, Qt.KeyboardModifier
_ENTER = (_Key.Key_Return, _Key.Key_Enter)
_INDENT = "    "
_COMPLETIONS_WIDTH = 300


class Source(QPlainTextEdit):
    link_chosen = Signal(str)
    ticked = Signal()

    def __init__(self, titles_with: Callable[[str], list[str]]) -> None:
        super().__init__()
        self._titles_with, self._titles = titles_with, QStringListModel(self)
        self._highlighter = Highlighter(self)
        self.setPlaceholderText(self.tr("Write in Markdown. Type [[ to link to another note."))
        self.setAccessibleName(self.tr("Note"))
        self.setTabStopDistance(32)
        self.viewport().setMouseTracking(True)
        self.completions = QListView()
        self.completions.setObjectName("linkCompletions")
        self.completions.setAccessibleName(self.tr("Notes to link to"))
        self._completer = QCompleter(self._titles, self)
        self._completer.setPopup(self.completions)
        self._completer.setWidget(self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.activated.connect(self._complete)

    def load(self, text: str, keep_place: bool = False) -> None:
        """It does not count as typing."""
        place, scrolled = self.textCursor().position(), self.verticalScrollBar().value()
        self._highlighter.expect_new_text()
        with QSignalBlocker(self):
            self.setPlainText(text)
            self.document().setModified(False)
        if keep_place:
            cursor = self.textCursor()
            cursor.setPosition(min(place, self.document().characterCount() - 1))
            self.setTextCursor(cursor)
            self.verticalScrollBar().setValue(scrolled)

    def tick(self, line: int) -> None:
        block = self.document().findBlockByNumber(line)
        if not in_code(block) and (box := markdown.tick(block.text())):
            _replace(block, box[0], box[0] + 1, box[1])
            self.ticked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.modifiers() & ~_Held.KeypadModifier
        if self.completions.isVisible() and key in (*_ENTER, _Key.Key_Tab, _Key.Key_Escape):
            return event.ignore()
        if key in _ENTER:
            self._enter(held)
        elif key == _Key.Key_Escape:
            QWidget.focusNextPrevChild(self, True)
        elif key == _Key.Key_Backtab:
            self._outdent()
        elif key == _Key.Key_Tab and self._item():
            block = self.textCursor().block()
            _replace(block, 0, 0, "\t" if block.text().startswith("\t") else _INDENT)
        else:
            super().keyPressEvent(event)
        return self._suggest() if event.text() or self.completions.isVisible() else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = event.position().toPoint()
        acts = self._on_box(point) or (event.modifiers() & _Held.ControlModifier and self._link_under(point))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if acts else Qt.CursorShape.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        if event.button() != Qt.MouseButton.LeftButton or self.textCursor().hasSelection():
            return
        if self._on_box(point):
            self.tick(self.cursorForPosition(point).blockNumber())
        elif event.modifiers() & _Held.ControlModifier and (title := self._link_under(point)):
            self.link_chosen.emit(title)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if title := self._link_under(event.pos()):
            menu.addSeparator()
            menu.addAction(self.tr("Open Link"), lambda: self.link_chosen.emit(title))
        menu.popup(event.globalPos())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._highlighter.restyle()

    def _enter(self, held: Qt.KeyboardModifier) -> None:
        cursor = self.textCursor()
        if held == _Held.ControlModifier:
            self.tick(cursor.blockNumber())
        elif held == _Held.AltModifier:
            if title := _link_at(cursor):
                self.link_chosen.emit(title)
        elif held or not (item := self._item()) or cursor.positionInBlock() < item.end():
            # With Shift, Qt itself would type U+2028.
            self.insertPlainText("\n")
        elif item.string[item.end() :].strip():
            self.insertPlainText("\n" + markdown.next_marker(item))
        else:
            _replace(cursor.block(), 0, units(item.string), "")
        self.ensureCursorVisible()

    def _item(self) -> re.Match[str] | None:
        cursor = self.textCursor()
        return None if cursor.hasSelection() or in_code(cursor.block()) else markdown.ITEM.match(cursor.block().text())

    def _outdent(self) -> None:
        block = self.textCursor().block()
        if self._item() and (indent := re.match(r"\t| {1,4}", block.text())):
            _replace(block, 0, indent.end(), "")
        else:
            QWidget.focusNextPrevChild(self, False)

    def _on_box(self, point: QPoint) -> bool:
        block = self.cursorForPosition(point).block()
        box = None if in_code(block) else markdown.tick(block.text())
        if not box:
            return False
        left, right = (self.cursorRect(_cursor(block, box[0] + step)) for step in (-1, 2))
        return left.united(right).contains(point)

    def _link_under(self, point: QPoint) -> str | None:
        cursor = self.cursorForPosition(point)
        reach = self.fontMetrics().height()
        return _link_at(cursor) if (self.cursorRect(cursor).center() - point).manhattanLength() < 1.5 * reach else None

    def _suggest(self) -> None:
        cursor = self.textCursor()
        begun = None if in_code(cursor.block()) else markdown.half_link(_before(cursor))
        if begun is None or not (titles := self._titles_with(begun)):
            return self.completions.hide()
        self._titles.setStringList(titles)
        place = self.cursorRect()
        place.setWidth(_COMPLETIONS_WIDTH)
        self._completer.complete(place)
        return self.completions.setCurrentIndex(self._completer.completionModel().index(0, 0))

    def _complete(self, title: str) -> None:
        cursor = self.textCursor()
        before = _before(cursor)
        if (begun := markdown.half_link(before)) is None:
            return
        rest = re.match(r"[^\[\]|]*(\|[^\[\]]*)?\]\]", cursor.block().text()[len(before) :])
        start, end = cursor.positionInBlock() - units(begun), cursor.positionInBlock() + units(rest[0] if rest else "")
        self.setTextCursor(_replace(cursor.block(), start, end, f"{title}{(rest and rest[1]) or ''}]]"))


def _cursor(block: QTextBlock, place: int) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + place)
    return cursor


def _replace(block: QTextBlock, start: int, end: int, text: str) -> QTextCursor:
    cursor = _cursor(block, start)
    cursor.setPosition(block.position() + end, QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText(text)
    return cursor


def _before(cursor: QTextCursor) -> str:
    """Its line, up to it."""
    encoded = cursor.block().text().encode("utf-16-le", "surrogatepass")
    return encoded[: 2 * cursor.positionInBlock()].decode("utf-16-le", "surrogatepass")


def _link_at(cursor: QTextCursor) -> str | None:
    place = len(_before(cursor))
    links = [] if in_code(cursor.block()) else markdown.links(cursor.block().text())
    return next((link.title for link in links if link.start <= place <= link.end), None)
