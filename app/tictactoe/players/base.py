"""What every player that is not a person can do."""

import math
import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tictactoe import engine
from tictactoe.engine import Analysis, Limit, SearchMemory, balanced_opening
from tictactoe.errors import TicTacToeError
from tictactoe.game.clock import Clock
from tictactoe.game.game import Answer, Choices, Forfeited, Opening, PlayedGame
from tictactoe.game.opening_rules import Need, OpeningState
from tictactoe.level import Level
from tictactoe.players import opening_choices
from tictactoe.rules import Cell, Position

_SECONDS_FOR_A_BOTS_CHOICE = 0.3


class Forfeit(TicTacToeError):
    """The player has failed, and loses the game. The text names the cause."""


class Handling(NamedTuple):
    """How a Python bot is treated."""

    strict_time: bool = False
    """Whether even a plain minimax, which needs many seconds at first, keeps to the limit."""
    is_checked: bool = False
    """It then goes on after an exception, and less of what it prints is kept."""
    remembers: bool = False
    """Whether a slow early move, or a hang, is waited for only once in each position."""
    function: str = ""
    side: str = ""
    """These two overrule what is read from its source."""


class Player(ABC):
    """Making one costs nothing and starts nothing. It is then used by one thread at a time."""

    def __init__(self) -> None:
        self.on_print: Callable[[str], None] = lambda line: None
        """Hears each line that the player prints."""
        self.used_engine = False
        """Whether a bot has been seen to ask our engine."""

    @abstractmethod
    def choose_move(
        self,
        position: Position,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        """A legal move. Raises `Forfeit`, or `Cancelled` soon after the limit is cancelled."""

    def answer(
        self,
        game: PlayedGame,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Answer:
        """Whatever the game's turn needs. A failure is an answer too."""
        turn, opening, clock = game.turn, game.opening, game.options.clock
        assert turn
        if turn.need is Need.OPENING:
            return Opening(balanced_opening(game.record.variant, rng, replace(limit, seconds=None)))
        if clock:
            limit = self.limit_on_clock(limit, game.time_left(turn.mark), clock)
        try:
            if opening and opening.step:
                return Choices(self.choose_in_opening(opening, limit, rng))
            return self.choose_move(game.record.position, limit, rng, progress)
        except Forfeit as failure:
            return Forfeited(failure.text)

    def choose_in_opening(
        self, opening: OpeningState, limit: Limit, rng: Random
    ) -> tuple[str, ...]:
        """The next choices under an opening rule. Our engine makes them for a bot that cannot."""
        limit = replace(limit, seconds=min(limit.seconds or math.inf, _SECONDS_FOR_A_BOTS_CHOICE))
        return opening_choices.choose(opening, Level.BEST, limit, rng)

    def limit_on_clock(self, limit: Limit, left: float, clock: Clock) -> Limit:
        """The limit for one turn. A bot that knows nothing of time may take all that it has."""
        return replace(limit, seconds=left if limit.seconds is None else min(left, limit.seconds))

    def new_game(self) -> None:  # noqa: B027
        """Forget the game so far."""

    def close(self) -> None:  # noqa: B027
        """Let go of any memory or child process."""


_MOST_THREADS = 4


def usable_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def spare_cores() -> int:
    """For a search, with one left for the window."""
    return max(1, min(_MOST_THREADS, usable_cores() - 1))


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
