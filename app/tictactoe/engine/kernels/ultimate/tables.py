"""All about a small board, looked up by its code: a base-3 digit a spot, 1 for X, 2 for O."""

from functools import cache

import numpy as np

from tictactoe.engine.kernels.jit import Array, Struct, array
from tictactoe.engine.kernels.memory import random_keys
from tictactoe.engine.kernels.ultimate.weights import Weights
from tictactoe.rules import cells_in
from tictactoe.rules.ultimate import SMALL_LINES

CODES = 3**9
CERTAIN = 1024
LINES = np.array([cells_in(line) for line in SMALL_LINES])
HAS_LINE = np.array([any(mask & line == line for line in SMALL_LINES) for mask in range(512)])


class Tables(Struct):
    """Made once, and shared by every search."""

    free: Array = array(np.uint16, CODES)
    """The playable spots as a mask: none on a won board."""
    captures: Array = array(np.uint16, 2, CODES)
    """For each side, the spots that win the board."""
    chance: Array = array(np.int16, 2, CODES)
    """For each side, its chance of winning the board, out of CERTAIN. 0 means that it cannot."""
    line_points: int
    board_points: int
    capture_points: int
    free_choice_points: int
    tempo_points: int
    move_keys: Array = array(np.int64, 2, 81)
    target_keys: Array = array(np.int64, 10)


def make_tables(weights: Weights) -> Tables:
    tables = Tables.zeroed()
    tables.free[:], tables.captures[:], won, possible, features = _small_boards()
    odds = features @ np.array(weights[: features.shape[-1]])
    chance = np.ceil((CERTAIN - 1) / (1 + np.exp(-odds)))
    tables.chance[:] = np.where(won, CERTAIN, possible * chance)
    tables.line_points = round(weights.line)
    tables.board_points = round(weights.board)
    tables.capture_points = round(weights.capture)
    tables.free_choice_points = round(weights.free_choice)
    tables.tempo_points = round(weights.tempo)
    tables.move_keys[:] = random_keys(2 * 81).reshape(2, 81)
    tables.target_keys[:] = random_keys(10)
    return tables


@cache
def _small_boards() -> tuple[Array, Array, Array, Array, Array]:
    """The free spots; then for each side its captures, if it has won or still can, and features."""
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
    spots = [marks[:, :, kind].sum(axis=2) for kind in ([4], [0, 2, 6, 8], [1, 3, 5, 7])]
    own = [np.ones(masks.shape), *spots, singles, threats > 0, threats > 1]
    theirs = [marks[::-1].sum(axis=2), singles[::-1], threats[::-1] > 0]
    possible = unblocked.any(axis=2) & ~won[::-1]
    return playable @ bits, captures @ bits, won, possible, np.dstack([*own, *theirs])
