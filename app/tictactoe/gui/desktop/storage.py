"""Sees that the settings and the game reach the disk, without ever making the window wait."""

import contextlib
from functools import cached_property
from typing import TYPE_CHECKING

from PyQt6.QtCore import QObject, QTimer, pyqtSignal, pyqtSlot

from tictactoe.errors import LibraryError
from tictactoe.gui.desktop import settings_store
from tictactoe.library.autosave import Autosave
from tictactoe.phrases import say, tr
from tictactoe.play.referee import Referee

if TYPE_CHECKING:
    from tictactoe.library.progress import Progress

RETRY_MILLISECONDS = 500


class Storage(QObject):
    failed = pyqtSignal(str)

    def __init__(self, referee: Referee, autosave: Autosave, parent: QObject) -> None:
        super().__init__(parent)
        self.library = autosave.library
        self._history, self._autosave = referee.history, autosave
        self._stored = referee.history.preferences.saved
        self._retry = QTimer(self)
        self._retry.setSingleShot(True)
        self._retry.timeout.connect(self._try_again)

    @cached_property
    def progress(self) -> "Progress":
        from tictactoe.library.progress import Progress

        return Progress(self._autosave)

    def streak(self) -> int:
        """How many wins in a row end with the game on the board, as far as the library can say."""
        with contextlib.suppress(LibraryError):
            return self.library.streak(self._history.session.slot)
        return 0

    def follow_up(self) -> None:
        """After any change: store the settings, and tell of any trouble with the library."""
        stored, self._stored = self._stored, self._history.preferences.saved
        if stored != self._stored and not settings_store.save(self._stored, stored):
            self.failed.emit(tr("The settings could not be saved, so they hold for this run only."))
        for notice in self._autosave.take_notices():
            self.failed.emit(say(notice))
        if self._autosave.waiting:
            self._retry.start(RETRY_MILLISECONDS)

    @pyqtSlot()
    def _try_again(self) -> None:
        self._autosave.flush()
        self.follow_up()
