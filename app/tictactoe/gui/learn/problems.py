"""Makes puzzles of the problems in a user's file, one at a time and in the coach's thread."""

from collections.abc import Container

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach.puzzles import Puzzle
from tictactoe.coach.puzzles.problems import Problem
from tictactoe.coach.training.course import Exercise
from tictactoe.game.attempts import Occasion
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.worker import Job, Priority
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import sentences
from tictactoe.text import Text


class ProblemSetter(QObject):
    ready = pyqtSignal(object)
    """An `Exercise`."""
    ended = pyqtSignal()
    remarked = pyqtSignal(str)

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self.job = Job(model.worker, Priority.JUDGING)
        self.job.progressed.connect(self._pass_over)
        self.job.finished.connect(self._take)
        self._passed_over = ""

    def set(self, problem: Problem, solved: Container[str] = ()) -> None:
        """The first from `problem` on that is not `solved`. If all are, the first of them."""
        self._passed_over = ""
        self.remarked.emit(tr("Working out the next problem…"))
        self.job.start(
            lambda limit, report: (
                problem.first_from_here(limit, report, solved)
                or (problem.first_from_here(limit, report) if solved else None)
            )
        )

    @pyqtSlot(object)
    def _pass_over(self, cause: Text) -> None:
        self._passed_over = say(cause)
        self.remarked.emit(self._passed_over)

    @pyqtSlot(object)
    def _take(self, found: tuple[Problem, Puzzle] | None) -> None:
        if found:
            self.ready.emit(Exercise(Occasion.FILE, found[1], problem=found[0]))
        else:
            self.ended.emit()
        last = "" if found else tr("That was the last problem in the file.")
        self.remarked.emit(sentences(self._passed_over, last))
