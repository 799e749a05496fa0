"""One game: where it starts, who plays, the moves that were played, and the tree around them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from tictactoe.errors import IllegalMoveError
from tictactoe.play.seats import Seat, Seats
from tictactoe.play.tree import MOST_MOVES, Node
from tictactoe.rules import Cell, Ending, Line, Mark, Outcome, Position, Result, Variant
from tictactoe.text import Text


@dataclass(frozen=True)
class GameRecord:
    """Immutable, so that whoever holds an old match can simply go back to it."""

    positions: tuple[Position, ...]
    """The start, and the position after each move."""
    moves: Line = ()
    """What was played. The tree's main line begins with it, and may go further."""
    tree: Node = field(default_factory=Node)
    undone: Line = ()
    """What Redo would play, next move first."""
    seats: Seats = Seats()  # noqa: RUF009  (a tuple)
    decision: Outcome | None = None
    """A result that came about off the board, such as a resignation."""
    tags: tuple[tuple[str, str], ...] = ()
    """The date, and whatever else a file said."""
    own: bool = True
    """False for a game that the user did not play from its beginning."""
    assisted: bool = False

    @classmethod
    def replay(cls, start: Position, moves: Iterable[Cell] = ()) -> Self:
        return cls.of(start, Node().with_line(tuple(moves)))

    @classmethod
    def of(cls, start: Position, tree: Node, played: int | None = None) -> Self:
        """The game that is the tree's main line, or the first `played` moves of it."""
        positions, moves = [start], tree.mainline()[:played]
        for cell in moves:
            positions[-1].check(cell)
            positions.append(positions[-1].after(cell))
        return cls(tuple(positions), moves, tree)

    @property
    def variant(self) -> Variant:
        return self.start.variant

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def is_set_up(self) -> bool:
        return self.start != self.variant.start()

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def outcome(self) -> Outcome | None:
        return self.decision or self.position.outcome

    @property
    def result(self) -> Result | None:
        return self.outcome.result if self.outcome else None

    @property
    def seat_to_move(self) -> Seat:
        return self.seats.of(self.position.to_move)

    @property
    def computer_to_move(self) -> bool:
        return not self.outcome and not self.seat_to_move.is_person

    @property
    def written_tree(self) -> Node:
        """The tree, less undone moves. They become a variation only once another is played."""
        end = self.tree.along(self.moves)[-1]
        if self.undone and end.size == len(self.undone) and end.children[0].is_bare_line():
            return self.tree.without((*self.moves, self.undone[0]))
        return self.tree

    def tag(self, name: str) -> str | None:
        return dict(self.tags).get(name)

    def with_tag(self, name: str, value: str | None) -> Self:
        others = tuple(tag for tag in self.tags if tag[0] != name)
        return replace(self, tags=others if value is None else (*others, (name, value)))

    def with_tree(self, tree: Node) -> Self:
        """The same game with other variations or comments."""
        if tree.size > MOST_MOVES:
            raise IllegalMoveError(
                Text("A game can hold {most:,} moves, with its variations.", most=MOST_MOVES)
            )
        still_there = len(tree.along(self.moves + self.undone)) - 1 - len(self.moves)
        return replace(self, tree=tree, undone=self.undone[:still_there])

    def play(self, cell: Cell) -> Self:
        if self.outcome:
            raise IllegalMoveError(Text("The game ended at move {number}.", number=len(self.moves)))
        self.position.check(cell)
        moves = (*self.moves, cell)
        return replace(
            self,
            positions=(*self.positions, self.position.after(cell)),
            moves=moves,
            undone=self.undone[1:] if self.undone[:1] == (cell,) else (),
        ).with_tree(self.tree.with_line(moves, first=True))

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> Self:
        """Go back to a person's last turn. The tree keeps the moves."""
        ply = self._undo_point()
        if ply is None:
            return self
        return replace(
            self,
            positions=self.positions[: ply + 1],
            moves=self.moves[:ply],
            undone=self.moves[ply:] + self.undone,
            decision=None,
            assisted=True,
        )

    def redo(self) -> Self:
        """Go forward to a person's next turn, as far as the undone moves reach."""
        record = self.play(self.undone[0])
        return (
            record.redo()
            if record.undone and record.computer_to_move and self.seats.you
            else record
        )

    def resign(self) -> Self:
        return self.lose(self.seats.you or self.position.to_move, Ending.RESIGNATION)

    def lose(self, loser: Mark, ending: Ending) -> Self:
        return replace(self, decision=Outcome(loser.other, ending), undone=())

    def _undo_point(self) -> int | None:
        if self.decision:
            return len(self.moves)
        sides = self.seats.people or tuple(Mark)
        earlier = reversed(range(len(self.moves)))
        return next((ply for ply in earlier if self.positions[ply].to_move in sides), None)
