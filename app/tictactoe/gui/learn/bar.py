"""What stands beside a puzzle: its task, why it was set, and how far along the player is."""

from PyQt6.QtCore import QSize
from PyQt6.QtGui import QPalette
from PyQt6.QtWidgets import QLabel, QProgressBar, QToolButton, QWidget

from tictactoe.coach.training import schedule
from tictactoe.coach.training.path import PATH
from tictactoe.gui.learn.solving import Solving
from tictactoe.gui.look import forms
from tictactoe.gui.play.scoreboard import side_picture
from tictactoe.gui.widgets.sentence_label import SentenceLabel
from tictactoe.phrases import tr, training


class PuzzleBar(QWidget):
    sideLabel: QLabel
    titleLabel: QLabel
    sourceLabel: QLabel
    ideaLabel: SentenceLabel
    progressBar: QProgressBar
    closeButton: QToolButton

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "puzzle_bar")
        self.ideaLabel.largest = 1.2
        self.sourceLabel.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        forms.keep_styled(self, self._set_style)

    def sizeHint(self) -> QSize:
        return QSize(0, 11 * self.fontMetrics().height())

    def show_puzzle(self, mode: Solving, stones: bool) -> None:
        exercise, course = mode.exercise, mode.course
        self.sideLabel.setPixmap(side_picture(exercise.puzzle.position.to_move, stones))
        self.titleLabel.setText(training.title(exercise))
        self.sourceLabel.setText(training.source(exercise))
        self.ideaLabel.setText(training.idea(exercise, mode.done))
        if exercise.lesson:
            done, total, words = course.steps_done, len(PATH), training.path_so_far(course)
        else:
            done, total = (
                schedule.finished_by_day(course.attempts)[course.today],
                schedule.DAILY_GOAL,
            )
            words = tr("{count} of {total} for today", count=done, total=total)
        self.progressBar.setMaximum(total)
        self.progressBar.setValue(min(done, total))
        self.progressBar.setToolTip(words)

    def _set_style(self) -> None:
        self.titleLabel.setFont(forms.larger(self, 1.5))
        self.closeButton.setIcon(forms.icon("close"))
