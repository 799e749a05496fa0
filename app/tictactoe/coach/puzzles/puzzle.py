"""A puzzle, and what is proven about it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, cached_property
from hashlib import blake2b
from typing import NamedTuple

from tictactoe.coach.motifs import Motif
from tictactoe.rules import Cell, Moves, Position, Variant, find_variant, read_board
from tictactoe.rules.symmetry import mirrors

DIFFICULTIES = range(1, 6)
_ID_BYTES = 6


class Task(StrEnum):
    """What a puzzle asks for: a win, or a move that does not lose."""

    WIN = auto()
    HOLD = auto()


class Flaw(StrEnum):
    """What is proven against a move."""

    LOSES = auto()
    DRAWS = auto()
    ESCAPES = auto()
    """After the reply there is no win in the moves that are left. A later one is not ruled out."""


class Refutation(NamedTuple):
    flaw: Flaw
    line: Moves
    """The wrong move, and what follows."""


@dataclass(frozen=True)
class Puzzle:
    """A position, its task, a solution and a natural wrong move."""

    variant: Variant
    board: str
    goal: Task
    line: Moves
    """A win against the most stubborn defence, to the end of the game. For a hold, one move."""
    answers: Moves
    """The first moves known to do the job. In a hold, every other move is proven to lose."""
    exact: bool
    """Of a win: no quicker one exists. Of a hold: the answers are proven not to lose."""
    tempting: Refutation
    """Its line is empty in a problem from a file."""
    last_move: Cell | None = None
    motif: Motif = Motif.ESTIMATE
    difficulty: int = DIFFICULTIES[0]

    @cached_property
    def position(self) -> Position:
        return read_board(self.variant, self.board)

    @property
    def moves(self) -> int:
        """How many moves the solver makes: the N of "win in N"."""
        return (len(self.line) + 1) // 2

    @property
    def id(self) -> str:
        return puzzle_id(self.variant.name, self.board)


@cache
def puzzle_id(game: str, board: str) -> str:
    """A name that follows from the position alone, and is the same for a mirror image."""
    try:
        image = min(_images(find_variant(game), board))
    except (ValueError, LookupError):
        image = board  # From a damaged row of the library. It matches no puzzle.
    return f"{game}-{blake2b(image.encode(errors='replace'), digest_size=_ID_BYTES).hexdigest()}"


def _images(variant: Variant, board: str) -> list[str]:
    """The board in each mirror. Any third field of board text is a list of cells."""
    drawing, side, *state = board.split()
    marks, grid = drawing.replace("/", ""), variant.grid
    named = [grid.parse(name) for field in state for name in field.split(",")]
    return [
        " ".join(["".join([marks[c] for c in mirror]), side, *grid.names(map(mirror.index, named))])
        for mirror in (tuple(range(grid.size)), *mirrors(grid))
    ]
