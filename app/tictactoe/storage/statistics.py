"""Wins, draws, losses and streaks, counted from the games whenever they are asked for."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from sqlite3 import Connection

from tictactoe.game.game import PlayedGame, Score
from tictactoe.level import Level
from tictactoe.rules import Result
from tictactoe.storage.rows import storable

_COUNTED = "own AND kept AND result IS NOT NULL"


@dataclass
class Tally:
    """One person's results at one variant against one level."""

    game: str
    level: Level
    wins: int = 0
    assisted_wins: int = 0
    draws: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    first_win: date | None = field(default=None, compare=False)
    first_draw: date | None = field(default=None, compare=False)


def score(db: Connection, game: PlayedGame) -> Score:
    """Of all the counted games of this variant between this game's players."""
    you, opponent = game.options.you, game.options.opponent
    if not (you.person or opponent.person):
        return Score()
    query = f"""SELECT result, count(*) FROM games WHERE {_COUNTED} AND game = ?
        AND x_person IS ? AND x_player = ? AND o_person IS ? AND o_player = ? GROUP BY result"""
    as_x, as_o = (
        dict(db.execute(query, (game.record.variant.name, *columns)).fetchall())
        for columns in (
            (x.person, storable(x.player), o.person, storable(o.player))
            for x, o in ((you, opponent), (opponent, you))
        )
    )
    pairs = ("x", "o"), ("draw", "draw"), ("o", "x")
    return Score(*(as_x.get(first, 0) + as_o.get(second, 0) for first, second in pairs))


def tallies(db: Connection, person: int) -> list[Tally]:
    found: dict[tuple[str, str], Tally] = {}
    # The + keeps SQLite to the index of counted games, however many are imported.
    query = f"""SELECT game, x_player || o_player, x_person IS :person, result, assisted, started
        FROM games
        WHERE {_COUNTED} AND :person IN (x_person, o_person) ORDER BY +id"""
    levels = set(Level)
    for game, rival, was_x, result, assisted, started in db.execute(query, {"person": person}):
        if rival in levels:
            tally = found.get((game, rival)) or Tally(str(game), Level(rival))
            won = result == (Result.X if was_x else Result.O)
            tally.wins += won
            tally.assisted_wins += won and bool(assisted)
            tally.draws += result == Result.DRAW
            tally.losses += not won and result != Result.DRAW
            tally.streak = tally.streak + 1 if won else 0
            tally.best_streak = max(tally.best_streak, tally.streak)
            if won and not tally.first_win:
                tally.first_win = _day(started)
            elif result == Result.DRAW and not tally.first_draw:
                tally.first_draw = _day(started)
            found[game, rival] = tally
    return list(found.values())


def _day(started: object) -> date:
    with suppress(ValueError):
        return date.fromisoformat(str(started)[:10])
    return date.min
