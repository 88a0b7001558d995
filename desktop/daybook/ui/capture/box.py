"""The one-line box, which shows how its line will be read."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QCloseEvent, QCursor, QGuiApplication, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QLayout, QLineEdit, QVBoxLayout, QWidget

from daybook import DaybookError, Reading
from daybook.assistant import capturing
from daybook.assistant.capturing import Preview
from daybook.language.reading import MOST_CHARACTERS
from daybook.ui.capture.focus import Focus
from daybook.ui.widgets import button, label
from daybook.ui.workspace import Workspace

_WIDTH, _MARGIN, _ICON = 640, 18, 26
_PAUSE_MS, _MOST_SHOWN = 120, 5
_Key = Qt.Key


class _Line(QLineEdit):
    entered = Signal()
    tabbed = Signal()
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._composing = False

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def event(self, event: QEvent) -> bool:
        """Tab never reaches keyPressEvent. While an input method composes, these keys are its own."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            signals: dict[int, SignalInstance] = {_Key.Key_Return: self.entered, _Key.Key_Enter: self.entered}
            signals |= {_Key.Key_Tab: self.tabbed, _Key.Key_Escape: self.escaped}
            if signal := signals.get(event.key()):
                if not self._composing:
                    signal.emit()
                return True
        return super().event(event)


