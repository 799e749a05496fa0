"""Random openings that give both sides a game."""

from dataclasses import replace
from random import Random

from tictactoe.engine.limit import Limit, Timer
from tictactoe.engine.methods import method_for, prepare_kernels
from tictactoe.engine.player import analyze
from tictactoe.engine.results import Goal, Query
from tictactoe.rules import Cell, Line, Position, Variant

_MARKS = (3, 4, 5)
_SPREAD = 2
"""How far the marks lie from their centre, at most."""
LEVEL = 0.15
"""The largest estimate that counts as level, on the scale from -1 to 1."""
_SEARCHES = ((2, 0.3), (5, 0.2), (9, LEVEL))
"""Ever greater depths, each with the estimate past which an opening is dropped."""
_MOST_TRIES = 400


def balanced_opening(variant: Variant, rng: Random, limit: Limit) -> Line:
    """A few moves from the start, after which the search sees no lead for either side.

    The searches are limited by depth, so a seed always gives the same opening. If time runs
    out first, the answer is the opening that came closest.
    """
    compiled = method_for(variant).compiled
    if compiled:
        prepare_kernels(limit)
    searches = _SEARCHES if compiled else _SEARCHES[:1]
    timer = Timer(limit)
    tried: list[tuple[int, float, Line]] = []
    for _ in range(_MOST_TRIES):
        position, moves = _scattered(variant, rng)
        for depth, most in searches:
            analysis = analyze(position, replace(limit, depth=depth), Query(Goal.MOVE))
            lead = abs(analysis.moves[analysis.best].outlook)
            tried.append((-depth, lead, moves))
            if lead > most or not timer.remaining:
                break
        else:
            return moves
        if not timer.remaining:
            break
    return min(tried)[-1]


def _scattered(variant: Variant, rng: Random) -> tuple[Position, Line]:
    """Marks around a random centre. Nearness to an edge is part of what evens a position out."""
    grid, position = variant.grid, variant.start()
    centre = [
        rng.randint(min(_SPREAD + 1, side // 2), max(side - _SPREAD - 2, side // 2))
        for side in grid
    ]
    moves: list[Cell] = []
    for _ in range(rng.choice(_MARKS)):
        near = [
            cell
            for cell in position.moves()
            if all(abs(a - b) <= _SPREAD for a, b in zip(grid.locate(cell), centre, strict=True))
        ]
        cell = rng.choice(near or position.moves())
        if (after := position.after(cell)).outcome:
            break
        position = after
        moves.append(cell)
    return position, tuple(moves)
