"""Solves vanishing marks backwards from its wins, since play there can circle for ever.

A state is won if some move leads to a lost one, and lost if every move leads to a won one.
Whatever is left over is a draw. A state that has come twice is a draw too. One that has come
once needs no care, because the shortest way to a win never visits a state twice.
"""

from collections import deque
from functools import lru_cache
from itertools import permutations
from typing import ClassVar, Self

from tictactoe.engine.exact import ExactSolver
from tictactoe.engine.limit import Limit
from tictactoe.engine.scores import DRAW, WIN, final_score
from tictactoe.rules import Line, Mark, Position, Variant, cells_in
from tictactoe.rules.vanishing import State, VanishingPosition, advance, last_movers_cells

_UNDECIDED = -1


class StateGraph:
    """Every reachable arrangement of marks, numbered, with those that lead to it.

    The moves are the same whichever side is to play, so the graph leaves the side out.
    """

    _built: ClassVar[dict[Variant, Self]] = {}

    def __init__(self, variant: Variant, limit: Limit) -> None:
        lines = {order for line in variant.lines for order in permutations(cells_in(line))}
        cells = range(variant.grid.size)
        queue: list[Line] = [()]
        self.numbers: dict[Line, int] = {(): 0}
        self.parents: list[tuple[int, ...]] = [()]
        self.move_counts: list[int] = []
        for number, marked in enumerate(queue):
            limit.stop.check()
            over = last_movers_cells(marked) in lines
            children = [] if over else [advance(marked, c) for c in cells if c not in marked]
            self.move_counts.append(len(children))
            for child in children:
                child_number = self.numbers.setdefault(child, len(queue))
                if child_number == len(queue):
                    queue.append(child)
                    self.parents.append(())
                self.parents[child_number] += (number,)

    @classmethod
    def of(cls, variant: Variant, limit: Limit) -> Self:
        if variant not in cls._built:
            cls._built[variant] = cls(variant, limit)
        return cls._built[variant]


@lru_cache(maxsize=8)
def _distances(graph: StateGraph, drawn: frozenset[State]) -> tuple[list[int], list[int]]:
    """Plies to the end, for X and for O to move: odd if that side wins, even if it loses."""
    frozen = {(graph.numbers[marked], int(side is Mark.O)) for marked, side in drawn}
    escapes = graph.move_counts.copy(), graph.move_counts.copy()
    ended = [_UNDECIDED if moves else 0 for moves in graph.move_counts]
    distances = ended, ended.copy()
    decided = deque(
        (n, side) for n, distance in enumerate(ended) if not distance for side in (0, 1)
    )
    while decided:
        number, side = decided.popleft()
        distance, mover = distances[side][number], 1 - side
        for parent in graph.parents[number]:
            if distances[mover][parent] == _UNDECIDED and (parent, mover) not in frozen:
                escapes[mover][parent] -= 1
                if distance % 2 == 0 or not escapes[mover][parent]:
                    distances[mover][parent] = distance + 1
                    decided.append((parent, mover))
    return distances


class RetrogradeSolver(ExactSolver):
    trap_horizon = 2

    def __init__(self, position: Position, limit: Limit) -> None:
        super().__init__(position, limit)
        assert isinstance(position, VanishingPosition)
        self._graph = StateGraph.of(position.variant, limit)
        self._distances = _distances(self._graph, position.drawn_states())
        self._off_graph: dict[Position, int] = {}

    @property
    def nodes(self) -> int:
        return len(self._graph.numbers)

    def score(self, position: Position) -> int:
        assert isinstance(position, VanishingPosition)
        if position.outcome:
            return final_score(position)
        if position == self.position:
            # The table holds a draw for it if this is its second visit, but play goes on.
            return max(self.scores(position).values())
        if position.marked not in self._graph.numbers:
            # Only a set-up position leads here, and six moves at most lead back to the graph.
            if position not in self._off_graph:
                self._off_graph[position] = max(self.scores(position).values())
            return self._off_graph[position]
        distance = self._distances[position.to_move is Mark.O][self._graph.numbers[position.marked]]
        if distance == _UNDECIDED:
            return DRAW
        score = WIN - position.ply - distance
        return score if distance % 2 else -score
