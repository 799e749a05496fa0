"""Fits an evaluation to self-play: python tools/tune.py gomoku|ultimate [ROUNDS] [GAMES].

Each round plays games with the current weights, and then finds the weights whose evaluation best
predicts what followed. They are kept if they win a match against the old ones. Copy the last line
printed into the kernel's `weights.py`.

Ultimate learns best from how each game ended (Texel's method). Gomoku turns on sudden tactics, so
it learns from a short search of each position, and of detours such as a search meets at its leaves.
"""

import math
import sys
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

import numba
import numpy as np
from scipy.optimize import least_squares

from tictactoe.engine.kernels.memory import (
    CELL_BITS,
    NO_MOVE,
    Memory,
    entry_move,
    interrupted,
    recall,
)
from tictactoe.engine.kernels.root import UNLIMITED
from tictactoe.engine.kernels.rows import adapter as rows
from tictactoe.engine.kernels.rows import board as rows_board
from tictactoe.engine.kernels.rows import fours
from tictactoe.engine.kernels.rows import moves as rows_moves
from tictactoe.engine.kernels.rows import search as rows_search
from tictactoe.engine.kernels.ultimate import adapter as ultimate
from tictactoe.engine.kernels.ultimate import board as ultimate_board
from tictactoe.engine.kernels.ultimate import search as ultimate_search
from tictactoe.engine.scores import CLEAR_LEAD, INFINITY, is_decisive
from tictactoe.rules import find_game

RANDOM_PLIES = 6
LONGEST_GAME = 120
TYPICAL_RANK = 7
"""A random move is, on average, this far down the search's own order."""
MATCH_GAMES = 600
TABLE_SLOTS = 1 << 16
Weights = Any
Step = tuple[int, float]
"""A move, or ~move to take it back, and then the outlook to predict, or NaN."""


class Subject(NamedTuple):
    adapter: Any
    board: Any
    """The module with the kernel's `play`, `take_back` and `outright`."""
    list_moves: Callable[[Any, Memory], int]
    evaluate: Callable[[Any], int]
    is_sharp: Callable[[Any, Memory], bool]
    """Whether a search would go on from here instead of evaluating."""
    nodes: int
    longest_detour: int
    hindsight: float
    """How much of the outlook is the game's result. The rest is the search's score."""


def has_forcing_play(board: rows_board.Board, memory: Memory) -> bool:
    forced = rows_board.forced_block(board) != NO_MOVE or rows_moves.must_defend(board)
    return forced or fours.run_of_fours(board, memory, NO_MOVE, 8, fours.QUICK) > 0


SUBJECTS = {
    "gomoku": Subject(
        rows.Adapter,
        rows_board,
        rows_moves.list_moves,
        rows_search.evaluate,
        has_forcing_play,
        nodes=2000,
        longest_detour=3,
        hindsight=0,
    ),
    "ultimate": Subject(
        ultimate.Adapter,
        ultimate_board,
        ultimate_search.list_moves,
        ultimate_board.evaluate,
        lambda board, memory: False,
        nodes=10_000,
        longest_detour=0,
        hindsight=1,
    ),
}


class Player:
    """A kernel with weights of its own, at the start of a game. Moves are the kernel's."""

    def __init__(self, game: str, weights: Weights, memory: Memory) -> None:
        self._subject, self._memory = SUBJECTS[game], memory
        memory.table[:TABLE_SLOTS] = 0
        memory.slot_mask, memory.node_limit = TABLE_SLOTS - 1, UNLIMITED
        tuned = type("Tuned", (self._subject.adapter,), {"weights": weights})
        self._kernel = tuned(find_game(game).start(), memory)
        self.board = self._kernel.board

    def step(self, move: int) -> None:
        rules = self._subject.board
        (rules.play if move >= 0 else rules.take_back)(self.board, max(move, ~move))

    def search(self) -> tuple[int, int]:
        """The score and the best move."""
        memory, enough = self._memory, self._memory.nodes + self._subject.nodes
        for depth in range(1, 30):
            score = self._kernel.search(depth, -INFINITY, INFINITY)
            if interrupted(memory):
                break
            found = score, entry_move(recall(memory, self._kernel.key))
            if is_decisive(score) or memory.nodes > enough:
                break
            # The table can make the early depths free, and the next one endless.
            memory.node_limit = enough + 2 * self._subject.nodes
        memory.node_limit = UNLIMITED
        return found

    def random_move(self, rng: Random) -> int:
        if self._subject.board.outright(self.board):
            return NO_MOVE
        count = self._subject.list_moves(self.board, self._memory)
        moves = sorted(self._memory.moves[self.board.ply, :count].tolist(), reverse=True)
        return (
            moves[int(rng.expovariate(1 / TYPICAL_RANK)) % count] & CELL_BITS if count else NO_MOVE
        )

    def outlook(self, score: int) -> float:
        subject = self._subject
        sharp = subject.board.outright(self.board) or subject.is_sharp(self.board, self._memory)
        return math.nan if sharp else math.tanh(score / CLEAR_LEAD)


