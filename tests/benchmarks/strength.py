"""Five in a row against other Gomocup programs, which lie outside the project.

RAPFI is the path of Rapfi, set to its classical evaluation, and RELEASE that of an earlier
`pbrain-tictactoe`. A row is skipped without its program. GAMES and MOVE_SECONDS shorten
the matches.
"""

import os
import shlex
import tempfile
from contextlib import closing
from pathlib import Path

from tests import cases
from tests.benchmarks.figures import Figure, share
from tictactoe.engine.kernels.rows import selectivity
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.kernels.rows.weights import rules_of_thumb
from tictactoe.level import Level
from tictactoe.players.gomocup import GomocupProgram
from tictactoe.players.levels import LevelPlayer
from tools.learning import MATCH_NODES, Candidate

SECONDS = float(os.environ.get("MOVE_SECONDS", 0.3))
TECHNIQUES = (
    "FUTILITY",
    "QUIESCENCE",
    "SINGULAR",
    "KILLERS",
    "HISTORY",
    "PRUNING",
    "EXTENSIONS",
    "REDUCTIONS",
)


def _row(work, ours, theirs, game, games, least, seconds=SECONDS):
    games = int(os.environ.get("GAMES", games))
    rows = cases.table("openings.tsv") if game == "gomoku" else []
    openings = [row["moves"] for row in rows]
    openings += cases.level_openings(game, games // 2 - len(openings))
    result = cases.match(ours, theirs, game, games, seconds, openings=openings)
    return share(f"`{game}`: {work}, {SECONDS} s a move", result, least)


def _against(variable, name, game, games, least, seconds=SECONDS):
    if not (path := os.environ.get(variable)):
        return Figure(f"`{game}`: against {name}", f"skipped: set {variable} to its path")
    with closing(GomocupProgram(Path(path), {"thread_num": 1})) as theirs:
        ours = LevelPlayer(Level.BEST, threads=1)
        return _row(f"against {name}", ours, theirs, game, games, least, seconds)


def rapfi():
    yield _against("RAPFI", "Rapfi", "gomoku", 192, 0.55)


def rapfi_at_club_rules():
    for game in ("gomoku-standard", "renju"):
        yield _against("RAPFI", "Rapfi", game, 96, 0.40)


def release():
    # Our brain keeps back a tenth of its time and 30 ms, so it is given that much more.
    yield _against("RELEASE", "the release", "gomoku", 192, 0.80, (SECONDS, (SECONDS + 0.03) / 0.9))


def hard():
    """`best` must not gain on `hard` by `hard` getting weaker."""
    work = "`gomoku`: `hard` against the release's `hard`"
    if not (path := os.environ.get("RELEASE")):
        yield Figure(work, "skipped: set RELEASE to its path")
        return
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "pbrain-hard")
        program.write_text(f"#!/bin/sh\nexec {shlex.quote(path)} --level hard\n")
        program.chmod(0o755)
        games = int(os.environ.get("GAMES", 200))
        openings = cases.level_openings("gomoku", games // 2)
        # Both are limited by depth, so the time only has to be enough.
        result = cases.match("hard", program, "gomoku", games, 5, openings=openings)
    yield share(work, result, 0.5)


def threads():
    players = (LevelPlayer(Level.BEST, count) for count in (2, 1))
    yield _row("two threads against one", *players, "gomoku", 192, 0.57)


def techniques():
    """Each against the whole search, with the same number of nodes for a move."""
    lacks = {name.lower(): {"without": getattr(selectivity, name)} for name in TECHNIQUES}
    lacks["the learned weights"] = {"weights": rules_of_thumb()}
    games = int(os.environ.get("GAMES", 100))
    openings = cases.level_openings("gomoku", games // 2)
    for name, changes in lacks.items():
        players = Candidate(type("Lacking", (Adapter,), changes)), Candidate(Adapter)
        result = cases.match(*players, "gomoku", games, openings=openings)
        yield share(f"Without {name}, at {MATCH_NODES:,} nodes a move", result)


BENCHMARKS = [rapfi, rapfi_at_club_rules, release, hard, threads, techniques]
