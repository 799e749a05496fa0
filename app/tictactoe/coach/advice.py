"""The coach's advice: a move that has stood a search of its own, and its win played out."""

from collections.abc import Iterator

from tictactoe.coach.proofs import Proofs
from tictactoe.coach.reasons import best_moves, best_reason
from tictactoe.coach.why import Reason
from tictactoe.engine import Analysis, Goal, Limit, Query, Value
from tictactoe.rules import Cell, Line, Mark, Position

HINT_SECONDS = 1.5
HOPELESS = -0.999
_MOST_TESTS = 8
_LONGEST_LINE = 61


def hint(
    position: Position,
    limit: Limit,
    proofs: Proofs | None = None,
    analysis: Analysis | None = None,
) -> Reason:
    """Half of the limit finds the move, and the rest tests it or plays it out.

    An `analysis` that is on show takes the place of the first search, so that the two agree.
    """
    proofs = proofs or Proofs()
    half, quarter = limit.scaled(0.5), limit.scaled(0.25)
    analysis = analysis or proofs.analyze(position, half, Query(Goal.MOVE, wants_line=True))
    analysis = tested(position, analysis, quarter, proofs)
    return best_reason(position, played_out(position, analysis, quarter, proofs))


def is_outdated(reason: Reason, analysis: Analysis) -> bool:
    """Whether a proof has since been found that the hint knew nothing of."""
    now = analysis.moves[reason.position.variant.grid.name(reason.move)].value
    return reason.value.value is Value.UNPROVEN and (
        now is Value.LOSS or analysis.value is Value.WIN
    )


def tested(
    position: Position,
    analysis: Analysis,
    limit: Limit,
    proofs: Proofs,
    effort: float = 1,
    focus: Cell | None = None,
) -> Analysis:
    """Search the answer to the best move, and while that refutes it, choose again.

    Each test gets `effort` times the limit. If no move stands its test, all are `HOPELESS`.
    """
    grid = position.variant.grid
    for _ in range(_MOST_TESTS):
        best = analysis.moves[analysis.best]
        if best.value is not Value.UNPROVEN or grid.parse(analysis.best) == focus:
            return analysis
        after = position.after(grid.parse(analysis.best))
        reply = proofs.analyze(after, limit.scaled(effort), Query(Goal.VALUE, wants_line=True))
        if reply.value is Value.UNPROVEN:
            analysis = analysis._replace(line=(analysis.best, *reply.line))
            # Against a proven loss, the deeper estimate is the one to weigh.
            lost = focus is not None and analysis.moves[grid.name(focus)].value is Value.LOSS
            return _at_most(analysis, -reply.moves[reply.best].outlook) if lost else analysis
        analysis = proofs.analyze(position, limit, Query(Goal.MOVE, focus=focus))
    return _at_most(analysis, HOPELESS)


def played_out(position: Position, analysis: Analysis, limit: Limit, proofs: Proofs) -> Analysis:
    """With the whole of a forced win as its line, against the defence that a person would try."""
    if analysis.value not in (Value.WIN, Value.LOSS):
        return analysis
    winner = position.to_move if analysis.value is Value.WIN else position.to_move.other
    line = tuple(_play(position, analysis, winner, limit, proofs))
    return analysis._replace(line=position.variant.grid.names(line))


def _play(
    position: Position, analysis: Analysis, winner: Mark, limit: Limit, proofs: Proofs
) -> Iterator[Cell]:
    """It stops short only where the limit does not find the proof again."""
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
        analysis = proofs.analyze(position, limit.scaled(effort), Query(goal))


def _at_most(analysis: Analysis, score: float) -> Analysis:
    moves = [
        (name, value if value.score is None else value._replace(score=min(value.score, score)))
        for name, value in analysis.moves.items()
    ]
    moves.sort(key=lambda move: move[1].rank, reverse=True)
    lowered = analysis._replace(moves=dict(moves))
    return lowered if lowered.best == analysis.best else lowered._replace(line=(lowered.best,))
