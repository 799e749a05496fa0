"""Tic-tac-toe and its bigger relatives: rules, an opponent and analysis. See docs/python.md."""

from tictactoe.api import analyze, check, choose_move, match, position, solve, tournament, tree
from tictactoe.engine import MoveValue, Solution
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
from tictactoe.players.series import MatchGame, MatchResult
from tictactoe.results import Analysis, CheckResult, TournamentResult, Tree
from tictactoe.rules import Position
from tictactoe.version import __version__

__all__ = [
    "Analysis",
    "CheckResult",
    "EngineError",
    "GameOverError",
    "IllegalMoveError",
    "IllegalPositionError",
    "MalformedMoveError",
    "MatchGame",
    "MatchResult",
    "MoveValue",
    "Position",
    "Solution",
    "TicTacToeError",
    "TimeLimitError",
    "TournamentResult",
    "Tree",
    "UnknownGameError",
    "UnknownLevelError",
    "__version__",
    "analyze",
    "check",
    "choose_move",
    "match",
    "position",
    "solve",
    "tournament",
    "tree",
]
