"""Every game played, and the bookmark that the next launch resumes from."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import cache
from pathlib import Path
from sqlite3 import Connection, Row
from typing import NamedTuple

from tictactoe.errors import DamagedGameError, LibraryError
from tictactoe.library import patches, rows, statistics
from tictactoe.library.database import Database
from tictactoe.library.rows import Entry
from tictactoe.play.record import GameRecord
from tictactoe.play.seats import Seats
from tictactoe.play.session import Score, Session, Slot
from tictactoe.rules import Mark
from tictactoe.text import Text

_SOUGHT_SIDES = "sought(x_player, x_name, o_player, o_name)"
_USERS_SIDE = "CASE computer WHEN 'x' THEN 'o' WHEN 'o' THEN 'x' END"


class Results(Enum):
    """Which games to list, each with its condition. `{sides}` are those of the player sought."""

    ALL = "1"
    WON = "instr({sides}, result)"
    LOST = "instr({sides}, CASE result WHEN 'x' THEN 'o' WHEN 'o' THEN 'x' END)"
    DRAWN = "result = 'draw'"
    X_WON = "result = 'x'"
    O_WON = "result = 'o'"
    UNFINISHED = "result IS NULL"


class Filter(NamedTuple):
    game: str | None = None
    results: Results = Results.ALL
    player: Callable[[Seats, Mark], bool] | None = None
    """Whether this side is the player sought. With none, Won and Lost are the user's."""


class Library:
    """Raises `LibraryError` when the file cannot be used. `tell` hears of a damaged one."""

    def __init__(self, path: Path, tell: Callable[[Text], None], lock_timeout: float) -> None:
        self.database = Database(path, tell, lock_timeout)

    def close(self) -> None:
        self.database.close()

    def keep(self, session: Session) -> None:
        """Store the match, and make it the one to resume."""
        record, slot = session.record, session.slot

        def work(db: Connection) -> Slot:
            blank = not (record.tree.size or record.tree.comment or record.is_set_up)
            place = slot if blank and slot.id is None else store(db, record, slot, session.kept)
            db.execute(
                "INSERT OR REPLACE INTO bookmark VALUES (1, ?, ?, ?, ?, ?, ?)",
                (place.id, session.borrowed, *session.earlier_score, session.swapped),
            )
            left = db.execute("SELECT id FROM games WHERE NOT kept AND id IS NOT ?", (place.id,))
            _delete(db, [game_id for (game_id,) in left.fetchall()])
            return place

        vars(slot).update(vars(self.database.run(work, writes=True)))

    def resume(self) -> Session | None:
        def work(db: Connection) -> Session | None:
            row = db.execute("SELECT * FROM bookmark JOIN games ON id = game_id").fetchone()
            if not row:
                return None
            counts = (row["first_wins"], row["second_wins"], row["draws"])
            score = Score(*(count if isinstance(count, int) else 0 for count in counts))
            flags = (bool(row[name]) for name in ("swapped", "borrowed", "kept"))
            return Session(*_read(db, row), score, *flags)

        return self.database.run(work) if self.database.exists() else None

    def reopen(self, game_id: int) -> Session:
        def work(db: Connection) -> Session:
            if not (row := _row(db, game_id)):
                raise LibraryError(Text("That game is no longer in the library."))
            return Session.borrowing(*_read(db, row))

        return self.database.run(work)

    def delete(self, game_ids: list[int]) -> None:
        self.database.run(lambda db: _delete(db, game_ids), writes=True)

    def entries(self, before: int | None, count: int, wanted: Filter | None = None) -> list[Entry]:
        """A page of games, newest first, from those older than the game `before`."""
        game, results, player = wanted or Filter()
        sides = _SOUGHT_SIDES if player else _USERS_SIDE
        conditions = ["kept", "id < :before", results.value.format(sides=sides)]
        conditions += ["game = :game"] if game else []
        conditions += [f"{sides} != ''"] if player else []
        query = (
            f"SELECT * FROM games WHERE {' AND '.join(conditions)} ORDER BY id DESC LIMIT :count"
        )

        @cache
        def sought(*columns: object) -> str:
            seats = rows.seats_of(*map(str, columns))
            return "".join(mark for mark in Mark if player and player(seats, mark))

        def work(db: Connection) -> list[Entry]:
            db.create_function("sought", 4, sought)
            values = {"before": before or 1 << 62, "game": game, "count": count}
            return list(map(Entry.of, db.execute(query, values).fetchall()))

        return self.database.run(work)

    def game_names(self) -> list[str]:
        def work(db: Connection) -> list[str]:
            # One look-up for each name, where DISTINCT would read every game.
            names, query = [""], "SELECT min(game) FROM games WHERE kept AND game > ?"
            while isinstance(name := db.execute(query, names[-1:]).fetchone()[0], str):
                if name in names:
                    break
                names.append(name)
            return names[1:]

        return self.database.run(work)

    def streak(self, slot: Slot) -> int:
        """How many wins in a row, at its game and level, end with this game."""
        row = self.database.run(lambda db: _row(db, slot.id))
        is_win = row and row["verdict"] == "win" and isinstance(row["streak"], int)
        return row["streak"] if row and is_win else 0

    def tallies(self) -> list[statistics.Tally]:
        return self.database.run(statistics.tallies)


