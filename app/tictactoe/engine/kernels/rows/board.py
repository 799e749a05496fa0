"""The board of a K-in-a-row search. A move updates only the cells that share a line with it."""

import numpy as np

from tictactoe.engine.kernels.jit import Array, Struct, array, kernel
from tictactoe.engine.kernels.memory import NO_MOVE
from tictactoe.engine.kernels.rows.patterns import COMBINATIONS, DEAD, SHAPES, THREAT_CLASSES

MOST_CELLS = 400
EMPTY = 2
RAYS = ((1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1))
"""Ray r and ray r ^ 4 are the two halves of line r & 3."""

DIGIT = SHAPES ** np.arange(4)
_MOST_LANES = 39
_MOST_CHANGES = MOST_CELLS * 2 * 8 * 7
# An index that is masked cannot be negative, which spares Numba a check at each use.
_CELL_MASK = 511


class Board(Struct):
    """Sides are 0 for X and 1 for O, so the side to move is `ply & 1`."""

    cell_count: int
    length: int
    ply: int
    last_ply: int
    """The ply at which the board is full."""
    mark: Array = array(np.uint8, MOST_CELLS)
    keys: Array = array(np.int64, 8)
    """The position's hash under each symmetry of the board."""

    marks: Array = array(np.int32, _MOST_LANES, 8, 2)
    """Each side's marks in a lane (a whole row, column or diagonal), as bits in a ray's order."""
    obstacles: Array = array(np.int32, _MOST_LANES, 8, 2)
    """Likewise the other side's marks, and the edge."""
    line_shape: Array = array(np.uint8, MOST_CELLS, 2, 4)
    shapes: Array = array(np.uint16, 2, MOST_CELLS)
    """A cell's four shapes as the digits of a number. It is 0 where no line can be made."""
    threat: Array = array(np.uint8, 2, MOST_CELLS)
    threat_count: Array = array(np.int64, 2, THREAT_CLASSES)
    points: Array = array(np.int64, 2, 2)
    """Each side's total if it is to move, and if it waits."""

    trail: Array = array(np.uint16, _MOST_CHANGES)
    """Each change of a line's shape: its cell, side, line and old shape. Undoing beats redoing."""
    trail_length: int
    trail_start: Array = array(np.uint16, MOST_CELLS)
    killer: Array = array(np.int16, MOST_CELLS + 2)
    """The quiet move that last caused a cut at each ply."""

    # Fixed for the game.
    exact: int
    """Whether more than K in a row can fail to win, so that an extra mark can hurt."""
    has_fouls: int
    """Whether X has forbidden moves."""
    tempo: int
    horizon: int
    """The bit of the nearest cell that is too far away to bear on a shape."""
    lane: Array = array(np.uint8, MOST_CELLS, 4)
    spot: Array = array(np.uint8, MOST_CELLS, 8)
    """A cell's place in its lane along each ray, from 1: so, the bit of the next cell."""
    step: Array = array(np.int64, 8)
    reach: Array = array(np.uint8, MOST_CELLS, 8)
    """How many cells along each ray share a line with a cell."""
    sight: Array = array(np.uint8, MOST_CELLS, 2, 8)
    """How many bear on a side's shapes: one more, if that side needs exactly K."""
    centrality: Array = array(np.uint8, MOST_CELLS)
    cell_keys: Array = array(np.int64, MOST_CELLS, 2, 8)
    shape_table: Array = array(np.uint8, 2, 256, 256)
    weight_table: Array = array(np.int16, 256, 256)
    threat_table: Array = array(np.uint8, 2, COMBINATIONS)
    urgency_table: Array = array(np.uint8, 2, COMBINATIONS)
    points_table: Array = array(np.int16, 2, COMBINATIONS, 2)

    # Scratch space for finding defences.
    parried: Array = array(np.int16, MOST_CELLS)


@kernel
def side_code(board: Board, side: int, ray: int, lane: int, spot: int) -> int:
    """What the side sees along a ray, from `spot` of a lane onwards."""
    obstacles = board.obstacles[lane, ray, side] >> spot | board.horizon
    first = obstacles & -obstacles
    code: int = first | board.marks[lane, ray, side] >> spot & (first - 1)
    return code


@kernel
def codes_around(board: Board, cell: int, side: int, ray: int, distance: int) -> tuple[int, int]:
    """The codes of both sides of the cell that lies `distance` along a ray from `cell`."""
    lane = board.lane[cell, ray & 3]
    ahead = side_code(board, side, ray, lane, board.spot[cell, ray] + distance)
    behind = side_code(board, side, ray ^ 4, lane, board.spot[cell, ray ^ 4] - distance)
    return ahead & 255, behind & 255


