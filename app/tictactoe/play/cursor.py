"""A place in a game tree."""

from typing import NamedTuple, Self

from tictactoe.play.record import GameRecord
from tictactoe.rules import Cell, Line, Position


class Cursor(NamedTuple):
    path: Line
    positions: tuple[Position, ...]
    """The start, and the position after each move of the path."""

    @classmethod
    def at_end_of(cls, record: GameRecord) -> Self:
        return cls(record.moves, record.positions)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def last_move(self) -> Cell | None:
        return self.path[-1] if self.path else None

    def to(self, path: Line) -> Self:
        """Only the moves that differ are played, and each is checked."""
        positions = list(self.positions[: shared_length(self.path, path) + 1])
        for move in path[len(positions) - 1 :]:
            positions[-1].check(move)
            positions.append(positions[-1].after(move))
        return type(self)(path, tuple(positions))


def shared_length(one: Line, other: Line) -> int:
    """How many moves two paths begin with alike."""
    differences = (ply for ply, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
