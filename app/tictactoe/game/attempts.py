"""What is remembered of puzzles. Streaks, difficulty and what is due are worked out from these."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple


class Occasion(StrEnum):
    """Why a puzzle was set."""

    PATH = auto()
    DAILY = auto()
    FRESH = auto()
    AGAIN = auto()
    BLUNDER = auto()
    FILE = auto()


class Success(StrEnum):
    SOLVED = auto()
    HELPED = auto()
    """Solved after a hint or a wrong move."""
    MISSED = auto()


class AttemptRecord(NamedTuple):
    token: int
    """Random, so that two copies of the app never share one. It stays as `success` changes."""
    day: date
    source: Occasion
    variant: str
    board: str
    motif: str
    difficulty: int
    success: Success


class Blunder(NamedTuple):
    """From a review of one of the user's own games."""

    day: date
    variant: str
    board: str
    puzzle: str
    """The puzzle that was made of it, as `coach.puzzles.write_row` writes it."""
