"""The shipped puzzles, and a puzzle as the line of text that is shipped and stored."""

from functools import cache
from typing import NamedTuple

from tictactoe import paths
from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles.puzzle import DIFFICULTIES, Flaw, Puzzle, Refutation, Task
from tictactoe.errors import RecordError
from tictactoe.rules import Grid, Moves, Variant, find_variant
from tictactoe.text import Text, excerpt

HEADER = "game\tdifficulty\tmotif\tgoal\tproof\tline\tanswers\tflaw\ttempting\tlast move\tboard"
_PROOFS = ("bound", "exact")


def write_row(puzzle: Puzzle) -> str:
    def names(line: Moves) -> str:
        return " ".join(puzzle.variant.grid.names(line))

    fields = (
        puzzle.variant.name,
        str(puzzle.difficulty),
        puzzle.motif,
        puzzle.goal,
        _PROOFS[puzzle.exact],
        names(puzzle.line),
        names(puzzle.answers),
        puzzle.tempting.flaw,
        names(puzzle.tempting.line),
        names(() if puzzle.last_move is None else (puzzle.last_move,)),
        puzzle.board,
    )
    return "\t".join(fields)


def read_row(row: str) -> Puzzle:
    """The board is not read until it is wanted, so that a whole collection loads at once."""
    try:
        name, grade, motif, goal, proof, line, answers, flaw, wrong, last, board = row.split("\t")
        variant = find_variant(name)
        puzzle = Puzzle(
            variant,
            board,
            Task(goal),
            _cells(variant.grid, line),
            _cells(variant.grid, answers),
            bool(_PROOFS.index(proof)),
            Refutation(Flaw(flaw), _cells(variant.grid, wrong)),
            variant.grid.parse(last) if last else None,
            Motif(motif),
            int(grade),
        )
    except ValueError:
        raise _damaged(row) from None
    if not (puzzle.line and puzzle.tempting.line and puzzle.difficulty in DIFFICULTIES):
        raise _damaged(row)
    return puzzle


def _cells(grid: Grid, names: str) -> Moves:
    return tuple(map(grid.parse, names.split()))


def _damaged(row: str) -> RecordError:
    return RecordError(Text('"{text}" is not a puzzle.', text=excerpt(row)))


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
