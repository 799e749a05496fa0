"""Iterative deepening on the readable search, narrowed on a big board to a few moves."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count

from tictactoe.engine import evaluation
from tictactoe.engine.alphabeta import AlphaBeta, Observer, Verdict
from tictactoe.engine.evaluation import promising_first
from tictactoe.engine.limit import Limit, OutOfTime, Timer
from tictactoe.engine.results import Analysis, Goal, MoveValue, Query, Value, best_first
from tictactoe.engine.scores import DECISIVE, INFINITY, final_score, is_decisive
from tictactoe.rules import Cell, Mark, Position, cells_in

SEEMS_WON = 9000
"""Above any other estimate, and far below a proof."""
_MOVES = 7


@lru_cache(maxsize=256)
def _winning_cells(position: Position, mark: Mark) -> list[Cell]:
    threats = () if position.variant.lines_lose else position.threats(mark)
    return list(dict.fromkeys(threat.cell for threat in threats if threat.ends_game))


def _urgent_moves(position: Position) -> list[Cell]:
    """The legal moves that win at once, or else those that block such a move."""
    for mark in (position.to_move, position.to_move.other):
        if cells := [c for c in _winning_cells(position, mark) if not position.refusal(c)]:
            return cells
    return []


def is_forced(position: Position) -> bool:
    return bool(_urgent_moves(position))


def nearby_moves(position: Position) -> list[Cell]:
    """The few moves that lie on the fullest open lines, of either side."""
    if urgent := _urgent_moves(position):
        return urgent
    free, worth = position.free(), Counter[Cell]()
    for mark, share in ((position.to_move, 5), (position.to_move.other, 4)):
        marks = position.marks(mark)
        for line in position.open_lines(mark):
            if line & marks:
                weight = share * 5 ** (line & marks).bit_count()
                for cell in cells_in(line & free):
                    worth[cell] += weight
    moves = sorted(position.moves(), key=worth.__getitem__, reverse=not position.variant.lines_lose)
    return moves[:_MOVES]


def evaluate(position: Position) -> int:
    """A fork all but wins, since the search never stops while there is a threat to answer."""
    if position.forks(position.to_move):
        return SEEMS_WON
    return evaluation.evaluate(position)


_FEW_FREE_CELLS = 25
"""With no more than these, every move is searched."""
_ROOT_MOVES = 10


class _Timekeeper(Observer):
    def __init__(self, limit: Limit) -> None:
        super().__init__()
        self._timer = Timer(limit)
        self.armed = False

    def entered(self, move: Cell | None, alpha: int, beta: int) -> None:
        super().entered(move, alpha, beta)
        if self.armed:
            self._timer.check()


@dataclass
class _Search(AlphaBeta):
    """One table serves every move and depth, so it notes which entries rest on an estimate."""

    estimated: set[tuple[Position, int]] = field(default_factory=set)

    def search(
        self,
        position: Position,
        depth: int,
        alpha: int = -INFINITY,
        beta: int = INFINITY,
        last_move: Cell | None = None,
    ) -> Verdict:
        before = self.observer.estimates
        verdict = super().search(position, depth, alpha, beta, last_move)
        if depth and self.observer.estimates > before:
            self.estimated.add((position, depth))
        elif (position, depth) in self.estimated:
            self.observer.estimates += 1
        return verdict


@dataclass
class _NarrowSearch(AlphaBeta):
    """Tries only a few moves. A loss is therefore a guess, unless the others lose at once."""

    def search(
        self,
        position: Position,
        depth: int,
        alpha: int = -INFINITY,
        beta: int = INFINITY,
        last_move: Cell | None = None,
    ) -> Verdict:
        if not depth and not position.outcome and is_forced(position):
            depth = 1
        verdict = super().search(position, depth, alpha, beta, last_move)
        if position.outcome:
            return verdict
        self.observer.estimates += 1
        if verdict.score < -DECISIVE and not _the_rest_lose(position):
            return verdict._replace(score=-SEEMS_WON)
        return verdict


def _the_rest_lose(position: Position) -> bool:
    """Whether each move that was left out loses on the spot to a threat that stands now."""
    them, tried = position.to_move.other, nearby_moves(position)
    threats = [threat.cell for threat in position.threats(them)]

    def wins(after: Position, cell: Cell) -> bool:
        return not after.refusal(cell) and final_score(after.after(cell)) < 0

    left_out = (position.after(move) for move in position.moves() if move not in tried)
    return all(any(wins(after, cell) for cell in threats) for after in left_out)


def analyze(position: Position, limit: Limit, query: Query) -> Analysis:
    keeper, free = _Timekeeper(limit), position.free().bit_count()
    full = _Search(observer=keeper)
    narrow = _NarrowSearch(order=nearby_moves, guess=evaluate, observer=keeper)
    values: dict[Cell, MoveValue] = {}
    lines: dict[str, tuple[tuple[str, ...], int]] = {}
    grid = position.variant.grid

    def deepen(depth: int) -> Analysis:
        is_narrow = free > max(_FEW_FREE_CELLS, depth)
        moves = best_first(values) or promising_first(position)
        waiting = [m for m in moves if m not in values or values[m].value is Value.UNPROVEN]
        searched = waiting[:_ROOT_MOVES] if is_narrow and values else waiting
        for move in searched:
            estimates = keeper.estimates
            reply = (narrow if is_narrow else full).search(position.after(move), depth - 1)
            exhaustive = keeper.estimates == estimates
            bias = query.bias[move] if query.bias and not is_decisive(reply.score) else 0
            values[move] = MoveValue.from_score(bias - reply.score, position, exhaustive)
            lines[grid.name(move)] = grid.names((move, *reply.line)), depth
        # An estimate from a shallower round must not overtake those of this one.
        ceiling = max((values[move].outlook for move in searched), default=0) - 0.001
        for move in waiting[len(searched) :]:
            score = max(-0.999, min(values[move].outlook, round(ceiling, 3)))
            values[move] = values[move]._replace(score=score)
        line = tuple(map(grid.parse, lines[grid.name(best_first(values)[0])][0]))
        return Analysis.of(
            position, values, line, depth=depth, nodes=keeper.nodes, exact_plies=not is_narrow
        ).with_lines(query.careful_moves * query.wants_line, lines.__getitem__)

    analysis = deepen(1)
    keeper.armed = True
    for depth in count(2):
        if analysis.depth == limit.depth or _is_settled(analysis, query.goal):
            break
        if query.progress:
            query.progress(analysis)
        try:
            analysis = deepen(depth)
        except OutOfTime:
            break
    return analysis


def _is_settled(analysis: Analysis, goal: Goal) -> bool:
    values = [move.value for move in analysis.moves.values()]
    if goal is Goal.MOVE and values.count(Value.LOSS) == len(values) - 1:
        return True
    return Value.UNPROVEN not in values or (goal is not Goal.EVERY_MOVE and Value.WIN in values)
