"""Your progress: the streak, puzzles by day and by motif, and the highest levels beaten."""

import contextlib
from datetime import date

from PyQt6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QWidget

from tictactoe.coach.puzzles import GAMES
from tictactoe.coach.training import summary
from tictactoe.coach.training.course import Course
from tictactoe.errors import LibraryError
from tictactoe.gui.desktop.storage import Storage
from tictactoe.gui.dialogs.progress_charts import DaysChart, GameChart, GameRow, MotifChart
from tictactoe.gui.look import forms
from tictactoe.level import Level
from tictactoe.library.statistics import Tally
from tictactoe.phrases import say, tr, training
from tictactoe.phrases.coaching import motif_name
from tictactoe.phrases.game import level_name
from tictactoe.play.attempts import Source
from tictactoe.rules import Variant, find_variant

Beaten = tuple[bool, int]
"""Whether with no help, and the level's place among the levels."""


class ProgressDialog(QDialog):
    buttonBox: QDialogButtonBox
    headlineLabel: QLabel
    comingLabel: QLabel
    daysLabel: QLabel
    gamesLabel: QLabel
    motifsLabel: QLabel
    daysChart: DaysChart
    gameChart: GameChart
    motifChart: MotifChart

    def __init__(self, storage: Storage, parent: QWidget | None) -> None:
        super().__init__(parent)
        forms.load(self, "progress_dialog")
        self.buttonBox.rejected.connect(self.reject)
        font = self.font()
        font.setBold(True)
        for label in (self.daysLabel, self.gamesLabel, self.motifsLabel):
            label.setFont(font)
        font.setPointSizeF(font.pointSizeF() * 1.4)
        self.headlineLabel.setFont(font)
        storage.progress.refresh()
        course = Course(storage.progress.attempts, storage.progress.blunders, date.today())
        self.headlineLabel.setText(training.headline(course))
        self.comingLabel.setText(training.coming(course))
        self.setAccessibleDescription(f"{self.headlineLabel.text()}\n{self.comingLabel.text()}")
        self.daysChart.show_days(summary.by_day(course.attempts, course.today))
        motifs = summary.by_motif(course.attempts)
        self.motifChart.show_motifs({motif_name(motif): n for motif, n in motifs.items()})
        for widget in (self.motifsLabel, self.motifChart):
            widget.setVisible(bool(motifs))
        beaten: dict[Variant, Beaten] = {}
        # The puzzles' part has told of any trouble with the library.
        with contextlib.suppress(LibraryError):
            beaten = _best_beaten(storage.library.tallies())
        games = dict.fromkeys([*GAMES, *beaten])
        self.gameChart.show_games([_row(variant, beaten.get(variant), course) for variant in games])
        storage.follow_up()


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


def _row(variant: Variant, beaten: Beaten | None, course: Course) -> GameRow:
    stars, words, difficulty = 0, tr("No win yet"), ""
    if beaten:
        alone, place = beaten
        stars, level = place + 1, level_name(list(Level)[place], variant)
        words = (
            tr("Beat {level}", level=level) if alone else tr("Beat {level}, with help", level=level)
        )
    practised = {a.variant for a in course.attempts if a.source is Source.FRESH}
    if variant in GAMES and variant.name in practised:
        difficulty = tr("Puzzle difficulty {number}", number=course.difficulty(variant))
    return GameRow(say(variant.title), stars, words, difficulty)
