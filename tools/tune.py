"""Learns the weights of K in a row from self-play at Gomoku: python tools/tune.py.

It plays games with rough starting weights, and notes a short search's score and best move for each
position, and for detours such as a search meets at its leaves. The points are fitted to the scores,
and the priorities to the moves. The result is matched against the start, and written beside the
kernel. Searches are limited by nodes and all chance is seeded, so a run can be repeated.
"""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

import tictactoe
from tictactoe import engine
from tictactoe.engine import Analysis, Budget, Goal, Query, SearchMemory
from tictactoe.engine.kernels import driver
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
from tictactoe.engine.kernels.rows.patterns import MAKES_TWO_FOURS, SHAPE_SETS, cell_kinds
from tictactoe.engine.kernels.rows.weights import (
    ATTACK,
    DEFENCE,
    FILE,
    NEAR,
    PRIORITY_SCALE,
    SCALE,
    TO_MOVE,
    WAITING,
    Weights,
)
from tictactoe.engine.scores import CLEAR_LEAD, INFINITY, is_decisive
from tictactoe.players.base import Player
from tictactoe.rules import Cell, Position, find_game

GAME = find_game("gomoku")
STUDY_NODES, MATCH_NODES = 1500, 10_000
LONGEST_GAME, LONGEST_DETOUR = 70, 2
TYPICAL_RANK = 6
"""A stray move is, on average, this far down the search's own order."""

# The start, by shape from DEAD to OPEN_FOUR and then for a cell's best two shapes together: points
# for the side to move, points for the side that waits, and urgency.
SINGLES = (
    *((0, 0, 0), (0, 0, 0), (7, 3, 1), (37, 45, 2), (98, 79, 5)),
    *((178, 160, 6), (669, 480, 14), (896, 765, 12), (600, 480, 30)),
)
PAIRS = {
    (4, 4): (220, 119, 4),
    (4, 5): (278, 191, 4),
    (5, 5): (173, 180, 4),
    (4, 6): (891, 290, 10),
    (5, 6): (520, 335, 10),
    (6, 6): (4404, 315, 40),
    (4, 7): (1115, 697, 14),
    (5, 7): (440, 656, 14),
    (6, 7): (1044, 1822, 60),
}
SPREADS = (0.05, 0.03, 0.006, 0.003)
"""How far the fit expects to move the points of a shape, and of a best two, three and four."""


def starting_weights() -> Weights:
    rows = [
        np.sum([*(SINGLES[s] for s in shapes), PAIRS.get(shapes[2:], (0, 0, 0))], axis=0)
        for shapes in SHAPE_SETS
    ]
    cells = np.array(rows)[:, [0, 1, 2, 2]] * (1, 1, 32, 24)
    return Weights(cells, np.zeros((2, NEAR + 1, NEAR + 1), int), parry=1120, tempo=-285)


class Lessons(NamedTuple):
    """What searches found: arrays with a row for each position."""

    kinds: Array
    """Each cell's place in SHAPE_SETS, for the side to move and for the other."""
    listed: Array
    """For each cell: 0 if it is no move, 2 if it parries an open three, and otherwise 1."""
    recent: Array
    """The last move and the one before."""
    score: Array
    best: Array
    quiet: Array
    """Whether a search could stop here and evaluate."""


