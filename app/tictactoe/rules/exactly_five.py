"""Five in a row as clubs play it: standard Gomoku and Renju, where a line can be too long."""

from dataclasses import replace
from functools import cached_property

from tictactoe.rules import fouls
from tictactoe.rules.base import Ending, FiveRule, Foul, Mark, Outcome, Position
from tictactoe.rules.grid import Cell, Line, cells_in, mask_of
from tictactoe.rules.in_a_row import FIVE, InARow
from tictactoe.text import Text

USUAL_SIDE = 15
_NO_MOVES = Outcome(None, Ending.NO_MOVES)
_TURNS = Text("Take turns to mark an empty cell. X goes first.")


class ExactlyFive(InARow):
    """A rule under which the sides in `exact` win with five in a row, but not with more."""

    exact: tuple[Mark, ...]

    @cached_property
    def flanks(self) -> dict[int, int]:
        """For each line, the cells just past its ends."""
        return self.grid.flanks(FIVE)

    def fives(self, mark: Mark, marks: int, cell: Cell) -> tuple[Line, ...]:
        """The lines through `cell` with which `marks` wins."""
        lines = self.completed(marks, cell)
        if lines and mark in self.exact:
            return tuple(line for line in lines if not self.flanks[mask_of(line)] & marks)
        return lines


class Standard(ExactlyFive):
    five_rule = FiveRule.STANDARD
    exact = (Mark.X, Mark.O)

    def __init__(self, width: int = USUAL_SIDE, height: int = USUAL_SIDE) -> None:
        super().__init__(width, height, FIVE)
        self.name += "-standard"
        self.title = Text("Standard Gomoku, {width}×{height}", width=width, height=height)
        self.summary = Text("Exactly five in a row wins. Six do not.")
        self.instructions = (
            _TURNS,
            Text("The first line of exactly five wins: across, down or diagonal."),
            Text("Six or more in a row is allowed, but wins for nobody."),
            Text("A full board with no such line is a draw."),
        )
        if width == height == USUAL_SIDE:
            self.name, self.title = "gomoku-standard", Text("Standard Gomoku")
            self.sample = "h8 h9 i9 g7 g8 i8 j7 h7 j10 f8 k11 e9 l12"

    def start(self) -> Position:
        return ExactlyFivePosition(self)


class Renju(ExactlyFive):
    five_rule = FiveRule.RENJU
    exact = (Mark.X,)

    def __init__(self, width: int = USUAL_SIDE, height: int = USUAL_SIDE) -> None:
        super().__init__(width, height, FIVE)
        self.name += "-renju"
        self.title = Text("Renju, {width}×{height}", width=width, height=height)
        self.summary = Text("Five in a row wins, but some moves are forbidden to the first player.")
        self.instructions = (
            _TURNS,
            Text("X wins with exactly five in a row, and O with five or more."),
            Text(
                "X may not make six or more in a row, two fours at once or two open threes at "
                "once, unless the move makes five. Such cells are marked."
            ),
            Text("A three counts only if an allowed move can make it an open four."),
            Text("With no move left, the game is a draw."),
        )
        if width == height == USUAL_SIDE:
            self.name, self.title = "renju", Text("Renju")
            self.sample = "h8 h9 i8 g7 j9 i10 j10 g9"

    def start(self) -> Position:
        return RenjuPosition(self)

    def set_up(self, crosses: int, noughts: int, to_move: Mark, state: str = "") -> Position:
        """Six crosses in a row can only be a foul, unless the same move made five."""
        position = super().set_up(crosses, noughts, to_move, state)
        runs = (run for cell in cells_in(crosses) for run in self.grid.runs(crosses, cell))
        overlines = tuple(dict.fromkeys(run for run in runs if len(run) > FIVE))
        if overlines and not (position.outcome and position.outcome.winner):
            return replace(position, outcome=Outcome(Mark.O, Ending.FOUL, overlines))
        return position


class ExactlyFivePosition(Position):
    __slots__ = ()
    variant: ExactlyFive

    def after(self, cell: Cell) -> Position:
        mover = self.to_move
        crosses, noughts = self.with_mark(cell)
        outcome = None
        if lines := self.variant.fives(mover, self.marks(mover) | 1 << cell, cell):
            outcome = Outcome(mover, Ending.LINE, lines)
        elif not self._leaves_a_move(crosses, noughts):
            outcome = _NO_MOVES
        return type(self)(self.variant, crosses, noughts, mover.other, self.ply + 1, outcome)

    def _leaves_a_move(self, crosses: int, noughts: int) -> bool:
        return crosses | noughts != self.variant.every_cell

    def open_lines(self, mark: Mark) -> list[int]:
        spoilers, flanks = (
            self.marks(mark) if mark in self.variant.exact else 0,
            self.variant.flanks,
        )
        return [line for line in Position.open_lines(self, mark) if not flanks[line] & spoilers]


class RenjuPosition(ExactlyFivePosition):
    __slots__ = ()

    def _leaves_a_move(self, crosses: int, noughts: int) -> bool:
        free = self.variant.every_cell ^ crosses ^ noughts
        while free and self.to_move is Mark.O:
            cell = free.bit_length() - 1
            if not fouls.foul_at(self.variant.grid, crosses, noughts, cell):
                break
            free ^= 1 << cell
        return bool(free)

    def forbidden(self) -> dict[Cell, Foul]:
        if self.outcome or self.to_move is Mark.O:
            return {}
        return dict(fouls.find_fouls(self.variant.grid, self.crosses, self.noughts))

    def moves(self) -> Line:
        cells, forbidden = Position.moves(self), self.forbidden()
        return tuple(cell for cell in cells if cell not in forbidden) if forbidden else cells

    def refusal(self, cell: Cell) -> Text | None:
        if (why := Position.refusal(self, cell)) or self.to_move is Mark.O:
            return why
        foul = fouls.foul_at(self.variant.grid, self.crosses, self.noughts, cell)
        return foul.why if foul else None
