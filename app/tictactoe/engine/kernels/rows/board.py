"""The board of a K-in-a-row search. A move updates only the cells that share a line with it."""

import numpy as np

from tictactoe.engine.kernels.jit import Array, Struct, array, kernel
from tictactoe.engine.kernels.memory import NO_MOVE
from tictactoe.engine.kernels.rows.patterns import MAKES_FIVE, MAKES_TWO_FOURS
from tictactoe.engine.scores import WIN

MOST_CELLS = 400
EMPTY = 2
RAYS = ((1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1))
"""Ray r and ray r ^ 4 are the two halves of line r & 3."""

_DIGIT = (1, 10, 100, 1000)


class Board(Struct):
    """Sides are 0 for X and 1 for O, so the side to move is `ply & 1`."""

    cell_count: int
    length: int
    ply: int
    mark: Array = array(np.uint8, MOST_CELLS)
    keys: Array = array(np.int64, 8)
    """The position's hash under each symmetry of the board."""

    near: Array = array(np.uint8, MOST_CELLS, 2, 8)
    """Each side's marks along each ray from a cell, as bits, nearest first."""
    line_shape: Array = array(np.uint8, MOST_CELLS, 2, 4)
    shapes: Array = array(np.uint16, 2, MOST_CELLS)
    """A cell's four shapes as decimal digits. It is 0 where no line can be made."""
    threat: Array = array(np.uint8, 2, MOST_CELLS)
    threat_count: Array = array(np.int64, 2, 4)
    points: Array = array(np.int64, 2, 2)
    """Each side's total if it is to move, and if it waits."""

    # Fixed for the game.
    tempo: int
    step: Array = array(np.int64, 8)
    reach: Array = array(np.uint8, MOST_CELLS, 8)
    centrality: Array = array(np.uint8, MOST_CELLS)
    cell_keys: Array = array(np.int64, MOST_CELLS, 2, 8)
    shape_table: Array = array(np.uint8, 256, 256)
    weight_table: Array = array(np.int16, 256, 256)
    threat_table: Array = array(np.uint8, 10_000)
    urgency_table: Array = array(np.uint8, 10_000)
    points_table: Array = array(np.int16, 10_000, 2)

    # Scratch space for finding defences.
    parried: Array = array(np.int16, MOST_CELLS)


@kernel
def side_code(board: Board, cell: int, side: int, ray: int) -> int:
    obstacles = board.near[cell, side ^ 1, ray] | 1 << board.reach[cell, ray]
    first = obstacles & -obstacles
    code: int = first | board.near[cell, side, ray] & (first - 1)
    return code


@kernel
def set_shapes(board: Board, cell: int, side: int, shapes: int) -> None:
    """Change a cell's shapes, and the totals with them."""
    old = board.shapes[side, cell]
    for role in range(2):
        board.points[side, role] += board.points_table[shapes, role] - board.points_table[old, role]
    board.shapes[side, cell] = shapes
    board.threat_count[side, board.threat[side, cell]] -= 1
    board.threat[side, cell] = board.threat_table[shapes]
    board.threat_count[side, board.threat[side, cell]] += 1


@kernel
def reshape(board: Board, cell: int, line: int) -> None:
    for side in range(2):
        left, right = side_code(board, cell, side, line), side_code(board, cell, side, line + 4)
        shape = np.int64(board.shape_table[left, right])
        change = shape - board.line_shape[cell, side, line]
        if change:
            board.line_shape[cell, side, line] = shape
            set_shapes(board, cell, side, board.shapes[side, cell] + change * _DIGIT[line])


@kernel
def toggle(board: Board, cell: int, side: int) -> None:
    """Tell the hash and the neighbours that a mark has come or gone."""
    for symmetry in range(8):
        board.keys[symmetry] ^= board.cell_keys[cell, side, symmetry]
    for ray in range(8):
        other = cell
        for distance in range(board.reach[cell, ray]):
            other += board.step[ray]
            board.near[other, side, ray ^ 4] ^= 1 << distance
            if board.mark[other] == EMPTY:
                reshape(board, other, ray & 3)


@kernel
def play(board: Board, cell: int) -> None:
    """A marked cell counts as dead. Its `line_shape` is left alone, ready for `take_back`."""
    board.mark[cell] = board.ply & 1
    for side in range(2):
        set_shapes(board, cell, side, 0)
    toggle(board, cell, board.ply & 1)
    board.ply += 1


@kernel
def take_back(board: Board, cell: int) -> None:
    board.ply -= 1
    toggle(board, cell, board.ply & 1)
    board.mark[cell] = EMPTY
    for side in range(2):
        shapes = 0
        for line in range(4):
            shapes += board.line_shape[cell, side, line] * _DIGIT[line]
        set_shapes(board, cell, side, shapes)


@kernel
def clear(board: Board) -> None:
    """Work out the shapes of a new, empty board."""
    for cell in range(board.cell_count):
        board.mark[cell] = EMPTY
        for line in range(4):
            reshape(board, cell, line)


@kernel
def line_weight(board: Board, cell: int, side: int) -> int:
    """The sum of 2 ** marks over the side's open lines through a free cell."""
    weight = 0
    for line in range(4):
        left, right = side_code(board, cell, side, line), side_code(board, cell, side, line + 4)
        weight += board.weight_table[left, right]
    return weight


@kernel
def forced_block(board: Board) -> int:
    """The cell where the opponent would win next move, or NO_MOVE."""
    opponent = ~board.ply & 1
    if board.threat_count[opponent, MAKES_FIVE]:
        for cell in range(board.cell_count):
            if board.threat[opponent, cell] == MAKES_FIVE:
                return cell
    return NO_MOVE


@kernel
def outright(board: Board) -> int:
    """The score if the threats on the board already decide the game, else 0."""
    side = board.ply & 1
    if board.threat_count[side, MAKES_FIVE]:
        return WIN - board.ply - 1
    must_block = board.threat_count[side ^ 1, MAKES_FIVE]
    if must_block > 1:
        return board.ply + 2 - WIN
    if must_block == 0 and board.threat_count[side, MAKES_TWO_FOURS]:
        return WIN - board.ply - 3
    return 0
