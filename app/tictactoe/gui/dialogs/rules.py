"""The rules card."""

from PyQt6.QtWidgets import QDialog, QLabel, QScrollArea, QWidget

from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Scene, shows_stones
from tictactoe.gui.look import forms
from tictactoe.phrases import say
from tictactoe.phrases.sides import renamed
from tictactoe.rules import Variant
from tictactoe.settings import Settings

_PICTURE_SIDE = 170


class RulesCard(QDialog):
    scrollArea: QScrollArea
    titleLabel: QLabel
    pictureLabel: QLabel
    rulesLabel: QLabel

    def __init__(self, variant: Variant, settings: Settings, parent: QWidget | None) -> None:
        super().__init__(parent)
        forms.load(self, "rules_card")
        font = self.titleLabel.font()
        font.setPointSizeF(font.pointSizeF() * 1.4)
        font.setBold(True)
        self.titleLabel.setFont(font)
        self.titleLabel.setText(say(variant.title))
        scene = Scene(variant.sample_position(), stones=shows_stones(settings, variant))
        self.pictureLabel.setPixmap(picture(scene, _PICTURE_SIDE, self.devicePixelRatioF()))
        self.rulesLabel.setText(renamed("\n\n".join(map(say, variant.instructions))))
        self.scrollArea.setAccessibleDescription(self.rulesLabel.text())
