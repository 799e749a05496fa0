"""The attempts, counted up for drawing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple, Self

from tictactoe.coach.motifs import Motif
from tictactoe.game.attempts import AttemptRecord, Success

_DAYS = 28


class Counts(NamedTuple):
    solved: int
    helped: int
    missed: int

    @classmethod
    def of(cls, attempts: Iterable[AttemptRecord]) -> Self:
        counted = Counter(attempt.success for attempt in attempts)
        return cls(*(counted[success] for success in Success))


def by_day(attempts: Sequence[AttemptRecord], today: date) -> dict[date, Counts]:
    """The last four weeks, oldest first."""
    days = [today - timedelta(ago) for ago in reversed(range(_DAYS))]
    recent = [attempt for attempt in attempts if attempt.day >= days[0]]
    return {day: Counts.of(a for a in recent if a.day == day) for day in days}


def by_motif(attempts: Sequence[AttemptRecord]) -> dict[Motif, Counts]:
    """Those that have been met, the most practised first."""
    counts = {motif: Counts.of(a for a in attempts if a.motif == motif) for motif in Motif}
    met = sorted(filter(lambda motif: sum(counts[motif]), Motif), key=lambda m: -sum(counts[m]))
    return {motif: counts[motif] for motif in met}
