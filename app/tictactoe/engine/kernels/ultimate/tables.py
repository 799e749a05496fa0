"""All about a small board, looked up by its code: a base-3 digit a spot, 1 for X, 2 for O."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tictactoe.engine.kernels.jit import Array
from tictactoe.engine.kernels.ultimate.weights import Weights
from tictactoe.rules import cells_in
from tictactoe.rules.ultimate import SMALL_LINES

CODES = 3**9
CERTAIN = 1024
LINES = np.array([cells_in(line) for line in SMALL_LINES])
HAS_LINE = np.array([any(mask & line == line for line in SMALL_LINES) for mask in range(512)])


class Tables(NamedTuple):
    free: Array
    """The playable spots as a mask: none on a won board."""
    captures: Array
    """For each side, the spots that win the board."""
    chance: Array
    """For each side, its chance of winning the board, out of CERTAIN."""


@lru_cache(maxsize=2)
def small_boards(weights: Weights) -> Tables:
    digits = np.arange(CODES)[:, None] // 3 ** np.arange(9) % 3
    bits = 1 << np.arange(9)
    marks = np.array([digits == 1, digits == 2])
    masks = marks @ bits
    won = HAS_LINE[masks]
    playable = (digits == 0) & ~won.any(axis=0)[:, None]
    captures = HAS_LINE[masks[:, :, None] | bits] & playable

    in_line = marks[:, :, LINES].sum(axis=3)
    unblocked = in_line[::-1] == 0
    singles = (unblocked & (in_line == 1)).sum(axis=2)
    threats = captures.sum(axis=2)
    corner, edge = weights.corner, weights.edge
    spots = np.array([corner, edge, corner, edge, weights.centre, edge, corner, edge, corner])
    odds = (
        weights.base
        + marks @ spots
        + weights.single * singles
        + weights.threat * (threats > 0)
        + weights.extra_threat * (threats > 1)
        + weights.their_mark * marks[::-1].sum(axis=2)
        + weights.their_single * singles[::-1]
        + weights.their_threat * (threats[::-1] > 0)
    )
    possible = unblocked.any(axis=2) & ~won[::-1]
    chance = np.where(won, CERTAIN, possible * np.ceil((CERTAIN - 1) / (1 + np.exp(-odds))))
    return Tables(playable @ bits, captures @ bits, chance.astype(np.int16))
