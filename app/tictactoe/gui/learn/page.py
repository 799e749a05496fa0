"""Learn's page: what one person could do today, and how far they have come."""

import contextlib
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from PyQt6.QtCore import pyqtSignal
from PyQt6.QtWidgets import QComboBox, QLabel, QScrollArea, QWidget

from tictactoe.coach.puzzles import DIFFICULTIES, GAMES, Selection, themes_of
from tictactoe.coach.training import schedule
from tictactoe.coach.training.course import Course, Exercise
from tictactoe.coach.training.path import PATH
from tictactoe.gui.board.scene import Scene, shows_stones
from tictactoe.gui.learn.charts import DaysChart, GameChart, GameRow, MotifChart
from tictactoe.gui.look import forms
from tictactoe.gui.widgets.buttons import LinkButton
from tictactoe.gui.widgets.tiles import Tile, TileList
from tictactoe.level import Level
from tictactoe.phrases import say, tr, training
from tictactoe.phrases.coaching import motif_name
from tictactoe.phrases.game import level_name
from tictactoe.rules import Position, Variant, find_variant
from tictactoe.storage.settings import Settings
from tictactoe.storage.statistics import Tally

Beaten = tuple[bool, int]
"""Whether with no help, and the level's place among the levels."""
Choice = tuple[Tile, Callable[[], Exercise]]


