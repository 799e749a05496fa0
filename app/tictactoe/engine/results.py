"""What a search is asked, and what it answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from tictactoe.engine.scores import as_estimate, is_decisive, plies_left
from tictactoe.rules import Cell, Line, Position, Variant


class Value(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    UNPROVEN = "unproven"


class _Worth(NamedTuple):
    value: Value
    plies: int | None = None
    """Moves by both sides until the end, this one included. Only for a win or a loss."""
    score: float | None = None
    """The estimate of an unproven move, between -1 and 1."""


class MoveValue(_Worth):
    """What a move is worth to the side that plays it. `line` and `depth` are not compared."""

    line: tuple[str, ...] = ()
    """The move and the play that is expected to follow, if the move is among the best few."""
    depth: int = 0
    """How many plies ahead such a move was searched."""

    def with_line(self, line: tuple[str, ...], depth: int) -> Self:
        lined = self._replace()
        lined.line, lined.depth = line, depth
        return lined

    @classmethod
    def from_score(cls, score: int, position: Position, exhaustive: bool) -> Self:
        """`exhaustive` says that no estimate went into the score, so that 0 means a draw."""
        if is_decisive(score):
            return cls(Value.WIN if score > 0 else Value.LOSS, plies_left(score, position))
        return cls(Value.DRAW) if exhaustive else cls(Value.UNPROVEN, score=as_estimate(score))

    @property
    def outlook(self) -> float:
        """From -1, a proven loss, to 1, a proven win."""
        return {Value.WIN: 1.0, Value.LOSS: -1.0}.get(self.value, self.score or 0.0)

    @property
    def chance(self) -> float:
        """The expected share of the points, from 0 to 1. A draw is half."""
        return (self.outlook + 1) / 2

    @property
    def rank(self) -> tuple[float, int]:
        """Higher is better: quick wins, slow wins, the rest, slow losses, quick losses."""
        plies = self.plies or 0
        return self.outlook, -plies if self.value is Value.WIN else plies


class Analysis(NamedTuple):
    moves: Mapping[str, MoveValue]
    """Every legal move, best first."""
    line: tuple[str, ...]
    depth: int
    nodes: int
    value: Value
    """The position's own value."""
    exact_plies: bool = False
    """False where `plies` may be an upper bound."""

    @classmethod
    def of(
        cls,
        position: Position,
        values: Mapping[Cell, MoveValue],
        line: Line,
        *,
        depth: int,
        nodes: int,
        exact_plies: bool = False,
    ) -> Self:
        grid = position.variant.grid
        moves = {grid.name(cell): values[cell] for cell in best_first(values)}
        found = {move.value for move in moves.values()}
        value = next(v for v in (Value.WIN, Value.UNPROVEN, Value.DRAW, Value.LOSS) if v in found)
        return cls(moves, grid.names(line), depth, nodes, value, exact_plies)

    @property
    def best(self) -> str:
        return next(iter(self.moves))

    @property
    def top(self) -> MoveValue:
        """The highest of the moves' values."""
        return max(self.moves.values(), key=lambda value: value.rank)

    def with_values(self, values: Mapping[str, MoveValue]) -> Self:
        """With these moves at other values, and the best first again."""
        if (moves := {**self.moves, **values}) == self.moves:
            return self
        ranked = dict(sorted(moves.items(), key=lambda move: move[1].rank, reverse=True))
        best = next(iter(ranked))
        return self._replace(moves=ranked, line=self.line if best == self.best else (best,))

    def line_of(self, name: str) -> tuple[str, ...]:
        """The longest line that is known to start with this move."""
        main = self.line if self.line[:1] == (name,) else (name,)
        return max(main, self.moves[name].line, key=len)

    def with_line(self, line: tuple[str, ...], depth: int) -> Self:
        lined = self.moves[line[0]].with_line(line, depth)
        return self._replace(moves={**self.moves, line[0]: lined})

    def with_lines(self, count: int, line_of: Callable[[str], tuple[tuple[str, ...], int]]) -> Self:
        """`line_of` gives the line and the depth for each of the best `count` moves."""
        lined = {name: self.moves[name].with_line(*line_of(name)) for name in [*self.moves][:count]}
        return self._replace(moves={**self.moves, **lined})


def best_first(values: Mapping[Cell, MoveValue]) -> list[Cell]:
    return sorted(values, key=lambda cell: values[cell].rank, reverse=True)


class Solution(NamedTuple):
    value: Value
    move: str
    nodes: int


class ForcedWin(NamedTuple):
    """What a search for a win by threats alone found, for the side to move."""

    line: Line
    """A proven win's moves by both sides, against one defence. Empty if none was found."""
    plies: int | None
    """Moves by both sides within which it beats every defence."""
    finished: bool
    """False if the limit ended the search, so that a longer one might find a win."""
    nodes: int


class Goal(Enum):
    """When a search has done enough."""

    MOVE = auto()
    VALUE = auto()
    EVERY_MOVE = auto()


@dataclass
class SearchMemory:
    """The table, and any history, that one player's searches hand on from move to move."""

    most_bytes: int | None = None
    """A limit on the table's size."""
    variant: Variant | None = None
    contents: object = None


class Query(NamedTuple):
    goal: Goal = Goal.EVERY_MOVE
    careful_moves: int = 1
    """How many of the best moves get a full search. The others need only be shown worse."""
    bias: Mapping[Cell, int] | None = None
    """Points added to each move's estimate, to vary the play."""
    wants_line: bool = False
    """Asks for the expected line, and for each careful move's own."""
    progress: Callable[[Analysis], None] | None = None
    memory: SearchMemory | None = None
    threads: int = 1
    """How many threads a compiled search may use, if it runs against the clock."""
