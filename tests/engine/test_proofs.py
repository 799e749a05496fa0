"""The Maker-Breaker search and each of its cuts, against plain searches of every move."""

from functools import cache, reduce
from operator import or_
from random import Random

import pytest

import tictactoe
from tests import cases
from tictactoe import engine
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.kernels.rows import breaker, hypergraph, proof
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.kernels.rows.breaker import BREAKER, MAKER
from tictactoe.engine.kernels.rows.hypergraph import Hypergraph
from tictactoe.rules import Mark, cells_in
from tictactoe.rules.grid import mask_of

EVERY_BIT = (1 << 64) - 1


@pytest.fixture
def memory():
    memory = Memory.zeroed()
    memory.slot_mask, memory.node_limit = (1 << 14) - 1, 1 << 60
    return memory


@cache
def breaker_holds(lines, mover):
    if not lines or 0 in lines:
        return not lines
    bits = [1 << cell for cell in cells_in(reduce(or_, lines))]
    if mover == MAKER:
        return all(breaker_holds(frozenset(l & ~bit for l in lines), BREAKER) for bit in bits)
    return any(breaker_holds(frozenset(l for l in lines if not l & bit), MAKER) for bit in bits)


def random_lines(seed):
    """Some need the same cells, and most sets use the sign bit."""
    rng = Random(seed)
    cells = [63, *rng.sample(range(63), rng.randint(4, 8))]
    sizes = rng.choices((1, 2, 3, 4, 5), (1, 8, 30, 15, 4), k=rng.randint(2, 20))
    lines = [mask_of(rng.sample(cells, size)) for size in sizes]
    return lines + lines[: rng.randint(0, 2)]


def put(graph, lines, ply):
    graph.line_count[ply] = len(lines)
    graph.lines[ply, : len(lines)] = [line - (line >> 63 << 64) for line in lines]


def lines_of(graph, ply):
    return [line & EVERY_BIT for line in graph.lines[ply, : graph.line_count[ply]].tolist()]


@pytest.mark.parametrize("mover", [MAKER, BREAKER])
def test_breaker_holds_where_it_says_so_with_only_the_cells_of_its_zone(memory, mover):
    graph, claimed, true = Hypergraph.zeroed(), 0, 0
    for seed in range(400):
        lines = random_lines(seed)
        put(graph, lines, mover)
        winner, zone = breaker.solve(graph, memory, mover)
        if winner == BREAKER:
            assert breaker_holds(frozenset(line & zone for line in lines), mover), seed
        claimed += winner == BREAKER
        true += breaker_holds(frozenset(lines), mover)
    assert 100 < 0.98 * true <= claimed < 380


def test_a_pairing_holds_and_twins_change_nothing():
    graph, pairings, with_twins = Hypergraph.zeroed(), 0, 0
    for seed in range(400):
        lines = random_lines(seed)
        put(graph, lines, MAKER)
        if paired := breaker.find_pairing(graph, MAKER):
            assert breaker_holds(frozenset(line & paired for line in lines), MAKER)
        twins, rest = breaker.pair_off_twins(graph, MAKER), lines_of(graph, MAKER)
        assert not any(line & twins for line in rest)
        assert breaker_holds(frozenset(rest), MAKER) == breaker_holds(frozenset(lines), MAKER)
        pairings, with_twins = pairings + bool(paired), with_twins + bool(twins)
    assert min(pairings, with_twins) > 30


def test_an_interrupted_search_claims_nothing_and_stores_nothing_false(memory):
    for game, winner in (("5x5k4", MAKER), ("6x6k5", BREAKER)):
        graph, board = Hypergraph.zeroed(), Adapter(tictactoe.position(game), memory).board
        for nodes in range(1, 1000):
            memory.node_limit = memory.nodes + nodes
            held = proof.blocking_holds(board, graph, memory, 0)
            if memory.nodes <= memory.node_limit:
                break
            assert not held
        assert 1 < nodes < 999
        assert held == (winner == BREAKER)


@pytest.mark.parametrize("game", ["8x8k5", "11x7k6", "10x10k8"])
def test_the_loaded_lines_are_the_open_ones_or_none_if_they_do_not_fit(memory, game):
    graph, fitted = Hypergraph.zeroed(), []
    for position in cases.random_game(game, 3)[0][:-1:3]:
        needs = [line & position.free() for line in position.open_lines(Mark.O)]
        fitted.append(hypergraph.load(graph, Adapter(position, memory).board, 1, MAKER))
        assert fitted[-1] == (reduce(or_, needs, 0).bit_count() <= 64)
        if fitted[-1]:
            bits = [mask_of(int(graph.bit_of[cell]) for cell in cells_in(line)) for line in needs]
            assert sorted(lines_of(graph, MAKER)) == sorted(bits)
    assert fitted[-1]
    assert fitted[0] == (game == "8x8k5")


@pytest.mark.parametrize(
    "game", ["5x5k4", "8x8k4", "7x7k5", "9x9k5", "7x7k5-standard", "7x7k5-renju", "9x9k5-renju"]
)
def test_no_side_wins_where_blocking_is_said_to_hold(memory, game):
    graph, held, won = Hypergraph.zeroed(), 0, 0
    for seed in range(40):
        position = cases.late_position(game, seed)
        score = AlphaBeta().search(position, position.free().bit_count()).score
        board = Adapter(position, memory).board
        for side, mark in enumerate(Mark):
            wins = score > 0 if mark is position.to_move else score < 0
            holds = proof.blocking_holds(board, graph, memory, side)
            assert not (wins and holds), (position.board, mark)
            held, won = held + holds, won + wins
    assert min(held, won) >= 5


@pytest.mark.parametrize("game", ["7x6k5", "7x7k6", "8x8k6", "8x8k7", "8x5k5", "7x6k5-standard"])
def test_boards_past_six_by_six_are_proven_drawn(game):
    found = engine.solve(tictactoe.position(game), engine.Limit(nodes=1_000_000))
    assert found.value == "draw"
