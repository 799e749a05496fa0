"""Piskvork's `.psq`, the format of the Gomocup tournament."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import guessing, tags
from tictactoe.formats.parsed import (
    ListedGame,
    ParsedGame,
    Reading,
    Section,
    Writing,
    at_move,
    on_line,
    sections,
)
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seats
from tictactoe.rules import Ending, FiveRule, Result, Variant, five_in_a_row
from tictactoe.text import Text

HEADER = re.compile(
    r"^[ \t\"]*+pi[sš]kvorky[ \t]++([0-9]{1,4}) *+[x×] *+([0-9]{1,4})", re.IGNORECASE | re.MULTILINE
)
_COMMA = r" *+[,;\t]\s*+"
_MOVE = re.compile(rf"([0-9]{{1,4}}){_COMMA}([0-9]{{1,4}})(?:{_COMMA}(.*))?")
"""The column, the row, and the milliseconds that the move took."""
_PERSON = re.compile("homo-[12]")
_ERROR_CODE = re.compile(r"-?[0-9]++")
_LEAGUE = re.compile(rf"(-?[0-9]++){_COMMA}([^-\d\s].*)")
_STARTS_LIKE_A_MOVE = re.compile(r"-?[0-9]++\s*+[,;]")
_RESULT_CODES = {Result.DRAW: 0, Result.X: 1, Result.O: 2, None: -1}


def can_write(record: GameRecord) -> bool:
    return record.variant.five_rule is not None and not record.is_set_up


def write(record: GameRecord) -> Writing:
    rule, grid = record.variant.five_rule, record.variant.grid
    if rule is None:
        raise RecordError(Text("psq holds only games of five in a row. Save this one as .ttt."))
    if record.is_set_up:
        raise RecordError(Text("psq cannot hold a set-up position. Save this one as .sgf or .ttt."))
    foul = tags.foul_cell(record)
    places = map(grid.locate, record.moves if foul is None else (*record.moves, foul))
    names = _unseated_names(record) or _seated_names(record)
    levels = ":".join("0" if _PERSON.fullmatch(name) else "11" for name in names)
    lines = [
        f"Piskvorky {grid.width}x{grid.height}, {levels}, 0",
        *(f"{column + 1},{row + 1},0" for column, row in places),
        # A name that began with a number would be taken for a move.
        *(name if name[0].isalpha() else f"_{name}" for name in names),
        "-1",
        f"{_RESULT_CODES[record.result]},{guessing.NAMES[rule]}",
    ]
    return Writing("\r\n".join(lines) + "\r\n", _losses(record, guessing.NAMES[rule]))


def _seated_names(record: GameRecord) -> list[str]:
    """Piskvork takes any name but these two for a program to start."""
    seats = enumerate(Seats.named_in(record), start=1)
    return [f"homo-{number}" if seat.is_human else "pbrain-tictactoe" for number, seat in seats]


def _unseated_names(record: GameRecord) -> list[str]:
    """The names of a game that came from psq, which did not say who was who."""
    names = (record.tag("Players") or "").split(", ")
    return names if not any(record.names) and len(names) == 2 and all(names) else []


def _losses(record: GameRecord, league: str) -> tuple[Text, ...]:
    notes, tree, decision = [], record.tree, record.decision
    if tree.size > len(record.moves) or not tree.is_bare_line():
        notes.append(Text("psq has no place for variations, comments, labels or a review."))
    if decision and decision[:2] != (None, Ending.DECLARED) and tags.foul_cell(record) is None:
        notes.append(Text("psq has no place for how a game ended off the board."))
    if any(seat.name for seat in Seats.named_in(record)):
        notes.append(Text("psq has no place for the names of people."))
    lost = tags.kept(record).items() - {("Event", league)}
    held = (tags.FOUL, "Players") if _unseated_names(record) else (tags.FOUL,)
    return *notes, *tags.left_out("psq", sorted(name for name, _ in lost if name not in held))


def games(text: str) -> Iterator[ListedGame]:
    later_headers = islice(HEADER.finditer(text), 1, None)
    for game in sections(text, (header.start() for header in later_headers)):
        yield ListedGame({}, partial(_read, game), ".psq", (game.text,))


def _read(game: Section, named: Variant | None) -> Reading:
    text = game.text
    header = HEADER.search(text)
    assert header
    first_line = game.line + text.count("\n", 0, header.end())
    try:
        grid = five_in_a_row(int(header[1]), int(header[2]), FiveRule.FREE_STYLE).grid
    except TicTacToeError as error:
        raise on_line(first_line, error) from None
    parsed, names, code, in_trailer = ParsedGame(), [], "", False
    if title := " ".join(text[: header.start()].replace(",,", " ").split()).strip(",; "):
        parsed.tags["Title"] = title
    for number, whole in enumerate(text[header.end() :].split("\n")[1:], first_line + 1):
        if not (line := whole.strip().replace('"', "").rstrip(",;\x1a")):
            continue
        if not in_trailer and (move := _MOVE.fullmatch(line)):
            parsed.play(number, (int(move[1]) - 1, int(move[2]) - 1), f"{move[1]},{move[2]}")
            # The stones of a set opening took no time, but nor did any in a file without times.
            if (move[3] or "").strip("0., "):
                parsed.tags.setdefault(tags.UNCHOSEN, str(parsed.size - 1))
            continue
        if in_trailer and (league := _LEAGUE.fullmatch(line)):
            code, parsed.tags["Event"] = league.groups()
        elif _STARTS_LIKE_A_MOVE.match(line):
            cause = Text("Expected one move a line, as x,y, with no other line between moves.")
            raise at_move(number, parsed.size + 1, line, RecordError(cause))
        elif not _ERROR_CODE.fullmatch(line):
            names.append(line)
        in_trailer = True
    if not all(map(_PERSON.fullmatch, names)):
        # The file does not say reliably which engine moved first.
        parsed.tags["Players"] = ", ".join(names)
    if code == "0":
        parsed.tags["Result"] = Result.DRAW
    rule = guessing.named_rule(parsed.tags.get("Event", ""))
    reading = guessing.read_under(parsed, grid, rule, named)
    if code in ("1", "2") and not reading.record.outcome:
        note = Text("It was decided off the board, and psq does not say reliably who won.")
        return reading._replace(notes=(*reading.notes, note))
    return reading
