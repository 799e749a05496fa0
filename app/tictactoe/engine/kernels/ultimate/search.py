"""Alpha-beta for Ultimate, and the exhaustive search that proves its endgames.

No move is ever skipped, only searched less deeply, so a decisive score is a proof.
"""

from tictactoe.engine.kernels.jit import kernel
from tictactoe.engine.kernels.memory import (
    EXACT,
    NO_MOVE,
    NO_WIN,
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
    settles_proof,
    take_best,
)
from tictactoe.engine.kernels.ultimate.board import (
    Board,
    decided,
    evaluate,
    key_of,
    line_chances,
    play,
    playable,
    take_back,
)
from tictactoe.engine.scores import DECISIVE, DRAW, INFINITY

_SALTS = (0x6A09E667F3BCC908, 0x3C6EF372FE94F82B)
_MOST_HISTORY = 1 << 14
_FUTILITY_DEPTH = 3
_FUTILITY_PER_PLY = 90
_UNREDUCED_MOVES = 2
_LATE_MOVES = 6


@kernel
def list_moves(board: Board, memory: Memory) -> int:
    """Captures first; last the moves that give away a capture or a free choice."""
    side = board.ply & 1
    count = 0
    first, end = playable(board)
    for small in range(first, end):
        code = board.code[small]
        for spot in range(9):
            if board.free[code] >> spot & 1:
                move, sent_to = 9 * small + spot, board.code[spot]
                harmless = board.free[sent_to] != 0 and board.captures[side ^ 1, sent_to] == 0
                rank = 2 * (board.captures[side, code] >> spot & 1) + harmless
                priority = rank * _MOST_HISTORY + memory.history[side, move]
                memory.moves[board.ply, count] = priority << 10 | move
                count += 1
    return count


@kernel
def reward(board: Board, memory: Memory, move: int, depth: int) -> None:
    side = board.ply & 1
    memory.history[side, move] += depth * depth
    if memory.history[side, move] >= _MOST_HISTORY:
        for other in range(81):
            memory.history[side, other] //= 2


@kernel
def search(board: Board, memory: Memory, depth: int, alpha: int, beta: int) -> int:
    memory.nodes += 1
    known = decided(board)
    if known or interrupted(memory):
        return known
    if depth <= 0:
        return evaluate(board)
    if depth <= _FUTILITY_DEPTH and beta > -DECISIVE:
        margin = evaluate(board) - _FUTILITY_PER_PLY * depth
        if margin >= beta:
            return margin
    key = key_of(board)
    entry = recall(memory, key)
    if settles(entry, depth, alpha, beta):
        return entry_score(entry)

    count = list_moves(board, memory)
    if count == 0:
        return DRAW
    promote(memory, board.ply, count, entry_move(entry), TOP_PRIORITY)
    best, best_move, floor = -INFINITY, NO_MOVE, alpha
    for index in range(count):
        move = take_best(memory, board.ply, index, count)
        play(board, move)
        score = INFINITY
        if index > 0:
            late = depth >= 3 and index >= _UNREDUCED_MOVES and best > -DECISIVE
            reduction = 1 + (index >= _LATE_MOVES) if late else 0
            score = -search(board, memory, depth - 1 - reduction, -floor - 1, -floor)
            if score > floor and (reduction or score < beta):
                score = INFINITY
        if score == INFINITY:
            score = -search(board, memory, depth - 1, -beta, -floor)
        take_back(board, move)
        if interrupted(memory):
            return 0
        if score > best:
            best, best_move, floor = score, move, max(floor, score)
            if best >= beta or best > DECISIVE:
                reward(board, memory, move, depth)
                break
    remember(memory, key, depth, bound_of(best, alpha, beta), best, best_move)
    return best


@kernel
def prove(board: Board, memory: Memory, attacker: int, within: int) -> int:
    """The plies in which the attacker surely wins, if that is `within` or fewer, else NO_WIN."""
    memory.nodes += 1
    attacking = board.ply & 1 == attacker
    if decided(board):
        return 1 if attacking and within >= 1 else NO_WIN
    if within < 2 or line_chances(board, attacker) == 0 or interrupted(memory):
        return NO_WIN
    key = key_of(board) ^ _SALTS[attacker]
    entry = recall(memory, key)
    if settles_proof(entry, within):
        return entry_score(entry)

    count = list_moves(board, memory)
    promote(memory, board.ply, count, entry_move(recall(memory, key_of(board))), TOP_PRIORITY)
    result = NO_WIN
    for index in range(count):
        move = take_best(memory, board.ply, index, count)
        play(board, move)
        plies = prove(board, memory, attacker, within - 1)
        take_back(board, move)
        if interrupted(memory):
            return NO_WIN
        result = NO_WIN if plies == NO_WIN else max(result, plies + 1)
        if (result != NO_WIN) == attacking:
            reward(board, memory, move, within // 2)
            break
    remember(memory, key, within, EXACT, result, NO_MOVE)
    return result
