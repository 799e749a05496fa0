"""Attempts at puzzles, and blunders to come back to. Trouble never stops a puzzle."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from sqlite3 import Connection, Row
from typing import TypeVar

from tictactoe.errors import LibraryError
from tictactoe.game.attempts import AttemptRecord, Blunder, Occasion, Success
from tictactoe.storage.autosave import Autosave

Record = TypeVar("Record")


class Progress:
    """One person's: what is stored, and what this run has added even if it could not be."""

    def __init__(self, autosave: Autosave, person: int) -> None:
        self._autosave, self._person = autosave, person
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
        try:
            attempts, blunders = self._autosave.library.database.run(self._read)
        except LibraryError as error:
            self._autosave.warn("progress", error)
            return
        self._attempts = {attempt.token: attempt for attempt in attempts} | self._attempts
        self._blunders |= {(blunder.variant, blunder.board): blunder for blunder in blunders}

    def add_attempt(self, attempt: AttemptRecord) -> None:
        """A later word on the same attempt replaces the earlier."""
        self._attempts[attempt.token] = attempt
        self._autosave.write(
            "progress",
            "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (token) DO UPDATE SET success = excluded.success",
            (attempt.token, attempt.day.isoformat(), *attempt[2:], self._person),
        )

    def add_blunder(self, blunder: Blunder) -> None:
        """A position counts once, however often it is reviewed."""
        if self._blunders.setdefault((blunder.variant, blunder.board), blunder) is blunder:
            self._autosave.write(
                "progress",
                "INSERT OR IGNORE INTO blunders VALUES (?, ?, ?, ?, ?)",
                (blunder.day.isoformat(), *blunder[1:], self._person),
            )

    def _read(self, db: Connection) -> tuple[list[AttemptRecord], list[Blunder]]:
        attempts, blunders = (
            db.execute(f"SELECT * FROM {table} WHERE person = ? ORDER BY rowid", (self._person,))
            for table in ("attempts", "blunders")
        )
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
        Occasion(row["source"]),
        str(row["game"]),
        str(row["board"]),
        str(row["motif"]),
        int(row["difficulty"]),
        Success(row["success"]),
    )


def _blunder(row: Row) -> Blunder:
    words = (str(row[name]) for name in ("game", "board", "puzzle"))
    return Blunder(date.fromisoformat(row["day"]), *words)
