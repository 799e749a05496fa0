"""Wins, draws, losses and streaks, kept up to date game by game so that reading them is quick.

A counted game has a `verdict`, and a `streak`: how many wins in a row end with it.
"""

from sqlite3 import Connection, Row
from typing import NamedTuple

from tictactoe.play.record import GameRecord

_SERIES = "game = :game AND level = :level AND verdict IS NOT NULL"


class Tally(NamedTuple):
    game: str
    level: str
    wins: int
    assisted_wins: int
    draws: int
    losses: int
    streak: int
    best_streak: int


def verdict_of(record: GameRecord) -> str | None:
    """How the user's own finished game against the computer went. Nothing else counts."""
    if not (record.outcome and record.seats.you and record.own):
        return None
    if record.outcome.winner is None:
        return "draw"
    return "win" if record.outcome.winner is record.seats.you else "loss"


def recount(db: Connection, removed: list[Row | None], added: list[Row | None]) -> None:
    """Account for rows that have gone or come. A row that has changed has done both."""
    changed: dict[tuple[str, str], list[int]] = {}
    for rows, sign in ((removed, -1), (added, 1)):
        for row in rows:
            if row and row["verdict"]:
                _add(db, row, sign)
                changed.setdefault((row["game"], row["level"]), []).append(row["id"])
    for (game, level), ids in changed.items():
        _mend_streaks(db, {"game": game, "level": level, "id": min(ids)}, max(ids))


def tallies(db: Connection) -> list[Tally]:
    found = []
    for row in db.execute("SELECT * FROM tallies WHERE wins + draws + losses > 0").fetchall():
        streaks = [
            db.execute(
                f"SELECT streak FROM games WHERE {_SERIES} ORDER BY {column} DESC LIMIT 1",
                dict(row),
            ).fetchone()
            for column in ("id", "streak")
        ]
        tally = Tally(*row, *(streak[0] if streak else 0 for streak in streaks))
        if all(isinstance(count, int) and count >= 0 for count in tally[2:]):
            found.append(tally)
    return found


def _add(db: Connection, row: Row, sign: int) -> None:
    won, drawn, lost = (sign * (row["verdict"] == kind) for kind in ("win", "draw", "loss"))
    db.execute(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (game, level) DO UPDATE SET
            wins = wins + excluded.wins, assisted_wins = assisted_wins + excluded.assisted_wins,
            draws = draws + excluded.draws, losses = losses + excluded.losses""",
        (row["game"], row["level"], won, won * row["assisted"], drawn, lost),
    )


def _mend_streaks(db: Connection, series: dict[str, object], last_changed: int) -> None:
    """Renumber from the first changed game on, up to a game past the last that is right."""
    before = db.execute(
        f"SELECT streak FROM games WHERE {_SERIES} AND id < :id ORDER BY id DESC LIMIT 1", series
    ).fetchone()
    streak = before[0] if before else 0
    mended = []
    for game_id, verdict, stored in db.execute(
        f"SELECT id, verdict, streak FROM games WHERE {_SERIES} AND id >= :id ORDER BY id", series
    ):
        streak = streak + 1 if verdict == "win" else 0
        if streak != stored:
            mended.append((streak, game_id))
        elif game_id > last_changed:
            break
    db.executemany("UPDATE games SET streak = ? WHERE id = ?", mended)
