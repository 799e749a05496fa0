"""Alpha-beta for Ultimate, and the exhaustive search that proves its endgames.

No move is ever skipped, only searched less deeply, so a decisive score is a proof.
"""

from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.memory import (
    CELL_BITS,
    EXACT,
    NO_MOVE,
    NO_WIN,
    TOP_PRIORITY,
    Memory,
    bound_of,
    entry_move,
    entry_score,
    interrupted,
    recall,
    remember,
    settles,
    settles_proof,
)
from tictactoe.engine.kernels.ultimate.board import (
    Board,
    decided,
    has_open_line,
    key_of,
    play,
    playable,
    take_back,
)
from tictactoe.engine.kernels.ultimate.evaluation import evaluate, play_and_note
from tictactoe.engine.kernels.ultimate.tables import Tables
from tictactoe.engine.scores import DECISIVE, DRAW, INFINITY

_MOST_HISTORY = 1 << 14


@kernel
def list_moves(board: Board, tables: Tables, memory: Memory) -> int:
    """Captures first; last the moves that give away a capture or a free choice.

    Ties go by the history heuristic. Returns how many moves there are.
    """
    side = board.ply & 1
    count = 0
    first, end = playable(board)
    for small in range(first, end):
        code = board.code[small]
        for spot in range(9):
            if tables.free[code] >> spot & 1:
                move, sent_to = 9 * small + spot, board.code[spot]
                harmless = tables.free[sent_to] != 0 and tables.captures[side ^ 1, sent_to] == 0
                rank = 2 * (tables.captures[side, code] >> spot & 1) + harmless
                priority = rank * _MOST_HISTORY + memory.history[side, move]
                memory.moves[board.ply, count] = priority << 10 | move
                count += 1
    return count


@kernel
def reward(board: Board, memory: Memory, move: int, depth: int) -> None:
    """Add a move that caused a cut to the history."""
    side = board.ply & 1
    memory.history[side, move] += depth * depth
    if memory.history[side, move] >= _MOST_HISTORY:
        for other in range(81):
            memory.history[side, other] //= 2


@kernel
def take_best(memory: Memory, ply: int, start: int, count: int) -> int:
    """Swap the best remaining move to `start`. Most nodes are cut long before a sort pays."""
    moves = memory.moves[ply, start:count]
    best: int = moves[0]
    for index in range(len(moves)):
        best = max(best, moves[index])
    index = 0
    while moves[index] != best:
        index += 1
    moves[index], moves[0] = moves[0], best
    return best & CELL_BITS


@kernel
def promote(memory: Memory, ply: int, count: int, cell: int, priority: int) -> None:
    """Add to one move's priority. `TOP_PRIORITY` is for the move that was best last time."""
    if cell != NO_MOVE:
        moves = memory.moves[ply, :count]
        for index in range(len(moves)):
            moves[index] += (moves[index] & CELL_BITS == cell) * (priority << 10)


_SALTS = (0x6A09E667F3BCC908, 0x3C6EF372FE94F82B)
_FUTILITY_DEPTH = 3
_FUTILITY, _FUTILITY_PER_PLY = 30, 20


@kernel
def reduction(depth: int, index: int, best: int) -> int:
    """How many plies less a move after the first gets. None, while every move so far loses."""
    if depth < 2 or best < -DECISIVE:
        return 0
    return min(depth - 1, (3 + 2 * min(index, 9) + depth) // 6)


@kernel
def search(board: Board, tables: Tables, memory: Memory, depth: int, alpha: int, beta: int) -> int:
    """A fail-soft score for the side to move."""
    memory.nodes += 1

    # Step 1. A win in one move.
    known = decided(board, tables)
    if known or interrupted(memory):
        return known

    # Step 2. The horizon, and reverse futility pruning near it: a lead that will surely last.
    if depth <= _FUTILITY_DEPTH:
        estimate = evaluate(board, tables) - (_FUTILITY + _FUTILITY_PER_PLY * depth) * (depth > 0)
        if depth <= 0 or -DECISIVE < beta <= estimate:
            return estimate

    # Step 3. Transposition table.
    key = key_of(board, tables)
    entry = recall(memory, key)
    if settles(entry, depth, alpha, beta):
        return entry_score(entry)

    # Step 4. Move ordering, with the table's move first.
    count = list_moves(board, tables, memory)
    if count == 0:
        return DRAW
    promote(memory, board.ply, count, entry_move(entry), TOP_PRIORITY)

    best, best_move = -INFINITY, NO_MOVE
    for index in range(count):
        move, to_beat = take_best(memory, board.ply, index, count), max(alpha, best)
        play_and_note(board, tables, move)

        # Step 5. Principal variation search: after the first move, a null window need only show
        # that a move is no better. Late move reductions let it do so at less depth.
        score, in_full = 0, index == 0
        if not in_full:
            reduced = reduction(depth, index, best)
            score = -search(board, tables, memory, depth - 1 - reduced, -to_beat - 1, -to_beat)
            in_full = score > to_beat and (reduced > 0 or score < beta)

        # Step 6. The full depth and window, for the first move and for any that surprised.
        if in_full:
            score = -search(board, tables, memory, depth - 1, -beta, -to_beat)
        take_back(board, tables, move)
        if interrupted(memory):
            return 0

        # Step 7. Beta cutoff. A proven win ends the search too.
        if score > best:
            best, best_move = score, move
            if best >= beta or best > DECISIVE:
                reward(board, memory, move, depth)
                break

    remember(memory, key, depth, bound_of(best, alpha, beta), best, best_move)
    return best


@kernel
def prove(board: Board, tables: Tables, memory: Memory, attacker: int, within: int) -> int:
    """The plies in which the attacker surely wins, if that is `within` or fewer, else NO_WIN."""
    memory.nodes += 1
    attacking = board.ply & 1 == attacker

    # Step 1. A win in one move.
    if decided(board, tables):
        return 1 if attacking and within >= 1 else NO_WIN

    # Step 2. Dead lines: the attacker needs three boards in a row that it can still win.
    if within < 2 or not has_open_line(board, tables, attacker) or interrupted(memory):
        return NO_WIN

    # Step 3. Transposition table.
    key = key_of(board, tables) ^ _SALTS[attacker]
    entry = recall(memory, key)
    if settles_proof(entry, within):
        return entry_score(entry)

    # Step 4. Move ordering, with the best move of the alpha-beta search first.
    count = list_moves(board, tables, memory)
    favourite = entry_move(recall(memory, key_of(board, tables)))
    promote(memory, board.ply, count, favourite, TOP_PRIORITY)

    # Step 5. AND/OR search: the attacker needs one move that wins, the defender one that holds.
    result = NO_WIN
    for index in range(count):
        move = take_best(memory, board.ply, index, count)
        play(board, tables, move)
        plies = prove(board, tables, memory, attacker, within - 1)
        take_back(board, tables, move)
        if interrupted(memory):
            return NO_WIN
        result = NO_WIN if plies == NO_WIN else max(result, plies + 1)
        if (result != NO_WIN) == attacking:
            reward(board, memory, move, within // 2)
            break
    remember(memory, key, within, EXACT, result, NO_MOVE)
    return result
