"""Opening and saving games. The format is told by content on the way in, by name on the way out."""

import gc
import os
import re
import secrets
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.play.record import GameRecord
from tictactoe.play.tree import MOST_MOVES
from tictactoe.records import game_text, psq, sgf, sgf_parser, sgf_reader, tags
from tictactoe.records.decoding import decode
from tictactoe.records.parsed import (
    MOST_BYTES,
    Reading,
    Writing,
    too_big,
    too_many_moves,
    with_unix_line_ends,
)
from tictactoe.rules import Variant
from tictactoe.text import Text, excerpt, printable

STANDARD_INPUT = "-"

_WRITERS: dict[str, Callable[[GameRecord], Writing]] = {
    ".ttt": lambda record: Writing(game_text.write(record)),
    ".txt": lambda record: Writing(game_text.write(record)),
    ".sgf": sgf.write,
    ".psq": psq.write,
}
ENDINGS = tuple(_WRITERS)

_FOREIGN = {
    ".lib": Text("a RenLib library (.lib)"),
    ".rif": Text("a RenjuNet database (.rif)"),
    ".sav": Text("a saved game of Yixin (.sav)"),
    ".pos": Text("a five-in-a-row position file (.pos)"),
    ".rec": Text("a five-in-a-row record file (.rec)"),
}
_RENLIB = b"\xffRenLib\xff"
_RENJU_NET = re.compile(r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--.{0,4000}?-->\s*+){0,4}<database", re.S)
_FENCE = re.compile(r"(\s*+)```[a-z]*+(?= *+\n)")
_TAG_OR_COMMENT = re.compile(r"[\[{]")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A tree holds no cycles, and the collector would go over all of it again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def read_text(text: str, default_variant: Variant, may_guess: bool = True) -> Reading:
    """A game in any format.

    `default_variant` is for text that does not name its own. If the text does not fit it and we
    `may_guess`, the likeliest game that does fit is taken.
    """
    if len(text) > MOST_BYTES:
        raise too_big()
    text = _without_fence(with_unix_line_ends(text.lstrip("\ufeff")))
    if _RENJU_NET.match(text):
        raise _foreign(".rif")
    # Game text may quote any other format in a tag or a comment.
    quoting = _TAG_OR_COMMENT.search(text)
    end = quoting.start() if quoting else len(text)
    if psq.HEADER.search(text, 0, end):
        return psq.read(text, default_variant)
    if (start := sgf_parser.START.search(text)) and start.start() < end:
        return sgf_reader.read(text, default_variant)
    return game_text.read(text, default_variant, may_guess)


def read_file(name: str, default_variant: Variant, may_guess: bool = True) -> Reading:
    try:
        return _read_data(_read_bytes(name), Path(name).suffix.lower(), default_variant, may_guess)
    except TicTacToeError as error:
        file = Text("standard input") if name == STANDARD_INPUT else printable(name)
        raise error.reworded(
            Text("Cannot open {file}: {cause}", file=file, cause=error.text)
        ) from None


def formats_for(record: GameRecord) -> list[str]:
    """The endings that `save_file` takes for this game, the best first."""
    able = {".sgf": sgf.can_write(record.variant), ".psq": psq.can_write(record)}
    return [ending for ending in ENDINGS if able.get(ending, True)]


def as_text(record: GameRecord) -> str:
    """The game text, unless it would be too large to read again."""
    return _written(record, ".ttt").text


def save_file(path: Path, record: GameRecord) -> tuple[Text, ...]:
    """Write the game whole or not at all. Returns notes on what the format could not hold."""
    try:
        text, notes = _written(record, path.suffix.lower())
        _replace(path, text.encode())
    except (OSError, RecordError) as error:
        cause = _cause(error) if isinstance(error, OSError) else error.text
        raise RecordError(
            Text("Cannot save {file}: {cause}", file=printable(str(path)), cause=cause)
        ) from None
    return notes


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


def _read_data(data: bytes, ending: str, default_variant: Variant, may_guess: bool) -> Reading:
    if data.startswith(_RENLIB):
        raise _foreign(".lib")
    try:
        text, guess = decode(data)
        reading = read_text(text, default_variant, may_guess)
    except TicTacToeError:
        if ending in _FOREIGN:
            raise _foreign(ending) from None
        raise
    if guess and not _is_ascii(reading.record):
        note = Text(
            "Its encoding was guessed to be {encoding}. If names or comments look wrong, "
            "save it as UTF-8.",
            encoding=guess,
        )
        return reading._replace(notes=(*reading.notes, note))
    return reading


def _without_fence(text: str) -> str:
    """Text copied from a chat or a page may come in a Markdown code block."""
    fence = _FENCE.match(text)
    return fence[1] + text[fence.end() :].rstrip().removesuffix("```") if fence else text


def _is_ascii(record: GameRecord) -> bool:
    words = [*record.names, *(name + value for name, value in record.tags)]
    return "".join(words).isascii() and all(node.comment.isascii() for node in record.tree.walk())


def _foreign(ending: str) -> RecordError:
    return RecordError(
        Text(
            "It is {format}, which does not open here. These do: game text (.ttt, .txt), "
            "SGF (.sgf) and Piskvork (.psq).",
            format=_FOREIGN[ending],
        )
    )


def _read_bytes(name: str) -> bytes:
    try:
        if name == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
        elif Path(name).is_dir():
            raise RecordError(Text("It is a folder, so there is no game in it."))
        else:
            with Path(name).open("rb") as file:
                data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RecordError(_cause(error)) from None
    if len(data) > MOST_BYTES:
        raise too_big()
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
