"""The dialog that offers the user's bots and the examples, or any file, or a new bot."""

from collections.abc import Sequence
from pathlib import Path

from PyQt6.QtCore import Qt, pyqtSlot
from PyQt6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from tictactoe import paths, players
from tictactoe.errors import TicTacToeError
from tictactoe.gui.common import forms
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import bot_name
from tictactoe.storage import settings_file
from tictactoe.text import printable

_PATH = Qt.ItemDataRole.UserRole


def choose_bot(parent: QWidget) -> str | None:
    """The path of the bot that the user picks, which joins the recent ones. Nothing is run."""
    dialog = BotDialog(parent, settings_file.recent_files(settings_file.BOTS))
    forms.fit_on_screen(dialog, forms.font_growth(dialog))
    dialog.exec()
    dialog.deleteLater()
    if dialog.bot:
        settings_file.add_recent_file(dialog.bot, settings_file.BOTS)
    return dialog.bot


class BotDialog(QDialog):
    botList: QListWidget
    openButton: QPushButton
    newButton: QPushButton
    minimaxButton: QPushButton
    noteLabel: QLabel
    buttonBox: QDialogButtonBox

    def __init__(self, parent: QWidget, recent: Sequence[str]) -> None:
        super().__init__(parent)
        forms.load(self, "bot_dialog")
        self.bot: str | None = None
        examples = {
            paths.bundled("resources", f"bots/{name}.py"): about
            for name, about in (
                ("win_or_block", tr("Example: wins or blocks, or else plays at random")),
                ("lines", tr("Example: an evaluation that counts open lines")),
            )
        }
        own = [file for file in map(Path, recent) if file not in examples and file.exists()]
        self._folder = own[0].parent if own else Path.home()
        for file, about in ({f: printable(str(f.parent)) for f in own} | examples).items():
            item = QListWidgetItem(f"{bot_name(str(file))}\n{about}", self.botList)
            item.setData(_PATH, str(file))
        self.botList.setCurrentRow(0)
        self.botList.itemDoubleClicked.connect(self._take_row)
        self.buttonBox.accepted.connect(self._take_row)
        self.buttonBox.rejected.connect(self.reject)
        self.openButton.clicked.connect(self._open)
        self.newButton.clicked.connect(lambda: self._write("my_bot.py", "template"))
        self.minimaxButton.clicked.connect(lambda: self._write("my_minimax.py", "skeleton"))

    @pyqtSlot()
    def _take_row(self) -> None:
        self._take(forms.not_none(self.botList.currentItem()).data(_PATH))

    @pyqtSlot()
    def _open(self) -> None:
        kinds = f"{tr('Python bots')} (*.py *.ipynb);;{tr('Gomocup programs')} (*)"
        if name := QFileDialog.getOpenFileName(self, tr("Choose a bot"), str(self._folder), kinds)[
            0
        ]:
            self._take(name)

    def _write(self, suggestion: str, template: str) -> None:
        path, kind = str(self._folder / suggestion), f"{tr('Python bots')} (*.py)"
        if name := QFileDialog.getSaveFileName(self, tr("New bot"), path, kind)[0]:
            self._take(name, template)

    def _take(self, name: str, template: str = "") -> None:
        file = Path(f"{name.removesuffix('.py')}.py" if template else name)
        try:
            if template:
                # The file dialog has asked about overwriting only the name that it was given.
                players.write_template(file, name.endswith(".py"), template)
            self.bot = players.find_seat(file).bot
        except TicTacToeError as error:
            self.noteLabel.setText(say(error.text))
        else:
            self.accept()
