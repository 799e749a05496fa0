"""A puzzle as one line of tab-separated text, as it is shipped and stored."""

from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles.puzzle import DIFFICULTIES, Flaw, Puzzle, Refutation, Task
from tictactoe.errors import RecordError
from tictactoe.rules import Grid, Moves, find_variant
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
