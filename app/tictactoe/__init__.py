"""Tic-tac-toe and its bigger relatives: rules, an opponent and analysis. See docs/python.md."""

from collections.abc import Iterable
from random import Random

from tictactoe import engine
from tictactoe.engine import Analysis, MoveValue, Solution
from tictactoe.errors import (
    EngineError,
    GameOverError,
    IllegalMoveError,
    IllegalPositionError,
    MalformedMoveError,
    TicTacToeError,
    TimeLimitError,
    UnknownGameError,
    UnknownLevelError,
)
from tictactoe.level import find_level
from tictactoe.rules import Position, find_game, read_board
from tictactoe.version import __version__

__all__ = [
    "Analysis",
    "EngineError",
    "GameOverError",
    "IllegalMoveError",
    "IllegalPositionError",
    "MalformedMoveError",
    "MoveValue",
    "Position",
    "Solution",
    "TicTacToeError",
    "TimeLimitError",
    "UnknownGameError",
    "UnknownLevelError",
    "__version__",
    "analyze",
    "choose_move",
    "position",
    "solve",
]


def position(
    game: str = "classic", moves: str | Iterable[str] = (), board: str | None = None
) -> Position:
    """The position after `moves`: text such as "b2 a1", or a sequence of cell names.

    They are played from `board`, such as "o.x/x../xoo x", or else from the empty board.
    """
    rules = find_game(game)
    start = None if board is None else read_board(rules, board)
    if isinstance(moves, str):
        from tictactoe.records.game_text import read_moves

        return read_moves(moves, rules, start).match.position
    current = start or rules.start()
    for move in moves:
        current = current.play(move)
    return current


def choose_move(
    position: Position, level: str = "best", seconds: float | None = 1.0, seed: int | None = None
) -> str:
    """The cell that the computer plays at this level."""
    cell = engine.choose_move(position, find_level(level), engine.Budget(seconds), Random(seed))
    return position.game.grid.name(cell)


def analyze(position: Position, seconds: float | None = 1.0) -> Analysis:
    """Every legal move's value, best first, and the expected line."""
    return engine.analyze(position, engine.Budget(seconds))


def solve(position: Position, seconds: float | None = None) -> Solution:
    """The position's value and a best move. With no `seconds` it runs until it has a proof."""
    return engine.solve(position, engine.Budget(seconds))
