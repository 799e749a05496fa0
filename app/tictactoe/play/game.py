"""A played game: its options, its moves and its result.

The window, the terminal and matches all run the same loop on it:

    while turn := game.turn:
        game = game.after(whatever turn.seat answers)
"""

import time
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from tictactoe.level import Level
from tictactoe.play.record import GameRecord
from tictactoe.play.seats import Seat, Seats
from tictactoe.play.stored import StoredGameRef
from tictactoe.play.tree import Node
from tictactoe.rules import Cell, Ending, Line, Mark, Variant
from tictactoe.text import Text

_SMALLEST_BOARD_FOR_OPENINGS = 11


class First(StrEnum):
    """Who plays X. `HUMAN` is the user, and `COMPUTER` the opponent of any kind."""

    HUMAN = "human"
    COMPUTER = "computer"
    ALTERNATE = "alternate"
    RANDOM = "random"

    def fitted_to(self, your_side: Mark) -> "First":
        """The same way of choosing, for when the user is known to have this side."""
        if self in (First.ALTERNATE, First.RANDOM):
            return self
        return First.HUMAN if your_side is Mark.X else First.COMPUTER


class Options(NamedTuple):
    """All that is chosen before a game begins."""

    variant: Variant
    you: Seat
    """The person at the app, unless they have given their seat to a level or a bot."""
    opponent: Seat
    first: First = First.HUMAN
    seconds: float = 2.0
    """The most that the computer may think about a move."""
    opening: bool = False
    """Whether five in a row begins from a balanced opening."""

    @property
    def pairing(self) -> tuple[Variant, str, str]:
        """Games that agree in this share a score."""
        return self.variant, self.you.key, self.opponent.key

    def seats(self, your_side: Mark) -> Seats:
        return Seats(self.opponent, self.opponent).with_seat(your_side, self.you)


def has_openings(variant: Variant) -> bool:
    return variant.five_rule is not None and min(variant.grid) >= _SMALLEST_BOARD_FOR_OPENINGS


class Need(Enum):
    MOVE = auto()
    OPENING = auto()


class Turn(NamedTuple):
    """What a game needs next, and from whom."""

    need: Need
    mark: Mark
    seat: Seat


class Opening(NamedTuple):
    moves: Line


class Forfeited(NamedTuple):
    """A bot has failed to answer, and loses."""

    cause: Text


Answer = Cell | Opening | Forfeited


