"""The interface that every rule set fills in, and the words it describes a position with."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum, auto
from functools import cached_property, reduce
from typing import NamedTuple

from tictactoe.errors import IllegalMoveError, IllegalPositionError
from tictactoe.rules.grid import Cell, Grid, Line, Moves, cells_in
from tictactoe.text import Text, excerpt

EMPTY = "."


class Mark(StrEnum):
    X = "x"
    O = "o"

    @property
    def other(self) -> Mark:
        return _O if self is _X else _X

    def after(self, plies: int) -> Mark:
        """Whose turn it is so many moves after this side's."""
        return self.other if plies % 2 else self


# Looking a member up on its enum is slow, and the search does it at every node.
_X, _O = Mark.X, Mark.O


class Result(StrEnum):
    X = "x"
    O = "o"
    DRAW = "draw"


class Ending(StrEnum):
    LINE = auto()
    LOSING_LINE = auto()
    LINE_OF_REGIONS = auto()
    NO_MOVES = auto()
    REPETITION = auto()
    # Off the board.
    RESIGNATION = auto()
    TIME = auto()
    FORFEIT = auto()
    AGREEMENT = auto()
    FOUL = auto()
    DECLARED = auto()
    """A file gives the result, and no cause."""


class FiveRule(IntEnum):
    """The rules of five in a row, by the Gomocup protocol's numbers."""

    FREE_STYLE = 0
    STANDARD = 1
    RENJU = 4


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


class Foul(NamedTuple):
    """Why a free cell is forbidden."""

    why: Text
    lines: tuple[Line, ...]


class Variant(ABC):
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
    marks_age = False
    """Whether the order of the marks matters, so that `set_up` wants it."""
    five_rule: FiveRule | None = None

    @abstractmethod
    def start(self) -> Position: ...

    def set_up(self, crosses: int, noughts: int, to_move: Mark, state: str = "") -> Position:
        """A position that no moves need reach. `state` is the third field of its board text."""
        if state:
            raise IllegalPositionError(
                Text('"{text}" is not a side to move. Write x or o.', text=excerpt(state))
            )
        marks = (crosses | noughts).bit_count()
        position = replace(self.start(), crosses=crosses, noughts=noughts, ply=marks)
        # Playing each mark again, as if it were the last, puts the rules' own test to it.
        outcomes = [
            replace(
                position,
                crosses=crosses & ~(1 << cell),
                noughts=noughts & ~(1 << cell),
                to_move=mark,
            )
            .after(cell)
            .outcome
            for mark in Mark
            for cell in cells_in(position.marks(mark))
        ]
        wins = [outcome for outcome in outcomes if outcome and outcome.winner]
        return replace(position, to_move=to_move).judged(wins)

    def sample_position(self) -> Position:
        return reduce(Position.play, self.sample.split(), self.start())

    @cached_property
    def lines(self) -> tuple[int, ...]:
        """The lines that count, as masks."""
        return self.grid.lines(self.length)

    @cached_property
    def named_lines(self) -> tuple[tuple[str, ...], ...]:
        return tuple(self.grid.names(cells_in(line)) for line in self.lines)

    @cached_property
    def every_cell(self) -> int:
        return (1 << self.grid.size) - 1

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
        return isinstance(other, Variant) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"


