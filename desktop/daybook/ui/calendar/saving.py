"""What a finished drag or key press asks of the book."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from daybook.assistant import operations
from daybook.assistant.turn import Action
from daybook.domain import schedule, series
from daybook.domain.records import Event, Task
from daybook.domain.schedule import Entry
from daybook.domain.times import When
from daybook.ui import things
from daybook.ui.desk import Desk


def draft(desk: Desk, start: When, end: When) -> Event:
    return Event(title="", start=start, end=end, created=desk.book.today().now)


def rescheduling(parent: QWidget, old: Entry, new: Entry) -> tuple[Action, Entry] | None:
    """The action, and the entry as it will be. None if the person cancels."""
    record = old.record
    if isinstance(record, Task):
        task = schedule.with_due(record, new.start)
        return operations.save(record, task), replace(new, record=task)
    event = series.as_event(new)
    if not old.original:
        return operations.save(record, event), replace(new, record=event)
    question = QCoreApplication.translate("Calendar", "“{}” repeats. Which should change?").format(old.title)
    scope = things.ask_scope(parent, question)
    if scope is None:
        return None
    if scope is not series.Scope.THIS:
        # A title or a place that only this occurrence has must not spread to the others.
        event = replace(event, title=record.title, location=record.location)
    return operations.save_occurrence(old, event, scope), new
