"""Fits Ultimate's evaluation to self-play: python tools/tune_ultimate.py [ROUNDS] [GAMES].

Each round plays games with the current weights, then finds the weights whose evaluation best
predicts how those games ended (Texel's method). They are kept if they win a match against the
old ones. Copy the last line printed into `engine/kernels/ultimate/weights.py`.
"""

import sys
from random import Random

import numba
import numpy as np
from scipy.optimize import least_squares

from tictactoe.engine import Budget, Goal, Query
from tictactoe.engine.kernels import driver
from tictactoe.engine.kernels.ultimate import board as boards
from tictactoe.engine.kernels.ultimate.adapter import Adapter, empty_board
from tictactoe.engine.kernels.ultimate.weights import Weights
from tictactoe.engine.scores import CLEAR_LEAD
from tictactoe.rules import Cell, Mark, Position, find_game
from tictactoe.rules.ultimate import PLACES

DEPTH = 6
RANDOM_PLIES = 6
MATCH_GAMES = 300
IN_POINTS = ("line", "board", "capture", "free_choice", "tempo")


def play(x: Weights, o: Weights, seed: int) -> tuple[list[Cell], int]:
    """The moves of one game, and 1, 0 or -1 as X won, drew or lost."""
    kernels = [type("Tuned", (Adapter,), {"weights": weights}) for weights in (x, o)]
    rng, moves = Random(seed), []
    position: Position = find_game("ultimate").start()
    while not position.outcome:
        if position.ply < RANDOM_PLIES:
            moves.append(rng.choice(position.moves()))
        else:
            query = Query(Goal.MOVE, DEPTH)
            best = driver.analyze(kernels[position.ply % 2], position, Budget(), query).best
            moves.append(position.game.grid.parse(best))
        position = position.after(moves[-1])
    return moves, {Mark.X: 1, Mark.O: -1, None: 0}[position.outcome.winner]


@numba.njit
def evaluations(board: boards.Board, games: np.ndarray) -> np.ndarray:
    """X's estimate before each move of each game. A row of `games` ends in -1s."""
    scores = np.zeros(games.shape)
    board.target[0] = boards.ANY_BOARD
    for game in range(len(games)):
        length = (games[game] >= 0).sum()
        for ply in range(length):
            scores[game, ply] = boards.evaluate(board) * (1 - 2 * (ply & 1))
            boards.play(board, games[game, ply])
        for ply in range(length - 1, -1, -1):
            boards.take_back(board, games[game, ply])
    return scores


def fit(start: Weights, played: list[tuple[list[Cell], int]]) -> Weights:
    games = np.full((len(played), 82), -1)
    for row, (moves, _) in zip(games, played, strict=True):
        row[: len(moves)] = [9 * PLACES[cell][0] + PLACES[cell][1] for cell in moves]
    results = np.array([result for _, result in played])[:, None]
    # Leave out the random opening, and the last move, which the search sees for itself.
    used = (np.roll(games, -1, axis=1) >= 0) & (np.arange(82) >= RANDOM_PLIES) & (games >= 0)
    # The tables are whole numbers, so each weight needs a step large enough to show in them.
    steps = np.array([10.0 if name in IN_POINTS else 0.03 for name in Weights._fields])

    def errors(values: np.ndarray) -> np.ndarray:
        scores = evaluations(empty_board(Weights(*values)), games)
        return (np.tanh(scores / CLEAR_LEAD) - results)[used]

    def slopes(values: np.ndarray) -> np.ndarray:
        return np.array([errors(values + s) - errors(values - s) for s in np.diag(steps)]).T / (
            2 * steps
        )

    found = least_squares(errors, np.array(start), slopes, x_scale=steps, max_nfev=12)
    return Weights(*(round(float(value), 2) for value in found.x))


def match(new: Weights, old: Weights) -> float:
    lead = sum(play(new, old, n)[1] - play(old, new, n)[1] for n in range(MATCH_GAMES // 2))
    return 0.5 + lead / MATCH_GAMES / 2


def main(rounds: int = 3, games: int = 2000) -> None:
    weights, played = Weights(), []
    for number in range(1, rounds + 1):
        played += [play(weights, weights, number * games + n) for n in range(games)]
        fitted = fit(weights, played)
        share = match(fitted, weights)
        print(f"Round {number}: the fitted weights took {share:.1%} of the points.", flush=True)
        if share > 0.5:
            weights = fitted
        print(weights, flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
