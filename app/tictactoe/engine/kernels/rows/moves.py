"""Which moves need a search. Whatever is left out here is proven no better than one left in."""

from tictactoe.engine.kernels.jit import kernel
from tictactoe.engine.kernels.memory import CELL_BITS, NO_MOVE, Memory
from tictactoe.engine.kernels.rows.board import EMPTY, NEARNESS_MASK, Board
from tictactoe.engine.kernels.rows.fouls import is_forbidden, suspects
from tictactoe.engine.kernels.rows.patterns import FOUR, MAKES_TWO_FOURS
from tictactoe.engine.kernels.rows.threats import forced_block, makes_four, must_defend
from tictactoe.engine.kernels.rows.weights import ATTACK, DEFENCE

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
    for cell in range(board.cell_count):
        if board.threat[opponent, cell] != MAKES_TWO_FOURS:
            continue
        board.parried[cell] += 1
        for ray in range(8):
            if board.line_shape[cell, opponent, ray & 3] < FOUR:
                continue
            other = cell
            for _ in range(board.reach[cell, ray]):
                other += board.step[ray]
                if (
                    board.mark[other] == EMPTY
                    and board.line_shape[other, opponent, ray & 3] >= FOUR
                ):
                    board.parried[other] += 1
    threats: int = board.threat_count[opponent, MAKES_TWO_FOURS]
    return threats


@kernel
def priority_of(board: Board, cell: int) -> int:
    """What a move makes, what it spoils, and how near it is to the last two."""
    side, place = board.ply & 1, board.place[cell]
    priority = board.cell_weights[side, board.shapes[side, cell], ATTACK]
    priority += board.cell_weights[side ^ 1, board.shapes[side ^ 1, cell], DEFENCE]
    priority += board.nearness[0, (place - board.played[board.ply + 1]) & NEARNESS_MASK]
    priority += board.nearness[1, (place - board.played[board.ply]) & NEARNESS_MASK]
    return int(priority)


@kernel
def drop_fouls(board: Board, memory: Memory, count: int) -> int:
    """Take the forbidden moves off this ply's list, and return how many are left."""
    if board.ply & 1 or not suspects(board):
        return count
    kept = 0
    for index in range(count):
        move = memory.moves[board.ply, index]
        memory.moves[board.ply, kept] = move
        kept += not is_forbidden(board, move & CELL_BITS)
    return kept


@kernel
def list_moves(board: Board, memory: Memory) -> int:
    """Fill this ply's move list, and return its length. `decided` must have found nothing.

    A four must be blocked. A threat of two fours must be parried, or put off by a four of our
    own. A cell on no open line is as good as a pass, so it is left out, unless an extra mark can
    hurt: a pass may then be the best move. An empty list thus means a loss under a threat, and
    otherwise a draw.
    """
    side = board.ply & 1
    block = forced_block(board)
    if block != NO_MOVE:
        memory.moves[board.ply, 0] = block
        return 0 if is_forbidden(board, block) else 1
    threats = count_parries(board) if must_defend(board) else 0
    count = 0
    for cell in range(board.cell_count):
        parries = threats > 0 and board.parried[cell] >= threats
        if threats and not parries and not makes_four(board, cell, side):
            continue
        alive = board.shapes[0, cell] | board.shapes[1, cell] != 0
        priority = priority_of(board, cell) + board.parry * parries if alive else _LAST_RESORT
        memory.moves[board.ply, count] = priority << 10 | cell
        count += board.mark[cell] == EMPTY if board.exact else alive
    return drop_fouls(board, memory, count)
