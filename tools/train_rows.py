"""Learns the network for five in a row from self-play: python -m tools.train_rows.

It starts from the rules of thumb. Each round plays games under all three rules with the latest
weights (`selfplay.py`), and fits the network to the last two thirds of the rounds (`fitting.py`).
Searches are limited by nodes and all chance is seeded, so a run can be repeated. Each finished
step is kept in a folder, so the same command resumes a run that was stopped.
"""

from collections.abc import Iterator
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path

import numpy as np

from tictactoe.engine.kernels.jit import Array
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.kernels.rows.weights import FILE, Weights, rules_of_thumb
from tictactoe.rules import find_variant
from tools import fitting, learning
from tools.selfplay import SelfPlay

SHARES = {"gomoku": 0.45, "gomoku-standard": 0.2, "renju": 0.35}
"""Of each round's games."""
NODES = 1200
PASSES, RATE = 3, 0.01


def play(weights: Weights, variant: str, games: int, seed: int) -> dict[str, Array]:
    """All games' steps in one array, and where each game after the first starts."""
    player = SelfPlay(Adapter.using(weights), find_variant(variant), NODES, seed)
    played = [player.game() for _ in range(games)]
    return {"steps": np.concatenate(played), "starts": np.cumsum([len(g) for g in played])[:-1]}


def kept_games(
    folder: Path, weights: Weights, number: int, games: int, variant: str
) -> list[Array]:
    """A round's games under one rule."""
    count = max(1, round(SHARES[variant] * number * games))
    seed = number * len(SHARES) + list(SHARES).index(variant)
    file = folder / f"{number}-{variant}.npz"
    found = learning.kept(file, partial(play, weights, variant, count, seed))
    return np.split(found["steps"], found["starts"])


def fit(parameters: fitting.Parameters, games: fitting.Games) -> fitting.Parameters:
    fitting.Learner(parameters).fit(games, PASSES, RATE)
    return parameters


def train(rounds: int, games: int, folder: Path) -> Iterator[learning.Round]:
    weights, parameters = rules_of_thumb(), fitting.untrained()
    played: dict[str, list[list[Array]]] = {variant: [] for variant in SHARES}
    for number in range(1, rounds + 1):
        # The kernels release the interpreter, so each rule can have a core.
        with ThreadPool(len(SHARES)) as pool:
            latest = pool.map(partial(kept_games, folder, weights, number, games), SHARES)
        for variant, batch in zip(SHARES, latest, strict=True):
            played[variant].append(batch)
        recent = {
            variant: [game for batch in batches[number // 3 :] for game in batch]
            for variant, batches in played.items()
        }
        parameters = learning.kept(
            folder / f"{number}-network.npz", partial(fit, parameters, recent)
        )
        weights = fitting.weights_of(parameters)
        positions = sum(len(game) for batch in recent.values() for game in batch)
        yield learning.Round(weights, Adapter.using(weights), positions)


TRAINER = learning.Trainer("train_rows", "gomoku", FILE, 15, 300, train)

if __name__ == "__main__":
    TRAINER.main()
