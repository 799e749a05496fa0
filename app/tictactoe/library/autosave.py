"""The library as a game in progress uses it: trouble is told once, and never stops the game."""

import time
from pathlib import Path

from tictactoe.errors import DamagedGameError, LibraryBusyError, LibraryError
from tictactoe.library.games import Library
from tictactoe.play.session import Session, Slot
from tictactoe.text import Text

_LONG_WAIT_SECONDS = 3.0
_MOST_UNSAVED_GAMES = 100


class Autosave:
    """`patience` is how long a move may wait for another process's lock."""

    def __init__(self, path: Path, patience: float) -> None:
        self._notices: list[Text] = []
        self._warned = False
        self._unsaved: dict[Slot, Session] = {}
        self._locked_since: float | None = None
        self.library = Library(path, self._notices.append, patience)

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
            self._warn_once(error)
        return None

    def keep(self, session: Session) -> None:
        self._unsaved.pop(session.slot, None)
        self._unsaved[session.slot] = session
        if len(self._unsaved) > _MOST_UNSAVED_GAMES:
            del self._unsaved[next(iter(self._unsaved))]
        self.flush()

    def flush(self) -> None:
        """Store whatever could not be stored before, oldest first."""
        since, self._locked_since = self._locked_since, None
        try:
            for slot, session in list(self._unsaved.items()):
                self.library.keep(session)
                del self._unsaved[slot]
        except LibraryBusyError as error:
            self._locked_since = since or time.monotonic()
            if time.monotonic() - self._locked_since >= _LONG_WAIT_SECONDS:
                self._warn_once(error)
        except LibraryError as error:
            self._warn_once(error)

    def close(self) -> None:
        self.library.database.patience = _LONG_WAIT_SECONDS
        self.flush()
        self.library.close()

    def take_notices(self) -> list[Text]:
        notices = self._notices.copy()
        self._notices.clear()
        return notices

    def _warn_once(self, error: LibraryError) -> None:
        if not self._warned:
            self._notices.append(Text("Games are not being saved. {cause}", cause=error.text))
        self._warned = True
