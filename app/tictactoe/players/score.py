"""What a match between two players comes to."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

from tictactoe.rules import Mark, Result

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
