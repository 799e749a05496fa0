"""What a mark on a cell would make along one line, and what its four lines add up to.

The names are Gomoku's and scale with K: a FIVE is K in a row, a FOUR is one move short of it,
and an OPEN_FOUR can be completed in two places. Each lesser shape is one move short of the
shape two steps above it.

Each side of a cell is coded as a number: its own marks as bits, nearest first, and above them
one bit for the first obstacle (an opposing mark, the edge, or the end of a line's reach).
"""

from functools import cache, lru_cache

import numpy as np

from tictactoe.engine.kernels.jit import Array
from tictactoe.engine.kernels.rows.weights import Weights

DEAD, ONE, OPEN_ONE, TWO, OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR, FIVE = range(10)

# A cell's threat class.
QUIET, MAKES_FOUR, MAKES_TWO_FOURS, MAKES_FIVE = range(4)

# The shapes and pairs of shapes that have a weight, in the order of `Weights`.
_WEIGHED = (OPEN_ONE, TWO, OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR)
_WEIGHED_PAIRS = (
    (OPEN_TWO, OPEN_TWO),
    (THREE, OPEN_TWO),
    (THREE, THREE),
    (OPEN_THREE, OPEN_TWO),
    (OPEN_THREE, THREE),
    (OPEN_THREE, OPEN_THREE),
    (FOUR, OPEN_TWO),
    (FOUR, THREE),
    (FOUR, OPEN_THREE),
)
# The same again for ordering moves, which has to favour what is forcing.
_URGENCY = (1, 2, 5, 6, 14, 12, 30, 4, 4, 4, 10, 10, 40, 14, 14, 60)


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


@lru_cache(maxsize=2)
def cell_tables(weights: Weights) -> tuple[Array, Array, Array]:
    """Threat class, urgency and points, by a cell's four shapes as the digits of a number."""
    shapes = np.sort(np.indices((10,) * 4, np.int8).reshape(4, -1), axis=0)
    best, second = shapes[3], shapes[2]
    threat = np.select(
        [best == FIVE, (best == OPEN_FOUR) | (second == FOUR), best == FOUR],
        [MAKES_FIVE, MAKES_TWO_FOURS, MAKES_FOUR],
        QUIET,
    )
    counts = [(shapes == shape).sum(axis=0) for shape in _WEIGHED]
    counts += [(best == first) & (second == other) for first, other in _WEIGHED_PAIRS]
    features = np.array(counts).T
    return threat, features @ _URGENCY, features @ np.rint(weights[:-1]).astype(int)
