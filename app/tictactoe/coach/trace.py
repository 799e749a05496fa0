"""A recording of the readable alpha-beta search, for the Search view."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from tictactoe.engine import Budget
from tictactoe.engine.alphabeta import AlphaBeta, Observer, Source, Verdict
from tictactoe.engine.evaluation import evaluate, promising_first, reading_order
from tictactoe.engine.table import Table
from tictactoe.rules import Cell, Line, Position

ROOT = 0
_WHOLE_TREE_CELLS = 9
_MOST_LEAVES = 30_000
_SHALLOWEST = 2
_CUT = -1


class Switches(NamedTuple):
    prune: bool = True
    order: bool = True
    table: bool = True

    def flipped(self, name: str) -> Self:
        return self._replace(**{name: not getattr(self, name)})


class Node(NamedTuple):
    """Scores and windows are for the side to move at the node, as in the search itself."""

    parent: int
    move: Cell
    alpha: int
    beta: int
    score: int
    source: Source | None
    """None for a move that was cut, and never searched."""
    first_step: int
    last_step: int


class _Counter(Observer):
    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self._budget = budget

    def entered(self, move: Cell | None, alpha: int, beta: int) -> None:
        self.nodes += 1
        self._budget.check()


class Trace(_Counter):
    """Nodes are numbered as they are met. They live in one flat array, since half a million
    objects would stall the window whenever Python collected garbage."""

    def __init__(self, position: Position, switches: Switches, budget: Budget) -> None:
        super().__init__(budget)
        self.position = position
        self.switches = switches
        self.depth, self.whole = _depth_for(position)
        self.steps = array("i")
        """The node that each step enters, leaves or cuts."""
        self._fields = array("i")
        self._open = [-1]
        self.line: Line = _search(switches, self).search(position, self.depth).line

    def entered(self, move: Cell | None, alpha: int, beta: int) -> None:
        super().entered(move, alpha, beta)
        self._open.append(self._add(move or 0, alpha, beta, Source.MOVES))
        self.steps.append(self._open[-1])

    def pruned(self, moves: Sequence[Cell]) -> None:
        if moves:
            cut = [self._add(move, 0, 0, _CUT) for move in moves]
            self.steps.append(cut[0])

    def left(self, verdict: Verdict, source: Source) -> Verdict:
        number = self._open.pop()
        start = number * _WIDTH
        self._fields[start + _SCORE] = verdict.score
        self._fields[start + _SOURCE] = source
        self._fields[start + _END] = len(self._fields) // _WIDTH
        # A node with no moves below it takes one step, not two.
        if source is Source.MOVES:
            self._fields[start + _LAST_STEP] = len(self.steps)
            self.steps.append(number)
        return verdict

    def node(self, number: int) -> Node:
        parent, move, alpha, beta, score, source, first, last, _ = self._fields[
            number * _WIDTH : (number + 1) * _WIDTH
        ]
        origin = None if source == _CUT else Source(source)
        return Node(parent, move, alpha, beta, score, origin, first, last)

    def children(self, number: int) -> Iterator[int]:
        child, end = number + 1, self._fields[number * _WIDTH + _END]
        while child < end:
            yield child
            child = self._fields[child * _WIDTH + _END]

    def path(self, number: int) -> list[int]:
        """The nodes from the root down to this one."""
        return [ROOT] if number == ROOT else [*self.path(self.node(number).parent), number]

    def position_at(self, number: int) -> Position:
        position = self.position
        for step in self.path(number)[1:]:
            position = position.after(self.node(step).move)
        return position

    def expected_path(self) -> list[int]:
        """The nodes of the expected line, as far as the search did not take it from the table."""
        path = [ROOT]
        for move in self.line:
            found = [child for child in self.children(path[-1]) if self.node(child).move == move]
            if not found:
                break
            path += found
        return path

    def _add(self, move: Cell, alpha: int, beta: int, source: int) -> int:
        number, step = len(self._fields) // _WIDTH, len(self.steps)
        self._fields.extend((self._open[-1], move, alpha, beta, 0, source, step, step, number + 1))
        return number


# A node's fields are those of `Node`, and then the number that follows its last descendant.
_SCORE, _SOURCE, _LAST_STEP = map(Node._fields.index, ("score", "source", "last_step"))
_END = len(Node._fields)
_WIDTH = _END + 1


def count_nodes(position: Position, switches: Switches, budget: Budget) -> int:
    """How many positions the same search visits with other switches."""
    search = _search(switches, _Counter(budget))
    if not switches.prune:
        search.guess = lambda _: 0  # Without pruning, the scores have no say in the count.
    search.search(position, _depth_for(position)[0])
    return search.observer.nodes


def _search(switches: Switches, observer: Observer) -> AlphaBeta:
    order = promising_first if switches.order else reading_order
    table = Table[Verdict]() if switches.table else Table[Verdict](capacity=0)
    return AlphaBeta(switches.prune, order, table, evaluate, observer)


@lru_cache(maxsize=1)
def _depth_for(position: Position) -> tuple[int, bool]:
    """How deep to trace, and whether that reaches the end of every game."""
    free = position.free().bit_count()
    if free <= _WHOLE_TREE_CELLS and not position.game.has_cycles:
        return free, True
    depth, leaves = 0, 1
    while True:
        leaves *= max(len(position.moves()), 3)
        if leaves > _MOST_LEAVES:
            return max(depth, _SHALLOWEST), False
        depth += 1
        # Follow the widest branch, to stay on the safe side.
        children = [position.after(move) for move in position.moves()]
        position = max(children, key=lambda child: len(child.moves()), default=position)
