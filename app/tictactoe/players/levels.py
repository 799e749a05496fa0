"""Our own engine as a player."""

import os
from collections.abc import Callable
from random import Random

from tictactoe import engine
from tictactoe.engine import Analysis, Limit, SearchMemory
from tictactoe.game.clock import Clock
from tictactoe.game.opening_rules import OpeningState
from tictactoe.level import Level
from tictactoe.players import opening_choices
from tictactoe.players.base import Player
from tictactoe.rules import Cell, Position

_MOST_THREADS = 4


def spare_cores() -> int:
    """The cores that this process may use, less one for the window."""
    allowed = getattr(os, "sched_getaffinity", None)
    cores = len(allowed(0)) if allowed else os.cpu_count() or 1
    return max(1, min(_MOST_THREADS, cores - 1))


class LevelPlayer(Player):
    def __init__(self, level: Level, threads: int | None = None) -> None:
        super().__init__()
        self.level = level
        self._threads = threads or spare_cores()
        self._memory = SearchMemory()

    def choose_move(
        self,
        position: Position,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        return engine.choose_move(
            position, self.level, limit, rng, progress, self._memory, self._threads
        )

    def choose_in_opening(
        self, opening: OpeningState, limit: Limit, rng: Random
    ) -> tuple[str, ...]:
        return opening_choices.choose(opening, self.level, limit, rng)

    def limit_on_clock(self, limit: Limit, left: float, clock: Clock) -> Limit:
        return limit.on_clock(left, clock.increment)

    def new_game(self) -> None:
        self._memory = SearchMemory()

    def close(self) -> None:
        self.new_game()
