"""What the attempts so far say: what is due, how hard the next puzzle should be, the streak."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple, Self

from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles.puzzle import puzzle_id
from tictactoe.game.attempts import AttemptRecord, Blunder, Occasion, Success

INTERVALS = (1, 3, 7, 21, 60)
"""The days until a miss comes back: Leitner's boxes. Solved from the last, it is learnt."""
DAILY_GOAL = 5

_POINTS_PER_DIFFICULTY, _DIFFICULTIES = 3, 5
_POINTS = {Success.SOLVED: 1, Success.HELPED: -1, Success.MISSED: -2}
"""A staircase, which settles where about two puzzles in three are solved."""


def due_days(attempts: Iterable[AttemptRecord], blunders: Iterable[Blunder]) -> dict[str, int]:
    """When each puzzle that is not yet learnt comes back: its id, and the ordinal of a date."""
    due = {puzzle_id(b.variant, b.board): b.day.toordinal() + INTERVALS[0] for b in blunders}
    boxes = dict.fromkeys(due, 0)
    for attempt in attempts:
        key, day = puzzle_id(attempt.variant, attempt.board), attempt.day.toordinal()
        if attempt.source in (Occasion.PATH, Occasion.FILE):
            continue
        if attempt.success is not Success.SOLVED:
            boxes[key] = 0
        elif key in due and day >= due[key]:
            boxes[key] += 1
        else:
            continue  # Solving it again before it is due shows nothing.
        if boxes[key] < len(INTERVALS):
            due[key] = day + INTERVALS[boxes[key]]
        else:
            del due[key]
    return due


def due(attempts: Iterable[AttemptRecord], blunders: Iterable[Blunder], today: date) -> list[str]:
    """The longest overdue first."""
    days = due_days(attempts, blunders)
    return sorted((key for key in days if days[key] <= today.toordinal()), key=days.__getitem__)


def difficulty(attempts: Iterable[AttemptRecord], game: str) -> int:
    """From 1 to 5. Until the first slip it climbs twice as fast, to spare a strong player."""
    points, pace = 0, 2
    for attempt in attempts:
        if attempt.variant == game and attempt.source is Occasion.FRESH:
            pace = pace if attempt.success is Success.SOLVED else 1
            points += pace * _POINTS[attempt.success]
            points = min(max(points, 0), _DIFFICULTIES * _POINTS_PER_DIFFICULTY - 1)
    return 1 + points // _POINTS_PER_DIFFICULTY


def streak(active_days: Iterable[date], today: date) -> int:
    """Days in a row. Today does not break it until it is over."""
    days = {day.toordinal() for day in active_days}
    last = today.toordinal() - (today.toordinal() not in days)
    return next(count for count in range(len(days) + 1) if last - count not in days)


class Counts(NamedTuple):
    solved: int
    helped: int
    missed: int

    @classmethod
    def of(cls, attempts: Iterable[AttemptRecord]) -> Self:
        counted = Counter(attempt.success for attempt in attempts)
        return cls(*(counted[success] for success in Success))


def by_motif(attempts: Sequence[AttemptRecord]) -> dict[Motif, Counts]:
    """Those that have been met, the most practised first."""
    counts = {motif: Counts.of(a for a in attempts if a.motif == motif) for motif in Motif}
    met = sorted(filter(lambda motif: sum(counts[motif]), Motif), key=lambda m: -sum(counts[m]))
    return {motif: counts[motif] for motif in met}
