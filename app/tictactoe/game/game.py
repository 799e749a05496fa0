"""A played game: its options, its moves and its result.

The window, the terminal and matches all run the same loop on it:

    while turn := game.turn:
        game = game.after(whatever turn.seat answers, the seconds that it took)
"""

import math
import time
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, reduce
from typing import NamedTuple, Self

from tictactoe.errors import IllegalMoveError
from tictactoe.game.clock import CLOCK_TAG, Clock, TimeUsed
from tictactoe.game.opening_rules import (
    CHOICES_TAG,
    RULE_TAG,
    Need,
    OpeningRule,
    OpeningState,
    find_opening_rule,
    follow,
    opening_of,
)
from tictactoe.game.record import GameRecord, StoredGameRef
from tictactoe.game.seats import Seat, Seats
from tictactoe.game.tree import Node
from tictactoe.level import Level
from tictactoe.rules import Cell, Ending, Line, Mark, Variant
from tictactoe.text import Text

_SMALLEST_BOARD_FOR_OPENINGS = 11
_NO_NAME = (None, "", "none")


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
    opening_rule: OpeningRule | None = None
    """It takes the place of `opening`, in the variants that it suits."""
    clock: Clock | None = None

    @property
    def pairing(self) -> tuple[Variant, str, str]:
        """Games that agree in this share a score."""
        return self.variant, self.you.key, self.opponent.key

    def seats(self, your_side: Mark) -> Seats:
        return Seats(self.opponent, self.opponent).with_seat(your_side, self.you)


def rule_and_clock(rule: str | None, clock: str | None) -> tuple[OpeningRule | None, Clock | None]:
    """From their names, as a flag or a setting has them. No name, or "none", gives None."""
    return (
        None if rule in _NO_NAME else find_opening_rule(str(rule)),
        None if clock in _NO_NAME else Clock.parse(str(clock)),
    )


def has_openings(variant: Variant) -> bool:
    return variant.five_rule is not None and min(variant.grid) >= _SMALLEST_BOARD_FOR_OPENINGS


class Turn(NamedTuple):
    """What a game needs next, and from whom."""

    need: Need
    mark: Mark
    """The colour that the seat holds. Under an opening rule it may yet change."""
    seat: Seat


class Opening(NamedTuple):
    moves: Line


class Choices(NamedTuple):
    """One or more of a player's choices under an opening rule."""

    words: tuple[str, ...]


class Forfeited(NamedTuple):
    """A bot has failed to answer, and loses."""

    cause: Text


Answer = Cell | Opening | Choices | Forfeited


