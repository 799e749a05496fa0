"""How a program is called: its function, its own kind of board, and its own kind of move."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

from tictactoe.rules import Cell, Mark, Position
from tictactoe.text import Text

HELPERS = "player", "actions", "winner", "result", "terminal", "utility"
"""Those of Harvard's CS50, each after any that it is likely to call."""
BOARD, FREE_CELLS, MOVER, OTHER, MOVER_IS = "board", "free cells", "mover", "other", "mover is"
"""What an argument can stand for. Any other is a constant."""


class Convention(NamedTuple):
    """It holds only plain values, so that it can pass between processes as JSON."""

    function: str
    shape: str = "position"
    """That is ours. Theirs are "nested", "array", "flat", "string" and "dict"."""
    arguments: tuple[tuple[str, Any], ...] = ()
    """For each, what it stands for, and any value that goes with that."""
    blank: tuple[tuple[Any, Any], ...] = ()
    """Each cell's key and what it holds while it is empty, in reading order."""
    x: Any = "X"
    o: Any = "O"
    sides: str = "xo"
    shared: str = ""
    """The name of the global that holds the board, if there is one."""
    value_at: int | None = None
    """Where the value stands in an answer that has one beside the move."""
    first_index: int = 0
    is_transposed: bool = False
    has_helpers: bool = False
    given: tuple[tuple[str, Any], ...] = ()
    """Globals that its game would have set."""
    is_sure: bool = True
    """False if the file never shows a board, so that a crash may be our mistake."""

    def symbol(self, mark: Mark, position: Position) -> Any:
        """A program that plays one side is shown its own symbol as the mover's."""
        swaps = position.to_move.value not in self.sides
        return self.x if (mark is Mark.X) != swaps else self.o

    def board(self, position: Position) -> Any:
        marks = map(position.mark_at, range(9))
        cells = {
            key: self.symbol(mark, position) if mark else empty
            for (key, empty), mark in zip(self.blank, marks, strict=True)
        }
        if self.shape == "dict":
            return cells
        row = [self.blank[0][1]] * self.blank[0][0] + list(cells.values())
        if self.shape in ("flat", "string"):
            return row if self.shape == "flat" else "".join(row)
        rows = [row[:3], row[3:6], row[6:]]
        return rows if self.shape == "nested" else import_module("numpy").array(rows)

    def cells(self, board: Any) -> list[Any]:
        if self.shape in ("nested", "array"):
            return [cell for row in board for cell in row]
        return [board[key] for key, _ in self.blank]

    def values(self, position: Position, board: Any) -> list[Any]:
        """The arguments for the function."""
        mover = self.symbol(position.to_move, position)
        other = self.symbol(position.to_move.other, position)
        known = {BOARD: board, FREE_CELLS: len(position.moves()), MOVER: mover, OTHER: other}
        return [
            mover == value if role == MOVER_IS else known.get(role, value)
            for role, value in self.arguments
        ]

    def call(self, position: Position) -> str:
        """As it can be pasted under the program."""
        board = self.board(position)
        values = [shown_as_code(value) for value in self.values(position, board)]
        if not self.shared:
            return f"{self.function}({', '.join(values)})"
        values = [self.shared if value == shown_as_code(board) else value for value in values]
        return f"{self.shared} = {shown_as_code(board)}; {self.function}({', '.join(values)})"

    def own_move(self, cell: Cell, as_pair: bool) -> Any:
        if as_pair:
            return divmod(cell, 3)[:: -1 if self.is_transposed else 1]
        return cell + self.first_index if self.shape != "dict" else self.blank[cell][0]

    def move_in(self, answer: Any) -> Any:
        """Less any value that came with it."""
        if isinstance(answer, Mapping):
            named = (key for key in answer if re.search(MOVE_WORDS, str(key).lower()))
            return next((answer[key] for key in named), answer)
        if hasattr(answer, "row") and hasattr(answer, "col"):
            return answer.row, answer.col
        if not isinstance(answer, tuple | list):
            return answer
        if len(answer) == 2 and (
            pairs := [each for each in answer if isinstance(each, tuple | list)]
        ):
            return pairs[0]
        if len(answer) == 3 or (len(answer) == 2 and self.value_at is not None):
            rest = [
                each
                for at, each in enumerate(answer)
                if at != (2 if self.value_at is None else self.value_at)
            ]
            return tuple(rest) if len(rest) > 1 else rest[0]
        return answer

    def cell_of(self, move: Any) -> Cell | None:
        as_pair = isinstance(move, tuple | list)
        own = [self.own_move(cell, as_pair) for cell in range(9)]
        with suppress(ValueError):  # An array cannot say whether it is equal.
            return own.index(tuple(move) if as_pair else move)
        return None

    def description(self) -> Text:
        if self.shape == "position":
            return Text(
                "The check calls {function}(position), with a position of ours.",
                function=self.function,
            )
        empty = self.blank[0][1]
        kinds = {
            "nested": Text("three lists"),
            "array": Text("a NumPy array"),
            "flat": Text("a flat list"),
            "string": Text("a string"),
            "dict": Text("a dict"),
        }
        sides = {"xo": Text("both sides"), "x": Text("X only"), "o": Text("O only")}
        return Text(
            "The check calls {function}, with the board as {kind} of {x} for X, {o} for O and "
            "{empty}, and takes it to play {sides}.",
            function=self.function,
            kind=kinds[self.shape],
            x=repr(self.x),
            o=repr(self.o),
            empty=repr(empty) if empty == self.blank[1][1] else Text("the free cells' numbers"),
            sides=sides[self.sides],
        )


MOVE_WORDS = r"move|action|pos|index|idx|cell|spot|square|row|col|^[ijkxyrc]$"


def shown_as_code(value: Any) -> str:
    if isinstance(value, float) and math.isinf(value):
        return f'float("{value}")'
    if getattr(value, "ndim", 0):
        return f"np.array({value.tolist()})"
    return repr(value.item() if hasattr(value, "ndim") else value)
