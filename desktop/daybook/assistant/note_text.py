"""Edits to Markdown text that leave the rest of it exactly as it was."""

from __future__ import annotations

import re
from collections.abc import Sequence

from daybook.assistant.matching import Words, content_words
from daybook.assistant.values import unquoted
from daybook.domain.text import words

_BULLET = re.compile(r"(?P<indent>[ \t]*)(?:(?P<mark>[-*+])|(?P<number>\d+)(?P<dot>[.)]))[ \t]+(?P<box>\[[ xX]\] )?")


def bullets(items: Sequence[str], after: str = "") -> str:
    """One line each, in the style of the bullet `after`."""
    style = _BULLET.match(after)
    lines = []
    for count, item in enumerate(items, 1):
        mark = "-" if not style else style["mark"] or f"{int(style['number']) + count}{style['dot']}"
        lines.append(f"{mark} {'[ ] ' if style and style['box'] else ''}{unquoted(item)}")
    return "\n".join(lines)


def appended(body: str, text: str, items: Sequence[str]) -> str:
    """Entries join the note's last list, if it ends in one; so does a short line of text."""
    last = body.rstrip().rpartition("\n")[2]
    is_list = bool(_BULLET.match(last))
    text = unquoted(text)
    if is_list and text and "\n" not in text and not _BULLET.match(text):
        text, items = "", (text, *items)
    addition = "\n\n".join(filter(None, (text, bullets(items, last))))
    if not body.strip():
        return addition
    breaks = 1 if is_list and not text else 2
    return body + "\n" * max(0, breaks - body[len(body.rstrip()) :].count("\n")) + addition


def pieces_like(body: str, item: str) -> list[tuple[int, int]]:
    """Where the entries are that the words name: whole bullets or lines, else sentences. Exact ones win."""
    wanted = [word for word in content_words(item) if word not in ("line", "bullet", "sentence")] or words(item)
    spans = []
    for line in re.finditer(r"[^\n]+", body):
        whole = _BULLET.match(line[0])
        parts = [line] if whole else list(re.compile(r"\S.*?(?:[.!?](?=\s|$)|$)").finditer(body, *line.span()))
        spans += [part.span() for part in parts]
    texts = {span: Words(entry_text(body, span)) for span in spans}
    exact = [span for span, text in texts.items() if text.all in (words(item), wanted)]
    strict = exact[:1] or [span for span, text in texts.items() if not text.missing(wanted, loosely=False)]
    return strict or [span for span, text in texts.items() if not text.missing(wanted)]


def entry_text(body: str, span: tuple[int, int]) -> str:
    text = body[span[0] : span[1]]
    bullet = _BULLET.match(text)
    return text[bullet.end() if bullet else 0 :].strip()


def without(body: str, span: tuple[int, int]) -> str:
    before, after = body[: span[0]], body[span[1] :]
    if before[-1:] not in ("", "\n"):
        return before.rstrip(" ") + after
    if after[:1] not in ("", "\n"):
        return before + after.lstrip(" ")
    return before + after[1:] if after else before.removesuffix("\n")


def replaced(body: str, old: str, new: str) -> tuple[str, int]:
    """Each `old` that stands as words of its own, in any letter case. "butter" leaves "buttermilk" alone."""
    edge = r"[^\W\u3040-\u9fff]"
    left = rf"(?<!{edge})" if re.match(edge, old) else ""
    right = rf"(?!{edge})" if re.match(edge, old[-1]) else ""

    def cased(found: re.Match[str]) -> str:
        opens_sentence = re.search(r"(?:^|[.!?]\s+|\n\W*)$", body[max(0, found.start() - 8) : found.start()])
        return new[:1].upper() + new[1:] if opens_sentence and found[0][0].isupper() and old[0].islower() else new

    return re.subn(left + re.escape(old) + right, cased, body, flags=re.I)
