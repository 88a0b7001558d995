"""The main window: notes on the left, a page in the middle, the chat on the right."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QEvent, QEventLoop, QSettings, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu, QMessageBox, QStackedWidget, QVBoxLayout, QWidget

from daybook import Reply
from daybook.domain.records import Event, Kind, Note, Project, Ref, Task
from daybook.ui.calendar.page import CalendarPage
from daybook.ui.chat import Chat
from daybook.ui.desk import Desk
from daybook.ui.notes.page import NotePage
from daybook.ui.notes.tree import NotesTree
from daybook.ui.reader_status import ReaderStatus
from daybook.ui.tasks.project_page import ProjectPage
from daybook.ui.widgets import button, complain
from daybook.ui.workspace import Workspace

_SIDEBAR_WIDTH, _CHAT_WIDTH = 220, 360


class Window(QMainWindow):
    new_window_wanted = Signal()
    quit_wanted = Signal()
    closed = Signal()

    def __init__(self, workspace: Workspace, name: str, layout: QSettings) -> None:
        super().__init__()
        self.name = name
        self._workspace = workspace
        self.setWindowTitle("Daybook")
        self.resize(1320, 740)
        self.desk = desk = Desk(workspace, name, layout)
        self.talker = desk.talker
        self.calendar, self.editor, self.project = CalendarPage(desk), NotePage(desk), ProjectPage(desk)
        self.pages = QStackedWidget()
        self.pages.setObjectName("pages")
        for page in (self.calendar, self.editor, self.project):
            self.pages.addWidget(page)
        self.setCentralWidget(self.pages)
        self.tree, self.chat = NotesTree(desk), Chat(self.talker)
        docks = [
            self._dock(self.tr("Notes"), self._sidebar(), Qt.DockWidgetArea.LeftDockWidgetArea),
            self._dock(self.tr("Chat"), self.chat, Qt.DockWidgetArea.RightDockWidgetArea),
        ]
        self.resizeDocks(docks, [_SIDEBAR_WIDTH, _CHAT_WIDTH], Qt.Orientation.Horizontal)
        self.reader_status = ReaderStatus(workspace)
        self.statusBar().addWidget(self.reader_status, 1)
        self._add_menus()

        self.chat.opened.connect(self.open)
        self.desk.open_wanted.connect(self.open)
        self.talker.said.connect(self.editor.save)
        self.talker.replied.connect(self._follow)
        workspace.changed.connect(self._refresh)
        self.chat.input.setFocus()

    def open(self, ref: Ref) -> None:
        """Show a thing, and make it the conversation's "it"."""
        record = self._workspace.book.store.live(ref)
        if not record:
            self.statusBar().showMessage(self.tr("That is no longer there."), 3000)
            return
        if isinstance(record, Note):
            self._show_note(record)
        elif isinstance(record, Project):
            self.project.ref = ref
            self.project.refresh()
            self.pages.setCurrentWidget(self.project)
        else:
            self.calendar.reveal(record, ref)
            self.pages.setCurrentWidget(self.calendar)
        self.talker.point_at(ref)

    def new_note(self) -> None:
        self._show_note(None)
        self.editor.title.setFocus()

    def show_calendar(self) -> None:
        self.tree.clearSelection()
        self.pages.setCurrentWidget(self.calendar)

    def changeEvent(self, event: QEvent) -> None:
        # The day may have changed while the person was away.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.calendar.refresh()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Messages that were sent and text that was typed are saved first."""
        self.editor.save()
        waiting = QEventLoop()
        self.talker.idle.connect(waiting.quit)
        self.editor.settled.connect(waiting.quit)
        while self.talker.busy or self.editor.saving:
            waiting.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        if self.editor.problem:
            question = self.tr("A note could not be saved. {} Close, and lose what was typed?")
            answers = QMessageBox.StandardButton.Discard | QMessageBox.StandardButton.Cancel
            if complain(self, question.format(self.editor.problem), answers) != QMessageBox.StandardButton.Discard:
                event.ignore()
                return
        self._workspace.changed.disconnect(self._refresh)
        self.closed.emit()

    def _show_note(self, note: Note | None) -> None:
        if not (note and self.editor.note and self.editor.note.id == note.id):
            self.editor.open(note)
        self.pages.setCurrentWidget(self.editor)

    def _refresh(self, kinds: set[Kind]) -> None:
        if kinds & {Kind.NOTE, Kind.PROJECT}:
            self.tree.refresh()
        if kinds - {Kind.NOTE}:
            self.calendar.refresh()
        for page in (self.editor, self.project):
            if not page.refresh() and self.pages.currentWidget() is page:
                self.show_calendar()

    def _follow(self, said: str, reply: Reply) -> None:
        """After a change by chat, the calendar turns to the day that it touched."""
        if said and reply.change and reply.links:
            ref = reply.links[0].ref
            if isinstance(record := self._workspace.book.store.live(ref), Task | Event):
                self.calendar.reveal(record, ref)

    def _sidebar(self) -> QWidget:
        sidebar = QWidget()
        layout = QVBoxLayout(sidebar)
        layout.setContentsMargins(8, 12, 4, 0)
        layout.setSpacing(2)
        layout.addWidget(button(self.tr("Calendar"), self.show_calendar, "navigation"))
        layout.addWidget(button(self.tr("New note"), self.new_note, "navigation"))
        layout.addSpacing(8)
        layout.addWidget(self.tree)
        return sidebar

    def _dock(self, title: str, content: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setWidget(content)
        dock.setTitleBarWidget(QWidget())
        dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.addDockWidget(area, dock)
        return dock

    def _add_menus(self) -> None:
        def add(menu: QMenu, text: str, keys: str, action: Callable[[], object]) -> None:
            menu.addAction(text, QKeySequence(keys), action)

        file, edit, view = (self.menuBar().addMenu(self.tr(name)) for name in ("&File", "&Edit", "&View"))
        add(file, self.tr("&New Note"), "Ctrl+N", self.new_note)
        add(file, self.tr("New &Window"), "Ctrl+Shift+N", self.new_window_wanted.emit)
        file.addSeparator()
        add(file, self.tr("&Close Window"), "Ctrl+W", self.close)
        add(file, self.tr("&Quit"), "Ctrl+Q", self.quit_wanted.emit)
        add(edit, self.tr("&Undo Last Change"), "Ctrl+Alt+Z", lambda: self.talker.send("undo"))
        add(edit, self.tr("&Redo"), "Ctrl+Alt+Shift+Z", lambda: self.talker.send("redo"))
        add(view, self.tr("&Calendar"), "Ctrl+1", self.show_calendar)
        add(view, self.tr("&Notes"), "Ctrl+2", self.tree.setFocus)
        add(view, self.tr("C&hat"), "Ctrl+L", self.chat.input.setFocus)
