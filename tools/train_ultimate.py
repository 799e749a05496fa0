"""Makes weights for Ultimate from self-play: python -m tools.train_ultimate --output FILE.

It starts from the plain defaults of `Weights`. Each round plays games with the latest weights, and
finds those whose evaluation best predicts how the games went on. All is seeded and counted in
nodes, so a run repeats itself.
"""

import argparse
import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numba
import numpy as np
from scipy.optimize import least_squares  # type: ignore[import-untyped]

import tictactoe
from tictactoe import engine
from tictactoe.engine.kernels.jit import Array
from tictactoe.engine.kernels.memory import NO_MOVE, Memory, entry_move, recall
from tictactoe.engine.kernels.ultimate.adapter import Adapter
from tictactoe.engine.kernels.ultimate.board import Board
from tictactoe.engine.kernels.ultimate.evaluation import evaluate
from tictactoe.engine.kernels.ultimate.tables import Tables, make_tables
from tictactoe.engine.kernels.ultimate.weights import SHIPPED, Weights
from tictactoe.engine.scores import CLEAR_LEAD, INFINITY, is_decisive
from tictactoe.rules import Cell

RANDOM_PLIES = 6
LAMBDA = 0.9
"""How much of a position's target comes from later in the game, as in TD(λ)."""
ROUNDS_KEPT = 2
TABLE_SLOTS = 1 << 14
STRIDES = (0.03,) * 10 + (8.0,) * 5
"""For each weight, a change that is large enough to show in tables of whole numbers."""


class Samples(NamedTuple):
    states: Array
    """For each position: the nine codes, the ply, and the board to play."""
    targets: Array
    """The expected result for the side to move, from -1 to 1."""


class Player:
    """Deepens its search until it has used so many nodes."""

    def __init__(self, tables: Tables, nodes: int) -> None:
        self._tables, self._nodes, self._memory = tables, nodes, Memory.zeroed()
        self._memory.slot_mask, self._memory.node_limit = TABLE_SLOTS - 1, 1 << 62
        self.new_game()

    def new_game(self) -> None:
        self._memory.table[:TABLE_SLOTS], self._memory.history[:] = 0, 0
        self.kernel = Adapter(tictactoe.position("ultimate"), self._memory, self._tables)

    def think(self) -> tuple[int, Cell | None]:
        """The score and the best move. There is no move once the game is as good as over."""
        memory, enough = self._memory, self._memory.nodes + self._nodes
        memory.generation += 1
        for depth in range(1, self.kernel.open_cells + 2):
            score = self.kernel.search(depth, -INFINITY, INFINITY)
            if is_decisive(score):
                return score, None
            if memory.nodes > enough:
                break
        move = entry_move(recall(memory, self.kernel.key))
        return score, None if move == NO_MOVE else self.kernel.cell_of(move)

    def state(self) -> list[int]:
        board = self.kernel.board
        return [*board.code.tolist(), board.ply, board.target[board.ply]]


def self_play(player: Player, rng: Random) -> Iterator[tuple[list[int], float]]:
    """One game's positions and their targets, last first."""
    player.new_game()
    position, steps = tictactoe.position("ultimate"), []
    while not position.outcome:
        if position.ply < RANDOM_PLIES:
            cell: Cell | None = rng.choice(position.moves())
        else:
            score, cell = player.think()
            steps.append((player.state(), math.tanh(score / CLEAR_LEAD)))
        if cell is None:
            break
        player.kernel.play(cell)
        position = position.after(cell)
    target = steps[-1][1]
    for state, outlook in reversed(steps[:-1]):
        target = (1 - LAMBDA) * outlook - LAMBDA * target
        yield state, target


def play_games(weights: Weights, games: int, nodes: int, rng: Random) -> Samples:
    player = Player(make_tables(weights), nodes)
    states, targets = zip(*(s for _ in range(games) for s in self_play(player, rng)), strict=True)
    return Samples(np.array(states), np.array(targets))


def match(ours: Player, theirs: Player, pairs: int) -> float:
    """Our share of the points. Each random opening is played from both sides."""
    lead = sum(_lead((ours, theirs), n) - _lead((theirs, ours), n) for n in range(pairs))
    return 0.5 + lead / pairs / 4


