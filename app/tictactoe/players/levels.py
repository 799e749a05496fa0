"""Our own engine as a player."""

from collections.abc import Callable
from random import Random

from tictactoe import engine
from tictactoe.engine import Analysis, Budget, SearchMemory
from tictactoe.level import Level
from tictactoe.players.base import Player
from tictactoe.rules import Cell, Position


class LevelPlayer(Player):
    def __init__(self, level: Level) -> None:
        super().__init__()
        self.level = level
        self._memory = SearchMemory()

    def choose_move(
        self,
        position: Position,
        budget: Budget,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        return engine.choose_move(position, self.level, budget, rng, progress, self._memory)

    def new_game(self) -> None:
        self._memory = SearchMemory()

    def close(self) -> None:
        self.new_game()
