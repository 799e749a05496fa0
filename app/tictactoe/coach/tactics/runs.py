"""A short search for a run of fours (VCF), which needs no kernel and takes a few milliseconds."""

from collections import deque
from typing import NamedTuple

from tictactoe.coach.tactics.shapes import Stones
from tictactoe.rules import Cell, Line, cells_in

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
