"""The players that a list of levels, files and folders names, each under a name of its own."""

import ast
import os
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tictactoe.errors import TicTacToeError
from tictactoe.level import Level
from tictactoe.players.python_bot import PythonBot
from tictactoe.players.series import Contestant, Entrant, enter
from tictactoe.rules import Position
from tictactoe.text import Text, printable

ENTRIES = ("choose_move", "minimax", "evaluate")
"""The functions that make a file a bot. The first that it has is the one that plays."""

_USUAL_SECONDS = 1.0
_NOT_SEARCHED = ("__pycache__", "__MACOSX", "site-packages")


class Roster(NamedTuple):
    entrants: list[Entrant]
    passed_over: list[str]
    """The Python files in the folders that define no bot."""


def gather(contestants: Iterable[Contestant], seconds: float | None, start: Position) -> Roster:
    """A folder stands for the bots in it. A player that is named twice counts once."""
    found: list[Contestant] = []
    passed_over = []
    for each in contestants:
        if not _is_folder(each):
            found.append(each)
            continue
        bots = {file: is_bot(file) for file in _python_files(Path(each))}  # type: ignore[arg-type]
        if not any(bots.values()):
            raise TicTacToeError(Text("There is no bot in {folder}.", folder=printable(str(each))))
        found += [file for file in bots if bots[file]]
        passed_over += [printable(str(file)) for file in bots if not bots[file]]
    if not found:
        raise TicTacToeError(Text("Name a bot, or a folder of them."))
    entrants = {}
    for each in found:
        entrant = enter(each, seconds, start)
        entrants[_file(entrant) or each] = entrant
    return Roster(told_apart(list(entrants.values())), passed_over)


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
    """Where the user has named no time, the usual one, and more for a plain minimax."""
    if entrant.seconds is not None:
        return entrant
    entrant.player.strict_time = False
    return entrant._replace(seconds=_USUAL_SECONDS)


def _print(name: str, line: str) -> None:
    print(f"[{name}] {line}", file=sys.stderr)


def _file(entrant: Entrant) -> Path | None:
    return entrant.player.file if isinstance(entrant.player, PythonBot) else None


def _is_folder(contestant: Contestant) -> bool:
    """A level's name means the level, even beside a folder of that name."""
    is_path = isinstance(contestant, str | os.PathLike) and not _is_level(contestant)
    return is_path and os.path.isdir(contestant)  # type: ignore[arg-type]  # noqa: PTH112


def _is_level(word: object) -> bool:
    return word in tuple(Level)


def _python_files(folder: Path) -> Iterator[Path]:
    """In all its subfolders, but for hidden ones and those that tools have made."""
    for place, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_SEARCHED)
        files = (Path(place, name) for name in sorted(names) if name[0] != ".")
        yield from (file for file in files if file.suffix.lower() == ".py" and file.is_file())


def is_bot(file: Path) -> bool:
    """Judged without running it. A file that cannot be read counts, so that its fault is told."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return any(name in ENTRIES for name in _defined(ast.parse(file.read_bytes())))
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return True


def _endings(file: Path) -> Iterable[str]:
    return ("/".join(file.parts[-count:]) for count in range(1, len(file.parts)))


def _defined(node: ast.AST) -> Iterator[str]:
    """The names that a module binds, less the functions that need more than one argument."""
    match node:
        case ast.FunctionDef(name=name, args=parameters):
            needed = len(parameters.posonlyargs + parameters.args) - len(parameters.defaults)
            yield from [name] * (needed <= 1 or name == ENTRIES[0])
        case ast.ImportFrom(module="tictactoe") | ast.ClassDef():
            return
        case ast.alias(name=name, asname=new_name):
            yield new_name or name
        case ast.Name(id=name, ctx=ast.Store()):
            yield name
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _defined(child)
