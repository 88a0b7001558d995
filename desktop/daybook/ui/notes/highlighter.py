"""Colours for Markdown source. Only lines near the view get them, so a long note opens quickly."""

from __future__ import annotations

import re

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFont, QFontDatabase, QSyntaxHighlighter, QTextBlock, QTextCharFormat
from PySide6.QtWidgets import QPlainTextEdit

from daybook.domain import markdown
from daybook.ui import theme

_HEADING = re.compile(r"(#{1,6}) .*")
_MARKS = {
    "quiet": re.compile(r"^>.*|^(?:[-*_] *){3,}$"),
    "bold": re.compile(r"\*\*[^*]+\*\*"),
    "italic": re.compile(r"(?<![*\w])[*_][^*_\s][^*_]*[*_](?![*\w])"),
    "struck": re.compile(r"~~[^~]+~~"),
    "accent": re.compile(r"(?<!\S)#[^\W\d][\w/-]*|https?://[^\s)]+|\[[^\[\]]+\](?=\()"),
    "code": markdown.CODE,
}
_HEADING_SCALES = (1.4, 1.2, 1.08, 1, 1, 1)
_LONGEST_LINE = 5000
_LINES_ABOVE, _LINES_BELOW = 30, 100
# A line's state is these bits, under the length of the fence that is open after it.
_COLORED, _TILDES, _LENGTH_SHIFT = 1, 2, 2


class Highlighter(QSyntaxHighlighter):
    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor.document())
        self._editor = editor
        self._near = range(_LINES_BELOW)
        self._styles = _styles()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._follow_view)
        editor.verticalScrollBar().valueChanged.connect(lambda: self._soon.start())
        editor.textChanged.connect(self._soon.start)

    def restyle(self) -> None:
        self._styles = _styles()
        self.rehighlight()

    def expect_new_text(self) -> None:
        self._near = range(_LINES_BELOW)
        self._soon.start()

    def highlightBlock(self, text: str) -> None:
        before = _fence(self.previousBlockState())
        fence = markdown.fence_after(text, before)
        is_near = self.currentBlock().blockNumber() in self._near
        self.setCurrentBlockState(len(fence) << _LENGTH_SHIFT | _TILDES * ("~" in fence) | _COLORED * is_near)
        if is_near and (before or fence):
            self.setFormat(0, units(text), self._styles["fenced"])
        elif is_near:
            self._color(text[:_LONGEST_LINE])

    def _color(self, line: str) -> None:
        if heading := _HEADING.match(line):
            style = QTextCharFormat(self._styles["bold"])
            style.setFontPointSize(self._editor.font().pointSizeF() * _HEADING_SCALES[len(heading[1]) - 1])
            self.setFormat(0, units(line), style)
            self._add(line, *heading.span(1), "quiet")
        if item := markdown.ITEM.match(line):
            self._add(line, *item.span(), "accent")
            if item["box"] in ("x", "X"):
                self._add(line, item.end(), len(line), "done")
        for name, pattern in _MARKS.items():
            for found in pattern.finditer(line):
                self._add(line, *found.span(), name)
        for link in markdown.links(line):
            self._add(line, link.start, link.end, "quiet")
            self._add(line, link.start + 2, link.end - 2, "accent")

    def _add(self, line: str, start: int, end: int, name: str) -> None:
        place = units(line[:start])
        style = self.format(place)
        style.merge(self._styles[name])
        self.setFormat(place, units(line[start:end]), style)

    def _follow_view(self) -> None:
        top = self._editor.firstVisibleBlock().blockNumber()
        self._near = range(max(0, top - _LINES_ABOVE), top + _LINES_BELOW)
        for number in self._near:
            block = self._editor.document().findBlockByNumber(number)
            if not block.isValid():
                break
            if not max(block.userState(), 0) & _COLORED:
                self.rehighlightBlock(block)


def in_code(block: QTextBlock) -> bool:
    return bool(_fence(block.previous().userState()))


def units(text: str) -> int:
    """Its length as Qt counts it."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _fence(state: int) -> str:
    return ("~" if state & _TILDES else "`") * (state >> _LENGTH_SHIFT)


def _styles() -> dict[str, QTextCharFormat]:
    styles = {name: QTextCharFormat() for name in (*_MARKS, "done", "fenced")}
    styles["bold"].setFontWeight(QFont.Weight.Bold)
    styles["italic"].setFontItalic(True)
    styles["accent"].setForeground(theme.color("accent"))
    styles["code"].setBackground(theme.color("panel"))
    for name in ("quiet", "done", "fenced"):
        styles[name].setForeground(theme.color("quiet"))
    for name in ("struck", "done"):
        styles[name].setFontStrikeOut(True)
    for name in ("code", "fenced"):
        styles[name].setFontFamilies([QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()])
    return styles
