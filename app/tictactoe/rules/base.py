"""The interface that every rule set fills in, and the words it describes a position with."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property, reduce
from typing import NamedTuple

from tictactoe.errors import IllegalMoveError
from tictactoe.rules.grid import Cell, Grid, Line, cells_in
from tictactoe.text import Text


class Mark(StrEnum):
    X = "x"
    O = "o"

    @property
    def other(self) -> Mark:
        return Mark.O if self is Mark.X else Mark.X

    @classmethod
    def playing(cls, ply: int) -> Mark:
        """Whose turn it is after `ply` moves."""
        return _TURNS[ply % 2]


_TURNS = tuple(Mark)


class Result(StrEnum):
    X = "x"
    O = "o"
    DRAW = "draw"


class Ending(Enum):
    LINE = auto()
    LOSING_LINE = auto()
    LINE_OF_REGIONS = auto()
    NO_MOVES = auto()
    REPETITION = auto()
    RESIGNATION = auto()


class Outcome(NamedTuple):
    winner: Mark | None
    ending: Ending
    lines: tuple[Line, ...] = ()

    @property
    def result(self) -> Result:
        return Result(self.winner) if self.winner else Result.DRAW


class Region(NamedTuple):
    """A rectangle of cells that is won or closed as a whole, such as a small board."""

    name: Text
    cells: Line
    owner: Mark | None
    closed: bool
    playable: bool


class Threat(NamedTuple):
    """A free cell that would complete a line."""

    cell: Cell
    line: Line
    ends_game: bool = True


class Game(ABC):
    """A rule set on a board of one size."""

    name: str
    grid: Grid
    length: int
    """How many marks make a line."""

    title: Text
    summary: Text
    instructions: tuple[Text, ...]
    sample: str
    """Moves that lead to a typical position, for the game's picture."""

    lines_lose = False
    has_cycles = False

    @abstractmethod
    def start(self) -> Position: ...

    def sample_position(self) -> Position:
        return reduce(Position.play, self.sample.split(), self.start())

    @cached_property
    def lines(self) -> tuple[int, ...]:
        """The lines that count, as masks."""
        return self.grid.lines(self.length)

    @cached_property
    def lines_through(self) -> tuple[tuple[int, ...], ...]:
        through: list[list[int]] = [[] for _ in range(self.grid.size)]
        for line in self.lines:
            for cell in cells_in(line):
                through[cell].append(line)
        return tuple(map(tuple, through))

    def completed(self, marks: int, cell: Cell) -> tuple[Line, ...]:
        """The lines through `cell` that `marks` fills."""
        lines: tuple[Line, ...] = ()
        for line in self.lines_through[cell]:
            if marks & line == line:
                lines += (cells_in(line),)
        return lines

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"


@dataclass(frozen=True, slots=True, repr=False)
class Position(ABC):
    """An immutable moment of a game. A rule set must give `after`; the rest has defaults."""

    game: Game = field(hash=False)
    crosses: int = 0
    noughts: int = 0
    ply: int = 0
    """Moves played so far, by both sides."""
    outcome: Outcome | None = field(default=None, compare=False)

    @property
    def to_move(self) -> Mark:
        return _TURNS[self.ply % 2]

    @property
    def result(self) -> Result | None:
        return self.outcome.result if self.outcome else None

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return self.game.grid.names(self.moves())

    def play(self, move: str) -> Position:
        """The position after the move of this name."""
        cell = self.game.grid.parse(move)
        self.check(cell)
        return self.after(cell)

    @abstractmethod
    def after(self, cell: Cell) -> Position:
        """The position after a move that is known to be legal."""

    def moves(self) -> Line:
        return () if self.outcome else cells_in(self.free())

    def check(self, cell: Cell) -> None:
        if why := self.refusal(cell):
            raise IllegalMoveError(why)

    def refusal(self, cell: Cell) -> Text | None:
        """Why the cell cannot be played, or None if it can."""
        if self.outcome:
            return Text("The game ended at move {number}.", number=self.ply)
        if self.mark_at(cell):
            return Text("{cell} is taken.", cell=self.game.grid.name(cell))
        return None

    def marks(self, mark: Mark) -> int:
        return self.crosses if mark is Mark.X else self.noughts

    def free(self) -> int:
        return ((1 << self.game.grid.size) - 1) ^ self.crosses ^ self.noughts

    def mark_at(self, cell: Cell) -> Mark | None:
        if self.crosses >> cell & 1:
            return Mark.X
        return Mark.O if self.noughts >> cell & 1 else None

    def with_mark(self, cell: Cell) -> tuple[int, int]:
        """Crosses and noughts once the side to move has marked `cell`."""
        if self.ply % 2:
            return self.crosses, self.noughts | 1 << cell
        return self.crosses | 1 << cell, self.noughts

    # The description that the painter, the evaluation and the coach work from.

    def regions(self) -> tuple[Region, ...]:
        return ()

    def fading(self) -> Line:
        """The marks that leave the board on their owner's next move."""
        return ()

    def open_lines(self, mark: Mark) -> list[int]:
        """The lines that `mark` can still complete, as masks."""
        blockers = self.marks(mark.other)
        return [line for line in self.game.lines if not line & blockers]

    def threats(self, mark: Mark) -> tuple[Threat, ...]:
        """Where `mark` would complete a line, if it were its turn."""
        free = self.free()
        return tuple(
            Threat((line & free).bit_length() - 1, cells_in(line))
            for line in self.open_lines(mark)
            if (line & free).bit_count() == 1
        )

    def forks(self, mark: Mark) -> dict[Cell, tuple[Line, ...]]:
        """Where `mark` would make two winning threats at once, and along which lines."""
        return {}

    def __repr__(self) -> str:
        crosses, noughts = (" ".join(self.game.grid.names(cells_in(self.marks(m)))) for m in Mark)
        return f"<Position {self.game.name} x=[{crosses}] o=[{noughts}] to_move={self.to_move}>"
