"""A round robin: a match between every two players, and the table that comes of them."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from itertools import combinations
from random import Random
from typing import NamedTuple

from tictactoe.engine import Limit
from tictactoe.errors import TicTacToeError
from tictactoe.game.clock import Clock
from tictactoe.game.opening_rules import OpeningRule
from tictactoe.game.record import GameRecord
from tictactoe.players.base import Forfeit
from tictactoe.players.python_bot import PythonBot
from tictactoe.players.roster import timed
from tictactoe.players.series import Entrant, MatchGame, Series
from tictactoe.text import Text

USUAL_GAMES = 2
_MOST_OVERTIMES = 3
"""A bot that runs out of time in so many games in a row is not waited for again."""
_MOST_RUNNING = 40
"""So many bots keep their process from match to match. The others start again for each."""


class Standing(NamedTuple):
    """One player's row of the table."""

    name: str
    points: float
    games: int
    forfeits: int
    against: dict[str, float]
    """Its points against each opponent, by name."""
    cause: Text | None
    """That of its first forfeit."""
    uses_engine: bool
    student: str = ""


class _Tally:
    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self.against: dict[str, float] = {}
        self.games = self.forfeits = 0
        self.cause: Text | None = None
        self._overtimes = deque([0], maxlen=_MOST_OVERTIMES + 1)
        """The bot's count of them, after each of its latest games."""
        self._withdrawn = False

    def add(self, opponent: "_Tally", points: float, forfeit: Text | None) -> None:
        name, player = opponent.entrant.name, self.entrant.player
        self.against[name] = self.against.get(name, 0) + points
        self.games += 1
        self.forfeits += bool(forfeit)
        self.cause = self.cause or forfeit
        self._overtimes.append(player.overtimes if isinstance(player, PythonBot) else 0)

    def absence(self) -> Text | None:
        """Why it cannot play at all: it does not load, or it keeps running out of time."""
        self._withdrawn |= self._overtimes[-1] - self._overtimes[0] >= _MOST_OVERTIMES
        if not self._withdrawn and isinstance(bot := self.entrant.player, PythonBot):
            try:
                bot.load(Limit())
            except Forfeit as forfeit:
                self._withdrawn, self.cause = True, forfeit.text
        return self.cause if self._withdrawn else None

    def standing(self) -> Standing:
        name, points = self.entrant.name, sum(self.against.values())
        facts = self.against, self.cause, self.entrant.player.used_engine, self.entrant.student
        return Standing(name, points, self.games, self.forfeits, *facts)


class Tournament:
    """`games` is for each pairing."""

    def __init__(
        self,
        entrants: Sequence[Entrant],
        lead_in: GameRecord,
        games: int,
        seed: int | None = None,
        opening_rule: OpeningRule | None = None,
        clock: Clock | None = None,
    ) -> None:
        if len(entrants) < 2:
            raise TicTacToeError(Text("A tournament needs at least two players."))
        # A borrowed player is left running by its match.
        self._tallies = [_Tally(timed(entrant)._replace(borrowed=True)) for entrant in entrants]
        for entrant in entrants:
            entrant.player.on_print = lambda line: None  # A whole class would drown the table.
        self._own = [entrant.player for entrant in entrants if not entrant.borrowed]
        # Every match has the same seed, and so the same openings.
        seed = Random(seed).getrandbits(64)
        terms = lead_in, games, seed, None, opening_rule, clock
        self._matches = [
            (a, b, Series(a.entrant, b.entrant, *terms)) for a, b in combinations(self._tallies, 2)
        ]
        self.length = len(self._matches)

    @property
    def standings(self) -> list[Standing]:
        """Best first."""
        rows = (tally.standing() for tally in self._tallies)
        return sorted(rows, key=lambda row: (-row.points, row.forfeits))

    def play(self, on_match: Callable[[int], object] = lambda done: None) -> None:
        with ExitStack() as afterwards:
            for player in self._own:
                afterwards.enter_context(closing(player))
            for done, (a, b, series) in enumerate(self._matches, start=1):
                _play(a, b, series)
                for player in {a.entrant.player, b.entrant.player} & {*self._own[_MOST_RUNNING:]}:
                    player.close()
                on_match(done)


def _play(a: _Tally, b: _Tally, series: Series) -> None:
    """A bot that is out forfeits unplayed, and two that are out both do."""
    absences = a.absence(), b.absence()
    if any(absences):
        for _ in range(series.length):
            a.add(b, 0 if absences[0] else 1, absences[0])
            b.add(a, 0 if absences[1] else 1, absences[1])
        return

    def count(game: MatchGame) -> None:
        forfeit = series.causes[game.forfeit] if game.forfeit else None
        a.add(b, game.points, None if game.points else forfeit)
        b.add(a, 1 - game.points, forfeit if game.points else None)

    series.play(count)
