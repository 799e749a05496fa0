"""The board of a K-in-a-row search. A move updates only the cells that share a line with it."""

import numpy as np

from tictactoe.engine.kernels.bits import lowest_bit
from tictactoe.engine.kernels.jit import Array, Struct, array, kernel
from tictactoe.engine.kernels.memory import NO_MOVE
from tictactoe.engine.kernels.rows.patterns import COMBINATIONS, SHAPES, THREAT_CLASSES

MOST_CELLS = 400
EMPTY = 2
RAYS = ((1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1))
"""Ray r and ray r ^ 4 are the two halves of line r & 3."""

PLACES_PER_ROW = 39
NOWHERE = 2048
NEARNESS_MASK = 4095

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
    threat_count: Array = array(np.int32, 2, THREAT_CLASSES)
    points: Array = array(np.int32, 2, 2)
    """Each side's total if it is to move, and if it waits."""

    trail: Array = array(np.uint32, _MOST_CHANGES)
    """Each change of a line's shape: the old shapes, cell, side, line and old shape."""
    trail_length: int
    trail_start: Array = array(np.uint16, MOST_CELLS)
    old_points: Array = array(np.int32, MOST_CELLS, 2, 2)
    old_threat_count: Array = array(np.int32, MOST_CELLS, 2, THREAT_CLASSES)
    """The totals before each cell was marked. Undoing beats redoing."""
    played: Array = array(np.int16, MOST_CELLS + 4)
    """The `place` of the move at each ply, two entries on. It is NOWHERE before the search."""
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
    sight: Array = array(np.int64, 2)
    """As `horizon`, for each side: one that needs exactly K sees a cell further."""
    place: Array = array(np.int16, MOST_CELLS)
    """Numbers the cells so that each difference stands for one offset between two of them."""
    cell_keys: Array = array(np.int64, MOST_CELLS, 2, 8)
    shape_table: Array = array(np.uint8, 2, 256, 256)
    weight_table: Array = array(np.int16, 256, 256)
    threat_table: Array = array(np.uint8, 2, COMBINATIONS)
    cell_weights: Array = array(np.int16, 2, COMBINATIONS, 4)
    nearness: Array = array(np.int16, 2, NEARNESS_MASK + 1)
    """By a difference of places, for the last move and the one before."""
    parry: int

    # Scratch space for finding defences.
    parried: Array = array(np.int16, MOST_CELLS)


@kernel
def code_of(marks: int, obstacles: int) -> int:
    """The marks up to the first obstacle, and that obstacle."""
    first = obstacles & -obstacles
    return (first | marks & (first - 1)) & 255


@kernel
def side_code(board: Board, side: int, ray: int, lane: int, spot: int) -> int:
    """What the side sees along a ray, from `spot` of a lane onwards."""
    obstacles = board.obstacles[lane, ray, side] >> spot | board.horizon
    return code_of(board.marks[lane, ray, side] >> spot, obstacles)


@kernel
def codes_around(board: Board, cell: int, side: int, ray: int, distance: int) -> tuple[int, int]:
    """The codes of both sides of the cell that lies `distance` along a ray from `cell`."""
    lane = board.lane[cell, ray & 3]
    ahead = side_code(board, side, ray, lane, board.spot[cell, ray] + distance)
    behind = side_code(board, side, ray ^ 4, lane, board.spot[cell, ray ^ 4] - distance)
    return ahead, behind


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
        gain = board.cell_weights[side, shapes, role] - board.cell_weights[side, old, role]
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
def reshape_line(board: Board, cell: int, side: int, line: int) -> None:
    """Update the side's shapes both ways from a new mark, up to the first opposing one."""
    lane, horizon = board.lane[cell, line], board.horizon
    for ray in (line, line + 4):
        spot, back = board.spot[cell, ray], board.spot[cell, ray ^ 4]
        marks = board.marks[lane, ray, side] >> spot
        obstacles = board.obstacles[lane, ray, side] >> spot
        marks_back = board.marks[lane, ray ^ 4, side]
        obstacles_back = board.obstacles[lane, ray ^ 4, side]
        ends = obstacles | board.sight[side]
        free = ((ends & -ends) - 1) & ~marks
        while free:
            distance = lowest_bit(free) + 1
            free &= free - 1
            other = (cell + distance * board.step[ray]) & _CELL_MASK
            ahead = code_of(marks >> distance, obstacles >> distance | horizon)
            behind = code_of(
                marks_back >> back - distance, obstacles_back >> back - distance | horizon
            )
            shape = board.shape_table[side, ahead, behind]
            old = board.line_shape[other, side, line]
            if shape != old:
                change = board.shapes[side, other] << 16 | other << 7 | side << 6 | line << 4 | old
                board.trail[board.trail_length & 0xFFFF] = change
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
    cell &= _CELL_MASK
    board.mark[cell] = board.ply & 1
    board.played[board.ply + 2] = board.place[cell]
    board.trail_start[cell] = board.trail_length
    for side in range(2):
        for role in range(2):
            board.old_points[cell, side, role] = board.points[side, role]
        for threat in range(THREAT_CLASSES):
            board.old_threat_count[cell, side, threat] = board.threat_count[side, threat]
    toggle(board, cell, board.ply & 1)
    for side in range(2):
        set_shapes(board, cell, side, 0)
        for line in range(4):
            reshape_line(board, cell, side, line)
    board.ply += 1


@kernel
def restore_shapes(board: Board, cell: int, side: int, shapes: int) -> None:
    board.shapes[side, cell] = shapes
    board.threat[side, cell] = board.threat_table[side, shapes]


@kernel
def take_back(board: Board, cell: int) -> None:
    """Only the latest move can be taken back."""
    cell &= _CELL_MASK
    board.ply -= 1
    toggle(board, cell, board.ply & 1)
    # No two lines of one move share a cell, so the order does not matter.
    for index in range(board.trail_start[cell], board.trail_length):
        change = int(board.trail[index & 0xFFFF])
        other, side = change >> 7 & _CELL_MASK, change >> 6 & 1
        board.line_shape[other, side, change >> 4 & 3] = change & 15
        restore_shapes(board, other, side, change >> 16)
    board.trail_length = board.trail_start[cell]
    board.mark[cell] = EMPTY
    for side in range(2):
        shapes = 0
        for line in range(4):
            shapes += board.line_shape[cell, side, line] * DIGIT[line]
        restore_shapes(board, cell, side, shapes & 0xFFFF)
        for role in range(2):
            board.points[side, role] = board.old_points[cell, side, role]
        for threat in range(THREAT_CLASSES):
            board.threat_count[side, threat] = board.old_threat_count[cell, side, threat]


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
