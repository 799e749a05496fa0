"""Learn's page, its two dialogs, and what stands beside a puzzle."""

import contextlib
from random import Random

from PyQt6.QtCore import QTimer, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import (
    QComboBox,
    QDialog,
    QLabel,
    QPushButton,
    QScrollArea,
    QToolButton,
    QWidget,
)

from tictactoe.coach.puzzles import DIFFICULTIES, GAMES, Selection
from tictactoe.coach.puzzles.collection import themes_of
from tictactoe.coach.training import schedule
from tictactoe.coach.training.course import Course
from tictactoe.coach.training.path import STEPS, Duel, Lesson
from tictactoe.errors import UnknownGameError
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.pictures import side_picture
from tictactoe.gui.board.scene import scene_of
from tictactoe.gui.common import faces, forms, theme
from tictactoe.gui.common.forms import ElidedLabel
from tictactoe.gui.common.tables import BarTree, TileList
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.learn.path import PathView
from tictactoe.gui.learn.solving import Solving
from tictactoe.gui.play.people import offer_people
from tictactoe.level import Level
from tictactoe.phrases import lessons, say, tr, training
from tictactoe.phrases.coaching import motif_name
from tictactoe.phrases.game import listed, person_name
from tictactoe.phrases.sides import side
from tictactoe.rules import find_variant


class LearnPage(QWidget):
    stepChosen = pyqtSignal(object)
    exerciseChosen = pyqtSignal(object)
    fileWanted = pyqtSignal()

    pathArea: QScrollArea
    path: PathView
    personButton: QPushButton
    streakLabel: QLabel
    starsLabel: QLabel
    goalLabel: QLabel
    stepsLabel: QLabel
    nextButton: QPushButton
    dailyButton: QPushButton
    dueButton: QPushButton
    puzzlesButton: QPushButton
    progressButton: QPushButton

    def __init__(self, model: GameModel, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "learn_page")
        self._model, self._course = model, model.course()
        self._next: Lesson | Duel | None = None
        self.path.stepChosen.connect(self.stepChosen)
        self.personButton.clicked.connect(lambda: offer_people(model, self.personButton))
        self.nextButton.clicked.connect(lambda: self.stepChosen.emit(self._next))
        self.dailyButton.clicked.connect(lambda: self.exerciseChosen.emit(model.course().daily()))
        self.dueButton.clicked.connect(lambda: self.exerciseChosen.emit(self._course.due()[0]))
        self.puzzlesButton.clicked.connect(self._offer_puzzles)
        self.progressButton.clicked.connect(lambda: forms.present(ProgressDialog(model, self)))

    def refresh(self) -> None:
        model = self._model
        model.progress(model.person.id).refresh()
        course = self._course = model.course()
        self._next, due = course.next_step(model.game.record.variant), course.due()
        self.personButton.setText(person_name(model.person).replace("&", "&&"))
        self.personButton.setIcon(QIcon(faces.of_person(model.person)))
        self.streakLabel.setText(training.streak(course))
        show_stars(self.starsLabel, course)
        self.goalLabel.setText(training.stars(course))
        self.stepsLabel.setText(training.path_so_far(course))
        self.path.show_course(course, self._next)
        self.nextButton.setVisible(bool(self._next))
        if self._next:
            self.nextButton.setText(tr("Next: {step}", step=training.step_name(self._next)))
            QTimer.singleShot(0, self._scroll_to_next)
        self.dailyButton.setText(tr("Puzzle of the day") + (" ✓" if course.daily_solved else ""))
        self.dueButton.setText(tr("Second chances ({count})", count=len(due)))
        self.dueButton.setVisible(bool(due))
        self.setFocusProxy(self.nextButton if self._next else self.dailyButton)

    @pyqtSlot()
    def _scroll_to_next(self) -> None:
        button = self.path.buttons[self._next or STEPS[0]]
        self.pathArea.ensureWidgetVisible(button, 0, button.height())

    @pyqtSlot()
    def _offer_puzzles(self) -> None:
        dialog = PuzzlesDialog(self._course, self)
        dialog.chosen.connect(self.exerciseChosen)
        dialog.fileButton.clicked.connect(self.fileWanted)
        forms.present(dialog)


class PuzzlesDialog(QDialog):
    """A tile for each game that has puzzles of the chosen theme and difficulty."""

    chosen = pyqtSignal(object)

    themeBox: QComboBox
    difficultyBox: QComboBox
    setsList: TileList
    noneLabel: QLabel
    fileButton: QPushButton

    def __init__(self, course: Course, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "puzzles_dialog")
        self._course = course
        self.themeBox.addItem(tr("Any theme"))
        for motif in themes_of(*GAMES):
            self.themeBox.addItem(motif_name(motif), motif)
        self.difficultyBox.addItem(tr("Your own difficulty"))
        for step in DIFFICULTIES:
            self.difficultyBox.addItem(tr("Difficulty {number} of 5", number=step), step)
        for box in (self.themeBox, self.difficultyBox):
            box.currentIndexChanged.connect(self._show_sets)
        self.setsList.itemClicked.connect(self._choose)
        self.setsList.itemActivated.connect(self._choose)
        self.fileButton.clicked.connect(self.reject)
        self._show_sets()

    @pyqtSlot()
    def _show_sets(self) -> None:
        self._selection = Selection(self.themeBox.currentData(), self.difficultyBox.currentData())
        self._games, solved = (
            [game for game in GAMES if self._selection.of(game)],
            self._course.solved,
        )
        self.setsList.clear()
        for variant in self._games:
            puzzles = self._selection.of(variant)
            done = sum(puzzle.id in solved for puzzle in puzzles) if solved else 0
            words = f"{say(variant.title)}\n{done} / {len(puzzles)}"
            self.setsList.add(picture(scene_of(variant.sample_position()), 160), words)
        self.noneLabel.setVisible(not self._games)

    @pyqtSlot()
    def _choose(self) -> None:
        if self.isVisible():  # A click can activate too.
            variant = self._games[self.setsList.currentRow()]
            self.accept()
            self.chosen.emit(self._course.fresh(variant, Random(), self._selection))


class ProgressDialog(QDialog):
    """One chart: the results against each opponent, and at each kind of puzzle."""

    chart: BarTree

    def __init__(self, model: GameModel, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "progress_dialog")
        colours, chart = theme.current(), self.chart
        inks = colours.good, colours.paper, colours.bad
        chart.setColumnCount(3)
        self._heading(tr("Games"))
        for tally in sorted(model.tallies(), key=lambda t: (t.game, list(Level).index(t.level))):
            with contextlib.suppress(UnknownGameError):  # A damaged row.
                name = listed(
                    [say(find_variant(tally.game).title), lessons.character_name(tally.level)]
                )
                counts = tally.wins, tally.draws, tally.losses
                said = tr(
                    "{won} won ({helped} with help), {drawn} drawn, {lost} lost",
                    won=tally.wins,
                    helped=tally.assisted_wins,
                    drawn=tally.draws,
                    lost=tally.losses,
                )
                chart.add([name, said, ""], counts, inks).setIcon(
                    0, QIcon(faces.of_level(tally.level))
                )
        self._heading(tr("Puzzles"))
        for motif, counted in schedule.by_motif(model.course().attempts).items():
            chart.add([motif_name(motif), training.counts(counted), ""], counted, inks)

    def _heading(self, name: str) -> None:
        item, font = self.chart.add([name]), self.font()
        font.setBold(True)
        item.setFont(0, font)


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
