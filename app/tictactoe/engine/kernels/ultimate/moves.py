"""Ultimate's moves, in the order to try them."""

from tictactoe.engine.kernels.jit import kernel
from tictactoe.engine.kernels.memory import CELL_BITS, NO_MOVE, Memory
from tictactoe.engine.kernels.ultimate.board import Board, playable
from tictactoe.engine.kernels.ultimate.tables import Tables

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
