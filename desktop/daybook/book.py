"""A book: one data folder, with its clock and its readers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from os import PathLike
from pathlib import Path
from typing import Any, Self

from daybook import dates, settings
from daybook.assistant import capturing, drafts
from daybook.assistant.reply import Reply, Status
from daybook.conversation import Conversation
from daybook.domain.errors import BadInputError, StoreError
from daybook.domain.records import Note
from daybook.domain.times import WEEKDAYS, Today
from daybook.exchange import snapshots
from daybook.exchange.inbox import Inbox, Slip
from daybook.language import reading
from daybook.language.engine import ENGINES, Engine, Progress
from daybook.language.rules import RulesReader
from daybook.store import Store, Writing


class Book:
    """Made by `daybook.open`."""

    def __init__(self, folder: Path, engine: Engine, now: Callable[[], datetime], usual: settings.Conventions) -> None:
        self.folder = folder
        self.engine = engine
        self.store = Store(folder)
        """For reading. Changes go through a conversation or `change`."""
        self.inbox = Inbox(folder)
        self._now = now
        self._usual = usual
        self._rules = RulesReader(lambda text: dates.is_date(text, self.today(), even_if_impossible=True))

    def today(self) -> Today:
        now = self._now()
        return Today(now if now.tzinfo else now.astimezone(), self._usual.week_start, self._usual.date_order)

    def set_conventions(self, week_start: str | None = None, date_order: str | None = None) -> None:
        """Save those that are given in the settings file, and use them from now on."""
        usual = settings.conventions(
            self.folder, week_start or WEEKDAYS[self._usual.week_start], date_order or self._usual.date_order
        )
        for name, value in (("week_start", week_start), ("date_order", date_order)):
            if value:
                settings.save(self.folder, name, value)
        self._usual = usual

    def read(self, text: str) -> reading.Reading:
        """Slow, and safe on any thread: it does not touch the store."""
        return reading.read(text, self.engine.reader, self._rules)

    def conversation(self, name: str | None = None, questions_last: timedelta | None = None) -> Conversation:
        """A named one continues where it left off; its pending question only if asked within `questions_last`."""
        return Conversation(self.store, self.today, self.read, name, questions_last)

    @contextmanager
    def change(self, summary: str, author: str = "") -> Iterator[Writing]:
        """One transaction and one undo step, for the conversation that is its `author`."""
        with self.store.writing(author, self.today().now) as writing:
            writing.summary = summary
            yield writing

    def save_note(self, base: Note | None, title: str, body: str) -> Note:
        """Save what was typed over `base`, or as a new note. Nothing written elsewhere meanwhile is lost."""
        with self.change("", author=drafts.AUTHOR) as writing:
            return drafts.save(self.store, writing, base, title, body)

    def preview_capture(self, text: str, read: reading.Reading | None = None) -> capturing.Preview:
        """What `capture` would add. `read` is the text's reading, if another thread has made it."""
        return capturing.preview(self.store, self.today(), text, read or self.read(text))

    def capture(self, text: str, shown: capturing.Preview | None = None) -> Reply:
        """Add a line as it is read, or exactly as `shown`. If the database fails, the line waits in the inbox."""
        return self.capture_from_inbox(self.inbox.put(text, self.today().now, shown.records if shown else ()))

    def capture_from_inbox(self, slip: Slip, read: reading.Reading | None = None) -> Reply:
        """Adds it once, however many processes try. Only the one that does gets a reply with a `change`."""
        then = replace(self.today(), now=slip.typed)
        try:
            if not (records := slip.records):
                read = read or self.read(slip.text)
                records = capturing.preview(self.store, then, slip.text, read).records
            try:
                reply = capturing.add(self.store, self.today(), slip.id, records)
            except BadInputError:
                reply = capturing.add(self.store, self.today(), slip.id, capturing.as_note(slip.text, then.now).records)
        except StoreError as error:
            return Reply(Status.FAILED, f"{error} The text is kept, and will be added as soon as it can be.")
        self.inbox.remove(slip)
        return replace(reply, engine=read.engine if read else "rules") if reply else Reply(Status.DONE, "Captured.")

    def drain_inbox(self) -> Iterator[Reply]:
        """Add what waits, the oldest first, until one fails."""
        for slip in self.inbox.waiting():
            reply = self.capture_from_inbox(slip)
            yield reply
            if reply.status is Status.FAILED:
                return

    def load(self, snapshot: Mapping[str, Any], author: str = "") -> snapshots.Loaded:
        """Add what the book does not have yet. A fault anywhere in the snapshot adds nothing."""
        today = self.today()
        with self.change("", author) as writing:
            loaded = snapshots.load(snapshot, self.store, writing, today)
            writing.summary = str(loaded)
        return loaded

    def snapshot(self) -> dict[str, Any]:
        with self.store.transaction():
            return snapshots.dump(self.store)

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open(  # noqa: A001 - as in sqlite3.connect or shelve.open, the module's name qualifies it
    folder: str | PathLike[str],
    engine: str = "auto",
    now: Callable[[], datetime] = settings.system_now,
    week_start: str | None = None,
    date_order: str | None = None,
    progress: Progress | None = None,
) -> Book:
    """Open the book in a folder, making it if it is new.

    `engine="local"` prepares and loads the model now, reporting to `progress`, and raises ModelError if it
    cannot. `auto` uses the model if it has been prepared, and otherwise the rules. It never downloads.
    """
    if engine not in ENGINES:
        raise BadInputError(f"The engine is “{engine}”, but must be one of {', '.join(ENGINES)}.")
    path = Path(folder).expanduser()
    usual = settings.conventions(path, week_start, date_order)
    chosen = Engine(engine, settings.models_folder())
    if engine == "local":
        chosen.load(progress)
    return Book(path, chosen, now, usual)
