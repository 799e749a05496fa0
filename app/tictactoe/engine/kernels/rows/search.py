"""Selective alpha-beta for K in a row.

It skips and shortens unpromising moves, but only once some move is known not to lose. So its
estimates are guesses, while a decisive score has met every defence and is a proof.
"""

from tictactoe.engine.kernels.jit import kernel
from tictactoe.engine.kernels.memory import (
    NO_MOVE,
    TOP_PRIORITY,
    Memory,
    bound_of,
    entry_move,
    entry_score,
    interrupted,
    promote,
    recall,
    remember,
    settles,
    take_best,
)
from tictactoe.engine.kernels.rows.board import Board, play, take_back
from tictactoe.engine.kernels.rows.fours import QUICK, run_of_fours
from tictactoe.engine.kernels.rows.moves import list_moves
from tictactoe.engine.kernels.rows.threats import decided, forced_block, must_defend
from tictactoe.engine.kernels.rows.weights import SCALE
from tictactoe.engine.scores import DECISIVE, DRAW, INFINITY, WIN

_LEAF_FOURS = 8
_DEFENCES_PAST_THE_HORIZON = 4
_FUTILITY_DEPTH = 4
_FUTILITY_PER_PLY = 80
_MOVES_AT_THE_HORIZON = 5
_MOVES_PER_PLY = 2
_DEFENCES_AT_THE_HORIZON = 2
_LATE_MOVES = 7
_KILLER_PRIORITY = 768


@kernel
def evaluate(board: Board) -> int:
    side = board.ply & 1
    score: int = (board.points[side, 0] - board.points[side ^ 1, 1] + board.tempo) // SCALE
    return score


@kernel
def cut_short(board: Board, memory: Memory, depth: int, beta: int) -> int:
    """A score for a node that needs no more search, or INFINITY."""
    if forced_block(board) != NO_MOVE:
        return INFINITY
    threatened = must_defend(board)
    if depth <= _FUTILITY_DEPTH and beta > -DECISIVE and not threatened:
        margin = evaluate(board) - _FUTILITY_PER_PLY * max(depth, 0)
        if margin >= beta:
            return margin
    if depth <= 0:
        win = run_of_fours(board, memory, NO_MOVE, _LEAF_FOURS, QUICK)
        if win:
            return win
        if depth <= -_DEFENCES_PAST_THE_HORIZON or not threatened:
            return evaluate(board)
    return INFINITY


@kernel
def moves_worth_trying(depth: int, defending: bool) -> int:
    if defending:
        return _DEFENCES_AT_THE_HORIZON + max(depth, 0)
    return _MOVES_AT_THE_HORIZON + _MOVES_PER_PLY * depth


@kernel
def reduction(depth: int, index: int) -> int:
    if depth < 2:
        return 0
    return 1 if index < _LATE_MOVES else 2


@kernel
def search(board: Board, memory: Memory, depth: int, alpha: int, beta: int) -> int:
    memory.nodes += 1
    known = decided(board)
    if known or interrupted(memory):
        return known
    entry = recall(memory, board.keys[0])
    if settles(entry, depth, alpha, beta):
        return entry_score(entry)
    shortcut = cut_short(board, memory, depth, beta)
    if shortcut != INFINITY:
        return shortcut

    count = list_moves(board, memory)
    defending = must_defend(board)
    if count == 0:
        return board.ply + 4 - WIN if defending else DRAW
    promote(memory, board.ply, count, entry_move(entry), TOP_PRIORITY)
    promote(memory, board.ply, count, board.killer[board.ply], _KILLER_PRIORITY)
    below = depth if count == 1 else depth - 1
    enough = moves_worth_trying(depth, defending)
    best, best_move, floor = -INFINITY, NO_MOVE, alpha
    for index in range(count):
        if index >= enough and best > -DECISIVE:
            break
        cell = take_best(memory, board.ply, index, count)
        play(board, cell)
        score = INFINITY
        if index > 0:
            shallower = below - (reduction(depth, index) if best > -DECISIVE else 0)
            score = -search(board, memory, shallower, -floor - 1, -floor)
            if score > floor and (shallower < below or score < beta):
                score = INFINITY
        if score == INFINITY:
            score = -search(board, memory, below, -beta, -floor)
        take_back(board, cell)
        if interrupted(memory):
            return 0
        if score > best:
            best, best_move, floor = score, cell, max(floor, score)
            if best >= beta or best > DECISIVE:
                if count > 1 and not defending:
                    board.killer[board.ply] = cell
                break
    remember(memory, board.keys[0], depth, bound_of(best, alpha, beta), best, best_move)
    return best
