"""Fits the network for five in a row to games of self-play."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from tictactoe.engine.kernels.intrinsics import LANES
from tictactoe.engine.kernels.machine_code import Array
from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.kernels.root import UNLIMITED
from tictactoe.engine.kernels.rows.adapter import Adapter, load_weights
from tictactoe.engine.kernels.rows.network import EDGE_SIGHT, LINKS, RINGS, ROLES, Network
from tictactoe.engine.kernels.rows.patterns import (
    OPEN_THREE,
    OPEN_TWO,
    SHAPE_SETS,
    SHAPES,
    TWO,
    WITH_FOULS,
)
from tictactoe.engine.kernels.rows.weights import NEAR, Weights, offsets
from tictactoe.engine.scores import CLEAR_LEAD
from tictactoe.rules import find_variant
from tools import learning
from tools.backpropagation import PRIORITY_SCALE, WHOLE_SHARE, Gradients, add_slopes
from tools.kernels.compiler import under_numba
from tools.selfplay import STEP

Games = Mapping[str, Sequence[Array]]
"""By the name of their variant."""
Parameters = dict[str, Array]
"""The numbers that are learned, from which `weights_of` makes each table."""

Shapes = tuple[int, ...]
Terms = list[tuple[object, float]]

BATCH_GAMES, SHARE_LEARNED = 48, 0.25
"""A game's positions are alike, so a batch takes a few from each of many games."""
PRIORITY_WEIGHT, DOUBT_WEIGHT = 0.2, 0.5
DECAY, LATE_DECAY, MANY_GAMES = 0.2, 0.02, 10_000
"""Weight decay keeps the network from learning a few games by heart. With many, it hinders."""
_BATCH_SCALE = 1 / (10 * BATCH_GAMES)
_ONE = 256
"""A feature or a message of 1, as the kernels count."""
_KINDS = [
    (has_fouls, SHAPE_SETS[place] if place < len(SHAPE_SETS) else SHAPE_SETS[0])
    for has_fouls, place in product((False, True), range(WITH_FOULS))
]
ACTIVE = np.array([shapes[3] >= OPEN_THREE or shapes[2] >= OPEN_TWO for _, shapes in _KINDS])


def _basis(rows: Sequence[Terms]) -> Array:
    """Each row of a table as a sum of named terms, so that a rare row takes after common ones."""
    columns: dict[object, int] = {}
    entries = [
        (size, row, columns.setdefault(name, len(columns)))
        for row, terms in enumerate(rows)
        for name, size in terms
    ]
    sizes, *places = zip(*entries, strict=True)
    return sparse.csr_array((sizes, places), (len(rows), len(columns)), np.float32)


def _kind_terms(has_fouls: bool, shapes: Shapes) -> Terms:
    """One for each shape, and for the best two, three and four. Fouls add their own."""
    terms: Terms = [(shape, 0.5) for shape in shapes if shape]
    terms += [(shapes[2:], 1), (shapes[1:], 0.5), (shapes, 0.25)]
    return terms + [(("fouls", shapes[3]), 0.5), (("fouls", shapes[2:]), 0.7)] * has_fouls


def _background_terms(ring: int, has_fouls: bool, shapes: Shapes) -> Terms:
    """Hundreds of cells have nothing but ones, so their terms need smaller steps."""
    sizes = [1 if shape >= TWO else 1 / 8 for shape in shapes]
    terms: Terms = [((shape,), size) for shape, size in zip(shapes, sizes, strict=True) if shape]
    terms += [((ring, "ring", name), size / 2) for name, size in terms]
    whole = [term for term in _kind_terms(has_fouls, shapes) if term[0] not in shapes]
    return terms + [(name, size * sizes[3] / 2) for name, size in whole]


class Table(NamedTuple):
    """How a table of weights is made: scale * basis @ parameters, in its own shape."""

    basis: Array
    scale: float
    mean: float
    spread: float
    """Of the parameters, before any learning."""
    width: int = LANES


