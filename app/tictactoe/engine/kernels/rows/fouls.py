"""Renju's forbidden moves, as `rules/fouls.py` defines them.

The shapes settle six in a row and two fours. Two open threes only make a cell a suspect, since a
three is false if each move that would make it an open four is itself forbidden.
"""

from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.rows.board import EMPTY, Board, count_of, shape_at, threat_at, toggle
from tictactoe.engine.kernels.rows.patterns import (
    FOUL,
    FOUR,
    MAKES_FIVE,
    MAKES_FOUR,
    OPEN_FOUR,
    OPEN_THREE,
    SUSPECT,
    THREAT_SHIFT,
)

ALLOWED, FORBIDDEN, WINNING = range(3)


@kernel
def suspects(board: Board) -> int:
    """How many cells may be forbidden to X. No mark of O's can add to them."""
    return count_of(board, 0, SUSPECT) + count_of(board, 0, SUSPECT | MAKES_FOUR)


@kernel
def surely_allowed(board: Board) -> int:
    """How many free cells are no suspects."""
    return board.last_ply - board.ply - suspects(board)


@kernel
def open_four_along(board: Board, cell: int, ray: int) -> int:
    """How far along a ray from a cross the next cell that is not one lies, if X would make an
    open four there. Otherwise 0."""
    for distance in range(1, board.reach[cell, ray] + 1):
        mark = board.mark[cell + distance * board.step[ray]]
        if mark != 0:
            opens = mark == EMPTY and shape_at(board, cell, 0, ray, distance) == OPEN_FOUR
            return distance if opens else 0
    return 0


@kernel
def verdict_on(board: Board, cell: int) -> int:
    """What a cross on a free cell would be. Its trial marks go into the lanes, not the shapes."""
    shapes = fours = 0
    for line in range(4):
        shape = shape_at(board, cell, 0, line, 0)
        shapes |= shape << 4 * line
        fours += (shape >= FOUR) + (shape == FOUL)
    threat = board.fact_table[0, shapes] >> THREAT_SHIFT
    if threat < SUSPECT:
        return WINNING if threat == MAKES_FIVE else ALLOWED
    if fours > 1:
        return FORBIDDEN

    threes = 0
    board.mark[cell] = 0
    toggle(board, cell, 0)
    for line in range(4):
        if shape_at(board, cell, 0, line, 0) == OPEN_THREE:
            for ray in range(line, 8, 4):
                distance = open_four_along(board, cell, ray)
                if distance and verdict_on(board, cell + distance * board.step[ray]) == ALLOWED:
                    threes += 1
                    break
    toggle(board, cell, 0)
    board.mark[cell] = EMPTY
    return FORBIDDEN if threes > 1 else ALLOWED


@kernel
def is_forbidden(board: Board, cell: int) -> bool:
    """Whether the side to move may not play on a free cell."""
    if threat_at(board, board.ply & 1, cell) < SUSPECT:
        return False
    return verdict_on(board, cell) == FORBIDDEN


@kernel
def can_move(board: Board) -> bool:
    """Whether the side to move has a legal move, on a board that is not full."""
    if board.ply & 1 or surely_allowed(board):
        return True
    for cell in range(board.cell_count):
        if board.mark[cell] == EMPTY and not is_forbidden(board, cell):
            return True
    return False
