"""Try again: a fault from a game, as a puzzle."""

from dataclasses import dataclass, field, replace

from tictactoe.coach import review
from tictactoe.coach.grades import GradedMove
from tictactoe.coach.lesson import PlainFault
from tictactoe.coach.proofs import Proofs
from tictactoe.coach.puzzles import Attempt, Flaw, Judgement, Puzzle, Refutation, Ruling, Task
from tictactoe.engine import Limit
from tictactoe.game.record import GameRecord
from tictactoe.rules import Cell


@dataclass(frozen=True, kw_only=True)
class Retry(Attempt):
    """A plain fault is mended by any of its `better` moves. The coach grades a try at any other."""

    game: GameRecord
    fault: PlainFault | GradedMove
    proofs: Proofs = field(compare=False)

    @classmethod
    def of(cls, game: GameRecord, fault: PlainFault | GradedMove, proofs: Proofs) -> "Retry":
        position, before = game.positions[fault.number - 1], game.moves[: fault.number - 1]
        if isinstance(fault, PlainFault):
            answers = fault.better
        else:
            answers = fault.best_reason.move, *fault.best
        played = Refutation(Flaw.LOSES, (game.moves[fault.number - 1],))
        facts = Task.HOLD, answers[:1], answers, False, played, before[-1] if before else None
        puzzle = Puzzle(game.variant, position.board, *facts)
        return cls(puzzle, position, answers[:1], 1, game=game, fault=fault, proofs=proofs)

    def known(self, move: Cell) -> Judgement | None:
        self.position.check(move)
        if isinstance(self.fault, GradedMove):
            return None
        if move in self.fault.better:
            return self._right((move,))
        return Judgement(Ruling.UNDECIDED, move, self)

    def judge(self, move: Cell, limit: Limit) -> Judgement:
        assert isinstance(self.fault, GradedMove)
        tried = review.judge(self.fault, move, review.usual(limit), self.proofs)
        # The try may have refuted the very move that the review offered.
        wiser = replace(self, line=(tried.best_reason.move,))
        judged = (
            Judgement(Ruling.UNDECIDED, move, wiser) if tried.is_fault else self._right((move,))
        )
        return judged._replace(graded=tried)