class LearnPage(QScrollArea):
    exerciseChosen = pyqtSignal(object)

    headlineLabel: QLabel
    todayList: TileList
    pathLabel: QLabel
    pathList: TileList
    setsLabel: QLabel
    themeBox: QComboBox
    difficultyBox: QComboBox
    fileButton: LinkButton
    setsList: TileList
    gamesLabel: QLabel
    gameChart: GameChart
    daysLabel: QLabel
    daysChart: DaysChart
    motifsLabel: QLabel
    motifChart: MotifChart

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "learn_page")
        self._choices: dict[TileList, list[Choice]] = {}
        self._settings = Settings()
        self.todayList.least_width, self.todayList.tile_height = 16, 7
        self.pathList.least_width, self.pathList.tile_height = 5.4, 7
        self.setsList.tile_height = 8
        for tiles in (self.todayList, self.pathList, self.setsList):
            tiles.tileChosen.connect(partial(self._choose, tiles))
            tiles.currentRowChanged.connect(partial(self._scroll_to, tiles))
        self._course = Course((), (), date.today())
        self.themeBox.addItem(tr("Any theme"))
        for theme in themes_of(*GAMES):
            self.themeBox.addItem(motif_name(theme), theme)
        self.difficultyBox.addItem(tr("Your own difficulty"))
        for step in DIFFICULTIES:
            self.difficultyBox.addItem(tr("Difficulty {number} of 5", number=step), step)
        for box in (self.themeBox, self.difficultyBox):
            box.currentIndexChanged.connect(self._show_sets)
        self.setFocusProxy(self.todayList)
        forms.keep_styled(self, self._set_fonts)

    def show_course(
        self, course: Course, tallies: list[Tally], playing: Variant, settings: Settings
    ) -> None:
        self._settings, lesson = settings, course.next_lesson(playing)
        self.headlineLabel.setText(training.headline(course))
        self.pathLabel.setText(training.path_so_far(course))
        today = [self._choice(tr("Puzzle of the day"), course.daily(), course.daily_solved)]
        if lesson:
            first = tr("Next step") if course.steps_done else tr("Start here")
            today.insert(0, self._choice(first, Exercise.of(lesson)))
        if due := course.due():
            today.append(self._choice(tr("Second chances ({count})", count=len(due)), due[0]))
        self._offer(self.todayList, today)
        steps: list[Choice] = [
            (
                Tile(
                    training.lesson_name(step),
                    self._scene(step.puzzle.position),
                    done=course.has_finished(step),
                ),
                partial(Exercise.of, step),
            )
            for step in PATH
        ]
        self._offer(self.pathList, steps, PATH.index(lesson) if lesson else 0)
        self._course = course
        self._show_sets()
        self._show_charts(course, _best_beaten(tallies))

    def show_progress(self) -> None:
        self.gameChart.setFocus()
        bar = forms.not_none(self.verticalScrollBar())
        bar.setValue(bar.maximum())

    def _show_charts(self, course: Course, beaten: dict[Variant, Beaten]) -> None:
        games = beaten or dict.fromkeys(GAMES[:1])
        self.gameChart.show_games([_row(variant, beaten.get(variant)) for variant in games])
        self.daysChart.show_days(schedule.by_day(course.attempts, course.today))
        motifs = schedule.by_motif(course.attempts)
        self.motifChart.show_motifs({motif_name(motif): n for motif, n in motifs.items()})
        for widget in (self.daysLabel, self.daysChart, self.motifsLabel, self.motifChart):
            widget.setVisible(bool(motifs))

    def _choice(self, title: str, exercise: Exercise, done: bool = False) -> Choice:
        about = f"{say(exercise.puzzle.variant.title)} · {training.title(exercise)}"
        return Tile(title, self._scene(exercise.puzzle.position), about, done), lambda: exercise

    def _show_sets(self) -> None:
        """A tile for each game that has puzzles of the chosen theme and difficulty."""
        selection = Selection(self.themeBox.currentData(), self.difficultyBox.currentData())
        course, choices = self._course, list[Choice]()
        solved = set() if selection == Selection() else course.solved
        for variant in GAMES:
            if puzzles := selection.of(variant):
                about = tr("Difficulty {number} of 5", number=course.difficulty(variant))
                if selection != Selection():
                    done = sum(puzzle.id in solved for puzzle in puzzles) if solved else 0
                    about = tr("{done} of {total} solved", done=done, total=len(puzzles))
                tile = Tile(say(variant.title), self._scene(variant.sample_position()), about)
                choices.append((tile, partial(course.fresh, variant, Random(), selection)))
        self._offer(self.setsList, choices)
        self.setsList.setVisible(bool(choices))
        self.setsLabel.setText(tr("Puzzles") if choices else tr("There is no such puzzle"))

    def _scene(self, position: Position) -> Scene:
        return Scene(position, stones=shows_stones(self._settings, position.variant))

    def _offer(self, tiles: TileList, choices: list[Choice], current: int = 0) -> None:
        self._choices[tiles] = choices
        tiles.show_tiles((tile for tile, _ in choices), current)

    def _choose(self, tiles: TileList, row: int) -> None:
        self.exerciseChosen.emit(self._choices[tiles][row][1]())

    def _scroll_to(self, tiles: TileList, row: int) -> None:
        if tiles.hasFocus() and row >= 0:
            box = tiles.visualItemRect(tiles.item(row))
            centre = tiles.mapTo(self.widget(), box.center())
            self.ensureVisible(centre.x(), centre.y(), 0, box.height() // 2)

    def _set_fonts(self) -> None:
        self.headlineLabel.setFont(forms.larger(self, 1.6))
        for label in (
            self.pathLabel,
            self.setsLabel,
            self.gamesLabel,
            self.daysLabel,
            self.motifsLabel,
        ):
            label.setFont(forms.larger(self, 1.15))
            label.setContentsMargins(4, 0 if label is self.setsLabel else 8, 0, 0)


def _best_beaten(tallies: list[Tally]) -> dict[Variant, Beaten]:
    """A win with help shows only where there is none without."""
    best: dict[Variant, Beaten] = {}
    for tally in tallies:
        with contextlib.suppress(ValueError):  # A damaged row.
            variant, place = find_variant(tally.game), list(Level).index(Level(tally.level))
            if tally.wins:
                beaten = tally.wins > tally.assisted_wins, place
                best[variant] = max(beaten, best.get(variant, beaten))
    return best


def _row(variant: Variant, beaten: Beaten | None) -> GameRow:
    if not beaten:
        return GameRow(say(variant.title), 0, tr("No win yet"))
    alone, place = beaten
    level = level_name(list(Level)[place], variant)
    words = tr("Beat {level}", level=level) if alone else tr("Beat {level}, with help", level=level)
    return GameRow(say(variant.title), place + 1, words)
