"""The search for a win by a run of fours, known as VCF: victory by continuous fours.

Each four must be blocked, so there is no defence to miss.
"""

from tictactoe.engine.kernels.intrinsics import LANES, lowest_bit
from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.memory import (
    CELL_BITS,
    EXACT,
    NO_MOVE,
    NO_WIN,
    Memory,
    entry_depth,
    interrupted,
    recall,
    remember,
)
from tictactoe.engine.kernels.rows.board import Board, play, shape_along, take_back
from tictactoe.engine.kernels.rows.fouls import is_forbidden, suspects
from tictactoe.engine.kernels.rows.patterns import FOUR, TWO
from tictactoe.engine.kernels.rows.threats import (
    cells_making_four,
    decided,
    forced_block,
    has_fours,
    makes_four,
)

# A quick run tries only promising fours that follow on from the last. A full run tries all.
QUICK, FULL = 0, 1
_SALTS = (0x1F83D9AB5BE0CD19, 0x510E527F9B05688C)


@kernel
def is_promising(board: Board, cell: int, side: int) -> bool:
    """Whether a four here also builds something along another line, or may force a foul."""
    building = side == 1 and suspects(board) > 0
    for line in range(4):
        building |= TWO < shape_along(board, side, cell, line) < FOUR
    return building


@kernel
def list_fours(board: Board, memory: Memory, last: int, kind: int) -> int:
    side = board.ply & 1
    count = 0
    block = forced_block(board)
    if block != NO_MOVE:
        memory.moves[board.ply, 0] = block
        return 1 if makes_four(board, block, side) else 0
    if kind == FULL or last == NO_MOVE:
        for start in range(0, board.cell_count, LANES):
            cells = cells_making_four(board, side, start)
            while cells:
                cell = start + lowest_bit(cells)
                cells &= cells - 1
                memory.moves[board.ply, count] = cell
                count += kind == FULL or is_promising(board, cell, side)
        return count
    for ray in range(8):
        cell = last
        for _ in range(board.reach[last, ray]):
            cell += board.step[ray]
            if makes_four(board, cell, side) and is_promising(board, cell, side):
                memory.moves[board.ply, count] = cell
                count += 1
    return count


@kernel
def run_of_fours(board: Board, memory: Memory, last: int, fours: int, kind: int) -> int:
    """The score of a win for the side to move within so many `fours`, or 0 if none is found."""
    known = decided(board)
    if known or fours == 0 or interrupted(memory):
        return max(known, 0)
    side = board.ply & 1
    if not has_fours(board, side):
        return 0
    key = board.keys[0] ^ _SALTS[kind]
    if kind == FULL and entry_depth(recall(memory, key)) >= fours:
        return 0
    for index in range(list_fours(board, memory, last, kind)):
        cell = memory.moves[board.ply, index] & CELL_BITS
        if is_forbidden(board, cell):
            continue
        memory.nodes += 1
        play(board, cell)
        score = -decided(board)
        if score == 0:
            block = forced_block(board)
            # A block that is forbidden, and yet no loss, leaves X with no move: a draw.
            if not is_forbidden(board, block):
                play(board, block)
                score = run_of_fours(board, memory, cell, fours - 1, kind)
                take_back(board, block)
        take_back(board, cell)
        if score > 0:
            memory.moves[board.ply, 0] = cell
            return score
    if kind == FULL and not interrupted(memory):
        remember(memory, key, fours, EXACT, NO_WIN, NO_MOVE)
    return 0
