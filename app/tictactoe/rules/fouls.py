"""The moves that Renju forbids X: six or more in a row, two fours, and two open threes.

A four is one move short of exactly five. An open four can be completed at either end. An open
three is one move short of an open four, and that move must itself be allowed.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache, reduce
from itertools import chain, pairwise
from operator import or_

from tictactoe.rules.base import Foul
from tictactoe.rules.grid import Cell, Grid, Line, cells_in
from tictactoe.rules.in_a_row import FIVE
from tictactoe.text import Text


@lru_cache(maxsize=64)
def find_fouls(grid: Grid, crosses: int, noughts: int) -> Mapping[Cell, Foul]:
    """Every free cell that X may not play."""
    # Any foul needs two lines that already hold two crosses each.
    lines = (line for line in _flanks(grid) if not line & noughts)
    gaps = (line & ~crosses for line in lines if (line & crosses).bit_count() >= 2)
    counts = Counter(cell for gap in gaps for cell in cells_in(gap))
    suspects = sorted(cell for cell, count in counts.items() if count > 1)
    return {cell: foul for cell in suspects if (foul := foul_at(grid, crosses, noughts, cell))}


def foul_at(grid: Grid, crosses: int, noughts: int, cell: Cell) -> Foul | None:
    """Why X may not play on a free cell, or None if it may."""
    crosses |= 1 << cell
    # Any foul takes five crosses on the lines through the cell, which few moves have.
    if (crosses & _stars(grid)[cell]).bit_count() < FIVE or _makes_five(grid, crosses, cell):
        return None
    name = grid.name(cell)
    if any(line & crosses == line for lines in _directions(grid)[cell] for line in lines):
        why = Text("{cell} is forbidden: it would make six or more in a row.", cell=name)
        return Foul(why, tuple(run for run in grid.runs(crosses, cell) if len(run) > FIVE))

    flanks = _flanks(grid)
    directions = [
        [line for line in lines if not line & noughts and not flanks[line] & crosses]
        for lines in _directions(grid)[cell]
    ]
    # The two lines of an open four hold the same crosses, and count once.
    fours = {marks for lines in directions for marks in _held(lines, crosses, 4)}
    if len(fours) > 1:
        why = Text("{cell} is forbidden: it would make two fours at once.", cell=name)
        return Foul(why, tuple(map(cells_in, sorted(fours))))

    directions = [lines for lines in directions if len(_held(lines, crosses, 3)) > 1]
    if len(directions) > 1:
        threes = tuple(filter(None, (_open_three(grid, crosses, noughts, d) for d in directions)))
        if len(threes) > 1:
            why = Text("{cell} is forbidden: it would make two open threes at once.", cell=name)
            return Foul(why, threes)
    return None


def _makes_five(grid: Grid, crosses: int, cell: Cell) -> bool:
    lines = (line for lines in _directions(grid)[cell] for line in lines)
    return any(line & crosses == line and not _flanks(grid)[line] & crosses for line in lines)


def _held(lines: list[int], crosses: int, count: int) -> list[int]:
    """The crosses of each line that holds just so many."""
    return [line & crosses for line in lines if (line & crosses).bit_count() == count]


def _open_three(grid: Grid, crosses: int, noughts: int, lines: list[int]) -> Line:
    """The crosses of an open three among the overlapping `lines` of one direction, if any."""
    for first, second in pairwise(lines):
        four = first & second
        if four.bit_count() == 4 and (four & crosses).bit_count() == 3:
            (gap,) = cells_in(four & ~crosses)
            # A move that makes five ends the game, so it makes no open four.
            wins = _makes_five(grid, crosses | 1 << gap, gap)
            if not wins and not foul_at(grid, crosses, noughts, gap):
                return cells_in(four & crosses)
    return ()


@lru_cache(maxsize=4)
def _flanks(grid: Grid) -> dict[int, int]:
    return grid.flanks(FIVE)


@lru_cache(maxsize=4)
def _directions(grid: Grid) -> list[list[list[int]]]:
    """The lines of five through each cell, grouped by direction and in order along it."""
    through: list[dict[int, list[int]]] = [defaultdict(list) for _ in range(grid.size)]
    for line in _flanks(grid):
        cells = cells_in(line)
        for cell in cells:
            through[cell][cells[1] - cells[0]].append(line)
    return [list(by_step.values()) for by_step in through]


@lru_cache(maxsize=4)
def _stars(grid: Grid) -> list[int]:
    """For each cell, all that share a line of five with it."""
    return [reduce(or_, chain(*directions), 0) for directions in _directions(grid)]
