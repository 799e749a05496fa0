"""The board of an Ultimate search. A move is 9 * small board + spot."""

import numpy as np

from tictactoe.engine.kernels.machine_code import Array, Struct, array, kernel
from tictactoe.engine.kernels.ultimate.tables import HAS_LINE, WIDTH, Tables
from tictactoe.engine.kernels.ultimate.weights import FACTS, HOPELESS
from tictactoe.engine.scores import WIN

ANY_BOARD = 9
_DIGIT = np.array([3**spot for spot in range(9)])


class Board(Struct):
    """Sides are 0 for X and 1 for O, so the side to move is `ply & 1`."""

    sums: Array = array(np.int16, 84, 2, WIDTH)
    """At each ply, the network's inputs added up: as X would see them, and as O would."""
    ply: int
    marks_key: int
    code: Array = array(np.uint16, 9)
    won: Array = array(np.int64, 2)
    target: Array = array(np.uint8, 84)
    """The board to play at each ply."""


@kernel
def play(board: Board, tables: Tables, move: int) -> None:
    side, small, spot = board.ply & 1, move // 9, move % 9
    board.won[side] |= (tables.captures[side, board.code[small]] >> spot & 1) << small
    board.code[small] += _DIGIT[spot] << side
    board.marks_key ^= tables.move_keys[side, move]
    board.ply += 1
    board.target[board.ply] = spot if tables.free[board.code[spot]] else ANY_BOARD


@kernel
def take_back(board: Board, tables: Tables, move: int) -> None:
    board.ply -= 1
    side, small = board.ply & 1, move // 9
    board.won[side] &= ~(1 << small)
    board.code[small] -= _DIGIT[move % 9] << side
    board.marks_key ^= tables.move_keys[side, move]


@kernel
def key_of(board: Board, tables: Tables) -> int:
    key: int = board.marks_key ^ tables.target_keys[board.target[board.ply]]
    return key


@kernel
def playable(board: Board) -> tuple[int, int]:
    """The range of small boards to look for moves in."""
    target = np.int64(board.target[board.ply])
    return (0, 9) if target == ANY_BOARD else (int(target), int(target) + 1)


@kernel
def has_open_line(board: Board, tables: Tables, side: int) -> bool:
    """Whether three boards in a row are the side's, or still can be."""
    hopeless = 0
    for small in range(9):
        hopeless |= (tables.facts[board.code[small]] >> side * FACTS + HOPELESS & 1) << small
    return bool(HAS_LINE[hopeless ^ 511])


@kernel
def decided(board: Board, tables: Tables) -> int:
    """The score if the side to move can win at once, else 0."""
    side = board.ply & 1
    first, end = playable(board)
    for small in range(first, end):
        if tables.captures[side, board.code[small]] and HAS_LINE[board.won[side] | 1 << small]:
            return WIN - board.ply - 1
    return 0
