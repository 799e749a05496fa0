"""The session on the board, and those that Undo and Redo can bring back."""

from collections.abc import Callable
from typing import NamedTuple

from tictactoe.play.preferences import Preferences
from tictactoe.play.record import GameRecord
from tictactoe.play.session import Session

_SESSIONS_KEPT = 20


class _Parked(NamedTuple):
    session: Session
    preferences: Preferences


class History:
    """`keep` hears of every change, and stores it."""

    def __init__(
        self, session: Session, preferences: Preferences, keep: Callable[[Session], None]
    ) -> None:
        self.session = session
        self.preferences = preferences
        self._keep = keep
        self._earlier: list[_Parked] = []
        self._later: list[tuple[_Parked, int]] = []
        """Each with the length that the game before it must have regained."""

    @property
    def record(self) -> GameRecord:
        return self.session.record

    def update(self, session: Session) -> None:
        self.session = session
        self._keep(session)

    def switch_to(self, session: Session, preferences: Preferences | None = None) -> None:
        self._earlier = [*self._earlier, self._parked()][-_SESSIONS_KEPT:]
        self._later.clear()
        self.preferences = preferences or self.preferences
        self.update(session)

    def forget_earlier(self) -> None:
        self._earlier.clear()

    def forget_later(self) -> None:
        self._later.clear()

    @property
    def has_earlier(self) -> bool:
        return bool(self._earlier)

    @property
    def later_is_next(self) -> bool:
        """Whether Redo has finished with this game's own moves."""
        record = self.record
        return bool(self._later) and (len(record.moves) >= self._later[-1][1] or not record.undone)

    def go_earlier(self) -> None:
        parked = self._earlier.pop()
        self._later.append((self._parked(), len(parked.session.record.moves)))
        self._restore(parked)

    def go_later(self) -> None:
        self._earlier.append(self._parked())
        self._restore(self._later.pop()[0])

    def _parked(self) -> _Parked:
        return _Parked(self.session, self.preferences)

    def _restore(self, parked: _Parked) -> None:
        self.preferences = self.preferences.with_game_of(parked.preferences)
        self.update(parked.session)
