"""The slopes of the loss for each weight of `rows/network.py`.

The engine's own kernels replay the games and run the network. This file goes the other way, through
the numbers that they leave behind, so what is trained is exactly what plays.
"""

import math

import numba
import numpy as np

from tictactoe.engine.kernels.intrinsics import (
    LANES,
    add_to,
    convert,
    load,
    maximum,
    store,
    total,
    where,
    zeros,
)
from tictactoe.engine.kernels.machine_code import Array, Struct, array
from tictactoe.engine.kernels.memory import NO_MOVE, Memory
from tictactoe.engine.kernels.rows import evaluation, fours, moves, threats
from tictactoe.engine.kernels.rows.board import Board, kind_of, play, row_of, take_back
from tictactoe.engine.kernels.rows.evaluation import (
    LARGEST_DOUBT,
    LARGEST_ESTIMATE,
    doubt_of,
    facts_of,
)
from tictactoe.engine.kernels.rows.network import (
    EDGE_SIGHT,
    LINKS,
    MOST_CELLS,
    POOLS,
    RINGS,
    ROLES,
    SHAPE_PAIRS,
    SIGNS,
)
from tictactoe.engine.kernels.rows.patterns import KINDS
from tictactoe.engine.kernels.rows.weights import NEAR
from tictactoe.engine.scores import CLEAR_LEAD

PRIORITY_SCALE = 128
"""A move with so much more priority is e times as likely to be the best."""
WHOLE_SHARE = 1 << 15
"""The `fading` that would let a whole message through."""
_F = np.float32


