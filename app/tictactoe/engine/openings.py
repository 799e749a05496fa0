"""Random openings that give both sides a game."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random

from tictactoe.engine.limit import Limit, Timer
from tictactoe.engine.methods import Method, method_for
from tictactoe.engine.results import Goal, Query
from tictactoe.rules import Cell, Line, Position, Variant, cells_in

_MARKS = (3, 4, 5)
_SPREAD = 2
"""How far the marks lie from their centre, at most."""
LEVEL = 0.15
"""The largest estimate that counts as level, on the scale from -1 to 1."""
_SEARCHES = ((2, 0.15), (5, 0.05), (9, 0.0))
"""Ever greater depths, each with how far past level an estimate may lie for the search to go on."""
_MOST_TRIES = 400


def balanced_opening(variant: Variant, rng: Random, limit: Limit) -> Line:
    """A few moves from the start, after which the search sees no lead for either side."""
    return most_balanced(lambda: scattered(variant.start(), rng), method_for(variant), limit)


def most_balanced(
    draw: Callable[[], tuple[Position, Line]], method: Method, limit: Limit, level: float = LEVEL
) -> Line:
    """The first of the openings that `draw` gives whose estimate stays within `level`.

    The searches are limited by depth, so a seed always gives the same opening. If time runs
    out first, the answer is the opening that came closest.
    """
    searches = _SEARCHES if method.compiled else _SEARCHES[:1]
    timer = Timer(limit)
    tried: list[tuple[int, float, Line]] = []
    for _ in range(_MOST_TRIES):
        position, moves = draw()
        for depth, leeway in searches:
            seconds = None if limit.seconds is None else timer.remaining
            rest = replace(limit, depth=depth, seconds=seconds, usual_seconds=math.inf)
            analysis = method.search(position, rest, Query(Goal.MOVE))
            lead = abs(analysis.moves[analysis.best].outlook)
            if not timer.remaining:
                return min(tried)[-1] if tried else moves
            tried.append((-depth, lead, moves))
            if lead > level + leeway:
                break
        else:
            return moves
    return min(tried)[-1]


def scattered(position: Position, rng: Random, count: int | None = None) -> tuple[Position, Line]:
    """More marks, around one that is there or else around a random centre.

    Nearness to an edge is part of what evens a position out.
    """
    grid = position.variant.grid
    centre = [
        rng.randint(min(_SPREAD + 1, side // 2), max(side - _SPREAD - 2, side // 2))
        for side in grid
    ]
    if marks := cells_in(position.crosses | position.noughts):
        centre = list(grid.locate(rng.choice(marks)))
    moves: list[Cell] = []
    for _ in range(count or rng.choice(_MARKS)):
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
