"""Starts Qt, and keeps the theme and the language in step with the settings."""

import gc
import signal
import sys
from collections.abc import Iterable

from PyQt6.QtCore import QLibraryInfo, QObject, Qt, QTranslator, pyqtSlot
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import QApplication

from tictactoe import paths
from tictactoe.gui.desktop import display
from tictactoe.gui.desktop.crashes import CrashGuard
from tictactoe.gui.look import theme
from tictactoe.gui.look.forms import not_none
from tictactoe.gui.model import GameModel
from tictactoe.gui.modes.stage import Stage
from tictactoe.gui.window import MainWindow
from tictactoe.library.autosave import Autosave
from tictactoe.phrases import language, say
from tictactoe.phrases.game import sentences
from tictactoe.play.referee import Referee
from tictactoe.text import Text

# Python code in the worker holds the interpreter this long before the window gets a turn.
_SWITCH_SECONDS = 0.0005


def run(referee: Referee, autosave: Autosave, notes: Iterable[Text]) -> int:
    words = [paths.APP_NAME, "-style", "fusion", *display.qt_arguments()]
    display.allow_for_wine()
    application = QApplication.instance() or QApplication(words)
    QApplication.setDesktopFileName(paths.DESKTOP_ID)
    QApplication.setWindowIcon(QIcon(str(paths.bundled("resources", "icons/app.svg"))))
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Every move is stored already, so Ctrl+C can simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    desktop = Desktop(referee, autosave)
    sys.excepthook = CrashGuard(desktop.model.noticed.emit)
    desktop.window.notices.remark(sentences(*map(say, notes)))
    # What exists by now lasts, so no later collection need pause to look through it.
    gc.freeze()
    gc.enable()
    status = application.exec()
    desktop.model.shut_down()
    return status


class Desktop(QObject):
    """Owns the model, which outlives its window: a change of language builds a new one."""

    def __init__(self, referee: Referee, autosave: Autosave) -> None:
        super().__init__()
        self.model = GameModel(referee, autosave, self)
        self._stage = Stage(self.model)
        self._translators: list[QTranslator] = []
        self._language = referee.settings.language
        self._use_language()
        self._use_theme()
        self.window = MainWindow(self._stage)
        self.model.start()
        self.window.show()
        # Queued, so that the dialog that made the change has closed before its window goes.
        self.model.settingsChanged.connect(
            self._follow_settings, Qt.ConnectionType.QueuedConnection
        )  # type: ignore[call-arg]
        not_none(QApplication.styleHints()).colorSchemeChanged.connect(self._follow_system)

    @pyqtSlot()
    def _follow_settings(self) -> None:
        self._use_theme()
        if self._language is not self.model.referee.settings.language:
            self._language = self.model.referee.settings.language
            self._use_language()
            old = self.window
            old.save_layout()
            old.hide()
            self.window = MainWindow(self._stage)
            self._stage.changed.emit()
            self.window.show()
            old.deleteLater()

    def _use_theme(self) -> None:
        self._follow_system(not_none(QApplication.styleHints()).colorScheme())

    @pyqtSlot(Qt.ColorScheme)
    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        theme.apply(self.model.referee.settings.theme, scheme)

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
