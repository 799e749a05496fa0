"""The evaluation's weights. `tools/tune.py` fits them to games of self-play."""

from typing import NamedTuple


class Weights(NamedTuple):
    # A side's chance of winning a small board, as log-odds: for its marks, its open lines with
    # one mark, its first and further cells that would win the board; then for the opponent's.
    base: float = -0.72
    centre: float = -0.09
    corner: float = -0.12
    edge: float = -0.06
    single: float = 0.15
    threat: float = 0.89
    extra_threat: float = 0.65
    their_mark: float = -0.24
    their_single: float = -0.14
    their_threat: float = -0.34
    # Points, for a line of boards that is certain, for a board that is, for a board that can be
    # taken right now (times the chances along its lines), for a free choice, and for the move.
    line: float = 1126.79
    board: float = 10.81
    capture: float = 197.27
    free_choice: float = 136.17
    tempo: float = 28.05
