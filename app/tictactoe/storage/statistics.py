"""Wins, draws, losses and streaks, kept up to date game by game so that reading them is quick.

A counted game has an `owner`, a `rival` and an `owners_result`. Its `streak` is how many wins in
a row end with it. A game between two people is counted once, for the one who was added first.
"""

from sqlite3 import Connection, Row
from typing import NamedTuple

from tictactoe.game.game import PlayedGame, Score
from tictactoe.game.seats import Seats
from tictactoe.level import Level
from tictactoe.rules import Mark

_SERIES = "owner = :owner AND game = :game AND rival = :rival AND owners_result IS NOT NULL"


class Tally(NamedTuple):
    """One person's results at one variant against one level."""

    game: str
    level: str
    wins: int
    assisted_wins: int
    draws: int
    losses: int
    streak: int
    best_streak: int


def owners_side(seats: Seats) -> Mark | None:
    return seats.side_of(min((seat.person for seat in seats if seat.person), default=None))


def columns_of(game: PlayedGame) -> dict[str, object]:
    if not (game.counts and (side := owners_side(game.seats))):
        return {"owner": None, "rival": "", "owners_result": None}
    results = {side: "win", side.other: "loss", None: "draw"}
    outcome = game.record.outcome if game.listed else None
    return {
        "owner": game.seats.of(side).person,
        "rival": storable(game.seats.of(side.other).key),
        "owners_result": results[outcome.winner] if outcome else None,
    }


def storable(path: str) -> str:
    """A file's name need not be valid text, which SQLite insists on."""
    return path.encode(errors="replace").decode()


def score(db: Connection, game: PlayedGame) -> Score:
    """Of all the counted games of this variant between this game's players."""
    if not (side := owners_side(seats := game.seats)):
        return Score()
    row = db.execute(
        "SELECT wins, draws, losses FROM tallies WHERE owner = ? AND game = ? AND rival = ?",
        (seats.of(side).person, game.record.variant.name, storable(seats.of(side.other).key)),
    ).fetchone()
    counts = [count if isinstance(count, int) else 0 for count in row or Score()]
    return Score(*(counts if side is game.your_side else reversed(counts)))


def tallies(db: Connection, person: int) -> list[Tally]:
    found = []
    query = "SELECT * FROM tallies WHERE owner = ? AND wins + draws + losses > 0"
    for row in db.execute(query, (person,)).fetchall():
        streaks = [
            db.execute(
                f"SELECT streak FROM games WHERE {_SERIES} ORDER BY {column} DESC LIMIT 1",
                dict(row),
            ).fetchone()
            for column in ("id", "streak")
        ]
        tally = Tally(*row[1:], *(streak[0] if streak else 0 for streak in streaks))
        sound = all(isinstance(count, int) and count >= 0 for count in tally[2:])
        if sound and tally.level in tuple(Level):
            found.append(tally)
    return found


def recount(db: Connection, removed: list[Row | None], added: list[Row | None]) -> None:
    """Account for rows that have gone or come. A row that has changed has done both."""
    changed: dict[tuple[int, str, str], list[int]] = {}
    for rows, sign in ((removed, -1), (added, 1)):
        for row in rows:
            if row and row["owners_result"]:
                _add(db, row, sign)
                changed.setdefault((row["owner"], row["game"], row["rival"]), []).append(row["id"])
    for (owner, game, rival), ids in changed.items():
        _mend_streaks(db, {"owner": owner, "game": game, "rival": rival, "id": min(ids)}, max(ids))


def _add(db: Connection, row: Row, sign: int) -> None:
    won, drawn, lost = (sign * (row["owners_result"] == kind) for kind in ("win", "draw", "loss"))
    db.execute(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (owner, game, rival) DO UPDATE SET
            wins = wins + excluded.wins, assisted_wins = assisted_wins + excluded.assisted_wins,
            draws = draws + excluded.draws, losses = losses + excluded.losses""",
        (row["owner"], row["game"], row["rival"], won, won * row["assisted"], drawn, lost),
    )


def _mend_streaks(db: Connection, series: dict[str, object], last_changed: int) -> None:
    """Renumber from the first changed game on, up to a game past the last that is right."""
    before = db.execute(
        f"SELECT streak FROM games WHERE {_SERIES} AND id < :id ORDER BY id DESC LIMIT 1", series
    ).fetchone()
    streak = before[0] if before else 0
    mended = []
    query = f"SELECT id, owners_result, streak FROM games WHERE {_SERIES} AND id >= :id ORDER BY id"
    for game_id, result, stored in db.execute(query, series):
        streak = streak + 1 if result == "win" else 0
        if streak != stored:
            mended.append((streak, game_id))
        elif game_id > last_changed:
            break
    db.executemany("UPDATE games SET streak = ? WHERE id = ?", mended)
