"""Opens the dialogs. Each is imported on first use, to keep the launch quick."""

from PyQt6.QtCore import QObject, Qt, pyqtSlot
from PyQt6.QtWidgets import QMainWindow, QMessageBox

from tictactoe.gui.look import forms
from tictactoe.gui.modes.stage import Stage
from tictactoe.gui.widgets.scoreboard import PlayerCard
from tictactoe.phrases import tr
from tictactoe.version import __version__


class DialogOpener(QObject):
    def __init__(self, window: QMainWindow, stage: Stage) -> None:
        super().__init__(window)
        self._window, self._stage, self._model = window, stage, stage.model

    @pyqtSlot()
    def settings(self, custom_size: bool = False) -> None:
        from tictactoe.gui.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self._model.referee.settings_in_force, self._window, custom_size)
        dialog.chosen.connect(self._model.change_settings)
        forms.present(dialog)

    @pyqtSlot()
    def choose_game(self) -> None:
        from tictactoe.gui.dialogs.picker import GamePicker

        dialog = GamePicker(
            self._model.referee.record.variant, self._model.referee.settings, self._window
        )
        dialog.chosen.connect(self._start_game)
        dialog.customWanted.connect(self._custom_size)
        forms.present(dialog)

    @pyqtSlot()
    def past_games(self) -> None:
        from tictactoe.gui.dialogs.games import GamesWindow

        dialog = GamesWindow(self._model.storage, self._model.referee.settings, self._window)
        dialog.chosen.connect(self._model.reopen)
        forms.present(dialog)

    @pyqtSlot()
    def progress(self) -> None:
        from tictactoe.gui.dialogs.progress import ProgressDialog

        forms.present(ProgressDialog(self._model.storage, self._window))

    @pyqtSlot(object)
    def seat(self, card: PlayerCard) -> None:
        from tictactoe.gui.dialogs.seat_menu import SeatChoices

        menu = SeatChoices(self._window, self._model, card.mark).menu()
        menu.popup(card.mapToGlobal(card.rect().bottomLeft()))

    @pyqtSlot()
    def rules(self) -> None:
        from tictactoe.gui.dialogs.rules import RulesCard

        forms.present(
            RulesCard(self._stage.base.variant(), self._model.referee.settings, self._window)
        )

    @pyqtSlot()
    def shortcuts(self) -> None:
        from tictactoe.gui.dialogs.shortcuts import ShortcutsDialog

        forms.present(ShortcutsDialog(self._window))

    @pyqtSlot()
    def about(self) -> None:
        forms.refine_style()
        box = QMessageBox(self._window)
        box.setWindowTitle(tr("About Tic-tac-toe"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setIconPixmap(self._window.windowIcon().pixmap(64, 64))
        box.setText(tr("Tic-tac-toe {version}", version=__version__))
        box.setInformativeText(
            tr("Made with Python, Qt and Numba. PyQt6 is under the GNU GPL, version 3.")
        )
        forms.present(box)

    @pyqtSlot(str)
    def _start_game(self, name: str) -> None:
        referee = self._model.referee
        if name != referee.record.variant.name:
            self._model.change_settings(referee.settings_in_force._replace(game=name))
        elif referee.record.outcome:
            self._model.play_again()
        elif self._stage.base.apart:
            self._stage.leave()

    @pyqtSlot()
    def _custom_size(self) -> None:
        self.settings(custom_size=True)
