"""The library as a game in progress uses it: trouble is told once, and never stops the game."""

import time
from pathlib import Path
from sqlite3 import Connection

from tictactoe.errors import DamagedGameError, LibraryBusyError, LibraryError
from tictactoe.library.games import Library
from tictactoe.play.session import Session, Slot
from tictactoe.text import Text

_LONG_WAIT_SECONDS = 3.0
_MOST_UNSAVED_GAMES = 100


class Autosave:
    """`lock_timeout` is how long a move may wait for another process's lock."""

    def __init__(self, path: Path, lock_timeout: float) -> None:
        self._notices: list[Text] = []
        self._warned: set[str] = set()
        self._unsaved: dict[Slot, Session] = {}
        self._unwritten: list[tuple[str, tuple[object, ...]]] = []
        self._locked_since: float | None = None
        self.library = Library(path, self._notices.append, lock_timeout)

    @property
    def waiting(self) -> bool:
        """Whether a lock is in the way, so that `flush` should be tried again soon."""
        return self._locked_since is not None

    def resume(self) -> Session | None:
        try:
            return self.library.resume()
        except DamagedGameError as error:
            self._notices.append(error.text)
        except LibraryError as error:
            self._warn_of_games(error)
        return None

    def keep(self, session: Session) -> None:
        self._unsaved.pop(session.slot, None)
        self._unsaved[session.slot] = session
        if len(self._unsaved) > _MOST_UNSAVED_GAMES:
            del self._unsaved[next(iter(self._unsaved))]
        self.flush()

    def write(self, statement: str, values: tuple[object, ...]) -> None:
        """Store a row of progress: now, or as soon as the library can take it."""
        self._unwritten.append((statement, values))
        self.flush()

    def flush(self) -> None:
        """Store whatever could not be stored before, oldest first."""
        since, self._locked_since = self._locked_since, None
        try:
            for slot, session in list(self._unsaved.items()):
                self.library.keep(session)
                del self._unsaved[slot]
            if self._unwritten:
                self.library.database.run(self._write_rows, writes=True)
                self._unwritten.clear()
        except LibraryError as error:
            if isinstance(error, LibraryBusyError):
                self._locked_since = since or time.monotonic()
                if time.monotonic() - self._locked_since < _LONG_WAIT_SECONDS:
                    return
            if self._unsaved:
                self._warn_of_games(error)
            if self._unwritten:
                self.warn_of_progress(error)

    def close(self) -> None:
        self.library.database.lock_timeout = _LONG_WAIT_SECONDS
        self.flush()
        self.library.close()

    def take_notices(self) -> list[Text]:
        notices = self._notices.copy()
        self._notices.clear()
        return notices

    def warn_of_progress(self, error: LibraryError) -> None:
        notice = Text("Progress at puzzles is not being saved. {cause}", cause=error.text)
        self._warn_once("progress", notice)

    def _warn_of_games(self, error: LibraryError) -> None:
        self._warn_once("games", Text("Games are not being saved. {cause}", cause=error.text))

    def _warn_once(self, subject: str, notice: Text) -> None:
        if subject not in self._warned:
            self._warned.add(subject)
            self._notices.append(notice)

    def _write_rows(self, db: Connection) -> None:
        for statement, values in self._unwritten:
            db.execute(statement, values)
