"""Loads an Ultimate position into the kernel."""

from functools import cache

from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.memory import Memory, first_ply
from tictactoe.engine.kernels.ultimate import board as boards
from tictactoe.engine.kernels.ultimate import evaluation, search
from tictactoe.engine.kernels.ultimate.tables import Tables, make_tables
from tictactoe.engine.kernels.ultimate.weights import Weights
from tictactoe.rules import Cell, Mark, Position, cells_in
from tictactoe.rules.ultimate import BOARD_CELLS, PLACES, UltimatePosition

_MOVES = {cell: 9 * small + spot for cell, (small, spot) in PLACES.items()}


class Adapter(Kernel):
    proof_range = 30
    trial: Tables | None = None
    """The trainer tries other weights than the shipped ones."""

    def __init__(self, position: Position, memory: Memory) -> None:
        assert isinstance(position, UltimatePosition)
        self._memory = memory
        self.tables = tables = self.trial or _shipped_tables()
        self.board = board = boards.Board.zeroed()
        board.ply, key = first_ply(position)
        board.won[:] = position.won
        board.target[board.ply] = boards.ANY_BOARD if position.target is None else position.target
        codes = [0] * 9
        for side, mark in enumerate(Mark):
            keys = tables.move_keys[side].tolist()
            for cell in cells_in(position.marks(mark)):
                small, spot = PLACES[cell]
                codes[small] += 3**spot << side
                key ^= keys[_MOVES[cell]]
        board.code[:], board.marks_key = codes, key
        for small in range(9):
            evaluation.note_facts(board, tables, small, 0)

    @property
    def open_cells(self) -> int:
        return sum(spots.bit_count() for spots in self.tables.free[self.board.code].tolist())

    @property
    def key(self) -> int:
        return boards.key_of(self.board, self.tables)

    def cell_of(self, move: int) -> Cell:
        return BOARD_CELLS[move // 9][move % 9]

    def play(self, cell: Cell) -> None:
        evaluation.play_and_note(self.board, self.tables, _MOVES[cell])

    def take_back(self, cell: Cell) -> None:
        boards.take_back(self.board, self.tables, _MOVES[cell])

    def appraise(self) -> int:
        board, tables = self.board, self.tables
        return boards.decided(board, tables) or evaluation.evaluate(board, tables)

    def search(self, depth: int, alpha: int, beta: int) -> int:
        return search.search(self.board, self.tables, self._memory, depth, alpha, beta)

    def prove(self, attacker: int, within: int) -> int:
        return search.prove(self.board, self.tables, self._memory, attacker, within)


@cache
def _shipped_tables() -> Tables:
    return make_tables(Weights.read())
