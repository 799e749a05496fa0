"""The board of a K-in-a-row search. A move updates only the cells that share a line with it."""

import numpy as np

from tictactoe.engine.kernels.intrinsics import LANES, add_to, load, lowest_bit, natural, store
from tictactoe.engine.kernels.machine_code import Array, Struct, array, kernel, large_kernel
from tictactoe.engine.kernels.memory import NO_MOVE
from tictactoe.engine.kernels.rows.network import MOST_CELLS, MOST_LANES, Network
from tictactoe.engine.kernels.rows.patterns import (
    COMBINATIONS,
    KIND_SHIFT,
    KINDS,
    THREAT_CLASSES,
    THREAT_SHIFT,
)
from tictactoe.engine.kernels.rows.weights import Margins

ROOM = 13 * LANES
"""The cells, in whole vectors."""
EMPTY = 2
RAYS = ((1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1))
"""Ray r and ray r ^ 4 are the two halves of line r & 3."""
NOWHERE = MOST_CELLS

_ROWS = 2 * MOST_CELLS + 4  # A multiple of 4 starts the network on a cache line.


class Board(Struct):
    """Sides are 0 for X and 1 for O, so the side to move is `ply & 1`.

    The first three arrays have a row for each side at each number of marks: see `row_of`. A move
    works on a copy, so there is little to take back.
    """

    facts: Array = array(np.uint32, _ROWS, ROOM)
    """For each cell, what `patterns.cell_facts` says. It is 0 where no line can be made."""
    background: Array = array(np.int16, _ROWS, LANES)
    """The sum of `Network.background_by_kind` over all cells, less that of the empty board."""
    threat_count: Array = array(np.int16, _ROWS, THREAT_CLASSES)
    network: Network
    top: int
    """Twice the number of marks."""

    cell_count: int
    length: int
    ply: int
    last_ply: int
    """The ply at which the board is full."""
    mark: Array = array(np.uint8, MOST_CELLS)
    keys: Array = array(np.int64, 8)
    """The position's hash under each symmetry of the board."""
    marks: Array = array(np.int32, MOST_LANES, 8, 2)
    """Each side's marks in a lane (a whole row, column or diagonal), as bits in a ray's order."""
    obstacles: Array = array(np.int32, MOST_LANES, 8, 2)
    """Likewise the other side's marks, and the edge."""
    contents: Array = array(np.int64, 4 * MOST_LANES)
    """Each line's lanes once more, with two bits for a cell: one for X, and one for O."""
    played: Array = array(np.int16, MOST_CELLS + 4)
    """The move at each ply, two entries on. It is NOWHERE before the search."""
    killer: Array = array(np.int16, MOST_CELLS + 2)
    """The quiet move that last caused a cut at each ply."""
    countermove: Array = array(np.int16, 2, NOWHERE + 1)
    """For each side, the move that last did well in reply to each cell."""
    left_out: Array = array(np.int16, MOST_CELLS + 2)
    """At each ply, a move that the search is to do without, or NO_MOVE."""
    margins: Margins

    # Fixed for the game.
    exact: int
    """Whether more than K in a row can fail to win, so that an extra mark can hurt."""
    has_fouls: int
    """Whether X has forbidden moves."""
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
    cell_keys: Array = array(np.int64, MOST_CELLS, 2, 8)
    shape_table: Array = array(np.uint8, 2, 256, 256)
    weight_table: Array = array(np.int16, 256, 256)
    fact_table: Array = array(np.uint32, 2, COMBINATIONS)
    edge: Array = array(np.uint8, MOST_CELLS)
    """Each cell's row in `Network.features_by_edge`."""
    ring: Array = array(np.uint8, MOST_CELLS)
    nearness: Array = array(np.int16, 2, NOWHERE + 1, MOST_CELLS)
    """For the last move and for the one before: what it adds to each cell's priority."""

    # Scratch space for finding defences.
    parried: Array = array(np.int16, MOST_CELLS)


@kernel
def row_of(board: Board, side: int) -> int:
    row: int = natural(board.top + side)
    return row


@kernel
def threat_at(board: Board, side: int, cell: int) -> int:
    threat: int = board.facts[row_of(board, side), natural(cell)] >> THREAT_SHIFT
    return threat


@kernel
def count_of(board: Board, side: int, threat: int) -> int:
    """How many cells are of a threat class."""
    count: int = board.threat_count[row_of(board, side), threat]
    return count


@kernel
def shape_along(board: Board, side: int, cell: int, line: int) -> int:
    shape: int = board.facts[row_of(board, side), natural(cell)] >> 4 * line & 15
    return shape


