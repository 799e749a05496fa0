"""The scale that every search scores on, always for the side to move.

A game won on its nth move is worth `WIN - n`, so the winner hurries and the loser delays.
Counting from the start of the game, not of the search, lets a table reuse a score unchanged.
Estimates stay far below, so that no guess can be mistaken for a proof.
"""

import math
from fractions import Fraction
from typing import cast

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


_UNCHANGED = DECISIVE // 2
_BEYOND_FLOATS = 2**1024


def to_score(number: float) -> int:
    """A score that is never decisive, and that ranks exactly as the number does.

    It need not be whole: the search only compares and negates its scores.
    """
    if abs(number) <= _UNCHANGED:
        return cast(int, number)
    excess = 1 if math.isinf(number) else Fraction(abs(number)) / _BEYOND_FLOATS
    return cast(int, _UNCHANGED + excess if number > 0 else -_UNCHANGED - excess)


def to_number(score: int) -> float:
    """The number that `to_score` was given."""
    excess = abs(score) - _UNCHANGED
    if excess <= 0:
        return score
    size = math.inf if excess == 1 else float(excess * _BEYOND_FLOATS)
    return size if score > 0 else -size
