"""The undo stack. The game in play, a study and the position editor each have one."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

State = TypeVar("State")
_DEPTH = 200


class UndoStack(Generic[State]):
    """Holds immutable states, so undoing only puts an old one back."""

    def __init__(self) -> None:
        self._earlier: deque[State] = deque(maxlen=_DEPTH)
        self._later: list[State] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def push(self, replaced: State) -> None:
        self._earlier.append(replaced)
        self.forget_redo()

    def undo(self, current: State) -> State:
        self._later.append(current)
        return self._earlier.pop()

    def redo(self, current: State) -> State:
        self._earlier.append(current)
        return self._later.pop()

    def forget_redo(self) -> None:
        self._later.clear()

    def change_all(self, change: Callable[[State], State]) -> None:
        """For a change that Undo and Redo must not take back."""
        self._earlier = deque(map(change, self._earlier), maxlen=_DEPTH)
        self._later = list(map(change, self._later))