@dataclass(frozen=True)
class PlayedGame:
    """Immutable. Once it is over only its tree changes, unless its end is undone."""

    options: Options
    your_side: Mark
    record: GameRecord
    undone: Line = ()
    """What Redo would play, next move first."""
    counts: bool = True
    """False if it began from a given position, or a seat changed hands. Then it is nobody's."""
    assisted: bool = False
    """Whether Undo, the coach or a change of level has helped."""
    listed: bool = False
    """False until a human has moved. Such a game is resumed, but the library does not list it."""
    ref: StoredGameRef = field(default_factory=StoredGameRef, compare=False)

    @classmethod
    def begin(cls, options: Options, your_side: Mark, lead_in: GameRecord | None = None) -> Self:
        """From the empty board, or else from the end of `lead_in`."""
        start, moves = (lead_in.start, lead_in.moves) if lead_in else (options.variant.start(), ())
        today = (("Date", time.strftime("%Y-%m-%d")),)
        record = replace(GameRecord.replay(start, moves), tags=today, unchosen=len(moves))
        options = options._replace(variant=start.variant)
        return cls(options, your_side, record, counts=not (moves or record.is_set_up))

    @property
    def seats(self) -> Seats:
        return self.options.seats(self.your_side)

    @property
    def is_blank(self) -> bool:
        record = self.record
        return not (record.tree.size or record.tree.comment or record.is_set_up)

    @property
    def written(self) -> GameRecord:
        """What a file gets. Undone moves become a variation only once another move is played."""
        record = self.seats.written_into(self.record)
        end = record.tree.along(record.moves)[-1]
        if self.undone and end.size == len(self.undone) and end.children[0].is_bare_line():
            return record.with_tree(record.tree.without((*record.moves, self.undone[0])))
        return record

    def is_open_to(self, person: int) -> bool:
        """Whether they may play it on: it is theirs, or nobody's."""
        return bool(self.seats.side_of(person)) or not any(seat.person for seat in self.seats)

    # The turn loop

    @property
    def turn(self) -> Turn | None:
        """None once the game is over."""
        if self.record.outcome:
            return None
        mark = self.record.position.to_move
        if self.options.opening and self.is_blank and has_openings(self.record.variant):
            return Turn(Need.OPENING, mark, Seat(level=Level.BEST))
        return Turn(Need.MOVE, mark, self.seats.of(mark))

    @property
    def computer_to_move(self) -> bool:
        return self.turn is not None and not self.turn.seat.is_human

    def after(self, answer: Answer) -> Self:
        """Raises `IllegalMoveError` for an answer that the rules forbid."""
        record = self.record
        if isinstance(answer, Forfeited):
            lost = record.lose(record.position.to_move, Ending.FORFEIT)
            return replace(self, record=lost, undone=())
        if isinstance(answer, Opening):
            for cell in answer.moves:
                record = record.play(cell)
            return replace(self, record=replace(record, unchosen=len(record.moves)))
        return replace(
            self,
            record=record.play(answer),
            undone=self.undone[1:] if self.undone[:1] == (answer,) else (),
            listed=self.listed or not self.computer_to_move,
        )

    # What a person can do out of turn

    @property
    def can_resign(self) -> bool:
        return bool(self.record.moves and self.seats.humans and self.turn)

    def resign(self) -> Self:
        loser = self.seats.you or self.record.position.to_move
        lost = self.record.lose(loser, Ending.RESIGNATION)
        return replace(self, record=lost, undone=(), listed=True)

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> Self:
        """Go back to a human's last turn."""
        ply = self._undo_point()
        if ply is None:
            return self
        undone = self.record.moves[ply:] + self.undone
        return replace(self, record=self.record.up_to(ply), undone=undone, assisted=True)

    def redo(self) -> Self:
        """Go forward to a human's next turn, as far as the undone moves reach."""
        game = self.after(self.undone[0])
        return game.redo() if game.undone and game.computer_to_move and self.seats.you else game

    def helped(self) -> Self:
        """With a note that the coach has shown something, which matters only before the end."""
        return replace(self, assisted=True) if self.turn else self

    def at_level(self, level: Level) -> Self:
        """With the computer at another level from now on. A finished game keeps its own."""
        if self.options.opponent.level in (None, level) or not self.turn:
            return self
        # A win against a mix of levels is not a plain win at either.
        chosen = self.record.positions[self.record.unchosen : -1]
        mixed = any(position.to_move is not self.your_side for position in chosen)
        options = self.options._replace(opponent=Seat(level=level))
        return replace(self, options=options, assisted=self.assisted or mixed)

    def reseated(self, options: Options, your_side: Mark) -> Self:
        """With a seat in other hands. After the first move, that makes it nobody's game."""
        counts = self.counts and len(self.record.moves) == self.record.unchosen
        return replace(self, options=options, your_side=your_side, counts=counts)

    def with_tree(self, tree: Node) -> Self:
        """With other variations, comments or reviews. The moves that were played stay."""
        moves = self.record.moves
        record = self.record.with_tree(tree.with_line(moves, first=True))
        still_there = len(record.tree.along(moves + self.undone)) - 1 - len(moves)
        return replace(self, record=record, undone=self.undone[:still_there], listed=True)

    def _undo_point(self) -> int | None:
        record, sides = self.record, self.seats.humans or tuple(Mark)
        if record.decision:
            return len(record.moves)
        earlier = reversed(range(record.unchosen if self.counts else 0, len(record.moves)))
        return next((ply for ply in earlier if record.positions[ply].to_move in sides), None)


class Score(NamedTuple):
    """Between two players, as one of them sees it."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def with_game(self, game: PlayedGame, between: Options) -> "Score":
        """With its result, if it has one that counts, at that variant and between those players."""
        outcome, same_players = game.record.outcome, game.options.pairing == between.pairing
        if not (outcome and game.counts and same_players):
            return self
        won, lost = outcome.winner is game.your_side, outcome.winner is game.your_side.other
        return Score(self.wins + won, self.draws + (not outcome.winner), self.losses + lost)
