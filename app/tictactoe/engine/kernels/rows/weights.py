"""The numbers by which a K-in-a-row search judges positions and orders moves."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tictactoe.engine.kernels.jit import Array
from tictactoe.engine.kernels.rows.board import UNITS
from tictactoe.engine.kernels.rows.patterns import SHAPE_SETS
from tictactoe.rules import Grid

FILE = Path(__file__).with_name("weights.json")
OUTPUT_SCALE = 256
PRIORITY_SCALE = 128
"""A move with so much more priority is e times as likely to be the best."""
NEAR = 6
"""From so many cells away, a recent move no longer matters."""
ATTACK, DEFENCE = range(2)

# Rules of thumb, by shape from DEAD to OPEN_FOUR and then for a cell's best two shapes together:
# points for the side to move, points for the side that waits, and urgency.
_SINGLES = (
    *((0, 0, 0), (0, 0, 0), (0, 0, 1), (2, 3, 2), (6, 5, 5)),
    *((11, 10, 6), (42, 30, 14), (56, 48, 12), (38, 30, 30)),
)
_PAIRS = {
    (4, 4): (14, 7, 4),
    (4, 5): (17, 12, 4),
    (5, 5): (11, 11, 4),
    (4, 6): (56, 18, 10),
    (5, 6): (32, 21, 10),
    (6, 6): (275, 20, 40),
    (4, 7): (70, 44, 14),
    (5, 7): (28, 41, 14),
    (6, 7): (65, 114, 60),
}


@dataclass(frozen=True, eq=False)
class Weights:
    """A network with one hidden layer, whose inputs count the free cells of each kind."""

    inputs: Array
    """For each of SHAPE_SETS: what it adds to each unit if its side is to move, then if not."""
    bias: Array
    outputs: Array
    """The points for a unit's sum where that is positive, in parts of OUTPUT_SCALE."""
    priorities: Array
    """By whether there is an open three to answer, by ATTACK or DEFENCE, and by kind."""
    nearness: Array
    """Priority by `offsets` from the last move, and from the one before."""


def for_length(length: int) -> Weights:
    """`tools/train_rows.py` learns at five in a row, which says little about other lengths."""
    return load() if length == 5 else rules_of_thumb()


@cache
def load(file: Path = FILE) -> Weights:
    stored = json.loads(file.read_bytes())["weights"]
    return Weights(**{name: np.array(numbers) for name, numbers in stored.items()})


@cache
def rules_of_thumb() -> Weights:
    """A plain sum of points. One unit carries a lead, and another a deficit."""
    moving, waiting, urgency = np.array(
        [
            np.sum([*(_SINGLES[s] for s in shapes), _PAIRS.get(shapes[2:], (0, 0, 0))], axis=0)
            for shapes in SHAPE_SETS
        ]
    ).T
    signs = np.array([1, -1, *[0] * (UNITS - 2)])
    inputs = np.hstack([np.outer(moving, signs), np.outer(-waiting, signs)])
    priorities = np.array([[32, 24], [16, 48]])[..., None] * urgency
    return Weights(
        inputs, -18 * signs, OUTPUT_SCALE * signs, priorities, np.zeros((2, NEAR**2), int)
    )


def offsets(grid: Grid) -> Array:
    """For each two cells, a number for the two legs of the way between them. Far is 0."""
    spots = np.array(np.divmod(np.arange(grid.size), grid.width))
    short, long = np.sort(np.abs(spots[:, :, None] - spots[:, None]), axis=0)
    return np.where(long < NEAR, long * NEAR + short, 0)
