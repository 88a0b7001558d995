"""A note as it reads. Its boxes and links work, and it loads nothing."""

from __future__ import annotations

from itertools import product
from urllib.parse import unquote

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QUrl, Signal
from PySide6.QtGui import (
    QDesktopServices,
    QFont,
    QImage,
    QPainter,
    QPen,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextImageFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from daybook.domain import markdown
from daybook.ui import painting, theme

_Feature, _Property = QTextDocument.MarkdownFeature, QTextFormat.Property
_BOXES = {markdown.UNTICKED: "box:empty", markdown.TICKED: "box:ticked"}
_BOX_SIZE, _INDENT = 15, 24


class Preview(QTextBrowser):
    link_chosen = Signal(str)
    tick_wanted = Signal(int)
    """The box on this line of the source."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self.setAccessibleName(self.tr("Preview"))
        self.setOpenLinks(False)
        self.document().setIndentWidth(_INDENT)
        self.anchorClicked.connect(self._follow)

    def show_markdown(self, text: str, keep_place: bool = False) -> None:
        self._text, document = text, self.document()
        scrolled, start, end = (
            self.verticalScrollBar().value(),
            self.textCursor().anchor(),
            self.textCursor().position(),
        )
        cursor = QTextCursor(document)
        document.setLayoutEnabled(False)
        document.clear()
        document.setMarkdown(markdown.for_preview(text), _Feature.MarkdownDialectGitHub | _Feature.MarkdownNoHTML)
        cursor.beginEditBlock()
        _style(document)
        cursor.endEditBlock()
        document.setLayoutEnabled(True)
        last = document.characterCount() - 1 if keep_place else 0
        cursor.setPosition(min(start, last))
        cursor.setPosition(min(end, last), QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)
        if keep_place:
            # Asking for its size lays the document out, which gives the scroll bar its range.
            document.size()
            self.verticalScrollBar().setValue(scrolled)

    def loadResource(self, _kind: int, name: QUrl | str) -> QImage:
        """Returning nothing would let Qt load the file itself."""
        if (address := QUrl(name).toString()) in _BOXES.values():
            return _box(address == _BOXES[markdown.TICKED], self.devicePixelRatioF())
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(0)
        return blank

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and self._text:
            self.show_markdown(self._text, keep_place=True)

    def _follow(self, url: QUrl) -> None:
        path = unquote(url.path(QUrl.ComponentFormattingOption.FullyEncoded))
        if url.scheme() == markdown.NOTE_SCHEME and path.strip():
            self.link_chosen.emit(path)
        elif url.scheme() == markdown.TICK_SCHEME and path.isdecimal() and len(path) < 9:
            self.tick_wanted.emit(int(path))
        elif url.scheme() in ("http", "https", "mailto"):
            QDesktopServices.openUrl(url)


def _style(document: QTextDocument) -> None:
    block, in_item = document.begin(), False
    while block.isValid():
        cursor = QTextCursor(block)
        if not cursor.currentTable():
            cursor.mergeBlockFormat(_spacing(block, in_item))
            _style_text(block)
        if (in_item := bool(block.textList())) and block.text()[:1] in _BOXES:
            _draw_box(block)
        block = block.next()
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            _style_table(table)


def _spacing(block: QTextBlock, after_item: bool) -> QTextBlockFormat:
    present, style = block.blockFormat(), QTextBlockFormat()
    is_code = present.hasProperty(_Property.BlockCodeLanguage)
    above = 0 if is_code else 4 if block.textList() and after_item else 10
    style.setTopMargin(0 if not block.position() else 16 if present.headingLevel() else above)
    style.setBottomMargin(0 if is_code else 4 if block.textList() else 10)
    if is_code:
        style.setBackground(theme.color("panel"))
        style.setNonBreakableLines(False)
        style.setTextIndent(8)
    return style


def _style_text(block: QTextBlock) -> None:
    """Headings stay smaller than the note's title, and quotations recede."""
    present, style = block.blockFormat(), QTextCharFormat()
    if level := present.headingLevel():
        style.setProperty(_Property.FontSizeAdjustment, int(level < 3))
        style.setFontWeight(QFont.Weight.Bold if level == 1 else QFont.Weight.DemiBold)
    elif present.hasProperty(_Property.BlockQuoteLevel):
        style.setFontItalic(True)
    else:
        return
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    cursor.mergeCharFormat(style)


def _style_table(table: QTextTable) -> None:
    style = table.format()
    style.setBorderCollapse(True)
    style.setBorder(0)
    style.setCellPadding(5)
    style.setTopMargin(10)
    table.setFormat(style)
    for row, column in product(range(table.rows()), range(table.columns())):
        cell = table.cellAt(row, column)
        ruled = cell.format().toTableCellFormat()
        ruled.setBorder(1)
        ruled.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        ruled.setBorderBrush(theme.color("line"))
        cell.setFormat(ruled)
    # After a list or code, Qt starts the first cell with an empty line, and forgets that it is a heading.
    first = table.cellAt(0, 0)
    cursor = first.firstCursorPosition()
    if not cursor.block().text() and cursor != first.lastCursorPosition():
        cursor.deleteChar()
        cursor.setBlockFormat(QTextBlockFormat())
        cursor.setPosition(first.lastCursorPosition().position(), QTextCursor.MoveMode.KeepAnchor)
        bold = QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        cursor.mergeCharFormat(bold)


def _draw_box(block: QTextBlock) -> None:
    """In place of the bullet and the stand-in character. It stays a link, so Tab and Enter reach it."""
    cursor, stand_in = QTextCursor(block), block.text()[0]
    cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor)
    if not (address := cursor.charFormat().anchorHref()):
        return
    image = QTextImageFormat()
    image.setName(_BOXES[stand_in])
    image.setWidth(_BOX_SIZE + 3)
    image.setHeight(_BOX_SIZE)
    image.setAnchor(True)
    image.setAnchorHref(address)
    image.setProperty(_Property.ImageAltText, stand_in)
    image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
    cursor.insertImage(image)
    style = block.blockFormat()
    style.setIndent(block.textList().format().indent())
    style.setTextIndent(-_BOX_SIZE - 7)
    style.setObjectIndex(-1)
    block.textList().remove(block)
    cursor.setBlockFormat(style)
    if stand_in == markdown.TICKED:
        done = QTextCharFormat()
        done.setForeground(theme.color("quiet"))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(done)


def _box(ticked: bool, scale: float) -> QImage:
    image = QImage(round((_BOX_SIZE + 3) * scale), round(_BOX_SIZE * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(scale)
    image.fill(0)
    box = QRectF(0, 0, _BOX_SIZE, _BOX_SIZE)
    with QPainter(image) as painter:
        painting.fill(painter, box, theme.color("accent" if ticked else "quiet"), 4)
        if ticked:
            painter.setPen(QPen(theme.color("on_accent"), 1.7, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([box.center() + QPointF(x, y) for x, y in ((-3.2, 0.2), (-1, 2.6), (3.4, -2.6))])
        else:
            painting.fill(painter, box.adjusted(1.2, 1.2, -1.2, -1.2), theme.color("page"), 3)
    return image
