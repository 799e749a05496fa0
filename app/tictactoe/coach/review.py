"""Grades each move of a game, and finds where it turned."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tictactoe.coach.proofs import Proofs
from tictactoe.coach.reasons import Reason, best_moves, best_reason
from tictactoe.engine import Analysis, Budget, Goal, MoveValue, Query, Value
from tictactoe.play.match import Match
from tictactoe.rules import Cell, Line, Mark, Position

SECONDS_PER_MOVE = 0.5
MISTAKE_THRESHOLD = 0.3
"""How far below the best an estimate must fall, on the scale from -1 to 1."""


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class GradedMove:
    number: int
    """From 1."""
    position: Position
    move: Cell
    grade: Grade
    analysis: Analysis
    following: Analysis | None
    """Of the position after the move, unless that ended the game."""

    @property
    def value(self) -> MoveValue:
        return self.analysis.moves[self.position.game.grid.name(self.move)]

    @property
    def best(self) -> Line:
        return best_moves(self.position, self.analysis)

    @property
    def best_value(self) -> MoveValue:
        return self.analysis.moves[self.analysis.best]

    @cached_property
    def best_reason(self) -> Reason:
        return best_reason(self.position, self.analysis)

    @cached_property
    def refutation(self) -> Reason | None:
        """The opponent's best answer."""
        return self.following and best_reason(self.position.after(self.move), self.following)

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    def outlook_for_x(self, value: MoveValue) -> float:
        return value.outlook if self.position.to_move is Mark.X else -value.outlook


def review(
    match: Match, budget: Budget, proofs: Proofs | None = None, done: Container[int] = ()
) -> Iterator[GradedMove]:
    """The moves from last to first, so that a proof found late can be carried back.

    The budget's time is for each move. Moves whose numbers are in `done` are left out.
    """
    proofs, following = proofs or Proofs(), None
    for number in range(len(match.moves), 0, -1):
        if number in done:
            following = None
            continue
        position, move = match.positions[number - 1], match.moves[number - 1]
        graded = _graded(number, position, move, budget, proofs, following)
        following = graded.analysis
        yield graded


def judge(
    fault: GradedMove, move: Cell, budget: Budget, proofs: Proofs | None = None
) -> GradedMove:
    """Grade another try at the position of a fault."""
    return _graded(fault.number, fault.position, move, budget, proofs or Proofs(), None)


def turning_point(moves: Sequence[GradedMove], winner: Mark | None) -> GradedMove | None:
    """The loser's last blunder, or else the fault that gave away the most."""
    faults = [move for move in moves if move.is_fault]
    losers = [move for move in faults if winner and move.position.to_move is not winner]
    if blunders := [move for move in losers if move.grade is Grade.BLUNDER]:
        return max(blunders, key=lambda move: move.number)
    return max(
        losers or faults,
        key=lambda move: move.best_value.outlook - move.value.outlook,
        default=None,
    )


def grade(played: MoveValue, best: MoveValue) -> Grade:
    if played == best:
        return Grade.BEST
    if played.value is Value.UNPROVEN:
        clearly_worse = best.outlook - played.outlook > MISTAKE_THRESHOLD
        return Grade.MISTAKE if clearly_worse or best.value is Value.WIN else Grade.GOOD
    if played.value is best.value or (played.value is Value.DRAW and best.value is not Value.WIN):
        return Grade.GOOD
    return Grade.BLUNDER


def _graded(
    number: int,
    position: Position,
    move: Cell,
    budget: Budget,
    proofs: Proofs,
    following: Analysis | None,
) -> GradedMove:
    if not following and not (after := position.after(move)).outcome:
        budget.restart()
        following = proofs.analyze(after, budget, Query(Goal.VALUE))
    budget.restart()
    analysis = proofs.analyze(position, budget, Query(Goal.VALUE, focus=move))
    played, best = (analysis.moves[name] for name in (position.game.grid.name(move), analysis.best))
    return GradedMove(number, position, move, grade(played, best), analysis, following)
