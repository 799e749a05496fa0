"""Makes a puzzle of a position, if its proofs can be found."""

from collections.abc import Iterable

from tictactoe.coach.puzzles.grading import graded
from tictactoe.coach.puzzles.prover import Prover, by_appeal, played_out
from tictactoe.coach.puzzles.puzzle import Puzzle, Task
from tictactoe.coach.puzzles.refuting import refute_hold, refute_win
from tictactoe.engine import Goal, Limit, Value
from tictactoe.rules import Cell, Position, read_board

_BLUNDER_NODES = 500_000
_RIVAL_NODES = 1500
_CHECKED_ANSWERS = 4


def from_blunder(
    position: Position, blunder: Cell, limit: Limit, last_move: Cell | None = None
) -> Puzzle | None:
    """The puzzle whose tempting move is `blunder`. None unless that is proven to be a mistake."""
    position.check(blunder)
    # Board text forgets which positions have come before, and so must the proofs.
    position, prover = read_board(position.variant, position.board), Prover(limit, _BLUNDER_NODES)
    if prover.win(position, position.to_move):
        puzzle = compose_win(prover, position, [blunder], last_move)
    else:
        puzzle = compose_hold(prover, position, [blunder], last_move)
    return puzzle and graded(puzzle)


def compose_win(
    prover: Prover, position: Position, tempting: Iterable[Cell], last_move: Cell | None
) -> Puzzle | None:
    """The first of the `tempting` moves that can be refuted becomes the puzzle's."""
    me = position.to_move
    if not (win := prover.win(position, me)):
        return None
    refutations = (
        refute_win(prover, position, move, win.plies)
        for move in tempting
        if (after := position.after(move)).result != me.value
        and (after.outcome or loses(prover, position, move) or not prover.win(after, me))
    )
    if not (wrong := next(filter(None, refutations), None)):
        return None
    line = prover.line(position, me)
    # A line of another length than the proof's is not the longest defence.
    if len(line) != win.plies or not played_out(position, line).outcome:
        return None
    answers = tuple(
        move
        for move in position.moves()
        if move == line[0] or prover.wins(position, move, me, win.plies, _RIVAL_NODES)
    )
    return Puzzle(
        position.variant, position.board, Task.WIN, line, answers, win.exact, wrong, last_move
    )


def compose_hold(
    prover: Prover, position: Position, tempting: Iterable[Cell], last_move: Cell | None
) -> Puzzle | None:
    found, grid = prover.search(position, Goal.EVERY_MOVE), position.variant.grid
    alive = {grid.parse(n): v.value for n, v in found.moves.items() if v.value is not Value.LOSS}
    # A search of its own for each of the best few, lest an answer lose as well.
    lost = {move for move in list(alive)[:_CHECKED_ANSWERS] if loses(prover, position, move)}
    answers = tuple(move for move in alive if move not in lost)
    wrong = next((move for move in tempting if move not in answers), None)
    if not answers or wrong is None or found.value is Value.WIN:
        return None
    exact = all(alive[move] is Value.DRAW for move in answers)
    best = next(move for move in by_appeal(position) if move in answers) if exact else answers[0]
    refutation = refute_hold(prover, position, wrong)
    if not played_out(position, refutation.line).outcome:
        return None
    variant, board, answers = position.variant, position.board, tuple(sorted(answers))
    return Puzzle(variant, board, Task.HOLD, (best,), answers, exact, refutation, last_move)


def loses(prover: Prover, position: Position, move: Cell) -> bool:
    """Whether the move is proven to lose."""
    after = position.after(move)
    if after.outcome:
        return after.outcome.winner is after.to_move
    return prover.win(after, after.to_move) is not None
