"""Vanishing marks: each side keeps only its latest three."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from tictactoe.errors import IllegalPositionError, TicTacToeError
from tictactoe.rules.base import Ending, Mark, Outcome, Position, Threat, Variant
from tictactoe.rules.grid import Cell, Grid, Line, cells_in, mask_of
from tictactoe.text import Text

Counts = Any
"""How often each state has come, as an immutable value that is cheap to extend.

It is a trie on the state's hash. Its leaves are frozensets of (state, which occurrence).
"""

_BITS, _LEVELS = 4, 4
_BRANCHES = 1 << _BITS

_EMPTY: list[Counts] = [frozenset()]
while len(_EMPTY) <= _LEVELS:
    _EMPTY.append((_EMPTY[-1],) * _BRANCHES)
NOTHING_SEEN: Counts = _EMPTY[_LEVELS]


def noted(counts: Counts, state: Hashable, key: int, levels: int = _LEVELS) -> tuple[Counts, int]:
    """The counts with one more occurrence of the state, and which occurrence that is.

    Only one path is copied, so a move costs the same however long the game. `key` is a hash of the
    state that is the same on every run, so that a pickled position still counts rightly.
    """
    if not levels:
        occurrence = 1 + sum(seen == state for seen, _ in counts)
        return counts | {(state, occurrence)}, occurrence
    index = key % _BRANCHES
    branch, occurrence = noted(counts[index], state, key >> _BITS, levels - 1)
    return (*counts[:index], branch, *counts[index + 1 :]), occurrence


def seen_times(counts: Counts, times: int, levels: int = _LEVELS) -> Iterator[Any]:
    """The states that have come at least so many times."""
    if not levels:
        yield from (state for state, occurrence in counts if occurrence == times)
    elif counts is not _EMPTY[levels]:
        for branch in counts:
            yield from seen_times(branch, times, levels - 1)


MARKS_KEPT = 6
REPEATS_TO_DRAW = 3
_GAP = -1
"""Stands for a mark that a side of a set-up position lacks, so that the sides still alternate."""
_REPEATED = "="

State = tuple[Line, Mark]
"""What can repeat: the marked cells, oldest first, and the side to move."""


def advance(marked: Line, cell: Cell) -> Line:
    return _trimmed((*marked, cell)[-MARKS_KEPT:])


def _trimmed(marked: Line) -> Line:
    return _trimmed(marked[1:]) if marked and marked[0] == _GAP else marked


def _without_gaps(marked: Line) -> Line:
    return tuple(cell for cell in marked if cell != _GAP) if _GAP in marked else marked


def last_movers_cells(marked: Line) -> Line:
    return _without_gaps(marked[::-2])


class Vanishing(Variant):
    name = "vanishing"
    grid = Grid(3, 3)
    length = 3
    has_cycles = True
    marks_age = True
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

    def set_up(self, crosses: int, noughts: int, to_move: Mark, state: str = "") -> Position:
        """`state` lists the marked cells, oldest first. With none, they age in reading order."""
        if max(crosses.bit_count(), noughts.bit_count()) > MARKS_KEPT // 2:
            raise IllegalPositionError(Text("A side can have only three marks in this game."))
        marks = (crosses | noughts).bit_count()
        position = VanishingPosition(self, crosses, noughts, to_move, marks)
        wins = [
            Outcome(mark, Ending.LINE, (cells_in(line),))
            for mark in Mark
            for line in self.lines
            if position.marks(mark) & line == line
        ]
        ages = self._oldest_first(crosses | noughts, state.removesuffix(_REPEATED))
        turns = [_GAP] * MARKS_KEPT
        for first, mark in enumerate((to_move, to_move.other)):
            cells = [cell for cell in ages if position.mark_at(cell) is mark]
            turns[first + MARKS_KEPT - 2 * len(cells) :: 2] = cells
        marked = _trimmed(tuple(turns))
        outcome = position.judged(wins).outcome
        if state.endswith(_REPEATED):
            outcome = outcome or Outcome(None, Ending.REPETITION)
        seen = _noted(position.seen, (marked, to_move))[0] if marked else position.seen
        return replace(position, outcome=outcome, marked=marked, seen=seen)

    def _oldest_first(self, marks: int, names: str) -> Line:
        try:
            cells = tuple(map(self.grid.parse, names.split(","))) if names else cells_in(marks)
        except TicTacToeError:
            cells = (_GAP,)
        if tuple(sorted(cells)) != cells_in(marks):
            raise IllegalPositionError(
                Text("After the side to move, list each marked cell once, oldest first: b2,a1.")
            )
        return cells


def _noted(seen: Counts, state: State) -> tuple[Counts, int]:
    return noted(seen, state, hash((state[0], state[1] is Mark.O)))


@dataclass(frozen=True, slots=True, repr=False)
class VanishingPosition(Position):
    marked: Line = ()
    """The marked cells, oldest first."""
    seen: Counts = field(default_factory=lambda: NOTHING_SEEN, hash=False)

    def after(self, cell: Cell) -> Position:
        marked = advance(self.marked, cell)
        seen, occurrence = _noted(self.seen, (marked, self.to_move.other))
        movers = mask_of(last_movers_cells(marked))
        others = mask_of(_without_gaps(marked)) ^ movers
        outcome = None
        if lines := self.variant.completed(movers, cell):
            outcome = Outcome(self.to_move, Ending.LINE, lines)
        elif occurrence == REPEATS_TO_DRAW:
            outcome = Outcome(None, Ending.REPETITION)
        crosses, noughts = (others, movers) if self.to_move is Mark.O else (movers, others)
        return VanishingPosition(
            self.variant, crosses, noughts, self.to_move.other, self.ply + 1, outcome, marked, seen
        )

    def state(self) -> str:
        repeated = self.outcome and self.outcome.ending is Ending.REPETITION
        ages = ",".join(self.variant.grid.names(_without_gaps(self.marked)))
        return ages + _REPEATED if repeated else ages

    def drawn_states(self) -> frozenset[State]:
        """The states that end the game if they come again."""
        return frozenset(seen_times(self.seen, REPEATS_TO_DRAW - 1))

    def fading(self) -> Line:
        oldest = self.marked[: max(0, len(self.marked) - MARKS_KEPT + 2)]
        return () if self.outcome else _without_gaps(oldest)

    def open_lines(self, mark: Mark) -> list[int]:
        blockers = self.marks(mark.other) | mask_of(self.fading())
        return [line for line in self.variant.lines if not line & blockers]

    def threats(self, mark: Mark) -> tuple[Threat, ...]:
        return self.gaps(mark)

    def forks(self, mark: Mark) -> dict[Cell, tuple[Line, ...]]:
        """A line may fade before it is finished, so only a search can tell a fork."""
        return {}
