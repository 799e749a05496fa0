"""Loads a K-in-a-row position into the kernel."""

from functools import lru_cache

import numpy as np

from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.jit import Array
from tictactoe.engine.kernels.memory import NO_MOVE, Memory, interrupted, random_keys
from tictactoe.engine.kernels.rows import board as boards
from tictactoe.engine.kernels.rows import fours, patterns, proof, search
from tictactoe.engine.kernels.rows.weights import Weights
from tictactoe.rules import Cell, Grid, Position, cells_in

_RUN_LENGTHS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24)


class Adapter(Kernel):
    proof_range = 50
    weights = Weights()

    def __init__(self, position: Position, memory: Memory) -> None:
        self._memory = memory
        self.board = _empty_board(position.game.grid, position.game.length, self.weights)
        for side, marks in enumerate((position.crosses, position.noughts)):
            for cell in cells_in(marks):
                self.board.ply = side
                self.play(cell)
        self.board.ply = position.ply
        self._last_ply = position.ply + position.free().bit_count()

    @property
    def open_cells(self) -> int:
        return int(self._last_ply - self.board.ply)

    @property
    def key(self) -> int:
        return int(self.board.keys[0])

    def play(self, cell: Cell) -> None:
        boards.play(self.board, cell)

    def take_back(self, cell: Cell) -> None:
        boards.take_back(self.board, cell)

    def appraise(self) -> int:
        return boards.outright(self.board) or search.evaluate(self.board)

    def search(self, depth: int, alpha: int, beta: int) -> int:
        return search.search(self.board, self._memory, depth, alpha, beta)

    def prove(self, attacker: int, within: int) -> int:
        potential = proof.potential_of(self.board, attacker)
        return proof.prove(self.board, self._memory, attacker, within, potential)

    def forced_win(self) -> tuple[Cell, int] | None:
        board, memory = self.board, self._memory
        if boards.outright(board):
            return None
        for length in _RUN_LENGTHS:
            if score := fours.run_of_fours(board, memory, NO_MOVE, length, fours.FULL):
                return int(memory.moves[board.ply, 0]), score
            if interrupted(memory):
                break
        return None


def _empty_board(grid: Grid, length: int, weights: Weights) -> boards.Board:
    board = boards.Board.zeroed()
    board.cell_count, board.length = grid.size, length
    board.step[:] = [down * grid.width + across for across, down in boards.RAYS]
    board.horizon = 1 << (length - 1)
    room, board.lane[: grid.size], keys = _geometry(grid)
    board.spot[: grid.size] = np.roll(room, 4, axis=1) + 1
    reach = np.minimum(room, length - 1)
    board.reach[: grid.size] = reach
    board.centrality[: grid.size] = reach.sum(axis=1) * 7 // (8 * (length - 1))
    board.cell_keys[: grid.size] = keys
    shape, weight = patterns.line_tables(length)
    board.shape_table[: len(shape), : len(shape)] = shape
    board.weight_table[: len(shape), : len(shape)] = weight
    tables = patterns.cell_tables(weights)
    board.threat_table[:], board.urgency_table[:], board.points_table[:] = tables
    board.tempo = round(weights.tempo)
    boards.clear(board)
    return board


@lru_cache(maxsize=4)
def _geometry(grid: Grid) -> tuple[Array, Array, Array]:
    """For each cell: how far the edge is along each ray, its four lanes, and its hash keys."""
    rows, columns = np.divmod(np.arange(grid.size), grid.width)
    across: dict[int, Array] = {-1: columns, 0: grid.size, 1: grid.width - 1 - columns}
    down: dict[int, Array] = {-1: rows, 0: grid.size, 1: grid.height - 1 - rows}
    room = np.array([np.minimum(across[x], down[y]) for x, y in boards.RAYS]).T
    lanes = np.array([rows, columns, rows + across[1], rows + columns]).T

    cells = np.arange(grid.size).reshape(grid.height, grid.width)
    images = [cells, cells[::-1], cells[:, ::-1], cells[::-1, ::-1]]
    images += [image.T if grid.width == grid.height else image for image in images]
    keys = random_keys(2 * grid.size).reshape(grid.size, 2)
    return room, lanes, np.stack([keys[i.ravel()] for i in images], axis=2)
