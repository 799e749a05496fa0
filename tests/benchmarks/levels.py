"""Each level against the one below.

The sides alternate, and five in a row starts from level openings, each played from both sides.
"""

from itertools import pairwise

from tests import cases
from tests.benchmarks.figures import Figure, share
from tictactoe.level import Level

LADDER_SECONDS = 0.2


def _ladder(game, least_for_best=0.7, openings=None):
    openings = openings or cases.level_openings(game, 20)
    for lower, higher in pairwise(Level):
        result = cases.match(higher, lower, game, 40, LADDER_SECONDS, openings=openings)
        yield share(
            f"`{game}`: `{higher}` against `{lower}`",
            result,
            least_for_best if higher is Level.BEST else 0.7,
        )


def gomoku_levels():
    yield from _ladder("gomoku", least_for_best=0.9)


def standard_levels():
    yield from _ladder("gomoku-standard")


def renju_levels():
    yield from _ladder("renju")


def ultimate_levels():
    yield from _ladder("ultimate", openings=[""])


def small_levels():
    for game in ("classic", "misere", "vanishing"):
        results = [cases.match(level, cases.sensible_player, game, 1000) for level in Level]
        lost = " / ".join(f"{result.losses / 10:.1f}" for result in results)
        scores = [result.score for result in results]
        taken = " / ".join(f"{100 * score:.1f}" for score in scores)
        yield Figure(
            f"`{game}`: `beginner` to `best` against a win-or-block player, 1,000 games each",
            f"points {taken}%; games lost {lost}%",
            "rising",
            scores == sorted(set(scores)),
        )


LONG = [
    small_levels,
    gomoku_levels,
    standard_levels,
    renju_levels,
    ultimate_levels,
]