class Tuner:
    def __init__(self, game: str) -> None:
        self._game = game
        self._memories = Memory.zeroed(), Memory.zeroed()
        subject = SUBJECTS[game]
        self._estimates = _replayer(subject.board.play, subject.board.take_back, subject.evaluate)

    def study(self, weights: Weights, seed: int) -> list[Step]:
        """One game of self-play with its detours, and then back to the empty board."""
        rng, player = Random(seed), Player(self._game, weights, self._memories[0])
        subject, steps = SUBJECTS[self._game], []

        def go(move: int) -> tuple[int, int]:
            player.step(move)
            score, reply = player.search()
            steps.append((move, player.outlook(score)))
            return score, reply

        def go_back(moves: list[int]) -> None:
            for move in reversed(moves):
                player.step(~move)
                steps.append((~move, math.nan))

        played, score, move = [], 0, player.random_move(rng)
        while move != NO_MOVE and not is_decisive(score) and len(played) < LONGEST_GAME:
            detour = []
            for _ in range(rng.randint(0, subject.longest_detour)):
                if (stray := player.random_move(rng)) != NO_MOVE:
                    detour.append(stray)
                    go(stray)
            go_back(detour)
            played.append(move)
            score, move = go(move)
            move = player.random_move(rng) if len(played) < RANDOM_PLIES else move
        go_back(played)
        # Without detours the sides alternate step by step, and `score` is the last one's.
        result = np.sign(score) * is_decisive(score) * (-1) ** (len(played) - 1)
        return [
            (move, outlook + subject.hindsight * (result * (-1) ** index - outlook))
            for index, (move, outlook) in enumerate(steps)
        ]

    def match(self, new: Weights, old: Weights) -> float:
        seeds = range(MATCH_GAMES // 2)
        lead = sum(self._play((new, old), seed) - self._play((old, new), seed) for seed in seeds)
        return 0.5 + lead / MATCH_GAMES / 2

    def fit(self, weights: Weights, steps: list[Step]) -> Weights:
        moves, outlooks = map(np.array, zip(*steps, strict=True))
        wanted, start = ~np.isnan(outlooks), np.hstack(weights).astype(float)
        targets = outlooks[wanted]
        # The tables hold whole numbers, so a stride must be large enough to show in them.
        strides = np.where(abs(start) < 2, 0.03, np.maximum(8.0, abs(start) / 20))

        def errors(values: np.ndarray) -> np.ndarray:
            player = Player(self._game, _shaped_like(weights, values), self._memories[0])
            misses = np.tanh(self._estimates(player.board, moves)[wanted] / CLEAR_LEAD) - targets
            # A gentle pull towards the start holds the weights that few positions bear on.
            return np.concatenate([misses, (values - start) / strides / 30])

        def slopes(values: np.ndarray) -> np.ndarray:
            rises = [errors(values + step) - errors(values - step) for step in np.diag(strides)]
            return np.array(rises).T / (2 * strides)

        found = least_squares(errors, start, slopes, x_scale=strides, max_nfev=6).x
        return _shaped_like(weights, np.where(strides < 1, found.round(2), found.round()))

    def _play(self, sides: tuple[Weights, Weights], seed: int) -> int:
        """1, 0 or -1 as X wins, draws or loses. A game ends as soon as either side has a proof."""
        rng = Random(seed)
        players = [Player(self._game, *seat) for seat in zip(sides, self._memories, strict=True)]
        for ply in range(LONGEST_GAME):
            mover = players[ply % 2]
            score, move = (0, mover.random_move(rng)) if ply < RANDOM_PLIES else mover.search()
            if is_decisive(score):
                return 1 if (score > 0) == (ply % 2 == 0) else -1
            if move == NO_MOVE:
                break
            for player in players:
                player.step(move)
        return 0


def _replayer(play: Any, take_back: Any, evaluate: Any) -> Any:
    @numba.njit
    def estimates(board: Any, moves: np.ndarray) -> np.ndarray:
        found = np.zeros(len(moves))
        for index, move in enumerate(moves):
            if move < 0:
                take_back(board, ~move)
            else:
                play(board, move)
                found[index] = evaluate(board)
        return found

    return estimates


def _shaped_like(weights: Weights, values: np.ndarray) -> Weights:
    flat = iter(values.tolist())
    return weights._make(
        tuple(next(flat) for _ in old) if isinstance(old, tuple) else next(flat) for old in weights
    )


def main(game: str, rounds: int = 2, games: int = 2000) -> None:
    tuner, weights = Tuner(game), SUBJECTS[game].adapter.weights
    for number in range(1, rounds + 1):
        seeds = range(number * games, (number + 1) * games)
        fitted = tuner.fit(weights, [step for seed in seeds for step in tuner.study(weights, seed)])
        share = tuner.match(fitted, weights)
        print(f"Round {number}: the fitted weights took {share:.1%} of the points.")
        weights = fitted if share > 0.5 else weights
        print(weights, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
