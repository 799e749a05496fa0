"""Whether a review can be believed.

Limits are in nodes, so a run repeats. These variables make it longer or shorter: REVIEW_NODES for
each search, REVIEW_GAMES, REVIEW_LONG_GAMES for the long reviews, REVIEW_CHECKS for the better
moves. REVIEW_SEED picks other games. PUBLIC_GAMES adds Gomocup's.
"""

import os
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

from tests.benchmarks.figures import Figure
from tests.coach.test_review import by_number, whole_review
from tests.formats.reading import read_file
from tictactoe import engine
from tictactoe.coach.grades import Grade, summary, turning_point
from tictactoe.engine import Goal, Limit, Query, Value
from tictactoe.game.record import GameRecord
from tictactoe.level import Level
from tictactoe.rules import find_variant

NODES = int(os.environ.get("REVIEW_NODES", "10000"))
GAMES = int(os.environ.get("REVIEW_GAMES", "100"))
LONG_GAMES = int(os.environ.get("REVIEW_LONG_GAMES", GAMES))
CHECKS = int(os.environ.get("REVIEW_CHECKS", "100"))
SEED = int(os.environ.get("REVIEW_SEED", "5000"))
VARIANTS = ("gomoku", "renju", "ultimate")
PUBLIC = {
    "2008-won.psq": "gomoku",
    "2022-fastgame.psq": "gomoku",
    "online.psq": "gomoku",
    "2023-renju-draw.psq": "renju",
}
LONGEST_GAME = 90


def self_play(seed):
    """One game in four is between two of `best`, and the rest among the three levels below it."""
    rng, variant = Random(seed), find_variant(VARIANTS[seed % 3])
    levels = rng.choices((Level.EASY, Level.MEDIUM, Level.HARD), k=2)
    record = GameRecord.replay(variant.start())
    while not record.outcome and len(record.moves) < LONGEST_GAME:
        level = levels[len(record.moves) % 2] if seed % 4 else Level.BEST
        record = record.play(engine.choose_move(record.position, level, Limit(nodes=NODES), rng))
    return record


@cache
def reviews():
    records = [self_play(seed) for seed in range(SEED, SEED + GAMES)]
    if folder := os.environ.get("PUBLIC_GAMES"):
        files = ((str(Path(folder, name)), find_variant(game)) for name, game in PUBLIC.items())
        records += [read_file(*file).record for file in files]
    return [(record, whole_review(record, Limit(nodes=NODES))) for record in records]


def decided():
    return [(r, moves, r.outcome.winner) for r, moves in reviews() if r.result in ("x", "o")]


def counted(work, cases, target, is_met):
    share = sum(cases) / len(cases)
    return Figure(work, f"{share:.1%} ({sum(cases)} of {len(cases)})", target, is_met(share))


def accuracy_and_chart():
    ahead = [
        summary(moves, winner).accuracy > summary(moves, winner.other).accuracy
        for _, moves, winner in decided()
    ]
    work = "Decided games in which the winner has the higher accuracy"
    yield counted(work, ahead, "at least 95%", lambda share: share >= 0.95)
    pairs = [pair for _, moves in reviews() for pair in pairwise(moves)]
    steps = [
        abs(before.chance_of(move.position.to_move) - move.value.chance) > 0.15
        for before, move in pairs
        if move.grade is Grade.BEST
    ]
    work = "Steps of over 15 points in the chart, at a move graded best"
    yield counted(work, steps, "under 2%", lambda share: share < 0.02)


def is_refuted(position, move, nodes):
    after = position.after(move)
    return engine.analyze(after, Limit(nodes=nodes), Query(Goal.VALUE)).value is Value.WIN


def better_moves():
    """Each check is a fresh search of the position after the better move, for that move alone."""
    for grade, target in ((Grade.BLUNDER, "at most 4%"), (Grade.MISTAKE, "")):
        faults = (move for _, moves in reviews() for move in moves if move.grade is grade)
        offered = [move for move in faults if move.best_value.value is Value.UNPROVEN]
        sample = Random(1).sample(offered, min(len(offered), CHECKS))
        refuted = [is_refuted(m.position, m.best_reason.move, 120 * NODES) for m in sample]
        work = f"Unproven better moves for a {grade} that a search 120× longer refutes"
        yield counted(work, refuted, target, lambda share, aim=target: share <= 0.04 or not aim)


def turning_points():
    near = []
    for record, moves, winner in decided()[:LONG_GAMES]:
        longer = whole_review(record, Limit(nodes=20 * NODES))
        one, other = (turning_point(by_number(found), winner) for found in (moves, longer))
        near.append(abs(one.number - other.number) <= 2 if one and other else one is other)
    work = "Turning points within two moves of those of a review 20× longer"
    yield counted(work, near, "at least 85%", lambda share: share >= 0.85)


LONG = [accuracy_and_chart, better_moves, turning_points]