class Gradients(Struct):
    """Summed over positions. The tables are named as the weights are."""

    sent_by_kind: Array = array(_F, 2, KINDS, LANES)
    sent_by_line: Array = array(_F, SHAPE_PAIRS, LANES)
    fading: Array = array(_F, LINKS, LANES)
    received_by_line: Array = array(_F, SHAPE_PAIRS, LANES)
    features_by_kind: Array = array(_F, 2, KINDS, LANES)
    features_by_edge: Array = array(_F, EDGE_SIGHT**2, LANES)
    background_by_kind: Array = array(_F, RINGS, KINDS, LANES)
    hidden_by_pool: Array = array(_F, POOLS, LANES, LANES)
    hidden_by_role: Array = array(_F, ROLES, LANES)
    points_by_hidden: Array = array(_F, LANES)
    deep_by_hidden: Array = array(_F, LANES, LANES)
    deep_bias: Array = array(_F, LANES)
    points_by_deep: Array = array(_F, LANES)
    doubt_by_deep: Array = array(_F, LANES)
    priority_by_hidden: Array = array(_F, LANES, LANES)
    priority_by_defence: Array = array(_F, 2, LANES)
    priority_by_kind: Array = array(_F, 2, 2, KINDS)

    # For the numbers that one position's run works out.
    pools: Array = array(_F, POOLS, LANES)
    hidden: Array = array(_F, LANES)
    worth: Array = array(_F, LANES)
    ahead: Array = array(_F, 1 + MOST_CELLS, 4, LANES)
    behind: Array = array(_F, 1 + MOST_CELLS, 4, LANES)
    own: Array = array(_F, 1 + MOST_CELLS, 4, LANES)
    priorities: Array = array(_F, MOST_CELLS)

    nearness: Array = array(_F, 2, NEAR**2)
    loss: Array = array(np.float64, 1)


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _score_estimate(
    board: Board, slopes: Gradients, points: int, target: float, searched: int, doubt_weight: float
) -> None:
    """The loss is the cross-entropy of the chance of winning, and the doubt's squared error.

    The doubt must follow the estimate, and not bend it, so its error has no slope for the points.
    """
    net, lead = board.network, points / CLEAR_LEAD
    miss = (doubt_of(board) - min(abs(searched - points), LARGEST_DOUBT)) / CLEAR_LEAD
    slopes.loss[0] += math.log(2 * math.cosh(lead)) - target * lead + doubt_weight * miss**2 / 2
    of_points = (math.tanh(lead) - target) / CLEAR_LEAD
    of_doubt = doubt_weight * miss / CLEAR_LEAD
    add_to(slopes.points_by_hidden, 0, load(net.hidden, 0) * of_points)
    add_to(slopes.points_by_deep, 0, load(net.deep, 0) * of_points)
    add_to(slopes.doubt_by_deep, 0, load(net.deep, 0) * of_doubt)
    add_to(slopes.hidden, 0, load(net.points_by_hidden, 0) * of_points)
    of_deep = load(net.points_by_deep, 0) * of_points + load(net.doubt_by_deep, 0) * of_doubt
    of_deep = where(load(net.deep, 0) > 0, of_deep)
    add_to(slopes.deep_bias, 0, of_deep)
    for unit in range(LANES):
        add_to(slopes.deep_by_hidden, unit, of_deep * net.hidden[unit])
        slopes.hidden[unit] += total(of_deep * load(net.deep_by_hidden, unit))


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _score_priorities(
    board: Board, memory: Memory, slopes: Gradients, offsets: Array, best: int, weight: float
) -> None:
    """The loss is the cross-entropy of the best move, by a softmax over the listed ones."""
    net, defending, chances = board.network, int(threats.must_defend(board)), slopes.priorities
    moves.list_moves(board, memory)
    moves.rank_moves(board, memory, bool(defending))
    entries, top = memory.moves[board.ply], moves.best_entry(board, memory) >> 10
    whole = 0.0
    for cell in range(board.cell_count):
        logit = _F((entries[cell] >> 10) - top) / _F(PRIORITY_SCALE)
        chances[cell] = math.exp(logit) if logit > -9 else 0
        whole += chances[cell]
    slopes.loss[0] -= weight * math.log(max(chances[best], 1e-4) / whole)
    chances[best] -= whole
    for cell in range(board.cell_count):
        if chances[cell]:
            chances[cell] *= weight / whole / PRIORITY_SCALE
            for part, facts in enumerate(facts_of(board, cell)):
                slopes.priority_by_kind[defending, part, kind_of(facts)] += chances[cell]
                recent = board.played[board.ply + 1 - part]
                if recent < board.cell_count:
                    slopes.nearness[part, offsets[recent, cell]] += chances[cell]

    of_worth, worth = zeros(_F), load(net.priority_by_defence, defending)
    for node in range(1, net.nodes + 1):
        of_worth += convert(load(net.features, node), _F) * chances[net.cell[node]]
    add_to(slopes.priority_by_defence, defending, of_worth)
    for unit in range(LANES):
        worth += load(net.priority_by_hidden, unit) * net.hidden[unit]
        add_to(slopes.priority_by_hidden, unit, of_worth * net.hidden[unit])
        slopes.hidden[unit] += total(of_worth * load(net.priority_by_hidden, unit))
    store(slopes.worth, 0, worth)


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _through_hidden(board: Board, slopes: Gradients) -> None:
    net = board.network
    slope = where(load(net.hidden, 0) > 0, load(slopes.hidden, 0))
    add_to(slopes.hidden_by_role, evaluation.role_of(board), slope)
    for pool in range(POOLS):
        for feature in range(LANES):
            add_to(slopes.hidden_by_pool, (pool, feature), slope * net.pools[pool, feature])
            slopes.pools[pool, feature] = total(slope * load(net.hidden_by_pool, (pool, feature)))


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _through_background(board: Board, slopes: Gradients) -> None:
    for part in range(2):
        side, slope = board.ply + part & 1, load(slopes.pools, 2 + part)
        for cell in range(board.cell_count):
            now, at_first = board.facts[row_of(board, side), cell], board.facts[side, cell]
            if now != at_first:
                add_to(slopes.background_by_kind, (board.ring[cell], kind_of(now)), slope)
                add_to(slopes.background_by_kind, (board.ring[cell], kind_of(at_first)), slope * -1)


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _own_message(board: Board, node: int, line: int) -> Array:
    net = board.network
    mine, theirs = facts_of(board, net.cell[node])
    sent = load(net.sent_by_kind, (0, kind_of(mine))) + load(net.sent_by_kind, (1, kind_of(theirs)))
    return maximum(sent + load(net.sent_by_line, net.pair[node, line]), 0)


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _through_send_back(board: Board, slopes: Gradients) -> None:
    net, unclaimed = board.network, load(slopes.pools, 1)
    slopes.behind[: net.nodes + 1] = 0
    for node in range(1, net.nodes + 1):
        cell, features = net.cell[node], convert(load(net.features, node), _F)
        mine, theirs = facts_of(board, cell)
        # Of several nodes with the greatest feature, the first stands for all.
        as_greatest = where(features == load(net.pools, 1), unclaimed)
        unclaimed -= as_greatest
        slope = load(slopes.pools, 0) + as_greatest
        slope = where(features > 0, slope + load(slopes.worth, 0) * slopes.priorities[cell])
        add_to(slopes.features_by_kind, (0, kind_of(mine)), slope)
        add_to(slopes.features_by_kind, (1, kind_of(theirs)), slope)
        add_to(slopes.features_by_edge, board.edge[cell], slope)
        slope *= convert(load(SIGNS, 0), _F)
        for line in range(4):
            pair, link = net.pair[node, line], net.link[node, line]
            following = net.next_node[node, line]
            own, arrived = _own_message(board, node, line), load(net.behind, (following, line))
            both_ways = load(net.ahead, (node, line)) - own + arrived
            received = where(both_ways + load(net.received_by_line, pair) > 0, slope)
            add_to(slopes.received_by_line, pair, received)
            onwards = load(slopes.behind, (node, line)) * (1 / WHOLE_SHARE)
            add_to(slopes.fading, link, onwards * convert(own + arrived, _F))
            onwards *= convert(load(net.fading, link), _F)
            store(slopes.behind, (following, line), received + onwards)
            store(slopes.ahead, (node, line), received)
            store(slopes.own, (node, line), onwards - received)


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _through_send_ahead(board: Board, slopes: Gradients) -> None:
    net = board.network
    for node in range(net.nodes, 0, -1):
        mine, theirs = facts_of(board, net.cell[node])
        of_sent = zeros(_F)
        for line in range(4):
            slope = load(slopes.ahead, (node, line))
            following = net.next_node[node, line]
            if following:
                link = net.link[following, line]
                later = load(slopes.ahead, (following, line)) * (1 / WHOLE_SHARE)
                add_to(slopes.fading, link, later * convert(load(net.ahead, (node, line)), _F))
                slope += later * convert(load(net.fading, link), _F)
                store(slopes.ahead, (node, line), slope)
            slope = where(
                _own_message(board, node, line) > 0, slope + load(slopes.own, (node, line))
            )
            add_to(slopes.sent_by_line, net.pair[node, line], slope)
            of_sent += slope
        add_to(slopes.sent_by_kind, (0, kind_of(mine)), of_sent)
        add_to(slopes.sent_by_kind, (1, kind_of(theirs)), of_sent)


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def add_slopes(
    board: Board,
    memory: Memory,
    slopes: Gradients,
    offsets: Array,
    steps: Array,
    chosen: Array,
    priority_weight: float,
    doubt_weight: float,
) -> None:
    """Replay games, which are `selfplay.STEP`s, and learn from the `chosen` steps."""
    for index, step in enumerate(steps):
        while board.ply >= step.ply:
            take_back(board, board.played[board.ply + 1])
        play(board, step.cell)
        if not chosen[index] or step.best == NO_MOVE or threats.forced_block(board) != NO_MOVE:
            continue
        slopes.hidden[:] = slopes.priorities[:] = 0
        points = evaluation.evaluate(board)
        # A search never goes by the estimate where a run of fours wins, nor has a lost position a
        # best move.
        if step.score < LARGEST_ESTIMATE or not fours.run_of_fours(
            board, memory, NO_MOVE, 8, fours.QUICK
        ):
            _score_estimate(board, slopes, points, step.target, step.score, doubt_weight)
        if step.score > -LARGEST_ESTIMATE:
            _score_priorities(board, memory, slopes, offsets, step.best, priority_weight)
        _through_hidden(board, slopes)
        _through_background(board, slopes)
        _through_send_back(board, slopes)
        _through_send_ahead(board, slopes)
