"""A database as large as RenjuNet's, which is generated once and kept under `build/`.

RELEASE is the path of an earlier `pbrain-tictactoe`, whose import of SGF is the baseline.
"""

import json
import os
import subprocess
import time
from collections import defaultdict
from contextlib import closing
from functools import cache, partial
from itertools import islice
from pathlib import Path
from random import Random

import psutil

from tests import cases, isolation
from tests.benchmarks.figures import Figure, at_most, not_measured, seconds
from tests.benchmarks.window import probe, side_by_side
from tests.running import COMMAND, x_server
from tictactoe.formats import sgf
from tictactoe.formats.files import Collection, read_game
from tictactoe.rules import cells_in, find_variant
from tictactoe.storage.library import Library
from tictactoe.storage.search import Filter
from tictactoe.storage.settings import Settings

GAMES, PLAYERS, EVENTS = 160_000, 6000, 3000
FOLDER = isolation.ROOT / "build" / "benchmarks"
RENJU = find_variant("renju")
BOOK_PLIES = 14


def moves_of_a_game(rng):
    """The opening keeps to a few popular moves in each position, so that games share it."""
    position, moves, plies = RENJU.start().after(112), [112], rng.randint(15, 70)
    while len(moves) < plies and not position.outcome:
        in_book = len(moves) < BOOK_PLIES and (len(moves) < 5 or rng.random() < 0.85)
        chooser = Random(hash((*moves, int(rng.paretovariate(1.3))))) if in_book else rng
        column, row = (n + chooser.randint(-2, 2) for n in RENJU.grid.locate(chooser.choice(moves)))
        cell = row * 15 + column
        if 0 <= column < 15 and 0 <= row < 15 and not position.refusal(cell):
            position = position.after(cell)
            moves.append(cell)
    return " ".join(RENJU.grid.names(moves)), position.result


def database(count):
    if (file := FOLDER / f"renju-{count}.rif").exists():
        return file
    rng, lines = Random(1), ['<database><rules><rule id="1" name="RIF" category="1"/></rules>']
    lines += [f'<player id="{n}" name="First{n}" surname="Last{n}"/>' for n in range(PLAYERS)]
    lines += [
        f'<tournament id="{n}" name="Cup {n}" start="{1990 + n % 35}-04-02" rule="1"/>'
        for n in range(EVENTS)
    ]
    for number in range(count):
        (moves, result), (black, white) = moves_of_a_game(rng), rng.sample(range(PLAYERS), 2)
        points = {"x": 1, "o": 0}.get(result, rng.choice((1, 1, 0.5, 0, 0)))
        lines.append(
            f'<game id="{number}" tournament="{number % EVENTS}" black="{black}" white="{white}" '
            f'bresult="{points}"><move>{moves}</move></game>'
        )
    FOLDER.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join([*lines, "</database>"]))
    return file


def records(count):
    games = Collection.to_list(str(database(count))).every_game()
    return (read_game(game, None, number).record for number, game in enumerate(games, 1))


def library_file(home):
    return home / "data" / "tictactoe" / "library.sqlite3"


def run_import(command, file, home, kill_after=None):
    """Its seconds, its peak megabytes and what it printed."""
    environment, peak, start = os.environ | isolation.environment(home), 0, time.perf_counter()
    words = [*command, "import", file, "--json"]
    with psutil.Popen(words, env=environment, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss / 1e6)
            if kill_after and time.perf_counter() - start > kill_after:
                process.kill()
            time.sleep(0.05)
        return time.perf_counter() - start, peak, process.stdout.read()


@cache
def imported(count):
    """The home folder that has them, with the import's seconds and peak megabytes."""
    home = Path(os.environ["HOME"], f"with-{count}")
    took, peak, printed = run_import(COMMAND, database(count), home)
    assert json.loads(printed)["added"] == count
    return home, took, peak


