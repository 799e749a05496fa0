"""A position that is being set up, and may not be a possible one yet."""

from dataclasses import replace
from typing import NamedTuple, Self

from tictactoe.rules import Cell, Mark, Position, Variant, cells_in, usual_side


class Draft(NamedTuple):
    variant: Variant
    marks: tuple[tuple[Cell, Mark], ...] = ()
    """Oldest first."""
    side: Mark | None = None
    """Who moves, if the user has said."""
    region: Cell | None = None
    """A cell of the region that must be played, if there is one."""

    @classmethod
    def of(cls, position: Position) -> Self:
        variant, named = position.variant, position.state_cells()
        cells = named if variant.marks_age else cells_in(position.crosses | position.noughts)
        marks = tuple((cell, mark) for cell in cells if (mark := position.mark_at(cell)))
        usual = position.to_move is usual_side(position.crosses, position.noughts)
        region = named[0] if named and position.regions() else None
        return cls(variant, marks, None if usual else position.to_move, region)

    @property
    def to_move(self) -> Mark:
        return self.side or usual_side(*self._masks())

    def mark_at(self, cell: Cell) -> Mark | None:
        return dict(self.marks).get(cell)

    def with_mark(self, cell: Cell, mark: Mark | None) -> Self:
        others = tuple(placed for placed in self.marks if placed[0] != cell)
        return self._replace(marks=(*others, (cell, mark)) if mark else others)

    def position(self) -> Position:
        """Raises `IllegalPositionError`."""
        cells = [cell for cell, _ in self.marks] if self.variant.marks_age else [self.region]
        state = ",".join(self.variant.grid.names(cell for cell in cells if cell is not None))
        return self.variant.set_up(*self._masks(), self.to_move, state)

    def sketch(self) -> Position:
        """The marks alone, unchecked: enough to draw, and nothing to play from."""
        crosses, noughts = self._masks()
        return replace(self.variant.start(), crosses=crosses, noughts=noughts, to_move=self.to_move)

    def _masks(self) -> tuple[int, int]:
        crosses, noughts = (sum(1 << c for c, m in self.marks if m is mark) for mark in Mark)
        return crosses, noughts
