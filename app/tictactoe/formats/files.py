"""Opening and saving games. The format is told by content on the way in, by name on the way out."""

import os
import re
import secrets
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import c5, game_text, psq, renlib, sgf, sgf_parser, sgf_reader, tags
from tictactoe.formats.decoding import decode, encoding_note
from tictactoe.formats.parsed import (
    MOST_BYTES,
    MOST_FILE_BYTES,
    ListedGame,
    Reading,
    Writing,
    file_too_big,
    no_game,
    too_big,
    too_many_moves,
    with_unix_line_ends,
)
from tictactoe.game.record import GameRecord
from tictactoe.game.tree import MOST_MOVES
from tictactoe.rules import Variant
from tictactoe.text import Text, excerpt, printable

STANDARD_INPUT = "-"
MOST_GAMES = 200_000

_WRITERS: dict[str, Callable[[GameRecord], Writing]] = {
    ".ttt": lambda record: Writing(game_text.write(record)),
    ".txt": lambda record: Writing(game_text.write(record)),
    ".sgf": sgf.write,
    ".psq": psq.write,
}
ENDINGS = tuple(_WRITERS)
ENDINGS_FOR_MANY = [".ttt", ".txt", ".sgf"]

_FOREIGN = {
    ".rif": Text("a RenjuNet database (.rif)"),
    ".sav": Text("a saved game of Yixin (.sav)"),
    ".pos": Text("a five-in-a-row position file (.pos)"),
    ".rec": Text("a five-in-a-row record file (.rec)"),
}
_RENJU_NET = re.compile(r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--.{0,4000}?-->\s*+){0,4}<database", re.S)
_FENCE = re.compile(r"(\s*+)```[a-z]*+(?= *+\n)")
_TAG_OR_COMMENT = re.compile(r"[\[{]")


@dataclass(frozen=True)
class Collection:
    """The games of a file or a paste. They are found at once, and each is read when asked for.

    The `default_variant` of a reading is for a game that does not name its own. If the game does
    not fit it and we `may_guess`, the likeliest that does fit is taken.
    """

    games: list[ListedGame]
    file: str | None = None
    encoding: str = ""
    """Its name, if it was guessed."""

    @classmethod
    def of_text(cls, text: str) -> Self:
        return cls(_games(text))

    @classmethod
    def of_file(cls, name: str) -> Self:
        try:
            data = read_bytes(name)
            if data.startswith(renlib.SIGNATURE):
                return cls([ListedGame({}, lambda *_: renlib.read(data))], name)
            text, guess = decode(data)
            return cls(_games(text), name, guess)
        except TicTacToeError as error:
            raise cannot_open(name, _or_foreign(name, error)) from None

    @property
    def title(self) -> str:
        """For a game that has none of its own."""
        return "" if self.file in (None, STANDARD_INPUT) else printable(Path(str(self.file)).stem)

    def read(
        self, default_variant: Variant, may_guess: bool = True, number: int | None = None
    ) -> Reading:
        """The game of this number, from 1. With none, the first, and a note if there are more."""
        count = len(self.games)
        try:
            if number is not None and not 0 < number <= count:
                raise RecordError(
                    Text("There is no game {number}. It holds {count}.", number=number, count=count)
                )
            reading = self._read(number or 1, default_variant, may_guess)
        except TicTacToeError as error:
            if self.file is None:
                raise
            raise cannot_open(self.file, _or_foreign(self.file, error)) from None
        if number is None and count > 1:
            note = Text(
                "It holds several games, {count:,} in all. The first was read.", count=count
            )
            return reading._replace(notes=(note, *reading.notes))
        return reading

    def read_all(
        self, default_variant: Variant, may_guess: bool = True
    ) -> Iterator[Reading | TicTacToeError]:
        """Every game in turn. A damaged one among several gives an error that names it."""
        if len(self.games) == 1:
            yield self.read(default_variant, may_guess)
            return
        for number in range(1, len(self.games) + 1):
            try:
                yield self._read(number, default_variant, may_guess)
            except TicTacToeError as error:
                yield error

    def _read(self, number: int, default_variant: Variant, may_guess: bool) -> Reading:
        try:
            reading = self.games[number - 1].read(default_variant, may_guess)
        except TicTacToeError as error:
            if len(self.games) == 1:
                raise
            named = Text("Game {number}: {cause}", number=number, cause=error.text)
            raise error.reworded(named) from None
        if self.encoding and not _is_ascii(reading.record):
            return reading._replace(notes=(*reading.notes, *encoding_note(self.encoding)))
        return reading


