"""The kernels prove who wins, but not always how soon. On a small board that can be found out."""

from tictactoe.engine import Analysis, MoveValue, Timer, Value
from tictactoe.engine.alphabeta import AlphaBeta, Observer
from tictactoe.engine.limit import OutOfTime
from tictactoe.engine.scores import DECISIVE
from tictactoe.rules import Cell, Position

_MOST_FREE_CELLS = 20
_MOST_NODES = 40_000


class _Limit(Observer):
    def __init__(self, nodes: int | None, timer: Timer) -> None:
        super().__init__()
        self._timer, self._most = timer, min(nodes or _MOST_NODES, _MOST_NODES)

    def entered(self, move: Cell | None, alpha: int, beta: int) -> None:
        super().entered(move, alpha, beta)
        self._timer.check()
        if self.nodes > self._most:
            raise OutOfTime


def made_exact(position: Position, analysis: Analysis, nodes: int | None, timer: Timer) -> Analysis:
    """The analysis with exact distances, or as it was if that takes too long."""
    too_big = position.free().bit_count() > _MOST_FREE_CELLS
    if analysis.exact_plies or too_big or analysis.value not in (Value.WIN, Value.LOSS):
        return analysis
    search, grid = (
        AlphaBeta(guess=lambda _: 0, observer=_Limit(nodes, timer)),
        position.variant.grid,
    )

    def ends_within(move: Cell, value: Value, plies: int) -> bool:
        # A null window at the edge of the proven scores asks only yes or no.
        edge = -DECISIVE if value is Value.WIN else DECISIVE
        score = search.search(position.after(move), plies - 1, edge - 1, edge + 1).score
        return score < edge if value is Value.WIN else score > edge

    def quickest(move: Cell, value: Value, most: int) -> MoveValue | None:
        found = (plies for plies in range(1, most + 1) if ends_within(move, value, plies))
        return MoveValue(value, plies) if (plies := next(found, None)) else None

    values = {grid.parse(name): value for name, value in analysis.moves.items()}
    try:
        for move, value in values.items():
            if value.plies:
                values[move] = quickest(move, value.value, value.plies - 2) or value
        # The search may have stopped at its first win, and left a move that is as quick unproven.
        soonest = max(values.values(), key=lambda value: value.rank).plies or 0
        for move, value in values.items():
            if value.value is Value.UNPROVEN:
                values[move] = quickest(move, Value.WIN, soonest) or value
    except OutOfTime:
        return analysis
    exact = Analysis.of(
        position, values, (), depth=analysis.depth, nodes=analysis.nodes, exact_plies=True
    )
    return exact._replace(line=analysis.line if exact.best == analysis.best else (exact.best,))
