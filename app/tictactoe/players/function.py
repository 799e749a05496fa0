"""A plain function as a player. It runs in the caller's process, so no clock can stop it."""

import random
from collections.abc import Callable

from tictactoe.engine import Analysis, Limit
from tictactoe.players import faults
from tictactoe.players.base import Forfeit, Player
from tictactoe.rules import Cell, Position


class FunctionPlayer(Player):
    def __init__(self, function: Callable[[Position], str]) -> None:
        super().__init__()
        self.name: str = getattr(function, "__name__", type(function).__name__)
        self._function = function
        self._seeded = False

    def new_game(self) -> None:
        self._seeded = False

    def choose_move(
        self,
        position: Position,
        limit: Limit,
        rng: random.Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        if not self._seeded:
            self._seeded = True
            random.seed(rng.getrandbits(32))
        try:
            move = self._function(position)
        except Forfeit:
            raise
        except Exception as error:
            file = getattr(getattr(self._function, "__code__", None), "co_filename", "")
            raise faults.raised(self.name, file, error) from error
        return faults.legal_cell(self.name, position, faults.move_text(self.name, move))
