"""What a view of the calendar shows, and the shapes that it is drawn as."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QPointF, QRectF

from daybook.domain.layout import Edge
from daybook.domain.records import Task
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY
from daybook.ui.rows import Rows

RING_WIDTH = 15
_GRIP = 5


@dataclass(frozen=True, slots=True)
class Scene:
    rows: Rows
    first: date
    count: int
    anchor: date
    """The day that the view was turned to. Its month is the month on show."""
    entries: list[Entry]

    @property
    def days(self) -> list[date]:
        return [self.first + index * DAY for index in range(self.count)]

    @property
    def last(self) -> date:
        return self.first + (self.count - 1) * DAY


@dataclass(frozen=True, slots=True)
class Piece:
    """An entry, or the part of it that is in one week or one day."""

    entry: Entry
    box: QRectF
    edges: frozenset[Edge]
    lane: int | None = None
    """None for a block among the hours."""

    def edge_at(self, point: QPointF) -> Edge | None:
        """A block is resized by its top and bottom, and a bar by its sides."""
        if isinstance(self.entry.record, Task):
            return None
        box = self.box
        if self.lane is None:
            distances = {Edge.END: box.bottom() - point.y(), Edge.START: point.y() - box.top()}
        else:
            distances = {Edge.END: box.right() - point.x(), Edge.START: point.x() - box.left()}
        return next((edge for edge, distance in distances.items() if distance < _GRIP and edge in self.edges), None)

    def ring_at(self, point: QPointF) -> bool:
        return isinstance(self.entry.record, Task) and point.x() < self.box.left() + RING_WIDTH


def is_forecast(entry: Entry) -> bool:
    """A later date of a repeating task only shows where it will fall: it cannot be moved or ticked."""
    return isinstance(entry.record, Task) and entry.start != entry.record.due
