"""Selective alpha-beta for K in a row: `engine/alphabeta.py`, and the steps that make it deep.

It skips and shortens unpromising moves, so its estimates are guesses. But a position in which a
move was skipped is never called lost, so a decisive score has met every defence and is a proof.
"""

from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.memory import (
    AT_LEAST,
    AT_MOST,
    CELL_BITS,
    EXACT,
    NO_MOVE,
    Memory,
    bound_of,
    entry_bound,
    entry_depth,
    entry_move,
    entry_score,
    expect,
    interrupted,
    is_claimed,
    recall,
    remember,
    set_claim,
    settles,
)
from tictactoe.engine.kernels.rows.board import Board, play, take_back
from tictactoe.engine.kernels.rows.evaluation import LARGEST_ESTIMATE, cached_estimate
from tictactoe.engine.kernels.rows.fours import QUICK, run_of_fours
from tictactoe.engine.kernels.rows.moves import (
    best_entry,
    is_listed,
    list_moves,
    promote,
    put_off,
    rank_moves,
    take_best,
    take_put_off,
    unlist,
)
from tictactoe.engine.kernels.rows.selectivity import (
    PLY,
    cost_of,
    hopeless_deficit,
    is_estimate,
    quiet_gain,
    reduction,
    safe_lead,
    threatens,
    too_late,
)
from tictactoe.engine.kernels.rows.threats import decided, forced_block, must_defend
from tictactoe.engine.scores import DECISIVE, DRAW, INFINITY, WIN

_SEEMS_LOST = -2 * LARGEST_ESTIMATE
_SEARCH_ON = INFINITY
_LEAF_FOURS = 11
_DEFENCES_PAST_THE_HORIZON = 3 * PLY
_SINGULAR_DEPTH, _SINGULAR_EXTENSION = 44, 5
_SHARED_DEPTH = 4 * PLY


@kernel
def best_guess(board: Board, memory: Memory, entry: int) -> tuple[int, int]:
    """The estimate, unless an earlier search has shown it to be too high or low, and its doubt."""
    (estimate, doubt), searched = cached_estimate(board, memory), entry_score(entry)
    corrects = entry_bound(entry) & (AT_LEAST if searched > estimate else AT_MOST)
    return searched if corrects and is_estimate(searched) else estimate, doubt


@kernel
def early_score(
    board: Board, memory: Memory, depth: int, alpha: int, beta: int, guess: int, doubt: int
) -> int:
    """A score with no search of the moves, or _SEARCH_ON."""
    defending, may_prune = must_defend(board), beta - alpha == 1
    # Futility pruning: a lead that the remaining plies can hardly undo is enough.
    least = guess - safe_lead(board.margins, depth, doubt, defending)
    if -DECISIVE < beta <= least and (may_prune or depth <= 0):
        return (least + guess) // 2
    # Razoring: far behind, only a run of fours is worth a look.
    most = guess + hopeless_deficit(board.margins, depth, doubt)
    hopeless = may_prune and not defending and most < alpha < DECISIVE
    if depth > 0 and not hopeless:
        return _SEARCH_ON
    # Quiescence search: try a VCF, and answer any open three, or the estimate would lie.
    win = run_of_fours(board, memory, NO_MOVE, _LEAF_FOURS, QUICK)
    if win:
        return win
    return _SEARCH_ON if defending and depth > -_DEFENCES_PAST_THE_HORIZON else guess


@kernel
def may_be_singular(entry: int, depth: int) -> bool:
    """Whether the table's move did well enough, deep enough, to ask if it is the only good one."""
    trusted = entry_bound(entry) & AT_LEAST != 0 and entry_depth(entry) >= depth - 3 * PLY
    return depth >= _SINGULAR_DEPTH and trusted and is_estimate(entry_score(entry))


