"""How quickly, and how much, the engine proves."""

import os
import time
from pathlib import Path
from random import Random
from statistics import median

import tictactoe
from tests import cases, peers, published
from tests.benchmarks.figures import Figure, at_most, not_measured, seconds
from tictactoe.storage.settings import Settings


def solve(game):
    """Each call starts from an empty transposition table."""
    return tictactoe.solve(tictactoe.position(game))


def classic():
    runs = [
        (seconds(lambda: solve("classic")), seconds(lambda: peers.easyai_solve("classic")))
        for _ in range(31)
    ]
    ours, theirs = (1000 * median(times) for times in zip(*runs, strict=True))
    yield at_most("Solve `classic`, against easyAI", ours, theirs, 1)


def small_boards():
    ours, theirs = [], []
    for _ in range(3):
        theirs.append(seconds(lambda: peers.easyai_solve("4x4k4")))
        ours += [seconds(lambda: solve("4x4k4")) for _ in range(7)]
    ours, theirs = median(ours), median(theirs)
    measured = f"{theirs / ours:.0f}× faster ({1000 * ours:.1f} ms against {theirs:.2f} s)"
    work = "Solve `4x4k4`, against easyAI"
    yield Figure(work, measured, "at least 1,000×", theirs >= 1000 * ours)
    sides = range(3, 7)
    games = [f"{w}x{h}k{k}" for w in sides for h in sides for k in range(3, max(w, h) + 1)]
    total = sum(seconds(lambda game=game: solve(game)) for game in games)
    work = f"Solve all {len(games)} boards up to 6×6, against easyAI's `4x4k4`"
    yield at_most(work, 1000 * total, 1000 * theirs, 1)


def known_values():
    thinking = Settings().seconds
    wrong = proven = moves = kept = 0
    positions = cases.small_boards()
    for position, truth in positions:
        found = tictactoe.analyze(position, thinking).moves
        moves += len(found)
        proven += sum(found[move].value != "unproven" for move in truth)
        wrong += sum(found[move].value not in ("unproven", truth[move]) for move in truth)
        value = min(truth.values(), key=("win", "draw", "loss").index)
        kept += truth[tictactoe.choose_move(position, "best", thinking, seed=1)] == value
    yield Figure("Small-board positions: wrong values", f"{wrong} of {moves}", "none", not wrong)
    yield Figure("… moves proven", f"{proven / moves:.1%}", "at least 95%", proven >= 0.95 * moves)
    yield Figure("… `best` keeps the value", f"{kept} of 84", "all", kept == len(positions))


def forced_wins():
    positions = cases.gomoku_wins()
    proven = sum(tictactoe.solve(position, 1).value == "win" for position in positions)
    won = sum(cases.self_play(p, 1) == p.to_move for p in positions)
    yield Figure("Gomoku wins proven in 1 s", f"{proven} of 30", "all", proven == len(positions))
    yield Figure("… and won against `best`", f"{won} of 30", "all", won == len(positions))


def threat_wins():
    rows = cases.table("threat-wins.tsv")
    values = [tictactoe.solve(tictactoe.position("gomoku", row["moves"]), 1).value for row in rows]
    work, proven = "Gomoku wins that need threes as well, proven in 1 s", values.count("win")
    yield Figure(work, f"{proven} of {len(rows)}", "at least 37", proven >= 37)


def _proven(work, positions, seconds, least):
    values = [tictactoe.solve(position, seconds).value for position in positions]
    proven = values.count("win")
    measured = f"{proven} of {len(values)}; {values.count('loss')} proven lost"
    return Figure(f"{work}, proven in {seconds} s", measured, f"at least {least}", proven >= least)


def published_puzzles():
    """PUZZLES is `puzzle/json` of lfz084/renju. The search was tuned on others than these 200."""
    work = "Published Renju puzzles that need threes"
    if not (folder := os.environ.get("PUZZLES")):
        yield not_measured(work, "PUZZLES")
        return
    puzzles = published.threat_puzzles(folder)
    Random(0).shuffle(puzzles)
    yield _proven(work, puzzles[:200], 1, 192)


def quintet_wins():
    work = "The wins in quintet's tests"
    if not (folder := os.environ.get("PUBLIC_GAMES")):
        yield not_measured(work, "PUBLIC_GAMES")
        return
    rows = cases.table(Path(folder, "quintet-wins.tsv").absolute())
    yield _proven(work, [tictactoe.position(r["game"], board=r["board"]) for r in rows], 2, 14)


def frontier():
    for game in ("7x6k5", "8x6k5", "7x7k5", "8x8k6", "8x4k4"):
        start = time.perf_counter()
        found = tictactoe.solve(tictactoe.position(game), 45)
        measured = (
            f"{found.value}, in {time.perf_counter() - start:.2f} s and {found.nodes:,} nodes"
        )
        yield Figure(f"Solve `{game}`", measured, "a draw, within 45 s", found.value == "draw")


QUICK = [classic, small_boards, threat_wins, quintet_wins, frontier]
LONG = [known_values, forced_wins, published_puzzles]
