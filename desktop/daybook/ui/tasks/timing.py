"""An editor's date fields, which are read together because each depends on the others."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu

from daybook.assistant import typed_dates, wording
from daybook.assistant.typed_dates import Dated, Dating
from daybook.domain import repeats
from daybook.domain.errors import BadInputError
from daybook.domain.records import Event, Project
from daybook.domain.times import Today, day_of
from daybook.ui.tasks.date_field import DateField, WordsField


class TimingFields(QObject):
    def __init__(self, parent: QObject, record: Dated, today: Callable[[], Today]) -> None:
        super().__init__(parent)
        self._record, self._today = record, today
        name = self.tr("Starts") if isinstance(record, Event) else self.tr("Due")
        self.fields: dict[str, WordsField] = {"start": DateField(name, self.tr("fri 3pm"), today)}
        self.fields["start"].start_from(typed_dates.when_text(typed_dates.start_of(record), today()))
        if isinstance(record, Event):
            self.fields["end"] = DateField(self.tr("Ends"), self.tr("5pm, or 2 hours"), today)
        if not isinstance(record, Project):
            self.fields["repeat"] = WordsField(self.tr("Repeat"), self.tr("every other monday"), self._offer_repeats)
        for field in self.fields.values():
            field.changed.connect(self._explain)
        self._explain()

    def dated(self) -> Dated:
        """The record with the dates that were typed. If a field is unclear, it takes the focus."""
        dating = self._read()
        for name, problem in dating.problems.items():
            self.fields[name].setFocus()
            raise BadInputError(f"{self.fields[name].input.accessibleName()}: {problem}")
        return dating.record

    def _read(self) -> Dating:
        typed = {name: field.input.text() for name, field in self.fields.items() if field.touched}
        return typed_dates.read(self._record, typed, self._today())

    def _explain(self) -> None:
        dating, today = self._read(), self._today()
        record = self._as_it_will_be(dating.record)
        self._follow(record, today)
        for name, field in self.fields.items():
            field.explain(dating.problems.get(name) or self._reading(name, record), name in dating.problems)

    def _follow(self, record: Dated, today: Today) -> None:
        """The pickers, and an untouched end or repeat, keep up with the start."""
        start, end, repeat = (self.fields.get(name) for name in ("start", "end", "repeat"))
        assert isinstance(start, DateField)
        start.value = typed_dates.start_of(record)
        if isinstance(end, DateField) and isinstance(record, Event):
            end.value = record.end
            if not end.touched:
                end.start_from(typed_dates.when_text(record.end, today))
        if repeat and not repeat.touched and not isinstance(record, Project):
            repeat.start_from(typed_dates.repeat_text(record, today))

    def _as_it_will_be(self, new: Dated) -> Dated:
        """An event's repeat follows it to another day."""
        old = self._record
        if isinstance(old, Event) and isinstance(new, Event) and old.repeat and new.repeat == old.repeat:
            return replace(new, repeat=repeats.rebased(old.repeat, old.start, new.start))
        return new

    def _reading(self, name: str, record: Dated) -> str:
        today, start = self._today(), typed_dates.start_of(record)
        if name == "repeat":
            if not (rule := getattr(record, "repeat", None)):
                return self.tr("Does not repeat")
            text = wording.repeat(rule, start or record.created, today)
            return text[:1].upper() + text[1:]
        if start is None:
            return self.tr("No date")
        if name == "end" and isinstance(record, Event):
            return wording.span(record.start, record.end, today)
        return f"{wording.when(start, today)} · {self._distance((day_of(start, today.zone) - today.date).days)}"

    def _distance(self, days: int) -> str:
        near = {-1: self.tr("yesterday"), 0: self.tr("today"), 1: self.tr("tomorrow")}
        return near.get(days) or (self.tr("in {} days") if days > 0 else self.tr("{} days ago")).format(abs(days))

    def _offer_repeats(self) -> None:
        field = self.fields["repeat"]
        menu = QMenu(field)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        usual = {
            "": self.tr("Never"),
            "every day": self.tr("Every Day"),
            "every weekday": self.tr("Every Weekday"),
            "every week": self.tr("Every Week"),
            "every 2 weeks": self.tr("Every Two Weeks"),
            "every month": self.tr("Every Month"),
            "every year": self.tr("Every Year"),
        }
        for words, name in usual.items():
            menu.addAction(name, partial(field.input.setText, words))
        menu.popup(field.below)
