"""From what a user names to a seat, and from a seat to its player.

The kinds of bot are imported on need, since most launches have none.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tictactoe.engine import Limit
from tictactoe.errors import TicTacToeError, UnknownLevelError
from tictactoe.level import Level
from tictactoe.play.seats import Seat
from tictactoe.players.base import Player
from tictactoe.players.levels import LevelPlayer
from tictactoe.rules import Position, Variant
from tictactoe.text import Text, printable

_PROGRAM_PREFIX = "pbrain"
"""How the names of Gomocup programs begin, by that tournament's rule."""


def find_seat(word: str | os.PathLike[str]) -> Seat:
    """The seat for a level's name, or for the path of a bot. Nothing is run."""
    if isinstance(word, str) and word.strip().lower() in tuple(Level):
        return Seat(level=Level(word.strip().lower()))
    typed = os.fspath(word)
    file, shown = _located(typed), printable(typed)
    if not typed or not os.path.exists(file):  # noqa: PTH110  (Path's raises on an odd name)
        raise UnknownLevelError(
            Text(
                'There is no level or file "{name}". Choose from {names}, or give a bot\'s path.',
                name=shown,
                names=", ".join(Level),
            )
        )
    if not file.is_file() or not (file.suffix.lower() == ".py" or _is_executable(file)):
        raise TicTacToeError(
            Text("{name} is neither a Python file (.py) nor a program that can be run.", name=shown)
        )
    return Seat(printable(file.name), bot=str(file))


def player_for(seat: Seat) -> Player:
    if seat.level:
        return LevelPlayer(seat.level)
    file = Path(seat.bot)
    if _is_program(file):
        from tictactoe.players.gomocup import GomocupProgram

        return GomocupProgram(file)
    from tictactoe.players.python_bot import PythonBot

    return PythonBot(file)


def refusal(seat: Seat, variant: Variant) -> Text | None:
    """Why the seat's player cannot play this game, or None if it can."""
    if not seat.bot or not _is_program(file := Path(seat.bot)):
        return None
    from tictactoe.players import gomocup

    return gomocup.refusal(printable(file.name), variant)


@contextmanager
def users_evaluation(
    path: str | os.PathLike[str], limit: Limit, on_print: Callable[[str], None] | None = None
) -> Iterator[Callable[[Position], float]]:
    """The `evaluate` of a user's file, in its child process. Its failures raise `Forfeit`."""
    from tictactoe.players.python_bot import PythonBot

    with closing(PythonBot(Path(path))) as bot:
        bot.on_print = on_print or bot.on_print
        bot.load(limit)
        yield lambda position: bot.evaluate(position, limit)


def _located(typed: str) -> Path:
    """A bare name may also be an installed Gomocup program."""
    from shutil import which

    if typed.startswith(_PROGRAM_PREFIX) and not os.path.lexists(typed):
        typed = which(typed) or typed
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111  (Path's raises on ~nobody)


def _is_executable(file: Path) -> bool:
    if sys.platform == "win32":
        return file.suffix.lower() in (".exe", ".com", ".bat", ".cmd")
    return os.access(file, os.X_OK)


def _is_program(file: Path) -> bool:
    return file.suffix.lower() != ".py" or file.name.startswith(_PROGRAM_PREFIX)
