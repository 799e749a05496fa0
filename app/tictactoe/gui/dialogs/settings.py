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
from tictactoe.gui.look import forms
from tictactoe.level import Level
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import bot_name, level_name, player_name
from tictactoe.play.referee import has_openings
from tictactoe.play.seating import seats_for
from tictactoe.rules import PRESETS, Mark, Variant, find_variant
from tictactoe.rules.in_a_row import longest_line
from tictactoe.settings import First, Language, Look, Opponent, Settings, Theme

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
    openingBox: QCheckBox
    themeBox: QComboBox
    lookBox: QComboBox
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
        self._show_size(find_variant(settings.game))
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
        opponent = Opponent(self.opponentBox.currentData())
        return self._before._replace(
            game=self._game().name,
            opponent=opponent,
            stand_in=self._before.stand_in if opponent is self._before.opponent else "",
            level=Level(self.levelBox.currentData()),
            first=First(self.firstBox.currentData()),
            seconds=self._before.seconds if untouched else self.secondsBox.value(),
            opening=self.openingBox.isChecked(),
            theme=Theme(self.themeBox.currentData()),
            look=Look(self.lookBox.currentData()),
            language=Language(self.languageBox.currentData()),
            animation=self.animationBox.isChecked(),
        )

    def _fill(self, settings: Settings, custom_size: bool) -> None:
        variant = find_variant(settings.game)
        # The size boxes can only make free style, so other rules at another size are listed.
        listed = [*PRESETS, variant] if variant.five_rule else PRESETS
        games = {variant.name: say(variant.title) for variant in listed} | {
            CUSTOM: tr("Another size")
        }
        preset = settings.game in games and not custom_size
        _offer(self.gameBox, games, settings.game if preset else CUSTOM)
        opponents = {Opponent.COMPUTER: tr("The computer"), Opponent.HUMAN: tr("Two players")}
        if settings.bot:
            opponents[Opponent.BOT] = bot_name(settings.bot)
        _offer(self.opponentBox, opponents, settings.opponent)
        _offer(self.levelBox, dict.fromkeys(Level, ""), settings.level)
        firsts = {
            First.HUMAN: "",
            First.COMPUTER: "",
            First.ALTERNATE: tr("Take turns"),
            First.RANDOM: tr("At random"),
        }
        _offer(self.firstBox, firsts, settings.first)
        looks = {
            Look.AUTOMATIC: tr("Stones at Gomoku"),
            Look.MARKS: tr("X and O"),
            Look.STONES: tr("Stones"),
        }
        _offer(self.lookBox, looks, settings.look)
        self.openingBox.setChecked(settings.opening)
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

    def _game(self) -> Variant:
        name = self.gameBox.currentData()
        if name == CUSTOM:
            name = f"{self.widthBox.value()}x{self.heightBox.value()}k{self.lengthBox.value()}"
        return find_variant(name)

    def _show_size(self, variant: Variant) -> None:
        self.widthBox.setValue(variant.grid.width)
        self.heightBox.setValue(variant.grid.height)
        self.lengthBox.setMaximum(longest_line(*variant.grid))
        self.lengthBox.setValue(variant.length)

    @pyqtSlot()
    def _follow_game(self) -> None:
        if self.gameBox.currentData() != CUSTOM:
            self._show_size(self._game())
        self._refresh()

    @pyqtSlot()
    def _refresh(self) -> None:
        self.lengthBox.setMaximum(longest_line(self.widthBox.value(), self.heightBox.value()))
        variant, settings = self._game(), self.settings()
        for index, level in enumerate(Level):
            self.levelBox.setItemText(index, level_name(level, variant))
        for size in (self.widthBox, self.heightBox, self.lengthBox):
            self._enable(size, self.gameBox.currentData() == CUSTOM)
        self._enable(self.levelBox, settings.opponent is Opponent.COMPUTER)
        seats = seats_for(settings, swapped=False)
        for index, mark in enumerate(Mark):
            plain = seats.you and seats.of(mark).level
            name = tr("The computer") if plain else player_name(seats, mark, variant)
            self.firstBox.setItemText(index, name)
        searches = not engine.method_for(variant).solver
        self._enable(
            self.secondsBox, any(s.bot or (s.level is Level.BEST and searches) for s in seats)
        )
        self.openingBox.setEnabled(has_openings(variant))
        self.noteLabel.setVisible(settings.needs_new_game_after(self._before))

    def _enable(self, field: QWidget, enabled: bool) -> None:
        field.setEnabled(enabled)
        forms.not_none(self.formLayout.labelForField(field)).setEnabled(enabled)

    @pyqtSlot()
    def _send(self) -> None:
        self.chosen.emit(self.settings())


def _offer(box: QComboBox, choices: Mapping[Choice, str], chosen: Choice) -> None:
    for value, label in choices.items():
        box.addItem(label, str(value))
    box.setCurrentIndex(box.findData(str(chosen)))
