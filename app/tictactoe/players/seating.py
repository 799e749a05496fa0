"""From what a user names to a seat, and from a seat to its player."""

import os
import shlex
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from shutil import which

from tictactoe.engine import Analysis, Limit
from tictactoe.errors import TicTacToeError, UnknownLevelError
from tictactoe.game.game import Answer, PlayedGame
from tictactoe.game.record import StoredGameRef
from tictactoe.game.seats import Seat
from tictactoe.level import Level
from tictactoe.players import gomocup
from tictactoe.players.base import Handling, LevelPlayer, Player
from tictactoe.players.python_bot import PythonBot
from tictactoe.rules import Position
from tictactoe.text import Text, printable

_USUAL = Handling()
_PYTHON = (".py", ".ipynb")
_PROGRAM_PREFIX = "pbrain"
"""How the names of Gomocup programs begin, by that tournament's rule."""


def find_seat(word: str | os.PathLike[str]) -> Seat:
    """The seat for a level's name, the path of a bot, or a program and its arguments.

    Nothing is run.
    """
    if isinstance(word, str) and word.strip().lower() in tuple(Level):
        return Seat(level=Level(word.strip().lower()))
    typed = os.fspath(word)
    file, shown = _located(typed), printable(typed)
    if command := _command(typed):
        return Seat(_program_name(command), bot=shlex.join(command))
    if not typed or not os.path.exists(file):  # noqa: PTH110  (Path's raises on an odd name)
        raise UnknownLevelError(
            Text(
                'There is no level or file "{name}". Choose from {names}, or give a bot\'s path.',
                name=shown,
                names=", ".join(Level),
            )
        )
    if not file.is_file() or not (file.suffix.lower() in _PYTHON or _is_executable(file)):
        raise TicTacToeError(
            Text("{name} is neither a Python file (.py) nor a program that can be run.", name=shown)
        )
    return Seat(printable(file.name), bot=str(file))


def player_for(seat: Seat, handling: Handling = _USUAL) -> Player:
    if seat.level:
        return LevelPlayer(seat.level)
    program, *arguments = _command(seat.bot) or [seat.bot]
    if _is_program(file := Path(program)):
        return gomocup.GomocupProgram(file, arguments=arguments)
    return PythonBot(file, handling)


def refusal(seat: Seat, position: Position) -> Text | None:
    """Why the seat's player cannot play from this position, or None if it can."""
    command = _command(seat.bot) or [seat.bot]
    if not seat.bot or not _is_program(Path(command[0])):
        return None
    return gomocup.refusal(_program_name(command), position)


def _command(typed: str) -> list[str] | None:
    """The words of a program with arguments, or None if this is no such thing.

    Files get their full paths, since a program starts in another folder.
    """
    lexer = shlex.shlex(typed, posix=True)
    # Windows has backslashes in its paths.
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""
    try:
        first, *arguments = lexer
    except ValueError:
        return None
    if not arguments or "\0" in typed or os.path.lexists(_located(typed)):
        return None
    program = _located(first if os.path.lexists(first) else which(first) or first)
    runs = program.suffix.lower() == ".py" or _is_executable(program)
    if not (_is_file(program) and runs and _is_program(program)):
        return None
    return [str(program), *(str(f) if _is_file(f := _located(a)) else a for a in arguments)]


def _program_name(command: list[str]) -> str:
    return printable(gomocup.brain_file(Path(command[0]), command[1:]).name)


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113  (Path's raises on an odd name)


def _located(typed: str) -> Path:
    """A bare name may also be an installed Gomocup program."""
    if typed.startswith(_PROGRAM_PREFIX) and not os.path.lexists(typed):
        typed = which(typed) or typed
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111  (Path's raises on ~nobody)


def _is_executable(file: Path) -> bool:
    if sys.platform == "win32":
        return file.suffix.lower() in (".exe", ".com", ".bat", ".cmd")
    return os.access(file, os.X_OK)


def _is_program(file: Path) -> bool:
    return file.suffix.lower() not in _PYTHON or file.name.startswith(_PROGRAM_PREFIX)


class Lineup:
    """The players of one game, for one thread at a time. `on_print` hears what a bot prints."""

    def __init__(self, on_print: Callable[[Seat, str], None]) -> None:
        self._on_print = on_print
        self._game: StoredGameRef | None = None
        self._players: dict[tuple[bool, Seat], Player] = {}

    def answer(
        self,
        game: PlayedGame,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Answer:
        """From the level or bot whose turn it is."""
        assert game.turn
        # Not by colour, which an opening rule can change.
        place = game.turn.mark is game.your_side, game.turn.seat
        seated = {(True, game.options.you), (False, game.options.opponent)}
        for gone in self._players.keys() - seated:
            self._players.pop(gone).close()
        if game.ref is not self._game:
            self._game = game.ref
            for player in self._players.values():
                player.new_game()
        if place not in self._players:
            player = self._players[place] = player_for(game.turn.seat)
            player.on_print = partial(self._on_print, game.turn.seat)
        return self._players[place].answer(game, limit, rng, progress)

    def close(self) -> None:
        while self._players:
            self._players.popitem()[1].close()
