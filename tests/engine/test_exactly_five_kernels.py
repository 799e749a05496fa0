"""The compiled searches where an extra mark can hurt, and where X has forbidden moves."""

from random import Random

import numpy as np
import pytest

import tictactoe
from tests import cases
from tests.cases import placed
from tictactoe import engine
from tictactoe.engine import Goal, Limit, Query
from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.kernels.rows.fouls import is_forbidden
from tictactoe.engine.kernels.rows.patterns import (
    MAKES_FIVE,
    MAKES_TWO_FOURS,
    SUSPECT,
    THREAT_SHIFT,
)
from tictactoe.engine.openings import LEVEL
from tictactoe.level import Level
from tictactoe.rules import Mark, cells_in, find_variant

RULES = ["gomoku-standard", "renju"]


def test_the_kernel_forbids_what_the_rules_forbid():
    false_alarms = 0
    for position in map(cases.crowded_for_x, range(150)):
        board = Adapter(position, Memory.zeroed()).board
        found = {cell for cell in cells_in(position.free()) if is_forbidden(board, cell)}
        assert found == set(position.forbidden()), position.board
        false_alarms += np.count_nonzero(board.facts[board.top] >> THREAT_SHIFT & SUSPECT) - len(
            found
        )
    assert false_alarms > 20


@pytest.mark.parametrize("game", RULES)
def test_the_incremental_threats_match_the_rules(game):
    for seed in range(12):
        position, rng = cases.crowded(game, seed, 45, 0.3 + seed / 24, side=9), Random(seed)
        kernel = Adapter(position, Memory.zeroed())
        for _ in range(12):
            cell, other = rng.sample(
                [c for c in position.moves() if not position.after(c).result], 2
            )
            kernel.play(other)
            kernel.take_back(other)
            kernel.play(cell)
            position = position.after(cell)
            for side, mark in enumerate(Mark):
                classes = kernel.board.facts[kernel.board.top + side] >> THREAT_SHIFT
                fives = {threat.cell for threat in position.threats(mark)}
                assert set(np.flatnonzero(classes == MAKES_FIVE)) == fives
                unsure = fives | set(np.flatnonzero(classes & SUSPECT))
                assert set(np.flatnonzero(classes == MAKES_TWO_FOURS)) == (
                    position.forks(mark).keys() - unsure
                )


@pytest.mark.parametrize("game", [*RULES, "7x7k5-standard", "7x7k5-renju"])
def test_proofs_agree_with_the_reference_search(game):
    for seed in range(15):
        assert not cases.disagreements(cases.late_position(game, seed, free=7))


def test_o_wins_by_a_four_whose_block_is_forbidden():
    marks = ("f8 g8 h9 h10 m3", "j6 k5 l4 a1 a15")
    found = tictactoe.analyze(placed("renju", *marks, "o"), 0.05)
    assert (found.best, found.moves["i7"]) == ("i7", ("win", 3, None))
    for level in (Level.HARD, Level.BEST):
        assert tictactoe.choose_move(placed("renju", *marks, "o"), level, None, seed=1) == "i7"
    assert (
        tictactoe.analyze(placed("gomoku-standard", *marks, "o"), 0.05).moves["i7"].value != "win"
    )


def test_x_with_no_legal_move_draws_though_o_threatens_five():
    """After two idle moves and d2, only d6 is free: five for O, but six for X."""
    board = "xxx.xx/ooxoox/xxooxo/oxxoox/xoo.xo/..oxxo o"
    position = tictactoe.position("6x6k5-renju", board=board)
    assert position.play("a1").play("b1").play("d2").result == "draw"
    assert tictactoe.analyze(position, None).moves["a1"].value == "draw"
    assert not cases.disagreements(position)


@pytest.mark.parametrize("level", Level)
def test_no_level_plays_a_foul(level):
    for position in map(cases.crowded_for_x, range(12)):
        assert tictactoe.choose_move(position, level, 0.01, seed=1) in position.legal_moves


@pytest.mark.parametrize("game", ["gomoku", "renju"])
def test_a_level_opening_is_short_legal_level_and_repeatable(game):
    rules = find_variant(game)
    openings = [engine.balanced_opening(rules, Random(seed), Limit()) for seed in (1, 2, 1)]
    assert openings[0] == openings[2] != openings[1]
    for opening in openings[:2]:
        position = tictactoe.position(game, rules.grid.names(opening))
        found = engine.analyze(position, Limit(depth=9), Query(Goal.MOVE))
        assert 3 <= len(opening) <= 5
        assert abs(found.moves[found.best].score) <= LEVEL


@pytest.mark.parametrize("game", ["renju", "classic", "ultimate"])
def test_with_no_time_an_opening_is_still_legal(game):
    rules = find_variant(game)
    opening = engine.balanced_opening(rules, Random(1), Limit(0))
    assert opening
    assert not tictactoe.position(game, rules.grid.names(opening)).result


def test_long_runs_of_fours_are_proven_and_then_won():
    for position, plies in cases.renju_wins():
        assert plies > 30
        assert engine.solve(position, Limit(nodes=500_000)).value == "win"
    for position, _ in cases.renju_wins()[1:3]:
        assert cases.self_play(position, None) == position.to_move
