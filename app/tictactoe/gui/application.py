"""Starts Qt, and keeps the theme and the language in step with the settings."""

import contextlib
import gc
import signal
import sys
from collections.abc import Iterable

from PyQt6.QtCore import QLibraryInfo, QObject, Qt, QTranslator, pyqtSlot
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import QApplication

from tictactoe import paths
from tictactoe.errors import LibraryError
from tictactoe.formats.files import Opened
from tictactoe.gui.actions import Actions
from tictactoe.gui.common import display, theme
from tictactoe.gui.common.crashes import CrashGuard
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.main_window import MainWindow
from tictactoe.gui.places import Places
from tictactoe.phrases import language, say, sides
from tictactoe.phrases.game import sentences
from tictactoe.referee import Referee
from tictactoe.text import Text

# Python code in the worker holds the interpreter this long before the window gets a turn.
_SWITCH_SECONDS = 0.0005


def run(
    referee: Referee, notes: Iterable[Text], opened: Opened | None = None, resumes: bool = False
) -> int:
    """Show the window until it is closed. If it `resumes`, it opens where it was left."""
    words = [paths.APP_NAME, "-style", "Fusion", *display.qt_arguments()]
    display.allow_for_wine()
    application = QApplication.instance() or QApplication(words)
    QApplication.setDesktopFileName(paths.DESKTOP_ID)
    QApplication.setWindowIcon(QIcon(str(paths.bundled("resources", "icons/app.svg"))))
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Every move is stored already, so Ctrl+C can simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    desktop = Desktop(referee)
    gc.freeze()  # A full collection then skips all that has been loaded, and drops no frame.
    sys.excepthook = CrashGuard(desktop.model.noticed.emit)
    desktop.window.notices.remark(sentences(*map(say, notes)))
    if opened and opened.reading:
        desktop.window.transfers.show_game(opened.collection, opened.number, opened.reading)
    elif opened:
        desktop.window.transfers.show(opened.collection)
    elif resumes:
        desktop.resume()
    status = application.exec()
    desktop.model.shut_down()
    return status


class Desktop(QObject):
    """Owns the model, which outlives its window: a change of language builds a new one."""

    def __init__(self, referee: Referee) -> None:
        super().__init__()
        # So that fonts and palettes reach the widgets that the style sheet styles.
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        self.model = GameModel(referee, self)
        self._settings = settings = self.model.settings
        self._translators: list[QTranslator] = []
        self._use_language()
        sides.use_look(settings.look)
        theme.apply(settings.theme, not_none(QApplication.styleHints()).colorScheme())
        self.places = Places(self.model)
        self._make_window()
        self.model.start()
        # Queued, so that the dialog that made the change has closed before its window goes.
        self.model.settingsChanged.connect(
            self._follow_settings, Qt.ConnectionType.QueuedConnection
        )  # type: ignore[call-arg]
        not_none(QApplication.styleHints()).colorSchemeChanged.connect(self._follow_system)

    def resume(self) -> None:
        if game_id := self.model.settings.studying:
            with contextlib.suppress(LibraryError):  # It may have been deleted since.
                self.places.open_in_study(self.model.open_stored(game_id))

    @pyqtSlot()
    def _follow_settings(self) -> None:
        before, self._settings = self._settings, self.model.settings
        sides.use_look(self._settings.look)
        if before.theme is not self._settings.theme:
            self._follow_system(not_none(QApplication.styleHints()).colorScheme())
        if before.language is not self._settings.language:
            self._use_language()
            old = self.window
            old.put_away()
            self._make_window()
            old.deleteLater()
        self.places.changed.emit()

    def _make_window(self) -> None:
        self.window = MainWindow(self.model, self.places)
        Actions(self.window).enable()
        self.window.refresh()
        self.window.enter()
        self.window.show()

    @pyqtSlot(Qt.ColorScheme)
    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        theme.apply(self.model.settings.theme, scheme)
        self.window.restyle()
        self.places.changed.emit()

    def _use_language(self) -> None:
        for translator in self._translators:
            QApplication.removeTranslator(translator)
        self._translators = []
        if ours := language.use(self._settings.language):
            qts = QTranslator()
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            qts.load(f"qtbase_{ours.language()}", folder)
            self._translators = [ours, qts]
        for translator in self._translators:
            QApplication.installTranslator(translator)
