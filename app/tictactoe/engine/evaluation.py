"""Judging a position or a move without looking ahead, from the lines that are still open."""

import math

from tictactoe.rules import Cell, Line, Mark, Position, Variant, cells_in

_POINTS_PER_LINE = 10
_LARGEST_ESTIMATE = 5000
_COMPLETING, _BLOCKING = 10_000, 100


def evaluate(position: Position) -> int:
    """A guess at the score: my open lines against my opponent's."""
    me = position.to_move
    lead = _prospects(position, me) - _prospects(position, me.other)
    lead = max(-_LARGEST_ESTIMATE, min(_LARGEST_ESTIMATE, lead))
    return -lead if position.variant.lines_lose else lead


def _prospects(position: Position, mark: Mark) -> int:
    """A line counts by the square of its marks: two in one line beat one in each of two."""
    marks = position.marks(mark)
    squares = sum((line & marks).bit_count() ** 2 for line in position.open_lines(mark))
    regions = sum(len(region.cells) for region in position.regions() if region.owner is mark)
    return _POINTS_PER_LINE * (squares + 2 * regions)


def promising_first(position: Position) -> list[Cell]:
    """The sooner a good move is tried, the more can be pruned.

    So try completing a line first, then blocking one, then the cells that lie on most lines.
    """
    free, mine = position.free(), position.marks(position.to_move)
    worth = list(map(len, position.variant.lines_through))
    for line in position.variant.lines:
        gap = line & free
        if gap.bit_count() == 1:
            if line & mine == line ^ gap:
                worth[gap.bit_length() - 1] += _COMPLETING
            elif not line & mine:
                worth[gap.bit_length() - 1] += _BLOCKING
    return sorted(position.moves(), key=worth.__getitem__, reverse=not position.variant.lines_lose)


def reading_order(position: Position) -> Line:
    return position.moves()


def appeal(position: Position, watchful: bool) -> dict[Cell, float]:
    """How much each move catches the eye. Only a `watchful` player sees the opponent's lines."""
    me = position.to_move
    attention = {me: 1.0, me.other: 0.8 if watchful else 0.0}
    weights = {cell: 1 + _pull_of_the_centre(position.variant, cell) for cell in position.moves()}
    for mark, share in attention.items():
        marks = position.marks(mark)
        for line in position.open_lines(mark):
            weight = share * (4 ** (line & marks).bit_count() - 0.75)
            for cell in cells_in(line):
                if cell in weights:
                    weights[cell] += weight
    if position.variant.lines_lose:
        return {cell: 1 / weight for cell, weight in weights.items()}
    return weights


def _pull_of_the_centre(variant: Variant, cell: Cell) -> float:
    """On a big board many cells lie on equally many lines, but people start in the centre."""
    column, row = variant.grid.locate(cell)
    distance = math.dist(
        (column, row), ((variant.grid.width - 1) / 2, (variant.grid.height - 1) / 2)
    )
    return variant.grid.size / 30 / (1 + distance**2 / 3)
