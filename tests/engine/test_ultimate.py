"""Ultimate's evaluation, its search's node counts, and the command that makes its weights."""

import json
from random import Random

import numpy as np
import pytest

import tictactoe
from tests import cases
from tictactoe import engine
from tictactoe.engine import Budget, Goal, Query
from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.kernels.ultimate import evaluation
from tictactoe.engine.kernels.ultimate.adapter import Adapter
from tictactoe.engine.kernels.ultimate.tables import make_tables
from tictactoe.engine.kernels.ultimate.weights import SHIPPED, Weights
from tools import train_ultimate

NODES = [
    *(27142, 17739, 17100, 13611, 9709, 9528, 5406, 5968, 3478, 5667, 5148, 4698),
    *(3573, 2864, 2197, 2930, 1431, 3075, 1851, 1747, 3258, 540, 1064, 1686),
]


@pytest.fixture(autouse=True)
def _kernels():
    engine.prepare_kernels(Budget())


def evaluated(position):
    kernel = Adapter(position, Memory.zeroed())
    return evaluation.evaluate(kernel.board, kernel.tables)


def test_the_node_counts_at_a_fixed_depth_are_pinned():
    """A change here means that the search behaves differently. Rerun the matches."""
    positions = [cases.random_game("ultimate", seed, 2 * seed)[0][-1] for seed in range(24)]
    assert [engine.analyze(p, Budget(), Query(Goal.MOVE, 8)).nodes for p in positions] == NODES


def test_mirror_images_get_the_same_score():
    positions, moves = cases.random_game("ultimate", 1)
    grid = positions[0].game.grid
    for mirror in (lambda x, y: (8 - x, y), lambda x, y: (y, x)):
        image = positions[0]
        for position, move in zip(positions, moves, strict=False):
            assert evaluated(image) == evaluated(position)
            image = image.after(grid.cell(*mirror(*grid.locate(grid.parse(move)))))


def test_a_small_board_has_a_chance_just_if_it_is_won_or_has_an_open_line():
    """The proof search relies on this."""
    chance = make_tables(Weights.read(SHIPPED)).chance
    for position in cases.all_positions("classic"):
        code = sum({None: 0, "x": 1, "o": 2}[position.mark_at(s)] * 3**s for s in range(9))
        for side, mark in enumerate(tictactoe.rules.Mark):
            can = position.result == mark or (not position.result and position.open_lines(mark))
            assert (chance[side, code] > 0) == bool(can)


def test_fitting_finds_the_weights_that_made_the_targets():
    shipped = Weights.read(SHIPPED)
    states, targets = train_ultimate.play_games(shipped, 30, 50, Random(1))
    targets += train_ultimate.misses(shipped, train_ultimate.Samples(states, targets))
    samples = train_ultimate.Samples(states, targets)
    weights = Weights(), train_ultimate.fit(Weights(), samples)
    before, after = (np.mean(train_ultimate.misses(w, samples) ** 2) for w in weights)
    assert after < before / 10


def test_the_command_that_a_weights_file_names_makes_that_file_again(tmp_path):
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    train_ultimate.main(["--rounds", "1", "--games", "4", "--nodes", "50", "--output", str(first)])
    command = json.loads(first.read_text())["command"]
    train_ultimate.main([*command.split()[3:], "--output", str(second)])
    assert first.read_bytes() == second.read_bytes()
    assert Weights.read(first) != Weights()


def test_the_shipped_weights_beat_the_starting_ones():
    players = (
        train_ultimate.Player(make_tables(w), 200) for w in (Weights.read(SHIPPED), Weights())
    )
    assert train_ultimate.match(*players, pairs=20) > 0.6
