"""Long matches: against other programs, and each level against the one below.

The sides alternate, and five in a row starts from level openings, each played from both sides.
"""

from contextlib import closing
from itertools import pairwise

import tictactoe
from tests import cases, peers
from tests.benchmarks.figures import Figure, share
from tictactoe.level import Level
from tictactoe.players.score import MatchResult

BSD_TIMEOUT = 30
LADDER_SECONDS = 0.2


def bsd_gomoku():
    if not peers.BsdGomoku.PROGRAM:
        yield Figure("Against BSD gomoku", "not run: install bsdgames", met=False)
        return
    with closing(peers.BsdPlayer(BSD_TIMEOUT)) as bsd:
        result = tictactoe.match("best", bsd, "19x19k5", 56, 1, seed=1)
    finished = MatchResult.of([game for game in result.games if not game.forfeit], paired=False)
    yield share("`19x19k5` against BSD gomoku, 1 s a move", finished, 0.85)
    work = f"… games left out because it took over {BSD_TIMEOUT} s for a move"
    yield Figure(work, str(result.opponent_forfeits))


def gomoku_mcts():
    result = cases.match("best", peers.MctsPlayer("gomoku"), "gomoku", 20, 1)
    yield share("Gomoku against OpenSpiel's MCTS, 1 s a move", result, 0.95)


def ultimate_mcts():
    result = cases.match("best", peers.MctsPlayer("ultimate"), "ultimate", 100, 0.2, openings=[""])
    yield share("Ultimate against OpenSpiel's MCTS, 0.2 s a move", result, 0.70)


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


BENCHMARKS = [
    small_levels,
    gomoku_levels,
    standard_levels,
    renju_levels,
    ultimate_levels,
    gomoku_mcts,
    ultimate_mcts,
    bsd_gomoku,
]
