"""The coach's advice: a move that has stood a search of its own, and its win played out."""

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tictactoe.coach.proofs import Proofs
from tictactoe.coach.reasons import best_moves, best_reason
from tictactoe.coach.why import Reason
from tictactoe.engine import Analysis, Budget, Goal, Query, Value
from tictactoe.rules import Cell, Line, Mark, Position

HINT_SECONDS = 1.5
HOPELESS = -0.999
_MOST_CELLS_FOR_ONE_STEP = 36
_MOST_TESTS = 8
_LONGEST_LINE = 61


def hint(
    position: Position,
    budget: Budget,
    proofs: Proofs | None = None,
    analysis: Analysis | None = None,
) -> Reason:
    """Half of the budget finds the move, and the rest tests it or plays it out.

    An `analysis` that is on show takes the place of the first search, so that the two agree.
    """
    proofs = proofs or Proofs()
    with scaled(budget, 0.5):
        analysis = analysis or proofs.analyze(position, budget, Query(Goal.MOVE, wants_line=True))
    with scaled(budget, 0.25):
        analysis = tested(position, analysis, budget, proofs)
        return best_reason(position, played_out(position, analysis, budget, proofs))


def begins_with_the_idea(position: Position) -> bool:
    """On a big board the idea leaves something to find, so a hint comes in two steps."""
    return position.game.grid.size > _MOST_CELLS_FOR_ONE_STEP


def is_outdated(reason: Reason, analysis: Analysis) -> bool:
    """Whether a proof has since been found that the hint knew nothing of."""
    now = analysis.moves[reason.position.game.grid.name(reason.move)].value
    return reason.value.value is Value.UNPROVEN and (
        now is Value.LOSS or analysis.value is Value.WIN
    )


def tested(
    position: Position,
    analysis: Analysis,
    budget: Budget,
    proofs: Proofs,
    effort: float = 1,
    focus: Cell | None = None,
) -> Analysis:
    """Search the answer to the best move, and while that refutes it, choose again.

    Each test gets `effort` times the budget. If no move stands its test, all are `HOPELESS`.
    """
    grid = position.game.grid
    for _ in range(_MOST_TESTS):
        best = analysis.moves[analysis.best]
        if best.value is not Value.UNPROVEN or grid.parse(analysis.best) == focus:
            return analysis
        with scaled(budget, effort):
            after = position.after(grid.parse(analysis.best))
            reply = proofs.analyze(after, budget, Query(Goal.VALUE, wants_line=True))
        if reply.value is Value.UNPROVEN:
            analysis = analysis._replace(line=(analysis.best, *reply.line))
            # Against a proven loss, the deeper estimate is the one to weigh.
            lost = focus is not None and analysis.moves[grid.name(focus)].value is Value.LOSS
            return _at_most(analysis, -reply.moves[reply.best].outlook) if lost else analysis
        with scaled(budget, 1):
            analysis = proofs.analyze(position, budget, Query(Goal.MOVE, focus=focus))
    return _at_most(analysis, HOPELESS)


def played_out(position: Position, analysis: Analysis, budget: Budget, proofs: Proofs) -> Analysis:
    """With the whole of a forced win as its line, against the defence that a person would try."""
    if analysis.value not in (Value.WIN, Value.LOSS):
        return analysis
    winner = position.to_move if analysis.value is Value.WIN else position.to_move.other
    line = tuple(_play(position, analysis, winner, budget, proofs))
    return analysis._replace(line=position.game.grid.names(line))


@contextmanager
def scaled(budget: Budget, factor: float) -> Iterator[None]:
    """Start the budget afresh, with its time and its nodes multiplied inside the block."""
    seconds, nodes = budget.seconds, budget.nodes
    timed = seconds < math.inf
    budget.nodes = nodes and math.ceil(nodes * factor)
    budget.restart(min(seconds * factor, sys.float_info.max) if timed else None)
    try:
        yield
    finally:
        budget.nodes = nodes
        budget.restart(seconds if timed else None)


def _play(
    position: Position, analysis: Analysis, winner: Mark, budget: Budget, proofs: Proofs
) -> Iterator[Cell]:
    """It stops short only where the budget does not find the proof again."""
    for _ in range(_LONGEST_LINE):
        if position.to_move is not winner:
            moves: Line = best_moves(position, analysis)[:1]
        elif analysis.value is Value.WIN:
            reason = best_reason(position, analysis._replace(line=()))
            moves = reason.line
        else:
            return
        for move in moves:
            yield move
            position = position.after(move)
        if position.outcome:
            return
        effort, goal = (2, Goal.VALUE) if position.to_move is winner else (1, Goal.MOVE)
        with scaled(budget, effort):
            analysis = proofs.analyze(position, budget, Query(goal))


def _at_most(analysis: Analysis, score: float) -> Analysis:
    moves = [
        (name, value if value.score is None else value._replace(score=min(value.score, score)))
        for name, value in analysis.moves.items()
    ]
    moves.sort(key=lambda move: move[1].rank, reverse=True)
    lowered = analysis._replace(moves=dict(moves))
    return lowered if lowered.best == analysis.best else lowered._replace(line=(lowered.best,))
