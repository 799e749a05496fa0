"""One game in progress: its players, its history, undo and redo."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from tictactoe.errors import IllegalMoveError
from tictactoe.level import Level
from tictactoe.rules import Cell, Ending, Game, Line, Mark, Outcome, Position, Result
from tictactoe.text import Text


@dataclass(frozen=True)
class Match:
    """Immutable, so that whoever holds an old match can simply go back to it."""

    positions: tuple[Position, ...]
    """The start, and the position after each move."""
    moves: Line = ()
    undone: Line = ()
    """What Redo would play, next move first."""
    computer: Mark | None = None
    level: Level = Level.MEDIUM
    resigned: Mark | None = None
    tags: tuple[tuple[str, str], ...] = ()
    """Players' names (as X and O), the date, and whatever else a file said."""
    own: bool = True
    """False for a game that began in a file or as a set-up position."""
    assisted: bool = False

    @classmethod
    def replay(cls, game: Game, moves: Iterable[Cell] = ()) -> Self:
        positions, cells = [game.start()], tuple(moves)
        for cell in cells:
            positions[-1].check(cell)
            positions.append(positions[-1].after(cell))
        return cls(tuple(positions), cells)

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def outcome(self) -> Outcome | None:
        if self.resigned:
            return Outcome(self.resigned.other, Ending.RESIGNATION)
        return self.position.outcome

    @property
    def result(self) -> Result | None:
        return self.outcome.result if self.outcome else None

    @property
    def computer_to_move(self) -> bool:
        return not self.outcome and self.position.to_move is self.computer

    def tag(self, name: str) -> str | None:
        return dict(self.tags).get(name)

    def with_tag(self, name: str, value: str | None) -> Self:
        others = tuple(tag for tag in self.tags if tag[0] != name)
        return replace(self, tags=others if value is None else (*others, (name, value)))

    def play(self, cell: Cell) -> Self:
        if self.resigned:
            raise IllegalMoveError(Text("The game ended at move {number}.", number=len(self.moves)))
        self.position.check(cell)
        return replace(
            self,
            positions=(*self.positions, self.position.after(cell)),
            moves=(*self.moves, cell),
            undone=self.undone[1:] if self.undone[:1] == (cell,) else (),
        )

    def rewind(self, ply: int) -> Self:
        """Take back every move after the first `ply`, and any resignation."""
        return replace(
            self,
            positions=self.positions[: ply + 1],
            moves=self.moves[:ply],
            undone=self.moves[ply:] + self.undone,
            resigned=None,
            assisted=True,
        )

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> Self:
        """Go back to a person's last turn."""
        ply = self._undo_point()
        return self if ply is None else self.rewind(ply)

    def redo(self) -> Self:
        """Go forward to a person's next turn, as far as the undone moves reach."""
        match = self.play(self.undone[0])
        return match.redo() if match.undone and match.computer_to_move else match

    def resign(self) -> Self:
        loser = self.computer.other if self.computer else self.position.to_move
        return replace(self, resigned=loser, undone=())

    def _undo_point(self) -> int | None:
        if self.resigned:
            return len(self.moves)
        earlier = reversed(range(len(self.moves)))
        return next((ply for ply in earlier if Mark.playing(ply) is not self.computer), None)
