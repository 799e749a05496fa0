"""Makes the pictures in docs/images from the real window: python -m tools.screenshots."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from random import Random

from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication

from tests.isolation import ROOT, isolated_home
from tests.playing import play
from tests.running import x_server
from tictactoe import paths
from tictactoe.coach.puzzles import GAMES
from tictactoe.coach.training.course import Course, Exercise
from tictactoe.coach.training.path import PATH
from tictactoe.game.attempts import Success
from tictactoe.gui.application import Desktop
from tictactoe.gui.main_window import MainWindow
from tictactoe.level import Level
from tictactoe.referee import Referee
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.progress import Progress
from tictactoe.storage.settings import Settings, Theme

ULTIMATE = (
    "e5 d6 a7 b1 f3 i7 h3 e8 d5 a6 a8 b6 e7 e3 f7 i2 i5 h5 d4 c1 h2 f6 i9 h8 f5 h4 f2 h6 d7 c3"
)
RENJU = "h8 h9 i9 g7 g8 i8 j7 h7 i7 g10 j6 k5 j8 j9 h6 k9 g5 f4 j5 j4"


@contextmanager
def picture(
    name: str, moves: str = "", people: str = "", **choices: object
) -> Iterator[MainWindow]:
    settings = Settings(animation=False, sound=False)._replace(**choices)
    with isolated_home(), closing(Autosave(paths.library_file(), settings, 0)) as autosave:
        referee = Referee(autosave, settings, 1, Level.EASY)
        for person in people.split():
            referee.people.add(person)
        referee.start({})
        referee.follow_people()
        play(referee, moves)
        desktop = Desktop(referee)
        with closing(desktop.window):
            yield desktop.window
            QTest.qWait(300)
            shown = QApplication.activeModalWidget() or desktop.window
            shown.grab().save(str(ROOT / "docs" / "images" / f"{name}.png"))
            shown.close()


def until(condition: Callable[[], object]) -> None:
    while not condition():
        QTest.qWait(20)


def take_all() -> None:
    with picture("why", "a2 c1 b1 c3 a3 c2") as window:
        window.places.play.explain()
    with picture("ultimate", ULTIMATE, "Mia Leo", game="ultimate", theme=Theme.DARK) as window:
        until(lambda: not window.model.worker.busy)
    with picture("new-game") as window:
        window.action("ChooseGame").trigger()
    with picture("study", RENJU, game="renju") as window:
        window.action("Review").trigger()
        until(lambda: not window.places.study.reviewer.running)
        window.places.study.go_to_move(10)
        QTest.qWait(4000)
    with picture("puzzle") as window:
        (lesson,) = [one for one in PATH if one.idea == "stop_a_three"]
        window.places.solve(Exercise.of(lesson))
        window.places.choose(lesson.puzzle.tempting.line[0])
    with picture("learn", people="Mia Leo") as window:
        practise(window.model.progress(1))
        window.action("Learn").trigger()


def practise(progress: Progress) -> None:
    """A week of a made-up player."""
    rng = Random(1)
    for ago in reversed(range(1, 8)):
        day = date.today() - timedelta(ago)
        fresh = Course(progress.attempts, [], day).fresh(rng.choice(GAMES[:2]), rng)
        for exercise in (Exercise.of(PATH[7 - ago]), fresh):
            success = Success.HELPED if ago == 1 else Success.SOLVED
            progress.add_attempt(exercise.record(rng.getrandbits(62), day, success))


def main() -> None:
    with isolated_home(), x_server() as display:
        os.environ.update(display)
        application = QApplication([])
        take_all()
        del application


if __name__ == "__main__":
    main()
