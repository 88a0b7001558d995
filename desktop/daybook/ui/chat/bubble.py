"""One reply: its text, a card for each thing that it describes, and its buttons."""

from __future__ import annotations

import html
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from daybook import Reply, Status
from daybook.assistant import cards
from daybook.assistant.wording import shortened
from daybook.ui import theme
from daybook.ui.desk import Desk
from daybook.ui.widgets import button

_MOST_SHOWN, _BUTTON_LENGTH = 8000, 42
_NARROWEST = 200


class Passage(QLabel):
    """Wrapped text, as wide as it is given. A plain label would lay itself out again whenever the chat grows."""

    def __init__(self, text: str, form: Qt.TextFormat) -> None:
        self._heights: dict[int, int] = {}
        super().__init__()
        self.setTextFormat(form)
        self.setWordWrap(True)
        self.setText(text)

    def heightForWidth(self, width: int) -> int:  # noqa: N802
        # Layouts also ask about widths that the chat never has.
        width = max(width, _NARROWEST)
        if width not in self._heights:
            self._heights[width] = super().heightForWidth(width)
        return self._heights[width]

    def sizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:  # noqa: N802
        return self.sizeHint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._heights.clear()
        super().changeEvent(event)


class Bubble(QFrame):
    """Its choices last until the next message; its Undo, until it is used."""

    def __init__(self, reply: Reply, desk: Desk) -> None:
        super().__init__()
        self.reply = reply
        self.setProperty("role", "failed" if reply.status is Status.FAILED else "reply")
        self.text = Passage(_as_html(reply), Qt.TextFormat.RichText)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus if reply.links else Qt.FocusPolicy.NoFocus)
        self.text.linkActivated.connect(lambda index: desk.open_wanted.emit(reply.links[int(index)].ref))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 9, 12, 9)
        layout.setSpacing(4)
        layout.addWidget(self.text)
        self.choices = buttons([(choice.label, partial(desk.talker.send, choice.say)) for choice in reply.choices])
        layout.addWidget(self.choices)
        self.choices.setVisible(bool(reply.choices))
        if reply.change:
            undo = button(self.tr("Undo"), partial(desk.talker.undo, reply.change), "link")
            undo.clicked.connect(undo.hide)
            layout.addWidget(undo, alignment=Qt.AlignmentFlag.AlignLeft)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self.text.setText(_as_html(self.reply))
        super().changeEvent(event)


def buttons(actions: list[tuple[str, Callable[[], object]]]) -> QWidget:
    """Side by side if they are short, else one under another."""
    holder = QWidget()
    short = sum(len(text) + 4 for text, _ in actions) < _BUTTON_LENGTH
    layout = QHBoxLayout(holder) if short else QVBoxLayout(holder)
    layout.setContentsMargins(0, 2, 0, 0)
    for text, action in actions:
        layout.addWidget(button(shortened(text, _BUTTON_LENGTH), action, "choice", text))
    if short:
        layout.addStretch()
    return holder


def _as_html(reply: Reply) -> str:
    accent, quiet, panel, text = (theme.color(name).name() for name in ("accent", "quiet", "panel", "text"))

    def link(words: str, index: int | None, style: str = f"color: {accent}") -> str:
        escaped = html.escape(words)
        return escaped if index is None else f'<a href="{index}" style="text-decoration: none; {style}">{escaped}</a>'

    def block(each: cards.Card | cards.Text) -> str:
        if isinstance(each, cards.Text):
            return f'<div style="white-space: pre-wrap">{"".join(link(*piece) for piece in each.pieces) or " "}</div>'
        title = f"{each.number}. " * bool(each.number) + reply.links[each.link].title
        detail = f"<br>{link(each.detail, each.link, f'color: {quiet}')}" * bool(each.detail)
        return (
            f'<table width="100%" cellspacing="0" style="margin: 3px 0"><tr><td width="3" bgcolor="{accent}"></td>'
            f'<td bgcolor="{panel}" style="padding: 4px 8px">'
            f"{link(title, each.link, f'color: {text}; font-weight: 600')}{detail}</td></tr></table>"
        )

    return "".join(map(block, cards.blocks(replace(reply, text=shortened(reply.text, _MOST_SHOWN)))))
