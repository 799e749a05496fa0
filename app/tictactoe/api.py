"""The public functions, which the package hands out as its own."""

from collections.abc import Callable, Iterable
from os import PathLike
from random import Random
from typing import TYPE_CHECKING

from tictactoe import engine
from tictactoe.engine import Analysis, Solution
from tictactoe.level import find_level
from tictactoe.play.record import GameRecord
from tictactoe.players.score import MatchGame, MatchResult
from tictactoe.rules import Position, find_variant, read_board

if TYPE_CHECKING:
    from tictactoe.players.openings import Openings
    from tictactoe.players.series import Contestant


def position(
    game: str = "classic", moves: str | Iterable[str] = (), board: str | None = None
) -> Position:
    """The position after `moves`: text such as "b2 a1", or a sequence of cell names.

    They are played from `board`, such as "o.x/x../xoo x", or else from the empty board.
    """
    return _lead_in(game, moves, board).position


def choose_move(
    position: Position, level: str = "best", seconds: float | None = 1.0, seed: int | None = None
) -> str:
    """The cell that the computer plays at this level."""
    cell = engine.choose_move(position, find_level(level), engine.Limit(seconds), Random(seed))
    return position.variant.grid.name(cell)


def analyze(position: Position, seconds: float | None = 1.0) -> Analysis:
    """Every legal move's value, best first, and the expected line."""
    return engine.analyze(position, engine.Limit(seconds))


def solve(position: Position, seconds: float | None = None) -> Solution:
    """The position's value and a best move. With no `seconds` it runs until it has a proof."""
    return engine.solve(position, engine.Limit(seconds))


def match(
    a: "Contestant",
    b: "Contestant",
    game: str = "classic",
    games: int = 20,
    seconds: float | tuple[float | None, float | None] | None = 1.0,
    seed: int | None = None,
    *,
    moves: str | Iterable[str] = (),
    board: str | None = None,
    openings: "Openings | None" = None,
    save: str | PathLike[str] | None = None,
    on_game: Callable[[MatchGame], object] | None = None,
) -> MatchResult:
    """Play `games` games, with `a` as X in the first and then by turns. The result is `a`'s.

    A player is a level's name, the path of a bot, or a function from a position to a cell's
    name. `seconds` may be a pair, one for each. What bots print goes to standard error.
    """
    from tictactoe.players.archive import Archive
    from tictactoe.players.series import Series, enter

    lead_in = _lead_in(game, moves, board)
    seconds_a, seconds_b = seconds if isinstance(seconds, tuple) else (seconds, seconds)
    entrants = enter(a, seconds_a, lead_in.variant), enter(b, seconds_b, lead_in.variant)
    series = Series(*entrants, lead_in, games, seed, openings)
    archive = None if save is None else Archive(save, series)
    series.play(archive.keep if archive else None, on_game)
    return series.result


def _lead_in(game: str, moves: str | Iterable[str], board: str | None) -> GameRecord:
    rules = find_variant(game)
    start = None if board is None else read_board(rules, board)
    if isinstance(moves, str):
        from tictactoe.records.game_text import read_moves

        return read_moves(moves, rules, start).record
    return GameRecord.replay(start or rules.start(), map(rules.grid.parse, moves))
