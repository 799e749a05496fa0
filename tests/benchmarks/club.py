"""Opening rules and clocks. RAPFI, GAMES and MOVE_SECONDS are as in `strength.py`."""

import os
from contextlib import closing
from pathlib import Path
from statistics import mean

import tictactoe
from tests import cases
from tests.benchmarks.figures import Figure, not_measured, share
from tests.benchmarks.strength import SECONDS
from tictactoe.level import Level
from tictactoe.players.base import LevelPlayer
from tictactoe.players.gomocup import GomocupProgram


def _games(usual):
    return int(os.environ.get("GAMES", usual))


def _best():
    return LevelPlayer(Level.BEST, threads=1)


def swap2_against_rapfi():
    work = f"Swap2 at `gomoku` against Rapfi, {SECONDS} s a move"
    if not (path := os.environ.get("RAPFI")):
        yield not_measured(work, "RAPFI")
        return
    with closing(GomocupProgram(Path(path), {"thread_num": 1})) as rapfi:
        result = cases.match(_best(), rapfi, "gomoku", _games(96), SECONDS, opening_rule="swap2")
    yield share(work, result, 0.6)


def swap2_against_itself():
    games = cases.match(_best(), _best(), "gomoku", _games(96), SECONDS, opening_rule="swap2").games
    # A sets the opening in the first game, and then by turns.
    setter = mean(1 - game.points if n % 2 else game.points for n, game in enumerate(games))
    openings = len({game.moves[:3] for game in games})
    yield Figure(
        f"Swap2 against itself, {SECONDS} s a move: the share of the side that sets the opening",
        f"{setter:.1%} of {len(games)} games, from {openings} different openings",
        "35% to 55%",
        0.35 <= setter <= 0.55,
    )


def on_the_clock():
    games = tictactoe.match(_best(), _best(), "gomoku", _games(200), seed=1, clock="0.2+0.1").games
    lost = sum(bool(game.forfeit) for game in games)
    work = "`best` against itself at `gomoku`, on a clock of 0.2+0.1: games lost on time"
    longest = max(len(game.moves) for game in games)
    yield Figure(work, f"{lost} of {len(games)}, the longest of {longest} moves", "none", not lost)


LONG = [swap2_against_rapfi, swap2_against_itself, on_the_clock]
