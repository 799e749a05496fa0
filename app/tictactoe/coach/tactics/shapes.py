"""The shapes of five in a row: what a side has, and what one more mark would make.

A four is one move short of five, and an open four has two such moves. An open three is one
allowed move short of an open four, and an open two is one short of that.
"""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from tictactoe.coach.motifs import Motif
from tictactoe.rules import Cell, FiveRule, Grid, Line, Mark, Position, Variant, cells_in, fouls
from tictactoe.rules.in_a_row import FIVE

FORKS = (Motif.OPEN_FOUR, Motif.DOUBLE_FOUR, Motif.FOUR_THREE, Motif.DOUBLE_THREE)
"""The shapes that one block does not stop, strongest first."""


class Formation(NamedTuple):
    motif: Motif
    lines: tuple[Line, ...]
    """The marks along each line that takes part."""


class _Span(NamedTuple):
    """Five cells, where a five can stand, or six, where an open four can."""

    step: int
    cells: int
    inner: int
    """The cells that the marks go on."""
    flanks: int
    """The cells just outside, where a mark would make the line too long."""


class Stones(NamedTuple):
    """The board as one side sees it, whoever is to move."""

    variant: Variant
    mark: Mark
    mine: int
    theirs: int

    @classmethod
    def of(cls, position: Position, mark: Mark) -> Self:
        return cls(position.variant, mark, position.marks(mark), position.marks(mark.other))

    @property
    def opponent(self) -> "Stones":
        return Stones(self.variant, self.mark.other, self.theirs, self.mine)

    def plus(self, cell: Cell) -> "Stones":
        return Stones(self.variant, self.mark, self.mine | 1 << cell, self.theirs)

    def minus(self, cell: Cell) -> "Stones":
        """Once the opponent has taken the cell."""
        return Stones(self.variant, self.mark, self.mine, self.theirs | 1 << cell)

    def may_play(self, cell: Cell) -> bool:
        if self.variant.five_rule is FiveRule.RENJU and self.mark is Mark.X:
            return not fouls.foul_at(self.variant.grid, self.mine, self.theirs, cell)
        return True

    def gaps(self, count: int, through: Cell | None = None) -> int:
        """The free cells of each possible five that holds just so many marks."""
        if through is None:
            lines = (
                line
                for line in self.variant.lines
                if (line & self.mine).bit_count() == count and not line & self.theirs
            )
            spans = self._held([_fives(self.variant.grid)[line] for line in lines], count)
        else:
            spans = self._held(_spans_through(self.variant.grid, FIVE)[through], count)
        found = 0
        for span in spans:
            found |= span.cells
        return found & ~self.mine

    def fours(self, through: Cell) -> tuple[Line, ...]:
        """The five cells of each four."""
        spans = self._held(_spans_through(self.variant.grid, FIVE)[through], 4)
        return tuple(cells_in(span.cells) for span in spans)

    def open_threes(self, through: Cell) -> dict[int, Line]:
        """The marks of each, by direction."""
        return {
            span.step: cells_in(span.inner & self.mine)
            for span in self._held(_spans_through(self.variant.grid, FIVE + 1)[through], 3)
            if self.may_play((span.inner & ~self.mine).bit_length() - 1)
        }

    def all_open_threes(self) -> set[Line]:
        if not self.gaps(3):
            return set()
        return {line for cell in cells_in(self.mine) for line in self.open_threes(cell).values()}

    def shape_at(self, cell: Cell) -> Formation | None:
        """The strongest shape that a mark on this free cell would make."""
        after = self.plus(cell)
        fives, sixes = (_spans_through(self.variant.grid, n)[cell] for n in (FIVE, FIVE + 1))
        if open_fours := after._marks(sixes, 4):
            return Formation(Motif.OPEN_FOUR, tuple(open_fours.values()))
        if after.gaps(4, cell).bit_count() > 1:
            return Formation(Motif.DOUBLE_FOUR, after.fours(cell))
        four = after._marks(fives, 4)
        threes = tuple(line for step, line in after.open_threes(cell).items() if step not in four)
        if four:
            return Formation(Motif.FOUR_THREE if threes else Motif.FOUR, after.fours(cell) + threes)
        if threes:
            return Formation(Motif.DOUBLE_THREE if len(threes) > 1 else Motif.OPEN_THREE, threes)
        building = after._marks(sixes, 2) | after._marks(fives, 3)
        return Formation(Motif.JOIN, tuple(building.values())) if len(building) > 1 else None

    def forks(self) -> dict[Cell, Formation]:
        """Each allowed move that makes one of the `FORKS`, strongest first."""
        shapes = ((cell, self.shape_at(cell)) for cell in cells_in(self.gaps(2) | self.gaps(3)))
        found = [(c, s) for c, s in shapes if s and s.motif in FORKS and self.may_play(c)]
        return dict(sorted(found, key=lambda fork: FORKS.index(fork[1].motif)))

    def _marks(self, spans: list[_Span], count: int) -> dict[int, Line]:
        return {span.step: cells_in(span.inner & self.mine) for span in self._held(spans, count)}

    def _held(self, spans: list[_Span], count: int) -> Iterator[_Span]:
        rule, mine, theirs = self.variant.five_rule, self.mine, self.theirs
        exact = rule is FiveRule.STANDARD or (rule is FiveRule.RENJU and self.mark is Mark.X)
        for span in spans:
            if (marks := span.cells & mine).bit_count() == count and not span.cells & theirs:
                too_long = exact and span.flanks & mine
                if marks & span.inner == marks and not too_long:
                    yield span


