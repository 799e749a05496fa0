"""The numbers that `selectivity.py` prunes and reduces by. `tools/tune_rows.py` tunes them."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tictactoe.engine.kernels.jit import Struct

FILE = Path(__file__).with_name("margins.json")


class Margins(Struct):
    """Leads, deficits and gains are in points of an estimate, and gaps in points of priority."""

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


@cache
def load() -> Mapping[str, int]:
    margins: dict[str, int] = json.loads(FILE.read_bytes())
    return margins
