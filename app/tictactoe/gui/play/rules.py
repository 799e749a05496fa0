"""A variant's rules with a picture: as a card the first time it is played, and as a dialog."""

from PyQt6.QtCore import QRectF, pyqtSignal
from PyQt6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PyQt6.QtWidgets import QDialog, QFrame, QLabel, QWidget

from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.look import forms, theme
from tictactoe.gui.look.pen import fill
from tictactoe.gui.widgets.sentence_label import SentenceLabel
from tictactoe.phrases import say
from tictactoe.phrases.sides import renamed
from tictactoe.rules import Variant


class RuleCard(QFrame):
    clicked = pyqtSignal()

    pictureLabel: QLabel
    ruleLabel: SentenceLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "rule_card")
        self._scene: Scene | None = None
        self.ruleLabel.largest = 1.2

    def show_rule(self, variant: Variant, stones: bool, in_full: bool = False) -> None:
        text = "\n\n".join(map(say, variant.instructions if in_full else [variant.summary]))
        self._scene = Scene(variant.sample_position(), stones=stones)
        self.ruleLabel.setText(renamed(text))
        self.setAccessibleDescription(self.ruleLabel.text())
        self.resizeEvent(None)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if self._scene:
            side = max(1, min(self.height() - 20, round(self.width() * 0.36)))
            self.pictureLabel.setPixmap(picture(self._scene, side, self.devicePixelRatioF()))

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent | None) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, QRectF(self.rect()), theme.current().lit, 12)


class RulesDialog(QDialog):
    titleLabel: QLabel
    card: RuleCard

    def __init__(self, variant: Variant, stones: bool, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "rules_dialog")
        self.titleLabel.setFont(forms.larger(self, 1.5))
        self.titleLabel.setText(say(variant.title))
        self.card.show_rule(variant, stones, in_full=True)