def _tables() -> dict[str, Table]:
    kinds = _basis([_kind_terms(*kind) for kind in _KINDS])
    both_kinds = sparse.block_diag([kinds] * 2, "csr")
    pairs = _basis(
        [
            [(("mine", a), 0.7), (("theirs", b), 0.7), ((a, b), 0.5)]
            for a, b in product(range(SHAPES), range(16))
        ]
    )
    roles = _basis([[("all", 1), (role, 1)] for role in range(ROLES)])
    backgrounds = _basis([_background_terms(r, *kind) for r in range(RINGS) for kind in _KINDS])
    # A sum of many needs smaller steps than their greatest.
    steps = np.repeat([1 / 8, 1, 1 / 4, 1 / 4], LANES)
    pools = _basis([[(row, step)] for row, step in enumerate(steps)])
    # Offset 0 stands for all that are far, and stays at 0.
    offset_rows = _basis([[(row, 2 * (row % NEAR**2 > 0))] for row in range(2 * NEAR**2)])

    def plain(rows: int) -> Array:
        return sparse.eye_array(rows, dtype=np.float32, format="csr")

    return {
        "sent_by_kind": Table(both_kinds, _ONE, 0, 0.05),
        "sent_by_line": Table(pairs, _ONE, 0.02, 0.05),
        "fading": Table(plain(LINKS), WHOLE_SHARE, 0.6, 0.05),
        "received_by_line": Table(pairs, _ONE, -0.02, 0.05),
        "features_by_kind": Table(both_kinds, _ONE, 0, 0.08),
        "features_by_edge": Table(plain(EDGE_SIGHT**2), _ONE / 2, 0, 0),
        "background_by_kind": Table(backgrounds, _ONE / 2, 0, 0.05),
        "hidden_by_pool": Table(pools, 1 / _ONE / 2, 0, 0.15),
        "hidden_by_role": Table(roles, 1, 0.1, 0),
        "points_by_hidden": Table(plain(1), CLEAR_LEAD / 2, 0, 0.2),
        "deep_by_hidden": Table(plain(LANES), 1, 0, 0.15),
        "deep_bias": Table(plain(1), 1, 0, 0.15),
        "points_by_deep": Table(plain(1), CLEAR_LEAD / 2, 0, 0),
        "doubt_by_deep": Table(plain(1), CLEAR_LEAD / 2, 0, 0),
        "priority_by_hidden": Table(plain(LANES), PRIORITY_SCALE / _ONE / 4, 0, 0.02),
        "priority_by_defence": Table(plain(2), 2 * PRIORITY_SCALE / _ONE, 0, 0.1),
        "priority_by_kind": Table(
            sparse.block_diag([kinds] * 4, "csr"), 2 * PRIORITY_SCALE, 0, 0, 1
        ),
        "nearness": Table(offset_rows, PRIORITY_SCALE, 0, 0, 1),
    }


TABLES = _tables()


def untrained() -> Parameters:
    rng = np.random.default_rng(0)
    return {
        name: rng.normal(it.mean, it.spread, (it.basis.shape[1], it.width)).astype(np.float32)
        for name, it in TABLES.items()
    }


def parameters_of(weights: Weights) -> Parameters:
    """The smallest parameters that give these weights, so that a run can go on from them alone."""
    parameters = {}
    for name, table in TABLES.items():
        basis = table.basis.astype(float)
        values = weights[name].reshape(-1, table.width) / table.scale
        # Least squares. Many terms overlap, and the tiny diagonal picks the smallest answer.
        normal = basis.T @ basis + 1e-7 * sparse.eye_array(basis.shape[1])
        parameters[name] = splu(normal.tocsc()).solve(basis.T @ values).astype(np.float32)
    return parameters


def weights_of(parameters: Parameters) -> Weights:
    weights = {"active": ACTIVE}
    for name, table in TABLES.items():
        values = (table.scale * (table.basis @ parameters[name])).reshape(
            Gradients.layout[name].shape
        )
        kind = np.int16 if name == "nearness" else Network.layout[name].base
        weights[name] = values if kind == np.float32 else np.rint(values).astype(kind)
    return weights


class Learner:
    """Boards for each variant, on which the games are replayed."""

    def __init__(self, parameters: Parameters) -> None:
        under_numba()
        self._parameters, self._rng = parameters, np.random.default_rng(0)
        self._memory, self._slopes = Memory.zeroed(), Gradients.zeroed()
        self._memory.node_limit = UNLIMITED
        self._kernels: dict[str, Adapter] = {}

    def fit(self, games: Games, passes: int, rate: float) -> None:
        """Change the parameters, by seeing each position about `passes` times."""
        everything = [(name, game) for name in games for game in games[name]]
        decay = DECAY if len(everything) < MANY_GAMES else LATE_DECAY
        adam = learning.Adam([self._parameters[name] for name in TABLES], decay)
        visits = round(passes / SHARE_LEARNED)
        for rows, step in learning.batches(len(everything), BATCH_GAMES, visits, rate):
            batch = [everything[row] for row in rows]
            by_variant = {name: [game for of, game in batch if of == name] for name in games}
            adam.step(list(self.slopes(by_variant, SHARE_LEARNED).values()), step)
            np.clip(self._parameters["fading"], 0, 0.999, out=self._parameters["fading"])

    @property
    def loss(self) -> float:
        """What the latest `slopes` are the slopes of."""
        return float(self._slopes.loss[0] * _BATCH_SCALE)

    def slopes(self, games: Games, share: float) -> Parameters:
        """For each parameter, from a random `share` of the positions."""
        weights, slopes = weights_of(self._parameters), self._slopes
        for name in (*TABLES, "loss"):
            getattr(slopes, name).fill(0)
        for name in filter(games.get, games):
            variant, steps = find_variant(name), np.concatenate(games[name], dtype=STEP)
            if name not in self._kernels:
                self._kernels[name] = Adapter.using(weights)(variant.start(), self._memory)
            board, ways = self._kernels[name].board, offsets(variant.grid)
            load_weights(board, variant.grid, weights)
            chosen = self._rng.random(len(steps)) < share
            structs = board.record, self._memory.record, slopes.record
            add_slopes(*structs, ways, steps, chosen, PRIORITY_WEIGHT, DOUBT_WEIGHT)
        return {
            name: it.basis.T
            @ getattr(slopes, name).reshape(-1, it.width)
            * np.float32(it.scale * _BATCH_SCALE)
            for name, it in TABLES.items()
        }
