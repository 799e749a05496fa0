"""The coach's advice on one position: a hint, and an analysis that runs until it is stopped."""

import time
from collections.abc import Callable

from tictactoe import engine
from tictactoe.coach.proofs import Proofs
from tictactoe.coach.reasons import best_reason
from tictactoe.coach.solver import Solver
from tictactoe.coach.why import Reason
from tictactoe.engine import Analysis, Goal, Limit, Query, Value
from tictactoe.rules import Cell, Position

HINT_SECONDS = 1.5
HOPELESS = -0.999
_MOST_TESTS = 8
_SECONDS_BETWEEN_REPORTS = 0.1
_SECONDS_FOR_EACH_MOVE_OF_A_WIN = 0.3


def hint(
    position: Position,
    limit: Limit,
    proofs: Proofs | None = None,
    analysis: Analysis | None = None,
) -> Reason:
    """Half of the limit finds the move, and the rest tests it or plays it out.

    An `analysis` that is on show takes the place of the first search, so that the two agree.
    """
    half = Solver(limit.scaled(0.5), proofs)
    quarter = half.scaled(0.5)
    analysis = analysis or half.analyze(position, Query(Goal.MOVE, wants_line=True))
    analysis = tested(position, analysis, quarter)
    return best_reason(position, explained(position, analysis, quarter))


def explained(position: Position, analysis: Analysis, solver: Solver) -> Analysis:
    """With the whole of a forced win or loss as its line, from the move that is plainest."""
    if analysis.value not in (Value.WIN, Value.LOSS):
        return analysis
    plainest = best_reason(position, analysis._replace(line=()))
    if plainest.forced_win:
        return analysis._replace(line=position.variant.grid.names(plainest.line))
    return solver.with_whole_line(position, analysis, plainest.move)


def analyse(
    proofs: Proofs, position: Position, limit: Limit, report: Callable[[Analysis], None]
) -> Analysis:
    last_report = time.monotonic()

    def report_now_and_then(analysis: Analysis) -> None:
        """The first depths come in a burst, which would only flicker and cost frames."""
        nonlocal last_report
        if time.monotonic() - last_report >= _SECONDS_BETWEEN_REPORTS:
            last_report = time.monotonic()
            report(analysis)

    query = engine.full_analysis(position)._replace(progress=report_now_and_then)
    analysis = Solver(limit, proofs).analyze(position, query)
    if analysis.value in (Value.WIN, Value.LOSS) and engine.method_for(position.variant).compiled:
        report(analysis)
        brief = Solver(Limit(_SECONDS_FOR_EACH_MOVE_OF_A_WIN, stop=limit.stop), proofs)
        return explained(position, analysis, brief)
    return analysis


def is_outdated(reason: Reason, analysis: Analysis) -> bool:
    """Whether a proof has since been found that the hint knew nothing of."""
    now = analysis.moves[reason.position.variant.grid.name(reason.move)].value
    return reason.value.value is Value.UNPROVEN and (
        now is Value.LOSS or analysis.value is Value.WIN
    )


def tested(
    position: Position,
    analysis: Analysis,
    solver: Solver,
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
        reply = solver.scaled(effort).analyze(after, Query(Goal.VALUE, wants_line=True))
        if reply.value is Value.UNPROVEN:
            analysis = analysis._replace(line=(analysis.best, *reply.line))
            # Against a proven loss, the deeper estimate is the one to weigh.
            lost = focus is not None and analysis.moves[grid.name(focus)].value is Value.LOSS
            return _at_most(analysis, -reply.moves[reply.best].outlook) if lost else analysis
        analysis = solver.analyze(position, Query(Goal.MOVE, focus=focus))
    return _at_most(analysis, HOPELESS)


def _at_most(analysis: Analysis, score: float) -> Analysis:
    moves = [
        (name, value if value.score is None else value._replace(score=min(value.score, score)))
        for name, value in analysis.moves.items()
    ]
    moves.sort(key=lambda move: move[1].rank, reverse=True)
    lowered = analysis._replace(moves=dict(moves))
    return lowered if lowered.best == analysis.best else lowered._replace(line=(lowered.best,))
