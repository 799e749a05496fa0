"""Learns the weights for five in a row from self-play: python -m tools.train_rows.

It starts from the rules of thumb. Each round plays games with the latest weights, and notes a short
search's score and best move for each position, and for detours such as a search meets at its
leaves. The network is fitted to the scores, and the priorities to the moves. Searches are limited
by nodes and all chance is seeded, so a run can be repeated.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse

from tictactoe.engine.kernels.jit import Array
from tictactoe.engine.kernels.memory import (
    CELL_BITS,
    NO_MOVE,
    Memory,
    entry_move,
    interrupted,
    recall,
)
from tictactoe.engine.kernels.root import DEEPEST, UNLIMITED
from tictactoe.engine.kernels.rows import fours, moves, threats
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.kernels.rows.board import UNITS, Board
from tictactoe.engine.kernels.rows.patterns import KIND_SHIFT, KINDS, OPEN_ONE, SHAPE_SETS
from tictactoe.engine.kernels.rows.weights import (
    FILE,
    NEAR,
    OUTPUT_SCALE,
    PRIORITY_SCALE,
    Weights,
    offsets,
    rules_of_thumb,
)
from tictactoe.engine.scores import INFINITY, is_decisive
from tictactoe.rules import Cell, find_variant
from tools import learning

GAME = find_variant("gomoku")
STUDY_NODES = 1200
LONGEST_GAME, LONGEST_DETOUR = 90, 2
TYPICAL_RANK = 5
"""A stray move is, on average, this far down the search's own order."""
LEVEL, WELL_AHEAD = 300, 400
SHARE_AHEAD = 0.75
ROUNDS_KEPT, PASSES = 4, 5


class Lesson(NamedTuple):
    """What a search found. Stacked, each field is an array with a row for each position."""

    kinds: Array
    """Each cell's place in SHAPE_SETS, for the side to move and for the other."""
    listed: Array
    defending: Array
    recent: Array
    """The last move and the one before."""
    best: Array
    quiet: Array
    """Whether a search could stop here and evaluate."""
    lost: Array
    target: Array


def think(kernel: Adapter, memory: Memory, nodes: int) -> tuple[int, int]:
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


def kinds_on(board: Board) -> Array:
    side = board.ply & 1
    facts = board.facts[[board.top + side, board.top + (side ^ 1)], : board.cell_count]
    return (facts >> KIND_SHIFT & KINDS - 1).astype(np.int16)


class Student:
    """Plays itself, and notes what it finds."""

    def __init__(self, weights: Weights, seed: int) -> None:
        self._rng, self._memory = Random(seed), Memory.zeroed()
        self._memory.slot_mask, self._memory.node_limit = (1 << 16) - 1, UNLIMITED
        self._kernel = _kernel_with(weights)(GAME.start(), self._memory)
        self._line: list[Cell] = []

    def game(self) -> Iterator[Lesson]:
        self._open()
        lessons, scores, strayed = [], [], []
        while len(self._line) < LONGEST_GAME:
            score, best, lesson = self._study()
            # A side that is well ahead strays more often, so that the game goes on.
            stray = self._rng.random() < (0.25 if score > WELL_AHEAD else 0.04)
            lessons.append(lesson)
            scores.append(score)
            strayed.append(stray)
            if is_decisive(score) or best == NO_MOVE:
                break
            yield from self._detour(self._rng.randint(0, LONGEST_DETOUR))
            self._play(self._stray_move() if stray else best)
        targets = learning.returns(scores, strayed, SHARE_AHEAD)
        yield from (it._replace(target=t) for it, t in zip(lessons, targets, strict=True) if it)

    def _open(self) -> None:
        rng = self._rng
        while True:
            while self._line:
                self._kernel.take_back(self._line.pop())
            x, y = rng.randint(3, 11), rng.randint(3, 11)
            area = [GAME.grid.cell(x + dx, y + dy) for dx in range(-3, 4) for dy in range(-3, 4)]
            for cell in rng.sample(area, rng.randint(2, 6)):
                self._play(cell)
            if abs(self._kernel.search(4, -INFINITY, INFINITY)) < LEVEL:
                return

    def _play(self, cell: Cell) -> None:
        self._kernel.play(cell)
        self._line.append(cell)

    def _detour(self, length: int) -> Iterator[Lesson]:
        if length:
            self._play(self._stray_move())
            score, best, lesson = self._study()
            if lesson:
                yield lesson
            if not is_decisive(score) and best != NO_MOVE:
                yield from self._detour(length - 1)
            self._kernel.take_back(self._line.pop())

    def _moves(self) -> Array:
        """In the search's order."""
        board = self._kernel.board
        count = moves.list_moves(board, self._memory)
        moves.rank_moves(board, self._memory, threats.must_defend(board))
        return np.sort(self._memory.moves[board.ply, : GAME.grid.size])[::-1][:count] & CELL_BITS

    def _stray_move(self) -> Cell:
        cells = self._moves()
        return int(cells[int(self._rng.expovariate(1 / TYPICAL_RANK)) % len(cells)])

    def _study(self) -> tuple[int, Cell, Lesson | None]:
        board, memory = self._kernel.board, self._memory
        if known := threats.decided(board):
            return known, NO_MOVE, None
        score, best = think(self._kernel, memory, STUDY_NODES)
        if best == NO_MOVE or threats.forced_block(board) != NO_MOVE:
            return score, best, None
        listed = np.zeros(GAME.grid.size, bool)
        listed[self._moves()] = True
        lesson = Lesson(
            kinds=kinds_on(board),
            listed=listed,
            defending=threats.must_defend(board),
            recent=self._line[:-3:-1],
            best=best,
            quiet=not fours.run_of_fours(board, memory, NO_MOVE, 8, fours.QUICK),
            lost=score < -10_000,
            target=learning.returns([score], [False], 0)[0],
        )
        return score, best, lesson


