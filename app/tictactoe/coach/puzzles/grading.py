"""A puzzle's motif and difficulty. Both follow from what is stored, with no search."""

import math
from bisect import bisect
from dataclasses import replace

from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles.prover import by_appeal
from tictactoe.coach.puzzles.puzzle import DIFFICULTIES, Puzzle, Task
from tictactoe.coach.reasons import explain
from tictactoe.engine import Analysis, MoveValue, Value

_EFFORT_STEPS = (2.5, 4.5, 7, 10)
"""The efforts at which the difficulties from 2 to 5 begin."""


def graded(puzzle: Puzzle) -> Puzzle:
    difficulty = DIFFICULTIES[bisect(_EFFORT_STEPS, effort(puzzle))]
    return replace(puzzle, motif=_motif(puzzle), difficulty=difficulty)


def effort(puzzle: Puzzle) -> float:
    """A point for each move to foresee, and one for each doubling of the moves to look past."""
    position = puzzle.position
    if puzzle.goal is Task.HOLD:
        rank = min(map(by_appeal(position).index, puzzle.answers))
        return len(puzzle.tempting.line) // 2 + math.log2(1 + rank)
    total = float(puzzle.moves)
    for ply, move in enumerate(puzzle.line):
        # The move that ends the game is seen from the one before.
        if ply % 2 == 0 and (ply == 0 or ply < len(puzzle.line) - 1):
            rank = min(map(by_appeal(position).index, (move,) if ply else puzzle.answers))
            total += math.log2(1 + rank)
        position = position.after(move)
    return total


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
