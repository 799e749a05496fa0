"""What a mark on a cell would make along one line, and what its four lines add up to.

The names are Gomoku's and scale with K: a FIVE is K in a row, a FOUR is one move short of it,
and an OPEN_FOUR can be completed in two places. Each lesser shape is one move short of the
shape two steps above it.

Each side of a cell is coded as a number: its own marks as bits, nearest first, and above them
one bit for the first obstacle (an opposing mark, the edge, or the end of a line's reach).
"""

from enum import Enum, auto
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from tictactoe.engine.kernels.machine_code import Array

DEAD, ONE, OPEN_ONE, TWO, OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR, FIVE = range(10)
FOUL = 10
"""Six in a row, or two fours along one line, for a side that may make neither."""
SHAPES = 11
COMBINATIONS = SHAPES << 12
"""A cell's four shapes are the hexadecimal digits of a number below this."""

# A cell's threat class.
QUIET, MAKES_FOUR, MAKES_TWO_FOURS, MAKES_FIVE = range(4)
SUSPECT = 4
"""Added to QUIET or MAKES_FOUR where the move may be a foul. Any other is surely allowed."""
THREAT_CLASSES = 8

SHAPE_SETS = tuple(combinations_with_replacement(range(FIVE), 4))
"""A cell's four shapes in rising order. A place in this list is a kind of cell."""
WITH_FOULS = 512
"""Added to the kind for a side that has forbidden moves, whose shapes are worth less."""
KINDS = 2 * WITH_FOULS

# A cell's facts are one word: its four shapes, its kind, two flags and its threat class.
KIND_SHIFT, THREAT_SHIFT = 16, 28
ACTIVE, THREATENS = 1 << 26, 1 << 27
"""Whether the network looks at the cell, and whether a move there makes an open three or more."""


class Overline(Enum):
    """What more than K in a row does for a side."""

    WINS = auto()
    IS_VOID = auto()
    IS_FOUL = auto()
    """Two fours and two open threes are then fouls too."""


@cache
def line_tables(length: int, sight: int, overline: Overline) -> tuple[Array, Array]:
    """Shape and weight, by the codes of a cell's two sides, which each cover `sight` cells.

    The weight sums 2 ** marks over the open lines through the cell, as the Erdős–Selfridge
    bound needs it.
    """
    codes = np.arange(2 << sight)
    room = np.array([code.bit_length() - 1 for code in range(2 << sight)])
    spots = np.arange(sight + 1)
    marked = (codes[:, None] >> spots & 1) * (spots < room[:, None])
    marks_within = marked.cumsum(axis=1) - marked
    spoils = marked * (overline is not Overline.WINS) == 1

    weight = np.zeros((len(codes), len(codes)), np.int16)
    shape = np.zeros_like(weight)
    for left in range(length):
        right = length - 1 - left
        fits = (room >= left)[:, None] & (room >= right)
        marks = marks_within[:, left, None] + marks_within[:, right]
        weight += fits * (1 << marks)
        counts = fits & ~spoils[:, left, None] & ~spoils[:, right]
        shape = np.maximum(shape, counts * np.where(marks == length - 1, FIVE, ONE))

    adjoining = marked.cumprod(axis=1).sum(axis=1)
    run = adjoining[:, None] + 1 + adjoining
    # For each free spot, the code once it is marked. Code 0 stands for no spot, and is DEAD.
    grown = np.where((spots < room[:, None]) & (marked == 0), codes[:, None] | 1 << spots, 0).T
    for _ in range(4):
        one_more = np.array([*(shape[g, :] for g in grown), *(shape[:, g] for g in grown)])
        fives = (one_more == FIVE).sum(axis=0)
        lesser = np.select([fives > 1, fives == 1], [OPEN_FOUR, FOUR], one_more.max(axis=0) - 2)
        two_fours = (fives > 1) & (run < length - 1)
        foul = (two_fours | (run > length)) & (overline is Overline.IS_FOUL)
        shape = np.where(foul, DEAD, np.maximum(shape, lesser))
    return np.where(foul, FOUL, shape), weight


@cache
def cell_facts(has_fouls: bool) -> Array:
    """A cell's facts, by its four shapes. The weights say which kinds are ACTIVE.

    A five counts as the dead kind, since the search sees to it, and a FOUL as an open four.
    """
    unsorted = np.indices((SHAPES,) * 4, np.int8).reshape(4, -1)
    shapes = np.sort(unsorted, axis=0)
    best, second = shapes[3], shapes[2]
    five, fours = (shapes == FIVE).any(axis=0), second >= FOUR
    foul = has_fouls & (fours | (best == FOUL))
    suspect = has_fouls & ((shapes == OPEN_THREE).sum(axis=0) > 1)
    threat = np.select(
        [five, foul, suspect & (best >= FOUR), suspect, (best == OPEN_FOUR) | fours, best == FOUR],
        [MAKES_FIVE, SUSPECT, SUSPECT | MAKES_FOUR, SUSPECT, MAKES_TWO_FOURS, MAKES_FOUR],
        QUIET,
    )
    digits = 16 ** np.arange(4)[::-1]
    places = np.searchsorted(np.array(SHAPE_SETS) @ digits, digits @ np.minimum(shapes, OPEN_FOUR))
    kinds = np.where(five | (best == DEAD), 0, places + WITH_FOULS * has_fouls)
    words = threat << THREAT_SHIFT | THREATENS * (best >= OPEN_THREE) | kinds << KIND_SHIFT
    facts = np.zeros(COMBINATIONS, np.uint32)
    facts[digits @ unsorted] = words | digits @ unsorted
    return facts
