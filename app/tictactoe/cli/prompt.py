"""What a person types at the terminal's prompt."""

import re
import sys

from tictactoe.cli import console
from tictactoe.errors import MalformedMoveError, TicTacToeError
from tictactoe.formats.game_text import cell_names
from tictactoe.rules import Cell, Grid
from tictactoe.text import Text, excerpt, plain

_ROW_AND_COLUMN = re.compile(r"\(?(-?[0-9]{1,4})[\s,;、]+(-?[0-9]{1,4})\)?")
_QUIT = ("quit", "q", "exit")


def ask() -> str | None:
    """The next line in lower case, or None to leave."""
    print("> ", end="", flush=True)
    line = console.read_line()
    if line is None or not console.is_terminal(sys.stdin):
        print()
    line = line and plain(line).lower()
    return None if line in _QUIT else line


def read_cell(grid: Grid, line: str) -> Cell:
    """A cell by its name, or by its row and column."""
    if numbers := _ROW_AND_COLUMN.fullmatch(line):
        row, column = int(numbers[1]), int(numbers[2])
        if not grid.contains(column, row):
            raise MalformedMoveError(
                Text(
                    "{text} is off the board. "
                    "Rows run from 0 to {rows}, and columns from 0 to {columns}.",
                    text=excerpt(line),
                    rows=grid.height - 1,
                    columns=grid.width - 1,
                )
            )
        return grid.cell(column, row)
    try:
        names = cell_names(line)
    except TicTacToeError:
        # Its message counts lines and moves, as in a file.
        return grid.parse(line)
    if len(names) > 1:
        raise MalformedMoveError(Text("Type one move at a time."))
    return grid.parse(names[0] if names else line)
