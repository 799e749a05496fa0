"""Every shipped puzzle proven again, and what its difficulty means."""

from collections import Counter
from itertools import pairwise
from random import Random

from tests.benchmarks.figures import Figure
from tests.puzzle_proofs import doubts
from tictactoe import engine, paths
from tictactoe.coach.puzzles import DIFFICULTIES, GAMES, Attempt, Ruling, puzzles_of
from tictactoe.engine import Limit
from tictactoe.level import Level
from tictactoe.rules import find_variant

TRIES = 2
JUDGING_NODES = 20_000


def collection():
    folder = paths.bundled("resources", "puzzles")
    count = sum(len(puzzles_of(game)) for game in GAMES)
    size = sum(path.stat().st_size for path in folder.iterdir())
    yield Figure("Puzzles", f"{count:,}", "at least 2,000", count >= 2000)
    yield Figure("… their size", f"{size / 1e6:.2f} MB", "under 1 MB", size < 1e6)
    for game in map(find_variant, ("gomoku", "ultimate")):
        counts = [sum(p.difficulty == step for p in puzzles_of(game)) for step in DIFFICULTIES]
        measured = ", ".join(map(str, counts))
        yield Figure(f"… at each difficulty, {game.name}", measured, "50 each", min(counts) >= 50)


def proofs():
    for game in GAMES:
        puzzles = puzzles_of(game)
        failed = [f"{p.id}: {doubt}" for p in puzzles for doubt in doubts(p)[:1]]
        measured = "; ".join([f"{len(puzzles) - len(failed)} of {len(puzzles)}", *failed])
        yield Figure(f"Puzzles proven again, {game.name}", measured, "all", not failed)


def solves(puzzle, level, rng):
    """With one try at each move."""
    attempt = Attempt.at(puzzle)
    while not attempt.solved:
        move = engine.choose_move(attempt.position, level, Limit(), rng)
        judged = attempt.judge(move, Limit(nodes=JUDGING_NODES))
        if judged.ruling not in (Ruling.RIGHT, Ruling.SOLVED):
            return False
        attempt = judged.attempt
    return True


def _falling(work, solved, tried, target):
    shares = [solved[step] / tried[step] for step in DIFFICULTIES if tried[step]]
    measured = ", ".join(f"{share:.0%}" for share in shares)
    falls = all(harder < easier for easier, harder in pairwise(shares))
    return Figure(work, measured, "fewer at each step" if target else "", falls or not target)


def difficulty():
    all_solved, all_tried = Counter(), Counter()
    for game in GAMES:
        rng, puzzles = Random(1), puzzles_of(game) * TRIES
        solved = Counter(p.difficulty for p in puzzles if solves(p, Level.MEDIUM, rng))
        tried = Counter(puzzle.difficulty for puzzle in puzzles)
        all_solved, all_tried = all_solved + solved, all_tried + tried
        work = f"Puzzles that `medium` solves at each difficulty, {game.name}"
        yield _falling(work, solved, tried, game.name in ("gomoku", "ultimate"))
    yield _falling("… and in all games", all_solved, all_tried, target=True)


QUICK = [collection]
LONG = [proofs, difficulty]
