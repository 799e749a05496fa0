from itertools import pairwise
from random import Random

import pytest

import tictactoe
from tests import cases
from tictactoe.level import Level

LOSSES = {
    "beginner": (60, 85),
    "easy": (35, 57),
    "medium": (12, 30),
    "hard": (2, 9),
    "best": (0, 0),
}


@pytest.mark.slow
@pytest.mark.parametrize("level", LOSSES)
def test_how_often_each_level_loses_at_classic(level):
    games = 20 if level == "best" else 600
    result = cases.match(level, cases.sensible_player, "classic", games)
    least, most = LOSSES[level]
    assert least <= 100 * result.losses / games <= most


def test_no_win_is_missed_from_easy_up_and_no_block_from_medium_up():
    for seed, position in enumerate(cases.all_positions("classic")):
        me, names = position.to_move, position.variant.grid.names
        wins, blocks = (names(t.cell for t in position.threats(mark)) for mark in (me, me.other))
        if not position.result and (wins or blocks):
            for level in ("easy", "medium", "hard") if wins else ("medium", "hard"):
                assert tictactoe.choose_move(position, level, seed=seed) in (wins or blocks)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "best"])
def test_winning_comes_before_blocking(level):
    position = tictactoe.position("gomoku", "h8 g8 i8 a1 j8 a2 k8 a3 o15 a4")
    assert tictactoe.choose_move(position, level, seconds=None) == "l8"


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        ("classic", "a3 b3 c3 b2 a2 c2 b1 a1", "c1"),
        ("gomoku", "h8 g8 i8 a1 j8 a3 k8", "l8"),
        ("20x3k8", "h1 h2 h3 m1 m2 m3", None),
    ],
)
def test_forced_moves_and_dead_positions_need_no_clock(game, moves, expected):
    position = tictactoe.position(game, moves)
    move = tictactoe.choose_move(position, seconds=None)
    assert move == expected or (expected is None and move in position.legal_moves)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "games"), [("misere", 300), ("vanishing", 100)])
def test_each_level_does_better_than_the_one_below(game, games):
    levels = list(Level)[:-1]
    totals = [cases.match(level, cases.sensible_player, game, games).score for level in levels]
    assert all(lower < higher for lower, higher in pairwise(totals))


def test_a_newcomer_who_only_builds_a_line_can_beat_beginner_at_gomoku():
    def newcomer(position):
        mine = position.marks(position.to_move)
        line = max(position.open_lines(position.to_move), key=lambda l: (l & mine).bit_count())
        return position.variant.grid.name((line & position.free()).bit_length() - 1)

    assert cases.match(newcomer, "beginner", "gomoku", 20, openings=[""]).score >= 0.3


@pytest.mark.parametrize("game", ["gomoku", "ultimate"])
def test_a_seed_repeats_a_game_and_other_seeds_vary_it(game):
    def opening(seed):
        position, rng = tictactoe.position(game), Random(seed)
        for _ in range(6):
            position = position.play(cases.level_move(position, "hard", rng))
        return position

    assert opening(1) == opening(1)
    assert len({opening(seed) for seed in range(4)}) > 2
