"""Vanishing marks: each side keeps only its latest three."""

from dataclasses import dataclass

from tictactoe.rules.base import Ending, Game, Mark, Outcome, Position
from tictactoe.rules.grid import Cell, Grid, Line, mask_of
from tictactoe.text import Text

MARKS_KEPT = 6
REPEATS_TO_DRAW = 3
_BUCKETS = 128

State = tuple[Line, int]
"""What can repeat: the marked cells, oldest first, and the side to move (0 is X)."""


def advance(marked: Line, cell: Cell) -> Line:
    return (*marked, cell)[-MARKS_KEPT:]


def last_movers_cells(marked: Line) -> Line:
    return marked[::-2]


class Vanishing(Game):
    name = "vanishing"
    grid = Grid(3, 3)
    length = 3
    has_cycles = True
    title = Text("Vanishing")
    summary = Text("Three in a row wins, but your fourth mark lifts your oldest.")
    instructions = (
        Text("Take turns to mark an empty cell. X goes first."),
        Text("You keep three marks. Your next one lifts the oldest, which is shown faded."),
        Text("A faded mark still blocks its cell, but it cannot be part of your line."),
        Text("Three in a row wins. The same position for the third time is a draw."),
    )
    sample = "b2 a3 c3 a1 a2 c2"

    def start(self) -> Position:
        return VanishingPosition(self)


@dataclass(frozen=True, slots=True, repr=False)
class VanishingPosition(Position):
    marked: Line = ()
    """The marked cells, oldest first."""
    seen: tuple[frozenset[tuple[State, int]], ...] = (frozenset(),) * _BUCKETS
    """Each state so far, paired with 1, and also with 2 if it has come twice.

    It is split into buckets so that a move copies a small part, however long the game.
    """

    def after(self, cell: Cell) -> Position:
        marked = advance(self.marked, cell)
        state = marked, (self.ply + 1) % 2
        index = hash(state) % _BUCKETS
        bucket = self.seen[index]
        occurrence = 1 + ((state, 1) in bucket) + ((state, 2) in bucket)
        movers = mask_of(last_movers_cells(marked))
        others = mask_of(marked) ^ movers
        outcome = None
        if lines := self.game.completed(movers, cell):
            outcome = Outcome(self.to_move, Ending.LINE, lines)
        elif occurrence == REPEATS_TO_DRAW:
            outcome = Outcome(None, Ending.REPETITION)
        crosses, noughts = (others, movers) if self.ply % 2 else (movers, others)
        seen = (*self.seen[:index], bucket | {(state, occurrence)}, *self.seen[index + 1 :])
        return VanishingPosition(self.game, crosses, noughts, self.ply + 1, outcome, marked, seen)

    def drawn_states(self) -> frozenset[State]:
        """The states that end the game if they come again."""
        seen = (entry for bucket in self.seen for entry in bucket)
        return frozenset(state for state, count in seen if count == REPEATS_TO_DRAW - 1)

    def fading(self) -> Line:
        return () if self.outcome else self.marked[: max(0, len(self.marked) - MARKS_KEPT + 2)]

    def open_lines(self, mark: Mark) -> list[int]:
        blockers = self.marks(mark.other) | mask_of(self.fading())
        return [line for line in self.game.lines if not line & blockers]
