"""Which moves need a search. Whatever is left out here is proven no better than one left in.

A ply's list has an entry for each cell: priority << 10 | cell, or else one far below any of those.
"""

import numpy as np

from tictactoe.engine.kernels.intrinsics import (
    LANES,
    as_bits,
    convert,
    load,
    lowest_bit,
    natural,
    total,
)
from tictactoe.engine.kernels.machine_code import kernel, large_kernel
from tictactoe.engine.kernels.memory import CELL_BITS, NO_MOVE, Memory
from tictactoe.engine.kernels.rows.board import EMPTY, Board, count_of, kind_of, row_of, shape_along
from tictactoe.engine.kernels.rows.evaluation import run_network
from tictactoe.engine.kernels.rows.fouls import is_forbidden, suspects
from tictactoe.engine.kernels.rows.patterns import FOUR, MAKES_TWO_FOURS, SUSPECT, THREAT_SHIFT
from tictactoe.engine.kernels.rows.threats import cells_of_class, forced_block, must_defend

_UNLISTED, _LEAST_LISTED = -(3 << 28), -(1 << 29)
_LAST_RESORT = -10_000


@kernel
def count_parries(board: Board) -> int:
    """Count, on each cell, the opponent's double fours that a mark there might spoil.

    Only the cell of a double four and the cells that would complete it can. Returns how many
    double fours there are.
    """
    opponent = ~board.ply & 1
    for cell in range(board.cell_count):
        board.parried[cell] = 0
    for start in range(0, board.cell_count, LANES):
        cells = cells_of_class(board, opponent, MAKES_TWO_FOURS, start)
        while cells:
            cell = natural(start + lowest_bit(cells))
            cells &= cells - 1
            board.parried[cell] += 1
            for ray in range(8):
                if shape_along(board, opponent, cell, ray & 3) >= FOUR:
                    for distance in range(1, board.reach[cell, ray] + 1):
                        other = natural(cell + distance * board.step[ray])
                        board.parried[other] += shape_along(board, opponent, other, ray & 3) >= FOUR
    return count_of(board, opponent, MAKES_TWO_FOURS)


@kernel
def is_listed(board: Board, memory: Memory, cell: int) -> bool:
    return bool(memory.moves[board.ply, cell] >= _LEAST_LISTED)


@kernel
def unlist(board: Board, memory: Memory, cell: int) -> None:
    memory.moves[board.ply, cell] = _UNLISTED


@kernel
def drop_fouls(board: Board, memory: Memory, count: int) -> int:
    """Take the forbidden moves off this ply's list, and return how many are left."""
    if board.ply & 1 or not suspects(board):
        return count
    for cell in range(board.cell_count):
        if is_listed(board, memory, cell) and is_forbidden(board, cell):
            unlist(board, memory, cell)
            count -= 1
    return count


@kernel
def list_moves(board: Board, memory: Memory) -> int:
    """Fill this ply's list, and return how many moves it has. `decided` must have found nothing.

    A four must be blocked. A threat of two fours must be parried, or put off by a four of our
    own. A cell on no open line is as good as a pass, so it is left out, unless an extra mark can
    hurt: a pass may then be the best move. An empty list thus means a loss under a threat, and
    otherwise a draw.
    """
    side, size, moves = board.ply & 1, board.cell_count, memory.moves[board.ply]
    block = forced_block(board)
    if block != NO_MOVE:
        moves[:size] = _UNLISTED
        moves[block] = block
        return 0 if is_forbidden(board, block) else 1
    mine, theirs = board.facts[row_of(board, side)], board.facts[row_of(board, side ^ 1)]
    count = 0
    if must_defend(board):
        threats, parried = count_parries(board), board.parried
        for cell in range(size):
            listed = (parried[cell] >= threats) | (mine[cell] >> THREAT_SHIFT & ~SUSPECT != 0)
            moves[cell] = cell if listed else _UNLISTED
            count += listed
    else:
        mark, exact = board.mark, board.exact != 0
        for cell in range(size):
            alive, idle = mine[cell] | theirs[cell] != 0, exact & (mark[cell] == EMPTY)
            moves[cell] = cell if alive else _LAST_RESORT << 10 | cell if idle else _UNLISTED
            count += alive | idle
    return drop_fouls(board, memory, count)


@large_kernel
def rank_moves(board: Board, memory: Memory, defending: bool) -> None:
    """Priority is for a cell's kinds and features, and its nearness to the last two moves.

    The position as a whole says what each feature is worth.
    """
    side, size, moves = board.ply & 1, board.cell_count, memory.moves[board.ply]
    mine, theirs = board.facts[row_of(board, side)], board.facts[row_of(board, side ^ 1)]
    net = board.network
    attack, defence = (
        net.priority_by_kind[int(defending), 0],
        net.priority_by_kind[int(defending), 1],
    )
    last, before = (
        board.nearness[0, board.played[board.ply + 1]],
        board.nearness[1, board.played[board.ply]],
    )
    for cell in range(size):
        moves[cell] += last[cell] + before[cell] << 10
    if defending:
        for start in range(0, size, LANES):
            cells = (
                as_bits(load(moves, start) > _LEAST_LISTED) & (1 << min(LANES, size - start)) - 1
            )
            while cells:
                cell = natural(start + lowest_bit(cells))
                cells &= cells - 1
                moves[cell] += attack[kind_of(mine[cell])] + defence[kind_of(theirs[cell])] << 10
    else:
        for cell in range(size):
            moves[cell] += attack[kind_of(mine[cell])] + defence[kind_of(theirs[cell])] << 10

    if net.key != board.keys[0]:
        run_network(board)
    worth = load(net.priority_by_defence, int(defending))
    for unit in range(LANES):
        worth += load(net.priority_by_hidden, unit) * net.hidden[unit]
    for node in range(1, net.nodes + 1):
        cell = natural(net.cell[node])
        if is_listed(board, memory, cell):
            moves[cell] += int(total(convert(load(net.features, node), np.float32) * worth)) << 10


@kernel
def best_entry(board: Board, memory: Memory) -> int:
    moves = memory.moves[board.ply]
    best: int = moves[0]
    for cell in range(board.cell_count):
        best = max(best, moves[cell])
    return best


@kernel
def take_best(board: Board, memory: Memory) -> int:
    """Take the best entry off the list. Most nodes are cut long before a sort would pay."""
    best = best_entry(board, memory)
    unlist(board, memory, best & CELL_BITS)
    return best


@kernel
def put_off(board: Board, memory: Memory, place: int, move: int, index: int) -> None:
    memory.put_off[board.ply, place, 0], memory.put_off[board.ply, place, 1] = move, index


@kernel
def take_put_off(board: Board, memory: Memory, place: int) -> tuple[int, int]:
    """The move keeps its index, so that it is reduced as the other thread reduced it."""
    return memory.put_off[board.ply, place, 0], memory.put_off[board.ply, place, 1]


@kernel
def promote(board: Board, memory: Memory, cell: int, priority: int) -> None:
    if cell != NO_MOVE and is_listed(board, memory, cell):
        memory.moves[board.ply, cell] += priority << 10
