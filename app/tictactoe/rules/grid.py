"""Cells, their names, and the straight lines through them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from numbers import Integral
from string import ascii_lowercase
from typing import NamedTuple

from tictactoe.errors import MalformedMoveError, OffBoardError
from tictactoe.text import Text, excerpt, plain

Cell = int
"""A cell's number in reading order: 0 is the top left."""

Line = tuple[Cell, ...]
"""Cells of the board that belong together, such as a straight row."""
Moves = tuple[Cell, ...]
"""Moves: played one after another, or to choose from."""

_CELL_NAME = re.compile(r"([a-z])([0-9]{1,2})")
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))


def mask_of(cells: Iterable[Cell]) -> int:
    """A set of cells as one integer, a bit for each."""
    return sum(1 << cell for cell in cells)


@lru_cache(maxsize=4096)
def cells_in(mask: int) -> Line:
    cells = []
    while mask:
        lowest = mask & -mask
        cells.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(cells)


def not_a_cell(word: str) -> MalformedMoveError:
    return MalformedMoveError(
        Text(
            '"{word}" is not a cell. A cell is a letter and a number, such as b2.',
            word=excerpt(word),
        )
    )


class Grid(NamedTuple):
    """A rectangle of cells. Columns count from the left and rows from the top, both from 0."""

    width: int
    height: int

    @property
    def size(self) -> int:
        return self.width * self.height

    def cell(self, column: int, row: int) -> Cell:
        return row * self.width + column

    def locate(self, cell: Cell) -> tuple[int, int]:
        """The cell's column and row."""
        return cell % self.width, cell // self.width

    def contains(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def column_label(self, column: int) -> str:
        return ascii_lowercase[column]

    def row_label(self, row: int) -> str:
        return str(self.height - row)

    def name(self, cell: Cell) -> str:
        return _names(self)[cell]

    def names(self, cells: Iterable[Cell]) -> tuple[str, ...]:
        return tuple(map(_names(self).__getitem__, cells))

    def parse(self, name: str | tuple[int, int]) -> Cell:
        """From its name, or from its row and its column, from 0 at the top left."""
        match name:
            case str() if name in (known := _cells(self)):
                return known[name]
            case [Integral() as down, Integral() as across]:
                return self.checked_cell(int(across), int(down), f"({down}, {across})")
        found = _CELL_NAME.fullmatch(plain(str(name)).strip().lower())
        if not found:
            raise not_a_cell(str(name))
        column, row = ascii_lowercase.index(found[1]), self.height - int(found[2])
        return self.checked_cell(column, row, found[0])

    def checked_cell(self, column: int, row: int, written: str) -> Cell:
        """Like `cell`, for coordinates that a user has `written`."""
        if not self.contains(column, row):
            raise OffBoardError(
                Text(
                    "{cell} is off the board, which runs from a1 to {last}.",
                    cell=excerpt(written),
                    last=self.name(self.width - 1),
                )
            )
        return self.cell(column, row)

    def lines(self, length: int) -> tuple[int, ...]:
        """Every straight run of `length` cells, as masks."""
        return tuple(
            mask_of(self.cell(column + i * across, row + i * down) for i in range(length))
            for across, down in _DIRECTIONS
            for row in range(self.height)
            for column in range(self.width)
            if self.contains(column + (length - 1) * across, row + (length - 1) * down)
        )

    def flanks(self, length: int) -> dict[int, int]:
        """For each of the `lines`, the cells that would make it one longer, as a mask."""
        flanks = dict.fromkeys(self.lines(length), 0)
        for longer in self.lines(length + 1):
            for end in (longer & -longer, 1 << longer.bit_length() - 1):
                flanks[longer ^ end] |= end
        return flanks

    def runs(self, marks: int, cell: Cell) -> list[Line]:
        """The unbroken run of `marks` through one of them, in each of the four directions."""
        return [
            (
                *self._ray(marks, cell, -across, -down)[::-1],
                cell,
                *self._ray(marks, cell, across, down),
            )
            for across, down in _DIRECTIONS
        ]

    def _ray(self, marks: int, cell: Cell, across: int, down: int) -> list[Cell]:
        column, row = self.locate(cell)
        cells = []
        while self.contains(column := column + across, row := row + down):
            if not marks >> self.cell(column, row) & 1:
                break
            cells.append(self.cell(column, row))
        return cells


@lru_cache(maxsize=16)
def _names(grid: Grid) -> list[str]:
    places = map(grid.locate, range(grid.size))
    return [grid.column_label(column) + grid.row_label(row) for column, row in places]


@lru_cache(maxsize=16)
def _cells(grid: Grid) -> dict[str, Cell]:
    return {name: cell for cell, name in enumerate(_names(grid))}
