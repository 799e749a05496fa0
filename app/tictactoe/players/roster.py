"""The players that a list of levels, files and folders names, each under a name of its own."""

import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tictactoe.errors import TicTacToeError
from tictactoe.level import Level
from tictactoe.players.base import Handling
from tictactoe.players.python_bot import PythonBot
from tictactoe.players.series import Contestant, Entrant, enter
from tictactoe.players.students.submissions import Export, Submission, student_of
from tictactoe.rules import Position
from tictactoe.text import Text, printable

_USUAL_SECONDS = 1.0


class Roster(NamedTuple):
    entrants: list[Entrant]
    submissions: list[Submission]
    """One for each of the `entrants`, and then those that have nothing to run."""
    passed_over: list[str]
    """The other Python files in the folders."""


@contextmanager
def gather(
    contestants: Iterable[Contestant], seconds: float | None, start: Position, handling: Handling
) -> Iterator[Roster]:
    """A folder or a zip stands for the bots in it. A player that is named twice counts once."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        export, missing = Export(Path(scratch)), list[Submission]()
        found: dict[object, tuple[Entrant, Submission]] = {}
        for each in contestants:
            if not (path := _folder_or_zip(each)):
                entrant = enter(each, seconds, start, handling)
                file = _file(entrant)
                student = student_of(file) if file else entrant.name
                found[file or each] = entrant, Submission(student, file, file.name if file else "")
                continue
            if not (submissions := export.submissions(path)):
                raise TicTacToeError(
                    Text("There is no bot in {folder}.", folder=printable(str(each)))
                )
            for submission in submissions:
                if submission.file:
                    entrant = enter(submission.file, seconds, start, handling)
                    found[_file(entrant)] = entrant._replace(student=submission.student), submission
                else:
                    missing.append(submission)
        if not (found or missing):
            raise TicTacToeError(Text("Name a bot, or a folder of them."))
        entrants = told_apart([entrant for entrant, _ in found.values()])
        yield Roster(entrants, [each for _, each in found.values()] + missing, export.passed_over)


def told_apart(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Each bot is named by as much of the end of its path as tells it from the others."""
    endings = Counter(e for file in set(filter(None, map(_file, entrants))) for e in _endings(file))
    named, seen = [], Counter[str]()
    for entrant in entrants:
        name, player = entrant.name, entrant.player
        if isinstance(player, PythonBot):
            unique = (ending for ending in _endings(player.file) if endings[ending] == 1)
            name = player.name = printable(next(unique, str(player.file)))
            player.on_print = partial(_print, name)
        elif not _is_level(name):
            seen[name] += 1
            name += f" ({seen[name]})" if seen[name] > 1 else ""
        named.append(entrant._replace(name=name))
    return named


def timed(entrant: Entrant) -> Entrant:
    """Where the user has named no time, the usual one."""
    if entrant.seconds is not None:
        return entrant
    return entrant._replace(seconds=_USUAL_SECONDS)


def _print(name: str, line: str) -> None:
    print(f"[{name}] {line}", file=sys.stderr)


def _file(entrant: Entrant) -> Path | None:
    return entrant.player.file if isinstance(entrant.player, PythonBot) else None


def _folder_or_zip(contestant: Contestant) -> Path | None:
    """A level's name means the level, even beside a folder of that name."""
    if not isinstance(contestant, str | os.PathLike) or _is_level(contestant):
        return None
    is_zip = str(contestant).lower().endswith(".zip") and os.path.isfile(contestant)  # noqa: PTH113
    return Path(contestant) if is_zip or os.path.isdir(contestant) else None  # noqa: PTH112


def _is_level(word: object) -> bool:
    return word in tuple(Level)


def _endings(file: Path) -> Iterable[str]:
    return ("/".join(file.parts[-count:]) for count in range(1, len(file.parts)))
