"""A position in the terminal. Colour only repeats what the characters already say."""

import re

from tictactoe.phrases import tr
from tictactoe.rules import Cell, Position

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
