"""What stands above a puzzle: its task, why it was set, the stars, and the way to others."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PyQt6.QtCore import QEvent, QPoint, Qt, pyqtSlot
from PyQt6.QtGui import QAction, QPalette, QResizeEvent
from PyQt6.QtWidgets import QLabel, QMenu, QToolButton, QWidget

from tictactoe.coach.puzzles import GAMES
from tictactoe.coach.training import schedule
from tictactoe.coach.training.course import Exercise
from tictactoe.coach.training.path import PATH, part_of
from tictactoe.gui.look import forms
from tictactoe.gui.modes.puzzles.stars import StarsButton
from tictactoe.gui.widgets.scoreboard import side_picture
from tictactoe.phrases import say, tr, training

if TYPE_CHECKING:
    from tictactoe.gui.modes.puzzles.solving import Solving

_ROOMY_IN_LINES = 30


class PuzzleBar(QWidget):
    sideLabel: QLabel
    titleLabel: QLabel
    sourceLabel: QLabel
    ideaLabel: QLabel
    starsButton: StarsButton
    chooseButton: QToolButton
    closeButton: QToolButton

    def __init__(self, mode: "Solving") -> None:
        super().__init__()
        forms.load(self, "puzzle_bar")
        self._mode = mode
        self.menu = QMenu(self)
        self.chooseButton.clicked.connect(self._open_menu)
        self.sourceLabel.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.starsButton.clicked.connect(mode.stage.progressWanted)
        self.closeButton.clicked.connect(mode.stage.leave)
        mode.progressed.connect(self._refresh)
        mode.model.settingsChanged.connect(self._refresh)
        self._dress()

    def changeEvent(self, event: QEvent | None) -> None:
        if forms.is_restyle(event) and hasattr(self, "_mode"):
            self._dress()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        """The words matter most, so the rest gives way to them."""
        roomy = self.width() >= _ROOMY_IN_LINES * self.fontMetrics().height()
        styles = Qt.ToolButtonStyle
        self.chooseButton.setToolButtonStyle(
            styles.ToolButtonTextBesideIcon if roomy else styles.ToolButtonIconOnly
        )
        for extra in (self.starsButton, self.sideLabel):
            extra.setVisible(self.width() >= 2.8 * self.starsButton.sizeHint().width())

    def _dress(self) -> None:
        font = self.font()
        font.setPointSizeF(max(font.pointSizeF(), 11.5))
        self.ideaLabel.setFont(font)
        # Room for two lines, so that the board does not jump from one puzzle to the next.
        self.ideaLabel.setMinimumHeight(2 * self.ideaLabel.fontMetrics().lineSpacing())
        font.setPointSizeF(max(font.pointSizeF(), 14))
        font.setBold(True)
        self.titleLabel.setFont(font)
        self.chooseButton.setIcon(forms.icon("choose"))
        self.closeButton.setIcon(forms.icon("close"))
        self._refresh()

    @pyqtSlot()
    def _refresh(self) -> None:
        exercise, course = self._mode.exercise, self._mode.course
        mark = exercise.puzzle.position.to_move
        self.sideLabel.setPixmap(side_picture(mark, self._mode.stage.stones))
        self.titleLabel.setText(training.title(exercise))
        self.sourceLabel.setText(training.source(exercise))
        self.ideaLabel.setText(training.idea(exercise, self._mode.finished))
        if exercise.lesson:
            part = part_of(exercise.lesson)
            number = part.index(exercise.lesson) + 1
            step = tr("Step {number} of {total}", number=number, total=len(part))
            self.starsButton.show_stars(sum(map(course.has_finished, part)), len(part), step)
        else:
            today = schedule.finished_by_day(course.attempts)[course.today]
            caption = training.day_so_far(today, schedule.streak(course.attempts, course.today))
            self.starsButton.show_stars(today, schedule.DAILY_GOAL, caption)

    @pyqtSlot()
    def _open_menu(self) -> None:
        self._fill_menu()
        corner = QPoint(
            self.width() - self.menu.sizeHint().width(), self.chooseButton.geometry().bottom()
        )
        self.menu.popup(self.mapToGlobal(corner))

    def _fill_menu(self) -> None:
        mode, menu = self._mode, self.menu
        course, due = mode.course, mode.course.due()

        def add(place: QMenu, label: str, choose: Callable[[], Exercise]) -> QAction:
            action = forms.not_none(place.addAction(label))
            action.triggered.connect(lambda: mode.begin(choose()))
            return action

        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        add(menu, _ticked(tr("Puzzle of the day"), course.daily_tried), course.daily)
        again = add(menu, tr("Second chances ({count})", count=len(due)), lambda: due[0])
        again.setEnabled(bool(due))
        steps = forms.not_none(menu.addMenu(tr("First steps")))
        for lesson in PATH:
            if lesson is part_of(lesson)[0]:
                steps.addSeparator()
            label = _ticked(training.lesson_name(lesson), course.has_finished(lesson))
            add(steps, label, partial(Exercise.of, lesson))
        menu.addSeparator()
        for variant in GAMES:
            add(menu, say(variant.title), partial(course.fresh, variant, mode.rng))


def _ticked(label: str, done: bool) -> str:
    return f"{label}  ✓" if done else label
