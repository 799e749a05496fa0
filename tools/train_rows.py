"""Improves the network for five in a row by self-play: python -m tools.train_rows.

It goes on from the weights in the file, or starts from the rules of thumb if there is no file.
Each round plays games under all three rules (`selfplay.py`), and fits the network to the latest
games (`fitting.py`). The new weights replace the file's only if they beat them in a match.
Searches are limited by nodes and all chance is seeded, so a run can be repeated. Its games are
kept in a folder, so the same command resumes a run that was stopped.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

import tictactoe
from tictactoe.engine.kernels.machine_code import Array
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.kernels.rows.weights import FILE, Weights, load, rules_of_thumb
from tictactoe.rules import find_variant
from tools import fitting, learning
from tools.selfplay import SelfPlay

SHARES = {"gomoku": 0.45, "gomoku-standard": 0.2, "renju": 0.35}
"""Of each round's games, and of its match."""
NODES = 2000
ROUNDS_KEPT = 25
PASSES, RATE = 4, 0.004


def play(weights: Weights, variant: str, games: int, seed: int) -> dict[str, Array]:
    """All games' steps in one array, and where each game after the first starts."""
    player = SelfPlay(Adapter.using(weights), find_variant(variant), NODES, seed)
    played = [player.game() for _ in range(games)]
    return {"steps": np.concatenate(played), "starts": np.cumsum([len(g) for g in played])[:-1]}


def play_round(weights: Weights, games: int, seed: int, folder: Path) -> None:
    for index, (variant, share) in enumerate(SHARES.items()):
        count = max(1, round(share * games))
        file = folder / variant / f"{seed:09}.npz"
        learning.kept(file, partial(play, weights, variant, count, seed + index))


def latest_games(folder: Path, seed: int) -> fitting.Games:
    """Those of the rounds up to the one with this seed."""
    games: dict[str, list[Array]] = {variant: [] for variant in SHARES}
    for variant in SHARES:
        files = sorted((folder / variant).glob("[0-9]" * 9 + ".npz"))
        for file in [file for file in files if int(file.stem) <= seed][-ROUNDS_KEPT:]:
            with np.load(file) as found:
                games[variant] += np.split(found["steps"], found["starts"])
    return games


def points_against(new: Weights, old: Weights, games: int, seed: int) -> float:
    points = played = 0.0
    for variant, share in SHARES.items():
        count = 2 * max(1, round(share * games / 2))
        a, b = (learning.Candidate(Adapter.using(weights)) for weights in (new, old))
        points += count * tictactoe.match(a, b, variant, count, seed=seed).score
        played += count
    return points / played


def train(file: Path, folder: Path, until: int, games: int, match: int) -> None:
    if file.exists():
        best, played = load(file), learning.notes_in(file)["games"]
        parameters = fitting.parameters_of(best)
    else:
        best, played, parameters = rules_of_thumb(), 0, fitting.untrained()
    while played < until:
        played += games
        play_round(best, games, played, folder)
        fitting.Learner(parameters).fit(latest_games(folder, played), PASSES, RATE)
        weights = fitting.weights_of(parameters)
        share = points_against(weights, best, match, played)
        result = (
            f"{share:.1%} of the points against the weights before, "
            f"in {match} games at {learning.MATCH_NODES:,} nodes a move"
        )
        print(f"After {played:,} games: {result}", flush=True)
        if share > 0.5:
            best = weights
            command = f"python -m tools.train_rows --until {played} --games {games} --match {match}"
            learning.save(file, {"command": command, "games": played, "result": result}, best)


def main(words: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.train_rows", description=__doc__)
    parser.add_argument("--until", type=int, required=True, help="games, with the file's own")
    parser.add_argument("--games", type=int, default=12_000, help="in a round")
    parser.add_argument("--match", type=int, default=600, help="games in a round's match")
    parser.add_argument("--file", type=Path, default=FILE, help="the weights")
    parser.add_argument("--work", type=Path, default=Path("build/train_rows"), help="for the games")
    options = parser.parse_args(words)
    if min(options.games, options.match) < 1:
        parser.error("--games and --match must each be at least 1")
    train(options.file, options.work, options.until, options.games, options.match)


if __name__ == "__main__":
    main()
