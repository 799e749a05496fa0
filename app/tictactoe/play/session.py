"""A match on the board, with all that is needed to come back to it."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from tictactoe.play.record import GameRecord
from tictactoe.play.tree import Node
from tictactoe.rules import Mark


@dataclass(eq=False)
class Slot:
    """Where the library keeps a match. Each game has one, so it also tells games apart."""

    id: int | None = None
    revision: int = 0
    """If the row's is another, then another copy of the app has played on."""
    tree: Node | None = None
    """What was stored last."""
    duplicate: bool = False
    """The game is counted in another row."""


class Score(NamedTuple):
    """The running score. It follows the players when they change sides."""

    yours: int = 0
    theirs: int = 0
    draws: int = 0


class Session(NamedTuple):
    record: GameRecord
    slot: Slot
    earlier_score: Score = Score()
    swapped: bool = False
    """Whether the user, or the first of two people, plays O."""
    borrowed: bool = False
    """Reopened or read from a file: playing on makes a new game, and leaves this one be."""
    kept: bool = True
    """False until a person has moved. Such a game is resumed, but never listed."""

    @classmethod
    def borrowing(cls, record: GameRecord, slot: Slot, kept: bool = True) -> Self:
        return cls(record, slot, swapped=record.seats.you is Mark.O, borrowed=True, kept=kept)

    @property
    def your_side(self) -> Mark:
        return Mark.O if self.swapped else Mark.X

    @property
    def score(self) -> Score:
        score, outcome = self.earlier_score, self.record.outcome
        if not outcome or self.borrowed:
            return score
        if outcome.winner is None:
            return score._replace(draws=score.draws + 1)
        if outcome.winner is self.your_side:
            return score._replace(yours=score.yours + 1)
        return score._replace(theirs=score.theirs + 1)

    def wins(self, mark: Mark) -> int:
        return self.score.yours if mark is self.your_side else self.score.theirs
