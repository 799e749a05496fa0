"""What the board shows. It describes a position; it never says which game this is."""

from collections.abc import Mapping
from typing import NamedTuple

from tictactoe.engine import MoveValue
from tictactoe.rules import Cell, Line, Position


class Overlay(NamedTuple):
    """What the coach draws on top."""

    suggested: Line = ()
    lines: tuple[Line, ...] = ()
    expected: Line = ()
    """Drawn as numbered ghost marks."""
    values: Mapping[Cell, MoveValue] | None = None
    """Best first."""
    exact: bool = False
    """Whether the distances in `values` are exact."""
    fault: tuple[Cell, str] | None = None
    """A bad move and its sign, such as "??"."""


class Scene(NamedTuple):
    position: Position
    last_move: Cell | None = None
    playable: bool = False
    """Whether a person may move now."""
    overlay: Overlay = Overlay()


class Pointer(NamedTuple):
    """The passing state of the widget."""

    hovered: Cell | None = None
    ring: Cell | None = None
    stroke: float = 1.0
    """How much of the last move has been drawn."""
