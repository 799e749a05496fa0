"""Misère: three in a row loses."""

from tictactoe.rules.base import Ending, Outcome, Position, Variant
from tictactoe.rules.grid import Cell, Grid
from tictactoe.text import Text


class Misere(Variant):
    name = "misere"
    grid = Grid(3, 3)
    length = 3
    lines_lose = True
    title = Text("Misère")
    summary = Text("Three in a row loses.")
    instructions = (
        Text("Take turns to mark an empty cell. X goes first."),
        Text("Whoever makes a line of three loses, so keep your marks apart."),
        Text("A full board with no such line is a draw."),
    )
    sample = "a3 a2 b3 c1 a1 b1 c3"

    def start(self) -> Position:
        return MiserePosition(self)


class MiserePosition(Position):
    __slots__ = ()

    def after(self, cell: Cell) -> Position:
        crosses, noughts = self.with_mark(cell)
        outcome = None
        if lines := self.variant.completed(self.marks(self.to_move) | 1 << cell, cell):
            outcome = Outcome(self.to_move.other, Ending.LOSING_LINE, lines)
        elif crosses | noughts == self.variant.every_cell:
            outcome = Outcome(None, Ending.NO_MOVES)
        return MiserePosition(
            self.variant, crosses, noughts, self.to_move.other, self.ply + 1, outcome
        )
