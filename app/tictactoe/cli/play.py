"""Starts the window or the terminal game, with the game that the arguments ask for."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

from tictactoe import paths
from tictactoe.cli import console
from tictactoe.cli.reading import chosen, reading
from tictactoe.cli.terminal import Terminal
from tictactoe.engine.limit import checked_seconds
from tictactoe.errors import TicTacToeError, UnknownLevelError
from tictactoe.formats.files import Collection, Opened
from tictactoe.formats.parsed import Reading
from tictactoe.game.game import First, rule_and_clock
from tictactoe.game.seats import Seat, Seats
from tictactoe.gui.common import display
from tictactoe.level import Level, find_level
from tictactoe.phrases import say, tr
from tictactoe.players import find_seat, refusal
from tictactoe.referee import Referee
from tictactoe.rules import Mark, find_variant
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.origins import study_of
from tictactoe.text import Text

LOCK_TIMEOUT = 1.0
"""How long a move in the terminal, or any launch, waits for a locked library."""


def run(arguments: Namespace) -> int:
    saved, wants_window = arguments.saved, arguments.command != "play"
    in_window = wants_window and display.is_available()
    if in_window and (name := display.missing_library()):
        console.warn(
            tr(
                'Qt needs the system library {name}. Install it, or run "tictactoe play".',
                name=name,
            )
        )
        return 1
    with closing(Autosave(paths.library_file(), saved, LOCK_TIMEOUT)) as autosave:
        referee = Referee(
            autosave, saved, arguments.seed, Level.EASY if in_window else Level.MEDIUM
        )
        if arguments.person is not None:
            people = referee.people
            referee.person = people.named(arguments.person) or people.add(arguments.person)
        asked = _asked_options(arguments, referee)
        if in_window:
            return _open_window(arguments, referee, asked)
        found = _start(arguments, referee, asked, in_window=False)
        if found and arguments.file is not None:
            _play_on_from_file(found, arguments, referee)
        if wants_window:
            console.warn(tr("There is no display, so the game starts in the terminal."))
        Terminal(referee).run(found.notes if found else ())
        return 0


def _open_window(arguments: Namespace, referee: Referee, asked: dict[str, Any]) -> int:
    from tictactoe.gui import application  # The terminal must work where Qt cannot load.

    if arguments.file is None:
        found = _start(arguments, referee, asked, in_window=True)
        return application.run(referee, found.notes if found else (), resumes=not (found or asked))
    referee.start(asked)
    try:
        listing = Collection.to_list if arguments.number is None else Collection.of_file
        collection = listing(arguments.file)
        is_one = len(collection.games) == 1 or arguments.number is not None
        found = chosen(collection, arguments) if is_one else None
    except TicTacToeError as error:
        # After a double click, nobody sees standard error.
        console.warn(say(error.text))
        return application.run(referee, (error.text,))
    return application.run(referee, (), Opened(collection, arguments.number or 1, found))


def _start(
    arguments: Namespace, referee: Referee, asked: dict[str, Any], in_window: bool
) -> Reading | None:
    """Resume the last game, unless the arguments give a position. Returns the one they give."""
    if arguments.file is None and arguments.moves is None and arguments.board is None:
        referee.start(asked, finished_too=in_window)
        return None
    found = reading(arguments, asked.get("variant") or find_variant(referee.settings.game))
    referee.start(asked | {"variant": found.record.variant})
    if arguments.file is None:
        referee.start_from(found.record)
    for seat in referee.options.you, referee.options.opponent:
        if why := refusal(seat, found.record.position):
            raise TicTacToeError(why)
    return found


def _play_on_from_file(found: Reading, arguments: Namespace, referee: Referee) -> None:
    """Against the level that the file names, or else with the side to move."""
    study = study_of(found.record, Path(arguments.file).stem)
    referee.open_file(study)
    seats = Seats.named_in(found.record)
    opponent = seats.of(seats.you.other) if seats.you else referee.options.opponent
    record = found.record.up_to(0) if found.record.is_problem else found.record
    referee.play_from(record, seats.you, opponent)


def _asked_options(arguments: Namespace, referee: Referee) -> dict[str, Any]:
    """The fields of `Options` that the arguments set, for this run only."""
    asked: dict[str, Any] = {}
    rival = referee.people.rival_of(referee.person, referee.settings)
    if arguments.game is not None:
        asked["variant"] = find_variant(arguments.game)
    if arguments.level is not None:
        asked["opponent"] = Seat(level=find_level(arguments.level))
    if arguments.first is not None:
        asked = {
            "opponent": Seat(level=referee.level),
            "first": First(arguments.first),
        } | asked
    if arguments.two_players:
        asked["opponent"] = rival
    if arguments.x or arguments.o:
        seats = Seats(_seat(arguments.x, referee), _seat(arguments.o, referee))
        unnamed = (mark for mark in Mark if seats.of(mark) == Seat())
        side = seats.side_of(referee.person.id) or next(unnamed, None) or seats.you or Mark.X
        you, opponent = seats.of(side), seats.of(side.other)
        if you.person and you.person == opponent.person:
            raise TicTacToeError(Text("One person cannot play both sides."))
        referee.person = referee.people.with_id(you.person) or referee.person
        asked["you"] = referee.person.seat if you.is_human else you
        asked["opponent"] = rival if opponent == Seat() else opponent
        asked["first"] = First.HUMAN.fitted_to(side)
    if arguments.opening:
        asked["opening"] = True
    rule, clock = rule_and_clock(arguments.opening_rule, arguments.clock)
    if arguments.opening_rule is not None or arguments.opening:
        asked["opening_rule"] = rule
    if arguments.clock is not None:
        asked["clock"] = clock
    if arguments.seconds is not None:
        asked["seconds"] = checked_seconds(arguments.seconds)
    return asked


def _seat(word: str | None, referee: Referee) -> Seat:
    """A level, a bot or one of the people. A side that is not named is a human's."""
    if word is None or word == "human":
        return Seat()
    try:
        return find_seat(word)
    except UnknownLevelError:
        if person := referee.people.named(word):
            return person.seat
        raise
