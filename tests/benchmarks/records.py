"""A big library, and long text."""

from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from random import Random
from statistics import median

from tests import cases, isolation
from tests.benchmarks.figures import at_most, seconds
from tests.benchmarks.window import probe, side_by_side
from tests.running import x_server
from tictactoe.level import Level
from tictactoe.library.games import Library, Shelf, Sitting, store
from tictactoe.records.files import read_text
from tictactoe.records.game_text import read_moves
from tictactoe.rules import Mark, find_game


def fill(home, count):
    classic = find_game("classic")
    texts = (" ".join(cases.random_game("classic", seed)[1]) for seed in range(100))
    matches = [
        replace(read_moves(text, classic).match, computer=Mark.O, level=level, own=True)
        for text, level in zip(texts, cycle(Level))
    ]
    with closing(Library(home / "data" / "tictactoe" / "library.sqlite3", print)) as library:
        many = islice(cycle(matches), count - 1)
        library._database.run(lambda db: [store(db, match, Shelf()) for match in many], writes=True)
        library.keep(Sitting(matches[0], Shelf()))
    return isolation.environment(home)


def big_library():
    with isolation.isolated_home() as home, x_server() as display:
        homes = [display | fill(home / str(count), count) for count in (100, 100_000)]
        few, many = side_by_side(*(partial(probe, env, "launch") for env in homes))
        yield at_most("Launch with 100,000 games, against 100", many["launch"], few["launch"], 1.1)
        few, many = side_by_side(*(partial(probe, env, "library") for env in homes), runs=5)
        yield at_most("The Games window, likewise", many["opened"], few["opened"], 2)


def long_game(plies):
    position, rng, moves = find_game("vanishing").start(), Random(1), []
    while len(moves) < plies:
        safe = [move for move in position.legal_moves if not position.play(move).result]
        if not safe:
            raise AssertionError("choose another seed")
        moves.append(rng.choice(safe))
        position = position.play(moves[-1])
    return moves


def long_text():
    moves = long_game(2000)
    kinds = {
        "moves": lambda n: '[Game "vanishing"]\n' + "\n".join(moves[: 200 * n]),
        "tags": lambda n: "".join(f'[Tag{i:05} "value"]\n' for i in range(4000 * n)) + "b2",
        "SGF variations": lambda n: "(;GM[4];B[hh]" + "(;W[aa]C[a comment])" * 5000 * n + ")",
    }
    for kind, text_of in kinds.items():
        reads = [partial(read_text, text_of(n), find_game("classic")) for n in (1, 10)]
        rounds = [[1000 * seconds(read) for read in reads] for _ in range(21)]
        short, long = map(median, zip(*rounds, strict=True))
        yield at_most(f"Reading ten times the {kind}", long, short, 12)


BENCHMARKS = [big_library, long_text]
