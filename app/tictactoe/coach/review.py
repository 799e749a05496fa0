"""Grades each move of a game, and finds where it turned."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from tictactoe.coach.advice import explained, tested
from tictactoe.coach.proofs import Proofs
from tictactoe.coach.reasons import attacking_reason, best_moves, best_reason
from tictactoe.coach.solver import Solver
from tictactoe.coach.why import Reason
from tictactoe.engine import Analysis, Goal, Limit, MoveValue, Query, Value
from tictactoe.play.record import GameRecord
from tictactoe.rules import Cell, Line, Mark, Position

SECONDS_PER_MOVE = 0.5
MISTAKE_THRESHOLD = 0.3
"""How far below the best an estimate must fall, on the scale from -1 to 1."""
TEST_EFFORT = 12
"""How many times longer the move offered for a blunder is tested. A proof that only just
reached the move that was played is often just too short for the others."""
_CATCH_UP_EFFORT = 8
"""How many times longer a position is searched when the move before it is proven."""
_ALL_BUT_LOST = -1 + MISTAKE_THRESHOLD
_PLAIN_TO_SEE = 4
"""A loss within so many plies is a fault even in a position that was all but lost."""


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_FAULTS = (Grade.MISTAKE, Grade.BLUNDER)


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
        return self.analysis.moves[self.position.variant.grid.name(self.move)]

    @cached_property
    def best(self) -> Line:
        if (
            self.value.value is Value.LOSS
            and self.best_value.score is not None
            and not self.is_fault
        ):
            return (self.move,)  # The others look lost too, so none is offered.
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
        return self.following and attacking_reason(self.position.after(self.move), self.following)

    @property
    def is_fault(self) -> bool:
        return self.grade in _FAULTS

    @property
    def misses_win(self) -> bool:
        return self.best_value.value is Value.WIN and self.value.value is not Value.WIN

    def outlook_for_x(self, value: MoveValue) -> float:
        return value.outlook if self.position.to_move is Mark.X else -value.outlook


def review(
    record: GameRecord, limit: Limit, proofs: Proofs | None = None, done: Container[int] = ()
) -> Iterator[GradedMove]:
    """The moves from last to first, so that a proof found late can be carried back.

    Then the moves that follow a proof, but were graded without it, come a second time.
    The limit's time is for each move. Moves whose numbers are in `done` are left out.
    """
    proofs, graded = proofs or Proofs(), dict[int, GradedMove]()

    def grade_move(number: int) -> GradedMove:
        following = later.analysis if (later := graded.get(number + 1)) else None
        position, move = record.positions[number - 1], record.moves[number - 1]
        graded[number] = _graded(number, position, move, limit, proofs, following)
        return graded[number]

    for number in range(len(record.moves), 0, -1):
        if number not in done:
            yield grade_move(number)
    for number in sorted(graded):
        before, now = graded.get(number - 1), graded[number]
        if before and before.value.plies and now.analysis.value is Value.UNPROVEN:
            Solver(limit.scaled(_CATCH_UP_EFFORT), proofs).analyze(now.position, Query(Goal.VALUE))
            yield grade_move(number)


def judge(fault: GradedMove, move: Cell, limit: Limit, proofs: Proofs | None = None) -> GradedMove:
    """Grade another try at the position of a fault."""
    proofs = proofs or Proofs()
    tried = _graded(fault.number, fault.position, move, limit, proofs, None, test_effort=1)
    # The review offered a move that has not been refuted, so one that loses solves nothing.
    loses = tried.value.value is Value.LOSS and tried.best_value.value is not Value.LOSS
    return replace(tried, grade=Grade.MISTAKE) if loses and not tried.is_fault else tried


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
    if best.value is Value.UNPROVEN and best.outlook < _ALL_BUT_LOST:
        return Grade.MISTAKE if (played.plies or 0) <= _PLAIN_TO_SEE else Grade.GOOD
    return Grade.BLUNDER


def _graded(
    number: int,
    position: Position,
    move: Cell,
    limit: Limit,
    proofs: Proofs,
    following: Analysis | None,
    test_effort: int = TEST_EFFORT,
) -> GradedMove:
    after = position.after(move)
    if not following and not after.outcome:
        following = Solver(limit, proofs).analyze(after, Query(Goal.VALUE))
    analysis = Solver(limit, proofs).analyze(position, Query(Goal.VALUE, focus=move))
    if (first := _grade_in(position, analysis, move)) in _FAULTS:
        effort = test_effort if first is Grade.BLUNDER else 1
        analysis = tested(position, analysis, Solver(limit, proofs), effort, focus=move)
    if (found := _grade_in(position, analysis, move)) in _FAULTS:
        if analysis.value is Value.WIN:
            analysis = explained(position, analysis, Solver(limit, proofs))
        if following and following.value is Value.WIN:
            following = explained(after, following, Solver(limit, proofs))
    else:
        # Only a fault's lines are shown, and so only those are kept.
        analysis, following = analysis._replace(line=()), following and following._replace(line=())
    return GradedMove(number, position, move, found, analysis, following)


def _grade_in(position: Position, analysis: Analysis, move: Cell) -> Grade:
    name = position.variant.grid.name(move)
    played = analysis.moves[name]
    if analysis.value is not Value.LOSS or analysis.exact_plies:
        return grade(played, analysis.moves[analysis.best])
    # Upper bounds cannot say which loss is the slowest, unless all the others come at once.
    at_once = all(
        (value.plies or 0) <= 2 for other, value in analysis.moves.items() if other != name
    )
    return Grade.BEST if at_once and name == analysis.best else Grade.GOOD
