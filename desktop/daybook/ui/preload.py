"""Import the pages once the window is up, so that a first visit need not."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module

from PySide6.QtCore import QTimer

_PAGES = ("calendar.page", "tasks.page", "tasks.editors", "tasks.project_page", "notes.page", "notes.trash", "finder")


def import_pages(names: Sequence[str] = _PAGES) -> None:
    """One in each turn of the event loop, so that the window keeps answering."""

    def import_first() -> None:
        import_module(f"daybook.ui.{names[0]}")
        import_pages(names[1:])

    if names:
        QTimer.singleShot(0, import_first)
