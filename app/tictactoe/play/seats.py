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

    @property
    def is_person(self) -> bool:
        return not (self.level or self.bot)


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
