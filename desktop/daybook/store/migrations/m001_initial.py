"""Format 1: records, their word indexes, the change log, conversations and reminders."""

from peewee import SqliteDatabase

_COMMON = """seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, title TEXT NOT NULL,
    created TEXT NOT NULL, updated TEXT, deleted TEXT"""
_FILED = f"""{_COMMON}, tags TEXT NOT NULL,
    project_id TEXT REFERENCES project (id) DEFERRABLE INITIALLY DEFERRED"""
_PLANNED = f"{_FILED}, description TEXT NOT NULL, repeat TEXT, zone TEXT, color TEXT, alerts TEXT NOT NULL"

_SCHEMA = f"""
CREATE TABLE project ({_COMMON}, description TEXT NOT NULL, color TEXT, due TEXT, zone TEXT,
    archived INTEGER NOT NULL);
CREATE TABLE note ({_FILED}, category TEXT, pinned INTEGER NOT NULL, body TEXT NOT NULL);
CREATE TABLE task ({_PLANNED}, status TEXT NOT NULL, due TEXT, owner TEXT, priority TEXT, parent_id TEXT,
    anchor TEXT, source_id TEXT, quote TEXT);
CREATE TABLE event ({_PLANNED}, start TEXT NOT NULL, "end" TEXT NOT NULL, location TEXT, overrides TEXT NOT NULL);
CREATE INDEX note_project ON note (project_id);
CREATE INDEX note_activity ON note (coalesce(updated, created));
CREATE INDEX task_project ON task (project_id);
CREATE INDEX task_due ON task (due);
CREATE INDEX task_status ON task (status, due);
CREATE INDEX task_parent ON task (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX task_repeat ON task (repeat);
CREATE INDEX event_project ON event (project_id);
CREATE INDEX event_span ON event ("end", start);
CREATE INDEX event_repeat ON event (repeat);
CREATE TABLE change (id INTEGER PRIMARY KEY AUTOINCREMENT, author TEXT NOT NULL, at TEXT NOT NULL,
    summary TEXT NOT NULL, state TEXT NOT NULL);
CREATE INDEX change_stack ON change (author, state);
CREATE TABLE edit (seq INTEGER PRIMARY KEY, change_id INTEGER NOT NULL REFERENCES change (id) ON DELETE CASCADE,
    kind TEXT NOT NULL, record_id TEXT NOT NULL, before TEXT, after TEXT);
CREATE INDEX edit_change ON edit (change_id);
CREATE INDEX edit_record ON edit (record_id);
CREATE TABLE conversation (name TEXT PRIMARY KEY, memory TEXT NOT NULL);
CREATE TABLE turn (seq INTEGER PRIMARY KEY, conversation TEXT NOT NULL, content TEXT NOT NULL);
CREATE INDEX turn_conversation ON turn (conversation);
CREATE INDEX task_alerts ON task (alerts);
CREATE INDEX event_alerts ON event (alerts);
CREATE TABLE notice (record_id TEXT PRIMARY KEY, kind TEXT NOT NULL, start TEXT NOT NULL, fired TEXT NOT NULL,
    shows TEXT);
CREATE TABLE alert_check (id INTEGER PRIMARY KEY CHECK (id = 1), at TEXT NOT NULL)
"""


def up(database: SqliteDatabase) -> None:
    for statement in _SCHEMA.split(";"):
        database.execute_sql(statement)
    for kind in ("project", "note", "task", "event"):
        database.execute_sql(f"CREATE VIRTUAL TABLE {kind}_words USING fts5 (title, rest, tokenize = 'porter ascii')")
