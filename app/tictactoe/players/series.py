"""A match: games between two players, A and B, who take X by turns."""

import os
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import count, cycle, islice
from typing import NamedTuple

from tictactoe.engine.limit import Limit, checked_seconds
from tictactoe.errors import GameOverError, TicTacToeError
from tictactoe.play.game import Forfeited, Opening, Options, PlayedGame
from tictactoe.play.record import GameRecord
from tictactoe.play.seats import Seat
from tictactoe.players.base import Player
from tictactoe.players.function import FunctionPlayer
from tictactoe.players.openings import Openings, random_opening, read_openings, wants_openings
from tictactoe.players.score import MatchGame, MatchResult
from tictactoe.players.seating import find_seat, player_for, refusal
from tictactoe.rules import Line, Mark, Position, Variant
from tictactoe.text import Text, excerpt

Contestant = str | os.PathLike[str] | Callable[[Position], str] | Player
"""A level's name, the path of a bot, a function like a bot's `choose_move`, or a player."""


class Entrant(NamedTuple):
    name: str
    player: Player
    seconds: float | None
    borrowed: bool = False
    """The player is the caller's, and so is the job of closing it."""


def enter(contestant: Contestant, seconds: float | None, variant: Variant) -> Entrant:
    seconds = None if seconds is None else checked_seconds(seconds)
    if isinstance(contestant, Player):
        return Entrant(type(contestant).__name__, contestant, seconds, borrowed=True)
    if callable(contestant):
        function = FunctionPlayer(contestant)
        return Entrant(function.name, function, seconds)
    seat = find_seat(contestant if isinstance(contestant, os.PathLike) else str(contestant))
    if why := refusal(seat, variant):
        raise TicTacToeError(why)
    name, player = str(seat.level or seat.name), player_for(seat)
    player.strict_time = True
    player.on_print = lambda line: print(f"[{name}] {line}", file=sys.stderr)
    return Entrant(name, player, seconds)


class Series:
    """Every game goes on from `lead_in`. `limit` makes each search's limit from its seconds."""

    def __init__(
        self,
        a: Entrant,
        b: Entrant,
        lead_in: GameRecord,
        games: int,
        seed: int | None = None,
        openings: Openings | None = None,
        limit: Callable[[float | None], Limit] = Limit,
    ) -> None:
        if not isinstance(games, int) or games < 1:
            raise TicTacToeError(
                Text('"{value}" is not a number of games.', value=excerpt(str(games)))
            )
        if lead_in.outcome:
            raise GameOverError(Text("The game is over before the players can move."))
        self.a, self.b, self.lead_in, self.length = a, b, lead_in, games
        self.played: list[MatchGame] = []
        self.causes: dict[str, Text] = {}
        """Each game's `forfeit`, in the form that can be translated."""
        self._rng, self._limit = random.Random(seed), limit
        self._listed = None if openings is None else read_openings(openings, lead_in.position)
        untouched = not lead_in.moves and not lead_in.is_set_up
        self._draws_openings = not self._listed and untouched and wants_openings(lead_in.variant)

    @property
    def result(self) -> MatchResult:
        """Of the games so far, of which there must be one."""
        return MatchResult.of(self.played, self._draws_openings or len(self._listed or ()) > 1)

    def play(self, *listeners: Callable[[MatchGame], object] | None) -> None:
        """Each listener hears of each game as it ends."""
        with ExitStack() as afterwards:
            # Functions have `random` seeded for them, which the caller should not notice.
            afterwards.callback(random.setstate, random.getstate())
            for entrant in (self.a, self.b):
                if not entrant.borrowed:
                    afterwards.enter_context(closing(entrant.player))
            pairs = ((opening, side) for opening in self._openings() for side in Mark)
            for opening, side in islice(pairs, self.length):
                self.played.append(self._play_game(opening, side))
                for listener in filter(None, listeners):
                    listener(self.played[-1])

    def _openings(self) -> Iterator[Line]:
        if not self._draws_openings:
            return cycle(self._listed or [()])
        # A generator of their own, so that a seed gives the same openings whoever plays.
        rng = random.Random(self._rng.getrandbits(64))
        return (random_opening(self.lead_in.variant, rng, self._limit(None)) for _ in count())

    def _play_game(self, opening: Line, side: Mark) -> MatchGame:
        rng = random.Random(self._rng.getrandbits(64))
        options = Options(self.lead_in.variant, Seat(self.a.name), Seat(self.b.name))
        game = PlayedGame.begin(options, side, self.lead_in).after(Opening(opening))
        self.a.player.new_game()
        self.b.player.new_game()
        forfeit = None
        while turn := game.turn:
            mover = self.a if turn.seat is options.you else self.b
            answer = mover.player.answer(game, self._limit(mover.seconds), rng)
            if isinstance(answer, Forfeited):
                self.causes[forfeit := str(answer.cause)] = answer.cause
            game = game.after(answer)
        record = game.record
        assert record.result
        return MatchGame(side, record.result, record.variant.grid.names(record.moves), forfeit)
