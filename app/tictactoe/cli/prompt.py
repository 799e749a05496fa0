"""The board that the terminal shows, and what a person types at its prompt."""

import re
import sys
from collections.abc import Callable, Mapping

from tictactoe.cli import console
from tictactoe.errors import MalformedMoveError, TicTacToeError
from tictactoe.formats.game_text import cell_names
from tictactoe.phrases import tr
from tictactoe.phrases.language import say
from tictactoe.rules import Cell, Grid, Position, Variant
from tictactoe.text import Text, excerpt, plain

_ROW_AND_COLUMN = re.compile(r"\(?(-?[0-9]{1,4})[\s,;、]+(-?[0-9]{1,4})\)?")
_QUIT = ("quit", "q", "exit")


def converse(obey: Callable[[str], None]) -> None:
    """Hand over each line, in lower case, until the user leaves."""
    while True:
        print("> ", end="", flush=True)
        line = console.read_line()
        if line is None or not console.is_terminal(sys.stdin):
            print()
        if line is None or (line := plain(line).lower()) in _QUIT:
            return
        try:
            obey(line)
        except TicTacToeError as error:
            print(say(error.text))


def print_help(variant: Variant, words: Mapping[str, str]) -> None:
    print(*map(say, variant.instructions), "", sep="\n")
    moves = {
        "b2": tr("Play the cell in column b, row 2."),
        "0 2": tr("Play by row and column, counted from 0 at the top left."),
    }
    for word, meaning in {**moves, **words}.items():
        print(f"  {word:<12}{meaning}")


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


_COLOURS = {"x": "\x1b[1;34m", "o": "\x1b[1;31m"}
_RESET = "\x1b[0m"
_MARK = re.compile(r"\b[XOxo]\b(?=.*\|)")


def draw(position: Position, last_move: Cell | None, colour: bool) -> str:
    lines = [position.drawing(last_move)]
    if colour:
        lines[0] = _MARK.sub(lambda mark: f"{_COLOURS[mark[0].lower()]}{mark[0]}{_RESET}", lines[0])
    if position.regions() and not position.outcome:
        lines.append(tr("Play on a _ cell. Small letters fill a board that has been won."))
    if position.fading():
        lines.append(tr("A small letter is the mark that vanishes next."))
    if position.forbidden():
        lines.append(tr("A ! cell is forbidden to the side to move."))
    return "\n".join(lines)
