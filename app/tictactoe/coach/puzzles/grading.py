"""A puzzle's motif and difficulty. Both follow from what is stored, with no search."""

import math
from bisect import bisect
from dataclasses import replace

from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles.puzzle import DIFFICULTIES, Puzzle, Task
from tictactoe.coach.reasons import explain
from tictactoe.coach.solver import by_appeal
from tictactoe.engine import Analysis, MoveValue, Value

_EFFORT_STEPS = (2.5, 4.5, 6.25, 8.25)
"""The efforts at which the difficulties from 2 to 5 begin."""


def graded(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, motif=_motif(puzzle), difficulty=difficulty_of(_effort(puzzle)))


def difficulty_of(effort: float) -> int:
    return DIFFICULTIES[bisect(_EFFORT_STEPS, effort)]


def moves_to_foresee(puzzle: Puzzle) -> int:
    """The winner's moves: in the solution, or for a hold after the tempting move."""
    return puzzle.moves if puzzle.goal is Task.WIN else len(puzzle.tempting.line) // 2


def first_effort(goal: Task, moves: int, rank: int) -> float:
    """A point for each move to foresee, and one for each doubling of the moves to look past.

    A hold is one move, which luck can find, so its depth counts for less and its rank for more.
    """
    if goal is Task.WIN:
        return moves + math.log2(1 + rank)
    return math.log2(1 + moves) + 2 * math.log2(1 + rank)


def _effort(puzzle: Puzzle) -> float:
    position, line = puzzle.position, puzzle.line
    rank = min(map(by_appeal(position).index, puzzle.answers))
    effort = first_effort(puzzle.goal, moves_to_foresee(puzzle), rank)
    # The last move is seen from the one before.
    for ply in range(2, len(line) - 2, 2):
        position = position.after_moves(line[ply - 2 : ply])
        effort += math.log2(1 + by_appeal(position).index(line[ply]))
    return effort


def _motif(puzzle: Puzzle) -> Motif:
    """What the coach would call the first move, given the puzzle's proofs."""
    unproven = MoveValue(Value.UNPROVEN, score=0.0)
    if puzzle.goal is Task.WIN:
        right, wrong = MoveValue(Value.WIN, len(puzzle.line)), unproven
    else:
        right = MoveValue(Value.DRAW) if puzzle.exact else unproven
        wrong = MoveValue(Value.LOSS, len(puzzle.tempting.line))
    position = puzzle.position
    values = {move: right if move in puzzle.answers else wrong for move in position.moves()}
    exact = puzzle.exact and puzzle.goal is Task.WIN
    proofs = Analysis.of(position, values, puzzle.line, depth=0, nodes=0, exact_plies=exact)
    return explain(position, proofs, puzzle.line[0]).motif
