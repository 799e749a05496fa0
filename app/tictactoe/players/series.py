"""A match: games between two players, A and B, who take X by turns."""

import math
import os
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import count, cycle, islice
from pathlib import Path
from typing import NamedTuple, Self, SupportsIndex

from tictactoe.engine.limit import Limit, checked_seconds
from tictactoe.errors import GameOverError, TicTacToeError
from tictactoe.formats import disk, saving
from tictactoe.game.clock import Clock, awake_seconds
from tictactoe.game.game import Forfeited, Opening, Options, PlayedGame
from tictactoe.game.opening_rules import OpeningRule
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat
from tictactoe.players.base import Handling, Player
from tictactoe.players.openings import Openings, random_opening, read_openings, wants_openings
from tictactoe.players.python_bot import FunctionPlayer
from tictactoe.players.seating import find_seat, player_for, refusal
from tictactoe.rules import Line, Mark, Position, Result
from tictactoe.text import Text, excerpt

_Z = 1.96
"""Standard deviations either side, for 95% confidence."""


class MatchGame(NamedTuple):
    """One game of a match."""

    side: Mark
    """A's."""
    result: Result
    moves: tuple[str, ...]
    """From the start position, the opening included."""
    forfeit: str | None = None
    """The cause, if the loser forfeited."""

    @property
    def points(self) -> float:
        """A's."""
        return 0.5 if self.result is Result.DRAW else float(self.result.value == self.side.value)


class MatchResult(NamedTuple):
    """All from A's side."""

    wins: int
    draws: int
    losses: int
    forfeits: int
    """How many of the losses were A's forfeits."""
    opponent_forfeits: int
    """How many of the wins were B's forfeits."""
    score: float
    interval: tuple[float, float]
    games: tuple[MatchGame, ...]

    @classmethod
    def of(cls, games: Sequence[MatchGame], paired: bool) -> Self:
        """`paired` games share an opening, two by two."""
        points = [game.points for game in games]
        forfeited = [game.points for game in games if game.forfeit]
        return cls(
            wins=points.count(1),
            draws=points.count(0.5),
            losses=points.count(0),
            forfeits=forfeited.count(0),
            opponent_forfeits=forfeited.count(1),
            score=sum(points) / len(points),
            interval=interval(points, 2 if paired else 1),
            games=tuple(games),
        )

    def __repr__(self) -> str:
        causes = Counter(game.forfeit for game in self.games if game.forfeit)
        forfeits = "".join(f"; {n} forfeited: {cause}" for cause, n in causes.most_common(3))
        return f"<MatchResult +{self.wins} ={self.draws} -{self.losses}{forfeits}>"


def interval(points: Sequence[float], group: int) -> tuple[float, float]:
    """A 95% confidence interval for the score, where each `group` of games is one trial.

    It is Agresti and Coull's: the normal interval, after adding about two trials won and two
    lost. Without those, a short run of equal results would claim certainty. The variance is the
    sample's own, so that draws narrow it as they should.
    """
    groups = [points[start : start + group] for start in range(0, len(points), group)]
    trials = [(1.0, sum(games), len(games)) for games in groups]
    trials += [(_Z**2 / 2, won, group) for won in (0, group)]
    played = sum(weight * size for weight, _, size in trials)
    mean = sum(weight * won for weight, won, _ in trials) / played
    squares = sum(weight * (won - mean * size) ** 2 for weight, won, size in trials)
    margin = _Z * math.sqrt(squares) / played
    return max(0.0, mean - margin), min(1.0, mean + margin)


Contestant = str | os.PathLike[str] | Callable[[Position], str] | Player
"""A level's name, the path of a bot, a function like a bot's `choose_move`, or a player."""


_USUAL = Handling()


class Entrant(NamedTuple):
    name: str
    player: Player
    seconds: float | None
    borrowed: bool = False
    """The player is the caller's, and so is the job of closing it."""
    student: str = ""
    """Whose it is, if it was found in a class's folder."""


def enter(
    contestant: Contestant, seconds: float | None, start: Position, handling: Handling = _USUAL
) -> Entrant:
    seconds = None if seconds is None else checked_seconds(seconds)
    if isinstance(contestant, Player):
        return Entrant(type(contestant).__name__, contestant, seconds, borrowed=True)
    if callable(contestant):
        function = FunctionPlayer(contestant, handling)
        return Entrant(function.name, function, seconds)
    seat = find_seat(contestant if isinstance(contestant, os.PathLike) else str(contestant))
    if why := refusal(seat, start):
        raise TicTacToeError(why)
    name, player = (
        str(seat.level or seat.name),
        player_for(seat, handling._replace(strict_time=seconds is not None)),
    )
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
        if not isinstance(games, SupportsIndex) or games < 1:
            raise TicTacToeError(
                Text('"{value}" is not a number of games.', value=excerpt(str(games)))
            )
        if lead_in.outcome:
            raise GameOverError(Text("The game is over before the players can move."))
        self.a, self.b, self.lead_in, self.length = a, b, lead_in, int(games)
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


class Archive:
    """Games are numbered on from those that are there already, so none is overwritten."""

    def __init__(self, folder: str | os.PathLike[str], series: Series) -> None:
        self._folder, self._series = Path(folder), series
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            stems = [file.stem for file in self._folder.iterdir()]
        except OSError as error:
            raise disk.cannot_save(self._folder, disk.cause_of(error)) from None
        self._number = max((int(stem) for stem in stems if stem.isdecimal()), default=0)

    def keep(self, game: MatchGame) -> None:
        self._number += 1
        saving.save(self._folder / f"{self._number:04}.ttt", [self._record(game)])

    def _record(self, game: MatchGame) -> GameRecord:
        series, record = self._series, self._series.latest
        x, o = (series.a.name if mark is game.side else series.b.name for mark in Mark)
        if cause := game.forfeit:
            tree = record.tree.edited(record.moves, lambda end: replace(end, comment=cause))
            record = record.with_tree(tree)
        return replace(record, names=(x, o))
