"""The players in the two seats. They last from move to move, so that each can keep its memory."""

from collections.abc import Callable
from random import Random

from tictactoe import players
from tictactoe.engine import Analysis, Limit
from tictactoe.play.seats import Seat
from tictactoe.play.session import Session, Slot
from tictactoe.players.base import Player
from tictactoe.rules import Cell, Mark


class Lineup:
    """The players of one game, for one thread at a time. `on_print` hears what a bot prints."""

    def __init__(self, on_print: Callable[[Seat, str], None], wait_for_compile: bool) -> None:
        self._on_print, self._patient = on_print, wait_for_compile
        self._game: Slot | None = None
        self._players: dict[tuple[Mark, Seat], Player] = {}

    def choose_move(
        self,
        session: Session,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        record = session.record
        seated = {(mark, record.seats.of(mark)) for mark in Mark}
        for gone in self._players.keys() - seated:
            self._players.pop(gone).close()
        if session.slot is not self._game:
            self._game = session.slot
            for player in self._players.values():
                player.new_game()
        place = record.position.to_move, record.seat_to_move
        if place not in self._players:
            self._players[place] = players.player_for(place[1])
            self._players[place].wait_for_compile = self._patient
            self._players[place].on_print = lambda line: self._on_print(place[1], line)
        return self._players[place].choose_move(record.position, limit, rng, progress)

    def close(self) -> None:
        while self._players:
            self._players.popitem()[1].close()
