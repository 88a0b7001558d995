"""Markdown on screen: highlighted source, and a preview that loads nothing."""

from __future__ import annotations

import re

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QFont, QImage, QSyntaxHighlighter, QTextCharFormat, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from daybook.ui import theme

_MARKS = {
    "bold": re.compile(r"^#{1,6} .*|\*\*[^*]+\*\*"),
    "italic": re.compile(r"(?<![*\w])[*_][^*_\s][^*_]*[*_](?![*\w])"),
    "accent": re.compile(r"^\s*(?:[-*+]|\d+[.)])(?: \[[ xX]\])?(?= )|(?<!\S)#[^\W\d][\w/-]*|https?://\S+"),
    "quiet": re.compile(r"`[^`]+`|^>.*"),
}
_LONGEST_LINE = 5000
_Feature = QTextDocument.MarkdownFeature


class Highlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        for name, pattern in _MARKS.items():
            for found in pattern.finditer(text[:_LONGEST_LINE]):
                style = QTextCharFormat()
                if name == "bold":
                    style.setFontWeight(QFont.Weight.Bold)
                elif name == "italic":
                    style.setFontItalic(True)
                else:
                    style.setForeground(theme.color(name))
                self.setFormat(_units(text[: found.start()]), _units(found[0]), style)


class Preview(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Preview"))
        self.setOpenLinks(False)
        self.anchorClicked.connect(
            lambda url: url.scheme() in ("http", "https", "mailto") and QDesktopServices.openUrl(url)
        )

    def show_markdown(self, text: str) -> None:
        self.document().setMarkdown(text, _Feature.MarkdownDialectGitHub | _Feature.MarkdownNoHTML)

    def loadResource(self, _kind: int, _name: QUrl | str) -> QImage:
        """Returning nothing would let Qt load the file itself."""
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(0)
        return blank


def _units(text: str) -> int:
    """Its length as Qt counts it."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
