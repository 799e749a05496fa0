"""The commands that make the shipped weights."""

import json

import numpy as np
import pytest

import tictactoe
from tests import cases
from tictactoe import engine
from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.kernels.rows import adapter, evaluation, weights
from tictactoe.engine.kernels.ultimate import evaluation as ultimate_evaluation
from tictactoe.engine.scores import CLEAR_LEAD
from tools import learning, train_rows, train_ultimate

TRAINERS = pytest.mark.parametrize(
    "trainer", [train_rows.TRAINER, train_ultimate.TRAINER], ids=lambda trainer: trainer.variant
)


@pytest.fixture(autouse=True)
def _kernels():
    engine.prepare_kernels(engine.Limit())


@TRAINERS
def test_the_command_that_a_file_names_makes_that_file_again(trainer, tmp_path, monkeypatch):
    monkeypatch.setattr(learning, "MATCH_NODES", 100)
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    trainer.main(["--rounds", "2", "--games", "2", "--match", "1", "--out", str(first)])
    trainer.main([*json.loads(first.read_bytes())["command"].split()[3:], "--out", str(second)])
    assert first.read_bytes() == second.read_bytes()
    made, shipped = (json.loads(file.read_bytes())["weights"] for file in (first, trainer.file))
    assert {k: np.shape(v) for k, v in made.items()} == {k: np.shape(v) for k, v in shipped.items()}


@TRAINERS
def test_the_shipped_weights_name_the_usual_command_and_its_result(trainer):
    stored = json.loads(trainer.file.read_bytes())
    usual = (
        f"python -m tools.{trainer.module} --rounds {trainer.rounds} --games {trainer.variants} "
    )
    assert stored["command"].startswith(usual)
    assert "% of the points" in stored["result"]


def test_backpropagation_agrees_with_finite_differences():
    rng = np.random.default_rng(1)
    network = learning.Network(rng.normal(0, 0.3, (5, 4)), rng.normal(size=4), rng.normal(size=4))
    features, targets = rng.normal(size=(30, 5)), rng.uniform(-1, 1, 30)
    for values, slopes in zip(network, network.slopes(features, targets), strict=True):
        before = np.mean((network.estimates(features) - targets) ** 2) / 2
        values.flat[2] += 1e-7
        after = np.mean((network.estimates(features) - targets) ** 2) / 2
        assert (after - before) / 1e-7 == pytest.approx(slopes.flat[2], rel=1e-3)


def test_a_later_result_reaches_back_but_not_past_a_stray_move():
    targets = learning.returns([0, 0, 0, 10**6], [True, False, False, False], 0.5)
    assert targets == [0, 0.25, -0.5, 1]


def test_the_gomoku_kernel_computes_the_network_that_is_trained():
    shipped = weights.load()
    for seed in range(10):
        board = adapter.Adapter(cases.crowded("gomoku", seed, 12, side=7), Memory.zeroed()).board
        features = train_rows.counts_of(train_rows.kinds_on(board)[None])
        sums = features @ np.vstack(np.hsplit(shipped.inputs, 2)) + shipped.bias
        (expected,) = np.maximum(0, sums) @ shipped.outputs // weights.OUTPUT_SCALE
        assert evaluation.evaluate(board) == expected


def test_the_ultimate_kernel_computes_the_network_that_is_trained():
    network = learning.Network.untrained(train_ultimate.INPUTS, train_ultimate.UNITS)
    kind, found, states = train_ultimate.kernel_with(network), [], []
    for position in cases.random_game("ultimate", 3)[0][:-1]:
        kernel = kind(position, Memory.zeroed())
        board, tables = kernel.board, kernel.tables
        found.append(np.tanh(ultimate_evaluation.evaluate(board, tables) / CLEAR_LEAD))
        states.append([*board.code, board.ply & 1, ultimate_evaluation.target_input(board, tables)])
    features = train_ultimate.features_of(np.array(states))
    assert np.std(found) > 0.1
    assert found == pytest.approx(train_ultimate.unfolded(network).estimates(features), abs=0.05)


def test_the_shipped_network_beats_the_rules_of_thumb(monkeypatch):
    monkeypatch.setattr(learning, "MATCH_NODES", 1000)
    plain = type("Plain", (adapter.Adapter,), {"weights": weights.rules_of_thumb()})
    openings = [row["moves"] for row in cases.table("openings.tsv")]
    players = map(learning.Candidate, (adapter.Adapter, plain))
    assert tictactoe.match(*players, "gomoku", 12, seed=1, openings=openings).score > 0.6
