"""The coach's advice on one position: a hint, or an analysis."""

import time
from collections.abc import Callable, Sequence
from itertools import takewhile

from tictactoe import engine
from tictactoe.coach.proofs import Proofs
from tictactoe.coach.reasons import best_reason
from tictactoe.coach.solver import Solver
from tictactoe.coach.why import Reason
from tictactoe.engine import Analysis, Goal, Limit, Query, Value
from tictactoe.rules import Position

HINT_SECONDS = 1.5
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
    analysis = _tested(position, analysis, quarter)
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
    proofs: Proofs,
    positions: Sequence[Position],
    threads: int,
    limit: Limit,
    report: Callable[[Analysis], None],
) -> Analysis:
    """Analyse the last of a game's `positions`, until the limit or until every move is proven.

    It never reports less than has been found there before, and carries a proof back up the game.
    """
    position, last_report = positions[-1], time.monotonic()

    def kept(analysis: Analysis) -> Analysis:
        deepest = proofs.deepest(position, analysis) or analysis
        list(takewhile(proofs.value, reversed(positions)))
        return deepest

    def report_now_and_then(analysis: Analysis) -> None:
        """The first depths come in a burst, which would only flicker and cost frames."""
        nonlocal last_report
        deepest = kept(analysis)
        if time.monotonic() - last_report >= _SECONDS_BETWEEN_REPORTS:
            last_report = time.monotonic()
            report(deepest)

    if known := proofs.deepest(position):
        report(known)
    solver, query = Solver(limit, proofs), engine.full_analysis(position)
    query = query._replace(progress=report_now_and_then, threads=threads)
    if engine.method_for(position.variant).compiled:
        found = kept(solver.analyze(position, query._replace(goal=Goal.VALUE)))
        if found.value is Value.UNPROVEN:
            return found
        report(found)
        brief = Solver(Limit(_SECONDS_FOR_EACH_MOVE_OF_A_WIN, stop=limit.stop), proofs)
        report(kept(explained(position, found, brief)))
    return kept(solver.analyze(position, query))


def is_outdated(reason: Reason, analysis: Analysis) -> bool:
    """Whether a proof has since been found that the hint knew nothing of."""
    now = analysis.moves[reason.position.variant.grid.name(reason.move)].value
    return reason.value.value is Value.UNPROVEN and (
        now is Value.LOSS or analysis.value is Value.WIN
    )


def _tested(position: Position, analysis: Analysis, solver: Solver) -> Analysis:
    """Search the answer to the best move, and while that refutes it, choose again."""
    for _ in range(_MOST_TESTS):
        if analysis.top.value is not Value.UNPROVEN:
            break
        reply = solver.analyze(position.play(analysis.best), Query(Goal.VALUE, wants_line=True))
        if reply.value is Value.UNPROVEN:
            return analysis._replace(line=(analysis.best, *reply.line))
        analysis = solver.analyze(position, Query(Goal.MOVE))
    return analysis