class Student:
    """Plays itself, and notes what it finds."""

    def __init__(self, weights: Weights, seed: int) -> None:
        self._kind, self._rng, self._memory = _kernel_with(weights), Random(seed), Memory.zeroed()
        self._memory.slot_mask = (1 << 16) - 1
        self.notes: list[Lessons] = []

    def play_game(self) -> None:
        rng, self._kernel = self._rng, self._kind(GAME.start(), self._memory)
        column, row = rng.randint(3, 11), rng.randint(3, 11)
        area = [GAME.grid.cell(column + x, row + y) for x in range(-3, 4) for y in range(-3, 4)]
        self._line: list[Cell] = []
        for cell in rng.sample(area, rng.randint(2, 7)):
            self._play(cell)
        while len(self._line) < LONGEST_GAME:
            score, best = self._study()
            if is_decisive(score) or best == NO_MOVE:
                break
            self._detour(rng.randint(0, LONGEST_DETOUR))
            # A side that is well ahead strays now and then, so that the game goes on.
            self._play(self._stray_move() if score > 350 and rng.random() < 0.5 else best)

    def _play(self, cell: Cell) -> None:
        self._kernel.play(cell)
        self._line.append(cell)

    def _detour(self, length: int) -> None:
        if length:
            self._play(self._stray_move())
            if not is_decisive(self._study()[0]):
                self._detour(length - 1)
            self._kernel.take_back(self._line.pop())

    def _moves(self) -> Array:
        """In the search's order."""
        board = self._kernel.board
        count = moves.list_moves(board, self._memory)
        return np.sort(self._memory.moves[board.ply, :count])[::-1] & CELL_BITS

    def _stray_move(self) -> Cell:
        cells = self._moves()
        return int(cells[int(self._rng.expovariate(1 / TYPICAL_RANK)) % len(cells)])

    def _study(self) -> tuple[int, Cell]:
        board, memory = self._kernel.board, self._memory
        if known := threats.decided(board):
            return known, NO_MOVE
        score, best = self._search()
        if best != NO_MOVE and threats.forced_block(board) == NO_MOVE:
            side, listed = board.ply & 1, np.zeros(GAME.grid.size, np.int8)
            cells, threes = self._moves(), board.threat_count[side ^ 1, MAKES_TWO_FOURS]
            listed[cells] = 1 + ((board.parried[cells] >= threes) & (threes > 0))
            kinds = cell_kinds(False)[1][board.shapes[[side, side ^ 1], : GAME.grid.size]]
            quiet = not fours.run_of_fours(board, memory, NO_MOVE, 8, fours.QUICK)
            recent = self._line[:-3:-1]
            self.notes.append(Lessons(kinds.astype(np.int16), listed, recent, score, best, quiet))
        return score, best

    def _search(self) -> tuple[int, Cell]:
        memory = self._memory
        memory.generation += 1
        memory.nodes, memory.node_limit = 0, UNLIMITED
        for depth in range(2, DEEPEST):
            score = self._kernel.search(depth, -INFINITY, INFINITY)
            if interrupted(memory):
                break
            found = score, entry_move(recall(memory, self._kernel.key))
            if is_decisive(score) or memory.nodes > STUDY_NODES:
                break
            # The table can make the early depths free, and the next one endless.
            memory.node_limit = 3 * STUDY_NODES
        memory.node_limit = UNLIMITED
        return found


def _basis() -> tuple[Array, Array]:
    """The terms that each kind of cell is a sum of, and how many shapes each term speaks of.

    A rare kind thus takes after the common ones that share its best shapes.
    """
    terms = [
        [*((shape,) for shape in shapes if shape), shapes[2:], shapes[1:], shapes] * any(shapes)
        for shapes in SHAPE_SETS
    ]
    names = sorted({term for row in terms for term in row})
    basis = np.array([[row.count(name) for name in names] for row in terms], np.float32)
    return basis, np.array([len(name) for name in names])


def fit_points(weights: Weights, lessons: Lessons) -> Weights:
    """Ridge regression of the estimate on the search's score, by Gauss and Newton's method."""
    kinds, size = lessons.kinds[lessons.quiet], len(SHAPE_SETS)
    counts = np.ones((len(kinds), 2 * size + 1), np.float32)
    for row, (mine, theirs) in zip(counts, kinds, strict=True):
        row[:size], row[size:-1] = np.bincount(mine, None, size), -np.bincount(theirs, None, size)
    targets = np.tanh(lessons.score[lessons.quiet] / CLEAR_LEAD)

    basis, lengths = _basis()
    half = basis * np.array(SPREADS)[lengths - 1]
    prior = np.eye(2 * size + 1)
    prior[:size, :size] = prior[size:-1, size:-1] = half @ half.T
    unit = SCALE * CLEAR_LEAD
    start = np.hstack([weights.cells[:, TO_MOVE], weights.cells[:, WAITING], weights.tempo]) / unit
    values = start
    for _ in range(4):
        estimates = np.tanh(counts @ values.astype(np.float32))
        slopes = counts * (1 - estimates**2)[:, None]
        curvature = (slopes.T @ slopes).astype(float)
        pull = slopes.T @ (targets - estimates).astype(np.float32) + curvature @ (values - start)
        noise = np.mean((targets - estimates) ** 2) * np.eye(len(start))
        values = start + np.linalg.solve(prior @ curvature + noise, prior @ pull)
    cells, found = weights.cells.copy(), np.rint(values * unit).astype(int)
    cells[:, TO_MOVE], cells[:, WAITING] = found[:size], found[size:-1]
    return replace(weights, cells=cells, tempo=int(found[-1]))


