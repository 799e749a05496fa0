"""The alpha-beta windows with which the root asks for a move's score."""

from collections.abc import Callable

from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.scores import INFINITY, is_decisive

_ASPIRATION_DEPTH, _WIDEST_ASPIRATION = 3, 500

Search = Callable[[int, int, int], int | None]
"""From a depth below a move and a window, the move's score, or None if it is interrupted."""


def aspire(kernel: Kernel, search: Search, depth: int, expected: int) -> int | None:
    """Aspiration windows: search near the expected score, and widen the side that fails."""
    width, most = kernel.aspiration * (depth >= _ASPIRATION_DEPTH), _widest(kernel, depth)
    low, high = expected - width, expected + width
    while 0 < width < _WIDEST_ASPIRATION and abs(expected) < most:
        score, width = search(depth, low, high), 2 * width
        if score is None or low < score < high or is_decisive(score) or abs(score) >= most:
            return score
        low, high = (score - width, high) if score <= low else (low, score + width)
    return search(depth, -most, most)


def challenge(kernel: Kernel, search: Search, depth: int, alpha: int, reduction: int) -> int | None:
    """Principal variation search: null windows first, of which the first is reduced."""
    for look in sorted({depth - reduction, depth}):
        score = search(look, alpha, alpha + 1)
        if score is None or score <= alpha:
            return score
    exact = search(depth, alpha, max(alpha + 1, _widest(kernel, depth)))
    # The move is better, even if the time runs out before we know by how much.
    return score if exact is None else exact


def _widest(kernel: Kernel, depth: int) -> int:
    """A deep proof can take all the time that is left, so a round does not ask for one."""
    return kernel.beyond_estimates if depth >= _ASPIRATION_DEPTH else INFINITY
