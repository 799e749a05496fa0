"""The library's SQLite file: its schema, and what to do when it is damaged or too new."""

import contextlib
import os
import sqlite3
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from tictactoe.errors import LibraryError
from tictactoe.text import Text, printable

Answer = TypeVar("Answer")

# Step n takes a file from version n to n + 1. A released step is never edited.
_MIGRATIONS = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            revision INTEGER NOT NULL,
            started TEXT NOT NULL,
            game TEXT NOT NULL,
            level TEXT NOT NULL,
            computer TEXT,
            moves TEXT NOT NULL,
            undone TEXT NOT NULL,
            resigned TEXT,
            result TEXT,
            tags TEXT NOT NULL,
            own INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            verdict TEXT,
            streak INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX counted ON games (game, level, id) WHERE verdict IS NOT NULL",
        "CREATE INDEX streaks ON games (game, level, streak) WHERE verdict IS NOT NULL",
        """CREATE TABLE tallies (
            game TEXT NOT NULL,
            level TEXT NOT NULL,
            wins INTEGER NOT NULL,
            assisted_wins INTEGER NOT NULL,
            draws INTEGER NOT NULL,
            losses INTEGER NOT NULL,
            PRIMARY KEY (game, level)
        )""",
        """CREATE TABLE bookmark (
            only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
            game_id INTEGER,
            borrowed INTEGER NOT NULL,
            first_wins INTEGER NOT NULL,
            second_wins INTEGER NOT NULL,
            draws INTEGER NOT NULL
        )""",
    ),
)
SCHEMA_VERSION = len(_MIGRATIONS)

_BUSY_SECONDS = 3.0
# SQLITE_ERROR is a table or column that is missing, or already there.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_COMPANIONS = ("-wal", "-shm", "-journal")


class Database:
    def __init__(self, path: Path, tell: Callable[[Text], None]) -> None:
        self.path = path
        self._tell = tell
        self._connection: sqlite3.Connection | None = None
        self._identity = 0

    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110  (Path.exists raises if access is denied)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def run(self, work: Callable[[sqlite3.Connection], Answer], writes: bool = False) -> Answer:
        """Do `work` in one transaction. A damaged file is set aside, and a new one takes over."""
        try:
            try:
                return self._transact(work, writes)
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF not in _DAMAGE:
                    raise
                self._set_aside()
                return self._transact(work, writes)
        except (sqlite3.Error, OSError) as error:
            self.close()
            cause = getattr(error, "strerror", None) or str(error)
            raise LibraryError(
                Text(
                    "The library {file} cannot be used: {cause}.",
                    file=printable(str(self.path)),
                    cause=printable(cause),
                )
            ) from None

    def _transact(self, work: Callable[[sqlite3.Connection], Answer], writes: bool) -> Answer:
        connection = self._connect()
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            # A newer copy of the app may have upgraded the file since it was opened.
            self._version(connection)
            return work(connection)

    def _connect(self) -> sqlite3.Connection:
        if self._connection and self._identity == self._inode():
            return self._connection
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)
        self._identity = self._inode()
        try:
            connection.row_factory = sqlite3.Row
            if self._version(connection) < SCHEMA_VERSION:
                self._migrate(connection)
            # With a write-ahead log a move costs no wait for the disk, yet outlives a kill.
            # Another copy may be switching it on at this very moment.
            with contextlib.suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            raise LibraryError(
                Text(
                    "The library {file} is from a newer version, and was left untouched.",
                    file=printable(str(self.path)),
                )
            )
        return max(version, 0)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for step in _MIGRATIONS[self._version(connection) :]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")

    def _inode(self) -> int:
        return self.path.stat().st_ino if self.path.exists() else 0

    def _set_aside(self) -> None:
        self.close()
        if self._identity != self._inode():
            return  # Another copy has just done it.
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (self.path.with_stem(f"{self.path.stem}-damaged-{stamp}-{n}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in (*_COMPANIONS, ""):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self._tell(
            Text(
                "The library of games was damaged. It is kept as {file}, and a new one has begun.",
                file=printable(str(aside)),
            )
        )
