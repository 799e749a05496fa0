"""Everything that bad input raises."""

import reprlib
from typing import Any, Self

from tictactoe.text import Text, excerpt


class TicTacToeError(ValueError):
    """Bad input. `text` names the cause and can be translated."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def reworded(self, text: Text) -> Self:
        """The same kind of error in other words, such as with the place where it happened."""
        return type(self)(text)


class UnknownGameError(TicTacToeError):
    """No game has this name, or its size is impossible."""


class UnknownLevelError(TicTacToeError):
    """No level has this name."""


class MalformedMoveError(TicTacToeError):
    """The text is not the name of a cell."""


class IllegalMoveError(TicTacToeError):
    """The move is well formed, but the rules forbid it here."""


class OffBoardError(IllegalMoveError):
    """The cell would need a bigger board."""


class IllegalPositionError(TicTacToeError):
    """No game can go on from this board, or the text is not a board."""


class GameOverError(TicTacToeError):
    """A finished game has no move to search for."""


class TimeLimitError(TicTacToeError):
    """The time allowed is not a number of seconds."""


class RecordError(TicTacToeError):
    """A game could not be read or written."""


class EngineError(RuntimeError):
    """The engine for the big games could not be loaded."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class LibraryError(TicTacToeError):
    """The library of played games cannot be used just now."""


class LibraryBusyError(LibraryError):
    """Another process holds the library's lock."""


class DamagedGameError(LibraryError):
    """One game of the library cannot be read. The rest is sound."""


def check_kind(name: str, value: object, kind: Any, wanted: Text) -> None:
    """For an argument of a public function."""
    if not isinstance(value, kind):
        raise _wrong_kind(name, value, wanted)


def check_flag(name: str, value: object) -> None:
    """The text "False" would count as true."""
    if hasattr(value, "__len__") or value not in (True, False):
        raise _wrong_kind(name, value, Text("True or False"))


def _wrong_kind(name: str, value: object, wanted: Text) -> TicTacToeError:
    shown = excerpt(reprlib.repr(value))
    return TicTacToeError(
        Text("{name} must be {kind}, not {value}.", name=name, kind=wanted, value=shown)
    )
