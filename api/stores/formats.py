"""How earlier formats differ in the two stores and in a backup."""

import sqlite3

from trackers.core.formats import FORMAT, NewerFormat

# The format of a table that names none.
FIRST_FORMAT = 1
# Format 1's name in Redis for `head`. Its release appends without checking the format, so an
# upgrade deletes this field, which fails any append that the old release has begun.
OLD_REDIS_HEAD = "revision"

# What each format added to the SQLite file. The file's `user_version` is its latest format.
_SQLITE_SCHEMA = {
    1: """
        CREATE TABLE tables (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            code TEXT NOT NULL UNIQUE,
            secret TEXT NOT NULL UNIQUE,
            joined INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            opening BLOB NOT NULL,
            state BLOB NOT NULL,
            epoch TEXT NOT NULL,
            bytes INTEGER NOT NULL,
            touched INTEGER NOT NULL
        );
        CREATE TABLE devices (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            token_hash TEXT NOT NULL,
            device TEXT NOT NULL,
            PRIMARY KEY (table_id, token_hash)
        );
        CREATE TABLE entries (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            id TEXT NOT NULL,
            entry BLOB NOT NULL,
            PRIMARY KEY (table_id, revision),
            UNIQUE (table_id, id)
        )""",
    2: """
        ALTER TABLE tables ADD format INTEGER NOT NULL DEFAULT 1;
        CREATE TABLE notes (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            name TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (table_id, name)
        )""",
}


def sqlite_format(db: sqlite3.Connection) -> int:
    """Check this in every transaction, since another release's command may have written."""
    return require_known_format(db.execute("PRAGMA user_version").fetchone()[0])


def require_known_format(format: int | bytes) -> int:
    if int(format) > FORMAT:
        raise NewerFormat
    return int(format)


def upgrade_sqlite(db: sqlite3.Connection) -> None:
    for format in range(sqlite_format(db) + 1, FORMAT + 1):
        for statement in _SQLITE_SCHEMA.get(format, "").split(";"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {format}")


def format_column(db: sqlite3.Connection) -> str:
    return "format" if sqlite_format(db) > FIRST_FORMAT else str(FIRST_FORMAT)


def select_notes(db: sqlite3.Connection, table: str) -> dict[str, str]:
    query = "SELECT name, text FROM notes WHERE table_id = ?"
    return dict(db.execute(query, (table,))) if sqlite_format(db) > FIRST_FORMAT else {}
