"""Chooses the next puzzle: the path, then each day's puzzle, then what is due, then new ones."""

import contextlib
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from tictactoe.coach.puzzles import (
    GAMES,
    Attempt,
    Puzzle,
    Selection,
    find_puzzle,
    from_blunder,
    puzzles_of,
    read_row,
    write_row,
)
from tictactoe.coach.puzzles.problems import Problem
from tictactoe.coach.puzzles.puzzle import puzzle_id
from tictactoe.coach.training import schedule
from tictactoe.coach.training.path import CHAPTERS, PATH, STEPS, Duel, Lesson
from tictactoe.coach.training.retry import Retry
from tictactoe.engine import Limit
from tictactoe.errors import TicTacToeError
from tictactoe.game.attempts import AttemptRecord, Blunder, Occasion, Success
from tictactoe.game.record import GameRecord
from tictactoe.level import Level
from tictactoe.rules import Cell, Position, Variant, find_variant

MOST_DUE_A_DAY = 5
"""So that coming back after a month is no punishment."""
_LONGEST_MISSED_WIN = 7
_COMEBACKS = (Occasion.AGAIN, Occasion.BLUNDER)
_ANY = Selection()


class Exercise(NamedTuple):
    """A puzzle, and why it was set."""

    source: Occasion
    puzzle: Puzzle
    lesson: Lesson | None = None
    selection: Selection = _ANY
    """What the next new puzzle is chosen from."""
    problem: Problem | None = None
    day: date | None = None
    """That of a puzzle of the day, for which it counts whenever it is solved."""
    retries: tuple[Retry, ...] = ()
    """A fault from a game, and any others that wait. Nothing is recorded of these."""

    @classmethod
    def of_faults(cls, retries: Sequence[Retry]) -> "Exercise":
        return cls(Occasion.BLUNDER, retries[0].puzzle, retries=tuple(retries))

    @classmethod
    def of(cls, lesson: Lesson) -> "Exercise":
        return cls(Occasion.PATH, lesson.puzzle, lesson)

    def begin(self) -> Attempt:
        if self.retries:
            return self.retries[0]
        return self.lesson.begin() if self.lesson else Attempt.at(self.puzzle)

    def record(self, token: int, day: date, success: Success) -> AttemptRecord:
        facts = *_key(self.puzzle), self.puzzle.motif, self.puzzle.difficulty
        return AttemptRecord(token, self.day or day, self.source, *facts, success)


