"""Games of five in a row that the engine plays against itself, as data for `train_rows`.

A game is an array of STEP, one for each move, with what a short search found after that move.
Between its real moves lie detours of a move or two, such as a search meets at its leaves.
"""

from random import Random

import numpy as np

from tictactoe.engine.kernels.machine_code import Array
from tictactoe.engine.kernels.memory import (
    CELL_BITS,
    NO_MOVE,
    Memory,
    entry_move,
    interrupted,
    recall,
)
from tictactoe.engine.kernels.root import DEEPEST, UNLIMITED
from tictactoe.engine.kernels.rows import moves, threats
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.scores import DRAW, INFINITY, is_decisive
from tictactoe.rules import Cell, Variant
from tools import learning

STEP = np.dtype([("ply", "i2"), ("cell", "i2"), ("best", "i2"), ("score", "i4"), ("target", "f4")])
"""The number of marks after the move, and its cell. Then, for the side to move next: the best move
(NO_MOVE if there was no search), its score, and the result to expect, from -1 to 1."""

LONGEST_DETOUR = 2
TYPICAL_RANK = 5
"""A stray move is, on average, this far down the search's own order."""
BALANCED, WELL_AHEAD = 300, 400
SHARE_AHEAD = 0.7
HURRY_AFTER = 70
"""Long games are mostly dead draws, so their later moves get fewer nodes and no detours."""


def think(kernel: Adapter, memory: Memory, nodes: int) -> tuple[int, Cell]:
    """Deepen until about so many nodes are used. The score, and the best move."""
    memory.generation += 1
    memory.nodes, memory.node_limit = 0, UNLIMITED
    for depth in range(2, DEEPEST):
        score = kernel.search(depth, -INFINITY, INFINITY)
        if interrupted(memory):
            break
        found = score, entry_move(recall(memory, kernel.key))
        if is_decisive(score) or memory.nodes > nodes * 2 // 3:
            break
        # The table can make the early depths free, and the next one endless.
        memory.node_limit = 2 * nodes
    memory.node_limit = UNLIMITED
    return found


class SelfPlay:
    def __init__(self, kind: type[Adapter], variant: Variant, nodes: int, seed: int) -> None:
        self._rng, self._memory, self._nodes = Random(seed), Memory.zeroed(), nodes
        self._memory.slot_mask, self._memory.node_limit = (1 << 15) - 1, UNLIMITED
        self._kernel, self._grid = kind(variant.start(), self._memory), variant.grid
        self._line: list[Cell] = []
        self._steps: list[tuple[int, Cell, Cell, int, float]] = []

    def game(self) -> Array:
        self._open()
        places, scores, strayed = [], [], []
        while True:
            score, best = self._search()
            # A side that is well ahead strays more often, so that the game goes on.
            ahead = score > WELL_AHEAD and not is_decisive(score)
            stray = self._rng.random() < (0.2 if ahead else 0.04)
            places.append(len(self._steps) - 1)
            scores.append(score)
            strayed.append(stray)
            if best == NO_MOVE:
                break
            if len(self._line) < HURRY_AFTER:
                self._detour(self._rng.randint(0, LONGEST_DETOUR))
            self._line.append(cell := self._stray_move() if stray else best)
            self._kernel.play(cell)
        steps = np.array(self._steps, STEP)
        steps["target"][places] = learning.returns(scores, strayed, SHARE_AHEAD)
        return steps

    def _open(self) -> None:
        """Scatter a few marks, until they leave neither side far ahead."""
        rng = self._rng
        while True:
            while self._line:
                self._kernel.take_back(self._line.pop())
            x, y = rng.randint(3, 11), rng.randint(3, 11)
            reach = range(-(most := rng.choice((2, 3))), most + 1)
            area = [self._grid.cell(x + dx, y + dy) for dx in reach for dy in reach]
            self._line = rng.sample(area, rng.randint(1, 6))
            for cell in self._line:
                self._kernel.play(cell)
            if abs(self._kernel.search(4, -INFINITY, INFINITY)) < BALANCED:
                break
        self._steps = [(ply, cell, NO_MOVE, 0, 0) for ply, cell in enumerate(self._line[:-1], 1)]

    def _detour(self, length: int) -> None:
        if length:
            self._line.append(cell := self._stray_move())
            self._kernel.play(cell)
            score, best = self._search()
            if not is_decisive(score) and best != NO_MOVE:
                self._detour(length - 1)
            self._kernel.take_back(self._line.pop())

    def _stray_move(self) -> Cell:
        board, memory = self._kernel.board, self._memory
        count = moves.list_moves(board, memory)
        moves.rank_moves(board, memory, threats.must_defend(board))
        entries = np.sort(memory.moves[board.ply, : self._grid.size])[::-1]
        return int(entries[int(self._rng.expovariate(1 / TYPICAL_RANK)) % count] & CELL_BITS)

    def _search(self) -> tuple[int, Cell]:
        """Search the position, and note the step that led to it."""
        ply, best = len(self._line), NO_MOVE
        score = threats.decided(self._kernel.board) or DRAW
        if not score and ply < self._grid.size:
            nodes = self._nodes if ply < HURRY_AFTER else self._nodes // 4
            score, best = think(self._kernel, self._memory, nodes)
        (target,) = learning.returns([score], [False], 0)
        self._steps.append((ply, self._line[-1], best, score, target))
        return score, best
