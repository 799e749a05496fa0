"""Loads an Ultimate position into the kernel."""

from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.memory import Memory, first_ply, random_keys
from tictactoe.engine.kernels.ultimate import board as boards
from tictactoe.engine.kernels.ultimate import search
from tictactoe.engine.kernels.ultimate.tables import small_boards
from tictactoe.engine.kernels.ultimate.weights import Weights
from tictactoe.rules import Cell, Mark, Position, cells_in
from tictactoe.rules.ultimate import BOARD_CELLS, PLACES, UltimatePosition


class Adapter(Kernel):
    proof_range = 30
    weights = Weights()

    def __init__(self, position: Position, memory: Memory) -> None:
        assert isinstance(position, UltimatePosition)
        self._memory = memory
        self.board = board = _empty_board(self.weights)
        board.ply, board.marks_key = first_ply(position)
        board.won[:] = position.won
        board.target[board.ply] = boards.ANY_BOARD if position.target is None else position.target
        for side, mark in enumerate(Mark):
            for cell in cells_in(position.marks(mark)):
                small, spot = PLACES[cell]
                board.code[small] += 3**spot << side
                board.marks_key ^= board.move_keys[side, _move(cell)]

    @property
    def open_cells(self) -> int:
        return sum(spots.bit_count() for spots in self.board.free[self.board.code].tolist())

    @property
    def key(self) -> int:
        return boards.key_of(self.board)

    def cell_of(self, move: int) -> Cell:
        return BOARD_CELLS[move // 9][move % 9]

    def play(self, cell: Cell) -> None:
        boards.play(self.board, _move(cell))

    def take_back(self, cell: Cell) -> None:
        boards.take_back(self.board, _move(cell))

    def appraise(self) -> int:
        return boards.decided(self.board) or boards.evaluate(self.board)

    def search(self, depth: int, alpha: int, beta: int) -> int:
        return search.search(self.board, self._memory, depth, alpha, beta)

    def prove(self, attacker: int, within: int) -> int:
        return search.prove(self.board, self._memory, attacker, within)


def _move(cell: Cell) -> int:
    small, spot = PLACES[cell]
    return 9 * small + spot


def _empty_board(weights: Weights) -> boards.Board:
    board = boards.Board.zeroed()
    board.free[:], board.captures[:], board.chance[:] = small_boards(weights)
    board.move_keys[:] = random_keys(2 * 81).reshape(2, 81)
    board.target_keys[:] = random_keys(10)
    board.line_points = round(weights.line)
    board.board_points = round(weights.board)
    board.capture_points = round(weights.capture)
    board.free_choice_points = round(weights.free_choice)
    board.tempo_points = round(weights.tempo)
    return board
