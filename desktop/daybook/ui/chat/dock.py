"""The transcript and the input."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from daybook import Exchange, Reply, Status
from daybook.assistant.wording import shortened
from daybook.ui.chat.bubble import Bubble, Passage
from daybook.ui.chat.input import ChatInput
from daybook.ui.desk import Desk
from daybook.ui.widgets import button, label

_RESTORED_TURNS, _MOST_ROWS = 30, 120
_SLOW_MS = 300


class Chat(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setMinimumWidth(300)
        self._desk, talker = desk, desk.talker
        self.bubbles: list[Bubble] = []
        self.input = ChatInput([exchange.said for exchange in talker.history if exchange.said])
        self.input.submitted.connect(talker.send)
        self.input.cancelled.connect(talker.cancel)
        self.stop = button(self.tr("Reading… Cancel"), talker.cancel, "link")
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._slow.timeout.connect(lambda: self.stop.setVisible(talker.busy))
        self._hint = label(self.tr("Add, change or find anything, in your own words."), "quiet", wrap=True)
        self._transcript = QWidget()
        self._rows = QVBoxLayout(self._transcript)
        self._rows.setContentsMargins(12, 4, 2, 0)
        self._rows.setSpacing(8)
        self._rows.addStretch(1)
        self._lay_out()
        self.stop.hide()

        self._restoring = talker.history[-_RESTORED_TURNS:]
        self._hint.setVisible(not self._restoring)
        QTimer.singleShot(0, self, self._restore_one)
        talker.said.connect(self._add_message)
        talker.replied.connect(self._add_reply)
        talker.idle.connect(self.stop.hide)

    def clear(self) -> None:
        """Forget the conversation. What it changed stays changed."""
        self._desk.talker.forget()
        self.input.forget()
        self._restoring = []
        self._keep_rows(0)
        self._hint.show()

    def _lay_out(self) -> None:
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(self._transcript)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the width, and every reply would be laid out again.
        scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = scroll.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _, bottom: bar.setEnabled(bottom > 0))
        bar.rangeChanged.connect(lambda _, bottom: bar.setValue(bottom))
        top = QHBoxLayout()
        top.setContentsMargins(16, 14, 14, 0)
        top.addWidget(label(self.tr("Chat"), "heading"), 1)
        top.addWidget(button(self.tr("Clear"), self.clear, "link", self.tr("Clear the conversation")))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(top)
        layout.addWidget(scroll)
        for note in (self._hint, self.stop):
            row = QHBoxLayout()
            row.setContentsMargins(16, 0, 16, 0)
            row.addWidget(note)
            layout.addLayout(row)
        layout.addWidget(self.input)

    def _restore_one(self) -> None:
        """The latest first, and one in each turn of the event loop, so that the window shows at once."""
        if not self._restoring:
            return
        exchange: Exchange = self._restoring.pop()
        self.bubbles.insert(0, Bubble(exchange.reply, self._desk))
        self._insert_row(1, self.bubbles[0])
        if exchange.said:
            self._insert_row(1, _message(exchange.said))
        QTimer.singleShot(0, self, self._restore_one)

    def _add_message(self, text: str) -> None:
        self._add_row(_message(text))
        self._slow.start()

    def _add_reply(self, said: str, reply: Reply) -> None:
        bubble = Bubble(reply, self._desk)
        self._add_row(bubble)
        self.bubbles.append(bubble)
        unread = reply.status is Status.FAILED or (reply.status is Status.CANCELLED and not reply.engine)
        if unread and said and self.input.document().isEmpty():
            self.input.offer(said)

    def _add_row(self, widget: QWidget) -> None:
        self._hint.hide()
        if self.bubbles:
            self.bubbles[-1].choices.hide()
        self._insert_row(-1, widget)
        self._keep_rows(_MOST_ROWS)

    def _insert_row(self, index: int, widget: QWidget) -> None:
        # At its final width from the start, it is laid out once less.
        widget.resize(self._rows.contentsRect().width(), widget.height())
        self._rows.insertWidget(index, widget)

    def _keep_rows(self, count: int) -> None:
        while self._rows.count() > count + 1 and (item := self._rows.takeAt(1)) and (oldest := item.widget()):
            self.bubbles = [bubble for bubble in self.bubbles if bubble is not oldest]
            oldest.hide()
            oldest.deleteLater()


def _message(text: str) -> QWidget:
    message = Passage(shortened(text, 600), Qt.TextFormat.PlainText)
    message.setProperty("role", "said")
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return message
