"""Puzzles: positions with a proven answer, and the judge of any move that is tried in one."""

from tictactoe.coach.puzzles.attempt import Attempt, Judgement, Ruling
from tictactoe.coach.puzzles.collection import (
    GAMES,
    Selection,
    find_puzzle,
    puzzles_of,
    read_row,
    themes_of,
    write_row,
)
from tictactoe.coach.puzzles.composer import from_blunder
from tictactoe.coach.puzzles.puzzle import DIFFICULTIES, Flaw, Puzzle, Refutation, Task

__all__ = [
    "DIFFICULTIES",
    "GAMES",
    "Attempt",
    "Flaw",
    "Judgement",
    "Puzzle",
    "Refutation",
    "Ruling",
    "Selection",
    "Task",
    "find_puzzle",
    "from_blunder",
    "puzzles_of",
    "read_row",
    "themes_of",
    "write_row",
]
