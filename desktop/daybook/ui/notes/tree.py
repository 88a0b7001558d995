"""The sidebar's notes: pinned, by project, category and tag, and all of them. Dropping a note on a group files it."""

from __future__ import annotations

import json

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
)
from PySide6.QtWidgets import QStyleOptionViewItem, QTreeView

from daybook.assistant import filing
from daybook.assistant.turn import Action
from daybook.domain.records import Kind, Ref
from daybook.store.notes import Shelf
from daybook.ui import painting, theme, things
from daybook.ui.desk import Desk
from daybook.ui.notes import menus
from daybook.ui.notes.outline import NOTE_MIME, Index, Look, Node, Outline

_OPEN_AT_FIRST = ["pinned", "projects", "categories", "notes"]
_MARGIN, _INDENT, _ARROW_WIDTH = 13, 16, 26
_HOVER_TO_OPEN_MS = 700


class NotesTree(QTreeView):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._open = _remembered(desk)
        self._drop_target: Node | None = None
        self.outline = Outline(desk.book.store, self.fontMetrics().height() + 10, self)
        self.setObjectName("notesTree")
        self.setAccessibleName(self.tr("Notes and projects"))
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setExpandsOnDoubleClick(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setDragDropMode(QTreeView.DragDropMode.DragDrop)
        self.setDropIndicatorShown(False)
        self.setAutoExpandDelay(_HOVER_TO_OPEN_MS)
        self.setModel(self.outline)
        self.expanded.connect(self._expanded)
        self.collapsed.connect(self._collapsed)
        self.clicked.connect(self._chosen)
        desk.open_wanted.connect(self._mark)
        self._reopen(self.outline.root)

    def refresh(self) -> None:
        self.outline.refresh()
        self._reopen(self.outline.root)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ref = self.outline.node(self.currentIndex()).item.ref
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._chosen(self.currentIndex())
        elif event.key() == Qt.Key.Key_Delete and ref:
            things.delete(self._desk, self, ref)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        item, on_arrow = self.outline.node(index).item, event.position().x() > self.viewport().width() - _ARROW_WIDTH
        if event.button() == Qt.MouseButton.LeftButton and item.opens and (on_arrow or not item.ref):
            self.setExpanded(index, not self.isExpanded(index))
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        self.setExpanded(index, self.outline.node(index).item.opens and not self.isExpanded(index))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if ref := self.outline.node(index).item.ref:
            place = event.globalPos() if by_mouse else self.viewport().mapToGlobal(self.visualRect(index).center())
            menus.menu(self._desk, self, ref).popup(place)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)
        group = self._group_at(event)
        self._aim(group if _filing(event, group) else None)
        event.setAccepted(self._drop_target is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._aim(None)

    def dropEvent(self, event: QDropEvent) -> None:
        if action := _filing(event, self._group_at(event)):
            self._desk.talker.do(action)
        event.setAccepted(action is not None)
        self.dragLeaveEvent(QDragLeaveEvent())

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        node, height = self.outline.node(index), self.outline.row_height
        box = QRectF(0, option.rect.bottom() + 1 - height, self.viewport().width(), height)
        painter.save()
        if node is self._drop_target or self.selectionModel().isSelected(index):
            painting.fill(painter, box, theme.color("tint"), 6)
        if node is self._drop_target or (self.hasFocus() and index == self.currentIndex()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.color("accent"))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        _paint(painter, node, box)
        painter.restore()

    def _chosen(self, index: QModelIndex) -> None:
        node = self.outline.node(index)
        if node.item.ref:
            self._desk.open_wanted.emit(node.item.ref)
        elif node.item.look is Look.MORE and (group := node.parent):
            row = node.row
            self.outline.extend(group)
            self.setCurrentIndex(self.outline.index(row, 0, self.outline.index_of(group)))
        else:
            self.setExpanded(index, not self.isExpanded(index))

    def _mark(self, ref: Ref) -> None:
        """Follows a note or a project that is opened elsewhere, as by a link."""
        if ref.kind in (Kind.NOTE, Kind.PROJECT):
            rows = (self.outline.node(self.currentIndex()), *self.outline.walk())
            node = next((node for node in rows if node.item.ref == ref), self.outline.root)
            self.selectionModel().select(self.outline.index_of(node), QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _expanded(self, index: QModelIndex) -> None:
        node = self.outline.node(index)
        self.outline.extend(node)
        self._remember(self._open | {node.item.key})
        self._reopen(node)

    def _collapsed(self, index: QModelIndex) -> None:
        node = self.outline.node(index)
        self.outline.close(node)
        self._remember(self._open - {node.item.key})

    def _reopen(self, within: Node) -> None:
        for node in self.outline.walk(within):
            if node.item.opens and not node.limit and node.item.key in self._open:
                self.expand(self.outline.index_of(node))

    def _remember(self, keys: set[str]) -> None:
        if keys != self._open:
            self._open = keys
            self._desk.remember("tree", json.dumps(sorted(keys)))

    def _group_at(self, event: QDropEvent) -> Node:
        node = self.outline.node(self.indexAt(event.position().toPoint()))
        return node if node.item.look in (Look.SECTION, Look.GROUP) else node.parent or node

    def _aim(self, group: Node | None) -> None:
        self._drop_target = group
        self.viewport().update()


def _remembered(desk: Desk) -> set[str]:
    try:
        return set(json.loads(desk.remembered("tree")))
    except (ValueError, TypeError):
        return set(_OPEN_AT_FIRST)


def _filing(event: QDropEvent, group: Node) -> Action | None:
    if not event.mimeData().hasFormat(NOTE_MIME):
        return None
    ref = Ref(Kind.NOTE, bytes(event.mimeData().data(NOTE_MIME).data()).decode(errors="replace"))
    shelf = group.item.shelf or Shelf()
    if any(child.item.ref == ref for child in group.children):
        return None
    if shelf.pinned:
        return filing.pin(ref, True)
    if shelf.project_id:
        return filing.move(ref, shelf.project_id)
    if shelf.category:
        return filing.categorise(ref, shelf.category[0])
    return filing.tag(ref, shelf.tag[:1]) if shelf.tag else None


def _paint(painter: QPainter, node: Node, box: QRectF) -> None:
    item, left, above = node.item, _MARGIN, node.parent
    while above and above.item.look is Look.GROUP:
        left, above = left + _INDENT, above.parent
    if item.ref and item.ref.kind is Kind.PROJECT:
        dot = QRectF(left, box.center().y() - 4.5, 9, 9)
        painting.fill(painter, dot, QColor(item.color or theme.color("accent")), 4.5)
        left += _INDENT
    if item.opens:
        _paint_arrow(painter, QPointF(box.right() - _ARROW_WIDTH / 2, box.center().y()), bool(node.limit))
    if item.look is Look.SECTION:
        font = QFont(painter.font())
        font.setWeight(QFont.Weight.DemiBold)
        font.setPointSizeF(font.pointSizeF() * 0.88)
        painter.setFont(font)
    painter.setPen(theme.color({Look.SECTION: "quiet", Look.HINT: "quiet", Look.MORE: "accent"}.get(item.look, "text")))
    painter.setOpacity(0.7 if item.look is Look.HINT else 1)
    room = box.adjusted(left, 0, -_ARROW_WIDTH if item.opens else -6, 0)
    title = painter.fontMetrics().elidedText(item.title, Qt.TextElideMode.ElideRight, int(room.width()))
    painter.drawText(room, painting.ONE_LINE, title)


def _paint_arrow(painter: QPainter, centre: QPointF, is_open: bool) -> None:
    points = ((-3.5, -1.5), (0, 2), (3.5, -1.5)) if is_open else ((-1.5, -3.5), (2, 0), (-1.5, 3.5))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.color("quiet"), 1.3))
    painter.drawPolyline([centre + QPointF(x, y) for x, y in points])