def _spans(grid: Grid, length: int) -> Iterator[_Span]:
    for line, flanks in grid.flanks(length).items():
        first, second, *_, last = cells_in(line)
        inner = line if length == FIVE else line ^ 1 << first ^ 1 << last
        yield _Span(second - first, line, inner, flanks)


@lru_cache(maxsize=2)
def _fives(grid: Grid) -> dict[int, _Span]:
    return {span.cells: span for span in _spans(grid, FIVE)}


@lru_cache(maxsize=4)
def _spans_through(grid: Grid, length: int) -> list[list[_Span]]:
    through: list[list[_Span]] = [[] for _ in range(grid.size)]
    for span in _spans(grid, length):
        for cell in cells_in(span.inner):
            through[cell].append(span)
    return through


_MOST_FOURS = 120


class Run(NamedTuple):
    moves: Line = ()
    """Each four and its block, up to the four that cannot be blocked."""
    ruled_out: bool = False
    """There is no run. A search that gives up finds none, but does not say so."""


def run_of_fours(stones: Stones, first: Cell | None = None) -> Run:
    """The shortest run, if it were this side's turn. It must have no four yet."""
    start: tuple[Line, Stones, int, int] = ((), stones, stones.gaps(3), stones.opponent.gaps(4))
    waiting, seen, tried = deque([start]), set(), 0
    while waiting:
        moves, stones, chances, must_block = waiting.popleft()
        if must_block.bit_count() > 1:
            continue
        for cell in cells_in(must_block or chances) if moves or first is None else (first,):
            after = stones.plus(cell)
            if must_block & ~after.mine or not (ends := after.gaps(4, cell)):
                continue
            if (tried := tried + 1) > _MOST_FOURS:
                return Run()
            if not stones.may_play(cell):
                continue
            block = ends.bit_length() - 1
            if ends.bit_count() > 1 or not after.opponent.may_play(block):
                return Run((*moves, cell))
            after = after.minus(block)
            if after not in seen:
                seen.add(after)
                more = (chances | after.gaps(3, cell)) & ~(after.mine | after.theirs)
                waiting.append(((*moves, cell, block), after, more, after.opponent.gaps(4, block)))
    return Run(ruled_out=True)
