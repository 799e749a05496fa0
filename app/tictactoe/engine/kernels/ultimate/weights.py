"""The network that judges Ultimate. `tools/train_ultimate.py` makes `weights.npz`."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from tictactoe.engine.kernels.machine_code import Array

FILE = Path(__file__).with_suffix(".npz")
OUTPUT_SCALE = 2048
SYMMETRIES, UNITS = 8, 32

# The inputs. Each small board has these facts for the side to move, and then for the other: its
# nine marks and its nine spots that would win the board, while the board is open; whether it has
# won the board; and whether it cannot.
WON, HOPELESS, FACTS = 18, 19, 20
# Then comes the board to play, or a free choice; and the same if a board can be won right now.
TARGET = 9 * 2 * FACTS
INPUTS = TARGET + 2 * 10


class Weights(NamedTuple):
    """One hidden layer. Each unit stands for eight: one for each way to turn or mirror a board."""

    inputs: Array
    bias: Array
    outputs: Array

    @classmethod
    def read(cls, path: Path = FILE) -> Self:
        with np.load(path) as stored:
            return cls(*(stored[name] for name in cls._fields))

    def unfolded(self) -> Self:
        inputs = np.hstack(self.inputs[IMAGES])
        return type(self)(inputs, np.tile(self.bias, SYMMETRIES), np.tile(self.outputs, SYMMETRIES))


def _images() -> Array:
    """For each symmetry, where it takes each input."""
    square = np.arange(9).reshape(3, 3)
    images = []
    for spots in (np.rot90(s, turns).ravel() for s in (square, square.T) for turns in range(4)):
        facts = np.array([*spots, *spots + 9, WON, HOPELESS])
        boards = spots[:, None] * 2 * FACTS + np.array([*facts, *facts + FACTS])
        targets = np.array([*spots, 9]) + TARGET
        images.append([*boards.ravel(), *targets, *targets + 10])
    return np.array(images)


IMAGES = _images()
