"""What a bot's answers must be, and the words for each way to fail."""

import math
import reprlib
import traceback
from numbers import Integral
from typing import SupportsFloat

from tictactoe.errors import TicTacToeError
from tictactoe.players.base import Forfeit
from tictactoe.rules import Cell, Position
from tictactoe.text import Text, excerpt, printable

ANSWER_MARKER = b"\0answer:"
"""Tells a Python bot's answers from what it prints."""
_LONGEST_MESSAGE = 200


class ReadsInput(EOFError):
    """What reading standard input raises in a bot."""


def move_text(name: str, function: str, position: Position, move: object) -> str:
    """What `function` returned, as a cell's name. It may be a row and a column."""
    match move:
        case str():
            return move
        case [Integral() as row, Integral() as column]:
            grid = position.variant.grid
            try:
                return grid.name(grid.parse((int(row), int(column))))
            except TicTacToeError as error:
                raise illegal(name, error) from None
    raise Forfeit(
        Text(
            '{name}: {function} returned {value}, which is no move. Return a cell such as "b2", '
            "or (row, column).",
            name=name,
            function=function,
            value=shown(move),
        )
    )


def legal_cell(name: str, position: Position, move: str) -> Cell:
    try:
        cell = position.variant.grid.parse(move)
        position.check(cell)
    except TicTacToeError as error:
        raise illegal(name, error) from None
    return cell


def number(name: str, value: object) -> float:
    try:
        found = float(value) if isinstance(value, SupportsFloat) else math.nan
    except OverflowError:
        found = math.inf if value > 0 else -math.inf  # type: ignore[operator]
    except (TypeError, ValueError):
        found = math.nan
    if math.isnan(found):
        raise Forfeit(
            Text("{name}: evaluate returned {value}, not a number.", name=name, value=shown(value))
        )
    return found


def illegal(name: str, error: TicTacToeError) -> Forfeit:
    return Forfeit(Text("{name} played an illegal move: {cause}", name=name, cause=error.text))


def too_slow(name: str, seconds: float) -> Text:
    return Text(
        "{name} ran out of time: no move in {seconds:g} s. If it has no endless loop, "
        "give it more, with --seconds or the thinking time.",
        name=name,
        seconds=round(seconds, 2),
    )


def slow_to_start(name: str, seconds: float) -> Text:
    return Text(
        "{name} ran out of time: not ready {seconds:g} s after its start.",
        name=name,
        seconds=seconds,
    )


def raised(name: str, file: str, error: BaseException) -> Forfeit:
    """Names the line of the user's `file` that was running, even if the error came from deeper."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    kind = type(error).__name__
    said = "".join(traceback.format_exception_only(error)).strip()
    said = said[said.find(kind) :] if kind in said else said
    if isinstance(error, SyntaxError) and error.filename == file and error.lineno:
        lines.append(error.lineno)
    place = Text("{name}, line {line}", name=name, line=lines[-1]) if lines else name
    if isinstance(error, ReadsInput):
        return Forfeit(
            Text(
                "{place}: a bot cannot read standard input.",
                place=place,
            )
        )
    if isinstance(error, SystemExit):
        return Forfeit(Text("{place}: the bot exited.", place=place))
    return Forfeit(Text("{place}: {error}", place=place, error=printable(said[:_LONGEST_MESSAGE])))


def shown(value: object) -> str:
    return excerpt(reprlib.repr(value))
