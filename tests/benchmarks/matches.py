"""Long matches: against other programs, and each level against the one below."""

from contextlib import closing
from itertools import pairwise
from random import Random

import tictactoe
from tests import cases, peers
from tests.benchmarks.figures import Figure, share
from tictactoe.level import Level
from tictactoe.rules import find_game
from tictactoe.settings import Settings

BSD_TIMEOUT = 30


def opening(game, number):
    """Four marks at random in the middle 7×7."""
    grid = find_game(game).grid
    middle = range(grid.width // 2 - 3, grid.width // 2 + 4)
    return grid.names(Random(number).sample([grid.cell(x, y) for x in middle for y in middle], 4))


def _bsd_game(number):
    moves, us = opening("19x19k5", number // 2), "xo"[number % 2]
    position = tictactoe.position("19x19k5", moves)
    # When it is their turn, the opening's last move is sent as ours.
    preset, last = (moves, None) if us == "x" else (moves[:-1], moves[-1])
    with closing(peers.BsdGomoku(preset)) as bsd:
        while not position.result:
            if position.to_move == us:
                last = tictactoe.choose_move(position, "best", 1, seed=number)
            else:
                last = bsd.reply_to(last, BSD_TIMEOUT)
            position = position.play(last)
    return 0.5 if position.result == "draw" else float(position.result == us)


def bsd_gomoku():
    if not peers.BsdGomoku.PROGRAM:
        yield Figure("Against BSD gomoku", "not run: install bsdgames", met=False)
        return
    points, timeouts, number = [], 0, 0
    while len(points) < 40:
        for side in (0, 1):
            try:
                points.append(_bsd_game(number + side))
            except TimeoutError:
                timeouts += 1
        number += 2
    yield share("`19x19k5` against BSD gomoku, 1 s a move", points, 0.85)
    yield Figure(f"… games left out because it took over {BSD_TIMEOUT} s for a move", str(timeouts))


def _mcts_game(game, seconds, number, moves=()):
    us, spiel = "xo"[number % 2], peers.Spiel(game)
    position, moves = tictactoe.position(game), list(moves)
    while not position.result:
        if moves:
            move = moves.pop(0)
        elif position.to_move == us:
            move = tictactoe.choose_move(position, "best", seconds, seed=number)
        else:
            move = spiel.mcts_move(seconds, 1000 * number + position.ply)
        position = position.play(move)
        spiel.play(move)
    return 0.5 if position.result == "draw" else float(position.result == us)


def gomoku_mcts():
    points = (_mcts_game("gomoku", 1, n, opening("gomoku", n // 2)) for n in range(20))
    yield share("Gomoku against OpenSpiel's MCTS, 1 s a move", points, 0.95)


def ultimate_mcts():
    points = (_mcts_game("ultimate", 0.2, n) for n in range(100))
    yield share("Ultimate against OpenSpiel's MCTS, 0.2 s a move", points, 0.70)


def _ladder(game, seconds, openings=None):
    for lower, higher in pairwise(Level):
        players = (cases.level_player(level, seconds) for level in (higher, lower))
        points = cases.points(game, *players, 40, openings)
        yield share(f"`{game}`: `{higher}` against `{lower}`", points, 0.70)


def gomoku_levels():
    yield from _ladder("gomoku", Settings().seconds / 2, opening)


def ultimate_levels():
    yield from _ladder("ultimate", 0.2)


def small_levels():
    for game in ("classic", "misere", "vanishing"):
        results = [
            list(cases.points(game, cases.level_player(level), cases.sensible_player, 1000))
            for level in Level
        ]
        lost = " / ".join(f"{points.count(0) / 10:.1f}" for points in results)
        totals = [sum(points) for points in results]
        taken = " / ".join(f"{total / 10:.1f}" for total in totals)
        yield Figure(
            f"`{game}`: `beginner` to `best` against a win-or-block player, 1,000 games each",
            f"points {taken}%; games lost {lost}%",
            "rising",
            totals == sorted(set(totals)),
        )


BENCHMARKS = [small_levels, gomoku_levels, ultimate_levels, gomoku_mcts, ultimate_mcts, bsd_gomoku]
