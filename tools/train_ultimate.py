"""Learns the network for Ultimate from self-play: python -m tools.train_ultimate.

It starts from random weights. Each round plays games with the latest network, and fits it to how
they went on. Searches are limited by nodes and all chance is seeded, so a run can be repeated.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np

import tictactoe
from tictactoe.engine.kernels.machine_code import Array
from tictactoe.engine.kernels.memory import (
    CELL_BITS,
    NO_MOVE,
    Memory,
    entry_move,
    interrupted,
    recall,
)
from tictactoe.engine.kernels.root import UNLIMITED
from tictactoe.engine.kernels.ultimate import evaluation, search
from tictactoe.engine.kernels.ultimate.adapter import Adapter
from tictactoe.engine.kernels.ultimate.board import Board, key_of, take_back
from tictactoe.engine.kernels.ultimate.tables import Tables, make_tables, small_boards
from tictactoe.engine.kernels.ultimate.weights import (
    FACTS,
    FILE,
    IMAGES,
    INPUTS,
    OUTPUT_SCALE,
    SYMMETRIES,
    TARGET,
    UNITS,
    Weights,
)
from tictactoe.engine.scores import DECISIVE, INFINITY
from tools import learning
from tools.kernels.compiler import under_numba
from tools.learning import Network

GAME = "ultimate"
STUDY_NODES = 200
RANDOM_PLIES, STRAY_CHANCE = 4, 0.06
SHARE_AHEAD = 0.8
ROUNDS_KEPT, PASSES = 3, 2
_SOURCES = np.argsort(IMAGES, axis=1)


class Lessons(NamedTuple):
    states: Array
    """For each position: the nine codes, the side to move, and the input for the board to play."""
    targets: Array


def weights_of(network: Network) -> Weights:
    return Weights(*network.in_whole_numbers(OUTPUT_SCALE))


def kernel_with(network: Network) -> type[Adapter]:
    return type("Trained", (Adapter,), {"trial": make_tables(weights_of(network))})


@numba.njit  # type: ignore[untyped-decorator]
def _self_play(board: Board, tables: Tables, memory: Memory, dice: Array, notes: Array) -> int:
    """Play a game and take it back. A ply's note is its state, score, move and if that strayed.

    Compiled, since its searches are shorter than a call from Python. Returns the notes' count.
    """
    score = 0
    while abs(score) < DECISIVE:
        count, ply = search.list_moves(board, tables, memory), board.ply
        if count == 0:
            break
        move = memory.moves[ply, int(dice[ply, 0] * count)] & CELL_BITS
        memory.generation += 1
        memory.nodes, memory.node_limit = 0, UNLIMITED
        for depth in range(1, 82 - ply):
            found = search.search(board, tables, memory, depth, -INFINITY, INFINITY)
            score = score if interrupted(memory) else found
            if memory.nodes > STUDY_NODES or abs(score) > DECISIVE:
                break
            # The table can make the early depths free, and the next one endless.
            memory.node_limit = 4 * STUDY_NODES
        best = entry_move(recall(memory, key_of(board, tables)))
        stray = ply < RANDOM_PLIES or dice[ply, 1] < STRAY_CHANCE or best == NO_MOVE
        note = notes[ply]
        for small in range(9):
            note[small] = board.code[small]
        note[9], note[10] = ply & 1, evaluation.target_input(board, tables)
        note[11], note[12], note[13] = score, move if stray else best, stray
        evaluation.play_and_note(board, tables, note[12])
    plies = board.ply
    while board.ply:
        take_back(board, tables, notes[board.ply - 1, 12])
    return plies


def play(network: Network, games: int, seed: int) -> dict[str, Array]:
    under_numba()
    memory, rng = Memory.zeroed(), np.random.default_rng(seed)
    memory.slot_mask = (1 << 14) - 1
    kernel = kernel_with(network)(tictactoe.position(GAME), memory)
    notes, states, targets = np.zeros((81, 14), int), [], []
    structs = kernel.board.record, kernel.tables.record, memory.record
    for _ in range(games):
        game = notes[: _self_play(*structs, rng.random((81, 2)), notes)]
        states.append(game[:, :11].astype(np.int16))
        targets += learning.returns(game[:, 11].tolist(), game[:, 13].tolist(), SHARE_AHEAD)
    return Lessons(np.concatenate(states), np.array(targets, np.float32))._asdict()


def features_of(states: Array) -> Array:
    facts = small_boards()[2][states[:, :9]]
    for_o = facts >> FACTS | (facts & (1 << FACTS) - 1) << FACTS
    facts = np.where(states[:, 9:10], for_o, facts).astype("<i8").view(np.uint8).reshape(-1, 9, 8)
    features = np.zeros((len(states), INPUTS), np.float32)
    features[:, :TARGET] = np.unpackbits(facts, 2, 2 * FACTS, "little").reshape(-1, TARGET)
    features[np.arange(len(states)), TARGET + states[:, 10]] = 1
    return features


def unfolded(network: Network) -> Network:
    return Network(*Weights(*network).unfolded())


def fit(network: Network, lessons: Lessons) -> None:
    adam = learning.Adam(network, decay=0.01)
    for rows, rate in learning.batches(len(lessons.targets), 512, PASSES, 0.004):
        slopes = unfolded(network).slopes(features_of(lessons.states[rows]), lessons.targets[rows])
        inputs, *others = (np.split(slope, SYMMETRIES, axis=-1) for slope in slopes)
        inputs = [slope[sources] for slope, sources in zip(inputs, _SOURCES, strict=True)]
        adam.step([sum(parts) for parts in (inputs, *others)], rate)


def train(rounds: int, games: int, folder: Path) -> Iterator[learning.Round]:
    network, played = Network.untrained(INPUTS, UNITS), list[Lessons]()
    network.outputs[:] /= SYMMETRIES
    for number in range(1, rounds + 1):
        new = learning.kept(
            folder / f"{number}.npz", partial(play, network, number * games, number)
        )
        played = [*played, Lessons(**new)][-ROUNDS_KEPT:]
        lessons = Lessons(*map(np.concatenate, zip(*played, strict=True)))
        fit(network, lessons)
        yield learning.Round(
            weights_of(network)._asdict(), kernel_with(network), len(lessons.targets)
        )


TRAINER = learning.Trainer("train_ultimate", GAME, FILE, 9, 1200, train)

if __name__ == "__main__":
    TRAINER.main()