@kernel
def shape_at(board: Board, cell: int, side: int, ray: int, distance: int) -> int:
    """The shape along a ray's line of the cell that lies `distance` from `cell`, from scratch."""
    ahead, behind = codes_around(board, cell, side, ray, distance)
    shape: int = board.shape_table[side, ahead, behind]
    return shape


@kernel
def set_shapes(board: Board, cell: int, side: int, shapes: int) -> None:
    """Change a cell's shapes, and the totals with them."""
    old = board.shapes[side, cell]
    for role in range(2):
        gain = board.points_table[side, shapes, role] - board.points_table[side, old, role]
        board.points[side, role] += gain
    board.shapes[side, cell] = shapes
    before, threat = board.threat[side, cell], board.threat_table[side, shapes]
    if threat != before:
        board.threat[side, cell] = threat
        board.threat_count[side, before] -= 1
        board.threat_count[side, threat] += 1


@kernel
def set_shape(board: Board, cell: int, side: int, line: int, shape: int) -> None:
    change = shape - board.line_shape[cell, side, line]
    board.line_shape[cell, side, line] = shape
    set_shapes(board, cell, side, (board.shapes[side, cell] + change * DIGIT[line]) & 0xFFFF)


@kernel
def reshape_ray(board: Board, cell: int, side: int, ray: int) -> None:
    """Update the side's shapes along a ray from a new mark, up to the first opposing one."""
    other, line = cell, ray & 3
    # A dead line stays dead, except that it can still come to hold a forbidden six.
    revives = board.has_fouls and side == 0
    for distance in range(1, board.sight[cell, side, ray] + 1):
        other = (other + board.step[ray]) & _CELL_MASK
        if board.mark[other] == side ^ 1:
            break
        old = board.line_shape[other, side, line]
        if board.mark[other] == EMPTY and (old != DEAD or revives):
            shape = shape_at(board, cell, side, ray, distance)
            if shape != old:
                board.trail[board.trail_length] = other << 7 | side << 6 | line << 4 | old
                board.trail_length += 1
                set_shape(board, other, side, line, shape)


@kernel
def toggle(board: Board, cell: int, side: int) -> None:
    """Tell the hash and the lanes that a mark has come or gone."""
    for symmetry in range(8):
        board.keys[symmetry] ^= board.cell_keys[cell, side, symmetry]
    for ray in range(8):
        lane, bit = board.lane[cell, ray & 3], 1 << (board.spot[cell, ray] - 1)
        board.marks[lane, ray, side] ^= bit
        board.obstacles[lane, ray, side ^ 1] ^= bit


@kernel
def play(board: Board, cell: int) -> None:
    """A marked cell counts as dead. Its `line_shape` is left alone, ready for `take_back`."""
    board.mark[cell] = board.ply & 1
    board.trail_start[cell] = board.trail_length
    toggle(board, cell, board.ply & 1)
    for side in range(2):
        set_shapes(board, cell, side, 0)
        for ray in range(8):
            reshape_ray(board, cell, side, ray)
    board.ply += 1


@kernel
def take_back(board: Board, cell: int) -> None:
    """Only the latest move can be taken back."""
    board.ply -= 1
    toggle(board, cell, board.ply & 1)
    for index in range(board.trail_start[cell], board.trail_length):
        change = int(board.trail[index])
        set_shape(board, change >> 7, change >> 6 & 1, change >> 4 & 3, change & 15)
    board.trail_length = board.trail_start[cell]
    board.mark[cell] = EMPTY
    for side in range(2):
        shapes = 0
        for line in range(4):
            shapes += board.line_shape[cell, side, line] * DIGIT[line]
        set_shapes(board, cell, side, shapes)


@kernel
def clear(board: Board) -> None:
    """Work out the edges and the shapes of a new, empty board."""
    for cell in range(board.cell_count):
        board.mark[cell], board.killer[cell] = EMPTY, NO_MOVE
        for ray in range(8):
            if board.reach[cell, ray] == 0:
                lane, edge = board.lane[cell, ray & 3], 1 << board.spot[cell, ray]
                board.obstacles[lane, ray, 0] = board.obstacles[lane, ray, 1] = edge
    for cell in range(board.cell_count):
        for line in range(4):
            for side in range(2):
                set_shape(board, cell, side, line, shape_at(board, cell, side, line, 0))


@kernel
def line_weight(board: Board, cell: int, side: int) -> int:
    """The sum of 2 ** marks over the side's open lines through a free cell."""
    weight = 0
    for line in range(4):
        weight += board.weight_table[codes_around(board, cell, side, line, 0)]
    return weight
