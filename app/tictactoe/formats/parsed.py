"""What the formats share: a game as a file states it, the limits, and the common errors."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import NamedTuple

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.game.record import GameRecord
from tictactoe.game.tree import MOST_MOVES, Shape
from tictactoe.rules import Grid, Mark, Position, Variant
from tictactoe.text import Text, excerpt

MOST_BYTES = 8 << 20
"""Of one game."""
MOST_FILE_BYTES = 64 << 20
MOST_MARKS = 2 * MOST_MOVES
"""Labels, shapes, set-up stones and other programs' values, in one game."""

Place = str | tuple[int, int]
"""A cell's name, or its column and row from the top left."""


class Reading(NamedTuple):
    """A game that has been read."""

    record: GameRecord
    notes: tuple[Text, ...] = ()
    """What could not be carried over, was guessed, or did not agree. The user must be told."""
    games: tuple[Variant, ...] = ()
    """If the game had to be guessed, the others that it may be, likeliest first."""


class ListedGame(NamedTuple):
    """A game that has been found in a file, and whose moves have not been read yet."""

    tags: dict[str, str]
    """Its players, title and the like, as written, for a list to show."""
    read: Callable[[Variant | None], Reading]
    """Takes the variant that the user has named, for a game that names none."""
    format: str = ""
    """The ending under which its `source` can be written back, if any."""
    source: tuple[str, ...] = ()
    """Its text, in pieces."""
    encoding: str = "utf-8"
    is_guess: bool = False


class Section(NamedTuple):
    """A part of a file's text, and the line on which it starts."""

    text: str
    line: int = 1


class Writing(NamedTuple):
    """A game in some format."""

    text: str
    notes: tuple[Text, ...] = ()
    """What the format could not hold."""


@dataclass(slots=True, eq=False, repr=False)
class WrittenMove:
    """A move as a file states it, with its annotations and the moves that follow."""

    number: int = 0
    line: int = 1
    place: Place = ""
    written: str = ""
    mark: Mark | None = None
    """Whose move the file says it is."""
    children: dict[object, WrittenMove] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    review: str = ""
    markup: list[tuple[Place, Shape, str]] = field(default_factory=list)
    properties: list[tuple[str, str]] = field(default_factory=list)

    def fault(self, error: TicTacToeError) -> TicTacToeError:
        return at_move(self.line, self.number, self.written, error)


class WrittenSetUp(NamedTuple):
    """A start position, which takes its meaning from the game."""

    line: int
    grid: Grid
    position: Callable[[Variant], Position]


@dataclass
class ParsedGame:
    """A game as a file states it, not yet checked against the rules."""

    variant: Variant | None = None
    mentioned: Variant | None = None
    """The game that a title speaks of."""
    set_up: WrittenSetUp | None = None
    first_side: Mark = Mark.X
    """Who begins, if there is no set-up."""
    root: WrittenMove = field(default_factory=WrittenMove)
    played: list[WrittenMove] = field(default_factory=list)
    """The main line."""
    size: int = 0
    tags: dict[str, str] = field(default_factory=dict)
    notes: list[Text] = field(default_factory=list)
    skips_faulty_variations: bool = False

    @property
    def last_played(self) -> WrittenMove:
        return self.played[-1] if self.played else self.root

    def add(
        self, parent: WrittenMove, line: int, place: Place, written: str, mark: Mark | None = None
    ) -> WrittenMove:
        """Add a move of a variation. One that its parent already has is the same move."""
        key: object = place
        if move := parent.children.get(key):
            if not (mark and move.mark) or mark is move.mark:
                return move
            if move := parent.children.get(key := (place, mark)):
                return move
        if self.size == MOST_MOVES:
            raise on_line(line, too_many_moves())
        self.size += 1
        move = parent.children[key] = WrittenMove(parent.number + 1, line, place, written, mark)
        return move

    def play(self, line: int, place: Place, written: str, mark: Mark | None = None) -> WrittenMove:
        """Add a move to the main line."""
        parent = self.last_played
        move = self.add(parent, line, place, written, mark)
        if len(parent.children) > 1:
            parent.children = dict(sorted(parent.children.items(), key=lambda c: c[1] is not move))
        self.played.append(move)
        return move


def sections(text: str, cuts: Iterable[int], line: int = 1) -> Iterator[Section]:
    """The text, cut at these indexes."""
    for start, end in pairwise(chain([0], cuts, [len(text)])):
        yield Section(text[start:end], line)
        line += text.count("\n", start, end)


def with_unix_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def on_line(line: int, error: TicTacToeError) -> TicTacToeError:
    return error.reworded(Text("Line {line}: {cause}", line=line, cause=error.text))


def at_move(line: int, number: int, written: str, error: TicTacToeError) -> TicTacToeError:
    """A binary file has no lines, and gives 0."""
    place = {"number": number, "move": excerpt(written), "cause": error.text}
    if not line:
        return error.reworded(Text("Move {number} ({move}): {cause}", **place))
    return error.reworded(Text("Line {line}, move {number} ({move}): {cause}", line=line, **place))


def no_game() -> RecordError:
    return RecordError(Text("There is no game in it."))


def too_big() -> RecordError:
    return RecordError(
        Text("It is larger than {most} MB, which is too large for a game.", most=MOST_BYTES >> 20)
    )


def file_too_big() -> RecordError:
    return RecordError(
        Text("It is larger than {most} MB. Split it into several.", most=MOST_FILE_BYTES >> 20)
    )


def too_many_moves() -> RecordError:
    return RecordError(
        Text("A game can hold {most:,} moves, with its variations.", most=MOST_MOVES)
    )