def read_text(text: str, default_variant: Variant, may_guess: bool = True) -> Reading:
    return Collection.of_text(text).read(default_variant, may_guess)


def read_file(name: str, default_variant: Variant, may_guess: bool = True) -> Reading:
    return Collection.of_file(name).read(default_variant, may_guess)


def cannot_open(name: str, error: TicTacToeError) -> TicTacToeError:
    file = Text("standard input") if name == STANDARD_INPUT else printable(name)
    return error.reworded(Text("Cannot open {file}: {cause}", file=file, cause=error.text))


def formats_for(record: GameRecord) -> list[str]:
    """The endings that `save_file` takes for this game, the best first."""
    able = {".sgf": sgf.can_write(record.variant), ".psq": psq.can_write(record)}
    return [ending for ending in ENDINGS if able.get(ending, True)]


def as_text(record: GameRecord) -> str:
    """The game text, unless it would be too large to read again."""
    return _written(record, ".ttt").text


def save_file(path: Path, *records: GameRecord) -> tuple[Text, ...]:
    """Write the games whole or not at all. Returns notes on what the format could not hold."""
    ending = path.suffix.lower()
    try:
        writings = [_written(record, ending) for record in records]
        data = "\n".join(writing.text for writing in writings).encode()
        if len(data) > MOST_FILE_BYTES:
            raise file_too_big()
        _replace(path, data)
    except (OSError, RecordError) as error:
        cause = _cause(error) if isinstance(error, OSError) else error.text
        raise RecordError(
            Text("Cannot save {file}: {cause}", file=printable(str(path)), cause=cause)
        ) from None
    return distinct(note for writing in writings for note in writing.notes)


def distinct(notes: Iterable[Text]) -> tuple[Text, ...]:
    """Each note once, however many games gave it."""
    return tuple({str(note): note for note in notes}.values())


def unknown_ending(ending: str, endings: list[str]) -> Text:
    choice = Text("The name must end in one of {endings}.", endings=", ".join(endings))
    if not ending:
        return choice
    return Text("We do not write {ending} here. {choice}", ending=excerpt(ending), choice=choice)


def _written(record: GameRecord, ending: str) -> Writing:
    if ending not in _WRITERS:
        raise RecordError(unknown_ending(ending, formats_for(record)))
    if record.tree.size + (tags.foul_cell(record) is not None) > MOST_MOVES:
        raise too_many_moves()
    writing = _WRITERS[ending](record)
    if len(writing.text.encode()) > MOST_BYTES:
        raise too_big()
    return writing


def _games(text: str) -> list[ListedGame]:
    if len(text) > MOST_FILE_BYTES:
        raise file_too_big()
    text = _without_fence(with_unix_line_ends(text.lstrip("\ufeff")))
    if _RENJU_NET.match(text):
        raise _foreign(".rif")
    # Game text may quote any other format in a tag or a comment.
    quoting = _TAG_OR_COMMENT.search(text)
    end = quoting.start() if quoting else len(text)
    if psq.HEADER.search(text, 0, end):
        games = psq.games(text)
    elif c5.START.match(text, end):
        games = c5.games(text)
    elif sgf_parser.START.search(text, 0, end + 1):
        games = sgf_reader.games(text)
    else:
        games = game_text.games(text)
    if not (found := list(islice(games, MOST_GAMES + 1))):
        raise no_game()
    if len(found) > MOST_GAMES:
        raise RecordError(Text("A file can hold {most:,} games.", most=MOST_GAMES))
    return found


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
    ending = Path(name).suffix.lower()
    return _foreign(ending) if ending in _FOREIGN else error


def _foreign(ending: str) -> RecordError:
    return RecordError(
        Text(
            "It is {format}, which does not open here. These do: game text (.ttt, .txt), "
            "SGF (.sgf), Piskvork (.psq) and RenLib (.lib).",
            format=_FOREIGN[ending],
        )
    )


def read_bytes(name: str) -> bytes:
    try:
        if name == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MOST_FILE_BYTES + 1) if sys.stdin else b""
        elif Path(name).is_dir():
            raise RecordError(Text("It is a folder, so there is no game in it."))
        else:
            with Path(name).open("rb") as file:
                data = file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        raise RecordError(_cause(error)) from None
    if len(data) > MOST_FILE_BYTES:
        raise file_too_big()
    return data


def _cause(error: OSError) -> Text:
    if isinstance(error, FileNotFoundError):
        return Text("There is no such file or folder.")
    if isinstance(error, PermissionError):
        return Text("Permission is denied.")
    return Text("The system says: {message}.", message=error.strerror or type(error).__name__)


def _replace(path: Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{secrets.token_hex(4)}.saving")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
