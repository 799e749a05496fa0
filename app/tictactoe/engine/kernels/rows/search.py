"""Selective alpha-beta for K in a row: `engine/alphabeta.py`, and the steps that make it deep.

It skips and shortens unpromising moves, so its estimates are guesses. But a position in which a
move was skipped is never called lost, so a decisive score has met every defence and is a proof.
"""

from tictactoe.engine.kernels.jit import kernel
from tictactoe.engine.kernels.memory import (
    AT_MOST,
    EXACT,
    NO_MOVE,
    TOP_PRIORITY,
    Memory,
    bound_of,
    entry_move,
    entry_score,
    expect,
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
from tictactoe.engine.kernels.rows.weights import SCALE, TO_MOVE, WAITING
from tictactoe.engine.scores import DECISIVE, DRAW, INFINITY, WIN

PLY = 2
"""Depth is counted in half plies, so that a move can cost less than a whole one."""
_SEEMS_LOST = -20_000
_SEARCH_ON = INFINITY

_LEAF_FOURS = 8
_DEFENCES_PAST_THE_HORIZON = 2 * PLY
_FUTILITY_DEPTH = 4 * PLY
_FUTILITY_PER_PLY = 80
_MOVES_AT_THE_HORIZON = 5
_MOVES_PER_PLY = 2
_DEFENCES_AT_THE_HORIZON = 1
_LATE_MOVES = 7
_KILLER_PRIORITY = 768


@kernel
def evaluate(board: Board) -> int:
    side = board.ply & 1
    lead: int = board.points[side, TO_MOVE] - board.points[side ^ 1, WAITING] + board.tempo
    return lead // SCALE


@kernel
def futility(board: Board, depth: int, beta: int) -> int:
    """With no threat to answer, a lead that the remaining plies can hardly undo is enough."""
    if depth > _FUTILITY_DEPTH or beta < -DECISIVE or must_defend(board):
        return _SEARCH_ON
    margin = evaluate(board) - _FUTILITY_PER_PLY * max(depth, 0) // PLY
    return margin if margin >= beta else _SEARCH_ON


@kernel
def quiescence(board: Board, memory: Memory, depth: int) -> int:
    """At the horizon, try a VCF. An open three is answered first, or the estimate would lie."""
    win = run_of_fours(board, memory, NO_MOVE, _LEAF_FOURS, QUICK)
    if win:
        return win
    if must_defend(board) and depth > -_DEFENCES_PAST_THE_HORIZON:
        return _SEARCH_ON
    return evaluate(board)


@kernel
def cost_of_a_move(count: int, defending: bool) -> int:
    """Forced replies are extended: an only move is free, and a defence costs half a ply."""
    if count == 1:
        return 0
    return PLY // 2 if defending else PLY


@kernel
def moves_worth_trying(depth: int, defending: bool) -> int:
    if defending:
        return _DEFENCES_AT_THE_HORIZON + max(depth, 0) // PLY
    return _MOVES_AT_THE_HORIZON + _MOVES_PER_PLY * max(depth, 0) // PLY


@kernel
def reduced(depth: int, below: int, index: int) -> int:
    """The depth of a late move's first look."""
    if depth < 2 * PLY:
        return below
    return max(0, below - (PLY if index < _LATE_MOVES else 2 * PLY))


@kernel
def store(
    board: Board, memory: Memory, depth: int, bound: int, score: int, move: int, earlier: int
) -> None:
    """A proof holds whatever the window was. Where no move stood out, the old one is kept."""
    if abs(score) > DECISIVE:
        bound = EXACT
    elif bound == AT_MOST and earlier != NO_MOVE:
        move = earlier
    remember(memory, board.keys[0], depth, bound, score, move)


@kernel
def search(board: Board, memory: Memory, depth: int, alpha: int, beta: int) -> int:
    # Step 1. Threats that already decide the game.
    memory.nodes += 1
    known = decided(board)
    if known or interrupted(memory):
        return known

    # Step 2. Transposition table.
    entry = recall(memory, board.keys[0])
    if settles(entry, depth, alpha, beta):
        return entry_score(entry)

    if forced_block(board) == NO_MOVE:
        # Step 3. Futility pruning.
        score = futility(board, depth, beta)
        # Step 4. Quiescence search.
        if score == _SEARCH_ON and depth <= 0:
            score = quiescence(board, memory, depth)
        if score != _SEARCH_ON:
            return score

    # Step 5. Move ordering: the table's move, the killer move, and then the learned priorities.
    count, defending = list_moves(board, memory), must_defend(board)
    if count == 0:
        return board.ply + 4 - WIN if defending else DRAW
    promote(memory, board.ply, count, entry_move(entry), TOP_PRIORITY)
    promote(memory, board.ply, count, board.killer[board.ply], _KILLER_PRIORITY)

    # Step 6. Extensions.
    below = depth - cost_of_a_move(count, defending)
    enough = moves_worth_trying(depth, defending)
    best, best_move, first_alpha = -INFINITY, NO_MOVE, alpha
    for index in range(count):
        # Step 7. Late move pruning. Only where a loss would decide something is it proven in full.
        selective = alpha > -DECISIVE
        if selective and index >= enough:
            best = max(best, _SEEMS_LOST)
            break
        cell = take_best(memory, board.ply, index, count)
        expect(memory, board.keys[0] ^ board.cell_keys[cell, board.ply & 1, 0])
        play(board, cell)

        # Step 8. Principal variation search: a null window shows that a later move is no better.
        in_full, score = index == 0, 0
        if not in_full:
            # Step 9. Late move reductions.
            first_look = reduced(depth, below, index) if selective else below
            score = -search(board, memory, first_look, -alpha - 1, -alpha)
            in_full = score > alpha and (first_look < below or score < beta)
        if in_full:
            score = -search(board, memory, below, -beta, -alpha)
        take_back(board, cell)
        if interrupted(memory):
            return 0

        # Step 10. Beta cutoff. Any proven win is enough, and a loss never is: it would leave moves
        # untried, and yet pass for a proof.
        if score > best:
            best, best_move, alpha = score, cell, max(alpha, score)
            if best >= min(max(beta, -DECISIVE), DECISIVE):
                if count > 1 and not defending:
                    board.killer[board.ply] = cell
                break

    # Step 11. Store the result.
    store(
        board, memory, depth, bound_of(best, first_alpha, beta), best, best_move, entry_move(entry)
    )
    return best
