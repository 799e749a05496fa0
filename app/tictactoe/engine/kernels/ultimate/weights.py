"""The evaluation's weights. `tools/train_ultimate.py` writes files like `weights.json`."""

import json
from pathlib import Path
from typing import NamedTuple, Self

SHIPPED = Path(__file__).with_suffix(".json")


class Weights(NamedTuple):
    """The defaults are where training starts: only lines of boards count."""

    # A side's chance of winning a small board, as log-odds: for its marks, its open lines with
    # one mark, its first and further cells that would win the board; then for the opponent's.
    base: float = -1
    centre: float = 0
    corner: float = 0
    edge: float = 0
    single: float = 0
    threat: float = 0
    extra_threat: float = 0
    their_mark: float = 0
    their_single: float = 0
    their_threat: float = 0
    # Points, for a line of boards that is certain, for a board that is, for a board that can be
    # taken right now (times the chances along its lines), for a free choice, and for the move.
    line: float = 1000
    board: float = 0
    capture: float = 0
    free_choice: float = 0
    tempo: float = 0

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(**json.loads(path.read_text(encoding="utf-8"))["weights"])
