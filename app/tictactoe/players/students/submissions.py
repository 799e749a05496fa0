"""A class's files, as a learning system exports them: one for each student."""

import re
import tempfile
import unicodedata
import zipfile
import zlib
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tictactoe.errors import TicTacToeError
from tictactoe.players.students.program import Program, parse_file
from tictactoe.players.students.reading import entries, given_elsewhere
from tictactoe.text import Text, excerpt, printable

MOST_UNPACKED_BYTES, MOST_UNPACKED_FILES = 200 << 20, 20_000
_DEEPEST_ARCHIVE = 3
_CODE = (".py", ".ipynb")
_NOT_SEARCHED = ("__pycache__", "__MACOSX", "site-packages")
_EXPORTED = (
    r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)",  # Moodle
    r"(?P<student>[^_]+)(?:_LATE)?_(?P<id>\d{3,})_\d{3,}_(?P<file>.+)",  # Canvas
    r".+_(?P<id>(?P<student>[^_]+))_attempt_[\d-]{19}_?(?P<file>.*)",  # Blackboard
    r"(?P<id>\d+)-\d+ - (?P<student>.+?) - [^-]*\d{4}[^-]*(?:- (?P<file>.*))?",  # Brightspace
)
_LEFTOVER = r"\b(old|copy|backup|bak|test|tests|runner|checkpoint)\b"


class Submission(NamedTuple):
    student: str
    file: Path | None
    """None if nothing in it is Python."""
    shown: str = ""
    """Where the file is in what was handed in."""
    trouble: Text | None = None


class Export:
    """Archives are unpacked into `scratch`. The zip module keeps each inside its own folder."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self._bytes, self._files = scratch, 0, 0
        self.passed_over: list[str] = []

    def submissions(self, path: Path) -> list[Submission]:
        root = self._unpacked(path) if is_archive(path) else path
        while (
            len(inside := _listed(root)) == 1 and inside[0].is_dir() and _holds_a_class(inside[0])
        ):
            root = inside[0]
        handed_in: dict[tuple[str, str], list[Path]] = {}
        for each in _listed(root):
            if each.is_dir() or is_archive(each) or _exported(each) or self._is_bot(each):
                number = exported["id"] if (exported := _exported(each)) else ""
                handed_in.setdefault((student_of(each), number), []).append(each)
        namesakes = Counter(name for name, _ in handed_in)
        return [
            self._submission(
                f"{name} ({number})" if number and namesakes[name] > 1 else name, paths, root
            )
            for (name, number), paths in handed_in.items()
        ]

    def _is_bot(self, file: Path) -> bool:
        if file.suffix.lower() not in _CODE:
            return False
        if not (is_bot := _promise(file) > 0):
            self.passed_over.append(printable(str(file)))
        return is_bot

    def _submission(self, student: str, paths: list[Path], root: Path) -> Submission:
        files: dict[Path, str] = {}
        try:
            for path in paths:
                files |= self._code_in(path, path.relative_to(root).as_posix())
        except TicTacToeError as error:
            return Submission(student, None, trouble=error.text)
        if not files:
            return Submission(student, None)

        def merit(file: Path) -> tuple[object, ...]:
            is_leftover = re.search(_LEFTOVER, files[file].lower().replace("_", " "))
            return _promise(file) > 0, not is_leftover, _promise(file), file.stat().st_mtime

        best = max(files, key=merit)
        self.passed_over += [
            printable(files[file] if self._scratch in file.parents else str(file))
            for file in files
            if file != best
        ]
        return Submission(student, best, printable(files[best]))

    def _code_in(self, path: Path, shown: str, depth: int = 1) -> dict[Path, str]:
        if is_archive(path) and depth < _DEEPEST_ARCHIVE:
            path, depth = self._unpacked(path), depth + 1
        if not path.is_dir():
            return {path: shown} if path.suffix.lower() in _CODE and path.is_file() else {}
        found: dict[Path, str] = {}
        for each in _listed(path):
            if not (each.is_symlink() and each.is_dir()):
                found |= self._code_in(each, f"{shown}/{each.name}", depth)
        return found

    def _unpacked(self, path: Path) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self._scratch), path.stem)
        try:
            with zipfile.ZipFile(path) as archive:
                members = archive.infolist()
                size = self._bytes + sum(member.file_size for member in members)
                if size > MOST_UNPACKED_BYTES or self._files + len(members) > MOST_UNPACKED_FILES:
                    raise TicTacToeError(
                        Text(
                            "{file} is too large. The limit is {megabytes} MB in {count:,} files.",
                            file=printable(path.name),
                            megabytes=MOST_UNPACKED_BYTES >> 20,
                            count=MOST_UNPACKED_FILES,
                        )
                    )
                self._bytes, self._files = size, self._files + len(members)
                folder.mkdir()
                for member in members:
                    with suppress(UnicodeError):  # macOS writes UTF-8, and does not say so.
                        member.filename = member.filename.encode("cp437").decode()
                    archive.extract(member, folder)
        except (OSError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
            cause = Text(
                "{file} cannot be unpacked: {cause}",
                file=printable(path.name),
                cause=excerpt(str(error)),
            )
            raise TicTacToeError(cause) from None
        return folder


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def student_of(path: Path) -> str:
    """Without what a learning system adds to the name."""
    exported = _exported(path)
    name = exported["student"] if exported else path.name if path.is_dir() else path.stem
    return printable(unicodedata.normalize("NFC", name))


def _exported(path: Path) -> re.Match[str] | None:
    return next(filter(None, (re.fullmatch(pattern, path.name) for pattern in _EXPORTED)), None)


def _listed(folder: Path) -> list[Path]:
    """But for what is hidden, or was made by a tool."""
    with suppress(OSError):
        return sorted(
            p for p in folder.iterdir() if p.name[0] != "." and p.name not in _NOT_SEARCHED
        )
    return []


def _holds_a_class(folder: Path) -> bool:
    """And not one student's work."""
    inside = _listed(folder)
    students = [
        p
        for p in inside
        if p.is_dir() or is_archive(p) or _exported(p) or (p.suffix in _CODE and _promise(p) > 1)
    ]
    return not _exported(folder) and len(students) > 1


def _promise(file: Path) -> int:
    """How much it looks like a bot. One that cannot be read counts, so that its fault is told."""
    try:
        program = Program(parse_file(file))
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return 2
    if entries(program) or given_elsewhere(program):
        return 3
    return int(
        any(
            re.search("mini?max|alpha|negamax|max|search", name.lower())
            for name in program.searches()
        )
    )
