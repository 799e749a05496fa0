"""The library as a game in progress uses it: trouble is told once, and never stops the game."""

from pathlib import Path

from tictactoe.errors import DamagedGameError, LibraryError
from tictactoe.library.games import Library, Sitting
from tictactoe.text import Text


class Autosave:
    def __init__(self, path: Path) -> None:
        self._notices: list[Text] = []
        self._warned = False
        self.library = Library(path, self._notices.append)

    def resume(self) -> Sitting | None:
        try:
            return self.library.resume()
        except DamagedGameError as error:
            self._notices.append(error.text)
        except LibraryError as error:
            self._warn_once(error)
        return None

    def keep(self, sitting: Sitting) -> None:
        """The whole match is written each time, so a later success makes up for a failure."""
        try:
            self.library.keep(sitting)
        except LibraryError as error:
            self._warn_once(error)

    def take_notices(self) -> list[Text]:
        notices = self._notices.copy()
        self._notices.clear()
        return notices

    def _warn_once(self, error: LibraryError) -> None:
        if not self._warned:
            self._notices.append(Text("Games are not being saved. {cause}", cause=error.text))
        self._warned = True
