"""The mouse and the keyboard on a view of the calendar."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from daybook.domain import layout
from daybook.domain.layout import Edge, Spot
from daybook.domain.records import Event, Task
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY
from daybook.language.intent import Do
from daybook.ui import things
from daybook.ui.calendar import saving
from daybook.ui.calendar.scene import Scene, is_forecast
from daybook.ui.calendar.surface import Surface
from daybook.ui.desk import Desk

_Key, _Held = Qt.Key, Qt.KeyboardModifier
_ARROWS = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, -1), _Key.Key_Down: (0, 1)}
_USUAL_MINUTE = 9 * 60


@dataclass(frozen=True, slots=True)
class _Grab:
    point: QPointF
    spot: Spot
    entry: Entry | None
    edge: Edge | None


class Canvas(Surface):
    """`has_hours` says whether down means later in the day, or the next week."""

    def __init__(self, desk: Desk, scene: Scene, has_hours: bool) -> None:
        super().__init__(desk, scene)
        self.setMouseTracking(True)
        self._has_hours = has_hours
        self._grab: _Grab | None = None
        self._nudged: Entry | None = None
        """What the arrows are moving. It is saved when Alt is let go, as one change."""

    @property
    def dragging(self) -> bool:
        return bool(self._grab and self.ghost)

    def new_event(self, spot: Spot | None = None) -> None:
        spot = spot or Spot(self.day, _USUAL_MINUTE if self._has_hours else None)
        self.desk.edit_wanted.emit(saving.draft(self.desk, *layout.slot(spot, self.zone)))

    def drag_to(self, point: QPointF) -> None:
        if not (grab := self._grab):
            return
        spot = self.spot_at(point)
        if not grab.entry:
            event = saving.draft(self.desk, *layout.swept(grab.spot, spot, self.zone))
            self.show_ghost(Entry(event, self.tr("New event"), event.start, event.end))
        elif grab.edge:
            self.show_ghost(layout.pulled(grab.entry, grab.edge, spot, self.zone))
        elif not is_forecast(grab.entry):
            self.show_ghost(layout.carried(grab.entry, grab.spot, spot, self.zone))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._abort()
        point = event.position()
        piece = self.piece_at(point)
        self.select(piece.entry if piece else None)
        if event.button() == Qt.MouseButton.LeftButton:
            self._grab = _Grab(point, self.spot_at(point), self.selected, piece.edge_at(point) if piece else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if not self._grab:
            self._show_cursor(point)
        elif self.ghost or (point - self._grab.point).manhattanLength() >= QApplication.startDragDistance():
            self.drag_to(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grab, ghost, self._grab = self._grab, self.ghost, None
        if not grab:
            return
        if ghost and grab.entry:
            self.reschedule(grab.entry, ghost)
        elif ghost:
            self.show_ghost(None)
            self.desk.edit_wanted.emit(ghost.record)
        else:
            self.day_chosen.emit(grab.spot.day)
            if piece := self.piece_at(grab.point):
                self._click(piece.entry, piece.ring_at(grab.point))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if not (piece := self.piece_at(event.position())):
            self.new_event(self.spot_at(event.position()))
        elif not piece.ring_at(event.position()):
            self.desk.open_wanted.emit(piece.entry.ref)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        entry, spot, place = self.selected, None, event.globalPos()
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            piece, spot = self.piece_at(QPointF(event.pos())), self.spot_at(QPointF(event.pos()))
            entry = piece.entry if piece else None
        elif piece := next((piece for piece in self.pieces if piece.entry is entry), None):
            place = self.mapToGlobal(piece.box.center().toPoint())
        if entry:
            menu = things.menu(self.desk, self, entry.ref)
        else:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(self.tr("New Event"), lambda: self.new_event(spot))
        menu.popup(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, entry = _Key(event.key()), self.selected
        if key == _Key.Key_Escape and (self._grab or self.ghost):
            self._abort()
        elif self._grab:
            event.ignore()
        elif key in _ARROWS:
            self._arrow(*_ARROWS[key], event.modifiers())
        elif key in (_Key.Key_Return, _Key.Key_Enter) and not entry:
            self.new_event()
        elif not entry or self.ghost:
            event.ignore()
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self.desk.open_wanted.emit(entry.ref)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            things.delete(self.desk, self, entry.ref)
        elif key == _Key.Key_Space:
            self._click(entry, on_ring=True)
        elif key == _Key.Key_Escape:
            self.select(None)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        # With Shift held, X11 reports Alt as Meta.
        let_go = event.key() in (_Key.Key_Alt, _Key.Key_Meta) or not event.modifiers() & _Held.AltModifier
        if let_go and self._nudged and self.ghost:
            entry, self._nudged = self._nudged, None
            self.reschedule(entry, self.ghost)
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._grab or self._nudged:
            self._abort()
        super().focusOutEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            piece = self.piece_at(QPointF(event.pos()))
            lines = "<br>".join(map(escape, self.summary(piece.entry))) if piece else ""
            QToolTip.showText(event.globalPos(), lines and f"<qt>{lines}</qt>", self)
            return True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # The window's shortcuts must not take these keys from a selected entry or a drag.
            event.setAccepted(bool(self.selected or self.ghost) and event.key() in (*_ARROWS, _Key.Key_Escape))
            return True
        return super().event(event)

    def _abort(self) -> None:
        self._grab = self._nudged = None
        self.show_ghost(None)

    def _show_cursor(self, point: QPointF) -> None:
        piece = self.piece_at(point)
        if piece and piece.edge_at(point):
            self.setCursor(Qt.CursorShape.SizeVerCursor if piece.lane is None else Qt.CursorShape.SizeHorCursor)
        else:
            self.unsetCursor()

    def _click(self, entry: Entry, on_ring: bool) -> None:
        if on_ring and isinstance(entry.record, Task) and not is_forecast(entry):
            self.desk.talker.act(Do.COMPLETE if entry.record.is_open else Do.REOPEN, entry.ref)
        else:
            self.desk.talker.point_at(entry.ref)

    def _arrow(self, across: int, down: int, held: Qt.KeyboardModifier) -> None:
        if held & _Held.AltModifier:
            self._nudge(across, down, resize=bool(held & _Held.ShiftModifier))
        elif down and (self._has_hours or held & _Held.ControlModifier):
            self._select_next(down)
        else:
            self.select(None)
            self.day_chosen.emit(self.day + (across + 7 * down) * DAY)

    def _select_next(self, step: int) -> None:
        if not (entries := self.entries.get(self.day)):
            return
        index = entries.index(self.selected) + step if self.selected in entries else min(step, 0)
        entry = entries[index % len(entries)]
        self.select(entry)
        self.bring_into_view(entry)
        self.desk.talker.point_at(entry.ref)

    def _nudge(self, across: int, down: int, resize: bool) -> None:
        entry = self._nudged or self.selected
        if not entry or is_forecast(entry) or (resize and not isinstance(entry.record, Event)):
            return
        days, minutes = (across, down * layout.STEP) if self._has_hours else (across + 7 * down, 0)
        ghost = self.ghost or entry
        if resize:
            ghost = layout.stretched(ghost, Edge.END, days, minutes, self.zone)
        else:
            ghost = layout.shifted(ghost, days, minutes, self.zone)
        self._nudged = entry
        self.show_ghost(ghost)
        self.day_chosen.emit(ghost.days(self.zone)[resize])
        self.bring_into_view(ghost)
