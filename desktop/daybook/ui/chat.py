"""The chat dock: the transcript, its buttons and the input."""

from __future__ import annotations

import html
import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from daybook import Reply, Status
from daybook.assistant.wording import shortened
from daybook.ui import theme
from daybook.ui.talker import Talker
from daybook.ui.widgets import button, exact_text, label

_RESTORED_TURNS, _MOST_BUBBLES = 30, 200
_MOST_SHOWN, _BUTTON_LENGTH = 8000, 42
_INPUT_LINES, _INPUT_FRAME = (1, 6), 38
_EXAMPLES = (
    "remind me to ring the vet tomorrow at 3",
    "lunch with Sam Friday 1pm",
    "make a packing list with tent and stove",
    "what's on this week?",
)


class ChatInput(QPlainTextEdit):
    """Enter sends; Shift+Enter starts a new line."""

    submitted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("chatInput")
        self.setAccessibleName(self.tr("Message"))
        self.setPlaceholderText(self.tr("Tell or ask Daybook…"))
        self.setTabChangesFocus(True)
        self._composing = False
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.textCursor().insertBlock()
        elif not self._composing and (text := exact_text(self)).strip():
            self.clear()
            self.submitted.emit(text)

    def _fit(self) -> None:
        fewest, most = _INPUT_LINES
        lines = min(max(int(self.document().size().height()), fewest), most)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + _INPUT_FRAME)


class Bubble(QFrame):
    """A reply. Its choices last until the next message; its Undo, until it is used."""

    opened = Signal(object)

    def __init__(self, reply: Reply, talker: Talker) -> None:
        super().__init__()
        self.reply = reply
        self.setProperty("role", "failed" if reply.status is Status.FAILED else "reply")
        self.text = QLabel(_as_html(reply))
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setWordWrap(True)
        self.text.setMinimumWidth(1)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus if reply.links else Qt.FocusPolicy.NoFocus)
        self.text.linkActivated.connect(lambda index: self.opened.emit(reply.links[int(index)].ref))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 9, 12, 9)
        layout.addWidget(self.text)
        self.choices = _buttons([(choice.label, partial(talker.send, choice.say)) for choice in reply.choices])
        layout.addWidget(self.choices)
        self.choices.setVisible(bool(reply.choices))
        if change := reply.change:
            self.undo = button(self.tr("Undo"), partial(talker.undo, change), "link")
            self.undo.clicked.connect(self.undo.hide)
            layout.addWidget(self.undo, alignment=Qt.AlignmentFlag.AlignLeft)


class Chat(QWidget):
    opened = Signal(object)
    """The Ref of a thing whose name was clicked."""

    def __init__(self, talker: Talker) -> None:
        super().__init__()
        self.setMinimumWidth(320)
        self._talker = talker
        self.bubbles: list[Bubble] = []
        self.input = ChatInput()
        self.input.submitted.connect(talker.send)
        transcript = QWidget()
        self._rows = QVBoxLayout(transcript)
        self._rows.setContentsMargins(12, 12, 12, 0)
        self._rows.setSpacing(8)
        self._rows.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(transcript)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = scroll.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, bottom: bar.setValue(bottom))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(scroll)
        layout.addWidget(self.input)

        self._welcome = self._welcome_card()
        self._welcome.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._rows.addWidget(self._welcome)
        for exchange in talker.history[-_RESTORED_TURNS:]:
            self._add_message(exchange.said)
            self._add_reply("", exchange.reply)
        talker.said.connect(self._add_message)
        talker.replied.connect(self._add_reply)

    def _welcome_card(self) -> QWidget:
        card = QWidget()
        layout = QVBoxLayout(card)
        layout.addWidget(label(self.tr("Say what's on your mind"), "heading"))
        layout.addWidget(label(self.tr("Notes, tasks, events and projects. For example:"), "quiet", wrap=True))
        layout.addWidget(_buttons([(text, partial(self._suggest, text)) for text in _EXAMPLES]))
        return card

    def _suggest(self, text: str) -> None:
        self.input.clear()
        self.input.insertPlainText(text)
        self.input.setFocus()

    def _add_message(self, text: str) -> None:
        if text:
            message = label(shortened(text, 600), "said", wrap=True)
            message.setMinimumWidth(1)
            message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self._add_row(message)

    def _add_reply(self, said: str, reply: Reply) -> None:
        bubble = Bubble(reply, self._talker)
        bubble.opened.connect(self.opened)
        self._add_row(bubble)
        self.bubbles.append(bubble)
        if reply.status is Status.FAILED and said and self.input.document().isEmpty():
            self._suggest(said)

    def _add_row(self, widget: QWidget) -> None:
        self._welcome.hide()
        if self.bubbles:
            self.bubbles[-1].choices.hide()
        self._rows.addWidget(widget)
        if self._rows.count() > _MOST_BUBBLES and (item := self._rows.takeAt(2)) and (oldest := item.widget()):
            self.bubbles = [bubble for bubble in self.bubbles if bubble is not oldest]
            oldest.deleteLater()


def _buttons(actions: list[tuple[str, Callable[[], object]]]) -> QWidget:
    """Side by side if they are short, else one under another."""
    holder = QWidget()
    short = sum(len(text) + 4 for text, _ in actions) < _BUTTON_LENGTH
    layout = QHBoxLayout(holder) if short else QVBoxLayout(holder)
    layout.setContentsMargins(0, 2, 0, 0)
    for text, action in actions:
        layout.addWidget(button(shortened(text, _BUTTON_LENGTH), action, "choice", text))
    layout.addStretch()
    return holder


def _as_html(reply: Reply) -> str:
    """The text, escaped, with each title that it names as a link. Equal titles are linked in their order."""
    text, waiting = shortened(reply.text, _MOST_SHOWN), list(enumerate(reply.links))
    titles = sorted({re.escape(link.title) for link in reply.links}, key=len, reverse=True)
    pieces = re.split(rf"(?<!\w)({'|'.join(titles)})(?!\w)", text) if titles else [text]
    for position, piece in enumerate(pieces):
        pieces[position] = html.escape(piece)
        if position % 2 and (found := next((each for each in waiting if each[1].title == piece), None)):
            waiting.remove(found)
            style = f"text-decoration: none; color: {theme.color('accent').name()}"
            pieces[position] = f'<a href="{found[0]}" style="{style}">{pieces[position]}</a>'
    return f'<div style="white-space: pre-wrap">{"".join(pieces)}</div>'
