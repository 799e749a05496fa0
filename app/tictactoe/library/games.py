"""Every game played, and the bookmark that the next launch resumes from."""

import json
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from tictactoe.errors import DamagedGameError, LibraryError
from tictactoe.level import Level
from tictactoe.library import statistics
from tictactoe.library.database import Database
from tictactoe.play.match import Match
from tictactoe.play.seats import Seat, Seats
from tictactoe.rules import Ending, Mark, find_game
from tictactoe.text import Text, printable


@dataclass
class Shelf:
    """Where a match is kept. If the row's revision is no longer ours, another copy has it."""

    id: int | None = None
    revision: int = 0


class Score(NamedTuple):
    """The running score. The first party is the user against the computer, and otherwise X."""

    first: int = 0
    second: int = 0
    draws: int = 0


class Sitting(NamedTuple):
    """A match, with all that is needed to come back to it."""

    match: Match
    shelf: Shelf
    score: Score = Score()
    """The score before this match."""
    borrowed: bool = False
    """Reopened or read from a file: playing on makes a new game, and leaves this one be."""


class Entry(NamedTuple):
    """A line of the list of games."""

    id: int
    started: str
    game: str
    level: str
    computer: str | None
    moves: str
    result: str | None
    resigned: str | None
    own: int
    assisted: int


class Library:
    """Raises `LibraryError` when the file cannot be used. `tell` hears of a damaged one."""

    def __init__(self, path: Path, tell: Callable[[Text], None]) -> None:
        self._database = Database(path, tell)

    def close(self) -> None:
        self._database.close()

    def keep(self, sitting: Sitting) -> None:
        """Store the match, and make it the one to resume."""
        match, shelf, score, borrowed = sitting

        def work(db: Connection) -> Shelf:
            unstored = shelf.id is None
            nothing_to_store = not match.moves if unstored else borrowed
            place = shelf if nothing_to_store else store(db, match, shelf)
            db.execute(
                "INSERT OR REPLACE INTO bookmark VALUES (1, ?, ?, ?, ?, ?)",
                (place.id, borrowed, *score),
            )
            return place

        place = self._database.run(work, writes=True)
        shelf.id, shelf.revision = place.id, place.revision

    def resume(self) -> Sitting | None:
        def work(db: Connection) -> Sitting | None:
            row = db.execute("SELECT * FROM bookmark JOIN games ON id = game_id").fetchone()
            if not row:
                return None
            counts = (row["first_wins"], row["second_wins"], row["draws"])
            score = Score(*(count if isinstance(count, int) else 0 for count in counts))
            return Sitting(_match(row), _shelf(row), score, bool(row["borrowed"]))

        return self._database.run(work) if self._database.exists() else None

    def reopen(self, game_id: int) -> Sitting:
        row = self._database.run(lambda db: _row(db, game_id))
        if not row:
            raise LibraryError(Text("That game is no longer in the library."))
        return Sitting(_match(row), _shelf(row), borrowed=True)

    def delete(self, game_ids: list[int]) -> None:
        def work(db: Connection) -> None:
            for game_id in game_ids:
                old = _row(db, game_id)
                db.execute("DELETE FROM games WHERE id = ?", (game_id,))
                statistics.recount(db, old, None)

        self._database.run(work, writes=True)

    def entries(self, before: int | None, count: int) -> list[Entry]:
        """A page of games, newest first, from those older than the game `before`."""
        query = (
            f"SELECT {', '.join(Entry._fields)} FROM games WHERE id < ? ORDER BY id DESC LIMIT ?"
        )
        rows = self._database.run(
            lambda db: db.execute(query, (before or 1 << 62, count)).fetchall()
        )
        return [Entry(*row) for row in rows]

    def tallies(self) -> list[statistics.Tally]:
        return self._database.run(statistics.tallies)


def store(db: Connection, match: Match, shelf: Shelf) -> Shelf:
    """Write the match to its row, or to a new row if somebody else has changed that one."""
    columns = _columns(match)
    old = _row(db, shelf.id)
    if old and all(old[name] == value for name, value in columns.items()):
        # Sharing a row is harmless, but the revision stays ours so that we never overwrite it.
        return shelf
    if old and old["revision"] != shelf.revision:
        old = None
    # Random, so that no row of a new or restored library can pass for ours.
    columns["revision"] = int.from_bytes(os.urandom(7))
    columns["id"] = old["id"] if old else None
    columns["started"] = old["started"] if old else time.strftime("%Y-%m-%d %H:%M")
    names, places = ", ".join(columns), ", ".join("?" * len(columns))
    cursor = db.execute(f"REPLACE INTO games ({names}) VALUES ({places})", tuple(columns.values()))
    statistics.recount(db, old, _row(db, cursor.lastrowid))
    return Shelf(cursor.lastrowid, columns["revision"])


def _row(db: Connection, game_id: int | None) -> Row | None:
    row: Row | None = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    return row


def _shelf(row: Row) -> Shelf:
    return Shelf(row["id"], row["revision"])


def _columns(match: Match) -> dict[str, Any]:
    grid = match.game.grid
    return {
        "game": match.game.name,
        "level": match.level,
        "computer": match.computer,
        "moves": " ".join(grid.names(match.moves)),
        "undone": " ".join(grid.names(match.undone)),
        "resigned": match.resigned,
        "result": match.result,
        "tags": json.dumps(
            {m.name: n for m in Mark if (n := match.seats.of(m).name)} | dict(match.tags)
        ),
        "own": match.own,
        "assisted": match.assisted,
        "verdict": statistics.verdict_of(match),
    }


def _match(row: Row) -> Match:
    try:
        game = find_game(row["game"])
        moves, undone = (tuple(map(game.grid.parse, row[n].split())) for n in ("moves", "undone"))
        tags = {printable(k): printable(v) for k, v in json.loads(row["tags"]).items()}
        seats = Seats(*(Seat(tags.pop(mark.name, "")) for mark in Mark))
        match = replace(Match.replay(game.start(), moves + undone).rewind(len(moves)), seats=seats)
        match = match.lose(Mark(row["resigned"]), Ending.RESIGNATION) if row["resigned"] else match
        return replace(
            match.against(Mark(row["computer"]) if row["computer"] else None, Level(row["level"])),
            tags=tuple(tags.items()),
            own=bool(row["own"]),
            assisted=bool(row["assisted"]),
        )
    except (ValueError, TypeError, AttributeError):
        raise DamagedGameError(
            Text("Game {number} of the library is damaged and cannot be opened.", number=row["id"])
        ) from None
