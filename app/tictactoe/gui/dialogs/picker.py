"""The game picker: a picture and a sentence for each game."""

from PyQt6.QtCore import Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QPushButton, QWidget

from tictactoe.gui import forms
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Scene
from tictactoe.phrases import say
from tictactoe.rules import PRESETS, Game


class GamePicker(QDialog):
    chosen = pyqtSignal(str)
    customWanted = pyqtSignal()

    gameList: QListWidget
    customButton: QPushButton

    def __init__(self, current: Game, parent: QWidget | None) -> None:
        super().__init__(parent)
        forms.load(self, "game_picker")
        for game in PRESETS if current in PRESETS else [*PRESETS, current]:
            side = self.gameList.iconSize().width()
            drawn = picture(Scene(game.sample_position()), side, self.devicePixelRatioF())
            icon = QIcon(drawn)
            icon.addPixmap(drawn, QIcon.Mode.Selected)
            item = QListWidgetItem(icon, f"{say(game.title)}\n{say(game.summary)}", self.gameList)
            item.setData(Qt.ItemDataRole.UserRole, game.name)
            if game == current:
                self.gameList.setCurrentItem(item)
        self.gameList.itemDoubleClicked.connect(self.accept)
        self.customButton.clicked.connect(self.reject)
        self.customButton.clicked.connect(self.customWanted)
        self.accepted.connect(self._send)

    @pyqtSlot()
    def _send(self) -> None:
        self.chosen.emit(forms.surely(self.gameList.currentItem()).data(Qt.ItemDataRole.UserRole))