@kernel
def order_moves(board: Board, memory: Memory, favourite: int, defending: bool) -> int:
    """All but the table's. Returns the highest priority that any move has on its own merits."""
    rank_moves(board, memory, defending)
    top = best_entry(board, memory) >> 10
    if favourite != NO_MOVE:
        unlist(board, memory, favourite)
    countermove = board.countermove[board.ply & 1, board.played[board.ply + 1]]
    promote(board, memory, countermove, board.margins.countermove_priority)
    if not defending:
        killer, older = board.killer[board.ply], board.killer[max(0, board.ply - 2)]
        promote(board, memory, killer, board.margins.killer_priority)
        promote(board, memory, older, board.margins.older_killer_priority)
    return top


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
def search(board: Board, memory: Memory, depth: int, alpha: int, beta: int, cut: bool) -> int:
    """A fail-soft score for the side to move. `cut` says that a beta cutoff is expected."""
    # Step 1. Threats that already decide the game.
    memory.nodes += 1
    known = decided(board)
    if known or interrupted(memory):
        return known

    # Step 2. Transposition table.
    entry, left_out = recall(memory, board.keys[0]), board.left_out[board.ply]
    if left_out == NO_MOVE and settles(entry, depth, alpha, beta):
        return entry_score(entry)
    principal, forced = beta - alpha > 1, forced_block(board) != NO_MOVE
    favourite = entry_move(entry)
    guess, doubt = (0, 0) if forced else best_guess(board, memory, entry)

    extension = 0
    if left_out == NO_MOVE and not forced:
        # Step 3. Futility pruning, razoring and quiescence search.
        score = early_score(board, memory, depth, alpha, beta, guess, doubt)
        if score != _SEARCH_ON:
            return score

        # Step 4. Singular extension: search without the table's move, to see if it stands alone.
        if favourite != NO_MOVE and may_be_singular(entry, depth):
            bar = entry_score(entry) - board.margins.singular_per_ply * depth // PLY
            board.left_out[board.ply] = favourite
            score = search(board, memory, depth // 2, bar - 1, bar, cut)
            board.left_out[board.ply] = NO_MOVE
            if score >= bar >= beta > -DECISIVE:
                return bar  # Multi-cut: two moves are good enough.
            extension = _SINGULAR_EXTENSION * (score < bar)
        elif favourite == NO_MOVE and depth >= 4 * PLY:
            depth -= PLY // 2  # A position that no search has cared for is likely to matter less.

    # Step 5. Move ordering: the table's move. It is often enough, so the others are ranked later.
    count, defending = list_moves(board, memory), must_defend(board)
    if count == 0:
        return board.ply + 4 - WIN if defending else DRAW
    top, unranked = 0, int(favourite != NO_MOVE and is_listed(board, memory, favourite))

    best, best_move, searched_one, first_alpha = -INFINITY, NO_MOVE, False, alpha
    listed, waiting = count, 0
    while listed or waiting:
        if listed:
            index, listed = count - listed, listed - 1
            if index == unranked and count > 1:
                top = order_moves(board, memory, favourite, defending)
            move = favourite if index < unranked else take_best(board, memory)
        else:
            waiting -= 1
            move, index = take_put_off(board, memory, waiting)
        cell, gap = move & CELL_BITS, max(0, top - (move >> 10))
        if cell == left_out:
            continue

        # Step 6. Late move pruning. Only where a loss would decide something is it proven in full.
        selective, forcing = alpha > -DECISIVE and searched_one, threatens(board, cell)
        if selective:
            if too_late(board.margins, depth, index, gap, defending, best < -LARGEST_ESTIMATE):
                best, listed = max(best, _SEEMS_LOST), 0
                continue
            hope = guess + quiet_gain(board.margins, depth, doubt)
            quiet = not (defending or forcing or principal)
            if quiet and hope < alpha and is_estimate(alpha) and is_estimate(best):
                best = max(best, hope)
                continue

        # Step 7. Parallel search (ABDADA): a later move that another thread is on waits till last.
        key = board.keys[0] ^ board.cell_keys[cell, board.ply & 1, 0]
        expect(memory, key)
        shared = depth >= _SHARED_DEPTH and searched_one
        if shared:
            if listed and is_claimed(memory, key):
                put_off(board, memory, waiting, move, index)
                waiting += 1
                continue
            set_claim(memory, key, True)

        # Step 8. Extensions: threats, only moves and singular moves cost less depth.
        cost = int(forced) if count == 1 else cost_of(board, cell, defending)
        below = depth - max(0, cost - extension * (cell == favourite))
        play(board, cell)

        # Step 9. Principal variation search: a null window shows that a later move is no better.
        in_full, score = not searched_one, 0
        if in_full:
            searched_one = True
        else:
            # Step 10. Late move reductions: its first look is also shallower.
            less = reduction(board.margins, depth, index, gap, principal, cut, forcing)
            look = min(below, max(1, below - less * selective))
            score = -search(board, memory, look, -alpha - 1, -alpha, look < below or not cut)
            in_full = score > alpha and (look < below or principal)
        if in_full:
            score = -search(board, memory, below, -beta, -alpha, not (cut or principal))
        take_back(board, cell)
        if shared:
            set_claim(memory, key, False)
        if interrupted(memory):
            return 0
        if score > alpha and count > 1 and depth > 0:
            board.countermove[board.ply & 1, board.played[board.ply + 1]] = cell

        # Step 11. Beta cutoff. Any proven win is enough, and a loss never is: it would leave moves
        # untried, and yet pass for a proof.
        if score > best:
            best, best_move, alpha = score, cell, max(alpha, score)
            if best >= min(max(beta, -DECISIVE), DECISIVE):
                if not (defending or forced):
                    board.killer[board.ply] = cell
                break

    # Step 12. Store the result, unless a move was left out of it.
    if left_out != NO_MOVE:
        return max(best, _SEEMS_LOST)
    store(board, memory, depth, bound_of(best, first_alpha, beta), best, best_move, favourite)
    return best