def fit_priorities(weights: Weights, lessons: Lessons) -> Weights:
    """A softmax over the listed moves that predicts the best one, fitted by Adam."""
    basis, lengths = _basis()
    spots = np.array(np.divmod(np.arange(GAME.grid.size), GAME.grid.width))
    legs = np.sort(np.abs(spots[:, :, None] - spots[:, None]), axis=0)
    offsets = np.where(legs[1] < NEAR, legs[1] * (NEAR + 1) + legs[0], 0)
    # Offset 0 stands for all that are far, and stays at 0, as does a move that parries nothing.
    nearness, parry = np.diag(np.arange((NEAR + 1) ** 2) > 0), np.diag([0, 0, 1])
    bases = [basis * np.array([1, 1, 0.5, 0.2])[lengths - 1]] * 2 + [nearness] * 2 + [3 * parry]
    bases = [each.astype(np.float32) for each in bases]
    values, means, squares = ([np.zeros(b.shape[1], np.float32) for b in bases] for _ in range(3))

    # In a lost position the best move means little.
    for rate, rows in _batches(np.flatnonzero(lessons.score > -10 * CLEAR_LEAD)):
        listed = lessons.listed[rows]
        features = [*lessons.kinds[rows].swapaxes(0, 1), *offsets[lessons.recent[rows].T], listed]
        logits = sum((b @ v)[f] for b, v, f in zip(bases, values, features, strict=True))
        errors = np.exp(logits) * (listed > 0)
        errors /= errors.sum(axis=1, keepdims=True)
        errors[np.arange(len(rows)), lessons.best[rows]] -= 1
        for b, value, mean, square, f in zip(bases, values, means, squares, features, strict=True):
            slope = np.bincount(f.ravel(), errors.ravel(), len(b)).astype(np.float32) @ b
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            value -= rate * mean / (np.sqrt(square) + 0.3)

    found = [
        np.rint(PRIORITY_SCALE * b @ v).astype(int) for b, v in zip(bases, values, strict=True)
    ]
    cells = weights.cells.copy()
    cells[:, ATTACK], cells[:, DEFENCE] = found[:2]
    near = np.reshape(found[2:4], weights.nearness.shape)
    return replace(weights, cells=cells, nearness=near, parry=int(found[4][2]))


def _batches(rows: Array) -> Iterator[tuple[float, Array]]:
    """Three passes over the rows, each with a lower learning rate."""
    rng = np.random.default_rng(0)
    for rate in (0.03, 0.008, 0.003):
        for batch in np.array_split(rng.permutation(rows), 1 + len(rows) // 256):
            yield rate, batch


def _kernel_with(weights: Weights) -> type[Adapter]:
    return type("Tuned", (Adapter,), {"weights": weights})


class Candidate(Player):
    """Weights at play, with a fixed number of nodes for each move."""

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._kind, self._memory = _kernel_with(weights), SearchMemory()

    def new_game(self) -> None:
        self._memory = SearchMemory(most_bytes=1 << 20)

    def choose_move(
        self,
        position: Position,
        budget: Budget,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        query = Query(Goal.MOVE, memory=self._memory)
        found = driver.analyze(self._kind, position, Budget(nodes=MATCH_NODES), query)
        return GAME.grid.parse(found.best)


def save(weights: Weights, file: Path, notes: dict[str, str]) -> None:
    """One row to a line. A row of `cells` is named by its four shapes."""
    rest = {"tempo": weights.tempo, "parry": weights.parry, "nearness": weights.nearness.tolist()}
    head = "".join(f"{json.dumps(k)}: {json.dumps(v)},\n" for k, v in (notes | rest).items())
    rows = zip(SHAPE_SETS, weights.cells.tolist(), strict=True)
    cells = ",\n".join(f'"{"".join(map(str, shapes))}": {row}' for shapes, row in rows)
    file.write_text(f'{{\n{head}"cells": {{\n{cells}\n}}\n}}\n', "utf-8")


def main(words: list[str]) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2400, help="of self-play, to learn from")
    parser.add_argument("--match", type=int, default=100, help="games against the start")
    parser.add_argument("--out", type=Path, default=FILE)
    options = parser.parse_args(words)

    engine.prepare_kernels(Budget())
    start = starting_weights()
    student = Student(start, seed=1)
    for _ in range(options.games):
        student.play_game()
    lessons = Lessons(*map(np.array, zip(*student.notes, strict=True)))
    weights = fit_priorities(fit_points(start, lessons), lessons)
    notes = {"command": f"python tools/tune.py --games {options.games} --match {options.match}"}
    save(weights, options.out, notes)
    print(f"Learned from {len(lessons.score):,} positions.", flush=True)

    result = tictactoe.match(Candidate(weights), Candidate(start), GAME.name, options.match, seed=1)
    notes["result"] = (
        f"{result.score:.1%} of the points (+{result.wins} ={result.draws} -{result.losses}) "
        f"against the starting weights, at {MATCH_NODES:,} nodes a move"
    )
    save(weights, options.out, notes)
    print(notes["result"])


if __name__ == "__main__":
    main(sys.argv[1:])
