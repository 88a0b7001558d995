"""Which reminders have been shown or snoozed. This is bookkeeping: none of it is in the change log."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import cast

from peewee import SQL, SqliteDatabase

from daybook.domain import alerts
from daybook.domain.alerts import Alert
from daybook.domain.codec import from_plain, parse_when
from daybook.domain.records import Event, Kind, Ref, Task
from daybook.domain.schedule import Entry
from daybook.domain.times import DAY, When
from daybook.store.queries import Filter, Queries
from daybook.store.tables import ALERT_CHECK, CHANGE, EDIT, NOTICE, RECORDS, from_row

_REMEMBERED = 7 * DAY
"""How long a dismissed notice is kept, so that a clock that is set back does not fire it again."""
# The first test uses the index: a list with numbers in it sorts between these two. The margin covers any zone.
_HAS_LEAD_WITHIN = """alerts > '[' AND alerts < '[]' AND deleted IS NULL AND EXISTS (SELECT 1 FROM json_each(alerts)
    WHERE julianday({}) - value / 1440.0 BETWEEN julianday(?) - 2 AND julianday(?) + 2)"""


@dataclass(frozen=True, slots=True)
class Notice:
    """The last alert of one task or event. A later one replaces it, so a repeat is shown once."""

    ref: Ref
    start: When
    fired: datetime
    shows: datetime | None
    """`fired` while it waits for an answer, the end of its snooze, or None once it is dismissed."""


@dataclass(frozen=True, slots=True)
class Due:
    notice: Notice
    entry: Entry
    fresh: bool
    """It has just fired, or woken from a snooze."""


@dataclass(frozen=True, slots=True)
class Review:
    at: datetime
    due: list[Due]
    """The latest first."""
    next: datetime
    """Nothing more falls due before this, unless the data changes."""
    changed: list[Notice]
    dropped: list[Ref]
    worth_keeping: bool


class Alerts:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database
        self._queries = Queries(database)

    def review(self, now: datetime) -> Review:
        """What is due, counting all that has fired since the last review that was kept. It only reads."""
        assert now.tzinfo
        since = self._last_kept() or now
        stored = self._notices()
        fired, wakes = self._fired(min(since, now), now, stored)
        due, dropped = list(fired.values()), []
        for notice in (notice for ref, notice in stored.items() if ref not in fired):
            if not notice.shows:
                dropped += [notice.ref] * (notice.fired < now - _REMEMBERED)
                continue
            record = cast("Task | Event | None", self._queries.live(notice.ref))
            snoozed = notice.shows != notice.fired
            if not (entry := record and alerts.standing(record, notice.start, now.tzinfo)):
                dropped.append(notice.ref)
            elif snoozed and notice.shows > now:
                wakes.append(notice.shows)
            else:
                due.append(Due(replace(notice, shows=notice.fired), entry, fresh=snoozed))
        due.sort(key=lambda each: (not each.fresh, now - each.notice.fired, each.entry.title))
        changed = [each.notice for each in due if each.fresh]
        worth_keeping = bool(changed or dropped) or not now - DAY < since <= now
        return Review(now, due, min([now + DAY, *wakes]), changed, dropped, worth_keeping)

    def keep(self, review: Review) -> None:
        self.put(*review.changed)
        for ref in review.dropped:
            NOTICE.delete().where(NOTICE.record_id == ref.id).execute(self._database)
        ALERT_CHECK.insert(id=1, at=review.at.isoformat()).on_conflict("REPLACE").execute(self._database)

    def put(self, *notices: Notice) -> None:
        for notice in notices:
            times = {name: when.isoformat() for name in ("start", "fired", "shows") if (when := getattr(notice, name))}
            row = NOTICE.insert(record_id=notice.ref.id, kind=notice.ref.kind, **times)
            row.on_conflict("REPLACE").execute(self._database)

    def _fired(
        self, since: datetime, now: datetime, stored: dict[Ref, Notice]
    ) -> tuple[dict[Ref, Due], list[datetime]]:
        """Each thing's last new alert, and the times of the alerts of the day ahead."""
        fired, ahead = {}, []
        for record in self._candidates(since, now + DAY):
            found = alerts.between(record, since, now + DAY)
            ahead += [alert.at for alert in found if alert.at > now]
            if not (past := [alert for alert in found if alert.at <= now]):
                continue
            alert, known = max(past, key=lambda alert: alert.at), stored.get(record.ref)
            start = alerts.instant(alert.entry.start)
            seen = known and known.start == start and known.fired >= alert.at
            if not seen and self._was_set(alert, now):
                fired[record.ref] = Due(Notice(record.ref, start, alert.at, alert.at), alert.entry, fresh=True)
        return fired, ahead

    def _candidates(self, start: datetime, end: datetime) -> Iterator[Task | Event]:
        """What falls in the period, and what falls outside it but has a lead that reaches in."""
        for cls, column in ((Task, "due"), (Event, "start")):
            near = cast("list[Task | Event]", self._queries.find(cls, Filter(around=(start, end), current_at=start)))
            yield from near
            ids = {record.id for record in near}
            reaching = SQL(_HAS_LEAD_WITHIN.format(column), [start.isoformat(), end.isoformat()])
            rows = RECORDS[cls.kind].select().where(reaching).execute(self._database)
            yield from (cast("Task | Event", from_row(cls.kind, row)) for row in rows if row["id"] not in ids)

    def _was_set(self, alert: Alert, now: datetime) -> bool:
        """Whether the thing had this alert when its time came, by the change log."""
        record = alert.entry.record
        edits = EDIT.select(CHANGE.at, EDIT.before).join(CHANGE, on=CHANGE.id == EDIT.change_id)
        for made, before in (
            edits.where(EDIT.record_id == record.id).order_by(EDIT.seq).tuples().execute(self._database)
        ):
            if alert.at < datetime.fromisoformat(made) <= now:
                then = cast("Task | Event | None", before and from_plain(record.kind, json.loads(before)))
                return bool(then and alerts.between(then, alert.at - alerts.MINUTE, alert.at.astimezone(now.tzinfo)))
        return True

    def _last_kept(self) -> datetime | None:
        """With no review yet, the book's first change: the command line may have come before the app."""
        text = ALERT_CHECK.select(ALERT_CHECK.at).scalar(self._database)
        text = text or CHANGE.select(CHANGE.at).order_by(CHANGE.id).limit(1).scalar(self._database)
        return datetime.fromisoformat(text) if text else None

    def _notices(self) -> dict[Ref, Notice]:
        notices = (
            Notice(
                Ref(Kind(row["kind"]), row["record_id"]),
                parse_when(row["start"], UTC),
                datetime.fromisoformat(row["fired"]),
                row["shows"] and datetime.fromisoformat(row["shows"]),
            )
            for row in NOTICE.select().execute(self._database)
        )
        return {notice.ref: notice for notice in notices}
