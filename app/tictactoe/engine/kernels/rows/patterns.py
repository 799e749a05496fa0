"""What a mark on a cell would make along one line, and what its four lines add up to.

The names are Gomoku's and scale with K: a FIVE is K in a row, a FOUR is one move short of it,
and an OPEN_FOUR can be completed in two places. Each lesser shape is one move short of the
shape two steps above it.

Each side of a cell is coded as a number: its own marks as bits, nearest first, and above them
one bit for the first obstacle (an opposing mark, the edge, or the end of a line's reach).
"""

from functools import cache
from itertools import product

import numpy as np

from tictactoe.engine.kernels.jit import Array

DEAD, ONE, OPEN_ONE, TWO, OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR, FIVE = range(10)

# A cell's threat class.
QUIET, MAKES_FOUR, MAKES_TWO_FOURS, MAKES_FIVE = range(4)

# What a free cell is worth for each shape, and on top for the two best shapes together.
_SHAPE_POINTS = np.array([0, 0, 1, 2, 5, 6, 14, 12, 30, 30])
_PAIR_POINTS = {
    (OPEN_TWO, OPEN_TWO): 4,
    (THREE, OPEN_TWO): 4,
    (THREE, THREE): 4,
    (OPEN_THREE, OPEN_TWO): 10,
    (OPEN_THREE, THREE): 10,
    (OPEN_THREE, OPEN_THREE): 40,
    (FOUR, OPEN_TWO): 14,
    (FOUR, THREE): 14,
    (FOUR, OPEN_THREE): 60,
}


@cache
def line_tables(length: int) -> tuple[Array, Array]:
    """Shape and weight, by the codes of a cell's two sides.

    The weight sums 2 ** marks over the open lines through the cell, as the Erdős–Selfridge
    bound needs it.
    """
    codes = np.arange(1 << length)
    room = np.array([max(code.bit_length() - 1, 0) for code in range(1 << length)])
    spots = np.arange(length - 1)
    marked = (codes[:, None] >> spots & 1) * (spots < room[:, None])
    marks_within = np.hstack([np.zeros((len(codes), 1), int), marked.cumsum(axis=1)])

    weight = np.zeros((len(codes), len(codes)), np.int16)
    shape = np.zeros_like(weight)
    for left in range(length):
        right = length - 1 - left
        fits = (room >= left)[:, None] & (room >= right)
        marks = marks_within[:, left, None] + marks_within[:, right]
        weight += fits * (1 << marks)
        shape = np.maximum(shape, fits * np.where(marks == length - 1, FIVE, ONE))

    # For each free spot, the code once it is marked. Code 0 stands for no spot, and is DEAD.
    grown = np.where((spots < room[:, None]) & (marked == 0), codes[:, None] | 1 << spots, 0).T
    for _ in range(4):
        one_more = np.array([*(shape[g, :] for g in grown), *(shape[:, g] for g in grown)])
        fives = (one_more == FIVE).sum(axis=0)
        lesser = np.select([fives > 1, fives == 1], [OPEN_FOUR, FOUR], one_more.max(axis=0) - 2)
        shape = np.maximum(shape, lesser)
    return shape, weight


@cache
def cell_tables() -> tuple[Array, Array]:
    """Threat class and points, by a cell's four shapes as the digits of a decimal number."""
    shapes = np.sort(np.indices((10,) * 4, np.int8).reshape(4, -1), axis=0)
    best, second = shapes[3], shapes[2]
    threat = np.select(
        [best == FIVE, (best == OPEN_FOUR) | (second == FOUR), best == FOUR],
        [MAKES_FIVE, MAKES_TWO_FOURS, MAKES_FOUR],
        QUIET,
    )
    pairs = np.array([_PAIR_POINTS.get(pair, 0) for pair in product(range(10), range(10))])
    return threat, _SHAPE_POINTS[shapes].sum(axis=0) + pairs.reshape(10, 10)[best, second]
