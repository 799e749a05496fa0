"""Opening and saving games. The format is told by content on the way in, by name on the way out."""

import os
import secrets
import shutil
import sys
from pathlib import Path

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.play.match import Match
from tictactoe.records import game_text, psq, sgf
from tictactoe.records.decoding import decode
from tictactoe.records.record import MOST_BYTES, Reading, too_big
from tictactoe.rules import Game
from tictactoe.text import Text, excerpt, printable

STANDARD_INPUT = "-"


def read_text(text: str, default_game: Game) -> Reading:
    """A game in any format. `default_game` is for text that does not name its own."""
    if len(text) > MOST_BYTES:
        raise too_big()
    text = text.lstrip("\ufeff")
    if psq.HEADER.match(text):
        return psq.read(text)
    start = sgf.START.search(text)
    if start and "[" not in text[: start.start()]:
        return sgf.read(text)
    return game_text.read(text, default_game)


def read_file(name: str, default_game: Game) -> Reading:
    try:
        return read_text(decode(_read_bytes(name)), default_game)
    except TicTacToeError as error:
        file = Text("standard input") if name == STANDARD_INPUT else printable(name)
        raise error.reworded(
            Text("Cannot open {file}: {cause}", file=file, cause=error.text)
        ) from None


def save_file(path: Path, match: Match) -> tuple[Text, ...]:
    """Write the game whole or not at all. Returns notes on what the format could not hold."""
    as_sgf = path.suffix.lower() == ".sgf"
    try:
        _replace(path, (sgf.write if as_sgf else game_text.write)(match).encode())
    except OSError as error:
        raise RecordError(
            Text("Cannot save {file}: {cause}", file=printable(str(path)), cause=_cause(error))
        ) from None
    if as_sgf and (left_out := sgf.unwritten_tags(match)):
        return (
            Text("SGF has no place for these tags: {tags}.", tags=excerpt(", ".join(left_out))),
        )
    return ()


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
