"""The judge of the moves tried in a puzzle. Only a proof makes a move wrong."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple, Self

from tictactoe.coach.grades import GradedMove
from tictactoe.coach.puzzles.composer import refute_hold, refute_win
from tictactoe.coach.puzzles.puzzle import Puzzle, Refutation, Task
from tictactoe.coach.solver import Solver
from tictactoe.engine import Limit
from tictactoe.errors import IllegalMoveError
from tictactoe.game.record import GameRecord
from tictactoe.rules import Cell, Foul, Moves, Position
from tictactoe.text import Text

_QUICK_NODES = 200_000
"""For a move that is known to be no answer, where only the reason is still wanted."""


class Ruling(StrEnum):
    """What the judge makes of a move."""

    RIGHT = auto()
    SOLVED = auto()
    WRONG = auto()
    SLOWER = auto()
    """Proven to win, and proven not to in time. It is no mistake."""
    UNDECIDED = auto()
    """Neither proven nor refuted. It is no mistake."""


class Judgement(NamedTuple):
    """A ruling on one move, and what follows from it."""

    ruling: Ruling
    move: Cell
    attempt: "Attempt"
    """Where to go on from. Only a move that is right or solves the puzzle changes it."""
    reply: Cell | None = None
    """The most stubborn defence, which `attempt` has played already."""
    refutation: Refutation | None = None
    """Of a wrong move. Its line starts from `attempt.position`."""
    graded: GradedMove | None = None
    """Of a try at a fault from a review."""


@dataclass(frozen=True)
class Attempt:
    """A puzzle part of the way through. It is immutable."""

    puzzle: Puzzle
    position: Position
    line: Moves
    """The rest of a solution from here."""
    left: int
    """How many moves the solver has left."""
    played: Moves = ()

    @classmethod
    def at(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle, puzzle.position, puzzle.line, puzzle.moves)

    @property
    def solved(self) -> bool:
        return not self.left

    @property
    def last_move(self) -> Cell | None:
        return self.played[-1] if self.played else self.puzzle.last_move

    def known(self, move: Cell) -> Judgement | None:
        """The judgement, if it needs no search. Raises `IllegalMoveError`."""
        if self.solved:
            raise IllegalMoveError(Text("This puzzle is solved."))
        self.position.check(move)
        puzzle, outcome = self.puzzle, self.position.after(move).outcome
        holds = puzzle.goal is Task.HOLD and move in puzzle.answers
        if holds or (outcome and outcome.winner is self.position.to_move):
            return self._right((move,))
        if move == self.line[0]:
            return self._right(self.line)
        if not self.played and (move,) == puzzle.tempting.line[:1]:
            return self._wrong(puzzle.tempting)
        return None

    def judge(self, move: Cell, limit: Limit) -> Judgement:
        """`limit` limits each of a few searches. Raises `IllegalMoveError`."""
        if known := self.known(move):
            return known
        position, me = self.position, self.position.to_move
        if self.puzzle.goal is Task.HOLD:
            return self._wrong(refute_hold(Solver(limit), position, move))
        plies = 2 * self.left - 1 + position.variant.lines_lose
        solver = Solver(limit)
        in_time = solver.wins_within(position, move, me, plies)
        if in_time is False:
            solver = Solver(replace(limit, nodes=limit.nodes or _QUICK_NODES), solver.proofs)
        after = position.after(move)
        if not after.outcome and solver.win(after, me):
            if in_time is False:
                return Judgement(Ruling.SLOWER, move, self)
            if (line := solver.line(after, me)) and after.after_moves(line).outcome:
                return self._right((move, *line))
        elif not in_time and (refutation := refute_win(solver, position, move, plies)):
            return self._wrong(refutation)
        return Judgement(Ruling.UNDECIDED, move, self)

    def _right(self, line: Moves) -> Judgement:
        step, rest = line[:2], line[2:]
        # A quicker win than was asked for uses up no more than its own moves.
        left = max(self.left - 1, (len(rest) + 1) // 2) if rest else 0
        position = self.position.after_moves(step)
        attempt = replace(self, position=position, line=rest, left=left, played=self.played + step)
        reply = step[1] if len(step) > 1 else None
        return Judgement(Ruling.RIGHT if rest else Ruling.SOLVED, line[0], attempt, reply)

    def _wrong(self, refutation: Refutation) -> Judgement:
        return Judgement(Ruling.WRONG, refutation.line[0], self, refutation=refutation)


def forbidden_block(start: Position, line: Moves) -> tuple[Cell, Foul] | None:
    """The cell on which this line's defender could not block, if it is won by a foul."""
    for position in GameRecord.replay(start, line).positions[-3:]:
        for threat in position.threats(position.to_move.other):
            if foul := position.forbidden().get(threat.cell):
                return threat.cell, foul
    return None
