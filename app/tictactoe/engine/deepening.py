"""Iterative deepening on the readable search, for any rule set that has no faster one."""

from itertools import count

from tictactoe.engine.alphabeta import AlphaBeta, Observer
from tictactoe.engine.budget import Budget, OutOfTime
from tictactoe.engine.evaluation import promising_first
from tictactoe.engine.results import Analysis, Goal, MoveValue, Query, Value, best_first
from tictactoe.engine.scores import is_decisive
from tictactoe.rules import Cell, Line, Position


class _Timekeeper(Observer):
    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self._budget = budget
        self.armed = False

    def entered(self, move: Cell | None, alpha: int, beta: int) -> None:
        super().entered(move, alpha, beta)
        if self.armed:
            self._budget.check_clock()


def analyze(position: Position, budget: Budget, query: Query) -> Analysis:
    keeper = _Timekeeper(budget)
    analysis = _analyze_to(1, position, query, keeper)
    keeper.armed = True
    for depth in count(2):
        if analysis.depth == query.depth or _is_settled(analysis, query.goal):
            break
        if query.progress:
            query.progress(analysis)
        try:
            analysis = _analyze_to(depth, position, query, keeper)
        except OutOfTime:
            break
    return analysis


def _analyze_to(depth: int, position: Position, query: Query, keeper: Observer) -> Analysis:
    values: dict[Cell, MoveValue] = {}
    lines: dict[Cell, Line] = {}
    for move in promising_first(position):
        # A table of its own, so that no estimate slips in uncounted from another move's search.
        search = AlphaBeta(observer=keeper)
        estimates = keeper.estimates
        reply = search.search(position.after(move), depth - 1)
        exhaustive = keeper.estimates == estimates
        bias = query.bias[move] if query.bias and not is_decisive(reply.score) else 0
        values[move] = MoveValue.from_score(bias - reply.score, position, exhaustive)
        lines[move] = (move, *reply.line)
    line = lines[best_first(values)[0]]
    return Analysis.of(position, values, line, depth=depth, nodes=keeper.nodes, exact_plies=True)


def _is_settled(analysis: Analysis, goal: Goal) -> bool:
    values = [move.value for move in analysis.moves.values()]
    return Value.UNPROVEN not in values or (goal is not Goal.EVERY_MOVE and Value.WIN in values)
