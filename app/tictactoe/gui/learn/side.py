"""What stands beside a puzzle: its task, why it was set, and the day's stars."""

from PyQt6.QtWidgets import QLabel, QToolButton, QWidget

from tictactoe.coach.training import schedule
from tictactoe.coach.training.course import Course
from tictactoe.gui.board.pictures import side_picture
from tictactoe.gui.common import forms
from tictactoe.gui.common.forms import ElidedLabel
from tictactoe.gui.learn.solving import Solving
from tictactoe.phrases import training
from tictactoe.phrases.sides import side


def show_stars(label: QLabel, course: Course) -> None:
    count = min(course.stars[course.today], schedule.DAILY_GOAL)
    label.setText("★" * count + "☆" * (schedule.DAILY_GOAL - count))
    label.setAccessibleName(training.stars(course))
    label.setToolTip(training.stars(course))


class PuzzleSide(QWidget):
    sideLabel: QLabel
    titleLabel: QLabel
    sourceLabel: ElidedLabel
    starsLabel: QLabel
    ideaLabel: QLabel
    closeButton: QToolButton

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "puzzle_side")

    def refresh(self, mode: Solving) -> None:
        exercise, position = mode.exercise, mode.exercise.puzzle.position
        self.sideLabel.setPixmap(side_picture(position.to_move, position.variant))
        self.sideLabel.setAccessibleName(side(position.to_move, position.variant))
        self.titleLabel.setText(training.title(exercise))
        self.sourceLabel.setText(training.source(exercise))
        self.ideaLabel.setText(training.idea(exercise, mode.done))
        show_stars(self.starsLabel, mode.course)
        self.starsLabel.setVisible(not exercise.retries)
