"""The notes tree's model. A group has rows only while it is open, and its notes come a page at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QMimeData, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt

from daybook.domain.records import Project, Ref
from daybook.domain.text import fold
from daybook.store import Store
from daybook.store.notes import NoteHeading, Shelf

NOTE_MIME = "application/x-daybook-note"
PAGE = 50
_SECTION_GAP = 8
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role, _Flag = Qt.ItemDataRole, Qt.ItemFlag
_TEXT, _TIP, _SIZE = _Role.DisplayRole, _Role.ToolTipRole, _Role.SizeHintRole


class Look(Enum):
    SECTION = auto()
    GROUP = auto()
    NOTE = auto()
    MORE = auto()
    HINT = auto()


_FLAGS = {
    Look.SECTION: _Flag.ItemIsEnabled | _Flag.ItemIsDropEnabled,
    Look.GROUP: _Flag.ItemIsEnabled | _Flag.ItemIsDropEnabled | _Flag.ItemIsSelectable,
    Look.NOTE: _Flag.ItemIsEnabled | _Flag.ItemIsDropEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsDragEnabled,
    Look.MORE: _Flag.ItemIsEnabled,
    Look.HINT: _Flag.ItemIsDropEnabled,
}


@dataclass(frozen=True, slots=True)
class Item:
    """What a row shows. A group holds either other `groups` or the notes on its `shelf`."""

    key: str
    title: str
    look: Look
    ref: Ref | None = None
    color: str | None = None
    groups: tuple[Item, ...] = ()
    shelf: Shelf | None = None
    filled: bool = False
    hint: str = ""
    """Shown inside it while it is not filled."""
    note: NoteHeading | None = None

    @property
    def opens(self) -> bool:
        return bool(self.groups or self.filled or self.hint)


@dataclass(eq=False, slots=True)
class Node:
    item: Item
    parent: Node | None = None
    row: int = 0
    children: list[Node] = field(default_factory=list)
    limit: int = 0
    """How many notes it may show. Zero while it is closed."""


class Outline(QAbstractItemModel):
    def __init__(self, store: Store, row_height: int, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self.row_height = store, row_height
        self._revision = store.history.revision()
        self.root = Node(Item("", "", Look.SECTION), limit=PAGE)
        self._read()

    def node(self, index: Index) -> Node:
        node: Node = index.internalPointer() if index.isValid() else self.root
        return node

    def index_of(self, node: Node) -> QModelIndex:
        return self.createIndex(node.row, 0, node) if node.parent else _ROOT

    def walk(self, node: Node | None = None) -> Iterator[Node]:
        """Every row, from the top down. Rows that are added to one on the way are included."""
        for child in (node or self.root).children:
            yield child
            yield from self.walk(child)

    def refresh(self) -> None:
        """Typing in a note, the usual change, costs a look-up of that note alone."""
        since, self._revision = self._revision, self._store.history.revision()
        if (retyped := self._store.history.notes_retyped(since)) is None:
            return self._read()
        for note in self._store.notes.with_ids(retyped):
            for node in [
                each for each in self.walk() if each.limit and each.item.shelf and each.item.shelf.holds(note)
            ]:
                others = [each.item.note for each in node.children if each.item.note and each.item.key != note.id]
                notes = sorted([note, *others], key=lambda each: each.activity, reverse=True)
                self._show_notes(node, notes, any(each.item.look is Look.MORE for each in node.children))
        return None

    def extend(self, node: Node) -> None:
        """Open it, or show more of its notes."""
        node.limit = 2 * node.limit or PAGE
        self._fill(node)

    def close(self, node: Node) -> None:
        node.limit = 0
        self._show(node, [])

    def index(self, row: int, column: int, parent: Index = _ROOT) -> QModelIndex:
        children = self.node(parent).children
        return self.createIndex(row, 0, children[row]) if 0 <= row < len(children) and not column else _ROOT

    def parent(self, index: Index) -> QModelIndex:  # type: ignore[override]
        return self.index_of(self.node(index).parent or self.root)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.node(parent).children)

    def columnCount(self, _parent: Index = _ROOT) -> int:
        return 1

    def hasChildren(self, parent: Index = _ROOT) -> bool:
        return self.node(parent).item.opens

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS[self.node(index).item.look] if index.isValid() else _Flag.NoItemFlags

    def data(self, index: Index, role: int = _TEXT) -> Any:
        if role == _TEXT:
            return self.node(index).item.title
        if role == _TIP and (item := self.node(index).item).ref:
            return f"<qt>{escape(item.title)}</qt>"
        if role == _SIZE:
            node = self.node(index)
            return QSize(0, self.row_height + _SECTION_GAP * (node.item.look is Look.SECTION and node.row > 0))
        return None

    def mimeTypes(self) -> list[str]:
        return [NOTE_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(NOTE_MIME, self.node(indexes[0]).item.key.encode())
        return data

    def _read(self) -> None:
        used = self._store.notes.in_use()
        projects = sorted(self._store.find(Project), key=lambda project: fold(project.title))

        def of_projects(archived: bool) -> tuple[Item, ...]:
            return tuple(_project(each, each.id in used.project_ids) for each in projects if each.archived == archived)

        archive = Item("archived", self.tr("Archived"), Look.GROUP, groups=of_projects(True))
        categories = (_group(f"category {fold(each[0])}", each[0], Shelf(category=each)) for each in used.categories)
        tags = (_group(f"tag {fold(each[0])}", f"#{each[0]}", Shelf(tag=each)) for each in used.tags)
        pin_hint = self.tr("Drag a note here") if used.any_notes else ""
        sections = (
            _section("pinned", self.tr("Pinned"), shelf=Shelf(pinned=True), filled=used.any_pinned, hint=pin_hint),
            _section("projects", self.tr("Projects"), groups=of_projects(False) + (archive,) * archive.opens),
            _section("categories", self.tr("Categories"), groups=tuple(categories)),
            _section("tags", self.tr("Tags"), groups=tuple(tags)),
            _section("notes", self.tr("All notes"), shelf=Shelf(), filled=used.any_notes, hint=self.tr("No notes yet")),
        )
        self.root.item = _section("", "", groups=tuple(each for each in sections if each.opens))
        self._fill(self.root)

    def _fill(self, node: Node) -> None:
        item = node.item
        if item.shelf and item.filled:
            self._show_notes(node, self._store.notes.on(item.shelf, node.limit + 1))
        else:
            self._show(node, [Item("hint", item.hint, Look.HINT)] if item.hint else item.groups)
        for child in node.children:
            if child.limit:
                self._fill(child)

    def _show_notes(self, node: Node, notes: list[NoteHeading], more: bool = False) -> None:
        items = [Item(note.id, note.title, Look.NOTE, note.ref, note=note) for note in notes[: node.limit]]
        self._show(node, items + [Item("more", self.tr("Show more"), Look.MORE)] * (more or len(notes) > node.limit))

    def _show(self, node: Node, items: Sequence[Item]) -> None:
        """Rows that stay are kept, so the view keeps its selection, its open groups and its place."""
        wanted, children, parent = {item.key for item in items}, node.children, self.index_of(node)
        if children and not any(child.item.key in wanted for child in children):
            self._splice(node, 0, len(children), [])
        for child in [child for child in reversed(children) if child.item.key not in wanted]:
            self._splice(node, child.row, child.row + 1, [])
        kept = {child.item.key: child for child in children}
        for row, item in enumerate(items):
            if not kept:
                return self._splice(node, row, row, items[row:])
            if not (found := kept.pop(item.key, None)):
                self._splice(node, row, row, [item])
                continue
            if found.row != row:
                self.beginMoveRows(parent, found.row, found.row, parent, row)
                children.insert(row, children.pop(found.row))
                _number(children)
                self.endMoveRows()
            if found.item != item:
                found.item = item
                self.dataChanged.emit(self.index_of(found), self.index_of(found))
        return None

    def _splice(self, node: Node, start: int, end: int, items: Sequence[Item]) -> None:
        """Either removes those rows, or inserts the items."""
        # Qt's indexes point at the nodes, which must live until it has been told.
        _leaving = node.children[start:end]
        if items:
            self.beginInsertRows(self.index_of(node), start, start + len(items) - 1)
        else:
            self.beginRemoveRows(self.index_of(node), start, end - 1)
        node.children[start:end] = [Node(item, node) for item in items]
        _number(node.children)
        (self.endInsertRows if items else self.endRemoveRows)()


def _number(nodes: list[Node]) -> None:
    for row, node in enumerate(nodes):
        node.row = row


def _section(key: str, title: str, **contents: Any) -> Item:
    return Item(key, title, Look.SECTION, **contents)


def _group(key: str, title: str, shelf: Shelf) -> Item:
    return Item(key, title, Look.GROUP, shelf=shelf, filled=True)


def _project(project: Project, filled: bool) -> Item:
    shelf = Shelf(project_id=project.id)
    return Item(project.id, project.title, Look.GROUP, project.ref, project.color, shelf=shelf, filled=filled)
