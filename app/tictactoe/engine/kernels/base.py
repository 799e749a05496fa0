"""What the driver needs from a game's kernel."""

from abc import ABC, abstractmethod

from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.scores import INFINITY
from tictactoe.rules import Cell, Position

_UNREDUCED_MOVES, _LATE_MOVES, HOPELESS_MOVES = 8, 24, 40


class Kernel(ABC):
    """A position loaded into compiled code. Scores are for its side to move."""

    proof_range: int
    """With more open cells than this, a proof of a draw is not worth trying for."""
    aspiration = 0
    """How far the best move's score is expected to move in a round, or 0 to expect nothing."""
    beyond_estimates = INFINITY
    """From here on a score seems decided. Only a wider window makes `search` prove it."""
    confidence = 1.0
    """The factor that makes an estimate agree with results, on the public scale."""

    @abstractmethod
    def __init__(self, position: Position, memory: Memory) -> None: ...

    @property
    @abstractmethod
    def open_cells(self) -> int:
        """The most plies that the game can still last."""

    @abstractmethod
    def play(self, cell: Cell) -> None: ...

    @abstractmethod
    def take_back(self, cell: Cell) -> None: ...

    @abstractmethod
    def appraise(self) -> int:
        """A score with no search."""

    @abstractmethod
    def search(self, depth: int, alpha: int, beta: int) -> int:
        """A fail-soft alpha-beta score. A decisive one is a proof."""

    @abstractmethod
    def prove(self, attacker: int, within: int) -> int:
        """The plies in which `attacker` (0 is X) surely wins, up to `within`, or NO_WIN."""

    @property
    @abstractmethod
    def key(self) -> int:
        """The position's key in the table."""

    def win_by_fours(self) -> tuple[Cell, int] | None:
        """A winning move and its score, from a narrow search that sees further than `search`."""
        return None

    def win_by_threats(self) -> tuple[Cell, int] | None:
        """Likewise from a wider one. Asked again, it goes on from where it was interrupted."""
        return None

    def root_reduction(self, depth: int, index: int) -> int:
        """How many plies less a root move's first look gets, by its place in the list."""
        if depth <= 3 or index < _UNREDUCED_MOVES:
            return 0
        if index < HOPELESS_MOVES:
            return 1 if index < _LATE_MOVES else 2
        return depth // 2

    def cell_of(self, move: int) -> Cell:
        """The cell of a move as the table stores it."""
        return move
