"""RenjuNet's `.rif`, the federation's database: XML, which is read as a stream."""

import re
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO, NoReturn
from xml.parsers import expat

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import guessing
from tictactoe.formats.parsed import (
    MOST_BYTES,
    ListedGame,
    ParsedGame,
    Reading,
    on_line,
    too_big,
)
from tictactoe.rules import FiveRule, Grid, Variant
from tictactoe.text import Text

START = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+(?:<\?xml[^>]*+>|<!--.*?-->|\s++)*+<(?:!DOCTYPE +)?database", re.DOTALL
)
_GRID = Grid(15, 15)
_CATEGORIES = {"1": FiveRule.RENJU, "2": FiveRule.STANDARD}
_LISTS = ("rule", "player", "tournament")
_CHUNK = 1 << 16


def games(head: bytes, file: BinaryIO) -> Iterator[ListedGame]:
    """`head` is what has been read of the file already."""
    database = _Database()
    while head:
        database.feed(head)
        head = file.read(_CHUNK)
        # The lists come first as a rule. Otherwise the games must wait for them.
        if all(database.lists.values()):
            yield from database.take_games()
    database.feed(b"")
    yield from database.take_games()


def count(file: BinaryIO) -> int:
    """How many games are to come, near enough for a progress bar. Nothing is parsed."""
    return sum(part.count(b"</game>") for part in iter(partial(file.read, MOST_BYTES), b""))


class _Database:
    def __init__(self) -> None:
        self.lists: dict[str, dict[str, dict[str, str]]] = {name: {} for name in _LISTS}
        """The attributes of each rule, player and tournament, by its id."""
        self._games: list[tuple[int, dict[str, str]]] = []
        """Each with its line. The texts of its `move` and `info` stand among its attributes."""
        self._game: dict[str, str] = {}
        self._text: list[str] = []
        self._bytes_at_last_element = self._bytes = 0
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text.append, _refuse_entity

    def feed(self, data: bytes) -> None:
        self._bytes += len(data)
        try:
            if self._bytes - self._bytes_at_last_element > MOST_BYTES:
                raise too_big()
            self._parser.Parse(data, not data)
        except (expat.ExpatError, LookupError, ValueError) as error:
            damaged = RecordError(Text("The database is damaged or cut short here."))
            cause = error if isinstance(error, TicTacToeError) else damaged
            raise on_line(self._parser.CurrentLineNumber, cause) from None

    def take_games(self) -> Iterator[ListedGame]:
        games, self._games = self._games, []
        return (self._listed(line, game) for line, game in games)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._text.clear()
        self._bytes_at_last_element = self._bytes
        if name in self.lists:
            self.lists[name][attributes.get("id", "")] = attributes
        elif name == "game":
            self._game = attributes

    def _end(self, name: str) -> None:
        if name in ("move", "info"):
            self._game[name] = "".join(self._text).strip()
        elif name == "game":
            self._games.append((self._parser.CurrentLineNumber, self._game))

    def _listed(self, line: int, game: dict[str, str]) -> ListedGame:
        event = self.lists["tournament"].get(game.get("tournament", ""), {})
        rule = self.lists["rule"].get(game.get("rule") or event.get("rule", ""), {})
        facts = {
            "X": self._name(game.get("black", "")),
            "O": self._name(game.get("white", "")),
            "Event": event.get("name", ""),
            "Date": event.get("start", ""),
            "Round": game.get("round", ""),
            "Rules": rule.get("name", ""),
            "Result": {"1": "x", "0.5": "draw", "0": "o"}.get(game.get("bresult", ""), ""),
        }
        facts = {tag: value for tag, value in facts.items() if value}
        moves, comment = game.get("move", ""), game.get("info", "")
        five_rule = _CATEGORIES.get(rule.get("category", ""))
        return ListedGame(facts, partial(_read, line, facts, five_rule, moves, comment))

    def _name(self, player_id: str) -> str:
        player = self.lists["player"].get(player_id, {})
        name = f"{player.get('name', '')} {player.get('surname', '')}".strip()
        return name or player.get("native_name", "")


def _refuse_entity(*_: object) -> NoReturn:
    raise RecordError(Text("It declares an XML entity, which a database never does."))


def _read(
    line: int,
    facts: dict[str, str],
    rule: FiveRule | None,
    moves: str,
    comment: str,
    named: Variant | None,
) -> Reading:
    parsed = ParsedGame(tags=facts)
    parsed.root.comments += [comment] if comment else []
    for name in moves.split():
        parsed.play(line, name, name)
    return guessing.read_under(parsed, _GRID, rule, named, usual=FiveRule.RENJU)
