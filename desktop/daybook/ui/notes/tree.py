"""The notes, by project, category and tag. A group's rows are made when it is first opened."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from daybook.domain.records import Kind, Project, Ref
from daybook.domain.text import fold
from daybook.language.intent import Do
from daybook.ui import theme
from daybook.ui.desk import Desk

_NODE = Qt.ItemDataRole.UserRole


@dataclass(slots=True)
class Node:
    key: str
    title: str
    ref: Ref | None = None
    color: str | None = None
    children: list[Node] = field(default_factory=list)


class NotesTree(QTreeWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._book = desk, desk.book
        self._sections: list[Node] = []
        self._open = {"projects", "categories", "tags", "notes"}
        self.setAccessibleName(self.tr("Notes and projects"))
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        self.itemExpanded.connect(self._expanded)
        self.itemCollapsed.connect(lambda item: self._open.discard(item.data(0, _NODE).key))
        self.itemClicked.connect(self._chosen)
        self.itemActivated.connect(self._chosen)
        self.refresh()

    def refresh(self) -> None:
        if (sections := self._read()) == self._sections:
            return
        self._sections, scrolled = sections, self.verticalScrollBar().value()
        current = self.currentIndex().data(_NODE).key if self.currentIndex().isValid() else ""
        self.clear()
        self._add(self.invisibleRootItem(), sections, current)
        self.verticalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        node = self.currentIndex().data(_NODE)
        if event.key() == Qt.Key.Key_Delete and node and node.ref:
            self._desk.talker.act(Do.DELETE, node.ref)
        else:
            super().keyPressEvent(event)

    def _read(self) -> list[Node]:
        notes = self._book.store.notes.headings()
        groups: dict[str, list[Node]] = defaultdict(list)
        categories, tags = {}, {}
        for note in notes:
            keys = ["notes", *filter(None, [note.project_id])]
            if note.category:
                keys.append(key := f"category {fold(note.category)}")
                categories[key] = note.category
            for tag in note.tags:
                keys.append(key := f"tag {fold(tag)}")
                tags[key] = f"#{tag}"
            for key in keys:
                groups[key].append(Node(f"{key} {note.id}", note.title, Ref(Kind.NOTE, note.id)))
        projects = sorted(self._book.store.find(Project), key=lambda project: fold(project.title))
        sections = [
            Node(
                "projects",
                self.tr("Projects"),
                children=[Node(p.id, p.title, p.ref, p.color, groups[p.id]) for p in projects],
            ),
            *(
                Node(name, title, children=[Node(key, found[key], children=groups[key]) for key in sorted(found)])
                for name, title, found in (
                    ("categories", self.tr("Categories"), categories),
                    ("tags", self.tr("Tags"), tags),
                )
            ),
            Node("notes", self.tr("All notes") if notes else self.tr("No notes yet"), children=groups["notes"]),
        ]
        return [section for section in sections if section.children or section is sections[-1]]

    def _add(self, parent: QTreeWidgetItem, nodes: list[Node], current: str = "") -> None:
        for node in nodes:
            item = QTreeWidgetItem(parent, [node.title])
            item.setData(0, _NODE, node)
            item.setSizeHint(0, QSize(0, self.fontMetrics().height() + 9))
            if parent is self.invisibleRootItem():
                item.setForeground(0, theme.color("quiet"))
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            if node.ref and node.ref.kind is Kind.PROJECT:
                item.setIcon(0, _dot(QColor(node.color or theme.color("accent"))))
            if node.key == current:
                self.setCurrentItem(item)
            if node.children:
                item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            if node.key in self._open:
                self._add(item, node.children, current)
                item.setExpanded(True)

    def _expanded(self, item: QTreeWidgetItem) -> None:
        node = item.data(0, _NODE)
        self._open.add(node.key)
        if not item.childCount():
            self._add(item, node.children)

    def _chosen(self, item: QTreeWidgetItem) -> None:
        if ref := item.data(0, _NODE).ref:
            self._desk.open_wanted.emit(ref)


def _dot(color: QColor) -> QIcon:
    image = QPixmap(32, 32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        painter.drawEllipse(7, 7, 18, 18)
    return QIcon(image)
