"""Runs the network, which gives a position its estimate and each move its priority.

It looks at the active cells: those where a side has something to build on. Each sends a message
along its four lines to the others, so that a cell can tell whether a threat of its own would work
together with one nearby. That is worked out afresh for each position, a vector at a time. The
quieter cells count too, as a sum for each side that each move keeps up: its background.
"""

import numpy as np

from tictactoe.engine.kernels.intrinsics import (
    LANES,
    as_bits,
    convert,
    load,
    lowest_bit,
    maximum,
    natural,
    scaled,
    store,
    total,
    zeros,
)
from tictactoe.engine.kernels.machine_code import kernel, large_kernel
from tictactoe.engine.kernels.memory import ESTIMATE_SLOTS, NO_MOVE, Memory
from tictactoe.engine.kernels.rows.board import Board, kind_of, play, row_of, take_back
from tictactoe.engine.kernels.rows.fouls import is_forbidden
from tictactoe.engine.kernels.rows.network import LINK_TABLE, MOST_LANES, POOLS, SIGNS
from tictactoe.engine.kernels.rows.patterns import ACTIVE
from tictactoe.engine.kernels.rows.threats import decided, forced_block
from tictactoe.engine.scores import DRAW

LARGEST_ESTIMATE = 10_000
USUAL_DOUBT, LARGEST_DOUBT = 128, 600
_DOUBT_SHIFT, _KEY_SHIFT = 16, 26
"""A cached word holds the estimate, above it the doubt, and above that the rest of the key."""


@kernel
def facts_of(board: Board, cell: int) -> tuple[int, int]:
    """For the side to move, and for the other."""
    side, cell = board.ply & 1, natural(cell)
    return board.facts[row_of(board, side), cell], board.facts[row_of(board, side ^ 1), cell]


@kernel
def shape_pair(mine: int, theirs: int, line: int) -> int:
    return (mine >> 4 * line & 15) << 4 | theirs >> 4 * line & 15


@kernel
def role_of(board: Board) -> int:
    return board.exact + board.has_fouls * (1 + (board.ply & 1))


@kernel
def link_node(board: Board, node: int, cell: int, line: int, side: int) -> tuple[int, int]:
    """Join a node to the one before it in its lane. Returns that node, and the link."""
    net, spot = board.network, np.int64(board.spot[cell, line])
    lane = line * MOST_LANES + board.lane[cell, line]
    last = natural(net.last_in_lane[lane])
    net.last_in_lane[lane] = node << 5 | spot
    before, start = last >> 5, last & 31
    link = LINK_TABLE[side, natural(spot - start), board.contents[lane] >> 2 * start & 63]
    net.next_node[before, line], net.link[node, line] = node, link
    return before, link


@kernel
def send_ahead(board: Board) -> None:
    """List the nodes, and pass their messages on in reading order."""
    net, node, side = board.network, 0, board.ply & 1
    my_row, their_row = row_of(board, side), row_of(board, side ^ 1)
    for start in range(0, 4 * MOST_LANES, LANES):
        store(net.last_in_lane, start, zeros(np.int16))
    for start in range(0, board.cell_count, LANES):
        either = load(board.facts, (my_row, start)) | load(board.facts, (their_row, start))
        cells = as_bits(either & ACTIVE != 0)
        while cells:
            cell, node = natural(start + lowest_bit(cells)), natural(node + 1)
            cells &= cells - 1
            mine, theirs = board.facts[my_row, cell], board.facts[their_row, cell]
            my_kind, their_kind = (0, kind_of(mine)), (1, kind_of(theirs))
            features = load(net.features_by_kind, my_kind) + load(net.features_by_kind, their_kind)
            store(net.features, node, features + load(net.features_by_edge, board.edge[cell]))
            sent = load(net.sent_by_kind, my_kind) + load(net.sent_by_kind, their_kind)
            net.cell[node] = cell
            for line in range(4):
                net.next_node[node, line] = 0
            for line in range(4):
                net.pair[node, line] = pair = shape_pair(mine, theirs, line)
                before, link = link_node(board, node, cell, line, side)
                own = maximum(sent + load(net.sent_by_line, pair), 0)
                arrived = scaled(load(net.ahead, (before, line)), load(net.fading, link))
                store(net.ahead, (node, line), own + arrived)
                store(net.behind, (node, line), own)
    net.nodes = node


