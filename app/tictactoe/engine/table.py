"""The transposition table: different orders of moves reach the same position."""

from typing import Generic, TypeVar

from tictactoe.engine.scores import INFINITY
from tictactoe.rules import Position

Answer = TypeVar("Answer")
_CAPACITY = 200_000


class Table(Generic[Answer]):
    """Remembers between which bounds each searched position's score lies."""

    def __init__(self, capacity: int = _CAPACITY) -> None:
        self._capacity = capacity
        self._entries: dict[tuple[Position, int], tuple[int, int, Answer]] = {}

    def recall(self, position: Position, depth: int, alpha: int, beta: int) -> Answer | None:
        """An earlier answer, if it settles the question that this window asks."""
        if entry := self._entries.get((position, depth)):
            at_least, at_most, answer = entry
            if at_least == at_most or at_least >= beta or at_most <= alpha:
                return answer
        return None

    def remember(
        self, position: Position, depth: int, window: tuple[int, int], score: int, answer: Answer
    ) -> None:
        if len(self._entries) < self._capacity:
            alpha, beta = window
            at_least = score if score > alpha else -INFINITY
            at_most = score if score < beta else INFINITY
            self._entries[position, depth] = at_least, at_most, answer