@dataclass(frozen=True)
class Course:
    """One person's attempts, blunders and wins, as they stand on one day."""

    attempts: Sequence[AttemptRecord]
    blunders: Sequence[Blunder]
    today: date
    beaten: Mapping[Duel, date] = field(default_factory=dict)
    """When each level was first beaten, or held to a draw where it is unbeatable."""

    def next_step(self, playing: Variant) -> Lesson | Duel | None:
        """The first not finished, from the last lesson that was or else from `playing`'s first."""
        done = (
            step for attempt in reversed(self.attempts) for step in PATH if _is_of(attempt, step)
        )
        like = (
            step for step in PATH if _family(step.puzzle.variant) == _family(nearest_game(playing))
        )
        start = STEPS.index(next(done, None) or next(like))
        return next((s for s in STEPS[start:] + STEPS[:start] if not self.has_finished(s)), None)

    @property
    def steps_done(self) -> int:
        return sum(map(self.has_finished, STEPS))

    @cached_property
    def stars(self) -> Counter[date]:
        """For each day, the puzzles solved and the steps of the path taken."""
        solved = (a.day for a in self.attempts if a.success is not Success.MISSED)
        return Counter([*solved, *(day for duel, day in self.beaten.items() if duel in STEPS)])

    @property
    def streak(self) -> int:
        return schedule.streak(self.stars, self.today)

    def after(self, done: Exercise, playing: Variant, rng: Random) -> Exercise | Duel:
        if done.source is Occasion.FRESH:
            return self.fresh(done.puzzle.variant, rng, done.selection)
        step = None
        if done.lesson:
            later = STEPS[STEPS.index(done.lesson) + 1 :]
            step = next(
                (s for s in later if isinstance(s, Lesson) or not self.has_finished(s)), None
            )
        elif done.source is Occasion.DAILY and not self.due():
            step = self.next_step(playing)
        if not step or step in CHAPTERS[-1]:
            return self._after_the_path(playing, rng)
        return Exercise.of(step) if isinstance(step, Lesson) else step

    def daily(self) -> Exercise:
        """From the games that this person had met by this morning, at their own difficulty."""
        earlier = Course([a for a in self.attempts if a.day < self.today], (), self.today)
        met = {a.variant for a in earlier.attempts if a.success is not Success.MISSED}
        games = [variant for variant in GAMES if variant.name in met] or GAMES[:1]
        turn, index = divmod(self.today.toordinal(), len(games))
        puzzles, wanted = puzzles_of(games[index]), earlier.difficulty(games[index])
        nearest = min(abs(puzzle.difficulty - wanted) for puzzle in puzzles)
        fitting = [puzzle for puzzle in puzzles if abs(puzzle.difficulty - wanted) == nearest]
        # Shuffled the same way every day, so that none repeats before it must.
        fitting.sort(key=lambda puzzle: zlib.crc32(puzzle.board.encode()))
        return Exercise(Occasion.DAILY, fitting[turn % len(fitting)], day=self.today)

    @property
    def daily_solved(self) -> bool:
        todays = (a for a in self.attempts if a.source is Occasion.DAILY and a.day == self.today)
        return any(attempt.success is not Success.MISSED for attempt in todays)

    @property
    def daily_tried(self) -> bool:
        return any(a.source is Occasion.DAILY and a.day == self.today for a in self.attempts)

    def due(self) -> list[Exercise]:
        """What is left of today's share."""
        done = sum(a.source in _COMEBACKS and a.day == self.today for a in self.attempts)
        return list(islice(self._all_due(), max(0, MOST_DUE_A_DAY - done)))

    def difficulty(self, variant: Variant) -> int:
        """The player's, as far as the game's puzzles go."""
        return min(
            schedule.difficulty(self.attempts, variant.name), puzzles_of(variant)[-1].difficulty
        )

    def fresh(self, variant: Variant, rng: Random, selection: Selection = _ANY) -> Exercise:
        """One not seen yet, as near to the player's difficulty as there is. Else the stalest."""
        wanted = self.difficulty(variant)
        attempts = ((n, a) for n, a in enumerate(self.attempts, 1) if a.variant == variant.name)
        seen = {puzzle_id(a.variant, a.board): number for number, a in attempts}

        def order(puzzle: Puzzle) -> tuple[bool, int, float]:
            gap, last_seen = abs(puzzle.difficulty - wanted), seen.get(puzzle.id, 0)
            # An old one that suits is better than a new one that is far too hard, or too easy.
            return gap > 1 and selection == _ANY, last_seen, gap + rng.random()

        return Exercise(Occasion.FRESH, min(selection.of(variant), key=order), selection=selection)

    @property
    def solved(self) -> set[str]:
        """The ids of the puzzles that have been solved, with help or without."""
        solved = (a for a in self.attempts if a.success is not Success.MISSED)
        return {puzzle_id(attempt.variant, attempt.board) for attempt in solved}

    def has_finished(self, step: Lesson | Duel) -> bool:
        if isinstance(step, Lesson):
            return any(_is_of(attempt, step) for attempt in self.attempts)
        as_strong = list(Level)[list(Level).index(step.level) :]
        return any(step._replace(level=level) in self.beaten for level in as_strong)

    def _after_the_path(self, playing: Variant, rng: Random) -> Exercise:
        if not self.daily_tried:
            return self.daily()
        if due := self.due():
            return due[0]
        chosen = (a.variant for a in reversed(self.attempts) if a.source is Occasion.FRESH)
        last = (variant for name in chosen for variant in GAMES if variant.name == name)
        return self.fresh(next(last, nearest_game(playing)), rng)

    def _all_due(self) -> Iterator[Exercise]:
        """A damaged one, or one that is no longer shipped, is passed over."""
        own = {puzzle_id(b.variant, b.board): b.puzzle for b in self.blunders}
        for key in schedule.due(self.attempts, self.blunders, self.today):
            with contextlib.suppress(TicTacToeError):
                if key not in own:
                    yield from (Exercise(Occasion.AGAIN, p) for p in [find_puzzle(key)] if p)
                elif (puzzle := _playable(read_row(own[key]))).id == key:
                    yield Exercise(Occasion.BLUNDER, puzzle)


def nearest_game(variant: Variant) -> Variant:
    """The game with puzzles that is most like this one."""
    if variant in GAMES:
        return variant
    return find_variant("gomoku" if variant.length >= 5 else "5x5k4")


def blunder_at(
    position: Position, move: Cell, before: Cell | None, day: date, limit: Limit
) -> Blunder | None:
    """None unless the blunder is proven, and what was missed is short enough to learn from."""
    puzzle = from_blunder(position, move, limit, before)
    if not puzzle or puzzle.moves > _LONGEST_MISSED_WIN:
        return None
    return Blunder(day, *_key(puzzle), write_row(puzzle))


def _key(puzzle: Puzzle) -> tuple[str, str]:
    return puzzle.variant.name, puzzle.board


def _is_of(attempt: AttemptRecord, lesson: Lesson) -> bool:
    return attempt.source is Occasion.PATH and (attempt.variant, attempt.board) == _key(
        lesson.puzzle
    )


def _family(variant: Variant) -> tuple[bool, bool]:
    return variant.five_rule is not None, bool(variant.start().regions())


def _playable(puzzle: Puzzle) -> Puzzle:
    """Raises `TicTacToeError` if damage has made a move of a stored puzzle illegal."""
    for line in (puzzle.line, puzzle.tempting.line):
        GameRecord.replay(puzzle.position, line)
    return puzzle