@kernel
def send_back(board: Board) -> None:
    """Pass the messages on the other way. Each node has then got all, and so its features."""
    net, sums, greatest = board.network, zeros(np.float32), zeros(np.int16)
    nodes = net.nodes
    for done in range(nodes):
        node, received = natural(nodes - done), zeros(np.int16)
        for line in range(4):
            own = load(net.behind, (node, line))
            arrived = load(net.behind, (net.next_node[node, line], line))
            both_ways = load(net.ahead, (node, line)) - own + arrived
            received += maximum(both_ways + load(net.received_by_line, net.pair[node, line]), 0)
            onwards = scaled(own + arrived, load(net.fading, net.link[node, line]))
            store(net.behind, (node, line), onwards)
        features = maximum(received * load(SIGNS, 0) + load(net.features, node), 0)
        store(net.features, node, features)
        sums, greatest = sums + convert(features, np.float32), maximum(greatest, features)
    store(net.pools, 0, sums)
    store(net.pools, 1, convert(greatest, np.float32))


@large_kernel
def run_network(board: Board) -> None:
    net = board.network
    send_ahead(board)
    send_back(board)
    for part in range(2):
        background = load(board.background, row_of(board, board.ply + part & 1))
        store(net.pools, 2 + part, convert(background, np.float32))
    # Two sums at a time, so that neither waits for the other.
    even, odd = load(net.hidden_by_role, role_of(board)), zeros(np.float32)
    for pool in range(0, POOLS, 2):
        for feature in range(LANES):
            even += load(net.hidden_by_pool, (pool, feature)) * net.pools[pool, feature]
            odd += load(net.hidden_by_pool, (pool + 1, feature)) * net.pools[pool + 1, feature]
    store(net.hidden, 0, maximum(even + odd, 0))
    net.key = board.keys[0]


@kernel
def evaluate(board: Board) -> int:
    """The estimate, for the side to move."""
    run_network(board)
    net = board.network
    deep = load(net.deep_bias, 0)
    for unit in range(LANES):
        deep += load(net.deep_by_hidden, unit) * net.hidden[unit]
    store(net.deep, 0, maximum(deep, 0))
    points = load(net.hidden, 0) * load(net.points_by_hidden, 0)
    points += load(net.deep, 0) * load(net.points_by_deep, 0)
    return max(-LARGEST_ESTIMATE, min(LARGEST_ESTIMATE, int(total(points))))


@kernel
def doubt_of(board: Board) -> int:
    """By how many points a search is likely to differ from the estimate that was just made."""
    points = total(load(board.network.deep, 0) * load(board.network.doubt_by_deep, 0))
    return USUAL_DOUBT + int(points)


@kernel
def cached_estimate(board: Board, memory: Memory) -> tuple[int, int]:
    """The estimate and its doubt. A search meets most of its leaves more than once."""
    key = board.keys[0]
    slot = key & ESTIMATE_SLOTS - 1
    if (memory.estimates[slot] ^ key) >> _KEY_SHIFT:
        points = evaluate(board) + LARGEST_ESTIMATE
        doubt = max(0, min(LARGEST_DOUBT, doubt_of(board)))
        memory.estimates[slot] = key >> _KEY_SHIFT << _KEY_SHIFT | doubt << _DOUBT_SHIFT | points
    kept = memory.estimates[slot] & (1 << _KEY_SHIFT) - 1
    return (kept & (1 << _DOUBT_SHIFT) - 1) - LARGEST_ESTIMATE, kept >> _DOUBT_SHIFT


@kernel
def appraise(board: Board) -> int:
    """A score with no search. The network never sees a four, so that is blocked first."""
    known, block = decided(board), forced_block(board)
    if known or block == NO_MOVE:
        return known or evaluate(board)
    if is_forbidden(board, block):
        return DRAW  # And yet no loss, so X has no move.
    play(board, block)
    score = -appraise(board)
    take_back(board, block)
    return score