def _lead(players: Sequence[Player], seed: int) -> int:
    """1, 0 or -1 as X wins, draws or loses. A game ends as soon as either side has a proof."""
    rng, position = Random(seed), tictactoe.position("ultimate")
    for player in players:
        player.new_game()
    while not position.outcome:
        side, opening = position.ply % 2, position.ply < RANDOM_PLIES
        score, cell = (0, rng.choice(position.moves())) if opening else players[side].think()
        if cell is None:
            return (1 if (score > 0) == (side == 0) else -1) if is_decisive(score) else 0
        for player in players:
            player.kernel.play(cell)
        position = position.after(cell)
    return 0


@numba.njit  # type: ignore[untyped-decorator]
def _evaluate_all(board: Board, tables: Tables, states: Array, scores: Array) -> None:
    for index in range(len(states)):
        for small in range(9):
            board.code[small] = states[index, small]
        board.ply = states[index, 9]
        board.target[board.ply] = states[index, 10]
        scores[index] = evaluate(board, tables)


def misses(weights: Weights, samples: Samples, confidence: float = 1.0) -> Array:
    scores = np.zeros(len(samples.targets))
    _evaluate_all(Board.zeroed(), make_tables(weights), samples.states, scores)
    return np.tanh(confidence * scores / CLEAR_LEAD) - samples.targets


def fit(weights: Weights, samples: Samples) -> Weights:
    """Least squares through the kernel's own evaluation: Texel's tuning method.

    A line of boards stays the unit of points, which the search's margins and the levels rely on.
    How surely points turn into results depends on the players, so that is fitted and dropped.
    """
    start, strides = np.array([*weights, 0.5]), np.array([*STRIDES, 0.02])

    def weights_of(values: Array) -> Weights:
        return Weights(*values[:-1].tolist())._replace(line=weights.line)

    def errors(values: Array) -> Array:
        # A gentle pull towards the start holds the weights that few positions bear on.
        pull = (values - start) / strides / 30
        return np.concatenate([misses(weights_of(values), samples, values[-1]), pull])

    def slopes(values: Array) -> Array:
        rises = [errors(values + step) - errors(values - step) for step in np.diag(strides)]
        return np.array(rises).T / (2 * strides)

    found = least_squares(errors, start, slopes, x_scale=strides, max_nfev=7).x
    return weights_of(np.where(strides < 1, found.round(2), found.round()))


def train(rounds: int, games: int, nodes: int) -> Weights:
    """Round n plays n times so many `games`."""
    weights, rng, played = Weights(), Random(1), []
    for number in range(1, rounds + 1):
        played.append(play_games(weights, number * games, nodes, rng))
        samples = Samples(*map(np.concatenate, zip(*played[-ROUNDS_KEPT:], strict=True)))
        weights = fit(weights, samples)
        print(f"Round {number}, {len(samples.targets):,} positions: {weights}", flush=True)
    return weights


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_ultimate", description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=250, help="in the first round")
    parser.add_argument("--nodes", type=int, default=1500, help="for each move")
    parser.add_argument("--output", type=Path, required=True)
    options = parser.parse_args(arguments)
    rounds, games, nodes = options.rounds, options.games, options.nodes
    if min(rounds, games, nodes) < 1:
        parser.error("--rounds, --games and --nodes must each be at least 1")

    engine.prepare_kernels(engine.Budget())
    weights = train(rounds, games, nodes)
    pairs = math.ceil(games / 2)
    ours = Player(make_tables(weights), nodes)
    start, shipped = (
        match(ours, Player(make_tables(theirs), nodes), pairs)
        for theirs in (Weights(), Weights.read(SHIPPED))
    )
    record = {
        "command": f"{parser.prog} --rounds {rounds} --games {games} --nodes {nodes}",
        "match": f"{start:.1%} from the starting weights and {shipped:.1%} from the shipped ones, "
        f"in {2 * pairs} games each",
        "weights": weights._asdict(),
    }
    options.output.write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    print(record["match"])


if __name__ == "__main__":
    main()
