"""K in a row on a board of any size: classic, Gomoku and everything between."""

from tictactoe.errors import UnknownGameError
from tictactoe.rules.base import Ending, FiveRule, Outcome, Position, Variant
from tictactoe.rules.grid import Cell, Grid
from tictactoe.text import Text

SIDES = range(3, 21)
LENGTHS = range(3, 9)
FIVE = 5
_FULL_BOARD = Outcome(None, Ending.NO_MOVES)


def longest_line(width: int, height: int) -> int:
    return min(LENGTHS[-1], max(width, height))


class InARow(Variant):
    def __init__(self, width: int, height: int, length: int) -> None:
        self.name = f"{width}x{height}k{length}"
        if width not in SIDES or height not in SIDES:
            raise UnknownGameError(
                Text("{name} is impossible: width and height run from 3 to 20.", name=self.name)
            )
        if not LENGTHS[0] <= length <= longest_line(width, height):
            raise UnknownGameError(
                Text(
                    "{name} is impossible: K runs from 3 to 8 and must fit the board.",
                    name=self.name,
                )
            )
        self.grid = Grid(width, height)
        self.length = length
        # By exact class: any other subclass may change the rules, and must name its own.
        if length == FIVE and type(self) in (InARow, Gomoku):
            self.five_rule = FiveRule.FREE_STYLE
        sizes = {"width": width, "height": height, "length": length}
        self.title = Text("{width}×{height}, {length} in a row", **sizes)
        self.summary = Text("Make a line of {length} on a {width}×{height} board.", **sizes)
        self.instructions = (
            Text("Take turns to mark an empty cell. X goes first."),
            Text("The first line of {length} or more wins: across, down or diagonal.", **sizes),
            Text("A full board with no such line is a draw."),
        )
        column, row = (width - 1) // 2, (height - 1) // 2
        steps = ((0, 0), (1, 0), (1, 1), (-1, -1), (0, 1))
        self.sample = " ".join(
            self.grid.name(self.grid.cell(column + across, row + down)) for across, down in steps
        )

    def start(self) -> Position:
        return InARowPosition(self)


class Classic(InARow):
    def __init__(self) -> None:
        super().__init__(3, 3, 3)
        self.name = "classic"
        self.title = Text("Classic")
        self.summary = Text("Three in a row wins.")
        self.sample = "b2 b3 a1 c1 c3"


class Gomoku(InARow):
    def __init__(self) -> None:
        super().__init__(15, 15, 5)
        self.name = "gomoku"
        self.title = Text("Gomoku")
        self.summary = Text("Five or more in a row wins, on a big board.")
        self.sample = "h8 h9 i9 g7 g8 i8 j7 h7 j10 f8 k11 e9 l12"


class InARowPosition(Position):
    __slots__ = ()

    def after(self, cell: Cell) -> Position:
        crosses, noughts = self.with_mark(cell)
        outcome = None
        if lines := self.variant.completed(self.marks(self.to_move) | 1 << cell, cell):
            outcome = Outcome(self.to_move, Ending.LINE, lines)
        elif crosses | noughts == self.variant.every_cell:
            outcome = _FULL_BOARD
        return InARowPosition(
            self.variant, crosses, noughts, self.to_move.other, self.ply + 1, outcome
        )
