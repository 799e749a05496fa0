"""The commands that make the shipped weights."""

import numpy as np
import pytest

from tests import cases
from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.kernels.rows import adapter, evaluation, patterns, weights
from tictactoe.engine.kernels.ultimate import evaluation as ultimate_evaluation
from tictactoe.engine.scores import CLEAR_LEAD
from tools import fitting, learning, train_rows, train_ultimate


def test_the_shipped_weights_name_their_command_and_its_result():
    for file, module in (weights.FILE, "train_rows"), (train_ultimate.FILE, "train_ultimate"):
        stored = learning.notes_in(file)
        assert stored["command"].startswith(f"python -m tools.{module} ")
        assert "% of the points" in stored["result"]


def test_the_weights_alone_give_back_their_parameters():
    shipped = weights.load()
    again = fitting.weights_of(fitting.parameters_of(shipped))
    for name, table in shipped.items():
        # The background has more rows than parameters, so rounding leaves no exact fit.
        assert np.abs(again[name] * 1.0 - table).max() <= (1 if "background" in name else 1e-4), (
            name
        )


@pytest.mark.slow
@pytest.mark.parametrize(("share", "games"), [(0.6, 6), (0.5, 3)])
def test_a_run_goes_on_from_the_file_and_replaces_only_weights_that_it_beats(
    share, games, tmp_path, monkeypatch
):
    monkeypatch.setattr(train_rows, "NODES", 100)
    file, words = tmp_path / "weights.npz", ["--games", "3", "--match", "2"]
    for until, points in (3, 1.0), (6, share):
        monkeypatch.setattr(train_rows, "points_against", lambda *_, points=points: points)
        work = tmp_path / str(until)
        train_rows.main([*words, "--until", str(until), "--file", str(file), "--work", str(work)])
    assert learning.notes_in(file)["games"] == games
    assert [kept.stem for kept in (tmp_path / "6" / "renju").iterdir()] == ["000000006"]
    made, shipped = weights.load(file), weights.load()
    assert {k: v.shape for k, v in made.items()} == {k: v.shape for k, v in shipped.items()}


@pytest.mark.slow
def test_the_command_for_ultimate_makes_its_file_again_even_if_stopped_halfway(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(learning, "MATCH_NODES", 100)
    first, second = tmp_path / "first.npz", tmp_path / "second.npz"

    def train(words, file):
        places = ["--out", str(file), "--work", str(file.with_suffix(""))]
        train_ultimate.TRAINER.main([*words, *places])

    train(["--rounds", "2", "--games", "2", "--match", "1"], first)
    train(["--rounds", "1", "--games", "2", "--match", "1"], second)
    kept = {file: file.stat().st_mtime_ns for file in second.with_suffix("").rglob("*.npz")}
    train(learning.notes_in(first)["command"].split()[3:], second)
    assert kept
    assert kept == {file: file.stat().st_mtime_ns for file in kept}
    assert first.read_bytes() == second.read_bytes()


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


@pytest.mark.slow
def test_each_table_of_the_five_in_a_row_network_has_the_slope_that_is_computed(monkeypatch):
    """The kernels round their weights, so the difference is taken over a sizeable step."""
    played = train_rows.play(weights.rules_of_thumb(), "renju", 12, seed=1)
    games = {"renju": np.split(played["steps"], played["starts"])}
    parameters = fitting.untrained()
    learner = fitting.Learner(parameters)
    learner.fit(games, 3, 0.01)

    def loss():
        learner.slopes(games, 1)
        return learner.loss

    for name in parameters:
        # The doubt's error also changes with the estimate, a slope that is left out on purpose.
        monkeypatch.setattr(fitting, "DOUBT_WEIGHT", float(name == "doubt_by_deep"))
        slope = learner.slopes(games, 1)[name]
        step = (0.02 * slope / np.abs(slope).max()).astype(np.float32)
        parameters[name] += step
        above = loss()
        parameters[name] -= 2 * step
        below = loss()
        parameters[name] += step
        assert (above - below) / 2 == pytest.approx((slope * step).sum(), rel=0.25), name


def estimate(game, crosses, noughts, to_move="x"):
    position = cases.placed(game, crosses, noughts, to_move)
    return evaluation.evaluate(adapter.Adapter(position, Memory.zeroed()).board)


def test_two_threats_are_worth_more_side_by_side_than_far_apart():
    near, far = (estimate("20x20k5", f"f6 g6 {more}", "a20 t1") for more in ("h8 h9", "o14 o15"))
    assert near > far


def test_a_double_three_is_worth_less_to_a_side_that_may_not_play_it():
    marks = "f8 g8 h9 h10", "f10 j7 g6 j11"
    assert estimate("renju", *marks) < estimate("gomoku-standard", *marks)


def test_mirror_images_get_the_same_estimate():
    images = [("h8 i9 j9", "h9 g7"), ("h8 g9 f9", "h9 i7"), ("h8 i9 i10", "i8 g7")]
    found = [estimate("gomoku", *image) for image in images]
    assert max(found) - min(found) <= 10 < abs(found[0])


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


@pytest.mark.slow
def test_the_shipped_network_beats_the_rules_of_thumb(monkeypatch):
    monkeypatch.setattr(learning, "MATCH_NODES", 1000)
    assert train_rows.points_against(weights.load(), weights.rules_of_thumb(), 12, seed=1) > 0.6


def test_a_closed_two_counts_though_none_of_its_cells_is_active():
    positions = [cases.placed("gomoku", f"g8 {cell}", "f8 b14", "o") for cell in ("h8", "n2")]
    two, no_two = (adapter.Adapter(position, Memory.zeroed()).board for position in positions)
    before = evaluation.evaluate(two)
    two.background = no_two.background
    assert evaluation.evaluate(two) > before


def test_a_sharp_position_has_more_doubt_than_a_calm_one():
    doubts = []
    for marks in ("h8 i9 g9 h10", "i8 g8 j10 f7"), ("b2 n14", "b14 n2"):
        board = adapter.Adapter(cases.placed("gomoku", *marks), Memory.zeroed()).board
        evaluation.evaluate(board)
        doubts.append(evaluation.doubt_of(board))
    assert doubts[0] > doubts[1]


@pytest.mark.parametrize("game", ["gomoku", "renju", "20x20k5"])
def test_the_background_that_moves_keep_up_is_the_sum_over_the_cells(game):
    position = cases.crowded(game, 1, 150)
    board = adapter.Adapter(position, Memory.zeroed()).board
    by_kind, size = weights.load()["background_by_kind"], position.variant.grid.size
    kinds = board.facts[:, :size] >> patterns.KIND_SHIFT & patterns.KINDS - 1
    for side in range(2):
        now, at_first = (by_kind[board.ring[:size], kinds[row + side]] for row in (board.top, 0))
        assert list(board.background[board.top + side]) == list(now.sum(0) - at_first.sum(0))
