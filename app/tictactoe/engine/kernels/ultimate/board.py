"""The board of an Ultimate search. A move is 9 * small board + spot."""

import numpy as np

from tictactoe.engine.kernels.jit import Array, Struct, array, kernel
from tictactoe.engine.kernels.ultimate.tables import CERTAIN, CODES, HAS_LINE, LINES
from tictactoe.engine.scores import WIN

ANY_BOARD = 9
_DIGIT = np.array([3**spot for spot in range(9)])


class Board(Struct):
    """Sides are 0 for X and 1 for O, so the side to move is `ply & 1`."""

    ply: int
    marks_key: int
    code: Array = array(np.uint16, 9)
    won: Array = array(np.int64, 2)
    target: Array = array(np.uint8, 84)
    """The board to play at each ply."""

    # Fixed for the game.
    line_points: int
    board_points: int
    capture_points: int
    free_choice_points: int
    tempo_points: int
    move_keys: Array = array(np.int64, 2, 81)
    target_keys: Array = array(np.int64, 10)
    free: Array = array(np.uint16, CODES)
    captures: Array = array(np.uint16, 2, CODES)
    chance: Array = array(np.int16, 2, CODES)


@kernel
def play(board: Board, move: int) -> None:
    side, small, spot = board.ply & 1, move // 9, move % 9
    board.won[side] |= (board.captures[side, board.code[small]] >> spot & 1) << small
    board.code[small] += _DIGIT[spot] << side
    board.marks_key ^= board.move_keys[side, move]
    board.ply += 1
    board.target[board.ply] = spot if board.free[board.code[spot]] else ANY_BOARD


@kernel
def take_back(board: Board, move: int) -> None:
    board.ply -= 1
    side, small = board.ply & 1, move // 9
    board.won[side] &= ~(1 << small)
    board.code[small] -= _DIGIT[move % 9] << side
    board.marks_key ^= board.move_keys[side, move]


@kernel
def key_of(board: Board) -> int:
    key: int = board.marks_key ^ board.target_keys[board.target[board.ply]]
    return key


@kernel
def playable(board: Board) -> tuple[int, int]:
    """The range of small boards to look for moves in."""
    target = np.int64(board.target[board.ply])
    return (0, 9) if target == ANY_BOARD else (int(target), int(target) + 1)


@kernel
def decided(board: Board) -> int:
    """The score if the side to move can win at once, else 0."""
    side = board.ply & 1
    first, end = playable(board)
    for small in range(first, end):
        if board.captures[side, board.code[small]] and HAS_LINE[board.won[side] | 1 << small]:
            return WIN - board.ply - 1
    return 0


@kernel
def line_chances(board: Board, side: int) -> int:
    """The sum of the side's chances of each line of boards, out of CERTAIN ** 3."""
    total = 0
    for line in range(8):
        chance = 1
        for index in range(3):
            chance *= board.chance[side, board.code[LINES[line, index]]]
        total += chance
    return total


@kernel
def best_capture(board: Board, chances: int) -> int:
    """The most that the side to move can add to its line `chances` by taking a board now."""
    side = board.ply & 1
    gain = 0
    first, end = playable(board)
    for small in range(first, end):
        code = board.code[small]
        if board.captures[side, code]:
            # Stand in a board that is full of the side's marks.
            board.code[small] = (CODES // 2) << side
            gain = max(gain, line_chances(board, side) - chances)
            board.code[small] = code
    return gain


@kernel
def evaluate(board: Board) -> int:
    side = board.ply & 1
    mine = line_chances(board, side)
    lines = board.line_points * (mine - line_chances(board, side ^ 1))
    lines += board.capture_points * best_capture(board, mine)
    boards = 0
    for small in range(9):
        boards += board.chance[side, board.code[small]] - board.chance[side ^ 1, board.code[small]]
    score = lines // CERTAIN**3 + board.board_points * boards // CERTAIN + board.tempo_points
    return score + board.free_choice_points if board.target[board.ply] == ANY_BOARD else score
