"""The small window that lists what is due. It stays on top, and takes the focus only when it is asked to."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from daybook.assistant import wording
from daybook.domain import alerts
from daybook.domain.records import Task
from daybook.domain.times import DAY, Today, at
from daybook.store.alerts import Due
from daybook.ui.rows import Rows
from daybook.ui.widgets import button, label

MOST_CARDS = 4
_WIDTH, _GAP, _PADDING = 380, 16, 14
_LONGEST_TITLE, _LONGEST_FACT, _LONGEST_REPLY = 90, 40, 160
Snooze = Callable[[datetime], datetime]


def when(due: Due, today: Today) -> str:
    entry = due.entry
    return (
        wording.when(entry.start, today)
        if isinstance(entry.record, Task)
        else wording.span(entry.start, entry.end, today)
    )


class Notices(QFrame):
    done = Signal(object)
    opened = Signal(object)
    """These two carry a Due."""
    snoozed = Signal(object, object)
    """A list of Due, and a Snooze that gives the time to come back."""
    dismissed = Signal(object)
    """A list of Due."""
    undone = Signal()

    def __init__(self) -> None:
        flags = Qt.WindowType.Tool | Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint
        super().__init__(None, flags)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setObjectName("notices")
        self.setWindowTitle(self.tr("Reminders"))
        self.setAccessibleName(self.tr("Reminders"))
        self.setFixedWidth(_WIDTH)
        self.cards: list[Card] = []
        self._due: list[Due] = []
        self._heading = label(role="quiet")
        self.snooze_all = snooze_button(self, self.tr("Snooze All"), lambda end: self.snoozed.emit(self._due, end))
        self.dismiss_all = button(self.tr("Dismiss All"), lambda: self.dismissed.emit(self._due))
        self.more = label(role="quiet")
        self.reply = label(wrap=True)
        self.undo = button(self.tr("Undo"), self.undone.emit, "link")
        self._header = _strip("noticeHeader", self._heading, self.snooze_all, self.dismiss_all)
        self._more, self._footer = _strip("noticeStrip", self.more), _strip("noticeStrip", self.reply, self.undo)
        self._footer.hide()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        for strip in (self._header, self._more, self._footer):
            self._column.addWidget(strip)

    def list_due(self, due: list[Due], rows: Rows) -> None:
        """A card that still reads the same stays, with its focus and its open menu."""
        self._due, old, self.cards = due, self.cards, []
        focused = next((index for index, card in enumerate(old) if card.isAncestorOf(self.focusWidget() or self)), None)
        for each in due[:MOST_CARDS]:
            look = Card.look_of(each, rows)
            card = next((card for card in old if card.due.notice == each.notice and card.look == look), None)
            self.cards.append(card or Card(self, each, look))
        for card in old:
            self._column.removeWidget(card)
            if card not in self.cards:
                card.hide()
                card.deleteLater()
        for index, card in enumerate(self.cards, 1):
            self._column.insertWidget(index, card)
            card.show()
        self._heading.setText(self.tr("{} reminders").format(len(due)) if len(due) > 1 else self.tr("Reminder"))
        self.snooze_all.setVisible(len(due) > 1)
        self.dismiss_all.setVisible(len(due) > 1)
        self.more.setText(self.tr("and {} more").format(len(due) - MOST_CARDS))
        self._more.setVisible(len(due) > MOST_CARDS)
        order = [*(each for card in self.cards for each in card.buttons), self.undo, self.snooze_all, self.dismiss_all]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        if focused is not None and self.cards and old[focused] not in self.cards:
            self.cards[min(focused, len(self.cards) - 1)].buttons[0].setFocus()
        self._fit()

    def say(self, text: str, undoable: bool = False) -> None:
        """A line at the foot. The empty string takes it away."""
        self.reply.setText(wording.shortened(text, _LONGEST_REPLY))
        self.undo.setVisible(undoable)
        self._footer.setVisible(bool(text))
        self._fit()

    def take_focus(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        (self.cards[0].buttons[0] if self.cards else self.undo).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        if not self.cards and not self.reply.text():
            self.hide()
            return
        self.ensurePolished()
        self._column.activate()
        self.setFixedHeight(self.heightForWidth(_WIDTH))
        room = QGuiApplication.primaryScreen().availableGeometry()
        self.move(room.right() + 1 - _WIDTH - _GAP, room.top() + _GAP)
        self.show()


class Card(QFrame):
    @staticmethod
    def look_of(due: Due, rows: Rows) -> tuple[str, str, str | None]:
        """Its title, its facts and its colour."""
        entry = due.entry
        facts = [when(due, rows.today), wording.shortened(entry.location or "", _LONGEST_FACT)]
        title = wording.shortened(" ".join(entry.title.split()), _LONGEST_TITLE)
        return title, " · ".join(filter(None, facts)), rows.color_of(entry.record)

    def __init__(self, notices: Notices, due: Due, look: tuple[str, str, str | None]) -> None:
        super().__init__(notices)
        self.due, self.look = due, look
        title, facts, color = look
        self.setObjectName("notice")
        self.setAccessibleName(f"{title}, {facts}")
        self.title, self.facts = label(title, "heading", wrap=True), label(facts, "quiet", wrap=True)
        self.snooze = snooze_button(self, self.tr("Snooze"), lambda end: notices.snoozed.emit([due], end))
        self.open = button(self.tr("Open"), partial(notices.opened.emit, due))
        self.dismiss = button(self.tr("Dismiss"), partial(notices.dismissed.emit, [due]), "footer")
        self.buttons = [self.snooze, self.open, self.dismiss]
        self.done = None
        if isinstance(due.entry.record, Task):
            self.done = button(self.tr("Done"), partial(notices.done.emit, due), "done")
            self.done.installEventFilter(self)
            self.buttons.insert(0, self.done)
        self._lay_out(color)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """The second half of a double click would tick off the card that has just moved up under the pointer."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss.click()
        else:
            super().keyPressEvent(event)

    def _lay_out(self, color: str | None) -> None:
        mark = QFrame()
        mark.setObjectName("noticeMark")
        mark.setFixedWidth(4)
        if color:
            mark.setStyleSheet(f"background: {color};")
        actions = QHBoxLayout()
        actions.setSpacing(6)
        for each in self.buttons:
            each.setAccessibleName(f"{each.accessibleName()}: {self.title.text()}")
            actions.addWidget(each)
        actions.insertStretch(len(self.buttons) - 1)
        column = QVBoxLayout()
        column.setSpacing(2)
        for text in (self.title, self.facts):
            text.setMinimumWidth(1)
            column.addWidget(text)
        column.addSpacing(7)
        column.addLayout(actions)
        row = QHBoxLayout(self)
        row.setContentsMargins(_PADDING, 12, _PADDING, 12)
        row.setSpacing(12)
        row.addWidget(mark)
        row.addLayout(column)