class CaptureBox(QWidget):
    """Built once and then hidden, so that it appears at once."""

    captured = Signal()
    """A line is in the inbox."""
    dismissed = Signal()

    def __init__(self, workspace: Workspace, focus: Focus) -> None:
        super().__init__(None, Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint)
        self.shown: Preview | None = None
        """What Enter will add. None until the line as it stands has been read."""
        self._workspace, self._book, self._focus = workspace, workspace.book, focus
        self._rejected = self._reading = False
        self.setWindowTitle(self.tr("Quick Capture"))
        self.line = _Line()
        self.line.setObjectName("captureLine")
        self.line.setAccessibleName(self.tr("Quick capture"))
        self.line.setPlaceholderText(self.tr("Add a task, an event or a note"))
        # One more than a capture may hold, so that too long a paste is refused and not cut.
        self.line.setMaxLength(MOST_CHARACTERS + 1)
        self.reading, self.titles = label(role="captureReading"), label(role="quiet")
        self.reading.setAccessibleName(self.tr("How it will be saved"))
        self.problem = label(role="captureProblem", wrap=True)
        self.reject_button = button("", self._toggle, "captureKey")
        self.save_button = button(self.tr("Save (Enter)"), self._save, "captureKey", self.tr("Save"))
        self._lay_out()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._read)
        self.line.textChanged.connect(self._edited)
        self.line.entered.connect(self._save)
        self.line.tabbed.connect(self._toggle)
        self.line.escaped.connect(self.close)
        workspace.reader_changed.connect(self._reader_changed)
        self._edited()
        self.ensurePolished()
        self.winId()

    def summon(self) -> None:
        if not self.isVisible():
            # The day or the projects may have changed since the text was left here.
            self._edited()
            # An open dialog would keep the keys from any window but a newer dialog.
            blocked = QApplication.activeModalWidget()
            self.setWindowModality(Qt.WindowModality.ApplicationModal if blocked else Qt.WindowModality.NonModal)
            area = (QGuiApplication.screenAt(QCursor.pos()) or self.screen()).availableGeometry()
            self.move(area.center().x() - _WIDTH // 2, area.top() + area.height() // 4)
        self._focus.borrow(self)
        self.line.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isVisible() and not self.isActiveWindow():
            self.hide()
            self.dismissed.emit()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        """The text stays for next time."""
        self._pause.stop()
        if self.isVisible():
            self._focus.hand_back()
            self.hide()
            self.dismissed.emit()

    def _edited(self) -> None:
        text = self.line.text()
        self.shown = None
        self.problem.hide()
        self._pause.stop()
        self.save_button.setVisible(bool(text.strip()))
        if not text.strip():
            self._rejected = False
            self.reject_button.hide()
            self._write("", self.tr("Such as “ring the vet tomorrow at 3” or “lunch with Sam Friday 1pm”"))
        elif self._rejected:
            self._show(capturing.as_note(text, self._book.today().now))
        else:
            if not self.reading.text():
                self._write("", self.tr("Reading…"))
            self.reading.setEnabled(False)
            self._pause.start()

    def _reader_changed(self) -> None:
        if self._workspace.model_ready and self.isVisible():
            self._edited()

    def _toggle(self) -> None:
        self._rejected = not self._rejected
        self._edited()

    def _read(self) -> None:
        """One line at a time, so that fast typing builds no queue."""
        if not self._reading:
            self._reading, text = True, self.line.text()
            failed = partial(self._answered, text, None)
            self._workspace.read(partial(self._book.read, text), partial(self._rehearse, text), failed)

    def _rehearse(self, text: str, reading: Reading) -> None:
        job, failed = partial(self._book.preview_capture, text, reading), partial(self._answered, text, None)
        self._workspace.write(job, partial(self._answered, text), failed)

    def _answered(self, text: str, preview: Preview | None, cause: str = "") -> None:
        self._reading = False
        if self._rejected or not self.line.text().strip():
            return
        if text != self.line.text():
            self._pause.start()
        elif preview:
            self._show(preview)
        else:
            self._write("", self.tr("It will be read later."))
            self._complain(self.tr("{} Enter still keeps the text.").format(cause))

    def _show(self, preview: Preview) -> None:
        self.shown = preview
        lines, titles = (
            list(preview.lines),
            [preview.doubt if preview.verbatim else each.title for each in preview.records],
        )
        if len(lines) > _MOST_SHOWN:
            lines[_MOST_SHOWN - 1 :] = [self.tr("and {} more").format(len(lines) - _MOST_SHOWN + 1)]
            titles[_MOST_SHOWN - 1 :] = [""]
        self.reject_button.setText(self.tr("Read it (Tab)") if self._rejected else self.tr("As a note (Tab)"))
        self.reject_button.setAccessibleName(self.tr("Read it") if self._rejected else self.tr("Keep it as a note"))
        self.reject_button.setVisible(self._rejected or not preview.verbatim)
        self._write("\n".join(lines), "\n".join(titles))
        self.line.setAccessibleDescription("; ".join(preview.lines))

    def _write(self, reading: str, titles: str) -> None:
        """The reading has the first claim on the width, and the titles take what is left."""
        buttons = (each for each in (self.reject_button, self.save_button) if not each.isHidden())
        room = _WIDTH - 2 * _MARGIN - sum(each.sizeHint().width() + 10 for each in buttons)
        for widget, text in ((self.reading, reading), (self.titles, titles)):
            metrics = widget.fontMetrics()
            lines = [metrics.elidedText(line, Qt.TextElideMode.ElideRight, room) for line in text.split("\n")]
            widget.setText("\n".join(lines))
            room -= max(map(metrics.horizontalAdvance, lines)) + 10
        self.reading.setVisible(bool(reading))
        self.reading.setEnabled(True)

    def _complain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.show()

    def _save(self) -> None:
        if self.line.text().strip():
            try:
                self._book.inbox.put(self.line.text(), self._book.today().now, self.shown.records if self.shown else ())
            except DaybookError as error:
                self._complain(str(error))
                return
            self.line.setText("")
            self.captured.emit()
        self.close()

    def _lay_out(self) -> None:
        frame, footer, icon = QFrame(), QFrame(), label()
        frame.setObjectName("captureBox")
        frame.setFixedWidth(_WIDTH)
        footer.setObjectName("captureFooter")
        footer.setMinimumHeight(40)
        # Without a compositor, which X11 may lack, round corners would be filled with black.
        rounded = QGuiApplication.platformName() != "xcb"
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground, rounded)
        frame.setProperty("rounded", rounded)
        icon.setPixmap(QGuiApplication.windowIcon().pixmap(_ICON))
        top, bottom, rows, outer = QHBoxLayout(), QHBoxLayout(footer), QVBoxLayout(frame), QVBoxLayout(self)
        top.setContentsMargins(_MARGIN - 2, 14, _MARGIN, 14)
        top.addWidget(icon)
        top.addWidget(self.line)
        bottom.setContentsMargins(_MARGIN, 6, _MARGIN - 8, 6)
        bottom.addWidget(self.reading)
        bottom.addWidget(self.titles, 1)
        for each in (self.reject_button, self.save_button):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            bottom.addWidget(each)
        rows.addLayout(top)
        rows.addWidget(self.problem)
        rows.addWidget(footer)
        outer.addWidget(frame)
        outer.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for layout, spacing in ((top, 10), (bottom, 10), (rows, 0)):
            layout.setSpacing(spacing)
        for layout in (rows, outer):
            layout.setContentsMargins(0, 0, 0, 0)
