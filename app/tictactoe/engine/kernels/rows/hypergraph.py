"""One side's open lines, each as the set of cells that it still needs: a hypergraph.

A cell is a bit here, so there is room for 64 that lie on an open line.
"""

import numpy as np

from tictactoe.engine.kernels.machine_code import Array, Struct, array, kernel
from tictactoe.engine.kernels.rows.board import EMPTY, Board
from tictactoe.engine.kernels.rows.network import MOST_CELLS

MOST_BITS = 64
MOST_LINES = 256
SLOTS = 1 << 19

_PLIES = MOST_BITS + 3
_NO_BIT = -1
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93], np.uint64)


class Hypergraph(Struct):
    """Maker wants to fill a line and moves at even plies. Breaker wants to spoil them all."""

    line_count: Array = array(np.int64, _PLIES)
    lines: Array = array(np.int64, _PLIES, MOST_LINES)
    weight: Array = array(np.int32, _PLIES, MOST_BITS)
    """How much each cell is worth to the side to move."""

    # Scratch space.
    bit_of: Array = array(np.int8, MOST_CELLS)
    companions: Array = array(np.int64, MOST_BITS)
    unpaired: Array = array(np.int64, MOST_LINES)

    table: Array = array(np.int64, SLOTS, 3)
    """A transposition table apart from the shared one, whose entries have no room for a zone."""


@kernel
def is_open(board: Board, start: int, line: int, side: int) -> bool:
    """Whether K cells from `start` are on the board, with no opposing mark among them."""
    if board.reach[start, line] != board.length - 1:
        return False
    blocked = False
    for distance in range(board.length):
        blocked |= board.mark[start + distance * board.step[line]] == side ^ 1
    return not blocked


@kernel
def load(graph: Hypergraph, board: Board, side: int, ply: int) -> bool:
    """Make the side's open lines those of `ply`. Returns whether they fit.

    On a small board a cell always has the same bit, so that the table serves the next position.
    """
    small = board.cell_count <= MOST_BITS
    for cell in range(board.cell_count):
        graph.bit_of[cell] = cell if small else _NO_BIT
    bits = count = 0
    for start in range(board.cell_count):
        for line in range(4):
            if not is_open(board, start, line, side):
                continue
            needed = 0
            for distance in range(board.length):
                cell = start + distance * board.step[line]
                if board.mark[cell] == EMPTY:
                    if graph.bit_of[cell] == _NO_BIT:
                        graph.bit_of[cell] = bits
                        bits += 1
                    if bits > MOST_BITS or count == MOST_LINES - 1:
                        return False
                    needed |= 1 << graph.bit_of[cell]
            # A line that is full, and has not won, is part of an overline.
            graph.lines[ply, count] = needed
            count += needed != 0
    graph.line_count[ply] = count
    return True


@kernel
def claim(graph: Hypergraph, ply: int, cell: int) -> int:
    """Make the next ply's lines. Returns the cells of the lines that do not pass through `cell`."""
    count = elsewhere = 0
    for index in range(graph.line_count[ply]):
        line = graph.lines[ply, index]
        through = line >> cell & 1
        graph.lines[ply + 1, count] = line & ~(1 << cell)
        count += 1 - (through & ply)
        elsewhere |= 0 if through else line
    graph.line_count[ply + 1] = count
    return elsewhere


@kernel
def key_of(graph: Hypergraph, ply: int) -> int:
    """A hash of the lines alone, so that marks on dead lines make no difference.

    It is a sum, because two lines may need the same cells, and would cancel under `^`.
    """
    key = _MIXERS[ply & 1]
    for index in range(graph.line_count[ply]):
        mixed = np.uint64(graph.lines[ply, index])
        for mixer in range(2):
            mixed = (mixed ^ mixed >> np.uint64(31)) * _MIXERS[mixer]
        key += mixed ^ mixed >> np.uint64(32)
    return int(np.int64(key))
