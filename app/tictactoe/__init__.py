"""Tic-tac-toe and its bigger relatives: rules, an opponent and analysis. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Analysis",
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
    "UnknownGameError",
    "UnknownLevelError",
    "__version__",
    "analyze",
    "choose_move",
    "match",
    "position",
    "solve",
]
_HOMES = ("api", "engine", "errors", "version")

if TYPE_CHECKING:
    from tictactoe.api import analyze, choose_move, match, position, solve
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
    from tictactoe.players.score import MatchGame, MatchResult
    from tictactoe.rules import Position
    from tictactoe.version import __version__
else:

    def __getattr__(name: str) -> object:
        """Every part of the app is imported through here, and none should pay for all the rest."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        # `api` comes first, since the engine has functions of the same names.
        homes = (import_module(f"{__name__}.{home}") for home in _HOMES)
        return globals().setdefault(name, next(vars(h)[name] for h in homes if name in vars(h)))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
