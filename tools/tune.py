"""Fits an evaluation to self-play: python tools/tune.py gomoku|ultimate [ROUNDS] [GAMES].

Each round plays games with the current weights, then finds the weights whose evaluation best
predicts how those games ended (Texel's method). They are kept if they win a match against the
old ones. Copy the last line printed into the kernel's `weights.py`.
"""

import sys
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

import numba
import numpy as np
from scipy.optimize import least_squares

from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.memory import Memory, entry_move, recall
from tictactoe.engine.kernels.root import UNLIMITED
from tictactoe.engine.kernels.rows import adapter as rows
from tictactoe.engine.kernels.rows import board as rows_board
from tictactoe.engine.kernels.rows.moves import must_defend
from tictactoe.engine.kernels.rows.search import evaluate as evaluate_rows
from tictactoe.engine.kernels.ultimate import adapter as ultimate
from tictactoe.engine.kernels.ultimate import board as ultimate_board
from tictactoe.engine.scores import CLEAR_LEAD, INFINITY, is_decisive
from tictactoe.rules import Cell, Position, find_game
from tictactoe.rules.ultimate import PLACES

RANDOM_PLIES = 6
LONGEST_GAME = 120
MATCH_GAMES = 600
TABLE_SLOTS = 1 << 16
Weights = Any
Played = tuple[list[Cell], int]
"""A game's moves, and 1, 0 or -1 as X won, drew or lost."""


class Subject(NamedTuple):
    game: str
    adapter: Any
    board: Any
    """The module with the kernel's `play` and `take_back`."""
    quiet_score: Callable[[Any], float]
    """The evaluation, or NaN where the search would not stop."""
    move_of: Callable[[Cell], int]
    opens_on: Callable[[Cell], bool]
    nodes: int


@numba.njit
def quiet_gomoku(board: Any) -> float:
    sharp = rows_board.outright(board) or rows_board.forced_block(board) >= 0 or must_defend(board)
    return np.nan if sharp else evaluate_rows(board)


@numba.njit
def quiet_ultimate(board: Any) -> float:
    return np.nan if ultimate_board.outright(board) else ultimate_board.evaluate(board)


SUBJECTS = {
    "gomoku": Subject(
        "gomoku",
        rows.Adapter,
        rows_board,
        quiet_gomoku,
        move_of=int,
        opens_on=lambda cell: all(3 <= at <= 11 for at in divmod(cell, 15)),
        nodes=1500,
    ),
    "ultimate": Subject(
        "ultimate",
        ultimate.Adapter,
        ultimate_board,
        quiet_ultimate,
        move_of=lambda cell: 9 * PLACES[cell][0] + PLACES[cell][1],
        opens_on=lambda cell: True,
        nodes=10_000,
    ),
}


class Tuner:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._start = find_game(subject.game).start()
        self._memories = Memory.zeroed(), Memory.zeroed()
        self._scores = _replayer(subject.board.play, subject.board.take_back, subject.quiet_score)

    def play(self, x: Weights, o: Weights, seed: int) -> Played:
        """A game ends as soon as either side has a proof."""
        rng, position = Random(seed), self._start
        kernels = [self._kernel(weights, side) for side, weights in enumerate((x, o))]
        moves: list[Cell] = []
        while not position.outcome and position.ply < LONGEST_GAME:
            side = position.ply % 2
            if position.ply < RANDOM_PLIES:
                cell = rng.choice(list(filter(self._subject.opens_on, position.moves())))
            else:
                score, cell = self._search(kernels[side], self._memories[side], position)
                if is_decisive(score):
                    return moves, 1 if (score > 0) == (side == 0) else -1
            moves.append(cell)
            position = position.after(cell)
            for kernel in kernels:
                kernel.play(cell)
        return moves, 0

    def match(self, new: Weights, old: Weights) -> float:
        seeds = range(MATCH_GAMES // 2)
        lead = sum(self.play(new, old, seed)[1] - self.play(old, new, seed)[1] for seed in seeds)
        return 0.5 + lead / MATCH_GAMES / 2

    def fit(self, weights: Weights, played: list[Played]) -> Weights:
        games = np.full((len(played), LONGEST_GAME + 1), -1)
        for row, (moves, _) in zip(games, played, strict=True):
            row[: len(moves)] = list(map(self._subject.move_of, moves))
        results = np.array([result for _, result in played])[:, None]
        start = np.hstack(weights)
        # The tables hold whole numbers, so a step must be large enough to show in them.
        steps = np.where(abs(start) < 2, 0.03, 8.0)

        def errors(values: np.ndarray) -> np.ndarray:
            scores = self._scores(self._kernel(_shaped_like(weights, values), 0).board, games)
            misses = (np.tanh(scores / CLEAR_LEAD) - results)[~np.isnan(scores)]
            # A gentle pull towards the start holds the weights that few positions bear on.
            return np.concatenate([misses, (values - start) / steps / 30])

        def slopes(values: np.ndarray) -> np.ndarray:
            rises = [errors(values + step) - errors(values - step) for step in np.diag(steps)]
            return np.array(rises).T / (2 * steps)

        found = least_squares(errors, start.astype(float), slopes, x_scale=steps, max_nfev=6).x
        return _shaped_like(weights, np.where(steps < 1, found.round(2), found.round()))

    def _kernel(self, weights: Weights, side: int) -> Any:
        memory = self._memories[side]
        memory.table[:TABLE_SLOTS] = 0
        memory.slot_mask, memory.node_limit = TABLE_SLOTS - 1, UNLIMITED
        return type("Tuned", (self._subject.adapter,), {"weights": weights})(self._start, memory)

    def _search(self, kernel: Kernel, memory: Memory, position: Position) -> tuple[int, Cell]:
        enough = memory.nodes + self._subject.nodes
        for depth in range(1, 30):
            score = kernel.search(depth, -INFINITY, INFINITY)
            if is_decisive(score) or memory.nodes > enough:
                break
        move = entry_move(recall(memory, kernel.key))
        return score, kernel.cell_of(move) if move >= 0 else position.moves()[0]


def _replayer(play: Any, take_back: Any, quiet_score: Any) -> Any:
    @numba.njit
    def scores(board: Any, games: np.ndarray) -> np.ndarray:
        """X's estimate before each move of each game. A row of `games` ends in -1s."""
        found = np.full(games.shape, np.nan)
        for game in range(len(games)):
            length = (games[game] >= 0).sum()
            for ply in range(length):
                if ply >= RANDOM_PLIES:
                    found[game, ply] = quiet_score(board) * (1 - 2 * (ply & 1))
                play(board, games[game, ply])
            for ply in range(length - 1, -1, -1):
                take_back(board, games[game, ply])
        return found

    return scores


def _shaped_like(weights: Weights, values: np.ndarray) -> Weights:
    flat = iter(values.tolist())
    return weights._make(
        tuple(next(flat) for _ in old) if isinstance(old, tuple) else next(flat) for old in weights
    )


def main(game: str, rounds: int = 3, games: int = 3000) -> None:
    tuner, weights = Tuner(SUBJECTS[game]), SUBJECTS[game].adapter.weights
    played: list[Played] = []
    for number in range(1, rounds + 1):
        played += [tuner.play(weights, weights, number * games + n) for n in range(games)]
        fitted = tuner.fit(weights, played)
        share = tuner.match(fitted, weights)
        print(f"Round {number}: the fitted weights took {share:.1%} of the points.")
        weights = fitted if share > 0.5 else weights
        print(weights, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
