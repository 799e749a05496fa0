"""The scale that every search scores on, always for the side to move.

A game won on its nth move is worth `WIN - n`, so the winner hurries and the loser delays.
Counting from the start of the game, not of the search, lets a table reuse a score unchanged.
Estimates stay far below, so that no guess can be mistaken for a proof.
"""

import math

from tictactoe.rules import Position

WIN = 1_000_000
INFINITY = WIN + 1
DECISIVE = WIN // 2
DRAW = 0
CLEAR_LEAD = 500
"""The estimate at which a side is well ahead: about +0.76 on the public scale."""


def final_score(position: Position) -> int:
    """The score of a finished game."""
    winner = position.outcome.winner if position.outcome else None
    if winner is None:
        return DRAW
    return WIN - position.ply if winner is position.to_move else position.ply - WIN


def is_decisive(score: int) -> bool:
    return abs(score) > DECISIVE


def plies_left(score: int, position: Position) -> int:
    """How many more moves the game lasts, by a decisive score."""
    return WIN - abs(score) - position.ply


def as_estimate(score: float) -> float:
    """A score on the public scale, strictly between -1 (losing) and 1 (winning)."""
    return round(0.999 * math.tanh(score / CLEAR_LEAD), 3) + 0.0
