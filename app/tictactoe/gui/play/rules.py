"""A variant's rules with a picture: as a card the first time it is played, and as a dialog."""

from PyQt6.QtCore import pyqtSignal
from PyQt6.QtGui import QMouseEvent, QResizeEvent
from PyQt6.QtWidgets import QDialog, QFrame, QLabel, QWidget

from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Scene, scene_of
from tictactoe.gui.common import forms
from tictactoe.phrases import say
from tictactoe.phrases.sides import renamed
from tictactoe.rules import Variant


class RuleCard(QFrame):
    clicked = pyqtSignal()

    pictureLabel: QLabel
    ruleLabel: QLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "rule_card")
        self._scene: Scene | None = None

    def show_rule(self, variant: Variant, in_full: bool = False) -> None:
        text = "\n\n".join(map(say, variant.instructions if in_full else [variant.summary]))
        self._scene = scene_of(variant.sample_position())
        self.ruleLabel.setText(renamed(text, variant))
        self.setAccessibleDescription(self.ruleLabel.text())
        self.resizeEvent(None)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if self._scene:
            side = max(1, min(self.height() - 20, self.width() // 3))
            self.pictureLabel.setPixmap(picture(self._scene, side, self.devicePixelRatioF()))

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        self.clicked.emit()


class RulesDialog(QDialog):
    titleLabel: QLabel
    card: RuleCard

    def __init__(self, variant: Variant, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "rules_dialog")
        self.titleLabel.setText(say(variant.title))
        self.card.show_rule(variant, in_full=True)
