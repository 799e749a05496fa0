"""The library as a game in progress uses it: trouble is told once, and never stops the game."""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection

from tictactoe.errors import DamagedGameError, LibraryBusyError, LibraryError
from tictactoe.game.game import PlayedGame, Score
from tictactoe.game.record import StoredGameRef
from tictactoe.game.study import Document, Study
from tictactoe.storage.library import Bookmark, Library
from tictactoe.storage.settings import Settings
from tictactoe.text import Text

_LONG_WAIT_SECONDS = 3.0
_MOST_UNSAVED_GAMES = 100
_SMALL_TREE = 1000


class Autosave:
    """`lock_timeout` is how long a move may wait for another process's lock."""

    def __init__(self, path: Path, settings: Settings, lock_timeout: float) -> None:
        self._notices: list[Text] = []
        self._warned: set[str] = set()
        self._unsaved: dict[StoredGameRef, tuple[Document, int | None]] = {}
        self._unwritten: list[tuple[str, str, tuple[object, ...]]] = []
        self._locked_since: float | None = None
        self._has_big_tree = False
        self.on_change: Callable[[], None] = lambda: None
        """Hears that there may be notices to take, or that it is `waiting`."""
        self.library = Library(path, settings, self._notices.append, lock_timeout)

    @property
    def waiting(self) -> bool:
        """Whether `flush` should be called soon: a lock is in the way, or a big tree waits."""
        return self._locked_since is not None or self._has_big_tree

    @property
    def has_unwritten_rows(self) -> bool:
        return bool(self._unwritten)

    def bookmark(self, person: int) -> Bookmark:
        """Nothing that is stored may stop a launch."""
        for game, player in reversed(self._unsaved.values()):
            if player == person and isinstance(game, PlayedGame):
                return Bookmark(game, game.your_side)
        try:
            return self.library.bookmark(person)
        except DamagedGameError as error:
            self._notices.append(error.text)
        except LibraryError as error:
            self._notices.append(Text("The last game was not resumed. {cause}", cause=error.text))
        return Bookmark()

    def score(self, game: PlayedGame) -> Score:
        """Between this game's players. What could not be stored counts until the app ends."""
        score = Score()
        with contextlib.suppress(LibraryError):
            score = self.library.score(game)
        for other, _ in self._unsaved.values():
            counted = other.ref.columns.get("result")
            if isinstance(other, PlayedGame) and other.seats.humans and not counted:
                score = score.with_game(other, game.options)
        return score

    def keep(self, document: Document, player: int | None = None) -> None:
        """As `Library.keep`: now, or as soon as the library can take it."""
        _, earlier = self._unsaved.pop(document.ref, (None, None))
        self._unsaved[document.ref] = document, player or earlier
        if len(self._unsaved) > _MOST_UNSAVED_GAMES:
            del self._unsaved[next(iter(self._unsaved))]
        # A tree is stored whole, so a big one waits for a pause in the typing.
        is_big = isinstance(document, Study) and document.record.tree.size > _SMALL_TREE
        if is_big and document.ref.id:
            self._has_big_tree = True
            self.on_change()
        else:
            self.flush()

    def write(self, subject: str, statement: str, values: tuple[object, ...]) -> None:
        """Store a row of "people" or of "progress", likewise."""
        self._unwritten.append((subject, statement, values))
        self.flush()

    def flush(self) -> None:
        """Store whatever could not be stored before, oldest first."""
        self._store_all()
        self.on_change()

    def _store_all(self) -> None:
        since, self._locked_since, self._has_big_tree = self._locked_since, None, False
        try:
            if self._unwritten:
                self.library.database.run(self._write_rows, writes=True)
                self._unwritten.clear()
            for ref, (document, player) in list(self._unsaved.items()):
                self.library.keep(document, player)
                del self._unsaved[ref]
        except LibraryError as error:
            if isinstance(error, LibraryBusyError):
                self._locked_since = since or time.monotonic()
                if time.monotonic() - self._locked_since < _LONG_WAIT_SECONDS:
                    return
            subjects = [subject for subject, _, _ in self._unwritten]
            for subject in dict.fromkeys(["games"] * bool(self._unsaved) + subjects):
                self.warn(subject, error)

    def close(self) -> None:
        self.library.database.lock_timeout = _LONG_WAIT_SECONDS
        self.flush()
        self.library.close()

    def take_notices(self) -> list[Text]:
        notices = self._notices.copy()
        self._notices.clear()
        return notices

    def warn(self, subject: str, error: LibraryError) -> None:
        """Say once that something is not being saved."""
        notices = {
            "games": Text("Games are not being saved. {cause}", cause=error.text),
            "people": Text("Changes to people are not being saved. {cause}", cause=error.text),
            "progress": Text("Progress at puzzles is not being saved. {cause}", cause=error.text),
        }
        if subject not in self._warned:
            self._warned.add(subject)
            self._notices.append(notices[subject])
            self.on_change()

    def _write_rows(self, db: Connection) -> None:
        for _, statement, values in self._unwritten:
            db.execute(statement, values)
