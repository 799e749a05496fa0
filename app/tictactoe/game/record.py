"""One game as a file holds it: the start, the moves, the tree around them, and who played."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from tictactoe.errors import IllegalMoveError
from tictactoe.game.tree import MOST_MOVES, Node
from tictactoe.rules import Cell, Ending, Line, Mark, Outcome, Position, Result, Variant
from tictactoe.text import Text

DETAILS = ("Title", "Event", "Site", "Round", "Date")
"""The tags that a user can edit."""


@dataclass(frozen=True)
class GameRecord:
    """What a `PlayedGame` and a `Study` have in common. It is immutable."""

    positions: tuple[Position, ...]
    """The start, and the position after each move."""
    moves: Line = ()
    """What was played. The tree's main line begins with it, and may go further."""
    tree: Node = field(default_factory=Node)
    names: tuple[str, str] = ("", "")
    """Of X's player and O's, as plain text."""
    decision: Outcome | None = None
    """A result that came about off the board, such as a resignation."""
    tags: tuple[tuple[str, str], ...] = ()
    """The date, and whatever else a file said."""
    unchosen: int = 0
    """How many of the first moves were set out, and chosen by neither player."""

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
    def is_problem(self) -> bool:
        """A set-up position whose moves nobody played, so that they would give the answer away."""
        return self.is_set_up and not (any(self.names) or self.tag("Date") or self.decision)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def outcome(self) -> Outcome | None:
        return self.decision or self.position.outcome

    @property
    def result(self) -> Result | None:
        return self.outcome.result if self.outcome else None

    def name(self, mark: Mark) -> str:
        return self.names[mark is Mark.O]

    def tag(self, name: str) -> str | None:
        return dict(self.tags).get(name)

    def with_tag(self, name: str, value: str | None) -> Self:
        others = tuple(tag for tag in self.tags if tag[0] != name)
        return replace(self, tags=others if value is None else (*others, (name, value)))

    def with_details(self, tags: Mapping[str, str]) -> Self:
        """With the `DETAILS` that are among these tags, and no others."""
        merged = dict(self.tags) | {name: tags.get(name, "") for name in DETAILS}
        kept = (tag for tag in merged.items() if tag[1] or tag[0] not in DETAILS)
        return replace(self, tags=tuple(kept))

    def with_tree(self, tree: Node) -> Self:
        """The same game with other variations or comments."""
        if tree.size > MOST_MOVES:
            raise IllegalMoveError(
                Text("A game can hold {most:,} moves, with its variations.", most=MOST_MOVES)
            )
        return replace(self, tree=tree)

    def play(self, cell: Cell) -> Self:
        if self.outcome:
            raise IllegalMoveError(Text("The game ended at move {number}.", number=len(self.moves)))
        self.position.check(cell)
        moves, positions = (*self.moves, cell), (*self.positions, self.position.after(cell))
        played = replace(self, positions=positions, moves=moves)
        return played.with_tree(self.tree.with_line(moves, first=True))

    def up_to(self, ply: int) -> Self:
        """The game as it stood after so many moves. The tree keeps the rest."""
        return replace(
            self,
            positions=self.positions[: ply + 1],
            moves=self.moves[:ply],
            decision=None,
            unchosen=min(self.unchosen, ply),
        )

    def lose(self, loser: Mark, ending: Ending) -> Self:
        return replace(self, decision=Outcome(loser.other, ending))


def random_id() -> int:
    """A number that no other copy of the app, and no other library, will draw."""
    return int.from_bytes(os.urandom(7))


@dataclass(eq=False)
class StoredGameRef:
    """Ties a played game or a study to its row in the library, which fills it in.

    Every state of one game shares one, so it also tells games apart.
    """

    token: int = field(default_factory=random_id)
    """Stays with a game if two copies of the app go on from it, each in a row of its own."""
    id: int | None = None
    revision: int = 0
    """If the row's is another, then another copy of the app has changed it."""
    origin: int | None = None
    """The fingerprint of the file's game that it began as."""
    record: GameRecord | None = None
    columns: dict[str, Any] = field(default_factory=dict)
    """With `record`, the game as this copy last read or stored it."""