def importing():
    (home, took, peak), (_, _, smaller_peak) = imported(GAMES), imported(GAMES // 10)
    yield at_most(
        f"Peak memory to import {GAMES:,} games, against a tenth", peak, smaller_peak, 1.5, "MB"
    )
    size = library_file(home).stat().st_size
    yield Figure("… the library's size", f"{size / 1e6:.0f} MB, {size / GAMES:,.0f} bytes a game")
    work = "… the time for each, against RELEASE's for SGF"
    if not (path := os.environ.get("RELEASE")):
        yield not_measured(work, "RELEASE")
        return
    with isolation.isolated_home() as other:
        few = 8000
        texts = (sgf.write(record).text for record in islice(records(GAMES // 10), few))
        (file := other / "games.sgf").write_text("\n".join(texts))
        theirs, _, printed = run_import([Path(path).with_name("tictactoe")], file, other)
        assert json.loads(printed)["added"] == few
    yield at_most(work, 1e6 * took / GAMES, 1e6 * theirs / few, 0.33, "µs")


def killed():
    count = GAMES // 10
    with isolation.isolated_home() as home:
        run_import(COMMAND, database(count), home, kill_after=imported(count)[1] / 2)
        second = json.loads(run_import(COMMAND, database(count), home)[2])
        found, whole = (first_moves(folder) for folder in (home, imported(count)[0]))
    measured = f"{second['skipped']:,} were kept, and a second try added {second['added']:,}"
    is_whole = found == whole and 0 < second["added"] < count
    yield Figure(f"A kill half-way through importing {count:,} games", measured, "all", is_whole)


def first_moves(home):
    with closing(Library(library_file(home), Settings(), print, 1)) as library:
        return library.continuations(RENJU.start().after(112), Filter())


def counts():
    """The scan compares whole boards in each mirror, once it has sorted them by their outline."""

    def outline(position):
        marks = (cells_in(marks) for marks in (position.crosses, position.noughts))
        places = ([RENJU.grid.locate(cell) for cell in cells] for cells in marks)
        return tuple(sum((x - 7) ** 2 + (y - 7) ** 2 for x, y in each) for each in places)

    rng = Random(1)
    sample = rng.sample(list(records(GAMES // 100)), 500)
    asked = [record.positions[rng.randint(2, 14)] for record in sample]
    by_outline, scans = defaultdict(set), {p: cases.Following(p) for p in asked}
    for position in asked:
        by_outline[outline(position)].add(position)
    for record in records(GAMES):
        for ply, position in enumerate(record.positions[2:15], 2):
            for wanted in by_outline.get(outline(position), ()):
                scans[wanted].add_if_reached(record, ply)
    with closing(Library(library_file(imported(GAMES)[0]), Settings(), print, 1)) as library:
        wrong = sum(
            {scans[p].key(each.move): each[1:] for each in library.continuations(p, Filter())}
            != scans[p].counts
            for p in asked
        )
    yield Figure("Of 500 positions, those whose counts differ from a scan's", wrong, "0", not wrong)


def in_the_window():
    homes = [imported(count)[0] for count in (GAMES, GAMES // 100)]
    with isolation.isolated_home() as empty, x_server() as display:
        big, small, none = (display | isolation.environment(home) for home in (*homes, empty))
        exploring = (partial(probe, env, "exploring", "--game", "renju") for env in (big, small))
        many, few = side_by_side(*exploring, runs=3)
        work = f"A step in the explorer with {GAMES:,} games, against a hundredth"
        yield at_most(work, many["step"], few["step"], 2)
        yield at_most("… the slowest of the first ten", many["slowest"], few["slowest"], 2)
        many, few = side_by_side(
            *(
                partial(probe, env, "moves", "--game", "gomoku", "--two-players")
                for env in (big, none)
            )
        )
        yield at_most("Launch, against an empty library", many["launch"], few["launch"], 1.1)
        yield at_most("A move in Play, likewise", many["move"], few["move"], 1.1)
        found = probe(none, "importing", database(GAMES // 10))
        yield at_most(
            "Frame gap during an import, against idle", found["importing"], found["idle"], 2
        )
    with closing(Library(library_file(imported(GAMES)[0]), Settings(), print, 1)) as library:
        took = seconds(
            lambda: library.continuations(RENJU.start(), Filter(text='"First77 Last77"'))
        )
    yield Figure("One player's first moves", f"{took:.2f} s")


LONG = [importing, killed, counts, in_the_window]
