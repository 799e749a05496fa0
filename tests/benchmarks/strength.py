"""Five in a row against other Gomocup programs, which lie outside the project.

RAPFI is the path of Rapfi, set to its classical evaluation, and RELEASE that of an earlier
`pbrain-tictactoe`. A row is not measured without its program. GAMES and MOVE_SECONDS shorten
the matches.
"""

import os
import subprocess
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
from scipy.special import expit, logit

import tictactoe
from tests import cases
from tests.benchmarks.figures import Figure, not_measured, share
from tictactoe import engine
from tictactoe.engine import Goal, Limit, Query, SearchMemory
from tictactoe.level import Level
from tictactoe.players.base import LevelPlayer
from tictactoe.players.gomocup import GomocupProgram
from tools.learning import MATCH_NODES

SECONDS = float(os.environ.get("MOVE_SECONDS", 0.3))
OPENING_SEED = 11_000
"""Nothing was trained or tuned on the openings of this seed and those after it."""


def _row(work, ours, theirs, game, games, least, seconds=SECONDS):
    games = int(os.environ.get("GAMES", games))
    openings = cases.level_openings(game, games // 2, OPENING_SEED)
    result = cases.match(ours, theirs, game, games, seconds, openings=openings)
    return share(f"`{game}`: {work}, {SECONDS} s a move", result, least)


def _against(variable, name, game, games, least, seconds=SECONDS):
    if not (path := os.environ.get(variable)):
        return not_measured(f"`{game}`: against {name}", variable)
    with closing(GomocupProgram(Path(path), {"thread_num": 1})) as theirs:
        ours = LevelPlayer(Level.BEST, threads=1)
        return _row(f"against {name}", ours, theirs, game, games, least, seconds)


def rapfi():
    yield _against("RAPFI", "Rapfi", "gomoku", 192, 0.75)


def rapfi_with_odds():
    name = "Rapfi with ten times our time"
    yield _against("RAPFI", name, "gomoku", 64, 0.55, (SECONDS, 10 * SECONDS))


def rapfi_at_club_rules():
    for game in ("gomoku-standard", "renju"):
        yield _against("RAPFI", "Rapfi", game, 96, 0.70)


def _ready_release():
    """Its path. Until it has compiled its kernels, a weaker search would play for it."""
    if path := os.environ.get("RELEASE"):
        os.environ.pop("PYTHONPATH", None)  # It would load our code in place of its own.
        subprocess.check_output([Path(path).with_name("tictactoe"), "warm-up"])
    return path


def release():
    _ready_release()
    # Our brain keeps back a tenth of its time and 30 ms, so it is given that much more.
    yield _against("RELEASE", "the release", "gomoku", 192, 0.65, (SECONDS, (SECONDS + 0.03) / 0.9))


def lower_levels():
    """The levels that search must be neither stronger nor weaker than they were."""
    if not (path := _ready_release()):
        yield not_measured("The levels against the release's", "RELEASE")
        return
    games = int(os.environ.get("GAMES", 200))
    for game in ("gomoku", "renju"):
        openings = cases.level_openings(game, min(games // 2, 25))
        for level in (Level.MEDIUM, Level.HARD):
            with closing(GomocupProgram(Path(path), arguments=["--level", level])) as theirs:
                # Both are limited by depth, so the time only has to be enough.
                result = cases.match(level, theirs, game, games, 5, openings=openings)
            figure = share(f"`{game}`: `{level}` against the release's", result)
            yield figure._replace(target="40% to 60%", met=0.4 <= result.score <= 0.6)


def chances():
    """Each estimate of a game of self-play, against how that game ended."""
    games, tenths, swings = int(os.environ.get("GAMES", 600)), defaultdict(list), []
    # The confidence was fitted to the games of lower seeds.
    for seed in range(1000, 1000 + games):
        estimates, result = _estimated_game(("gomoku", "renju", "gomoku-standard")[seed % 3], seed)
        for ply, estimate in estimates.items():
            chance, points = (1 + estimate) / 2, (1 + result * (-1) ** ply) / 2
            tenths[int(10 * chance)].append((chance, points))
            # Both are for the side to move, so they should cancel out.
            swings += [(estimate + estimates[ply + 1]) / 2] if ply + 1 in estimates else []
    for tenth, pairs in sorted(tenths.items()):
        said, taken = (100 * fmean(column) for column in zip(*pairs, strict=True))
        yield Figure(
            f"A chance of {10 * tenth}% to {10 * tenth + 10}%, in {games} games",
            f"{said:.1f}% said, {taken:.1f}% taken, in {len(pairs):,} positions",
            "within 7 points",
            abs(said - taken) <= 7,
        )
    said, taken = np.array([pair for pairs in tenths.values() for pair in pairs]).T
    factors = np.arange(0.3, 3, 0.02)
    fitted = expit(factors[:, None] * logit(said))
    best = factors[np.argmax((taken * np.log(fitted) + (1 - taken) * np.log1p(-fitted)).sum(1))]
    yield Figure("… the factor on the kernel's confidence that fits them best", f"{best:.2f}")
    yield Figure("… the mean swing to the side to move", f"{100 * fmean(swings):+.1f} points")


def _estimated_game(game, seed):
    """The estimates by ply, and the result for X from -1 to 1. The opening need not be level."""
    position, rng, estimates = tictactoe.position(game), Random(seed), {}
    for _ in range(rng.randint(3, 8)):
        position = position.play(cases.level_move(position, "easy", rng))
    query = Query(Goal.MOVE, memory=SearchMemory(most_bytes=1 << 20))
    while not position.result:
        found = engine.analyze(position, Limit(nodes=MATCH_NODES), query)
        best = found.moves[found.best]
        if found.value != "unproven":
            return estimates, best.outlook * (-1) ** position.ply
        if best.score is not None:
            estimates[position.ply] = best.score
        position = position.play(found.best)
    return estimates, {"x": 1, "o": -1, "draw": 0}[position.result]


def threads():
    players = (LevelPlayer(Level.BEST, count) for count in (2, 1))
    yield _row("two threads against one", *players, "gomoku", 96, 0.6)


LONG = [
    rapfi,
    rapfi_with_odds,
    rapfi_at_club_rules,
    release,
    lower_levels,
    chances,
    threads,
]
