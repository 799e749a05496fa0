"""The evaluation's weights. `tools/tune_ultimate.py` fits them to games of self-play."""

from typing import NamedTuple


class Weights(NamedTuple):
    # A side's chance of winning a small board, as log-odds: for its marks, its open lines with
    # one mark, its first and further cells that would win the board; then for the opponent's.
    base: float = -1.0
    centre: float = 0.1
    corner: float = 0.05
    edge: float = 0.0
    single: float = 0.1
    threat: float = 0.8
    extra_threat: float = 0.3
    their_mark: float = -0.05
    their_single: float = -0.05
    their_threat: float = -0.4
    # Points, for a line of boards that is certain, for a board that is, for a board that can be
    # taken right now (times the chances along its lines), for a free choice, and for the move.
    line: float = 1000.0
    board: float = 50.0
    capture: float = 400.0
    free_choice: float = 60.0
    tempo: float = 10.0
