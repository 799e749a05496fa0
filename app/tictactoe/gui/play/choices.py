"""The choices that the new-game sheet, the settings and a player's card have in common."""

from collections.abc import Iterable, Mapping

from PyQt6.QtWidgets import QComboBox

from tictactoe import engine
from tictactoe.game.game import First, Options
from tictactoe.game.seats import Person, Seat
from tictactoe.level import Level
from tictactoe.phrases import game as phrases
from tictactoe.phrases import tr
from tictactoe.rules import Mark, Variant
from tictactoe.storage import settings_file

_RECENT_BOTS = 3


def fill(box: QComboBox, labels: Mapping[str, str], chosen: str) -> None:
    """Each key becomes its entry's data."""
    box.clear()
    for value, label in labels.items():
        box.addItem(label, str(value))
    box.setCurrentIndex(max(0, box.findData(str(chosen))))


def seat_groups(people: Iterable[Person], variant: Variant, current: Seat) -> list[dict[Seat, str]]:
    """Whoever can take a seat, with their names: the levels, the humans, and recent bots."""
    bots = [current.bot, *settings_file.recent_files(settings_file.BOTS)[:_RECENT_BOTS]]
    return [
        {Seat(level=level): phrases.computer_name(level, variant) for level in Level},
        {person.seat: phrases.person_name(person) for person in people} | {Seat(): tr("A guest")},
        {Seat(bot=bot): phrases.bot_name(bot) for bot in bots if bot},
    ]


def first_labels(options: Options) -> dict[str, str]:
    seats = options.seats(Mark.X)
    you, opponent = (phrases.player_name(seats, mark, options.variant) for mark in Mark)
    return {
        First.HUMAN: you,
        First.COMPUTER: tr("The computer") if seats.you and seats.o.level else opponent,
        First.ALTERNATE: tr("Take turns"),
        First.RANDOM: tr("At random"),
    }


def uses_thinking_time(options: Options) -> bool:
    searches = not engine.method_for(options.variant).solver
    seats = options.you, options.opponent
    return not options.clock and any(
        seat.bot or (seat.level is Level.BEST and searches) for seat in seats
    )
