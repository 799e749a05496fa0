"""Moves that are mirror images of each other. Textbooks draw only one of them."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from tictactoe.rules.base import Position
from tictactoe.rules.grid import Cell, Grid, Line, cells_in

Mirror = tuple[Cell, ...]
"""The cell that each cell is turned or reflected to."""


def symmetries(position: Position) -> list[Mirror]:
    """The turns and reflections that leave the position as it is."""
    return [mirror for mirror in mirrors(position.variant.grid) if _fits(mirror, position)]


def representatives(position: Position, moves: Sequence[Cell]) -> dict[Cell, Cell]:
    """For each move, the first of `moves` that leads to the same position in a mirror."""
    fitting = symmetries(position)
    first: dict[Cell, Cell] = {}
    for move in moves:
        first.setdefault(move, move)
        for mirror in fitting:
            first.setdefault(mirror[move], first[move])
    return first


def distinct(position: Position, moves: Sequence[Cell]) -> Line:
    first = representatives(position, moves)
    return tuple(move for move in moves if first[move] == move)


def _fits(mirror: Mirror, position: Position) -> bool:
    groups: Iterable[Line] = map(cells_in, (position.crosses, position.noughts))
    if position.variant.has_cycles:
        # The age of each mark counts, and once marks vanish so do the positions gone by.
        if position.fading():
            return False
        groups = [(cell,) for cells in groups for cell in cells]
    marks_fit = all({mirror[cell] for cell in cells} == set(cells) for cells in groups)
    return marks_fit and {mirror[cell] for cell in position.moves()} == set(position.moves())


def images(grid: Grid) -> tuple[Mirror, ...]:
    """The board as it is, and then its `mirrors`."""
    return tuple(range(grid.size)), *mirrors(grid)


@cache
def mirrors(grid: Grid) -> tuple[Mirror, ...]:
    def image(cell: Cell, across: bool, down: bool, turned: bool) -> Cell:
        column, row = grid.locate(cell)
        column = grid.width - 1 - column if across else column
        row = grid.height - 1 - row if down else row
        return grid.cell(row, column) if turned else grid.cell(column, row)

    turns = (False, True) if grid.width == grid.height else (False,)
    ways = [way for way in product((False, True), (False, True), turns) if any(way)]
    return tuple(tuple(image(cell, *way) for cell in range(grid.size)) for way in ways)