@kernel
def kind_of(facts: int) -> int:
    return facts >> KIND_SHIFT & KINDS - 1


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
def set_facts(board: Board, row: int, cell: int, facts: int) -> None:
    """Change a cell, and the sums with it."""
    old, ring = int(np.int64(board.facts[row, cell])), board.ring[cell]
    board.facts[row, cell] = facts
    by_kind = board.network.background_by_kind
    gained, lost = load(by_kind, (ring, kind_of(facts))), load(by_kind, (ring, kind_of(old)))
    add_to(board.background, row, gained - lost)
    if (facts ^ old) >> THREAT_SHIFT:
        board.threat_count[row, old >> THREAT_SHIFT] -= 1
        board.threat_count[row, natural(facts >> THREAT_SHIFT)] += 1


@kernel
def set_shape(board: Board, row: int, cell: int, line: int, shape: int) -> None:
    shapes = board.facts[row, cell] & (0xFFFF ^ 15 << 4 * line) | shape << 4 * line
    set_facts(board, row, cell, board.fact_table[row & 1, natural(shapes)])


@kernel
def reshape_line(board: Board, row: int, cell: int, line: int) -> None:
    """Update a side's shapes both ways from a new mark, up to the first opposing one."""
    side, lane, horizon = row & 1, board.lane[cell, line], board.horizon
    spot, back, step = board.spot[cell, line], board.spot[cell, line + 4], board.step[line]
    marks, obstacles = board.marks[lane, line, side], board.obstacles[lane, line, side]
    marks_back = board.marks[lane, line + 4, side]
    obstacles_back = board.obstacles[lane, line + 4, side]
    ends, ends_back = (
        obstacles >> spot | board.sight[side],
        obstacles_back >> back | board.sight[side],
    )
    free = ((ends & -ends) - 1) & ~(marks >> spot)
    free |= (((ends_back & -ends_back) - 1) & ~(marks_back >> back)) << 8
    while free:
        bit = lowest_bit(free)
        free &= free - 1
        distance = bit + 1 if bit < 8 else 7 - bit
        forward, backward = spot + distance & 63, back - distance & 63
        ahead = code_of(marks >> forward, obstacles >> forward | horizon)
        behind = code_of(marks_back >> backward, obstacles_back >> backward | horizon)
        shape = board.shape_table[side, ahead, behind]
        set_shape(board, row, natural(cell + distance * step), line, shape)


@kernel
def toggle(board: Board, cell: int, side: int) -> None:
    """Tell the hash and the lanes that a mark has come or gone."""
    for symmetry in range(8):
        board.keys[symmetry] ^= board.cell_keys[cell, side, symmetry]
    for ray in range(8):
        lane, bit = board.lane[cell, ray & 3], 1 << (board.spot[cell, ray] - 1 & 31)
        board.marks[lane, ray, side] ^= bit
        board.obstacles[lane, ray, side ^ 1] ^= bit
    for line in range(4):
        bit = 1 << (2 * board.spot[cell, line] - 2 + side & 63)
        board.contents[line * MOST_LANES + board.lane[cell, line]] ^= bit


@large_kernel
def play(board: Board, cell: int) -> None:
    cell, side = natural(cell), board.ply & 1
    board.mark[cell] = side
    board.played[board.ply + 2] = cell
    toggle(board, cell, side)
    board.ply += 1
    board.top += 2
    for row in range(row_of(board, 0), board.top + 2):
        for start in range(0, board.cell_count, LANES):
            store(board.facts, (row, start), load(board.facts, (row - 2, start)))
        store(board.background, row, load(board.background, row - 2))
        for threat in range(THREAT_CLASSES):
            board.threat_count[row, threat] = board.threat_count[natural(row - 2), threat]
        set_facts(board, natural(row), cell, 0)
        for line in range(4):
            reshape_line(board, natural(row), cell, line)


@kernel
def take_back(board: Board, cell: int) -> None:
    """Only the latest move can be taken back."""
    board.ply -= 1
    board.top -= 2
    toggle(board, natural(cell), board.ply & 1)
    board.mark[cell] = EMPTY


@kernel
def clear(board: Board) -> None:
    """Work out the edges and the shapes of a new, empty board."""
    for ply in range(MOST_CELLS + 2):
        board.killer[ply] = board.left_out[ply] = NO_MOVE
    board.countermove[:] = NO_MOVE
    for cell in range(board.cell_count):
        board.mark[cell] = EMPTY
        for ray in range(8):
            if board.reach[cell, ray] == 0:
                lane, edge = board.lane[cell, ray & 3], 1 << board.spot[cell, ray]
                board.obstacles[lane, ray, 0] = board.obstacles[lane, ray, 1] = edge
    for cell in range(board.cell_count):
        for line in range(4):
            for side in range(2):
                set_shape(board, side, cell, line, shape_at(board, cell, side, line, 0))
    # Counted from here, a background means the same on a board of any size.
    board.background[:2] = 0


@kernel
def line_weight(board: Board, cell: int, side: int) -> int:
    """The sum of 2 ** marks over the side's open lines through a free cell."""
    weight = 0
    for line in range(4):
        weight += board.weight_table[codes_around(board, cell, side, line, 0)]
    return weight
