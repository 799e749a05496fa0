"""A library that is locked, and a study with a big tree."""

import sqlite3
from contextlib import closing
from functools import partial
from random import Random
from statistics import median

from tests import isolation
from tests.benchmarks.figures import at_most, seconds
from tests.benchmarks.window import probe, side_by_side
from tests.formats.reading import save
from tests.running import x_server
from tictactoe.formats.game_text import read_moves
from tictactoe.game.game import Options, PlayedGame
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat
from tictactoe.game.tree import Node
from tictactoe.gui.game_model import _LOCK_SECONDS
from tictactoe.level import Level
from tictactoe.rules import Mark, find_variant
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.settings import Settings


def played(moves, level=Level.MEDIUM):
    record = read_moves(moves, find_variant("classic")).record
    options = Options(record.variant, Seat(person=1), Seat(level=level))
    return PlayedGame(options, Mark.X, record, listed=True)


def locked():
    with isolation.isolated_home() as home:
        autosave, game = Autosave(home / "library", Settings(), _LOCK_SECONDS), played("b2")
        autosave.keep(game)
        with closing(sqlite3.connect(home / "library")) as other:
            other.execute("BEGIN IMMEDIATE")
            wait = 1000 * median(seconds(partial(autosave.keep, game)) for _ in range(21))
        autosave.library.close()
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
        books = opening_tree([1, 2, 13, 22, 14, 3]), opening_tree([1, 2, 6, 10, 7, 3])
        for index, book in enumerate(books):
            save(home / f"{index}.sgf", book)
        files = (partial(probe, display, "stepping", home / f"{n}.sgf") for n in range(2))
        big, small = side_by_side(*files, runs=3)
    work = f"Launch with a tree of {books[0].tree.size:,} moves, against a tenth of it"
    yield at_most(work, big["launch"], small["launch"], 10)
    yield at_most("… stepping to a move", big["step"], small["step"], 2)
    yield at_most("… trying a move and storing it", big["edit"], small["edit"], 10)


QUICK = [locked, big_tree]