def _basis(spreads: Sequence[float], least: int) -> Array:
    """Each kind of cell as a sum of terms: for each shape, and for its best two, three and four.

    A rare kind thus takes after the common ones that share its best shapes. `spreads` says how
    freely each sort of term moves. A kind with no shape above `least` counts for nothing.
    """
    terms = [
        [*((shape,) for shape in shapes if shape), shapes[2:], shapes[1:], shapes]
        * (shapes[3] > least)
        for shapes in SHAPE_SETS
    ]
    names = sorted({term for row in terms for term in row})
    rows = [[row.count(name) * spreads[len(name) - 1] for name in names] for row in terms]
    return sparse.csr_array(np.array(rows, np.float32))


def counts_of(kinds: Array) -> Array:
    """How many cells of each kind the side to move has, and then the other."""
    size, parts = len(SHAPE_SETS), []
    for part in np.array_split(kinds, 1 + len(kinds) // 4096):
        places = part + size * np.arange(2 * len(part)).reshape(-1, 2, 1)
        counts = np.bincount(places.ravel(), minlength=2 * size * len(part))
        parts.append(sparse.csr_array(counts.reshape(len(part), -1).astype(np.float32)))
    return sparse.vstack(parts, "csr")


def fit_network(lessons: Lesson) -> learning.Network:
    # Cells far from every mark count for nothing, so the network suits a board of any size.
    basis = sparse.block_diag([_basis((0.1, 0.3, 0.15, 0.05), OPEN_ONE)] * 2, "csr")
    features = counts_of(lessons.kinds[lessons.quiet]) @ basis
    targets = lessons.target[lessons.quiet].astype(np.float32)
    network = learning.Network.untrained(basis.shape[1], UNITS)
    adam = learning.Adam(network, decay=0.02)
    for rows, rate in learning.batches(len(targets), 256, PASSES, 0.008):
        adam.step(network.slopes(features[rows], targets[rows]), rate)
    return network._replace(inputs=basis @ network.inputs)


def fit_priorities(lessons: Lesson) -> tuple[Array, Array]:
    """A softmax over the listed moves that predicts the best one."""
    by_kind = sparse.block_diag([_basis((0.5, 1, 0.5, 0.2), 0)] * 2, "csr")
    # Offset 0 stands for all that are far, and stays at 0.
    by_offset = sparse.csr_array(np.diag(np.arange(NEAR**2) > 0).astype(np.float32))
    bases, ways = [by_kind, by_kind, by_offset, by_offset], offsets(GAME.grid)
    values = [np.zeros(basis.shape[1], np.float32) for basis in bases]
    # In a lost position the best move means little.
    adam, usable = learning.Adam(values), np.flatnonzero(~lessons.lost)
    for batch, rate in learning.batches(len(usable), 256, 2, 0.03):
        rows = usable[batch]
        kinds = lessons.kinds[rows] + len(SHAPE_SETS) * lessons.defending[rows, None, None]
        features = [*kinds.swapaxes(0, 1), *ways[lessons.recent[rows].T]]
        logits = sum((b @ v)[f] for b, v, f in zip(bases, values, features, strict=True))
        errors = np.exp(logits) * lessons.listed[rows]
        errors /= errors.sum(axis=1, keepdims=True)
        errors[np.arange(len(rows)), lessons.best[rows]] -= 1
        totals = (
            np.bincount(f.ravel(), errors.ravel() / len(rows), b.shape[0])
            for b, f in zip(bases, features, strict=True)
        )
        adam.step([total @ b for total, b in zip(totals, bases, strict=True)], rate)
    found = [
        np.rint(PRIORITY_SCALE * b @ v).astype(int) for b, v in zip(bases, values, strict=True)
    ]
    return np.reshape(found[:2], (2, 2, -1)).swapaxes(0, 1), np.array(found[2:])


def fit(lessons: Lesson) -> Weights:
    inputs, bias, outputs = fit_network(lessons).in_whole_numbers(OUTPUT_SCALE)
    return Weights(np.hstack(np.split(inputs, 2)), bias, outputs, *fit_priorities(lessons))


def play(weights: Weights, games: int, seed: int) -> Lesson:
    student = Student(weights, seed)
    lessons = [lesson for _ in range(games) for lesson in student.game()]
    return Lesson(*map(np.array, zip(*lessons, strict=True)))


def _kernel_with(weights: Weights) -> type[Adapter]:
    return type("Trained", (Adapter,), {"weights": weights})


def train(rounds: int, games: int) -> Iterator[learning.Round]:
    weights, played = rules_of_thumb(), list[Lesson]()
    for number in range(1, rounds + 1):
        played = [*played, play(weights, number * games, number)][-ROUNDS_KEPT:]
        lessons = Lesson(*map(np.concatenate, zip(*played, strict=True)))
        weights = fit(lessons)
        yield learning.Round(asdict(weights), _kernel_with(weights), len(lessons.best))


TRAINER = learning.Trainer("train_rows", GAME.name, FILE, 5, 600, train)

if __name__ == "__main__":
    TRAINER.main()
