"""A graded move, the rule that grades it, and what the grades of a whole game add up to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from tictactoe.coach.reasons import attacking_reason, best_moves, best_reason
from tictactoe.coach.why import Reason
from tictactoe.engine import Analysis, MoveValue, Value
from tictactoe.rules import Cell, Line, Mark, Position

NOTICEABLE_LOSS = 0.03
"""Of the chance of winning, from 0 to 1. Less is within the search's noise."""
MISTAKE_LOSS = 0.15
"""Anything less is a close call, which a longer search often turns round."""
_HALVING_LOSS = 0.10
LONGER_DEFENCE = 4
"""In a lost position it is a mistake to lose this many plies sooner than need be."""
BEHIND = 0.25
"""A side has fallen behind with less chance than this, and less than half of the most it had."""
_ALL_BUT_LOST = 0.15
_PLAIN_TO_SEE = 4
"""A loss within so many plies is a fault even in a position that was all but lost."""


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


def grade(played: MoveValue, best: MoveValue) -> Grade:
    """Two losses may be compared only if their distances are exact."""
    if played.rank >= best.rank:
        return Grade.BEST
    if played.value is Value.UNPROVEN:
        clearly_worse = best.chance - played.chance >= MISTAKE_LOSS
        return Grade.MISTAKE if clearly_worse or best.value is Value.WIN else Grade.GOOD
    if best.value is Value.LOSS:
        sooner = (best.plies or 0) - (played.plies or 0)
        return Grade.MISTAKE if sooner >= LONGER_DEFENCE else Grade.GOOD
    if played.value is best.value:
        return Grade.GOOD
    if played.value is Value.DRAW and best.value is Value.UNPROVEN:
        return Grade.MISTAKE if best.chance - played.chance >= MISTAKE_LOSS else Grade.GOOD
    if best.value is Value.UNPROVEN and best.chance < _ALL_BUT_LOST:
        return Grade.MISTAKE if (played.plies or 0) <= _PLAIN_TO_SEE else Grade.GOOD
    return Grade.BLUNDER


@dataclass(frozen=True)
class GradedMove:
    """One move of a game, with its grade and the searches that it rests on."""

    number: int
    """From 1."""
    position: Position
    move: Cell
    grade: Grade
    analysis: Analysis
    following: Analysis | None
    """Of the position after the move, unless that ended the game."""
    counts: bool = True
    """Towards accuracy. It does not where no move was better than another."""
    chosen: bool = True
    """False for a stone that was set out before play. Its grade means nothing."""
    effort: int = 1
    """How many times longer than a first review its searches were."""
    refuted: Mapping[Cell, MoveValue] = field(default_factory=dict)
    """Moves that an earlier review offered here, and that have since been proven to lose."""

    @property
    def value(self) -> MoveValue:
        return self.analysis.moves[self.position.variant.grid.name(self.move)]

    @cached_property
    def best_value(self) -> MoveValue:
        return self.analysis.top

    @cached_property
    def best(self) -> Line:
        # Beside a proven loss, a move that only looks lost is not worth offering.
        looks_lost = self.value.value is Value.LOSS and self.best_value.score is not None
        if looks_lost and not self.is_fault:
            return (self.move,)
        return best_moves(self.position, self.analysis)

    @cached_property
    def best_reason(self) -> Reason:
        return best_reason(self.position, self.analysis)

    @cached_property
    def refutation(self) -> Reason | None:
        """The opponent's best answer."""
        return self.following and attacking_reason(self.position.after(self.move), self.following)

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    @property
    def misses_win(self) -> bool:
        return self.best_value.value is Value.WIN and self.value.value is not Value.WIN

    @property
    def chance_lost(self) -> float:
        return self.best_value.chance - self.value.chance

    def chance_of(self, mark: Mark) -> float:
        """That side's expected share of the points, after the move."""
        return self.value.chance if mark is self.position.to_move else 1 - self.value.chance


class Summary(NamedTuple):
    """How one side played."""

    accuracy: float | None
    """From 0 to 1. None for a side that has chosen no move."""
    mistakes: int
    blunders: int
    missed_wins: int


def summary(moves: Iterable[GradedMove], mark: Mark) -> Summary:
    """Accuracy halves with each `_HALVING_LOSS` that the average move loses."""
    own = [move for move in moves if move.position.to_move is mark and move.chosen]
    # A fault in a lost game has no chance left to lose, and must still cost something.
    losses = [
        max(move.chance_lost, _HALVING_LOSS * (move.is_fault and not move.misses_win))
        for move in own
        if move.counts
    ]
    grades = [move.grade for move in own]
    return Summary(
        0.5 ** (fmean(losses or [0]) / _HALVING_LOSS) if own else None,
        grades.count(Grade.MISTAKE),
        grades.count(Grade.BLUNDER),
        sum(move.misses_win for move in own),
    )


def turning_point(moves: Mapping[int, GradedMove], winner: Mark | None) -> GradedMove | None:
    """The fault that put the loser behind for good. If nobody fell behind, the worst fault."""
    for loser in (winner.other,) if winner else Mark:
        if fall := _fall_behind(moves, loser):
            own = _moves_of(moves, loser)
            lasting = [m for m in own if m.number <= fall.number and _is_lasting(m, own)]
            return fall if fall.is_fault else _costliest(lasting)
    return _costliest(move for move in moves.values() if move.position.to_move is not winner)


def slide(moves: Mapping[int, GradedMove], winner: Mark | None) -> int | None:
    """In a game that was lost by no one fault, the number of the move at which it began to go."""
    if not winner or turning_point(moves, winner) or not (own := _moves_of(moves, winner.other)):
        return None
    level = min(0.5, max(move.best_value.chance for move in own)) - NOTICEABLE_LOSS
    last_level = [move for move in own if move.best_value.chance >= level][-1]
    return last_level.number if _fall_behind(moves, winner.other) else None


def _moves_of(moves: Mapping[int, GradedMove], mark: Mark) -> list[GradedMove]:
    return [m for _, m in sorted(moves.items()) if m.position.to_move is mark and m.chosen]


def _fall_behind(moves: Mapping[int, GradedMove], loser: Mark) -> GradedMove | None:
    """The loser's move after which it stayed behind."""
    own = _moves_of(moves, loser)
    line = min(BEHIND, max((move.best_value.chance for move in own), default=0) / 2)
    if not line or moves[max(moves)].chance_of(loser) >= BEHIND:
        return None
    return [move for move in own if move.best_value.chance >= line][-1]


def _is_lasting(fault: GradedMove, own: list[GradedMove]) -> bool:
    """Whether its side never won back half of what it lost."""
    halfway = fault.value.chance + fault.chance_lost / 2
    return all(move.best_value.chance < halfway for move in own if move.number > fault.number)


def _costliest(moves: Iterable[GradedMove]) -> GradedMove | None:
    faults = (move for move in moves if move.is_fault)
    return max(faults, key=lambda move: (move.chance_lost, move.number), default=None)
