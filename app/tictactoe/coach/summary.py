"""How each side played, over a whole review."""

from collections.abc import Iterable
from typing import NamedTuple

from tictactoe.coach.review import Grade, GradedMove
from tictactoe.rules import Mark


class Summary(NamedTuple):
    accuracy: float | None
    """The share of moves that were graded best or good. None for a side that has not moved."""
    mistakes: int
    blunders: int
    missed_wins: int


def summary(moves: Iterable[GradedMove], mark: Mark) -> Summary:
    own = [move for move in moves if move.position.to_move is mark]
    grades = [move.grade for move in own]
    return Summary(
        sum(not move.is_fault for move in own) / len(own) if own else None,
        grades.count(Grade.MISTAKE),
        grades.count(Grade.BLUNDER),
        sum(move.misses_win for move in own),
    )
