"""The numbers that `tools/tune.py` learns from self-play at Gomoku. Every K in a row uses them."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tictactoe.engine.kernels.jit import Array

FILE = Path(__file__).with_name("weights.json")
SCALE = 16
"""Points are stored in sixteenths."""
PRIORITY_SCALE = 128
"""A move with so much more priority is e times as likely to be the best."""
NEAR = 6
"""From so many cells away, a recent move no longer matters."""

# What a free cell's four shapes for one side count for.
TO_MOVE, WAITING, ATTACK, DEFENCE = range(4)


@dataclass(frozen=True, eq=False)
class Weights:
    cells: Array
    """For each of `patterns.SHAPE_SETS`: the points of that side if it is to move and if it
    waits, and the priority of the cell for that side and for its opponent."""
    nearness: Array
    """Priority by the offset from the last move and from the one before, longer leg first."""
    parry: int
    """The priority of stopping an open three."""
    tempo: int
    """The points for being the side to move."""


@cache
def load(file: Path = FILE) -> Weights:
    stored = json.loads(file.read_bytes())
    cells, nearness = np.array([*stored["cells"].values()]), np.array(stored["nearness"])
    return Weights(cells, nearness, stored["parry"], stored["tempo"])
