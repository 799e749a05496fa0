"""Makes a puzzle of a position, if its proofs can be found, and gives it a motif and difficulty."""

import math
from bisect import bisect
from collections.abc import Iterable
from dataclasses import replace

from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles.puzzle import DIFFICULTIES, Flaw, Puzzle, Refutation, Task
from tictactoe.coach.reasons import explain
from tictactoe.coach.solver import Solver, by_appeal
from tictactoe.engine import Analysis, Goal, Limit, MoveValue, Value
from tictactoe.rules import Cell, Position, read_board

_BLUNDER_NODES = 500_000
_RIVALS, _RIVAL_NODES = 30, 500
"""The search for other answers. One that it misses is still found right when it is played."""
_CHECKED_ANSWERS = 4


def from_blunder(
    position: Position, blunder: Cell, limit: Limit, last_move: Cell | None = None
) -> Puzzle | None:
    """The puzzle whose tempting move is `blunder`. None unless that is proven to be a mistake."""
    position.check(blunder)
    # Board text forgets which positions have come before, and so must the proofs.
    position = read_board(position.variant, position.board)
    solver = Solver(replace(limit, nodes=limit.nodes or _BLUNDER_NODES))
    if solver.win(position, position.to_move):
        puzzle = compose_win(solver, position, [blunder], last_move)
    else:
        puzzle = compose_hold(solver, position, [blunder], last_move)
    return puzzle and graded(puzzle)


def compose_win(
    solver: Solver, position: Position, tempting: Iterable[Cell], last_move: Cell | None
) -> Puzzle | None:
    """The first of the `tempting` moves that can be refuted becomes the puzzle's."""
    me = position.to_move
    if not (win := solver.win(position, me)):
        return None
    refutations = (
        refute_win(solver, position, move, win.plies)
        for move in tempting
        if (after := position.after(move)).result != me.value
        and (after.outcome or solver.loses(position, move) or not solver.win(after, me))
    )
    if not (wrong := next(filter(None, refutations), None)):
        return None
    if wrong.flaw is Flaw.LOSES and not position.after_moves(wrong.line).outcome:
        return None
    line = solver.line(position, me)
    # A line of another length than the proof's is not the longest defence.
    if len(line) != win.plies or not position.after_moves(line).outcome:
        return None
    rivals = (move for move in by_appeal(position)[:_RIVALS] if move != line[0])
    others = (m for m in rivals if solver.wins_within(position, m, me, win.plies, _RIVAL_NODES))
    answers = tuple(sorted((line[0], *others)))
    return Puzzle(
        position.variant, position.board, Task.WIN, line, answers, win.exact, wrong, last_move
    )


def compose_hold(
    solver: Solver, position: Position, tempting: Iterable[Cell], last_move: Cell | None
) -> Puzzle | None:
    found, grid = solver.search(position, Goal.EVERY_MOVE), position.variant.grid
    alive = {grid.parse(n): v.value for n, v in found.moves.items() if v.value is not Value.LOSS}
    # A search of its own for each of the best few, lest an answer lose as well.
    lost = {move for move in list(alive)[:_CHECKED_ANSWERS] if solver.loses(position, move)}
    answers = tuple(move for move in alive if move not in lost)
    wrong = next((move for move in tempting if move not in answers), None)
    if not answers or wrong is None or found.value is Value.WIN:
        return None
    exact = all(alive[move] is Value.DRAW for move in answers)
    best = next(move for move in by_appeal(position) if move in answers) if exact else answers[0]
    refutation = refute_hold(solver, position, wrong)
    if not position.after_moves(refutation.line).outcome:
        return None
    variant, board, answers = position.variant, position.board, tuple(sorted(answers))
    return Puzzle(variant, board, Task.HOLD, (best,), answers, exact, refutation, last_move)


def refute_hold(solver: Solver, position: Position, move: Cell) -> Refutation:
    """For a move that is known to lose. Its line goes as far as the proof is found again."""
    after = position.after(move)
    return Refutation(Flaw.LOSES, (move, *solver.line(after, after.to_move)))


def refute_win(solver: Solver, position: Position, move: Cell, plies: int) -> Refutation | None:
    """The proof that a move does not win within `plies`, if one is found."""
    me, after = position.to_move, position.after(move)
    if after.outcome:
        return Refutation(Flaw.LOSES if after.outcome.winner else Flaw.DRAWS, (move,))
    if line := solver.line(after, me.other):
        return Refutation(Flaw.LOSES, (move, *line))
    found, grid = solver.search(after), position.variant.grid
    if found.value is Value.DRAW:
        draws = (c for c in by_appeal(after) if found.moves[grid.name(c)].value is Value.DRAW)
        return Refutation(Flaw.DRAWS, (move, next(draws)))
    if solver.wins_within(position, move, me, plies) is False:
        for reply in map(grid.parse, found.moves):
            if solver.wins_within(after, reply, me, plies - 1) is False:
                return Refutation(Flaw.ESCAPES, (move, reply))
    return None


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
