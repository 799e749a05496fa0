"""Judges a K-in-a-row position for the side to move. `play` has done most of the network's work."""

import numpy as np

from tictactoe.engine.kernels.jit import kernel
from tictactoe.engine.kernels.rows.board import UNITS, Board, row_of
from tictactoe.engine.kernels.rows.weights import OUTPUT_SCALE

LARGEST_ESTIMATE = 10_000


@kernel
def evaluate(board: Board) -> int:
    side = board.ply & 1
    mine, theirs = board.sums[row_of(board, side)], board.sums[row_of(board, side ^ 1)]
    total = 0
    for unit in range(UNITS):
        active = max(0, np.int16(mine[unit] + theirs[UNITS + unit] + board.bias[unit]))
        total += active * board.outputs[unit]
    return max(-LARGEST_ESTIMATE, min(LARGEST_ESTIMATE, int(np.int32(total)) // OUTPUT_SCALE))
