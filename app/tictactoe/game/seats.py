"""People, and who sits on each side of the board."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import NamedTuple, Self

from tictactoe.game.record import GameRecord
from tictactoe.level import Level
from tictactoe.rules import Mark
from tictactoe.text import printable

YOU, FIRST_PLAYER, SECOND_PLAYER = "You", "Player 1", "Player 2"
"""What files call people who have not given their names."""
LONGEST_NAME = 40
_COMPUTERS = {f"Computer ({level})": level for level in Level}


class Seat(NamedTuple):
    """A level, a bot or a person. With none of them it is a guest, who owns no results."""

    name: str = ""
    level: Level | None = None
    bot: str = ""
    """The path of a Python file or a Gomocup program that the user has chosen."""
    person: int | None = None
    """A `Person`'s id."""

    @classmethod
    def of(cls, player: str) -> Self:
        """The seat for a level's name or a bot's path."""
        return cls(level=Level(player)) if player in tuple(Level) else cls(bot=player)

    @property
    def player(self) -> str:
        """A level's name, a bot's path, or nothing for a human."""
        return self.level or self.bot

    @property
    def is_human(self) -> bool:
        return not self.player

    @property
    def key(self) -> str:
        """What tells this player from every other, whatever they are called."""
        return f"#{self.person}" if self.person else self.player


class Person(NamedTuple):
    """Someone who uses the app, and owns results and progress at puzzles."""

    id: int
    name: str = ""
    """Only a label. The first person needs none."""
    colour: int = 0
    """Its number among the theme's colours for people."""
    level: Level | None = None
    """The one that they last chose to play against."""
    picture: str = ""
    """The name of one of `resources/pictures/`."""

    @property
    def seat(self) -> Seat:
        return Seat(self.name, person=self.id)


class Seats(NamedTuple):
    x: Seat = Seat()
    o: Seat = Seat()

    @classmethod
    def named_in(cls, record: GameRecord) -> Self:
        """The opposite of `written_name`: a level where a name says so, and otherwise a guest."""
        real = {mark: record.tag(f"{mark.name}Type") == "human" for mark in Mark}
        seats = levels = cls(
            *(Seat(level=None if real[m] else _COMPUTERS.get(record.name(m))) for m in Mark)
        )
        for mark in Mark:
            if real[mark] or record.name(mark) != levels.written_name(mark):
                seats = seats.with_seat(mark, Seat(record.name(mark)))
        return seats

    def of(self, mark: Mark) -> Seat:
        return self.x if mark is Mark.X else self.o

    def with_seat(self, mark: Mark, seat: Seat) -> Self:
        return self._replace(x=seat) if mark is Mark.X else self._replace(o=seat)

    def side_of(self, person: int | None) -> Mark | None:
        return next((mark for mark in Mark if person and self.of(mark).person == person), None)

    @property
    def first_persons_side(self) -> Mark | None:
        """That of the person who was added first."""
        return self.side_of(min((seat.person for seat in self if seat.person), default=None))

    @property
    def humans(self) -> tuple[Mark, ...]:
        return tuple(mark for mark in Mark if self.of(mark).is_human)

    @property
    def you(self) -> Mark | None:
        """The side of the only human."""
        return self.humans[0] if len(self.humans) == 1 else None

    def written_name(self, mark: Mark) -> str:
        """A player's name in a file, which is the same in every language."""
        seat, other = self.of(mark), self.of(mark.other)
        if seat.level:
            return f"Computer ({seat.level})"
        # A Windows path splits at either slash.
        if name := printable(seat.name or PureWindowsPath(seat.bot).stem):
            return name
        if self.you:
            return YOU
        first = seat.person or not (other.person or mark is Mark.O)
        usual = (FIRST_PLAYER, SECOND_PLAYER) if first else (SECOND_PLAYER, FIRST_PLAYER)
        return usual[other.name == usual[0]]

    def written_into(self, record: GameRecord) -> GameRecord:
        """With these players' names, and a tag for a human who is named like the computer."""
        for mark in Mark:
            if self.of(mark).is_human and self.of(mark).name in _COMPUTERS:
                record = record.with_tag(f"{mark.name}Type", "human")
        return replace(record, names=(self.written_name(Mark.X), self.written_name(Mark.O)))


def clean_name(text: str) -> str:
    return printable(text.strip()[:LONGEST_NAME]).strip()
