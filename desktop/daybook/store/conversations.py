"""What named conversations remember between runs. The content is opaque here."""

from __future__ import annotations

from peewee import SqliteDatabase

from daybook.store.tables import CONVERSATION, TURN

KEPT_TURNS = 200


class Conversations:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def memory(self, name: str) -> str | None:
        query = CONVERSATION.select(CONVERSATION.memory).where(CONVERSATION.name == name)
        memory: str | None = query.scalar(self._database)
        return memory

    def turns(self, name: str) -> list[str]:
        query = TURN.select(TURN.content).where(TURN.conversation == name).order_by(TURN.seq)
        return [content for (content,) in query.tuples().execute(self._database)]

    def forget(self, name: str) -> None:
        CONVERSATION.delete().where(CONVERSATION.name == name).execute(self._database)
        TURN.delete().where(TURN.conversation == name).execute(self._database)

    def save(self, name: str, memory: str, turn: str) -> None:
        CONVERSATION.insert(name=name, memory=memory).on_conflict("REPLACE").execute(self._database)
        TURN.insert(conversation=name, content=turn).execute(self._database)
        kept = TURN.select(TURN.seq).where(TURN.conversation == name).order_by(TURN.seq.desc()).limit(KEPT_TURNS)
        TURN.delete().where(TURN.conversation == name, TURN.seq.not_in(kept)).execute(self._database)
