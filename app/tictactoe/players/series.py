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
from tictactoe.game.clock import Clock, awake_seconds
from tictactoe.game.game import Forfeited, Opening, Options, PlayedGame
from tictactoe.game.opening_rules import OpeningRule
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat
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
    """Every game goes on from `lead_in`.

    A `clock` takes the place of the entrants' own seconds.
    """

    def __init__(
        self,
        a: Entrant,
        b: Entrant,
        lead_in: GameRecord,
        games: int,
        seed: int | None = None,
        openings: Openings | None = None,
        opening_rule: OpeningRule | None = None,
        clock: Clock | None = None,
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
        self._rng = random.Random(seed)
        self._listed = None if openings is None else read_openings(openings, lead_in.position)
        untouched = not lead_in.moves and not lead_in.is_set_up
        if opening_rule:
            opening_rule.check(lead_in.variant)
            if any(self._listed or ()) or not untouched:
                raise TicTacToeError(Text("An opening rule needs an empty board."))
        is_open = untouched and not (self._listed or opening_rule)
        self._draws_openings = is_open and wants_openings(lead_in.variant)
        self._options = Options(
            lead_in.variant, Seat(a.name), Seat(b.name), opening_rule=opening_rule, clock=clock
        )
        self.latest = lead_in
        """The record of the game that ended last."""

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
        return (random_opening(self.lead_in.variant, rng, Limit()) for _ in count())

    def _play_game(self, opening: Line, side: Mark) -> MatchGame:
        rng = random.Random(self._rng.getrandbits(64))
        options, clock = self._options, self._options.clock
        game = PlayedGame.begin(options, side, self.lead_in).after(Opening(opening))
        self.a.player.new_game()
        self.b.player.new_game()
        cause = None
        while turn := game.turn:
            mover = self.a if turn.mark is game.your_side else self.b
            asked_at = awake_seconds() if clock else 0.0
            answer = mover.player.answer(game, Limit(None if clock else mover.seconds), rng)
            game = game.after(answer, awake_seconds() - asked_at if clock else 0.0)
            if not game.time_left(turn.mark):
                cause = Text("{mark} ran out of time.", mark=mover.name)
            elif isinstance(answer, Forfeited):
                cause = answer.cause
        record = self.latest = game.record
        assert record.result
        if cause:
            self.causes[str(cause)] = cause
        moves = record.variant.grid.names(record.moves)
        return MatchGame(game.your_side, record.result, moves, str(cause) if cause else None)
