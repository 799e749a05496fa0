"""Loads a K-in-a-row position into the kernel."""

import math
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import cast

import numpy as np

from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.machine_code import Array
from tictactoe.engine.kernels.memory import NO_MOVE, Memory, first_ply, interrupted, random_keys
from tictactoe.engine.kernels.rows import board as boards
from tictactoe.engine.kernels.rows import (
    evaluation,
    fours,
    patterns,
    proof,
    search,
    threats,
    threes,
)
from tictactoe.engine.kernels.rows.hypergraph import MOST_BITS, Hypergraph
from tictactoe.engine.kernels.rows.network import EDGE_SIGHT, MOST_CELLS, RINGS
from tictactoe.engine.kernels.rows.patterns import Overline
from tictactoe.engine.kernels.rows.selectivity import PLY
from tictactoe.engine.kernels.rows.weights import Weights, edges, for_length, load_margins, offsets
from tictactoe.engine.scores import WIN
from tictactoe.rules import Cell, FiveRule, Grid, Position, Variant, cells_in

_SHORT_RUNS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12)
_ROOT_REDUCTION = 0.875
_CONFIDENCE_AT_FIVE = 0.51
"""A search's score overstates its chance. `make matches ARGS=strength.chances` refits this."""
_ANY_RUN = MOST_CELLS // 2
_OVERLINES: dict[FiveRule | None, tuple[Overline, Overline]] = {
    FiveRule.STANDARD: (Overline.IS_VOID, Overline.IS_VOID),
    FiveRule.RENJU: (Overline.IS_FOUL, Overline.WINS),
}


class Adapter(Kernel):
    proof_range = MOST_BITS
    aspiration = 50
    beyond_estimates = evaluation.LARGEST_ESTIMATE + 1
    weights: Weights | None = None
    """The trainer tries others than the shipped ones."""
    margins: Mapping[str, int] | None = None
    """Likewise the tuner."""

    @classmethod
    def using(cls, weights: Weights) -> type["Adapter"]:
        return type("Trial", (cls,), {"weights": weights})

    def __init__(self, position: Position, memory: Memory) -> None:
        self._memory = memory
        self.confidence = _CONFIDENCE_AT_FIVE if position.variant.length == 5 else 1.0
        self.board = board = _empty_board(
            position.variant, self.weights or for_length(position.variant.length)
        )
        ply, board.keys[:] = first_ply(position)
        for side, marks in enumerate((position.crosses, position.noughts)):
            for cell in cells_in(marks):
                board.ply = side
                self.play(cell)
        board.played[:] = boards.NOWHERE
        for name, value in (self.margins or load_margins()).items():
            cast(Array, board.margins)[name] = value
        board.ply, board.last_ply = ply, ply + position.free().bit_count()

    @property
    def open_cells(self) -> int:
        return int(self.board.last_ply - self.board.ply)

    @property
    def key(self) -> int:
        return int(self.board.keys[0])

    def play(self, cell: Cell) -> None:
        boards.play(self.board, cell)

    def take_back(self, cell: Cell) -> None:
        boards.take_back(self.board, cell)

    def appraise(self) -> int:
        return evaluation.appraise(self.board)

    def search(self, depth: int, alpha: int, beta: int) -> int:
        return search.search(self.board, self._memory, depth * PLY, alpha, beta, False)

    def root_reduction(self, depth: int, index: int) -> int:
        return max(0, min(depth - 2, int(math.log(depth) * math.log(index + 1) * _ROOT_REDUCTION)))

    def prove(self, attacker: int, within: int) -> int:
        potential = proof.potential_of(self.board, attacker)
        return proof.prove(self.board, self._graph, self._memory, attacker, within, potential)

    @cached_property
    def _graph(self) -> Hypergraph:
        return Hypergraph.mapped()

    def win_by_fours(self) -> tuple[Cell, int] | None:
        board, memory = self.board, self._memory
        if score := threats.decided(board):
            return (threats.deciding_move(board), score) if score > 0 else None
        # The short runs come first, since the search takes the first win that it meets.
        for length in (*_SHORT_RUNS, _ANY_RUN):
            if score := fours.run_of_fours(board, memory, NO_MOVE, length, fours.FULL):
                return int(memory.moves[board.ply, 0]), score
            if interrupted(memory):
                break
        return None

    def win_by_threats(self) -> tuple[Cell, int] | None:
        board, memory, endless = self.board, self._memory, threes.ENDLESS
        if threats.decided(board):
            return self.win_by_fours()
        to_succeed, to_fail = threes.search_threats(board, memory, board.ply & 1, endless, endless)
        if to_succeed:
            return None
        return int(memory.moves[board.ply, 0]), WIN - (to_fail - threes.SETTLED)


def load_weights(board: boards.Board, grid: Grid, weights: Weights) -> None:
    for name in weights.keys() - {"active", "nearness"}:
        cast(Array, board.network)[name] = weights[name]
    nearness = weights["nearness"].astype(np.int16).take(offsets(grid), axis=1)
    board.nearness[:, : grid.size, : grid.size] = nearness


def _empty_board(variant: Variant, weights: Weights) -> boards.Board:
    grid, length = variant.grid, variant.length
    overlines = _OVERLINES.get(variant.five_rule, (Overline.WINS, Overline.WINS))
    sights = [length - (overline is Overline.WINS) for overline in overlines]
    board = boards.Board.mapped()
    board.cell_count, board.length = grid.size, length
    board.exact, board.has_fouls = max(sights) == length, Overline.IS_FOUL in overlines
    board.step[:] = [down * grid.width + across for across, down in boards.RAYS]
    board.horizon = 1 << max(sights)
    room, board.lane[: grid.size], keys = _geometry(grid)
    board.spot[: grid.size] = np.roll(room, 4, axis=1) + 1
    board.reach[: grid.size] = np.minimum(room, length - 1)
    board.cell_keys[: grid.size] = keys
    active_kinds = weights["active"].astype(bool).tobytes()
    for side, overline in enumerate(overlines):
        board.sight[side] = 1 << sights[side]
        shape, weight = patterns.line_tables(length, max(sights), overline)
        board.shape_table[side, : len(shape), : len(shape)] = shape
        board.weight_table[: len(shape), : len(shape)] = weight
        board.fact_table[side] = _facts(overline is Overline.IS_FOUL, active_kinds)
    board.edge[: grid.size] = edges(grid)
    board.ring[: grid.size] = np.minimum(edges(grid) // EDGE_SIGHT, RINGS - 1)
    load_weights(board, grid, weights)
    boards.clear(board)
    return board


@lru_cache(maxsize=4)
def _facts(has_fouls: bool, active_kinds: bytes) -> Array:
    """Cached, since it takes longer than solving a small board."""
    facts = patterns.cell_facts(has_fouls)
    active = np.frombuffer(active_kinds, bool)[facts >> patterns.KIND_SHIFT & patterns.KINDS - 1]
    return facts | np.uint32(patterns.ACTIVE) * active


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
