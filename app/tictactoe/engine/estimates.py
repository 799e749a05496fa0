"""Fits a user's evaluation, which may be any float, into the scores that estimates may have."""

import math
from fractions import Fraction
from typing import cast

from tictactoe.engine.scores import DECISIVE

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
