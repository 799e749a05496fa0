"""Standard Gomoku and Renju: the rules against a peer, and the kernels against the rules."""

import time
from collections import Counter
from subprocess import PIPE

import tictactoe
from tests import cases, peers
from tests.benchmarks.figures import Figure
from tests.running import COMMAND, started
from tictactoe import engine
from tictactoe.engine import Goal, Limit, Query
from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.kernels.rows.fouls import is_forbidden
from tictactoe.rules import cells_in

POSITIONS = 10_000
LATE_POSITIONS = 100


def fouls():
    kinds, unlike_peer, unlike_kernel, memory = Counter(), 0, 0, Memory.zeroed()
    for position in map(cases.crowded_for_x, range(POSITIONS)):
        ours, board = cases.foul_kinds(position), Adapter(position, memory).board
        kinds.update(ours.values())
        unlike_peer += ours.keys() != peers.renju_fouls(position).keys()
        unlike_kernel += set(ours) != {
            c for c in cells_in(position.free()) if is_forbidden(board, c)
        }
    counted = ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
    yield Figure(f"Forbidden cells in {POSITIONS:,} crowded positions", counted)
    yield Figure("… positions that differ from `renju`'s", unlike_peer, "none", not unlike_peer)
    yield Figure("… and from the kernel's", unlike_kernel, "none", not unlike_kernel)


def late_positions():
    for game in ("gomoku-standard", "renju", "7x7k5-standard", "7x7k5-renju"):
        positions = [cases.late_position(game, seed) for seed in range(LATE_POSITIONS)]
        wrong = sum(len(cases.disagreements(position)) for position in positions)
        moves = sum(len(position.moves()) for position in positions)
        work = f"`{game}`: wrong values in {LATE_POSITIONS} late positions, by brute force"
        yield Figure(work, f"{wrong} of {moves:,}", "none", not wrong)


def long_wins():
    for side in "xo":
        wins = [
            (position, plies) for position, plies in cases.renju_wins() if position.to_move == side
        ]
        proven, slowest = 0, 0
        for position, _ in wins:
            start = time.perf_counter()
            proven += tictactoe.solve(position, 1).value == "win"
            slowest = max(slowest, time.perf_counter() - start)
        lengths = sorted(plies for _, plies in wins)
        yield Figure(
            f"Renju wins for {side.upper()} by {lengths[0]} to {lengths[-1]} plies of fours",
            f"{proven} of {len(wins)}, the slowest in {slowest:.2f} s",
            "all, in 1 s",
            proven == len(wins),
        )


def node_rate():
    """The same positions under each rule, from the opening to the middle of Renju games."""
    games = cases.match("hard", "hard", "renju", 8).games
    starts = [game.moves[:plies] for game in games for plies in (6, 14, 22)]
    nodes, spent = Counter(), Counter()
    for moves in starts:
        for game in ("gomoku", "gomoku-standard", "renju"):
            if not (position := tictactoe.position(game, moves)).result:
                start = time.process_time()
                nodes[game] += engine.analyze(
                    position, Limit(nodes=200_000), Query(Goal.MOVE)
                ).nodes
                spent[game] += time.process_time() - start
    rates = {game: nodes[game] / spent[game] for game in nodes}
    for game in ("gomoku-standard", "renju"):
        ratio = rates[game] / rates["gomoku"]
        measured = (
            f"{ratio:.2f}× ({rates[game] / 1e6:.2f} million against {rates['gomoku'] / 1e6:.2f})"
        )
        yield Figure(
            f"`{game}`: nodes a second, against free style", measured, "at least 0.5×", ratio >= 0.5
        )


def first_reply():
    """As a manager that does not wait for OK, and so counts the start-up against the first move."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        with started([*COMMAND, "brain"], stdin=PIPE, stdout=PIPE) as brain:
            print("START 15\nINFO timeout_turn 2000\nTURN 7,7", file=brain.stdin, flush=True)
            assert [brain.stdout.readline() for _ in range(2)][-1][0].isdigit()
            times.append(time.perf_counter() - start)
    work = "The brain's first reply at 2 s a move, the slowest of 3 starts"
    yield Figure(work, f"{max(times):.2f} s", "in time", max(times) < 2)


QUICK = [first_reply, long_wins, node_rate]
LONG = [fouls, late_positions]
