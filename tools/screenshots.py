"""Makes the pictures in docs/images from the real window: python -m tools.screenshots."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from random import Random

from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QAbstractButton, QApplication
from tictactoe.play.referee import Referee

from tests.isolation import ROOT, isolated_home
from tests.running import x_server
from tictactoe import paths
from tictactoe.coach.puzzles import GAMES
from tictactoe.coach.training.course import Course, Exercise
from tictactoe.coach.training.path import PATH
from tictactoe.gui.application import Desktop
from tictactoe.gui.window import MainWindow
from tictactoe.library.autosave import Autosave
from tictactoe.library.progress import Progress
from tictactoe.play.attempts import Success
from tictactoe.records.game_text import read_moves
from tictactoe.rules import find_variant
from tictactoe.settings import First, Settings, Theme

ULTIMATE = (
    "e5 d6 a7 b1 f3 i7 h3 e8 d5 a6 a8 b6 e7 e3 f7 i2 i5 h5 d4 c1 h2 f6 i9 h8 f5 h4 f2 h6 d7 c3"
)
RENJU = "h8 h9 i9 g7 g8 i8 j7 h7 i7 g10"


@contextmanager
def picture(
    name: str, game: str, moves: str, dialog: bool = False, **choices: object
) -> Iterator[MainWindow]:
    settings = Settings(game, animation=False)._replace(**choices)
    with isolated_home():
        autosave = Autosave(paths.library_file(), lock_timeout=0)
        referee = Referee(settings, autosave.keep)
        referee.start_from(read_moves(moves, find_variant(game)).record)
        desktop = Desktop(referee, autosave)
        desktop.window.resize(560, 660)
        with closing(autosave), closing(desktop.window):
            yield desktop.window
            QTest.qWait(300)
            shown = QApplication.activeModalWidget() if dialog else desktop.window
            shown.grab().save(str(ROOT / "docs" / "images" / f"{name}.png"))


def until(condition: Callable[[], object]) -> None:
    while not condition():
        QTest.qWait(20)


def take_all() -> None:
    with picture("hint", "classic", "a1 b2 c3 a3") as window:
        window.actionHint.trigger()
        until(lambda: window.stage.advisor.hint)
    with picture("values", "classic", "a1 b1") as window:
        window.actionValues.trigger()
        until(lambda: window.stage.advisor.analysis)
    with picture("review", "classic", "a1 b2 c3 a3 c1 a2 b1", first=First.COMPUTER) as window:
        window.actionReview.trigger()
        until(lambda: not window.stage.reviewer.running)
    with picture("analysis", "renju", RENJU) as window:
        window.actionAnalyze.trigger()
        window.actionEarlier.trigger()
        for name in ("j10", "k11"):
            window.model.play(window.board.grid.parse(name))
        window.panel.contents.movesPanel.commentEdit.setPlainText("Does the other side hold too?")
        until(lambda: not window.model.analysis.lane.busy)
    with picture("ultimate", "ultimate", ULTIMATE, theme=Theme.DARK) as window:
        cell = window.model.referee.record.position.moves()[2]
        QTest.qWait(300)
        button = window.board.findChild(QAbstractButton, window.board.grid.name(cell))
        QTest.mouseMove(window.board, button.geometry().center())
    take_puzzles()


def take_puzzles() -> None:
    with picture("puzzle", "classic", "") as window:
        window.actionPuzzles.trigger()
        mode, (lesson,) = window.stage.mode, [one for one in PATH if one.idea == "stop_a_three"]
        mode.begin(Exercise.of(lesson))
        mode.choose(lesson.puzzle.tempting.line[0])
    with picture("progress", "classic", "", dialog=True) as window:
        practise(window.model.storage.progress)
        window.actionProgress.trigger()


def practise(progress: Progress) -> None:
    """Three weeks of a made-up player."""
    rng = Random(1)
    for ago in reversed(range(21)):
        day = date.today() - timedelta(ago)
        for _ in range(0 if ago in (9, 15) else rng.randint(2, 7)):
            exercise = Course(progress.attempts, [], day).fresh(rng.choice(GAMES[:3]), rng)
            (success,) = rng.choices(list(Success), (7, 2, 1))
            progress.add_attempt(exercise.record(rng.getrandbits(62), day, success))


def main() -> None:
    (ROOT / "docs" / "images").mkdir(exist_ok=True)
    with isolated_home(), x_server() as display:
        os.environ.update(display)
        application = QApplication([])
        application.setStyle("Fusion")
        take_all()
        del application


if __name__ == "__main__":
    main()
