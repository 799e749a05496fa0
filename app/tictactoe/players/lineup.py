"""The players in the two seats. They last from move to move, so that each can keep its memory."""

from collections.abc import Callable
from functools import partial
from random import Random

from tictactoe.engine import Analysis, Limit
from tictactoe.game.game import Answer, PlayedGame
from tictactoe.game.seats import Seat
from tictactoe.game.stored import StoredGameRef
from tictactoe.players.base import Player
from tictactoe.players.seating import player_for


class Lineup:
    """The players of one game, for one thread at a time. `on_print` hears what a bot prints."""

    def __init__(self, on_print: Callable[[Seat, str], None]) -> None:
        self._on_print = on_print
        self._game: StoredGameRef | None = None
        self._players: dict[tuple[bool, Seat], Player] = {}

    def answer(
        self,
        game: PlayedGame,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Answer:
        """From the level or bot whose turn it is."""
        assert game.turn
        # Not by colour, which an opening rule can change.
        place = game.turn.mark is game.your_side, game.turn.seat
        seated = {(True, game.options.you), (False, game.options.opponent)}
        for gone in self._players.keys() - seated:
            self._players.pop(gone).close()
        if game.ref is not self._game:
            self._game = game.ref
            for player in self._players.values():
                player.new_game()
        if place not in self._players:
            player = self._players[place] = player_for(game.turn.seat)
            player.on_print = partial(self._on_print, game.turn.seat)
        return self._players[place].answer(game, limit, rng, progress)

    def close(self) -> None:
        while self._players:
            self._players.popitem()[1].close()
