"""The Bots tab: choose a bot, play against it, and read what it prints."""

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtGui import QFontDatabase
from PyQt6.QtWidgets import QPlainTextEdit, QWidget

from tictactoe.gui.desktop import settings_store
from tictactoe.gui.lab.bot_dialog import choose_bot
from tictactoe.gui.look import forms
from tictactoe.gui.widgets.buttons import QuietButton
from tictactoe.phrases.game import bot_name


class BotsPage(QWidget):
    botChosen = pyqtSignal(str)

    chooseButton: QuietButton
    playButton: QuietButton
    outputView: QPlainTextEdit

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "lab_bots")
        self._bot = ""
        self.setFocusProxy(self.chooseButton)
        self.outputView.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.playButton.setEnabled(False)
        self.chooseButton.clicked.connect(self._choose)
        self.playButton.clicked.connect(lambda: self.botChosen.emit(self._bot))

    @pyqtSlot()
    def _choose(self) -> None:
        if bot := choose_bot(self, settings_store.recent_files(settings_store.BOTS)):
            self._bot = bot
            self.chooseButton.setText(bot_name(bot).replace("&", "&&"))
            self.playButton.setEnabled(True)
