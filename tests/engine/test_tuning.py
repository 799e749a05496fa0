"""The tuner of the search's margins, and its sequential test."""

import json
import math
from random import Random

import pytest

from tictactoe.engine.kernels.rows import weights
from tools import tune_rows


def pairs_of_games(chance, seed):
    rng = Random(seed)
    while True:
        yield ((rng.random() < chance) + (rng.random() < chance)) / 2


@pytest.mark.parametrize(("chance", "verdict"), [(0.6, True), (0.43, False)])
def test_the_sequential_test_tells_better_from_worse(chance, verdict):
    assert {tune_rows.sprt(pairs_of_games(chance, seed))[0] for seed in range(5)} == {verdict}


def test_too_few_games_decide_nothing():
    assert tune_rows.sprt([1.0] * 5) == (None, [1.0] * 5)


def test_spsa_finds_the_values_that_win():
    def pair(first, second, seed):
        faults = [
            math.log(it["a"] / 200) ** 2 + math.log(it["b"] / 50) ** 2 for it in (first, second)
        ]
        return float(faults[0] < faults[1])

    found = tune_rows.spsa({"a": 100, "b": 100}, pair, 400)
    assert found == pytest.approx({"a": 200, "b": 50}, rel=0.1)


def test_a_change_is_written_only_if_it_passes(tmp_path, monkeypatch):
    def pair(first, second, seed):
        return float(first["lead"] > second["lead"])

    monkeypatch.setattr(tune_rows, "pair_at", lambda nodes: pair)
    file = tmp_path / "margins.json"
    assert (tune_rows.main(["lead=1", "--out", str(file)]), file.exists()) == (1, False)
    assert tune_rows.main(["lead=999", "--out", str(file)]) == 0
    assert json.loads(file.read_bytes()) == {**weights.load_margins(), "lead": 999}


@pytest.mark.slow
def test_the_command_plays_real_games(tmp_path, capsys):
    assert tune_rows.main(["--pairs", "1", "--nodes", "200", "--out", str(tmp_path / "m")]) == 1
    assert "in 2 games" in capsys.readouterr().out


@pytest.mark.parametrize("change", ["luck=3", "lead", "lead=-1"])
def test_a_bad_change_is_refused(change, capsys):
    with pytest.raises(SystemExit):
        tune_rows.main([change])
    assert f"{change} is not one of" in capsys.readouterr().err


def test_the_file_has_every_margin():
    assert tuple(weights.load_margins()) == weights.Margins.layout.names
