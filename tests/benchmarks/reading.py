"""Reading and writing big games: the cost must grow no faster than the game."""

import os
import time
import tracemalloc
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from sgfmill import sgf as sgfmill

from tests.benchmarks.figures import Figure, at_most, not_measured
from tests.formats.reading import long_game, read, read_file
from tictactoe.errors import RecordError
from tictactoe.formats import game_text, sgf
from tictactoe.game.record import GameRecord
from tictactoe.game.tree import MOST_MOVES, NO_MOVE, Node
from tictactoe.rules import find_variant

WRITERS = {"game text": game_text.write, "SGF": lambda match: sgf.write(match).text}
PUBLISHED = {
    "2008-unfinished.psq": ("20x20k5", 23, None),
    "2008-won.psq": ("20x20k5", 26, "o"),
    "2022-fastgame.psq": ("20x20k5", 41, "x"),
    "2022-standard.psq": ("gomoku-standard", 80, "o"),
    "2023-renju-draw.psq": ("renju", 200, "draw"),
    "online.psq": ("20x20k5", 16, "o"),
    "opening-tree.sgf": ("gomoku", 31_960, None),
    "renlib-i7.lib": ("renju", 2076, None),
    "renlib-small.lib": ("renju", 13, None),
    "renlib-empty-root.lib": ("renju", 14, None),
}


def milliseconds(*works, runs=7):
    """The median processor time of each, taken by turns."""

    def timed(work):
        start = time.process_time()
        work()
        return 1000 * (time.process_time() - start)

    rounds = [[timed(work) for work in works] for _ in range(runs)]
    return map(median, zip(*rounds, strict=True))


def peak_megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def opening_book(size):
    """A tree of so many moves, too shallow for a five. One move in twenty has a comment."""
    rng, game = Random(1), find_variant("gomoku")

    def grown(path, below):
        count = below if len(path) == 7 else min(below, 6)
        free = [cell for cell in range(game.grid.size) if cell not in path]
        children = [
            grown((*path, cell), (below - count + index) // count)
            for index, cell in enumerate(rng.sample(free, count))
        ]
        comment = "A comment." if rng.random() < 0.05 else ""
        return Node(path[-1] if path else NO_MOVE, tuple(children), comment)

    return GameRecord.of(game.start(), grown((), size))


def big_tree():
    books = opening_book(MOST_MOVES // 20), opening_book(MOST_MOVES // 2)
    for name, write in WRITERS.items():
        writes = [partial(write, book) for book in books]
        reads = [partial(read, write(book)) for book in books]
        for verb, works in (("Reading", reads), ("Writing", writes)):
            small, big = milliseconds(*works)
            yield at_most(f"{verb} 100,000 moves of {name}, against 10,000", big, small, 12)
        small, big = map(peak_megabytes, reads)
        yield at_most("The memory to read them, likewise", big, small, 12, "MB")


def past_the_limit():
    def refuse(text):
        with suppress(RecordError):
            read(text)
            raise AssertionError("it was not refused")

    for name, write in WRITERS.items():
        most, more = write(opening_book(MOST_MOVES)), write(opening_book(3 * MOST_MOVES))
        reading, refusing = milliseconds(partial(read, most), partial(refuse, more), runs=3)
        yield at_most(
            f"Refusing 600,000 moves of {name}, against reading 200,000", refusing, reading, 1
        )


def real_tree():
    if "PUBLIC_GAMES" not in os.environ:
        yield not_measured("Reading opening-tree.sgf", "PUBLIC_GAMES")
        return
    path = Path(os.environ["PUBLIC_GAMES"], "opening-tree.sgf")
    ours, theirs = milliseconds(
        partial(read_file, path),
        lambda: sgfmill.Sgf_game.from_bytes(path.read_bytes(), "gbk"),
    )
    measured = f"{ours / theirs:.2f}× ({ours:.0f} ms against {theirs:.0f} ms)"
    yield Figure("Reading and checking opening-tree.sgf, against sgfmill's parsing alone", measured)


def long_text():
    moves = long_game(2000)
    kinds = {
        "moves": lambda n: '[Game "vanishing"]\n' + "\n".join(moves[: 200 * n]),
        "tags": lambda n: "".join(f'[Tag{i:05} "value"]\n' for i in range(7000 * n)) + "b2",
        "comments": lambda n: "(;GM[4];B[hh]" + "(;W[aa]C[a comment])" * 5000 * n + ")",
        "combining marks": lambda n: "a" + "\u0301\u0316" * 25_000 * n + "\nb2",
    }
    for kind, text_of in kinds.items():
        short, long = milliseconds(*(partial(read, text_of(n)) for n in (1, 10)), runs=11)
        yield at_most(f"Reading ten times the {kind}", long, short, 12)


def published_files():
    """Other people's files are not shipped, so the tests have small ones of the same shapes."""
    work = "Published files that are read as their makers meant"
    if not (folder := os.environ.get("PUBLIC_GAMES")):
        yield not_measured(work, "PUBLIC_GAMES")
        return
    found = {name: read_file(Path(folder, name)).record for name in PUBLISHED}
    facts = {name: (r.variant.name, r.tree.size, r.result) for name, r in found.items()}
    wrong = [name for name in PUBLISHED if facts[name] != PUBLISHED[name]]
    measured = " ".join([f"{len(facts) - len(wrong)} of {len(facts)}", *wrong])
    yield Figure(work, measured, "all", not wrong)


QUICK = [published_files, real_tree, long_text]
LONG = [big_tree, past_the_limit]
