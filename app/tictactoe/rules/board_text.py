"""Board text: the rows from the top, the side to move, and any more state. `o.x/x../xoo x`"""

from tictactoe.errors import IllegalPositionError
from tictactoe.rules.base import EMPTY, Mark, Position, Variant
from tictactoe.rules.grid import mask_of
from tictactoe.text import Text, excerpt


def read_board(variant: Variant, text: str) -> Position:
    """The opposite of `Position.board`."""
    drawing, *fields = str(text).lower().split() or [""]
    rows, grid = drawing.split("/"), variant.grid
    if stray := next((c for c in drawing if c not in (*Mark, EMPTY, "/")), None):
        raise IllegalPositionError(
            Text(
                '"{text}" does not belong in a board. Write x, o or a dot for each cell, '
                "and / between rows.",
                text=excerpt(stray),
            )
        )
    if len(rows) != grid.height or any(len(row) != grid.width for row in rows):
        raise IllegalPositionError(
            Text(
                "The board is the wrong size: {game} needs {height} rows of {width} cells.",
                game=variant.name,
                height=grid.height,
                width=grid.width,
            )
        )
    cells = "".join(rows)
    crosses, noughts = (mask_of(n for n, c in enumerate(cells) if c == mark) for mark in Mark)
    to_move = Mark(fields.pop(0)) if fields and fields[0] in tuple(Mark) else None
    return variant.set_up(
        crosses, noughts, to_move or usual_side(crosses, noughts), " ".join(fields)
    )


def usual_side(crosses: int, noughts: int) -> Mark:
    """Who moves where nobody says: the side with fewer marks, and X on a tie."""
    return Mark.O if noughts.bit_count() < crosses.bit_count() else Mark.X