def store(db: Connection, record: GameRecord, slot: Slot, kept: bool = True) -> Slot:
    """Write the match to its row, or to a new row if somebody else has changed that one."""
    old = _row(db, slot.id)
    columns = rows.columns_of(replace(record, own=False) if slot.duplicate else record)
    columns |= {"kept": kept, "verdict": columns["verdict"] if kept else None}
    if old and slot.tree is record.tree and all(old[k] == value for k, value in columns.items()):
        # Sharing a row is harmless, but the revision stays ours so that we never overwrite it.
        return slot
    if old and old["revision"] != slot.revision:
        is_duplicate = bool(old["verdict"]) and old["moves"] == columns["moves"]
        return store(db, record, Slot(duplicate=slot.duplicate or is_duplicate), kept)
    # Random, so that no row of a new or restored library can pass for ours.
    columns["revision"] = int.from_bytes(os.urandom(7))
    columns["id"] = old["id"] if old else None
    columns["started"] = old["started"] if old else time.strftime("%Y-%m-%d %H:%M")
    names, places = ", ".join(columns), ", ".join("?" * len(columns))
    cursor = db.execute(f"REPLACE INTO games ({names}) VALUES ({places})", tuple(columns.values()))
    game_id = cursor.lastrowid or 0
    statistics.recount(db, [old], [_row(db, game_id)])
    if record.tree.size == len(record.moves + record.undone) and record.tree.is_bare_line():
        patches.delete(db, game_id)
    elif not old or slot.tree is not record.tree:
        patches.store(db, game_id, record.tree, slot.tree if old else None)
    return Slot(game_id, columns["revision"], record.tree, slot.duplicate)


def _delete(db: Connection, game_ids: list[int]) -> None:
    old = [_row(db, game_id) for game_id in game_ids]
    for game_id in game_ids:
        db.execute("DELETE FROM games WHERE id = ?", (game_id,))
        patches.delete(db, game_id)
    statistics.recount(db, old, [])


def _row(db: Connection, game_id: int | None) -> Row | None:
    row: Row | None = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    return row


def _read(db: Connection, row: Row) -> tuple[GameRecord, Slot]:
    try:
        record = Entry.of(row).record(patches.load(db, row["id"]))
    except rows.DAMAGE:
        raise DamagedGameError(
            Text("Game {number} of the library is damaged and cannot be opened.", number=row["id"])
        ) from None
    return record, Slot(row["id"], row["revision"], record.tree)
