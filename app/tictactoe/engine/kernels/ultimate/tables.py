"""All about a small board, looked up by its code: a base-3 digit a spot, 1 for X, 2 for O."""

from functools import cache

import numpy as np

from tictactoe.engine.kernels.machine_code import Array, Struct, array
from tictactoe.engine.kernels.memory import random_keys
from tictactoe.engine.kernels.ultimate.weights import FACTS, SYMMETRIES, TARGET, UNITS, Weights
from tictactoe.rules import cells_in
from tictactoe.rules.ultimate import SMALL_LINES

CODES = 3**9
WIDTH = SYMMETRIES * UNITS
LINES = np.array([cells_in(line) for line in SMALL_LINES])
HAS_LINE = np.array([any(mask & line == line for line in SMALL_LINES) for mask in range(512)])


class Tables(Struct):
    """Made once, and shared by every search."""

    inputs: Array = array(np.int16, TARGET, 2, WIDTH)
    """What each fact adds to each unit, with X to move and with O."""
    targets: Array = array(np.int16, 2 * 10, WIDTH)
    """Likewise for the board to play, with the units' bias."""
    outputs: Array = array(np.int16, WIDTH)
    facts: Array = array(np.int64, CODES)
    """As bits: X's `weights.FACTS`, and then O's."""
    free: Array = array(np.uint16, CODES)
    """The playable spots as a mask: none on a won board."""
    captures: Array = array(np.uint16, 2, CODES)
    """For each side, the spots that win the board."""
    move_keys: Array = array(np.int64, 2, 81)
    target_keys: Array = array(np.int64, 10)


def make_tables(weights: Weights) -> Tables:
    tables = Tables.zeroed()
    tables.free[:], tables.captures[:], tables.facts[:] = small_boards()
    inputs, bias, tables.outputs[:] = weights.unfolded()
    tables.inputs[:, 0] = inputs[:TARGET]
    tables.inputs[:, 1] = inputs[:TARGET].reshape(9, 2, -1)[:, ::-1].reshape(TARGET, WIDTH)
    tables.targets[:] = inputs[TARGET:] + bias
    tables.move_keys[:] = random_keys(2 * 81).reshape(2, 81)
    tables.target_keys[:] = random_keys(10)
    return tables


@cache
def small_boards() -> tuple[Array, Array, Array]:
    """The free spots, each side's captures, and the facts."""
    digits = np.arange(CODES)[:, None] // 3 ** np.arange(9) % 3
    bits = 1 << np.arange(9)
    marks = np.array([digits == 1, digits == 2])
    masks = marks @ bits
    won = HAS_LINE[masks]
    playable = (digits == 0) & ~won.any(axis=0)[:, None]
    captures = HAS_LINE[masks[:, :, None] | bits] & playable

    possible = (marks[::-1][:, :, LINES].sum(axis=3) == 0).any(axis=2) & ~won[::-1]
    shown = marks & playable.any(axis=1)[:, None]
    # Both sides' facts take 40 bits, and on Windows NumPy 1 counts in 32.
    facts = np.dstack([shown, captures, won, ~possible]) @ (1 << np.arange(FACTS, dtype=np.int64))
    return playable @ bits, captures @ bits, facts[0] | facts[1] << FACTS
