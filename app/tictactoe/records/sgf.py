"""SGF, the Smart Game Format, for five in a row."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from sgfmill import sgf_grammar

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.play.match import Match
from tictactoe.records.record import (
    RESIGNATION,
    Reading,
    Record,
    at_move,
    on_line,
    other_rules,
    written_name,
)
from tictactoe.rules import Game, Mark, Result, find_game
from tictactoe.rules.in_a_row import InARow
from tictactoe.text import Text, excerpt

START = re.compile(r"\(\s*+;\s*+(?:[A-Za-z]{1,16}\s*+\[|[;()])")
MOST_NESTING = 1000

_FIVE = 5
_COLOURS = {Mark.X: "B", Mark.O: "W"}
_TAGS = {"PB": "X", "PW": "O", "DT": "Date", "EV": "Event", "GN": "Title", "PC": "Site"}
_SET_UP = ("AB", "AW", "AE")
_ANNOTATIONS = ("C", "GC", "N", "LB", "TR", "CR", "SQ", "MA")
_FREE_STYLE = ("", "0", "freestyle", "gomoku", "freestylegomoku")
_POINT = re.compile(r"[a-z]{2}")
_SIZE = re.compile(r"([0-9]{1,4})(?::([0-9]{1,4}))?")
_NO_KOMI = re.compile(r"[-+]?0*+\.?0*+")


class _Property(NamedTuple):
    line: int
    name: str
    value: str


def can_write(game: Game) -> bool:
    return isinstance(game, InARow) and game.length == _FIVE


def write(match: Match) -> str:
    if not can_write(match.game):
        raise RecordError(Text("SGF holds only games of five in a row. Save this one as .ttt."))
    grid = match.game.grid
    size = str(grid.width) if grid.width == grid.height else f"{grid.width}:{grid.height}"
    tags = dict(match.tags) | {mark.name: written_name(match, mark) for mark in Mark}
    root = {"GM": "4", "FF": "4", "CA": "UTF-8", "SZ": size}
    root |= {name: tags[tag] for name, tag in _TAGS.items() if tag in tags}
    if outcome := match.outcome:
        how = "+R" if match.decision else "+"
        root["RE"] = _COLOURS[outcome.winner] + how if outcome.winner else "0"
    head = "".join(
        f"{name}[{sgf_grammar.escape_text(value.encode()).decode()}]"
        for name, value in root.items()
    )
    moves = "".join(
        f";{_COLOURS[Mark.X.after(ply)]}[{''.join(chr(ord('a') + i) for i in grid.locate(cell))}]"
        for ply, cell in enumerate(match.moves)
    )
    return f"(;{head}\n{moves})\n"


def unwritten_tags(match: Match) -> list[str]:
    return [name for name, _ in match.tags if name not in _TAGS.values()]


def read(text: str) -> Reading:
    record = Record()
    properties = list(_main_line(text, record.notes))
    first = {found.name: found for found in reversed(properties)}
    record.game = game = _game(first)
    record.tags = {tag: first[name].value for name, tag in _TAGS.items() if name in first}
    record.tags = {tag: value for tag, value in record.tags.items() if value}
    if "RE" in first:
        record.tags |= _result_tags(first["RE"].value)
    if "RU" in first and re.sub(r"[\W_]", "", first["RU"].value.lower()) not in _FREE_STYLE:
        record.notes.append(other_rules(first["RU"].value))
    if any(name in first for name in _ANNOTATIONS):
        record.notes.append(Text("Its comments and markings were left out."))
    _add_moves(record, _set_up_as_moves(properties, record.notes))
    return record.replay(game)


def _main_line(text: str, notes: list[Text]) -> Iterator[_Property]:
    """The first game's properties, in order. By token, since real files leave out semicolons."""
    data = text.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace")
    tokens, end = sgf_grammar.tokenise(data)
    depth, name, on_main_line, variations = 0, "", True, False
    offset, line = data.find(b"("), 1 + data.count(b"\n", 0, data.find(b"("))
    for kind, token in tokens:
        if kind == "V":
            found = data.index(b"[", offset)
            line += data.count(b"\n", offset, found + len(token))
            offset = found + len(token) + 2
            if on_main_line:
                yield _Property(line, name, sgf_grammar.simpletext_value(token).decode().strip())
        elif kind == "I":
            name = token.decode()
        elif token == b"(":
            depth += 1
            variations |= not on_main_line
            if depth > MOST_NESTING:
                cause = Text("The variations are nested more than 1,000 deep.")
                raise on_line(line, RecordError(cause))
        elif token == b")":
            depth, on_main_line = depth - 1, False
    if depth or not tokens:
        cause = Text("The SGF is damaged or cut short here.")
        raise on_line(1 + data.count(b"\n", 0, end), RecordError(cause))
    if variations:
        notes.append(Text("It has variations. Only the main line was read."))
    if START.search(data[end:].decode(errors="replace")):
        notes.append(Text("It holds several games. Only the first was read."))


