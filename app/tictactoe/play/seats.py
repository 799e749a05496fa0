"""Who sits on each side of the board."""

from typing import NamedTuple, Self

from tictactoe.level import Level
from tictactoe.rules import Mark

FIRST_PERSON, SECOND_PERSON = "Player 1", "Player 2"
"""What files call two people who have not given their names."""


class Seat(NamedTuple):
    """A person, unless it has a level or a bot."""

    name: str = ""
    level: Level | None = None
    bot: str = ""
    """The path of a Python file or a Gomocup program that the user has chosen."""

    @classmethod
    def of(cls, player: str, name: str = "") -> Self:
        """The opposite of `player`."""
        if player in tuple(Level):
            return cls(level=Level(player))
        return cls(bot=player) if player else cls(name)

    @property
    def player(self) -> str:
        """The seat in one word, for storing: a level, a path, or nothing for a person."""
        return self.level or self.bot

    @property
    def is_person(self) -> bool:
        return not self.player


class Seats(NamedTuple):
    x: Seat = Seat()
    o: Seat = Seat()

    def of(self, mark: Mark) -> Seat:
        return self.x if mark is Mark.X else self.o

    def with_seat(self, mark: Mark, seat: Seat) -> Self:
        return self._replace(x=seat) if mark is Mark.X else self._replace(o=seat)

    @property
    def people(self) -> tuple[Mark, ...]:
        return tuple(mark for mark in Mark if self.of(mark).is_person)

    @property
    def you(self) -> Mark | None:
        """The side of the only person."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def rival(self) -> Seat | None:
        """Whom the only person plays."""
        return self.of(self.you.other) if self.you else None
