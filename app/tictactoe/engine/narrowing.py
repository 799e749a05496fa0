"""What lets the readable search play on a big board: few moves, and an eye for threats.

It all comes from the position's own description, so it suits any rule set.
"""

from collections import Counter
from functools import lru_cache

from tictactoe.engine import evaluation
from tictactoe.rules import Cell, Mark, Position, cells_in

SEEMS_WON = 9000
"""Above any other estimate, and far below a proof."""
_MOVES = 7


@lru_cache(maxsize=256)
def _winning_cells(position: Position, mark: Mark) -> list[Cell]:
    threats = () if position.variant.lines_lose else position.threats(mark)
    return list(dict.fromkeys(threat.cell for threat in threats if threat.ends_game))


def _urgent_moves(position: Position) -> list[Cell]:
    """The legal moves that win at once, or else those that block such a move."""
    for mark in (position.to_move, position.to_move.other):
        if cells := [c for c in _winning_cells(position, mark) if not position.refusal(c)]:
            return cells
    return []


def is_forced(position: Position) -> bool:
    return bool(_urgent_moves(position))


def nearby_moves(position: Position) -> list[Cell]:
    """The few moves that lie on the fullest open lines, of either side."""
    if urgent := _urgent_moves(position):
        return urgent
    free, worth = position.free(), Counter[Cell]()
    for mark, share in ((position.to_move, 5), (position.to_move.other, 4)):
        marks = position.marks(mark)
        for line in position.open_lines(mark):
            if line & marks:
                weight = share * 5 ** (line & marks).bit_count()
                for cell in cells_in(line & free):
                    worth[cell] += weight
    moves = sorted(position.moves(), key=worth.__getitem__, reverse=not position.variant.lines_lose)
    return moves[:_MOVES]


def evaluate(position: Position) -> int:
    """A fork all but wins, since the search never stops while there is a threat to answer."""
    if position.forks(position.to_move):
        return SEEMS_WON
    return evaluation.evaluate(position)
