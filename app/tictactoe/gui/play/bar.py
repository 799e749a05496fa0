"""What stands beside the game: the variant's name, the way to its rules, and the two players."""

from PyQt6.QtCore import QSize
from PyQt6.QtWidgets import QWidget

from tictactoe.gui.look import forms
from tictactoe.gui.play.scoreboard import Scoreboard
from tictactoe.gui.widgets.buttons import LinkButton, TitleButton


class PlayBar(QWidget):
    variantButton: TitleButton
    rulesButton: LinkButton
    scoreboard: Scoreboard

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "play_bar")

    def sizeHint(self) -> QSize:
        return QSize(0, 12 * self.fontMetrics().height())
