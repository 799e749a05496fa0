"""The shipped puzzles. A game's file is read when it is first asked for."""

from functools import cache
from typing import NamedTuple

from tictactoe import paths
from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles.puzzle import Puzzle
from tictactoe.coach.puzzles.rows import read_row
from tictactoe.rules import Variant, find_variant

_NAMES = "classic 5x5k4 gomoku gomoku-standard renju ultimate vanishing misere"
GAMES = tuple(map(find_variant, _NAMES.split()))


class Selection(NamedTuple):
    """The puzzles of one theme and one difficulty. None stands for any."""

    theme: Motif | None = None
    difficulty: int | None = None

    def of(self, variant: Variant) -> list[Puzzle]:
        return [
            puzzle
            for puzzle in puzzles_of(variant)
            if self.theme in (None, puzzle.motif) and self.difficulty in (None, puzzle.difficulty)
        ]


def themes_of(*variants: Variant) -> list[Motif]:
    """The motifs that these games have puzzles of."""
    found = {puzzle.motif for variant in variants for puzzle in puzzles_of(variant)}
    return [motif for motif in Motif if motif in found]


@cache
def puzzles_of(variant: Variant) -> tuple[Puzzle, ...]:
    """Easiest first. A game that is not among `GAMES` has none."""
    if variant not in GAMES:
        return ()
    rows = paths.bundled("resources", f"puzzles/{variant.name}.tsv").read_text("utf-8").splitlines()
    return tuple(map(read_row, rows[1:]))


def find_puzzle(puzzle_id: str) -> Puzzle | None:
    name = puzzle_id.rpartition("-")[0]
    shipped = (
        puzzle for variant in GAMES if variant.name == name for puzzle in puzzles_of(variant)
    )
    return next((puzzle for puzzle in shipped if puzzle.id == puzzle_id), None)
