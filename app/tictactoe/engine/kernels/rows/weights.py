"""The numbers by which a K-in-a-row search judges positions, orders moves and prunes."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from tictactoe.engine.kernels.intrinsics import LANES
from tictactoe.engine.kernels.machine_code import Array, Struct
from tictactoe.engine.kernels.rows.network import EDGE_SIGHT, POOLS, ROLES
from tictactoe.engine.kernels.rows.patterns import KINDS, SHAPE_SETS
from tictactoe.rules import Grid

Weights = Mapping[str, Array]
"""Tables of `Network` by name, and two more: `active` says which kinds of cell it looks at, and
`nearness` has a priority by `offsets` from the last move, and from the one before."""

FILE = Path(__file__).with_name("weights.npz")
MARGINS_FILE = FILE.with_name("margins.json")
NEAR = 6
"""From so many cells away, a recent move no longer matters."""

# Rules of thumb, by shape from DEAD to OPEN_FOUR and then for a cell's best two shapes together:
# points for the side to move, points for the side that waits, and urgency.
_SINGLES = (
    *((0, 0, 0), (0, 0, 0), (0, 0, 1), (2, 3, 2), (6, 5, 5)),
    *((11, 10, 6), (42, 30, 14), (56, 48, 12), (38, 30, 30)),
)
_PAIRS = {
    (4, 4): (14, 7, 4),
    (4, 5): (17, 12, 4),
    (5, 5): (11, 11, 4),
    (4, 6): (56, 18, 10),
    (5, 6): (32, 21, 10),
    (6, 6): (275, 20, 40),
    (4, 7): (70, 44, 14),
    (5, 7): (28, 41, 14),
    (6, 7): (65, 114, 60),
}


@cache
def for_length(length: int) -> Weights:
    """`tools/train_rows.py` learns at five in a row, which says little about other lengths."""
    return load() if length == 5 else rules_of_thumb()


def load(file: Path = FILE) -> Weights:
    with np.load(file) as stored:
        return {name: stored[name] for name in stored if name != "notes"}


@cache
def rules_of_thumb() -> Weights:
    """A plain sum of points, with no messages. One hidden unit has a lead, and one a deficit."""
    points = np.zeros((KINDS, 3), int)
    points[: len(SHAPE_SETS)] = [
        np.sum([*(_SINGLES[s] for s in shapes), _PAIRS.get(shapes[2:], (0, 0, 0))], axis=0)
        for shapes in SHAPE_SETS
    ]
    moving, waiting, urgency = points.T
    first, second = np.eye(2, LANES)
    signs = first - second
    return {
        "active": moving > 0,
        "features_by_kind": np.array([np.outer(moving, first), np.outer(waiting, second)]),
        "hidden_by_pool": np.eye(POOLS)[0, :, None, None] * np.outer(signs, signs),
        "hidden_by_role": np.tile(-18 * signs, (ROLES, 1)),
        "points_by_hidden": signs,
        "priority_by_kind": np.array([[16, 12], [8, 24]])[..., None] * urgency,
        "nearness": np.zeros((2, NEAR**2), int),
    }


def edges(grid: Grid) -> Array:
    """For each cell, a number for how far it is from the nearest edges, across and down."""
    rows, columns = np.divmod(np.arange(grid.size), grid.width)
    room = np.minimum([rows, columns], [grid.height - 1 - rows, grid.width - 1 - columns])
    near, far = np.sort(np.minimum(room, EDGE_SIGHT - 1), axis=0)
    return near * EDGE_SIGHT + far


@lru_cache(maxsize=4)
def offsets(grid: Grid) -> Array:
    """For each two cells, a number for the two legs of the way between them. Far is 0."""
    spots = np.array(np.divmod(np.arange(grid.size), grid.width))
    short, long = np.sort(np.abs(spots[:, :, None] - spots[:, None]), axis=0)
    return np.where(long < NEAR, long * NEAR + short, 0)


class Margins(Struct):
    """What `selectivity.py` prunes and reduces by. `tools/tune_rows.py` tunes them.

    Leads, deficits and gains are in points of an estimate, and gaps in points of priority.
    """

    lead: int
    lead_per_ply: int
    lead_when_defending: int
    deficit: int
    deficit_per_square_ply: int
    gain: int
    gain_per_ply: int
    gap: int
    gap_per_ply: int
    moves: int
    moves_per_ply: int
    defences_per_ply: int
    """These three count in eighths of a move."""
    reduction_by_index: int
    reduction_by_gap: int
    singular_per_ply: int
    killer_priority: int
    older_killer_priority: int
    countermove_priority: int
    heed_of_doubt: int
    """In 64ths. At 64, leads, deficits and gains are in proportion to an estimate's doubt."""


@cache
def load_margins() -> Mapping[str, int]:
    margins: dict[str, int] = json.loads(MARGINS_FILE.read_bytes())
    return margins