def _game(first: dict[str, _Property]) -> Game:
    size = first.get("SZ", _Property(1, "SZ", "15"))
    kind = first.get("GM", _Property(size.line, "GM", "1"))
    sides = _SIZE.fullmatch(size.value)
    if not sides:
        cause = Text('"{size}" is not a board size.', size=excerpt(size.value))
        raise on_line(size.line, RecordError(cause))
    width, height = int(sides[1]), int(sides[2] or sides[1])
    # GM[1] means Go, but five-in-a-row programs write it too.
    komi = "KM" in first and not _NO_KOMI.fullmatch(first["KM"].value)
    if kind.value == "1" and (komi or (width, height) != (15, 15)):
        raise on_line(kind.line, RecordError(Text("This is a game of Go, not five in a row.")))
    if kind.value not in ("1", "4", "5"):
        cause = Text("GM[{kind}] is not five in a row.", kind=excerpt(kind.value))
        raise on_line(kind.line, RecordError(cause))
    try:
        return find_game(f"{width}x{height}k{_FIVE}")
    except TicTacToeError as error:
        raise on_line(size.line, error) from None


def _result_tags(result: str) -> dict[str, str]:
    winner = {"B+": Result.X, "W+": Result.O}.get(result[:2].upper())
    if not winner:
        return {"Result": Result.DRAW if result == "0" else result}
    resigned = result[2:3].upper() == "R"
    return {"Result": winner} | ({"Termination": RESIGNATION} if resigned else {})


def _set_up_as_moves(properties: list[_Property], notes: list[Text]) -> list[_Property]:
    """Set-up stones can stand for opening moves if the two sides could have taken turns."""
    moves = [found for found in properties if found.name in _COLOURS.values()]
    stones = [found for found in properties if found.name in _SET_UP and found.value]
    if not stones:
        return moves
    black, white = ([s._replace(name=c) for s in stones if s.name == f"A{c}"] for c in "BW")
    late = moves and properties.index(stones[-1]) > properties.index(moves[0])
    if late or len(black) - len(white) not in (0, 1) or len(black) + len(white) < len(stones):
        cause = Text("It has set-up stones that cannot be played as moves from an empty board.")
        raise on_line(stones[0].line, RecordError(cause))
    notes.append(Text("Its set-up stones were played as opening moves."))
    return [stone for pair in zip_longest(black, white) for stone in pair if stone] + moves


def _add_moves(record: Record, moves: list[_Property]) -> None:
    passed = False
    for line, name, value in moves:
        number, written = len(record.moves) + 1, f"{name}[{value}]"
        if not value or (value == "tt" and record.game and max(record.game.grid) < 20):
            passed = True
        elif not _POINT.fullmatch(value):
            raise at_move(line, number, written, RecordError(Text("That is not a point in SGF.")))
        elif name != _COLOURS[Mark.X.after(number - 1)]:
            cause = Text("It is out of turn. Black moves first here, and nobody may pass.")
            raise at_move(line, number, written, RecordError(cause))
        else:
            record.add_move(line, (ord(value[0]) - ord("a"), ord(value[1]) - ord("a")), written)
    if passed:
        record.notes.append(Text("Its passes were left out."))
