"""Sees that the settings and the games reach the disk, without ever making the window wait."""

import contextlib

from PyQt6.QtCore import QObject, QTimer, pyqtSignal, pyqtSlot

from tictactoe.errors import LibraryError
from tictactoe.phrases import say, tr
from tictactoe.referee import Referee
from tictactoe.storage import settings_file
from tictactoe.storage.library import Library
from tictactoe.storage.progress import Progress
from tictactoe.storage.statistics import Tally

RETRY_MS = 500
LOCK_TIMEOUT = 0.005
_THREAD_TIMEOUT = 5.0


class Storage(QObject):
    failed = pyqtSignal(str)

    def __init__(self, referee: Referee, parent: QObject) -> None:
        super().__init__(parent)
        self._referee, self._autosave = referee, referee.autosave
        self.library = referee.autosave.library
        self.library.database.lock_timeout = LOCK_TIMEOUT
        self._stored = referee.settings
        self._progress: dict[int, Progress] = {}
        self._retry = QTimer(self)
        self._retry.setSingleShot(True)
        self._retry.timeout.connect(self._try_again)

    def library_for_thread(self) -> Library:
        """A connection of its own, which can afford to wait for a lock."""
        path, settings = self.library.database.path, self._referee.settings
        return Library(path, settings, lambda news: self.failed.emit(say(news)), _THREAD_TIMEOUT)

    def progress(self, person: int) -> Progress:
        return self._progress.setdefault(person, Progress(self._autosave, person))

    def tallies(self, person: int) -> list[Tally]:
        """As far as the library can say. Storing a game tells of any trouble with it."""
        with contextlib.suppress(LibraryError):
            return self.library.tallies(person)
        return []

    def follow_up(self) -> None:
        """After any change: store the settings, and tell of any trouble with the library."""
        stored, self._stored = self._stored, self._referee.settings
        if stored != self._stored and not settings_file.save(self._stored, stored):
            self.failed.emit(tr("The settings could not be saved, so they hold for this run only."))
        for notice in self._autosave.take_notices():
            self.failed.emit(say(notice))
        if self._autosave.waiting:
            self._retry.start(RETRY_MS)

    @pyqtSlot()
    def _try_again(self) -> None:
        self._autosave.flush()
        self.follow_up()
