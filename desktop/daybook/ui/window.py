"""The main window: the sidebar on the left, a page in the middle, the chat on the right."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QEventLoop, QSettings, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMessageBox, QWidget

from daybook import Reply, Status
from daybook.domain.records import Event, Kind, Note, Project, Record, Ref, Task, nth_color
from daybook.domain.schedule import Entry
from daybook.ui import things
from daybook.ui.chat.dock import Chat
from daybook.ui.desk import Desk
from daybook.ui.last_change import LastChange
from daybook.ui.menus import Menus
from daybook.ui.notes.tree import NotesTree
from daybook.ui.pages import Pages
from daybook.ui.reader_status import ReaderStatus
from daybook.ui.sidebar import Sidebar
from daybook.ui.widgets import complain
from daybook.ui.workspace import Workspace

if TYPE_CHECKING:
    from daybook.ui.calendar.page import CalendarPage
    from daybook.ui.notes.page import NotePage

_DOCK_WIDTHS = [220, 340]


class Window(QMainWindow):
    new_window_wanted = Signal()
    capture_wanted = Signal()
    reminders_wanted = Signal()
    settings_wanted = Signal()
    quit_wanted = Signal()
    closed = Signal()

    def __init__(self, workspace: Workspace, name: str, layout: QSettings) -> None:
        super().__init__()
        self.name = name
        self.setWindowTitle("Daybook")
        self.resize(1320, 720)
        self.desk = desk = Desk(workspace, name, layout)
        self.talker = desk.talker
        self.pages, self.tree, self.chat = Pages(desk), NotesTree(desk), Chat(desk)
        self.menus = Menus(self)
        self._lay_out()
        self.reader_status, self.last_change = ReaderStatus(workspace), LastChange(self.talker)
        self.statusBar().addWidget(self.reader_status, 1)
        self.statusBar().addPermanentWidget(self.last_change)
        self.last_change.hide()

        desk.open_wanted.connect(self.open)
        desk.edit_wanted.connect(self.edit)
        self.pages.today.example_chosen.connect(self.say)
        self.talker.said.connect(self._message_sent)
        self.talker.replied.connect(self._replied)
        workspace.changed.connect(self._refresh)
        self.show_page("today")
        self.chat.input.setFocus()

    @property
    def calendar(self) -> CalendarPage:
        return self.pages.calendar

    @property
    def editor(self) -> NotePage:
        return self.pages.editor

    def show_page(self, name: str) -> None:
        self.tree.clearSelection()
        self.pages.turn_to(name)

    def show_view(self, page: str, view: str) -> None:
        getattr(self.pages, page).set_view(view)
        self.show_page(page)

    def open(self, ref: Ref) -> None:
        """Show a thing, and make it the conversation's "it"."""
        thing = things.at_ref(self.desk, ref)
        if not thing:
            self.last_change.report(Reply(Status.NOT_FOUND, self.tr("That is no longer there.")))
            return
        self.talker.point_at(ref)
        if isinstance(thing, Note):
            self._show_note(thing)
        elif isinstance(thing, Project):
            self.pages.project.ref = ref
            self.pages.turn_to("project")
        else:
            self.edit(thing)

    def edit(self, thing: Record | Entry) -> None:
        from daybook.ui.tasks.editors import open_editor

        open_editor(self.desk, self, thing)

    def new(self, kind: Kind) -> None:
        """In the project that is shown, or on the calendar's chosen day."""
        today, page = self.desk.book.today(), self.pages.name
        home = self.pages.project.ref if page == "project" else None
        day, home_id = self.calendar.day if page == "calendar" else None, home.id if home else None
        if kind is Kind.PROJECT:
            self.edit(Project(title="", created=today.now, color=nth_color(len(self.desk.book.store.find(Project)))))
        elif kind is Kind.TASK:
            self.edit(Task(title="", created=today.now, due=day, project_id=home_id))
        else:
            self.edit(
                Event(title="", created=today.now, start=day or today.date, end=day or today.date, project_id=home_id)
            )

    def new_note(self) -> None:
        self.tree.clearSelection()
        self._show_note(None)
        self.editor.title.setFocus()

    def find_anything(self) -> None:
        from daybook.ui.finder import Finder

        self.sidebar.mark(self.pages.name)
        Finder(self.desk, list(self.menus.actions.values()), self).show()

    def say(self, text: str) -> None:
        self.talker.send(text)
        self.chat.input.setFocus()

    def focus_chat(self) -> None:
        self._docks["chat"].show()
        self.chat.input.setFocus()

    def focus_notes(self) -> None:
        self._docks["sidebar"].show()
        self.tree.setFocus()

    def toggle(self, dock: str) -> None:
        self._docks[dock].setVisible(self._docks[dock].isHidden())

    def changeEvent(self, event: QEvent) -> None:
        # Things may have fallen due while the person was away.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.pages.name == "today":
            self.pages.refresh()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._finish_saving():
            event.ignore()
            return
        self.desk.remember("docks", bytes(self.saveState().toBase64().data()).decode())
        self.desk.workspace.changed.disconnect(self._refresh)
        self.closed.emit()

    def _finish_saving(self) -> bool:
        """Wait for messages that were sent and text that was typed. False if the person would rather stay."""
        editor, waiting = self.editor if self.pages.has_built("editor") else None, QEventLoop()
        self.talker.idle.connect(waiting.quit)
        if editor:
            editor.settled.connect(waiting.quit)
            editor.save()
        while self.talker.busy or (editor and editor.saving):
            waiting.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        if not (editor and editor.problem):
            return True
        question = self.tr("A note could not be saved. {} Close, and lose what was typed?").format(editor.problem)
        discard = QMessageBox.StandardButton.Discard
        return complain(self, question, discard | QMessageBox.StandardButton.Cancel) == discard

    def _show_note(self, note: Note | None) -> None:
        if not (note and self.editor.note and self.editor.note.id == note.id):
            self.editor.open(note)
        self.pages.turn_to("editor")

    def _refresh(self, kinds: set[Kind]) -> None:
        if kinds & {Kind.NOTE, Kind.PROJECT}:
            self.tree.refresh()
        self.pages.refresh()

    def _message_sent(self) -> None:
        self._docks["chat"].show()
        if self.pages.has_built("editor"):
            self.editor.save()

    def _replied(self, said: str, reply: Reply) -> None:
        if reply.status in (Status.FAILED, Status.NEEDS_CONFIRMATION, Status.NEEDS_INFO, Status.AMBIGUOUS):
            self._docks["chat"].show()
        elif self._docks["chat"].isHidden():
            self.last_change.report(reply)
        if said and reply.change and reply.links and self.pages.name == "calendar":
            ref = reply.links[0].ref
            if isinstance(record := self.desk.book.store.live(ref), Task | Event):
                self.calendar.reveal(record, ref)

    def _lay_out(self) -> None:
        actions = self.menus.actions
        pages = {"find": self.menus.find} | {name: actions[name] for name in ("today", "calendar", "tasks")}
        self.sidebar = Sidebar(pages, self.tree, {name: actions[name] for name in ("new note", "trash")})
        self.pages.turned.connect(self.sidebar.mark)
        self.setCentralWidget(self.pages)
        self._docks = {
            "sidebar": self._dock("sidebar", self.tr("Sidebar"), self.sidebar, Qt.DockWidgetArea.LeftDockWidgetArea),
            "chat": self._dock("chat", self.tr("Chat"), self.chat, Qt.DockWidgetArea.RightDockWidgetArea),
        }
        if not self.restoreState(QByteArray.fromBase64(self.desk.remembered("docks").encode())):
            self.resizeDocks(list(self._docks.values()), _DOCK_WIDTHS, Qt.Orientation.Horizontal)

    def _dock(self, name: str, title: str, content: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setWidget(content)
        dock.setTitleBarWidget(QWidget())
        dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.addDockWidget(area, dock)
        return dock
