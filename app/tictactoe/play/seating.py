"""From the settings to the seats, and back."""

from random import Random

from tictactoe.play.seats import FIRST_PERSON, SECOND_PERSON, Seat, Seats
from tictactoe.play.session import Session
from tictactoe.settings import First, Opponent, Settings


def opponent_starts(settings: Settings, previous: Session | None, rng: Random) -> bool:
    if settings.first is First.ALTERNATE:
        return previous is not None and not previous.swapped
    if settings.first is First.RANDOM:
        return rng.random() < 0.5
    return settings.first is First.COMPUTER


def seats_for(settings: Settings, swapped: bool) -> Seats:
    yours = Seat.of(settings.stand_in, settings.your_name)
    theirs = {
        Opponent.COMPUTER: Seat(level=settings.level),
        Opponent.BOT: Seat(bot=settings.bot),
        Opponent.HUMAN: Seat(settings.their_name),
    }[settings.opponent]
    if not swapped:
        return Seats(yours, theirs)
    if yours.is_person and theirs.is_person:
        # People with no names are told apart by their sides, unless those have changed.
        return Seats(Seat(theirs.name or SECOND_PERSON), Seat(yours.name or FIRST_PERSON))
    return Seats(theirs, yours)


def settings_for(settings: Settings, seats: Seats, swapped: bool) -> Settings:
    """The settings that would seat these players. Names stay as they are."""
    yours, theirs = reversed(seats) if swapped else seats
    settings = settings._replace(stand_in=yours.player)
    if theirs.level:
        return settings._replace(opponent=Opponent.COMPUTER, level=theirs.level)
    if theirs.bot:
        return settings._replace(opponent=Opponent.BOT, bot=theirs.bot)
    return settings._replace(opponent=Opponent.HUMAN)
