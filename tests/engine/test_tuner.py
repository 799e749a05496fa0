import json

import numpy as np

from tictactoe.engine.kernels.rows import weights
from tools import tune


def test_the_tuner_repeats_itself_and_writes_weights_that_load(tmp_path, monkeypatch):
    monkeypatch.setattr(tune, "MATCH_NODES", 300)
    files = [tmp_path / "first.json", tmp_path / "second.json"]
    for file in files:
        tune.main(["--games", "4", "--match", "1", "--out", str(file)])
    assert files[0].read_bytes() == files[1].read_bytes()
    learned, start = weights.load(files[0]), tune.starting_weights()
    assert learned.cells.shape == start.cells.shape
    assert np.all(np.any(learned.cells != start.cells, axis=0))


def test_the_shipped_weights_name_their_command_and_its_result():
    stored = json.loads(weights.FILE.read_bytes())
    assert stored["command"].startswith("python tools/tune.py")
    assert "% of the points" in stored["result"]