@dataclass(frozen=True, slots=True, repr=False)
class Position(ABC):
    """An immutable moment of a game. A rule set must give `after`; the rest has defaults."""

    variant: Variant = field(hash=False)
    crosses: int = 0
    noughts: int = 0
    to_move: Mark = Mark.X
    ply: int = 0
    """Goes up by one with each move. Scores measure distances with it, and it says nothing else."""
    outcome: Outcome | None = field(default=None, compare=False)

    @property
    def board(self) -> str:
        """The position as board text."""
        grid = self.variant.grid
        cells = "".join(self.mark_at(cell) or EMPTY for cell in range(grid.size))
        rows = (cells[start : start + grid.width] for start in range(0, grid.size, grid.width))
        return f"{'/'.join(rows)} {self.to_move} {self.state()}".rstrip()

    @property
    def game(self) -> Variant:
        """The name by which released bots know `variant`."""
        return self.variant

    @property
    def lines(self) -> tuple[tuple[str, ...], ...]:
        """The lines that count, each as the names of its cells."""
        return self.variant.named_lines

    def at(self, cell: str) -> Mark | None:
        return self.mark_at(self.variant.grid.parse(cell))

    @property
    def result(self) -> Result | None:
        return self.outcome.result if self.outcome else None

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return self.variant.grid.names(self.moves())

    def play(self, move: str | tuple[int, int]) -> Position:
        """The position after a move, which is a cell's name or its (row, column)."""
        cell = self.variant.grid.parse(move)
        self.check(cell)
        return self.after(cell)

    @abstractmethod
    def after(self, cell: Cell) -> Position:
        """The position after a move that is known to be legal."""

    def after_moves(self, moves: Moves) -> Position:
        return reduce(lambda position, move: position.after(move), moves, self)

    def moves(self) -> Moves:
        return () if self.outcome else cells_in(self.free())

    def check(self, cell: Cell) -> None:
        if why := self.refusal(cell):
            raise IllegalMoveError(why)

    def refusal(self, cell: Cell) -> Text | None:
        """Why the cell cannot be played, or None if it can."""
        if self.outcome:
            return Text("The game ended at move {number}.", number=self.ply)
        if self.mark_at(cell):
            return Text("{cell} is taken.", cell=self.variant.grid.name(cell))
        return None

    def marks(self, mark: Mark) -> int:
        return self.crosses if mark is _X else self.noughts

    def free(self) -> int:
        return self.variant.every_cell ^ self.crosses ^ self.noughts

    def mark_at(self, cell: Cell) -> Mark | None:
        if self.crosses >> cell & 1:
            return Mark.X
        return Mark.O if self.noughts >> cell & 1 else None

    def with_mark(self, cell: Cell) -> tuple[int, int]:
        """Crosses and noughts once the side to move has marked `cell`."""
        if self.to_move is _O:
            return self.crosses, self.noughts | 1 << cell
        return self.crosses | 1 << cell, self.noughts

    def judged(self, wins: list[Outcome]) -> Position:
        """This set-up position with its outcome, given each win that its board shows."""
        if len({win.winner for win in wins}) > 1:
            raise IllegalPositionError(Text("Both sides have a line, which cannot happen."))
        if wins:
            lines = dict.fromkeys(line for win in wins for line in win.lines)
            return replace(self, outcome=wins[0]._replace(lines=tuple(lines)))
        return self if self.moves() else replace(self, outcome=Outcome(None, Ending.NO_MOVES))

    def state(self) -> str:
        """What matters beyond the marks and the side to move, as one word of board text."""
        return ""

    def state_cells(self) -> Line:
        """The cells that `state` names, in its order."""
        state = self.state()
        return tuple(map(self.variant.grid.parse, state.rstrip("=").split(","))) if state else ()

    # The description that the painter, the evaluation and the coach work from.

    def forbidden(self) -> dict[Cell, Foul]:
        """The free cells that the side to move may not play because of what they would make."""
        return {}

    def regions(self) -> tuple[Region, ...]:
        return ()

    def fading(self) -> Line:
        """The marks that leave the board on their owner's next move."""
        return ()

    def open_lines(self, mark: Mark) -> list[int]:
        """The lines that `mark` can still complete, as masks."""
        blockers = self.marks(mark.other)
        return [line for line in self.variant.lines if not line & blockers]

    def gaps(self, mark: Mark) -> tuple[Threat, ...]:
        """Each open line that lacks one mark, whatever the rules make of filling it."""
        free = self.free()
        return tuple(
            Threat((line & free).bit_length() - 1, cells_in(line))
            for line in self.open_lines(mark)
            if (line & free).bit_count() == 1
        )

    def threats(self, mark: Mark) -> tuple[Threat, ...]:
        """Where `mark` would complete a line, if it were its turn. `after` is the judge."""
        return tuple(
            gap
            for gap in self.gaps(mark)
            if (outcome := self._turned_to(mark).after(gap.cell).outcome)
            and any(set(gap.line) <= set(line) for line in outcome.lines)
        )

    def forks(self, mark: Mark) -> dict[Cell, tuple[Line, ...]]:
        """Where `mark` would make two winning threats at once, and along which lines."""
        free, turned = self.free(), self._turned_to(mark)
        pairs = {line & free for line in self.open_lines(mark) if (line & free).bit_count() == 2}
        partners = Counter(cell for pair in pairs for cell in cells_in(pair))
        forks = {}
        for cell in sorted(partners):
            if partners[cell] > 1 and not self.variant.lines_lose and not turned.refusal(cell):
                made = {t.cell: t.line for t in turned.after(cell).threats(mark) if cell in t.line}
                if len(made) > 1:
                    forks[cell] = tuple(made.values())
        return forks

    def _turned_to(self, mark: Mark) -> Position:
        if mark is self.to_move and not self.outcome:
            return self
        return replace(self, to_move=mark, outcome=None)

    def drawing(self, last_move: Cell | None = None) -> str:
        """The board in characters. Cell names label the left and bottom, and `row col` numbers
        the right and top."""
        grid = self.variant.grid
        corners = [grid.locate(region.cells[0]) for region in self.regions()] or [(0, 0)]
        first_columns, first_rows = ({corner[axis] for corner in corners} for axis in (0, 1))

        def across(items: list[str], divider: str) -> str:
            parts = [(divider if i in first_columns else "") + item for i, item in enumerate(items)]
            return "".join(parts) + divider

        columns = range(grid.width)
        rule = "   " + across(["---"] * grid.width, "+")
        lines = ["   " + across([f"{column:>2} " for column in columns], " ") + "col"]
        for row in range(grid.height):
            if row in first_rows:
                lines.append(rule)
            cells = [self._drawn(grid.cell(column, row), last_move) for column in columns]
            lines.append(f"{grid.row_label(row):>2} {across(cells, '|')} row {row}")
        letters = across([f" {grid.column_label(column)} " for column in columns], " ")
        return "\n".join([*lines, rule, f"   {letters}".rstrip()])

    def _drawn(self, cell: Cell, last_move: Cell | None) -> str:
        mark = self.mark_at(cell)
        symbol = EMPTY if not mark else mark.value if cell in self.fading() else mark.name
        if cell in self.forbidden():
            symbol = "!"
        for region in self.regions():
            if cell in region.cells and region.owner:
                symbol = region.owner.value
            elif cell in region.cells and region.playable and not mark:
                symbol = "_"
        if self.outcome and any(cell in line for line in self.outcome.lines):
            return f"*{symbol}*"
        return f"[{symbol}]" if cell == last_move else f" {symbol} "

    def __str__(self) -> str:
        return self.drawing()

    def __repr__(self) -> str:
        crosses, noughts = (
            " ".join(self.variant.grid.names(cells_in(self.marks(m)))) for m in Mark
        )
        return f"<Position {self.variant.name} x=[{crosses}] o=[{noughts}] to_move={self.to_move}>"
