"""What a window lends its pages."""

from __future__ import annotations

from PySide6.QtCore import QObject, QSettings, Signal

from daybook.ui.talker import Talker
from daybook.ui.workspace import Workspace


class Desk(QObject):
    """Pages read from `book`, change things through `talker`, and ask the window for the rest by these signals.

    A page is a QWidget with `refresh() -> bool`, which the window calls when the page is shown and when the data
    changes while it is shown. False means that what it showed is gone.
    """

    open_wanted = Signal(object)
    """Go to this Ref: a note or a project in its page, a task or an event in its editor."""
    edit_wanted = Signal(object)
    """Open the editor for this task, event, project or Entry. A record that is not stored yet is added on saving."""

    def __init__(self, workspace: Workspace, name: str, layout: QSettings) -> None:
        super().__init__()
        self.workspace = workspace
        self.book = workspace.book
        self.talker = Talker(workspace, name)
        self._name, self._layout = name, layout

    def remembered(self, key: str, default: str = "") -> str:
        """A choice of layout, such as the calendar's view, that this window keeps between runs."""
        return str(self._layout.value(f"{self._name}/{key}", default))

    def remember(self, key: str, value: str) -> None:
        self._layout.setValue(f"{self._name}/{key}", value)
