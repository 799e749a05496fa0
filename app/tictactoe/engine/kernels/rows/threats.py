"""What the threats on the board force. Each claim here is part of a proof.

With forbidden moves there is a catch: X with no legal move has drawn, whatever O threatens.
"""

from tictactoe.engine.kernels.intrinsics import LANES, as_bits, load, lowest_bit
from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.memory import NO_MOVE
from tictactoe.engine.kernels.rows.board import Board, count_of, row_of, threat_at
from tictactoe.engine.kernels.rows.fouls import can_move, is_forbidden, surely_allowed
from tictactoe.engine.kernels.rows.patterns import (
    MAKES_FIVE,
    MAKES_FOUR,
    MAKES_TWO_FOURS,
    SUSPECT,
    THREAT_SHIFT,
)
from tictactoe.engine.scores import WIN

# A cross can make suspects of five cells along each of eight rays, and two moves fill two more.
_MOST_CELLS_LOST_IN_A_TURN = 5 * 8 + 2


@kernel
def makes_four(board: Board, cell: int, side: int) -> bool:
    """Whether a mark here makes a four or better. It may still be forbidden."""
    return bool(threat_at(board, side, cell) & ~SUSPECT)


@kernel
def cells_of_class(board: Board, side: int, threat: int, start: int) -> int:
    """As bits, the cells of a threat class in the vector from `start`."""
    facts = load(board.facts, (row_of(board, side), start))
    cells: int = as_bits(facts & 7 << THREAT_SHIFT == threat << THREAT_SHIFT)
    return cells


@kernel
def cells_making_four(board: Board, side: int, start: int) -> int:
    facts = load(board.facts, (row_of(board, side), start))
    cells: int = as_bits(facts & MAKES_FIVE << THREAT_SHIFT != 0)
    return cells


@kernel
def has_fours(board: Board, side: int) -> bool:
    counts = board.threat_count[row_of(board, side)]
    return bool(counts[MAKES_FOUR] | counts[MAKES_TWO_FOURS] | counts[SUSPECT | MAKES_FOUR])


@kernel
def forced_block(board: Board) -> int:
    """The cell where the opponent would win next move, or NO_MOVE."""
    opponent = ~board.ply & 1
    if count_of(board, opponent, MAKES_FIVE):
        for start in range(0, board.cell_count, LANES):
            found = cells_of_class(board, opponent, MAKES_FIVE, start)
            if found:
                return start + lowest_bit(found)
    return NO_MOVE


@kernel
def must_defend(board: Board) -> bool:
    """Whether the opponent threatens to win by two fours at once, as an open three does."""
    side = board.ply & 1
    if not count_of(board, side ^ 1, MAKES_TWO_FOURS):
        return False
    return not board.has_fouls or side == 1 or surely_allowed(board) > _MOST_CELLS_LOST_IN_A_TURN


@kernel
def decided(board: Board) -> int:
    """The score if the threats on the board already decide the game, else 0."""
    side = board.ply & 1
    if count_of(board, side, MAKES_FIVE):
        return WIN - board.ply - 1
    fives = count_of(board, side ^ 1, MAKES_FIVE)
    if fives:
        blocked = fives == 1 and not (board.has_fouls and is_forbidden(board, forced_block(board)))
        return board.ply + 2 - WIN if not blocked and can_move(board) else 0
    if count_of(board, side, MAKES_TWO_FOURS) and (side == 0 or surely_allowed(board) > 1):
        return WIN - board.ply - 3
    return 0


@kernel
def deciding_move(board: Board) -> int:
    """The move that wins, where `decided` says that one does."""
    side = board.ply & 1
    threat = MAKES_FIVE if count_of(board, side, MAKES_FIVE) else MAKES_TWO_FOURS
    for cell in range(board.cell_count):
        if threat_at(board, side, cell) == threat:
            return cell
    return NO_MOVE
