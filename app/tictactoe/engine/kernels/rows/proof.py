"""The exhaustive search that solves small boards: can one side, the attacker, force a win?"""

from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.memory import (
    CELL_BITS,
    EXACT,
    NO_MOVE,
    NO_WIN,
    Memory,
    entry_score,
    interrupted,
    recall,
    remember,
    settles_proof,
)
from tictactoe.engine.kernels.rows.board import EMPTY, Board, line_weight, play, take_back
from tictactoe.engine.kernels.rows.breaker import BREAKER, solve
from tictactoe.engine.kernels.rows.hypergraph import Hypergraph, load
from tictactoe.engine.kernels.rows.moves import is_listed, list_moves, take_best
from tictactoe.engine.kernels.rows.threats import decided, must_defend
from tictactoe.engine.scores import WIN

_SALTS = (0x6A09E667F3BCC908, 0x3C6EF372FE94F82B)


@kernel
def potential_of(board: Board, side: int) -> int:
    """The sum of 2 ** marks over the side's open lines."""
    total = 0
    for start in range(board.cell_count):
        for line in range(4):
            if board.reach[start, line] == board.length - 1:
                weight = 1
                for distance in range(board.length):
                    mark = board.mark[start + distance * board.step[line]]
                    weight *= 1 if mark == EMPTY else 2 if mark == side else 0
                total += weight
    return total


@kernel
def least_potential(board: Board, attacker: int) -> int:
    """Erdős and Selfridge: below this potential, blocking the heaviest cell stops every line.

    That fails for a defender who may be forbidden the block. Only an open line is needed then.
    """
    if board.has_fouls and attacker == 1:
        return 1
    return 1 << (board.length - (board.ply & 1 == attacker))


@kernel
def symmetric_key(board: Board, attacker: int) -> int:
    key: int = board.keys[0]
    for symmetry in range(1, 8):
        key = min(key, board.keys[symmetry])
    return key ^ _SALTS[attacker]


@kernel
def order_by_weight(board: Board, memory: Memory, attacker: int) -> None:
    for cell in range(board.cell_count):
        if is_listed(board, memory, cell):
            weight = 2 * line_weight(board, cell, attacker) + line_weight(board, cell, attacker ^ 1)
            memory.moves[board.ply, cell] = weight << 10 | cell


@kernel
def blocking_holds(board: Board, graph: Hypergraph, memory: Memory, attacker: int) -> bool:
    """Whether blocking alone stops the attacker. The defender must be free to block anywhere.

    Where only exactly K wins, a win still needs a full line, and a mark still spoils one.
    """
    if board.has_fouls and attacker == 1:
        return False
    ply = (board.ply ^ attacker) & 1
    return load(graph, board, attacker, ply) and solve(graph, memory, ply)[0] == BREAKER


@kernel
def prove(
    board: Board, graph: Hypergraph, memory: Memory, attacker: int, within: int, potential: int
) -> int:
    """The plies in which the attacker surely wins, if that is `within` or fewer, else NO_WIN."""
    memory.nodes += 1
    attacking = board.ply & 1 == attacker

    # Step 1. Threats that decide the game.
    known = decided(board)
    if known:
        plies = WIN - abs(known) - board.ply
        return plies if (known > 0) == attacking and plies <= within else NO_WIN

    # Step 2. The Erdős–Selfridge bound.
    if potential < least_potential(board, attacker) or within < 3 or interrupted(memory):
        return NO_WIN

    # Step 3. Transposition table, up to symmetry.
    key = symmetric_key(board, attacker)
    entry = recall(memory, key)
    if settles_proof(entry, within):
        return entry_score(entry)

    # Step 4. The Maker-Breaker search. It looks to the end, so it is no help for a quick win.
    if within >= board.last_ply - board.ply and blocking_holds(board, graph, memory, attacker):
        remember(memory, key, within, EXACT, NO_WIN, NO_MOVE)
        return NO_WIN

    # Step 5. AND/OR search: the attacker needs one move that wins, the defender one that holds.
    count = list_moves(board, memory)
    order_by_weight(board, memory, attacker)
    # Defences that were not listed lose in four plies.
    unlisted = not attacking and must_defend(board) and within >= 4
    result = 4 if unlisted else NO_WIN
    for _ in range(count):
        cell = take_best(board, memory) & CELL_BITS
        weight = line_weight(board, cell, attacker)
        play(board, cell)
        after = potential + weight if attacking else potential - weight
        plies = prove(board, graph, memory, attacker, within - 1, after)
        take_back(board, cell)
        if interrupted(memory):
            return NO_WIN
        result = NO_WIN if plies == NO_WIN else max(result, plies + 1)
        if (result != NO_WIN) == attacking:
            break
    remember(memory, key, within, EXACT, result, NO_MOVE)
    return result
