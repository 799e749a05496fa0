"""The moves that a match's games begin with."""

import os
import re
from collections.abc import Iterable
from random import Random

from tictactoe.engine import Limit, balanced_opening
from tictactoe.errors import GameOverError, RecordError, TicTacToeError, check_kind
from tictactoe.formats import disk, game_text
from tictactoe.formats.decoding import decode
from tictactoe.formats.parsed import on_line
from tictactoe.rules import Grid, Line, Position, Variant
from tictactoe.text import Text, plain

Openings = str | os.PathLike[str] | Iterable[str | Iterable[str]]
"""A file, or the openings themselves: each as text or as cell names."""

_LARGEST_SMALL_BOARD = 36
_RANDOM_MOVES = 2
_HEADING = "moves"
_OFFSETS = re.compile(r"(?:[\s,;\"()]*+[-+]?[0-9]{1,2}+)++[\s,;\"()]*+")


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
    with disk.opened(os.fspath(source)) as file:
        return _checked(_rows(disk.rest_of(file)), start)


def _rows(data: bytes) -> list[tuple[int, str]]:
    """Each opening with its line number. In a table, they are the column headed "moves"."""
    lines = enumerate(decode(data).text.splitlines(), start=1)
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
    check_kind("openings", moves, Iterable, Text("a file or a list"))
    names = _names(moves, position.variant.grid) if isinstance(moves, str) else list(moves)
    for name in names:
        position = position.play(name)
    if position.outcome:
        raise GameOverError(Text("The game is over before the players can move."))
    return tuple(map(position.variant.grid.parse, names))


def _names(line: str, grid: Grid) -> list[str]:
    """Gomocup's files give each move as its offset from the centre, with y downwards."""
    signed = plain(line).replace("−", "-")
    if not _OFFSETS.fullmatch(signed):
        return game_text.cell_names(line)
    numbers = [int(number) for number in re.findall(r"-?[0-9]+", signed)]
    if len(numbers) % 2:
        raise RecordError(Text("Each move needs two offsets from the centre, as in 0,0, 1,-1."))
    return [
        grid.name(grid.checked_cell(grid.width // 2 + x, grid.height // 2 + y, f"{x},{y}"))
        for x, y in zip(numbers[::2], numbers[1::2], strict=True)
    ]
