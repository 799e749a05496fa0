"""Grades each move of a game, and finds where it turned."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from tictactoe import engine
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


class GradedMove(NamedTuple):
    position: Position
    move: Cell
    grade: Grade
    value: MoveValue
    best: Line
    best_reason: Reason
    refutation: Reason | None
    """The opponent's best answer, unless the move ended the game."""
    analysis: Analysis

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)

    @property
    def outlook_for_x(self) -> float:
        return self.value.outlook if self.position.to_move is Mark.X else -self.value.outlook


def review(match: Match, budget: Budget) -> Iterator[GradedMove]:
    """The moves from last to first, so that a proof found late can be carried back.

    The budget's time is for each move.
    """
    following = _analysis_of(match.position, budget)
    for position, move in reversed(list(zip(match.positions, match.moves, strict=False))):
        graded = _graded(position, move, budget, following)
        following = graded.analysis
        yield graded


def judge(fault: GradedMove, move: Cell, budget: Budget) -> GradedMove:
    """Grade another try at the position of a fault."""
    following = _analysis_of(fault.position.after(move), budget)
    return _graded(fault.position, move, budget, following, earlier=fault.analysis)


def turning_point(moves: Sequence[GradedMove], winner: Mark | None) -> GradedMove | None:
    """The loser's last blunder, or else the fault that gave away the most."""
    faults = [move for move in moves if move.is_fault]
    losers = [move for move in faults if winner and move.position.to_move is not winner]
    if blunders := [move for move in losers if move.grade is Grade.BLUNDER]:
        return max(blunders, key=lambda move: move.position.ply)
    return max(
        losers or faults,
        key=lambda move: move.best_reason.value.outlook - move.value.outlook,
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


def _analysis_of(position: Position, budget: Budget, focus: Cell | None = None) -> Analysis | None:
    if position.outcome:
        return None
    budget.restart()
    return engine.analyze(position, budget, Query(Goal.VALUE, focus=focus))


def _graded(
    position: Position,
    move: Cell,
    budget: Budget,
    following: Analysis | None,
    earlier: Analysis | None = None,
) -> GradedMove:
    analysis = _analysis_of(position, budget, move)
    assert analysis
    name = position.game.grid.name(move)
    proofs = dict(earlier.moves) if earlier else {}
    if following and following.value is not Value.UNPROVEN:
        proofs[name] = _seen_from_before(following.moves[following.best])
    analysis = _with_proofs(position, analysis, proofs)
    value = analysis.moves[name]
    return GradedMove(
        position,
        move,
        grade(value, analysis.moves[analysis.best]),
        value,
        best_moves(position, analysis),
        best_reason(position, analysis),
        best_reason(position.after(move), following) if following else None,
        analysis,
    )


def _seen_from_before(reply: MoveValue) -> MoveValue:
    if reply.plies is None:
        return reply
    return MoveValue(Value.LOSS if reply.value is Value.WIN else Value.WIN, reply.plies + 1)


def _with_proofs(position: Position, analysis: Analysis, known: dict[str, MoveValue]) -> Analysis:
    """The analysis, with what other searches have proven about its unproven moves."""
    values = {}
    for name, value in analysis.moves.items():
        other = known.get(name, value)
        adds = value.value is Value.UNPROVEN and other.value is not Value.UNPROVEN
        values[position.game.grid.parse(name)] = other if adds else value
    merged = Analysis.of(
        position, values, (), depth=analysis.depth, nodes=0, exact_plies=analysis.exact_plies
    )
    return merged._replace(value=analysis.value) if merged.value is Value.UNPROVEN else merged
