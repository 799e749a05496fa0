"""Games so small that every position can be solved: by search, or backwards from its wins."""

from abc import ABC, abstractmethod
from collections import deque
from functools import cache, lru_cache
from itertools import permutations
from random import Random
from typing import ClassVar, Self

from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.limit import Limit, OutOfTime, Timer
from tictactoe.engine.results import Analysis, MoveValue, Solution
from tictactoe.engine.scores import DRAW, WIN, final_score
from tictactoe.rules import Cell, Line, Mark, Position, Variant, cells_in
from tictactoe.rules.vanishing import State, VanishingPosition, advance, last_movers_cells

_TRAP_TOLERANCE = 0.01
_LINE_OF_A_DRAW = 9
_Chances = dict[tuple[Position, int], float]


class ExactSolver(ABC):
    """Solves one position and whatever follows from it."""

    trap_horizon: int
    """How many of its own moves ahead `choose` weighs traps."""

    def __init__(self, position: Position, limit: Limit) -> None:
        self.position = position
        self._stop, self._timer = limit.stop, Timer(limit)
        self._chances: _Chances = {}

    @property
    @abstractmethod
    def nodes(self) -> int: ...

    @abstractmethod
    def score(self, position: Position) -> int:
        """The true score, for the side to move."""

    def scores(self, position: Position) -> dict[Cell, int]:
        self._stop.check()
        return {move: -self.score(position.after(move)) for move in position.moves()}

    def best_moves(self, position: Position) -> list[Cell]:
        scores = self.scores(position)
        top = max(scores.values())
        return [move for move, score in scores.items() if score == top]

    def analyze(self, lines: int = 0) -> Analysis:
        """The best `lines` moves each get their own line."""
        values = {
            move: MoveValue.from_score(score, self.position, exhaustive=True)
            for move, score in self.scores(self.position).items()
        }
        line = self._expected_line(self.best_moves(self.position)[0])
        grid = self.position.variant.grid

        def line_of(name: str) -> tuple[tuple[str, ...], int]:
            own = self._expected_line(grid.parse(name))
            return grid.names(own), len(own)

        return Analysis.of(
            self.position, values, line, depth=len(line), nodes=self.nodes, exact_plies=True
        ).with_lines(lines, line_of)

    def solve(self) -> Solution:
        analysis = self.analyze()
        return Solution(analysis.value, analysis.best, analysis.nodes)

    def choose(self, rng: Random) -> Cell:
        """One of the best moves that a careless opponent is most likely to lose against."""
        moves, position = self.best_moves(self.position), self.position
        try:
            chances = {m: self._chance_after(position.after(m), self.trap_horizon) for m in moves}
        except OutOfTime:
            return rng.choice(moves)
        top = max(chances.values())
        return rng.choice([m for m, chance in chances.items() if chance >= top - _TRAP_TOLERANCE])

    def _expected_line(self, first: Cell) -> Line:
        position, line = self.position.after(first), [first]
        endless = self.score(position) == DRAW
        while not position.outcome and not (endless and len(line) == _LINE_OF_A_DRAW):
            line.append(self.best_moves(position)[0])
            position = position.after(line[-1])
        return tuple(line)

    def _chance_after(self, position: Position, horizon: int) -> float:
        """Our chance of winning, with a random opponent to move."""
        if position.outcome:
            return float(position.outcome.winner is self.position.to_move)
        replies = position.moves()
        return sum(self._chance(position.after(r), horizon - 1) for r in replies) / len(replies)

    def _chance(self, position: Position, horizon: int) -> float:
        """Our chance of winning, with us to move."""
        if (position, horizon) not in self._chances:
            self._timer.check()
            if self.score(position) > DRAW:
                chance = 1.0
            elif position.outcome or horizon == 0:
                chance = 0.0
            else:
                moves = self.best_moves(position)
                chance = max(self._chance_after(position.after(move), horizon) for move in moves)
            self._chances[position, horizon] = chance
        return self._chances[position, horizon]


class AlphaBetaSolver(ExactSolver):
    """Searches to the end of a game that only ever fills its board."""

    trap_horizon = 5

    def __init__(self, position: Position, limit: Limit) -> None:
        super().__init__(position, limit)
        self._search = AlphaBeta()

    @property
    def nodes(self) -> int:
        return self._search.observer.nodes

    def score(self, position: Position) -> int:
        return self._search.search(position, position.free().bit_count()).score

    def choose(self, rng: Random) -> Cell:
        # Weighing traps solves most of the game, so that work is kept for the moves to come.
        self._search, self._chances = _memory_of(self.position.variant)
        return super().choose(rng)

    def solve(self) -> Solution:
        # The narrowest window around a draw tells the three values apart, and prunes the most.
        position = self.position
        verdict = self._search.search(position, position.free().bit_count(), DRAW - 1, DRAW + 1)
        if verdict.score != DRAW:
            verdict = self._search.search(position, position.free().bit_count())
        value = MoveValue.from_score(verdict.score, position, exhaustive=True).value
        return Solution(value, position.variant.grid.name(verdict.line[0]), self.nodes)


@cache
def _memory_of(variant: Variant) -> tuple[AlphaBeta, _Chances]:
    return AlphaBeta(), {}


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
    """Solves vanishing marks backwards from its wins, since play there can circle for ever.

    A state is won if some move leads to a lost one, and lost if every move leads to a won one.
    Whatever is left over is a draw. A state that has come twice is a draw too. One that has come
    once needs no care, because the shortest way to a win never visits a state twice.
    """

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
