"""What the board shows. It describes a position; it never says which game this is."""

from collections.abc import Mapping
from typing import NamedTuple

from tictactoe.engine import MoveValue
from tictactoe.game.tree import Markup
from tictactoe.phrases.sides import shows_stones
from tictactoe.rules import Cell, Line, Mark, Position


class Overlay(NamedTuple):
    """What is drawn on top, by the coach, an annotator or an opening rule."""

    suggested: Line = ()
    """Good moves. A star means this, and nothing else."""
    lines: tuple[Line, ...] = ()
    expected: Line = ()
    """Drawn as numbered ghost marks."""
    values: Mapping[Cell, MoveValue] | None = None
    """Best first."""
    exact: bool = False
    """Whether the distances in `values` are exact."""
    fault: tuple[Cell, str] | None = None
    """A bad move and its sign, such as "??"."""
    counted: tuple[tuple[Mark, Line], ...] = ()
    """The lines that an evaluation counted, each with its side."""
    threats: tuple[Line, ...] = ()
    """Lines to beware of: the opponent's, or those that make a cell forbidden."""
    danger: Line = ()
    """Cells where the opponent threatens to play."""
    points: Line = ()
    """Other cells that a sentence names."""
    regions: tuple[Line, ...] = ()
    """The cells of each region that it names."""
    played: Line = ()
    """The moves that have led up to `expected`. The numbers count on from them."""
    offered: Line = ()
    """The moves on offer under an opening rule."""
    stored: Line = ()
    """The next moves that a study's tree holds."""
    markup: tuple[Markup, ...] = ()


class Scene(NamedTuple):
    position: Position
    last_move: Cell | None = None
    playable: bool = False
    """Whether a person may move now."""
    overlay: Overlay = Overlay()
    numbers: Mapping[Cell, int] | None = None
    """Move numbers, to write on the marks."""
    stones: bool = False
    """Black and white stones on a wooden board, in place of X and O on paper."""
    editing: bool = False
    """A position is being set up, so every cell takes a click."""
    allowed: Line | None = None
    """The only cells that an opening rule allows now."""

    def follows(self, before: Position) -> bool:
        """Whether the last move was played in that position."""
        move = self.last_move
        return move in before.moves() and move is not None and before.after(move) == self.position

    def invites(self, cell: Cell) -> bool:
        """Whether a click on the cell would do something."""
        if self.allowed is not None:
            return cell in self.allowed
        return self.editing or (self.playable and not self.position.refusal(cell))


class Pointer(NamedTuple):
    """The passing state of the widget."""

    hovered: Cell | None = None
    """By the mouse, or by the keys since the position last changed."""
    ring: Cell | None = None
    stroke: float = 1.0
    """How much of the last move has been drawn."""


def scene_of(position: Position, last_move: Cell | None = None) -> Scene:
    """With marks or stones, as the settings have it."""
    return Scene(position, last_move, stones=shows_stones(position.variant))
