"""Whether hints say something, and whether it is true.

Budgets are in nodes, so a run repeats. COACH_NODES makes it longer or shorter.
"""

import os
import time
from collections import Counter
from functools import partial
from itertools import islice
from random import Random
from statistics import median, quantiles

import tictactoe
from tests.benchmarks.figures import Figure, seconds
from tests.coach import careless, truths
from tests.coach.test_review import faults_against_brute_force
from tictactoe import engine
from tictactoe.coach.advice import hint
from tictactoe.coach.lesson import plain_fault
from tictactoe.coach.reasons import true_reasons
from tictactoe.engine import Analysis, Limit, MoveValue, Value
from tictactoe.formats.game_text import read_moves
from tictactoe.level import Level
from tictactoe.rules import cells_in, find_variant

NODES = int(os.environ.get("COACH_NODES", "10000"))
GAMES = ("gomoku", "renju", "ultimate")
HINTS, RIVALS = 200, 10
MIDDLE = {"gomoku": range(6, 60), "renju": range(6, 60), "ultimate": range(10, 45)}
LONGEST_GAME = 70
UNKNOWN = MoveValue(Value.UNPROVEN, score=0.0)


def self_play(game, seed, levels):
    rng, position, moves = Random(seed), tictactoe.position(game), []
    while not position.result and len(moves) < LONGEST_GAME:
        cell = engine.choose_move(position, levels[len(moves) % 2], Limit(nodes=NODES), rng)
        moves.append(position.variant.grid.name(cell))
        position = position.after(cell)
    return read_moves(" ".join(moves), find_variant(game)).record


def middle_games(game):
    """Every third position of games that `hard` and `best` play."""
    levels = Level.HARD, Level.BEST
    for seed in range(2000, 3000):
        positions = self_play(game, seed, Random(seed).choices(levels, k=2)).positions
        yield from (p for p in positions[seed % 3 :: 3] if p.ply in MIDDLE[game] and not p.result)


def is_common(reason, rng):
    """Whether the same kind of sentence is true of most rivals: moves next to a mark, or at
    Ultimate any legal ones."""
    position, grid = reason.position, reason.position.variant.grid
    marks = [grid.locate(cell) for cell in cells_in(position.crosses | position.noughts)]

    def is_near(column, row):
        return any(abs(column - x) <= 1 and abs(row - y) <= 1 for x, y in marks)

    moves = [m for m in position.moves() if position.regions() or is_near(*grid.locate(m))]
    rivals = [move for move in moves if move != reason.move]
    rivals = rng.sample(rivals, min(RIVALS, len(rivals)))
    blank = Analysis(dict.fromkeys(position.legal_moves, UNKNOWN), (), 0, 0, Value.UNPROVEN)
    alike = [any(r.why is reason.why for r in true_reasons(position, blank, m)) for m in rivals]
    return 2 * sum(alike) > len(alike)


def concrete_hints():
    for game in GAMES:
        rng, kinds, false, costs = Random(1), Counter(), 0, []
        for position in islice(middle_games(game), HINTS):
            reason = hint(position, Limit(nodes=3 * NODES))
            vague = reason.why in truths.VAGUE
            kinds["vague" if vague else "common" if is_common(reason, rng) else "concrete"] += 1
            values = dict.fromkeys(position.legal_moves, UNKNOWN)
            values[position.variant.grid.name(reason.move)] = reason.value
            # What a reason says of the other moves' values, the tests check by brute force.
            false += bool(reason.lines or reason.regions) and not truths.is_true(reason, values)
            analysis = Analysis(values, (), 0, 0, reason.value.value)
            start = time.thread_time()
            true_reasons(position, analysis, reason.move)
            costs.append(time.thread_time() - start)
        share = kinds["concrete"] / HINTS
        rest = f"{kinds['vague']} name nothing, {kinds['common']} are true of most moves"
        work = f"`{game}`: hints that name something concrete, of {HINTS}"
        yield Figure(work, f"{share:.1%} ({rest})", "at least 85%", share >= 0.85)
        yield Figure(f"`{game}`: reasons that the independent check denies", false, "0", not false)
        cost = f"{1000 * median(costs):.1f} ms, {1000 * quantiles(costs, n=20)[-1]:.1f} ms"
        yield Figure(f"`{game}`: working out a reason, CPU median and 95th percentile", cost)


def against_brute_force():
    boards = ("4x3k3", "4x4k3", "4x4k4", "5x3k4", "5x4k4")
    games = ((game, seed) for game in boards for seed in range(100, 130))
    checked = [fault for game in games for fault in faults_against_brute_force(*game, most_free=11)]
    wrong = list(filter(None, checked))
    work = "Reviewed moves with up to 11 free cells whose grade or reasons brute force denies"
    yield Figure(work, f"{len(wrong)} of {len(checked)} {wrong or ''}", "0", not wrong)


def lessons():
    games = {"classic": [], "gomoku": []}
    for seed, game in enumerate([*games] * 100):
        games[game].append(careless.lost_game(game, ("easy", "medium")[seed // 2 % 2], seed))
    for game, records in games.items():
        plain = [record for record in records if careless.plain_faults(record)]
        wrong = sum(bool(careless.doubt(record)) for record in records)
        work = f"`{game}`: wrong lessons in {len(records)} careless games"
        yield Figure(work, f"{wrong}; {len(plain)} have a plain fault", "0", not wrong)
        slowest = max(seconds(partial(plain_fault, record)) for record in plain)
        yield Figure("… the slowest of those to find", f"{slowest:.2f} s", "1 s", slowest < 1)


QUICK = [lessons]
LONG = [concrete_hints, against_brute_force]
