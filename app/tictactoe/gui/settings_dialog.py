"""The settings dialog. It changes nothing itself: OK sends the new options and settings."""

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QLabel,
    QWidget,
)

from tictactoe import engine
from tictactoe.game.game import First, Options
from tictactoe.game.seats import Seat
from tictactoe.gui.common import forms
from tictactoe.level import Level
from tictactoe.phrases import game as phrases
from tictactoe.phrases import tr
from tictactoe.phrases.game import level_name
from tictactoe.phrases.sides import shows_stones
from tictactoe.referee import needs_new_game
from tictactoe.rules import Mark
from tictactoe.storage.settings import Language, Look, Settings, Theme


class SettingsDialog(QDialog):
    settingsChosen = pyqtSignal(object)
    optionsChosen = pyqtSignal(object)

    formLayout: QFormLayout
    levelBox: QComboBox
    firstBox: QComboBox
    secondsBox: QDoubleSpinBox
    themeBox: QComboBox
    lookBox: QComboBox
    languageBox: QComboBox
    animationBox: QCheckBox
    soundBox: QCheckBox
    noteLabel: QLabel

    def __init__(self, settings: Settings, options: Options, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "settings_dialog")
        self._settings, self._options = settings, options
        levels: dict[str, str] = {level: level_name(level, options.variant) for level in Level}
        forms.fill(self.levelBox, levels, options.opponent.level or "")
        forms.fill(self.firstBox, first_labels(options), options.first)
        self.secondsBox.setValue(options.seconds)
        self._shown_seconds = self.secondsBox.value()
        self._fill_looks(settings)
        self.formLayout.setRowVisible(self.levelBox, bool(options.opponent.level))
        has_stones = shows_stones(options.variant, Look.STONES)
        self.formLayout.setRowVisible(self.lookBox, has_stones)
        self._refresh()
        self.levelBox.currentIndexChanged.connect(self._refresh)
        self.firstBox.currentIndexChanged.connect(self._refresh)
        self.accepted.connect(self._send)

    def options(self) -> Options:
        before, level = self._options, Level(self.levelBox.currentData())
        # The box rounds, which must not pass for a change by the user.
        untouched = self.secondsBox.value() == self._shown_seconds
        return before._replace(
            opponent=Seat(level=level) if before.opponent.level else before.opponent,
            first=First(self.firstBox.currentData()),
            seconds=before.seconds if untouched else self.secondsBox.value(),
        )

    def settings(self) -> Settings:
        return self._settings._replace(
            theme=Theme(self.themeBox.currentData()),
            look=Look(self.lookBox.currentData()),
            language=Language(self.languageBox.currentData()),
            animation=self.animationBox.isChecked(),
            sound=self.soundBox.isChecked(),
        )

    def _fill_looks(self, settings: Settings) -> None:
        themes: dict[str, str] = {
            Theme.SYSTEM: tr("As the system"),
            Theme.LIGHT: tr("Light"),
            Theme.DARK: tr("Dark"),
            Theme.CONTRAST: tr("High contrast"),
        }
        looks: dict[str, str] = {
            Look.AUTOMATIC: tr("Stones at Gomoku"),
            Look.MARKS: tr("X and O"),
            Look.STONES: tr("Stones"),
        }
        languages: dict[str, str] = {
            Language.SYSTEM: tr("As the system"),
            Language.ENGLISH: "English",
            Language.CHINESE: "简体中文",
        }
        forms.fill(self.themeBox, themes, settings.theme)
        forms.fill(self.lookBox, looks, settings.look)
        forms.fill(self.languageBox, languages, settings.language)
        self.animationBox.setChecked(settings.animation)
        self.soundBox.setChecked(settings.sound)

    @pyqtSlot()
    def _refresh(self) -> None:
        self.formLayout.setRowVisible(self.secondsBox, uses_thinking_time(self.options()))
        self.noteLabel.setVisible(needs_new_game(self.options(), self._options))

    @pyqtSlot()
    def _send(self) -> None:
        self.settingsChosen.emit(self.settings())
        if self.options() != self._options:
            self.optionsChosen.emit(self.options())


def first_labels(options: Options) -> dict[str, str]:
    seats = options.seats(Mark.X)
    you, opponent = (phrases.player_name(seats, mark, options.variant) for mark in Mark)
    return {
        First.HUMAN: you,
        First.COMPUTER: tr("The computer") if seats.you and seats.o.level else opponent,
        First.ALTERNATE: tr("Take turns"),
        First.RANDOM: tr("At random"),
    }


def uses_thinking_time(options: Options) -> bool:
    searches = not engine.method_for(options.variant).solver
    seats = options.you, options.opponent
    return not options.clock and any(
        seat.bot or (seat.level is Level.BEST and searches) for seat in seats
    )
