"""Files of many games, and an opening book with labels. The window is drawn off the screen."""

import os
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache, partial
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median
from unittest import mock

from PyQt6.QtCore import QEventLoop, QTimer
from PyQt6.QtWidgets import QApplication

from tests import cases, isolation
from tests.benchmarks.figures import Figure, at_most
from tests.benchmarks.reading import WRITERS, milliseconds
from tests.formats.reading import CLASSIC
from tictactoe import paths
from tictactoe.formats.files import Collection
from tictactoe.formats.game_text import read_moves
from tictactoe.gui import application
from tictactoe.gui.study import mode
from tictactoe.referee import Referee
from tictactoe.rules import find_variant
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.origins import study_of
from tictactoe.storage.settings import Settings

GAMES = 10_000


def collection(write, count):
    """Games of Renju of 40 moves, each with its own players and a comment."""
    renju, texts = find_variant("renju"), []
    for seed in range(50):
        moves = " ".join(cases.random_game("renju", seed, 40)[1])
        record = read_moves(f"{moves} {{A comment.}}", renju).record
        texts.append(write(replace(record, names=("Black NUMBER", "White NUMBER"))))
    numbered = enumerate(islice(cycle(texts), count))
    return "\n".join(text.replace("NUMBER", str(number)) for number, text in numbered)


def listing():
    for name, write in WRITERS.items():
        texts = (collection(write, count) for count in (GAMES // 10, GAMES))
        few, many = milliseconds(*(partial(Collection.of_text, text) for text in texts), runs=5)
        yield Figure(f"Listing {GAMES:,} games of {name}", f"{many:.0f} ms", "2 s", many < 2000)
        yield at_most("… against a tenth as many", many, few, 12)


@cache
def _application():
    return QApplication([])


@contextmanager
def window():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    sys.setswitchinterval(application._SWITCH_SECONDS)
    qt = _application()
    with (
        isolation.isolated_home(),
        closing(Autosave(paths.library_file(), Settings(), 1)) as autosave,
    ):
        desktop = application.Desktop(Referee(autosave, Settings()))
        yield desktop
        desktop.window.close()
        qt.processEvents()


def pauses(start, is_done):
    """The milliseconds of processor time that it takes, and the window's longest pause."""
    loop, timer, turns = QEventLoop(), QTimer(), [time.perf_counter()]
    timer.timeout.connect(lambda: turns.append(time.perf_counter()) or (is_done() and loop.quit()))
    began = time.process_time()
    start()
    timer.start(10)
    loop.exec()
    timer.stop()
    return 1000 * (time.process_time() - began), 1000 * max(b - a for a, b in pairwise(turns))


def _imported_and_searched(count):
    with window() as desktop:
        desktop.window.transfers.list_games(Collection.of_text(collection(WRITERS["SGF"], count)))
        dialog = QApplication.activeModalWidget()
        importing = pauses(dialog.importButton.click, dialog.importButton.isEnabled)
        assert f"library: {count}." in dialog.messageLabel.text()
        dialog.reject()
        desktop.window.actionGames.trigger()
        dialog = QApplication.activeModalWidget()
        games = dialog.gameList.model()
        searching = pauses(
            lambda: dialog.textFilter.setText("Black 0"), lambda: not games.searching
        )
        assert games.rowCount() == 1
        dialog.reject()
    return importing, searching


def importing():
    few, many = map(_imported_and_searched, (GAMES // 10, GAMES))
    for verb, (small, _), (big, pause) in zip(("Importing", "Searching"), few, many, strict=True):
        yield at_most(f"{verb} {GAMES:,} games in the window, against a tenth", big, small, 12)
        yield Figure("… the window's longest pause meanwhile", f"{pause:.0f} ms")


def book():
    work = "A step through opening-tree.sgf, against one with no labels or next moves drawn"
    if "PUBLIC_GAMES" not in os.environ:
        yield Figure(work, "skipped: PUBLIC_GAMES is not set")
        return
    file = str(Path(os.environ["PUBLIC_GAMES"], "opening-tree.sgf"))
    record = Collection.of_file(file).read(CLASSIC).record
    with window() as desktop:
        desktop.places.open_file(study_of(record))

        def step(ply):
            began = time.thread_time()
            desktop.places.study.go(record.moves[:ply])
            desktop.window.grab()
            return 1000 * (time.thread_time() - began)

        drawn, bare = [], []
        for _ in range(10):
            drawn += map(step, range(len(record.moves) + 1))
            with mock.patch.object(mode, "_with_tree", lambda overlay, node: overlay):
                bare += map(step, range(len(record.moves) + 1))
    yield at_most(work, median(drawn), median(bare), 1.2)


BENCHMARKS = [listing, importing, book]