@dataclass(frozen=True)
class PlayedGame:
    """Immutable. Once it is over only its tree changes, unless its end is undone."""

    options: Options
    your_side: Mark
    record: GameRecord
    undone: Line = ()
    """What Redo would play, next move first."""
    counts: bool = True
    """False if it began from a given position. No score has it."""
    assisted: bool = False
    """Whether Undo, the coach or a change of level has helped."""
    listed: bool = False
    """False until a human has moved. Such a game is resumed, but the library does not list it."""
    time_used: TimeUsed = (0.0, 0.0)
    time_used_before: tuple[TimeUsed, ...] = ()
    """As each of its `_steps` began, those that Redo would play included."""
    ref: StoredGameRef = field(default_factory=StoredGameRef, compare=False)

    @classmethod
    def begin(cls, options: Options, your_side: Mark, lead_in: GameRecord | None = None) -> Self:
        """From the empty board, or else from the end of `lead_in`."""
        start, moves = (lead_in.start, lead_in.moves) if lead_in else (options.variant.start(), ())
        counts = not moves and start == start.variant.start()
        rule, tags = options.opening_rule, {"Date": time.strftime("%Y-%m-%d")}
        rule = rule if rule and counts and rule.suits(start.variant) else None
        tags |= {RULE_TAG: rule.name, CHOICES_TAG: ""} if rule else {}
        tags |= {CLOCK_TAG: options.clock.tag} if options.clock else {}
        record = GameRecord.replay(start, moves)
        record = replace(record, tags=tuple(tags.items()), unchosen=len(moves))
        options = options._replace(variant=start.variant, opening_rule=rule)
        return cls(options, your_side, record, counts=counts)

    @cached_property
    def seats(self) -> Seats:
        return self.options.seats(self.your_side)

    @property
    def opening(self) -> OpeningState | None:
        """The choices that have been made under its opening rule, if it has one."""
        return opening_of(self.record) if self.options.opening_rule else None

    @property
    def starting_side(self) -> Mark:
        """`your_side`, as it was before any swap of colours."""
        return self.your_side.other if self.opening and self.opening.swapped else self.your_side

    @property
    def has_begun(self) -> bool:
        """Whether a player has moved or chosen. Until then no clock runs."""
        return len(self.record.moves) > self.record.unchosen or bool(self.record.tag(CHOICES_TAG))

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

    @cached_property
    def turn(self) -> Turn | None:
        """None once the game is over."""
        if self.record.outcome:
            return None
        mark = self.record.position.to_move
        if opening := self.opening:
            if step := opening.step:
                return Turn(step.need, step.mark, self.seats.of(step.mark))
        elif self.options.opening and self.is_blank and has_openings(self.record.variant):
            return Turn(Need.OPENING, mark, Seat(level=Level.BEST))
        return Turn(Need.MOVE, mark, self.seats.of(mark))

    @property
    def computer_to_move(self) -> bool:
        return self.turn is not None and not self.turn.seat.is_human

    def after(self, answer: Answer, seconds: float = 0.0) -> Self:
        """An answer that came too late loses. One that the rules forbid is a `TicTacToeError`."""
        turn, game = self.turn, self.spending(seconds)
        if not turn:
            ended = Text("The game ended at move {number}.", number=len(self.record.moves))
            raise IllegalMoveError(ended)
        if not game.turn:
            return game
        if isinstance(answer, Forfeited):
            return replace(game, record=game.record.lose(turn.mark, Ending.FORFEIT), undone=())
        if isinstance(answer, Opening):
            record = reduce(GameRecord.play, answer.moves, game.record)
            return replace(game, record=replace(record, unchosen=len(record.moves)))
        game = game._with_answer(answer)
        # Several steps in a row are one turn, and earn one increment.
        mark = turn.mark if game.your_side is self.your_side else turn.mark.other
        if self.options.clock and game.turn and game.turn.mark is not mark:
            game = game._charging(mark, -self.options.clock.increment)
        if self.options.clock:
            before = self.time_used_before[: self._steps + 1]
            before += (self.time_used,) * (game._steps - len(before))
            game = replace(game, time_used_before=(*before, game.time_used))
        return replace(game, listed=True) if turn.seat.is_human and not game.listed else game

    def _with_answer(self, answer: Cell | Choices) -> Self:
        record, opening = self.record, self.opening
        if opening and opening.step:
            words = answer.words if isinstance(answer, Choices) else (self._name(answer),)
            return self._with_opening(opening.after(*words))
        if isinstance(answer, Choices):
            raise IllegalMoveError(Text("The opening is over, so there is nothing to choose."))
        undone = self.undone[1:] if self.undone[:1] == (answer,) else ()
        return replace(self, record=record.play(answer), undone=undone)

    def _with_opening(self, opening: OpeningState) -> Self:
        """After more choices, or fewer. Each player's clock follows them through a swap."""
        moves, line = opening.moves, self.record.moves + self.undone
        record = self.record.up_to(len(moves))
        record = reduce(GameRecord.play, moves[len(record.moves) :], record)
        record = record.with_tag(CHOICES_TAG, " ".join(opening.choices))
        side = self.starting_side.other if opening.swapped else self.starting_side
        return replace(
            self,
            record=replace(record, unchosen=len(moves)),
            undone=line[len(moves) :] if line[: len(moves)] == moves else (),
            your_side=side,
            time_used=self.time_used if side is self.your_side else self.time_used[::-1],
        )

    def _name(self, cell: Cell) -> str:
        return self.record.variant.grid.name(cell)

    # The clock

    def time_left(self, mark: Mark) -> float:
        clock, decision = self.options.clock, self.record.decision
        if decision and decision[:2] == (mark.other, Ending.TIME):
            return 0.0
        return clock.seconds - self.time_used[mark is Mark.O] if clock else math.inf

    def spending(self, seconds: float) -> Self:
        """With this time gone from the clock of whoever has the turn. It may lose them the game."""
        if not (self.options.clock and self.has_begun and (turn := self.turn)):
            return self
        if seconds < self.time_left(turn.mark):
            return self._charging(turn.mark, seconds)
        return replace(self, record=self.record.lose(turn.mark, Ending.TIME), undone=())

    @property
    def _steps(self) -> int:
        """It grows with each move, and with each choice under an opening rule."""
        return len(self.record.moves) + len((self.record.tag(CHOICES_TAG) or "").split())

    def _with_clocks_as_then(self) -> Self:
        """As they stood when the game first came this far."""
        if self._steps >= len(self.time_used_before):
            return self
        return replace(self, time_used=self.time_used_before[self._steps])

    def _charging(self, mark: Mark, seconds: float) -> Self:
        x, o = self.time_used
        return replace(self, time_used=(x + seconds, o) if mark is Mark.X else (x, o + seconds))

    # What a person can do out of turn

    @property
    def can_resign(self) -> bool:
        return bool(self.record.moves and self.seats.humans and self.turn)

    def resign(self) -> Self:
        loser = self.seats.you or (self.turn.mark if self.turn else self.record.position.to_move)
        lost = self.record.lose(loser, Ending.RESIGNATION)
        return replace(self, record=lost, undone=(), listed=True)

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None or self._before_last_choice() is not None

    def undo(self) -> Self:
        """Go back to a human's last turn, with both clocks as they stood before it."""
        ply = self._undo_point()
        if ply is None:
            earlier = self._before_last_choice()
            return replace(earlier, assisted=True)._with_clocks_as_then() if earlier else self
        undone = self.record.moves[ply:] + self.undone
        earlier = replace(self, record=self.record.up_to(ply), undone=undone, assisted=True)
        return earlier._with_clocks_as_then()

    @property
    def can_redo(self) -> bool:
        """Redo plays stones. Any other choice under an opening rule has to be made again."""
        step = self.opening and self.opening.step
        if self.undone and step:
            return step.need is not Need.OFFER and self._name(self.undone[0]) in step.allowed
        return bool(self.undone)

    def redo(self) -> Self:
        """Go forward to a human's next turn, as far as the undone moves reach."""
        game = replace(self.after(self.undone[0]), time_used_before=self.time_used_before)
        game = game._with_clocks_as_then()
        return game.redo() if game.can_redo and game.computer_to_move and self.seats.you else game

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
        mixed |= bool(self.record.tag(CHOICES_TAG))
        options = self.options._replace(opponent=Seat(level=level))
        return replace(self, options=options, assisted=self.assisted or mixed)

    def seen_from(self, side: Mark) -> Self:
        options = self.options._replace(you=self.seats.of(side), opponent=self.seats.of(side.other))
        return replace(self, options=options, your_side=side)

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
        first = record.unchosen if self.counts or self.opening else 0
        earlier = reversed(range(first, len(record.moves)))
        return next((ply for ply in earlier if record.positions[ply].to_move in sides), None)

    def _before_last_choice(self) -> Self | None:
        """As it stood before a human's last choice under the opening rule."""
        if opening := self.opening:
            for count in reversed(range(len(opening.choices))):
                earlier = follow(opening.rule, self.record.variant, opening.choices[:count])
                game = self._with_opening(earlier)
                if not (game.computer_to_move and self.seats.humans):
                    return game
        return None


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
