"""Judges an Ultimate position for the side to move, by each side's chances of a line of boards."""

from tictactoe.engine.kernels.jit import kernel
from tictactoe.engine.kernels.ultimate.board import ANY_BOARD, Board, playable
from tictactoe.engine.kernels.ultimate.tables import CERTAIN, CODES, LINES, Tables


@kernel
def line_chances(board: Board, tables: Tables, side: int) -> int:
    """The sum of the side's chances of each line of boards, out of CERTAIN ** 3."""
    total = 0
    for line in range(8):
        chance = 1
        for index in range(3):
            chance *= tables.chance[side, board.code[LINES[line, index]]]
        total += chance
    return total


@kernel
def best_capture(board: Board, tables: Tables, chances: int) -> int:
    """The most that the side to move can add to its line `chances` by taking a board now."""
    side = board.ply & 1
    gain = 0
    first, end = playable(board)
    for small in range(first, end):
        code = board.code[small]
        if tables.captures[side, code]:
            # Stand in a board that is full of the side's marks.
            board.code[small] = (CODES // 2) << side
            gain = max(gain, line_chances(board, tables, side) - chances)
            board.code[small] = code
    return gain


@kernel
def evaluate(board: Board, tables: Tables) -> int:
    side = board.ply & 1
    mine = line_chances(board, tables, side)
    lines = tables.line_points * (mine - line_chances(board, tables, side ^ 1))
    lines += tables.capture_points * best_capture(board, tables, mine)
    boards = 0
    for small in range(9):
        code = board.code[small]
        boards += tables.chance[side, code] - tables.chance[side ^ 1, code]
    score = lines // CERTAIN**3 + tables.board_points * boards // CERTAIN + tables.tempo_points
    return score + tables.free_choice_points if board.target[board.ply] == ANY_BOARD else score
