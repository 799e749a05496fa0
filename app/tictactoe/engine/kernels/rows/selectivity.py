"""Where the search spends its depth, and where it gives up. All of it is guesswork, never proof.

The numbers were tuned together, by matches between small random changes to them (SPSA).
"""

import numpy as np

from tictactoe.engine.kernels.jit import kernel
from tictactoe.engine.kernels.rows.board import Board, row_of
from tictactoe.engine.kernels.rows.evaluation import LARGEST_ESTIMATE
from tictactoe.engine.kernels.rows.patterns import THREATENS
from tictactoe.engine.kernels.rows.threats import makes_four

PLY = 8
"""Depth is counted in eighths of a ply, so that a move can cost more or less than a whole one."""

FUTILITY, QUIESCENCE, SINGULAR, KILLERS, HISTORY, EXTENSIONS, PRUNING, REDUCTIONS = (
    1 << bit for bit in range(8)
)

_LOGARITHM = np.rint(16 * np.log(np.maximum(1, np.arange(512)))).astype(np.int64)


@kernel
def uses(board: Board, technique: int) -> bool:
    return not board.without & technique


@kernel
def is_estimate(score: int) -> bool:
    return abs(score) <= LARGEST_ESTIMATE


@kernel
def threatens(board: Board, cell: int) -> bool:
    """Whether a move makes an open three or a four."""
    return bool(board.facts[row_of(board, board.ply & 1), cell] & THREATENS)


@kernel
def safe_lead(depth: int, defending: bool) -> int:
    """By how much an estimate may yet fall, with so much depth left."""
    return (80 + 87 * depth // PLY) * (depth > 0) + 410 * defending


@kernel
def hopeless_deficit(depth: int) -> int:
    """By how much an estimate may yet rise, unless a run of fours wins."""
    return 165 + 55 * depth * depth // PLY**2


@kernel
def quiet_gain(depth: int) -> int:
    """By how much a move that threatens nothing may raise it."""
    return 115 + 68 * max(depth, 0) // PLY


@kernel
def cost_of(board: Board, cell: int, defending: bool) -> int:
    """An open three costs half a ply. A four costs more, but its forced reply is all but free."""
    if not uses(board, EXTENSIONS):
        return PLY
    if makes_four(board, cell, board.ply & 1):
        return 6 if defending else 11
    return 4 if threatens(board, cell) and not defending else PLY


@kernel
def too_late(depth: int, index: int, gap: int, defending: bool, losing: bool) -> bool:
    """Whether a move is too far down the list, or its priority too far below the first one's.

    While every move so far is `losing`, a few more get their chance.
    """
    depth = max(depth, 0)
    enough = 1 + 13 * depth // (8 * PLY) if defending else 9 + 20 * depth // (8 * PLY)
    return index >= enough + 4 if losing else index >= enough or gap > 430 + 86 * depth // PLY


@kernel
def reduction(depth: int, index: int, gap: int, principal: bool, cut: bool, forcing: bool) -> int:
    """How much shallower a late move's first look is."""
    if depth < 2 * PLY:
        return 0
    lateness = _LOGARITHM[depth // PLY] * _LOGARITHM[index + 1] // 60 + min(gap, 1000) // 36
    return max(0, int(lateness) + 5 * cut - 6 * principal - 3 * forcing)
