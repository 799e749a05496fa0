"""What the formats share: a game as written, and its replay into a match."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from tictactoe.errors import OffBoardError, RecordError, TicTacToeError
from tictactoe.level import Level
from tictactoe.play.match import Match
from tictactoe.play.seats import FIRST_PERSON, SECOND_PERSON, Seat
from tictactoe.rules import Ending, Game, Mark, Position, Result
from tictactoe.text import Text, excerpt, printable

MOST_BYTES = 1 << 20
MOST_MOVES = 2000
RESIGNATION = "resignation"

_DATE = re.compile(r"([0-9]{4}) ?[-./年] ?([0-9]{1,2}) ?[-./月] ?([0-9]{1,2})日?")
_COMPUTERS = {f"Computer ({level})": level for level in Level}
_RESULTS = {
    **dict.fromkeys(("x", "x wins", "1-0"), Result.X),
    **dict.fromkeys(("o", "o wins", "0-1"), Result.O),
    **dict.fromkeys(("draw", "tie", "1/2-1/2"), Result.DRAW),
}
_NO_RESULT = ("", "*", "?", "-", "none")


class Reading(NamedTuple):
    match: Match
    notes: tuple[Text, ...] = ()
    """What could not be carried over, or did not agree. The user must be told."""


class WrittenMove(NamedTuple):
    line: int
    place: str | tuple[int, int]
    """A cell's name, or its column and row from the top left."""
    written: str


@dataclass
class Record:
    """A game as a file states it, not yet checked against the rules."""

    game: Game | None = None
    start: Position | None = None
    moves: list[WrittenMove] = field(default_factory=list)
    tags: dict[str, str] = field(default_factory=dict)
    notes: list[Text] = field(default_factory=list)

    def add_move(self, line: int, place: str | tuple[int, int], written: str) -> None:
        if len(self.moves) == MOST_MOVES:
            raise on_line(line, RecordError(Text("A game may have at most 2,000 moves.")))
        self.moves.append(WrittenMove(line, place, written))

    def replay(self, default_game: Game) -> Reading:
        tags = {name: printable(value).strip() for name, value in self.tags.items()}
        notes = list(self.notes)
        match = _with_result(self._play(self.game or default_game), tags, notes)
        match = _with_players(match, tags)
        if "Date" in tags:
            tags["Date"] = _iso_date(tags["Date"])
        return Reading(replace(match, tags=tuple(tags.items()), own=False), tuple(notes))

    def _play(self, game: Game) -> Match:
        positions, cells = [self.start or game.start()], []
        for number, (line, place, written) in enumerate(self.moves, start=1):
            try:
                if isinstance(place, str):
                    cell = game.grid.parse(place)
                else:
                    cell = game.grid.checked_cell(*place, written)
                positions[-1].check(cell)
            except TicTacToeError as error:
                cause = error.text
                if isinstance(error, OffBoardError) and not self.game:
                    cause = Text(
                        '{cause} Name the game with --game, or a first line like [Game "gomoku"].',
                        cause=cause,
                    )
                raise at_move(line, number, written, error.reworded(cause)) from None
            positions.append(positions[-1].after(cell))
            cells.append(cell)
        return Match.replay(positions[0], cells)


def on_line(line: int, error: TicTacToeError) -> TicTacToeError:
    return error.reworded(Text("Line {line}: {cause}", line=line, cause=error.text))


def at_move(line: int, number: int, written: str, error: TicTacToeError) -> TicTacToeError:
    return error.reworded(
        Text(
            "Line {line}, move {number} ({move}): {cause}",
            line=line,
            number=number,
            move=excerpt(written),
            cause=error.text,
        )
    )


def no_game() -> RecordError:
    return RecordError(Text("There is no game in it."))


def too_big() -> RecordError:
    return RecordError(Text("It is larger than 1 MB, which is too large for a game."))


def other_rules(name: str) -> Text:
    return Text(
        'It was played under the rules "{name}". Here any five or more in a row win.',
        name=excerpt(name),
    )


def written_name(match: Match, mark: Mark) -> str:
    """A player's name in a file, which is the same in every language."""
    return match.seats.of(mark).name or _default_name(match, mark)


def _default_name(match: Match, mark: Mark) -> str:
    if level := match.seats.of(mark).level:
        return f"Computer ({level})"
    if match.seats.you:
        return "You"
    return FIRST_PERSON if mark is Mark.X else SECOND_PERSON


def _with_players(match: Match, tags: dict[str, str]) -> Match:
    """Seat the computer where the names say so, and keep only the names that add something."""
    names = {mark: tags.pop(mark.name, "") for mark in Mark}
    for mark, name in names.items():
        seat = Seat(level=_COMPUTERS.get(name))
        match = replace(match, seats=match.seats.with_seat(mark, seat))
    for mark, name in names.items():
        if name not in ("", _default_name(match, mark)):
            match = replace(match, seats=match.seats.with_seat(mark, Seat(name)))
    return match


def _with_result(match: Match, tags: dict[str, str], notes: list[Text]) -> Match:
    """Take the result out of the tags. A finished board overrules them."""
    stated = tags.pop("Result", "")
    claim = _RESULTS.get(stated.lower())
    unstated = stated.lower() in _NO_RESULT
    if tags.get("Termination", "").lower() == RESIGNATION:
        del tags["Termination"]
        if not match.outcome and claim in (Result.X, Result.O):
            return match.lose(Mark(claim).other, Ending.RESIGNATION)
        if not match.outcome and unstated:
            return match.resign()
    if unstated or (claim and claim is match.result):
        return match
    if match.result:
        note = Text(
            'The stated result is "{stated}", but the board says "{result}". The board decides.',
            stated=excerpt(stated),
            result=match.result.value,
        )
    else:
        note = Text(
            'The stated result is "{stated}", but the game on the board is not finished.',
            stated=excerpt(stated),
        )
    notes.append(note)
    return match


def _iso_date(text: str) -> str:
    """Only a date that starts with its year is beyond doubt. Any other is kept as written."""
    found = _DATE.fullmatch(text)
    try:
        return date(*map(int, found.groups())).isoformat() if found else text
    except ValueError:
        return text