class SnoozeMenu(QMenu):
    def __init__(self, parent: QWidget, chosen: Callable[[Snooze], None]) -> None:
        super().__init__(parent)
        snoozes: dict[str, Snooze] = {
            self.tr("10 Minutes"): partial(_after, timedelta(minutes=10)),
            self.tr("1 Hour"): partial(_after, timedelta(hours=1)),
            self.tr("Until Tomorrow"): lambda now: at(now.date() + DAY, alerts.MORNING, now.tzinfo),
        }
        for text, snooze in snoozes.items():
            self.addAction(text, partial(chosen, snooze))


def snooze_button(parent: QWidget, text: str, chosen: Callable[[Snooze], None]) -> QPushButton:
    menu = SnoozeMenu(parent, chosen)

    def drop_down() -> None:
        menu.popup(opener.mapToGlobal(opener.rect().bottomLeft()))
        menu.setActiveAction(menu.actions()[0])

    # QPushButton.setMenu would run an event loop of its own, during which the card may be deleted.
    opener = button(f"{text} ▾", drop_down, name=text)
    return opener


def _after(length: timedelta, now: datetime) -> datetime:
    return now.astimezone(UTC) + length


def _strip(name: str, text: QWidget, *buttons: QPushButton) -> QFrame:
    strip = QFrame()
    strip.setObjectName(name)
    row = QHBoxLayout(strip)
    row.setContentsMargins(_PADDING, 7, _PADDING, 7)
    row.addWidget(text, 1)
    for each in buttons:
        row.addWidget(each)
    return strip
