"""The settings dialog. It changes nothing itself: OK sends the new settings."""

from collections.abc import Mapping
from typing import TypeVar

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QLabel,
    QSpinBox,
    QWidget,
)

from tictactoe import engine
from tictactoe.gui import forms
from tictactoe.level import Level
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import level_name
from tictactoe.rules import PRESETS, Game, find_game
from tictactoe.rules.in_a_row import longest_line
from tictactoe.settings import First, Language, Opponent, Settings, Theme

Choice = TypeVar("Choice", bound=str)
CUSTOM = "custom"


class SettingsDialog(QDialog):
    chosen = pyqtSignal(object)

    formLayout: QFormLayout
    gameBox: QComboBox
    widthBox: QSpinBox
    heightBox: QSpinBox
    lengthBox: QSpinBox
    opponentBox: QComboBox
    levelBox: QComboBox
    secondsBox: QDoubleSpinBox
    firstBox: QComboBox
    themeBox: QComboBox
    languageBox: QComboBox
    animationBox: QCheckBox
    noteLabel: QLabel

    def __init__(
        self, settings: Settings, parent: QWidget | None, custom_size: bool = False
    ) -> None:
        super().__init__(parent)
        forms.load(self, "settings_dialog")
        self._before = settings
        self._fill(settings, custom_size)
        self._show_size(find_game(settings.game))
        self._shown_seconds = self.secondsBox.value()
        self._refresh()
        self.gameBox.currentIndexChanged.connect(self._follow_game)
        for size in (self.widthBox, self.heightBox, self.lengthBox):
            size.valueChanged.connect(self._refresh)
        for box in (self.opponentBox, self.levelBox, self.firstBox):
            box.currentIndexChanged.connect(self._refresh)
        self.accepted.connect(self._send)

    def settings(self) -> Settings:
        # The box rounds, which must not pass for a change by the user.
        untouched = self.secondsBox.value() == self._shown_seconds
        return Settings(
            self._game().name,
            Opponent(self.opponentBox.currentData()),
            Level(self.levelBox.currentData()),
            First(self.firstBox.currentData()),
            self._before.seconds if untouched else self.secondsBox.value(),
            Theme(self.themeBox.currentData()),
            Language(self.languageBox.currentData()),
            self.animationBox.isChecked(),
        )

    def _fill(self, settings: Settings, custom_size: bool) -> None:
        games = {game.name: say(game.title) for game in PRESETS} | {CUSTOM: tr("Another size")}
        preset = settings.game in games and not custom_size
        _offer(self.gameBox, games, settings.game if preset else CUSTOM)
        opponents = {Opponent.COMPUTER: tr("The computer"), Opponent.HUMAN: tr("Two players")}
        _offer(self.opponentBox, opponents, settings.opponent)
        _offer(self.levelBox, dict.fromkeys(Level, ""), settings.level)
        firsts = {
            First.HUMAN: tr("You"),
            First.COMPUTER: tr("The computer"),
            First.ALTERNATE: tr("Take turns"),
            First.RANDOM: tr("At random"),
        }
        _offer(self.firstBox, firsts, settings.first)
        themes = {
            Theme.SYSTEM: tr("As the system"),
            Theme.LIGHT: tr("Light"),
            Theme.DARK: tr("Dark"),
            Theme.CONTRAST: tr("High contrast"),
        }
        _offer(self.themeBox, themes, settings.theme)
        languages = {
            Language.SYSTEM: tr("As the system"),
            Language.ENGLISH: "English",
            Language.CHINESE: "简体中文",
        }
        _offer(self.languageBox, languages, settings.language)
        self.secondsBox.setValue(settings.seconds)
        self.animationBox.setChecked(settings.animation)

    def _game(self) -> Game:
        name = self.gameBox.currentData()
        if name == CUSTOM:
            name = f"{self.widthBox.value()}x{self.heightBox.value()}k{self.lengthBox.value()}"
        return find_game(name)

    def _show_size(self, game: Game) -> None:
        self.widthBox.setValue(game.grid.width)
        self.heightBox.setValue(game.grid.height)
        self.lengthBox.setMaximum(longest_line(*game.grid))
        self.lengthBox.setValue(game.length)

    @pyqtSlot()
    def _follow_game(self) -> None:
        if self.gameBox.currentData() != CUSTOM:
            self._show_size(self._game())
        self._refresh()

    @pyqtSlot()
    def _refresh(self) -> None:
        self.lengthBox.setMaximum(longest_line(self.widthBox.value(), self.heightBox.value()))
        game, settings = self._game(), self.settings()
        for index, level in enumerate(Level):
            self.levelBox.setItemText(index, level_name(level, game))
        for size in (self.widthBox, self.heightBox, self.lengthBox):
            self._enable(size, self.gameBox.currentData() == CUSTOM)
        computer = settings.opponent is Opponent.COMPUTER
        self._enable(self.levelBox, computer)
        self._enable(self.firstBox, computer)
        uses_clock = settings.level is Level.BEST and not engine.method_for(game).solver
        self._enable(self.secondsBox, computer and uses_clock)
        self.noteLabel.setVisible(settings.needs_new_game_after(self._before))

    def _enable(self, field: QWidget, enabled: bool) -> None:
        field.setEnabled(enabled)
        forms.surely(self.formLayout.labelForField(field)).setEnabled(enabled)

    @pyqtSlot()
    def _send(self) -> None:
        self.chosen.emit(self.settings())


def _offer(box: QComboBox, choices: Mapping[Choice, str], chosen: Choice) -> None:
    for value, label in choices.items():
        box.addItem(label, str(value))
    box.setCurrentIndex(box.findData(str(chosen)))
