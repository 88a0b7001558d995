"""A field that takes a date in words, says how it reads them, and offers a picker."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, datetime, time
from typing import cast

from PySide6.QtCore import QDate, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QPainter, QPen, QPixmap, QTextCharFormat
from PySide6.QtWidgets import (
    QCalendarWidget,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from daybook.assistant import typed_dates, wording
from daybook.domain.times import Today, When, at, day_of, local, on_day
from daybook.ui import theme
from daybook.ui.widgets import label

_TIMES = (None, *(time(hour, minute) for hour in range(24) for minute in (0, 30)))
_MORNING = _TIMES.index(time(8))


class WordsField(QWidget):
    changed = Signal()

    def __init__(self, name: str, hint: str, pick: Callable[[], object]) -> None:
        super().__init__()
        self.input, self.reading = QLineEdit(), label(role="reading", wrap=True)
        self._untouched = ""
        self.setFocusProxy(self.input)
        self.input.setAccessibleName(name)
        self.input.setPlaceholderText(hint)
        self.input.textChanged.connect(self.changed)
        self.picker = self.input.addAction(_calendar_icon(), QLineEdit.ActionPosition.TrailingPosition)
        self.picker.setText(self.tr("Choose…"))
        self.picker.setToolTip(self.tr("Choose… (Alt+Down)"))
        self.picker.setShortcut(QKeySequence("Alt+Down"))
        self.picker.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.picker.triggered.connect(lambda: pick())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        layout.addWidget(self.input)
        layout.addWidget(self.reading, 1, Qt.AlignmentFlag.AlignTop)

    @property
    def touched(self) -> bool:
        return self.input.text() != self._untouched

    @property
    def below(self) -> QPoint:
        return self.input.mapToGlobal(QPoint(0, self.input.height() + 2))

    def start_from(self, text: str) -> None:
        """Show words that do not count as typed."""
        self._untouched = text
        if text != self.input.text():
            self.blockSignals(True)
            self.input.setText(text)
            self.input.setCursorPosition(0)
            self.blockSignals(False)

    def explain(self, text: str, unclear: bool = False) -> None:
        self.reading.setText(text)
        self.input.setAccessibleDescription(text)
        self.reading.setProperty("unclear", unclear)
        self.style().polish(self.reading)


class DateField(WordsField):
    def __init__(self, name: str, hint: str, today: Callable[[], Today]) -> None:
        super().__init__(name, hint, self._pick)
        self._today = today
        self.value: When | None = None
        """Where the picker opens."""

    def _pick(self) -> None:
        picker = DatePicker(self, self.value, self._today())
        picker.picked.connect(lambda when: self.input.setText(typed_dates.when_text(when, self._today())))
        picker.show_at(self.below)


class DatePicker(QFrame):
    """A month, and the times of day. A day keeps the time, and a time keeps the day."""

    picked = Signal(object)

    def __init__(self, parent: QWidget, value: When | None, today: Today) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setObjectName("datePicker")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._value, self._today = local(value or today.date, today.zone), today
        self.month, self.times = self._month(), self._times()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 8, 4, 8)
        layout.addWidget(self.month)
        layout.addWidget(self.times)

    def show_at(self, corner: QPoint) -> None:
        self.resize(372, 236)
        room = self.screen().availableGeometry()
        self.move(min(corner.x(), room.right() - self.width()), min(corner.y(), room.bottom() - self.height()))
        self.show()
        self.month.setFocus()
        self.times.scrollToItem(
            self.times.item(self.times.currentRow() or _MORNING), QListWidget.ScrollHint.PositionAtCenter
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter must not reach the editor, which would save."""
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def _month(self) -> QCalendarWidget:
        month, day = QCalendarWidget(), day_of(self._value)
        month.setAccessibleName(self.tr("Day"))
        month.setFirstDayOfWeek(Qt.DayOfWeek(self._today.week_start + 1))
        month.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        month.setSelectedDate(QDate(day.year, day.month, day.day))
        heading = QTextCharFormat()
        heading.setBackground(theme.color("page"))
        heading.setForeground(theme.color("quiet"))
        month.setHeaderTextFormat(heading)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            month.setWeekdayTextFormat(weekend, QTextCharFormat())
        for name, arrow in (("qt_calendar_prevmonth", "‹"), ("qt_calendar_nextmonth", "›")):
            if turn := month.findChild(QToolButton, name):
                turn.setIcon(QIcon())
                turn.setText(arrow)
        month.clicked.connect(self._day_chosen)
        month.activated.connect(self._day_chosen)
        return month

    def _times(self) -> QListWidget:
        times, today = QListWidget(), self._today
        times.setAccessibleName(self.tr("Time"))
        times.setFixedWidth(92)
        times.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        times.addItem(self.tr("No time"))
        # A day on which the clocks do not change, so that every time exists.
        times.addItems([wording.clock(at(date(2001, 1, 15), each, today.zone), today) for each in _TIMES if each])
        for row in range(times.count()):
            times.item(row).setSizeHint(QSize(0, self.fontMetrics().height() + 8))
        clock = self._value.time() if isinstance(self._value, datetime) else None
        times.setCurrentRow(_TIMES.index(clock and time(clock.hour, clock.minute // 30 * 30)))
        times.itemClicked.connect(self._time_chosen)
        times.itemActivated.connect(self._time_chosen)
        return times

    def _day(self) -> date:
        return cast("date", self.month.selectedDate().toPython())

    def _day_chosen(self) -> None:
        self.picked.emit(on_day(self._value, self._day()))
        self.close()

    def _time_chosen(self) -> None:
        clock = _TIMES[self.times.currentRow()]
        self.picked.emit(at(self._day(), clock, self._today.zone) if clock else self._day())
        self.close()


def _calendar_icon() -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.color("quiet"), 4.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawRoundedRect(QRectF(10, 14, 44, 40), 8, 8)
        for line in ((10, 26, 54, 26), (22, 8, 22, 16), (42, 8, 42, 16)):
            painter.drawLine(*line)
    return QIcon(pixmap)
