"""A library of many games, and one with a big tree."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from random import Random
from statistics import median

from tests import cases, isolation
from tests.benchmarks.figures import Figure, at_most, seconds
from tests.benchmarks.window import probe, side_by_side
from tests.running import x_server
from tictactoe.formats.files import save_file
from tictactoe.formats.game_text import read_moves
from tictactoe.game.game import Options, PlayedGame
from tictactoe.game.record import GameRecord, StoredGameRef
from tictactoe.game.seats import Seat
from tictactoe.game.tree import Node
from tictactoe.gui.desktop.storage import LOCK_TIMEOUT
from tictactoe.level import Level
from tictactoe.rules import Mark, find_variant
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.library import Library
from tictactoe.storage.settings import Settings
from tictactoe.storage.storing import store


def played(moves, level=Level.MEDIUM):
    record = read_moves(moves, find_variant("classic")).record
    options = Options(record.variant, Seat(person=1), Seat(level=level))
    return PlayedGame(options, Mark.X, record, listed=True)


def library_in(home):
    return closing(Library(home / "data" / "tictactoe" / "library.sqlite3", Settings(), print, 1))


def fill(home, count, matches):
    with library_in(home) as library:
        many = (replace(game, ref=StoredGameRef()) for game in islice(cycle(matches), count))
        library.database.run(lambda db: [store(db, game) for game in many], writes=True)
        library.keep(library.open(count), 1)
    return isolation.environment(home)


def many_games():
    texts = (" ".join(cases.random_game("classic", seed)[1]) for seed in range(100))
    matches = list(map(played, texts, cycle(Level)))
    with isolation.isolated_home() as home, x_server() as display:
        homes = [display | fill(home / str(count), count, matches) for count in (100, 100_000)]
        few, many = side_by_side(*(partial(probe, env, "launch") for env in homes))
        yield at_most("Launch with 100,000 games, against 100", many["launch"], few["launch"], 1.1)
        few, many = side_by_side(*(partial(probe, env, "library") for env in homes), runs=5)
        yield at_most("The library's dialog, likewise", many["opened"], few["opened"], 2)


def deleting():
    with isolation.isolated_home() as home:
        fill(home, 100_000, [played("a1 b1 a2 b2 a3")])
        with library_in(home) as library:
            one, fifty = (
                1000 * seconds(partial(library.delete, list(ids)))
                for ids in (range(1, 2), range(2, 52))
            )
    yield at_most("Deleting 50 games from a streak of 100,000, against one", fifty, one, 2)


def locked():
    with isolation.isolated_home() as home:
        autosave, game = Autosave(home / "library", Settings(), LOCK_TIMEOUT), played("b2")
        autosave.keep(game)
        with closing(sqlite3.connect(home / "library")) as other:
            other.execute("BEGIN IMMEDIATE")
            wait = 1000 * median(seconds(partial(autosave.keep, game)) for _ in range(21))
        autosave.close()
    yield at_most("A move's wait for a locked library, against one frame", wait, 16, 1)


def opening_tree(widths):
    """A club's opening book: wide near the start, and then lines that run on."""
    rng = Random(1)

    def grown(move, used, widths):
        replies = rng.sample(sorted(set(range(60, 165)) - used), widths[0]) if widths else ()
        return Node(move, tuple(grown(r, used | {r}, widths[1:]) for r in replies))

    return GameRecord.of(find_variant("gomoku").start(), grown(-1, set(), widths))


def big_tree():
    with isolation.isolated_home() as home, x_server() as display:
        matches = opening_tree([1] * 20), opening_tree([1, 2, 13, 22, 14, 3])
        for index, match in enumerate(matches):
            save_file(home / f"{index}.sgf", match)
        files = (partial(probe, display, "stepping", home / f"{n}.sgf") for n in range(2))
        short, big = side_by_side(*files, runs=5)
    work = f"Launch with a tree of {matches[1].tree.size:,} moves, against a short game"
    measured = f"{big['launch'] / short['launch']:.1f}× ({big['launch'] / 1000:.2f} s)"
    yield Figure(work, measured, "under 2 s", big["launch"] < 2000)
    yield at_most("… stepping to a move", big["step"], short["step"], 1.5)
    yield at_most("… trying a move and storing it", big["edit"], short["edit"], 1.5)


BENCHMARKS = [many_games, deleting, locked, big_tree]
