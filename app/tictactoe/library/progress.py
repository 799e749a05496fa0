"""Attempts at puzzles, and blunders to come back to. Trouble never stops a puzzle."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from sqlite3 import Connection, Row
from typing import TypeVar

from tictactoe.errors import LibraryError
from tictactoe.library.autosave import Autosave
from tictactoe.play.attempts import AttemptRecord, Blunder, Source, Success

Record = TypeVar("Record")


class Progress:
    """Holds what it has read and what this run has added, even if that could not be stored."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._attempts: dict[int, AttemptRecord] = {}
        self._blunders: dict[tuple[str, str], Blunder] = {}

    @property
    def attempts(self) -> list[AttemptRecord]:
        """Oldest first."""
        return list(self._attempts.values())

    @property
    def blunders(self) -> list[Blunder]:
        return list(self._blunders.values())

    def refresh(self) -> None:
        """Take in what is stored, which another copy of the app may have added to."""
        database = self._autosave.library.database
        try:
            attempts, blunders = database.run(_read) if database.exists() else ([], [])
        except LibraryError as error:
            self._autosave.warn_of_progress(error)
            return
        self._attempts = {attempt.token: attempt for attempt in attempts} | self._attempts
        self._blunders |= {(blunder.variant, blunder.board): blunder for blunder in blunders}

    def add_attempt(self, attempt: AttemptRecord) -> None:
        """A later word on the same attempt replaces the earlier."""
        self._attempts[attempt.token] = attempt
        self._autosave.write(
            "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (token) DO UPDATE SET success = excluded.success",
            (attempt.token, attempt.day.isoformat(), *attempt[2:]),
        )

    def add_blunder(self, blunder: Blunder) -> None:
        """A position counts once, however often it is reviewed."""
        if self._blunders.setdefault((blunder.variant, blunder.board), blunder) is blunder:
            self._autosave.write(
                "INSERT OR IGNORE INTO blunders VALUES (?, ?, ?, ?)",
                (blunder.day.isoformat(), *blunder[1:]),
            )


def _read(db: Connection) -> tuple[list[AttemptRecord], list[Blunder]]:
    attempts = db.execute("SELECT * FROM attempts ORDER BY id").fetchall()
    blunders = db.execute("SELECT * FROM blunders ORDER BY rowid").fetchall()
    return list(_sound(attempts, _attempt)), list(_sound(blunders, _blunder))


def _sound(rows: Iterable[Row], read: Callable[[Row], Record]) -> Iterator[Record]:
    """One damaged row spoils no other."""
    for row in rows:
        with contextlib.suppress(ValueError, TypeError, OverflowError):
            yield read(row)


def _attempt(row: Row) -> AttemptRecord:
    return AttemptRecord(
        int(row["token"]),
        date.fromisoformat(row["day"]),
        Source(row["source"]),
        str(row["game"]),
        str(row["board"]),
        str(row["motif"]),
        int(row["difficulty"]),
        Success(row["success"]),
    )


def _blunder(row: Row) -> Blunder:
    words = (str(row[name]) for name in ("game", "board", "puzzle"))
    return Blunder(date.fromisoformat(row["day"]), *words)
