"""The record of China's computer-games contests: `{[C5][first][second][result][when][event];…}`."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from tictactoe.errors import RecordError
from tictactoe.formats import guessing
from tictactoe.formats.parsed import (
    ListedGame,
    ParsedGame,
    Reading,
    Section,
    at_move,
    on_line,
    sections,
)
from tictactoe.rules import FiveRule, Grid, Mark, Variant
from tictactoe.text import Text, plain

START = re.compile(r"\{\s*+\[[Cc]([56])\]((?:\s*+\[[^]]*+\])*+)")
_FIELD = re.compile(r"\[\s*+([^]]*+)\]")
_FIELDS = ("X", "O", "Result", "Date", "Event")
_DATE_AND_PLACE = re.compile(r"([-0-9./: ]*+)(.*)", re.DOTALL)
_MOVE = re.compile(r"([bw])\(([a-z]),([0-9]{1,2})\)(?:mark\[(-?[0-9])\])?")
_JUDGEMENTS = {"2": "!!", "1": "!", "-1": "?", "-2": "??"}


def games(text: str) -> Iterator[ListedGame]:
    later_starts = islice(START.finditer(text), 1, None)
    for game in sections(text, (start.start() for start in later_starts)):
        start = START.search(game.text)
        assert start
        tags = dict(zip(_FIELDS, _FIELD.findall(start[2]), strict=False))
        if found := _DATE_AND_PLACE.fullmatch(tags.get("Date", "")):
            tags["Date"], tags["Site"] = found.groups()
        tags = {name: value.strip() for name, value in tags.items() if value.strip()}
        yield ListedGame(tags, partial(_read, game, start, tags))


def _read(
    game: Section, start: re.Match[str], tags: dict[str, str], named: Variant | None
) -> Reading:
    if start[1] == "6":
        raise guessing.not_played("Connect6")
    parsed, line = ParsedGame(tags=dict(tags)), game.line + game.text.count("\n", 0, start.end())
    moves, closed, _ = plain(game.text[start.end() :]).partition("}")
    if not closed:
        raise on_line(line, RecordError(Text("The record is cut short here.")))
    for item in moves.split(";"):
        written = "".join(item.split())
        if found := _MOVE.fullmatch(written.lower()):
            side = Mark.X if found[1] == "b" else Mark.O
            move = parsed.play(line, found[2] + found[3], written, side)
            move.comments += [_JUDGEMENTS[found[4]]] if found[4] in _JUDGEMENTS else []
        elif written:
            cause = RecordError(Text("Expected a move like B(H,8)."))
            raise at_move(line, parsed.size + 1, written, cause)
        line += item.count("\n")
    # The contests are played with Renju's forbidden moves, but the record does not say so.
    return guessing.read_under(parsed, Grid(15, 15), None, named, FiveRule.RENJU)
