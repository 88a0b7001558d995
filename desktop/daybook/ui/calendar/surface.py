"""What the month, the week and the day share: entries laid out as pieces, a selection and a ghost."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, tzinfo

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from daybook import Reply
from daybook.assistant import wording
from daybook.domain import layout
from daybook.domain.layout import Bar, Spot
from daybook.domain.records import Ref
from daybook.domain.schedule import Entry
from daybook.domain.times import Today
from daybook.ui.calendar import saving
from daybook.ui.calendar.painting import Brush, small
from daybook.ui.calendar.scene import Piece, Scene
from daybook.ui.desk import Desk


class Surface(QWidget):
    day_chosen = Signal(object)
    day_opened = Signal(object)
    """The person wants a closer look at this day."""
    stale = Signal()
    """A change that was shown at once was not saved."""

    def __init__(self, desk: Desk, scene: Scene) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(380, 240)
        self.desk, self.scene, self.day = desk, scene, scene.anchor
        self.entries: dict[date, list[Entry]] = {}
        self.selected: Entry | None = None
        self.ghost: Entry | None = None
        """Where what is being drawn, moved or resized would land."""
        self._pieces: list[Piece] | None = None

    @property
    def today(self) -> Today:
        return self.scene.rows.today

    @property
    def zone(self) -> tzinfo:
        return self.today.zone

    @property
    def pieces(self) -> list[Piece]:
        if self._pieces is None:
            self._pieces = self.arrange()
        return self._pieces

    @property
    def lane_height(self) -> int:
        return QFontMetrics(small(self.font())).height() + 4

    def arrange(self) -> list[Piece]:
        raise NotImplementedError

    def ghost_pieces(self, ghost: Entry, lane: int) -> list[Piece]:
        raise NotImplementedError

    def spot_at(self, point: QPointF) -> Spot:
        """The nearest, for a point outside."""
        raise NotImplementedError

    def bring_into_view(self, entry: Entry) -> None:
        if not any(piece.entry is entry for piece in self.pieces) and entry is self.selected:
            self.rearrange()

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.entries = layout.by_day(scene.entries, scene.first, scene.last, self.zone)
        if self.selected:
            self.selected = _counterpart(self.selected, scene.entries)
        self.rearrange()

    def mark_day(self, day: date) -> None:
        self.day = day
        self._describe()

    def select(self, entry: Entry | None) -> None:
        self.selected = entry
        self._describe()

    def select_ref(self, ref: Ref) -> None:
        self.select(next((entry for entry in self.entries.get(self.day, ()) if entry.record.id == ref.id), None))
        if self.selected:
            self.bring_into_view(self.selected)

    def rearrange(self) -> None:
        self._pieces = None
        self.update()

    def piece_at(self, point: QPointF) -> Piece | None:
        return next((piece for piece in self.pieces if piece.box.contains(point)), None)

    def summary(self, entry: Entry) -> list[str]:
        facts = (entry.title, wording.span(entry.start, entry.end, self.today), entry.location)
        return [fact for fact in facts if fact]

    def show_ghost(self, ghost: Entry | None) -> None:
        self.ghost = ghost
        self.update()

    def reschedule(self, old: Entry, new: Entry) -> None:
        """It shows at its new time at once, so that it does not jump back while it is saved."""
        change = saving.rescheduling(self, old, new) if new != old else None
        self.show_ghost(None)
        if change:
            action, self.selected = change
            entries = [change[1] if entry == old else entry for entry in self.scene.entries]
            if old not in self.scene.entries:  # The arrows took it to another page.
                entries.append(change[1])
            self.show_scene(replace(self.scene, entries=entries))
            self._describe()
            self.desk.talker.do(action, self._saved)

    def fitted(self, entries: Sequence[Entry], first: date, count: int, lanes: int) -> list[Bar]:
        """A row's bars. The selected one comes to the top if there would be no lane for it."""
        bars = layout.bars(entries, first, count, self.zone)
        if any(bar.entry is self.selected and bar.lane >= lanes for bar in bars):
            return layout.bars(entries, first, count, self.zone, self.selected)
        return bars

    def bar_piece(self, bar: Bar, left: float, top: float, day_width: float) -> Piece:
        width, height = (bar.last - bar.first + 1) * day_width, self.lane_height
        box = QRectF(left + bar.first * day_width + 3, top + bar.lane * height, width - 5, height - 1)
        return Piece(bar.entry, box, bar.edges, bar.lane)

    def paint_pieces(self, painter: QPainter, among_hours: bool = False) -> None:
        brush = Brush(painter, self.scene.rows)
        lane = next((piece.lane for piece in self.pieces if piece.entry is self.selected), None) or 0
        for piece in _layer(self.pieces, among_hours):
            chosen = piece.entry is self.selected
            brush.paint(piece, strong=chosen and not self.ghost, faint=chosen and bool(self.ghost))
        for piece in _layer(self.ghost_pieces(self.ghost, lane) if self.ghost else (), among_hours):
            brush.paint(piece, strong=True)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.rearrange()

    def _saved(self, reply: Reply) -> None:
        if not reply.change:
            self.stale.emit()

    def _describe(self) -> None:
        facts = self.summary(self.selected) if self.selected else [wording.day(self.day, self.today)]
        self.setAccessibleDescription(", ".join(facts))
        self.update()


def _layer(pieces: Iterable[Piece], among_hours: bool) -> list[Piece]:
    return [piece for piece in pieces if (piece.lane is None) == among_hours]


def _counterpart(old: Entry, entries: Sequence[Entry]) -> Entry | None:
    """The same entry after a change. A series that was split goes on under a new id."""
    own = [entry for entry in entries if entry.record.id == old.record.id]
    if own and not old.record.repeat:
        return own[0]
    namesakes = [entry for entry in entries if old.original and entry.original and entry.title == old.title]
    return next((entry for entry in (*own, *namesakes) if entry.start == old.start), None)
