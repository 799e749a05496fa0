"""The games in a file or a paste. The format is told by the content."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple, Self

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import c5, disk, game_text, psq, renlib, rif, sgf_parser, sgf_reader
from tictactoe.formats.decoding import Decoded, decode, decode_parts, encoding_note
from tictactoe.formats.parsed import (
    MOST_FILE_BYTES,
    ListedGame,
    Reading,
    Section,
    file_too_big,
    no_game,
    with_unix_line_ends,
)
from tictactoe.game.record import GameRecord
from tictactoe.rules import Variant
from tictactoe.text import Text, printable

MOST_GAMES = 200_000
_MOST_LISTED = 20_000

_FOREIGN = {
    ".sav": Text("a saved game of Yixin (.sav)"),
    ".pos": Text("a five-in-a-row position file (.pos)"),
    ".rec": Text("a five-in-a-row record file (.rec)"),
}
_HEAD_BYTES = 1 << 16
_SGF_START = re.compile(rb"[^\[{(]*+\(\s*+;")
_SGF_ROOT = re.compile(sgf_parser.ROOT.pattern.encode())
_FENCE = re.compile(r"(\s*+)```[a-z]*+(?= *+\n)")
_TAG_OR_COMMENT = re.compile(r"[\[{]")


@dataclass(frozen=True)
class Collection:
    """The games of a file or a paste. They are found at once, and each is read when asked for.

    The file alone decides which game each one is, unless it names none and the user has `named` it.
    """

    games: list[ListedGame]
    file: str | None = None
    is_whole: bool = True

    @classmethod
    def of_text(cls, text: str) -> Self:
        if len(text) > MOST_FILE_BYTES:
            raise file_too_big()
        return cls(list(_counted(_games_in_text(Decoded(text.lstrip("\ufeff"))))))

    @classmethod
    def of_file(cls, name: str) -> Self:
        return cls(list(games_in_file(name)), name)

    @classmethod
    def to_list(cls, name: str) -> Self:
        """Of a large database only the first games, so that it takes little memory."""
        if games_in_database(name) <= _MOST_LISTED:
            return cls.of_file(name)
        return cls(list(islice(games_in_file(name), _MOST_LISTED // 2)), name, is_whole=False)

    def every_game(self) -> Iterable[ListedGame]:
        return self.games if self.is_whole else games_in_file(str(self.file))

    @property
    def total(self) -> int:
        return len(self.games) if self.is_whole else games_in_database(str(self.file))

    @property
    def title(self) -> str:
        return title_of(self.file)

    def read(self, named: Variant | None = None, number: int | None = None) -> Reading:
        """The game of this number, from 1. With none, the first, and a note if there are more."""
        count = len(self.games)
        try:
            if number is not None and not 0 < number <= count:
                raise RecordError(
                    Text("There is no game {number}. It holds {count}.", number=number, count=count)
                )
            index = (number or 1) - 1
            reading = read_game(self.games[index], named, index + 1 if count > 1 else None)
        except TicTacToeError as error:
            if self.file is None:
                raise
            raise disk.cannot_open(self.file, _or_foreign(self.file, error)) from None
        if number is None and count > 1:
            note = Text(
                "It holds several games, {count:,} in all. The first was read.", count=count
            )
            return reading._replace(notes=(note, *reading.notes))
        return reading


class Opened(NamedTuple):
    """One game of a collection."""

    collection: Collection
    number: int
    reading: Reading | None = None
    """None if the user has yet to choose among several."""


def title_of(file: str | None) -> str:
    """For a game that has none of its own."""
    return "" if file in (None, disk.STANDARD_INPUT) else printable(Path(str(file)).stem)


def read_game(game: ListedGame, named: Variant | None, number: int | None = None) -> Reading:
    """With a `number`, an error says which game of several is damaged."""
    try:
        reading = game.read(named)
    except TicTacToeError as error:
        if number is None:
            raise
        raise error.reworded(
            Text("Game {number}: {cause}", number=number, cause=error.text)
        ) from None
    if game.is_guess and not _is_ascii(reading.record):
        return reading._replace(notes=(*reading.notes, encoding_note(game.encoding)))
    return reading


def games_in_file(name: str) -> Iterator[ListedGame]:
    """One at a time, so that a database of any size takes little memory."""
    with disk.opened(name) as file:
        try:
            head = file.read(_HEAD_BYTES)
            is_database = rif.START.match(head)
            games = rif.games(head, file) if is_database else _games(head + disk.rest_of(file))
            yield from _counted(games)
        except TicTacToeError as error:
            raise _or_foreign(name, error) from None


def games_in_database(name: str) -> int:
    """Roughly. It is 0 for any other kind of file, and for a pipe, which can be read only once."""
    if name == disk.STANDARD_INPUT or not os.path.isfile(name):  # noqa: PTH113
        return 0
    with disk.opened(name) as file:
        is_database = rif.START.match(file.read(_HEAD_BYTES))
        file.seek(0)
        return rif.count(file) if is_database else 0


def distinct(notes: Iterable[Text]) -> tuple[Text, ...]:
    """Each note once, however many games gave it."""
    return tuple({str(note): note for note in notes}.values())


def _counted(games: Iterator[ListedGame]) -> Iterator[ListedGame]:
    if not (first := next(games, None)):
        raise no_game()
    yield first
    yield from islice(games, MOST_GAMES - 1)
    if next(games, None):
        raise RecordError(Text("A file can hold {most:,} games.", most=MOST_GAMES))


def _games(data: bytes) -> Iterator[ListedGame]:
    if len(data) > MOST_FILE_BYTES:
        raise file_too_big()
    if data.startswith(renlib.SIGNATURE):
        yield ListedGame({}, lambda _: renlib.read(data))
        return
    # Each game of an SGF file declares its own encoding.
    roots = _SGF_ROOT.finditer(data) if _SGF_START.match(data) and not data.isascii() else ()
    cuts = [0, *(root.start() for root in islice(roots, 1, MOST_GAMES + 1)), len(data)]
    parts, line = [data[start:end] for start, end in pairwise(cuts)], 1
    for part in decode_parts(parts) if len(parts) > 1 else [decode(data)]:
        yield from _games_in_text(part, line)
        line += with_unix_line_ends(part.text).count("\n")


def _games_in_text(decoded: Decoded, line: int = 1) -> Iterator[ListedGame]:
    text = _without_fence(with_unix_line_ends(decoded.text))
    # Game text may quote any other format in a tag or a comment.
    quoting = _TAG_OR_COMMENT.search(text)
    end = quoting.start() if quoting else len(text)
    if psq.HEADER.search(text, 0, end):
        games = psq.games(text)
    elif c5.START.match(text, end):
        games = c5.games(text)
    elif sgf_parser.START.search(text, 0, end + 1):
        games = sgf_reader.games(Section(text, line))
    else:
        games = game_text.games(text)
    return (game._replace(encoding=decoded.encoding, is_guess=decoded.is_guess) for game in games)


def _without_fence(text: str) -> str:
    """Text copied from a chat or a page may come in a Markdown code block."""
    fence = _FENCE.match(text)
    return fence[1] + text[fence.end() :].rstrip().removesuffix("```") if fence else text


def _is_ascii(record: GameRecord) -> bool:
    words = [*record.names, *(name + value for name, value in record.tags)]
    words += [str(node.annotations) for node in record.tree.walk() if any(node.annotations)]
    return "".join(words).isascii()


def _or_foreign(name: str, error: TicTacToeError) -> TicTacToeError:
    """A file that is named as another program's is more likely that than damaged."""
    if not (foreign := _FOREIGN.get(Path(name).suffix.lower())):
        return error
    return RecordError(
        Text(
            "It is {format}, which does not open here. These do: game text (.ttt, .txt), "
            "SGF (.sgf), Piskvork (.psq), RenLib (.lib) and RenjuNet (.rif).",
            format=foreign,
        )
    )
