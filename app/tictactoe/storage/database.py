"""The library's SQLite file, and what to do when it is damaged, locked, too new or read-only."""

import contextlib
import os
import sqlite3
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from tictactoe.errors import LibraryBusyError, LibraryError
from tictactoe.storage import migrations
from tictactoe.storage.settings import Settings
from tictactoe.text import Text, printable

Answer = TypeVar("Answer")

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_FAILURES = (
    sqlite3.Error,
    OSError,
    ValueError,
    TypeError,
    LookupError,
    ArithmeticError,
    MemoryError,
)
"""SQLite's own, and what Python raises when it is handed a damaged value or runs out of room."""
_COMPANIONS = ("-wal", "-shm", "-journal")


class Database:
    """`lock_timeout` is how many seconds to wait for another process's lock.

    An upgrade needs the `settings`, and `tell` hears of a damaged file.
    """

    def __init__(
        self, path: Path, settings: Settings, tell: Callable[[Text], None], lock_timeout: float
    ) -> None:
        self.path = path
        self._settings = settings
        self.lock_timeout = lock_timeout
        self._tell = tell
        self._connection: Connection | None = None
        self._identity = 0

    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110  (Path.exists raises if access is denied)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def run(self, work: Callable[[Connection], Answer], writes: bool = False) -> Answer:
        """Do `work` in one transaction. A damaged file is set aside, and a new one takes over."""
        try:
            try:
                return self._transact(work, writes)
            except LibraryError:
                raise
            except _FAILURES as error:
                if _code(error) != sqlite3.SQLITE_BUSY and self._is_damaged():
                    self._set_aside()
                    return self._transact(work, writes)
                if writes or not self.exists():
                    raise
                return self._read_copy(work)
        except LibraryError:
            raise
        except _FAILURES as error:
            raise self._failure(error) from None

    def _is_damaged(self) -> bool:
        """Only SQLite can say so. An error of ours, or a lack of memory, proves nothing."""
        try:
            with contextlib.closing(self._open(str(self.path))) as connection:
                return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok")
        except UnicodeDecodeError:
            return True  # Its complaint quotes the damaged bytes.
        except _FAILURES as error:
            return _code(error) in _DAMAGE_CODES

    def _failure(self, error: Exception) -> LibraryError:
        if _code(error) == sqlite3.SQLITE_BUSY:
            return LibraryBusyError(Text("Another program is holding the library of games."))
        self.close()
        return LibraryError(
            Text(
                "The library {file} cannot be used: {cause}.",
                file=printable(str(self.path)),
                cause=printable(getattr(error, "strerror", None) or str(error) or repr(error)),
            )
        )

    def _transact(self, work: Callable[[Connection], Answer], writes: bool) -> Answer:
        connection = self._connect()
        connection.execute(f"PRAGMA busy_timeout = {round(1000 * self.lock_timeout)}")
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            # A newer copy of the app may have upgraded the file since it was opened.
            self._version(connection)
            return work(connection)

    def _connect(self) -> Connection:
        if self._connection and self._identity == self._inode():
            return self._connection
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._open(str(self.path))
        self._identity = self._inode()
        try:
            self._migrate(connection, on_disk=True)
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

    def _open(self, name: str, uri: bool = False) -> Connection:
        connection = sqlite3.connect(name, timeout=self.lock_timeout, isolation_level=None, uri=uri)
        connection.row_factory = sqlite3.Row
        connection.text_factory = lambda data: data.decode(errors="replace")
        return connection

    def _read_copy(self, work: Callable[[Connection], Answer]) -> Answer:
        """Even reading needs to write: a migration, or the log's index. In memory it can."""
        self.close()
        with contextlib.closing(self._open(":memory:")) as copy:
            try:
                self._copy_into(copy, "mode=ro")
            except sqlite3.OperationalError as error:
                if _code(error) == sqlite3.SQLITE_BUSY:
                    raise
                log = Path(f"{self.path}-wal")
                unlocked = "mode=ro&vfs=" + ("win32-none" if os.name == "nt" else "unix-none")
                has_log = log.exists() and log.stat().st_size
                self._copy_into(copy, unlocked if has_log else "immutable=1")
            self._migrate(copy, on_disk=False)
            return work(copy)

    def _copy_into(self, copy: Connection, options: str) -> None:
        address = f"{self.path.absolute().as_uri()}?{options}"
        with contextlib.closing(self._open(address, uri=True)) as source:
            if "vfs" in options:
                # This keeps the log's index in memory, where it would otherwise need a file.
                source.execute("PRAGMA locking_mode = EXCLUSIVE")
            # Reading first fails on a lock, which `backup` would wait on for ever.
            source.execute("BEGIN")
            self._version(source)
            source.backup(copy)

    def _version(self, connection: Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > migrations.VERSION:
            raise LibraryError(
                Text(
                    "The library {file} is from a newer version, and was left untouched.",
                    file=printable(str(self.path)),
                )
            )
        return max(version, 0)

    def _migrate(self, connection: Connection, on_disk: bool) -> None:
        """All steps in one transaction, so that a failure or a kill leaves the file as it was."""
        if self._version(connection) < migrations.VERSION:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                version = self._version(connection)
                if on_disk and 0 < version < migrations.VERSION:
                    self._back_up(self.path.with_stem(f"{self.path.stem}-format-{version}"))
                for step in migrations.MIGRATIONS[version:]:
                    step(connection, self._settings)
                connection.execute(f"PRAGMA user_version = {migrations.VERSION}")

    def _back_up(self, target: Path) -> None:
        """An upgrade cannot be undone, so an older version of the app would need this copy."""
        unfinished = target.with_suffix(".partial")
        unfinished.unlink(missing_ok=True)
        try:
            with contextlib.closing(self._open(str(unfinished))) as copy:
                self._copy_into(copy, "mode=rw")
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)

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


def _code(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
    return code & 0xFF
