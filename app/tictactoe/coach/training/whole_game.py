"""The end of the path's classic part: a whole game against a computer that lays traps."""

from dataclasses import replace

from tictactoe import engine
from tictactoe.coach.puzzles import Attempt, Judgement, Ruling
from tictactoe.coach.puzzles.composer import refute_hold
from tictactoe.coach.solver import Solver
from tictactoe.coach.training.ideas import first_that_fits
from tictactoe.engine import Goal, Limit, Query, Value
from tictactoe.rules import Cell, Position


class WholeGame(Attempt):
    """Any move that does not lose is right, and the draw solves it. `line` is just one move."""

    def known(self, move: Cell) -> None:
        self.position.check(move)

    def judge(self, move: Cell, limit: Limit) -> Judgement:
        self.position.check(move)
        if move not in _safe_moves(self.position, limit):
            refutation = refute_hold(Solver(limit), self.position, move)
            return Judgement(Ruling.WRONG, move, self, refutation=refutation)
        position, played, reply = self.position.after(move), (*self.played, move), None
        if not position.outcome:
            reply = _trap(position, limit)
            position, played = position.after(reply), (*played, reply)
        if position.outcome:
            over = replace(self, position=position, played=played, line=(), left=0)
            return Judgement(Ruling.SOLVED, move, over, reply)
        # Off the ideas' own track, the first that fits may not be enough.
        taught = first_that_fits(position)[1]
        advice = min(_safe_moves(position, limit), key=lambda cell: cell not in taught)
        going_on = replace(self, position=position, played=played, line=(advice,))
        return Judgement(Ruling.RIGHT, move, going_on, reply)


def _safe_moves(position: Position, limit: Limit) -> list[Cell]:
    values = engine.analyze(position, limit, Query(Goal.EVERY_MOVE)).moves
    grid = position.variant.grid
    return [cell for cell in position.moves() if values[grid.name(cell)].value is not Value.LOSS]


def _trap(position: Position, limit: Limit) -> Cell:
    """The safe move that leaves the fewest safe answers. A plain threat fools nobody for long."""

    def plainness(cell: Cell) -> tuple[bool, bool, int]:
        after = position.after(cell)
        if after.outcome:
            return False, False, 0
        safe = len(_safe_moves(after, limit))
        return safe == len(after.moves()), bool(after.threats(position.to_move)), safe

    return min(_safe_moves(position, limit), key=plainness)
