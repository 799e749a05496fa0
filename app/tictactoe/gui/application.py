"""Starts Qt, and keeps the theme and the language in step with the settings."""

import signal
import sys
from collections.abc import Iterable

from PyQt6.QtCore import QLibraryInfo, QObject, Qt, QTranslator, pyqtSlot
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import QApplication

from tictactoe import paths
from tictactoe.formats.files import Collection
from tictactoe.game.study import Study
from tictactoe.gui.actions import Actions
from tictactoe.gui.desktop import display
from tictactoe.gui.desktop.crashes import CrashGuard
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.look import theme
from tictactoe.gui.look.forms import not_none
from tictactoe.gui.look.style import Style
from tictactoe.gui.main_window import MainWindow
from tictactoe.gui.places import Places
from tictactoe.phrases import language, say
from tictactoe.phrases.game import sentences
from tictactoe.referee import Referee
from tictactoe.text import Text

# Python code in the worker holds the interpreter this long before the window gets a turn.
_SWITCH_SECONDS = 0.0005


def run(referee: Referee, notes: Iterable[Text], opened: Study | Collection | None = None) -> int:
    """Show the window until it is closed. It opens on a study, or on a list of games, if given."""
    words = [paths.APP_NAME, *display.qt_arguments()]
    display.allow_for_wine()
    application = QApplication.instance() or QApplication(words)
    QApplication.setDesktopFileName(paths.DESKTOP_ID)
    QApplication.setWindowIcon(QIcon(str(paths.bundled("resources", "icons/app.svg"))))
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Every move is stored already, so Ctrl+C can simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    desktop = Desktop(referee)
    sys.excepthook = CrashGuard(desktop.model.noticed.emit)
    if isinstance(opened, Collection):
        desktop.window.transfers.list_games(opened)
    elif opened:
        desktop.places.open_file(opened)
    desktop.window.notices.remark(sentences(*map(say, notes)))
    status = application.exec()
    desktop.model.shut_down()
    return status


class Desktop(QObject):
    """Owns the model, which outlives its window: a change of language builds a new one."""

    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self._referee, self.model = referee, GameModel(referee, self)
        self.places = Places(self.model, referee)
        self._translators: list[QTranslator] = []
        self._language = referee.settings.language
        self._use_language()
        if not isinstance(QApplication.style(), Style):
            QApplication.setStyle(Style())
        self._use_theme()
        self.model.start()
        self._make_window()
        # Queued, so that the dialog that made the change has closed before its window goes.
        self.model.settingsChanged.connect(
            self._follow_settings, Qt.ConnectionType.QueuedConnection
        )  # type: ignore[call-arg]
        not_none(QApplication.styleHints()).colorSchemeChanged.connect(self._follow_system)

    @pyqtSlot()
    def _follow_settings(self) -> None:
        self._use_theme()
        if self._language is not self.model.settings.language:
            self._language = self.model.settings.language
            self._use_language()
            old = self.window
            old.put_away()
            self._make_window()
            old.deleteLater()

    def _make_window(self) -> None:
        self.window = MainWindow(self.model, self._referee, self.places)
        Actions(self.window, self._referee).enable()
        self.window.enter()
        self.window.show()

    def _use_theme(self) -> None:
        self._follow_system(not_none(QApplication.styleHints()).colorScheme())

    @pyqtSlot(Qt.ColorScheme)
    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        theme.apply(self.model.settings.theme, scheme)

    def _use_language(self) -> None:
        for translator in self._translators:
            QApplication.removeTranslator(translator)
        self._translators = []
        if ours := language.use(self._language):
            qts = QTranslator()
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            qts.load(f"qtbase_{ours.language()}", folder)
            self._translators = [ours, qts]
        for translator in self._translators:
            QApplication.installTranslator(translator)
