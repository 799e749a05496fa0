"""A plain function as a player. It runs in the caller's process, so no clock can stop it."""

import inspect
import random
from collections.abc import Callable
from typing import Any

from tictactoe.engine import Analysis, Limit
from tictactoe.players import faults
from tictactoe.players.base import Forfeit, Player
from tictactoe.rules import Cell, Position


class FunctionPlayer(Player):
    def __init__(self, function: Callable[[Any], object]) -> None:
        super().__init__()
        self.name: str = getattr(function, "__name__", type(function).__name__)
        self._function = function
        # A function of this name may well take a position, so its parameter's name decides.
        self._on_lists = (
            self.name == "minimax" and "board" in inspect.signature(function).parameters
        )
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
        board = faults.board_lists(self.name, position) if self._on_lists else position
        try:
            move = self._function(board)
        except Forfeit:
            raise
        except Exception as error:
            file = getattr(getattr(self._function, "__code__", None), "co_filename", "")
            raise faults.raised(self.name, file, error) from error
        text = faults.move_text(self.name, self.name, position, move)
        return faults.legal_cell(self.name, position, text)
