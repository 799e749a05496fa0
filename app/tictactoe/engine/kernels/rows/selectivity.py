"""Where the search spends its depth, and where it gives up. All of it is guesswork, never proof.

The numbers are in `margins.json`.
"""

import numpy as np

from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.rows.board import Board, row_of
from tictactoe.engine.kernels.rows.evaluation import LARGEST_ESTIMATE, USUAL_DOUBT
from tictactoe.engine.kernels.rows.patterns import THREATENS
from tictactoe.engine.kernels.rows.threats import makes_four
from tictactoe.engine.kernels.rows.weights import Margins

PLY = 8
"""Depth is counted in eighths of a ply, so that a move can cost more or less than a whole one."""

_LOGARITHM = np.rint(16 * np.log(np.maximum(1, np.arange(512)))).astype(np.int64)


@kernel
def is_estimate(score: int) -> bool:
    return abs(score) <= LARGEST_ESTIMATE


@kernel
def threatens(board: Board, cell: int) -> bool:
    """Whether a move makes an open three or a four."""
    return bool(board.facts[row_of(board, board.ply & 1), cell] & THREATENS)


@kernel
def widened(margins: Margins, points: int, doubt: int) -> int:
    """A sharp position needs wider margins than a calm one."""
    more = points * (doubt - USUAL_DOUBT) * margins.heed_of_doubt // (64 * USUAL_DOUBT)
    return max(0, points + int(more))


@kernel
def safe_lead(margins: Margins, depth: int, doubt: int, defending: bool) -> int:
    """By how much an estimate may yet fall, with so much depth left."""
    lead = (margins.lead + margins.lead_per_ply * depth // PLY) * (depth > 0)
    return widened(margins, lead + margins.lead_when_defending * defending, doubt)


@kernel
def hopeless_deficit(margins: Margins, depth: int, doubt: int) -> int:
    """By how much an estimate may yet rise, unless a run of fours wins."""
    deficit = margins.deficit + margins.deficit_per_square_ply * depth * depth // PLY**2
    return widened(margins, deficit, doubt)


@kernel
def quiet_gain(margins: Margins, depth: int, doubt: int) -> int:
    """By how much a move that threatens nothing may raise it."""
    return widened(margins, margins.gain + margins.gain_per_ply * max(depth, 0) // PLY, doubt)


@kernel
def cost_of(board: Board, cell: int, defending: bool) -> int:
    """An open three costs half a ply. A four costs more, but its forced reply is all but free."""
    if makes_four(board, cell, board.ply & 1):
        return 6 if defending else 11
    return 4 if threatens(board, cell) and not defending else PLY


@kernel
def too_late(
    margins: Margins, depth: int, index: int, gap: int, defending: bool, losing: bool
) -> bool:
    """Whether a move is too far down the list, or its priority too far below the first one's.

    While every move so far is `losing`, a few more get their chance.
    """
    depth = max(depth, 0)
    if defending:
        enough = 1 + margins.defences_per_ply * depth // PLY // 8
    else:
        enough = (margins.moves + margins.moves_per_ply * depth // PLY) // 8
    if losing:
        return index >= enough + 4
    return index >= enough or gap > margins.gap + margins.gap_per_ply * depth // PLY


@kernel
def reduction(
    margins: Margins, depth: int, index: int, gap: int, principal: bool, cut: bool, forcing: bool
) -> int:
    """How much shallower a late move's first look is."""
    if depth < 2 * PLY:
        return 0
    lateness = _LOGARITHM[depth // PLY] * _LOGARITHM[index + 1] * margins.reduction_by_index
    lateness += min(gap, 1000) * margins.reduction_by_gap
    return max(0, int(lateness >> 12) + 5 * cut - 6 * principal - 3 * forcing)
