"""Reading and writing a user's file, with errors that name it and the cause."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats.parsed import MOST_FILE_BYTES, file_too_big
from tictactoe.text import Text, printable

STANDARD_INPUT = "-"


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    """Any error in the block is reworded to name the file."""
    try:
        if name == STANDARD_INPUT and sys.stdin:
            yield sys.stdin.buffer
        elif Path(name).is_dir():
            raise RecordError(Text("It is a folder, so there is no game in it."))
        else:
            with Path(name).open("rb") as file:
                yield file
    except OSError as error:
        raise cannot_open(name, RecordError(cause_of(error))) from None
    except TicTacToeError as error:
        raise cannot_open(name, error) from None


def rest_of(file: BinaryIO) -> bytes:
    data = file.read(MOST_FILE_BYTES + 1)
    if len(data) > MOST_FILE_BYTES:
        raise file_too_big()
    return data


def write(path: Path, data: bytes) -> None:
    """Whole or not at all. Every file that the user names is written here."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(4).hex()}.saving")
    try:
        check_writable(path)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise cannot_save(path, cause_of(error)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def check_writable(path: Path) -> None:
    """A rename would replace even a read-only file, and root may write to any."""
    if not os.path.isdir(path.parent):  # noqa: PTH112  (Path's raises on an odd name)
        raise cannot_save(path, Text("There is no such file or folder."))
    if os.access(path, os.F_OK) and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise cannot_save(path, Text("It is read-only."))


def cannot_open(name: str, error: TicTacToeError) -> TicTacToeError:
    file = Text("standard input") if name == STANDARD_INPUT else printable(name)
    return error.reworded(Text("Cannot open {file}: {cause}", file=file, cause=error.text))


def cannot_save(path: Path, cause: Text) -> RecordError:
    return RecordError(Text("Cannot save {file}: {cause}", file=printable(str(path)), cause=cause))


def cause_of(error: OSError) -> Text:
    if isinstance(error, FileNotFoundError):
        return Text("There is no such file or folder.")
    if isinstance(error, PermissionError):
        return Text("Permission is denied.")
    return Text("The system says: {message}.", message=error.strerror or type(error).__name__)
