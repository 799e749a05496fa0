"""What every player that is not a person can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from random import Random

from tictactoe.engine import Analysis, Limit, balanced_opening
from tictactoe.errors import TicTacToeError
from tictactoe.play.game import Answer, Forfeited, Need, Opening, PlayedGame
from tictactoe.rules import Cell, Position


class Forfeit(TicTacToeError):
    """The player has failed, and loses the game. The text names the cause."""


class Player(ABC):
    """Making one costs nothing and starts nothing. It is then used by one thread at a time."""

    def __init__(self) -> None:
        self.on_print: Callable[[str], None] = lambda line: None
        """Hears each line that the player prints."""
        self.wait_for_compile = True
        """Whether it may keep others waiting while the engine is compiled."""
        self.strict_time = False
        """Whether even a plain minimax, which needs many seconds at first, keeps to the limit."""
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
        if game.turn and game.turn.need is Need.OPENING:
            return Opening(balanced_opening(game.record.variant, rng, replace(limit, seconds=None)))
        try:
            return self.choose_move(game.record.position, limit, rng, progress)
        except Forfeit as failure:
            return Forfeited(failure.text)

    def new_game(self) -> None:  # noqa: B027
        """Forget the game so far."""

    def close(self) -> None:  # noqa: B027
        """Let go of any memory or child process."""
