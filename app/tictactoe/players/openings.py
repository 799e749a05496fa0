"""The moves that a match's games begin with."""

import os
from collections.abc import Iterable
from pathlib import Path
from random import Random

from tictactoe.engine import Limit, balanced_opening
from tictactoe.errors import GameOverError, RecordError, TicTacToeError
from tictactoe.records import game_text
from tictactoe.records.parsed import MOST_BYTES, on_line
from tictactoe.rules import Line, Position, Variant
from tictactoe.text import Text, printable

Openings = str | os.PathLike[str] | Iterable[str | Iterable[str]]
"""A file, or the openings themselves: each as text or as cell names."""

_LARGEST_SMALL_BOARD = 36
_RANDOM_MOVES = 2
_HEADING = "moves"


def wants_openings(variant: Variant) -> bool:
    """On a small board a random move would decide the game."""
    return variant.grid.size > _LARGEST_SMALL_BOARD


def random_opening(variant: Variant, rng: Random, limit: Limit) -> Line:
    """At five in a row a random opening is mostly lopsided, so the search has to pass it."""
    if variant.five_rule is not None:
        return balanced_opening(variant, rng, limit)
    position, cells = variant.start(), []
    for _ in range(_RANDOM_MOVES):
        cells.append(rng.choice(position.moves()))
        position = position.after(cells[-1])
    return tuple(cells)


def read_openings(source: Openings, start: Position) -> list[Line]:
    """Every one is checked now, so that a match cannot stop halfway for a typing error."""
    if not isinstance(source, str | os.PathLike):
        return _checked(enumerate(source, start=1), start)
    try:
        return _checked(_rows(Path(source)), start)
    except TicTacToeError as error:
        file = printable(os.fspath(source))
        raise error.reworded(
            Text("Cannot open {file}: {cause}", file=file, cause=error.text)
        ) from None


def _rows(path: Path) -> list[tuple[int, str]]:
    """Each opening with its line number. In a table, they are the column headed "moves"."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RecordError(Text("The system says: {message}.", message=error.strerror)) from None
    if len(data) > MOST_BYTES:
        raise RecordError(Text("It is too large for a list of openings."))
    lines = enumerate(data.decode("utf-8-sig", "replace").splitlines(), start=1)
    rows = [(number, line) for number, line in lines if line.strip()[:1] not in ("", "#")]
    headings = rows[0][1].lower().split("\t") if rows else []
    if _HEADING not in headings:
        return rows
    column = headings.index(_HEADING)
    return [(number, "".join(line.split("\t")[column : column + 1])) for number, line in rows[1:]]


def _checked(rows: Iterable[tuple[int, str | Iterable[str]]], start: Position) -> list[Line]:
    openings = []
    for number, moves in rows:
        try:
            openings.append(_cells(moves, start))
        except TicTacToeError as error:
            raise on_line(number, error) from None
    if not openings:
        raise RecordError(Text("There is no opening in it."))
    return openings


def _cells(moves: str | Iterable[str], position: Position) -> Line:
    names = game_text.cell_names(moves) if isinstance(moves, str) else list(moves)
    for name in names:
        position = position.play(name)
    if position.outcome:
        raise GameOverError(Text("The game is over before the players can move."))
    return tuple(map(position.variant.grid.parse, names))
