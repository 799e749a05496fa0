"""The network that judges K-in-a-row positions: its weights, and what it works out from them.

`evaluation.py` runs it. Tables with a first index of 2 have a part for the side to move, and then
one for the other.
"""

import numpy as np

from tictactoe.engine.kernels.intrinsics import LANES
from tictactoe.engine.kernels.machine_code import Array, Struct, array
from tictactoe.engine.kernels.rows.patterns import KINDS, SHAPES

MOST_CELLS = 400
MOST_LANES = 40
"""A lane is a whole row, column or diagonal."""
SHAPE_PAIRS = 16 * SHAPES
"""Along one line of a cell: 16 times the shape of the side to move, plus the other's."""
LONGEST_GAP = 5
LINKS = 4 * (LONGEST_GAP + 1)
"""Between two cells of a lane: 4 times their distance, and a bit for each side with marks."""
EDGE_SIGHT = 5
"""From so many cells away, an edge no longer matters."""
RINGS = 4
"""The cells at an edge, those one and two away from it, and the rest."""
POOLS = 4
ROLES = 4
"""Free style, exactly five, and Renju with X and with O to move."""
SIGNS = np.where(np.arange(LANES) < 24, 1, -1).astype(np.int16)
"""Whether messages raise a feature of the cell that gets them, or lower it."""

_NODES = 1 + MOST_CELLS


def _link_table() -> Array:
    """Links by the side to move, the distance, and `Board.contents` of the next three cells."""
    side, distance, contents = np.indices((2, 32, 64))
    between = contents & (1 << 2 * np.clip(distance - 1, 0, 3)) - 1
    mine, theirs = (between >> owner & 0b010101 != 0 for owner in (side, 1 - side))
    return (4 * np.minimum(distance, LONGEST_GAP) + mine + 2 * theirs).astype(np.uint8)


LINK_TABLE = _link_table()


class Network(Struct):
    # The weights.
    sent_by_kind: Array = array(np.int16, 2, KINDS, LANES)
    sent_by_line: Array = array(np.int16, SHAPE_PAIRS, LANES)
    fading: Array = array(np.int16, LINKS, LANES)
    """The share of a message that crosses a link."""
    received_by_line: Array = array(np.int16, SHAPE_PAIRS, LANES)
    features_by_kind: Array = array(np.int16, 2, KINDS, LANES)
    features_by_edge: Array = array(np.int16, EDGE_SIGHT**2, LANES)
    background_by_kind: Array = array(np.int16, RINGS, KINDS, LANES)
    hidden_by_pool: Array = array(np.float32, POOLS, LANES, LANES)
    hidden_by_role: Array = array(np.float32, ROLES, LANES)
    points_by_hidden: Array = array(np.float32, LANES)
    deep_by_hidden: Array = array(np.float32, LANES, LANES)
    deep_bias: Array = array(np.float32, LANES)
    points_by_deep: Array = array(np.float32, LANES)
    doubt_by_deep: Array = array(np.float32, LANES)
    priority_by_hidden: Array = array(np.float32, LANES, LANES)
    priority_by_defence: Array = array(np.float32, 2, LANES)
    """By whether there is an open three to answer."""
    priority_by_kind: Array = array(np.int32, 2, 2, KINDS)
    """Likewise, and then by side."""

    # The position last read. Its nodes are the active cells, from 1. Node 0 stands for none.
    ahead: Array = array(np.int16, _NODES, 4, LANES)
    behind: Array = array(np.int16, _NODES, 4, LANES)
    """The messages that leave a node along each line, either way."""
    features: Array = array(np.int16, _NODES, LANES)
    pools: Array = array(np.float32, POOLS, LANES)
    """The sum of all nodes' features, the greatest of them, and each side's background."""
    hidden: Array = array(np.float32, LANES)
    deep: Array = array(np.float32, LANES)
    """A second hidden layer, which only the estimate needs."""
    last_in_lane: Array = array(np.int16, 4 * MOST_LANES)
    """The latest node met in each lane, times 32, plus its spot there."""
    next_node: Array = array(np.uint16, _NODES, 4)
    cell: Array = array(np.int16, _NODES)
    pair: Array = array(np.uint8, _NODES, 4)
    link: Array = array(np.uint8, _NODES, 4)
    """To the node before."""
    nodes: int
    key: int
