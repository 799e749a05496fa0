"""What the two trainers share: targets from self-play, a small network, and the command."""

import json
import math
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

import tictactoe
from tictactoe.engine import Analysis, Goal, Limit, Query, SearchMemory
from tictactoe.engine.kernels import driver
from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.machine_code import Array
from tictactoe.engine.scores import CLEAR_LEAD
from tictactoe.players.base import Player
from tictactoe.rules import Cell, Position

MATCH_NODES = 5000
_SUM_SCALE = 512
"""A unit's sum is stored in so many parts."""


def returns(scores: Sequence[int], strayed: Sequence[bool], share_ahead: float) -> list[float]:
    """For each position of a game, what its mover may expect, from -1 to 1: TD(λ).

    A search's score is blended with what came later, unless a worse move was played on purpose.
    """
    targets: list[float] = []
    for score, stray in zip(reversed(scores), reversed(strayed), strict=True):
        ahead = share_ahead if targets and not stray else 0
        targets.append(
            (1 - ahead) * math.tanh(score / CLEAR_LEAD) - (ahead and ahead * targets[-1])
        )
    return targets[::-1]


class Adam:
    """Gradient descent in which each number has its own step size (Kingma and Ba, 2015)."""

    def __init__(self, values: Sequence[Array], decay: float = 0.0) -> None:
        self._values, self._decay, self._steps = values, decay, 0
        self._means, self._squares = ([np.zeros_like(v) for v in values] for _ in range(2))

    def step(self, slopes: Sequence[Array], rate: float) -> None:
        self._steps += 1
        unbiased = rate * math.sqrt(1 - 0.999**self._steps) / (1 - 0.9**self._steps)
        for value, slope, mean, square in zip(
            self._values, slopes, self._means, self._squares, strict=True
        ):
            # The tiny terms keep idle numbers from becoming denormal, which is very slow.
            mean += 0.1 * (slope - mean + 1e-15)
            square += 0.001 * (slope * slope - square + 1e-15)
            value -= unbiased * mean / (np.sqrt(square) + 1e-6) + rate * self._decay * value


def batches(count: int, size: int, passes: int, rate: float) -> Iterator[tuple[Array, float]]:
    """Shuffled rows, each batch with a learning rate that soon rises and then falls to nothing."""
    rng, parts = np.random.default_rng(0), 1 + count // size
    for done in range(passes):
        for part, rows in enumerate(np.array_split(rng.permutation(count), parts)):
            progress = (done + (part + 0.5) / parts) / passes
            yield rows, rate * min(20 * progress, 1 - progress)


class Network(NamedTuple):
    """estimate = tanh(max(0, features @ inputs + bias) @ outputs)"""

    inputs: Array
    bias: Array
    outputs: Array

    @classmethod
    def untrained(cls, features: int, units: int) -> "Network":
        inputs = np.random.default_rng(0).normal(0, 0.02, (features, units))
        parts = inputs, np.full(units, 0.1), np.resize([1, -1], units) / math.sqrt(units)
        return cls(*(part.astype(np.float32) for part in parts))

    def estimates(self, features: Array) -> Array:
        return np.tanh(np.maximum(0, features @ self.inputs + self.bias) @ self.outputs)

    def slopes(self, features: Array, targets: Array) -> list[Array]:
        """Of the mean squared error, by backpropagation."""
        hidden = np.maximum(0, features @ self.inputs + self.bias)
        estimates = np.tanh(hidden @ self.outputs)
        error = (estimates - targets) * (1 - estimates**2) / len(targets)
        back = np.outer(error, self.outputs) * (hidden > 0)
        return [features.T @ back, back.sum(axis=0), error @ hidden]

    def in_whole_numbers(self, output_scale: int) -> "Network":
        scales = _SUM_SCALE, _SUM_SCALE, output_scale * CLEAR_LEAD / _SUM_SCALE
        return Network(*(np.rint(p * s).astype(int) for p, s in zip(self, scales, strict=True)))


def kept(file: Path, make: Callable[[], Mapping[str, Array]]) -> dict[str, Array]:
    """The arrays in a file, which is made first if no earlier run has made it."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        _write(file, make())
    with np.load(file) as arrays:
        return dict(arrays)


def save(file: Path, notes: Mapping[str, object], weights: Mapping[str, Array]) -> None:
    """The arrays by name, and beside them `notes`, as JSON."""
    _write(file, {"notes": json.dumps(notes), **weights})


def _write(file: Path, arrays: Mapping[str, Array]) -> None:
    """Aside at first, so that a run that is killed cannot spoil the file."""
    np.savez_compressed(unfinished := file.with_suffix(".unfinished.npz"), **arrays)
    unfinished.replace(file)


def notes_in(file: Path) -> dict[str, Any]:
    with np.load(file) as stored:
        return dict(json.loads(stored["notes"].item()))


class Candidate(Player):
    """A kernel at play, with a fixed number of nodes for each move."""

    def __init__(self, kind: type[Kernel], nodes: int | None = None) -> None:
        super().__init__()
        self._kind, self._nodes = kind, nodes or MATCH_NODES
        self.new_game()

    def new_game(self) -> None:
        self._memory = SearchMemory(most_bytes=max(1 << 20, 128 * self._nodes))

    def choose_move(
        self,
        position: Position,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        query = Query(Goal.MOVE, memory=self._memory)
        found = driver.analyze(self._kind, position, Limit(nodes=self._nodes), query)
        return position.variant.grid.parse(found.best)


class Round(NamedTuple):
    """What a round of training ends with."""

    weights: Mapping[str, Array]
    kernel: type[Kernel]
    positions: int


class Trainer(NamedTuple):
    module: str
    variant: str
    file: Path
    rounds: int
    games: int
    train: Callable[[int, int, Path], Iterator[Round]]
    """From the rounds, the games, and a folder in which to keep its work."""

    def main(self, words: Sequence[str] | None = None) -> None:
        parser = ArgumentParser(prog=f"python -m tools.{self.module}")
        parser.add_argument("--rounds", type=int, default=self.rounds)
        parser.add_argument(
            "--games", type=int, default=self.games, help="round n plays n times so many"
        )
        parser.add_argument("--match", type=int, default=100, help="games against the first round")
        parser.add_argument("--out", type=Path, default=self.file)
        parser.add_argument(
            "--work",
            type=Path,
            default=Path("build", self.module),
            help="where finished steps are kept, to resume from. Empty it to start afresh",
        )
        options = vars(parser.parse_args(words))
        file, folder = options.pop("out"), options.pop("work") / f"games-{options['games']}"
        if min(options.values()) < 1:
            parser.error("--rounds, --games and --match must each be at least 1")
        notes = {"command": " ".join([parser.prog, *(f"--{k} {v}" for k, v in options.items())])}

        rounds = []
        for found in self.train(options["rounds"], options["games"], folder):
            rounds.append(found)
            save(file, notes, found.weights)
            print(f"Round {len(rounds)} learned from {found.positions:,} positions.", flush=True)
        last, first = Candidate(rounds[-1].kernel), Candidate(rounds[0].kernel)
        result = tictactoe.match(last, first, self.variant, options["match"], seed=1)
        notes["result"] = (
            f"{result.score:.1%} of the points (+{result.wins} ={result.draws} -{result.losses}) "
            f"against the first round's weights, at {MATCH_NODES:,} nodes a move"
        )
        save(file, notes, rounds[-1].weights)
        print(notes["result"])
