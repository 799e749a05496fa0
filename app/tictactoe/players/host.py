"""The child process in which a Python bot runs: python -m tictactoe.players.host FILE.

A request is a pickle, and its answer one line of JSON. Both use private copies of the standard
streams, so that nothing the bot prints or reads can get between them.
"""

import io
import json
import os
import pickle
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO, NoReturn

import tictactoe
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.estimates import to_score
from tictactoe.players import faults
from tictactoe.players.base import Forfeit
from tictactoe.rules import Position, find_variant
from tictactoe.text import Text, printable

_USUAL_DEPTH = 2
_LONGEST_MOVE = 100


class Bot:
    """Each public method is a request."""

    def __init__(self, file: Path) -> None:
        self._file, self._name = file, printable(file.name)
        self._module = ModuleType(file.stem if file.stem not in sys.modules else "_bot")
        self._module.__file__ = str(file)

    def load(self, seed: int) -> int | None:
        """Run the file. Returns the depth of its search, unless it chooses its own moves."""
        try:
            source = self._file.read_bytes()
        except OSError as error:
            raise Forfeit(
                Text("{name} cannot be read: {cause}.", name=self._name, cause=error.strerror)
            ) from None
        sys.modules[self._module.__name__] = self._module
        random.seed(seed)
        exec(compile(source, self._file, "exec"), vars(self._module))
        if self._function("choose_move"):
            return None
        if not self._function("evaluate"):
            raise Forfeit(
                Text(
                    "{name} defines neither choose_move(position) nor evaluate(position).",
                    name=self._name,
                )
            )
        return self._depth()

    def sources(self) -> list[str]:
        """The modules that it has imported from beside its file."""
        folder = self._file.parent
        return [
            str(file)
            for name, module in list(sys.modules.items())
            if (file := getattr(module, "__dict__", {}).get("__file__"))
            and str(file).startswith(str(folder / name.partition(".")[0]))
        ]

    def move(self, seed: int | None, *packed: Any) -> str:
        position = _unpacked(*packed)
        if seed is not None:
            random.seed(seed)
        if choose := self._function("choose_move"):
            return faults.move_text(self._name, choose(position))[:_LONGEST_MOVE]
        search = AlphaBeta(guess=lambda leaf: to_score(self._estimate(leaf)))
        return position.variant.grid.name(search.search(position, self._depth()).line[0])

    def evaluate(self, *packed: Any) -> float:
        return self._estimate(_unpacked(*packed))

    def _estimate(self, position: Position) -> float:
        evaluate = self._function("evaluate")
        if not evaluate:
            raise Forfeit(Text("{name} does not define evaluate(position).", name=self._name))
        return faults.number(self._name, evaluate(position))

    def _function(self, name: str) -> Callable[[Position], object] | None:
        found = vars(self._module).get(name)
        # After `from tictactoe import *`, our own function is not the bot's.
        return found if callable(found) and found is not getattr(tictactoe, name, None) else None

    def _depth(self) -> int:
        depth = vars(self._module).get("DEPTH", _USUAL_DEPTH)
        if type(depth) is not int or depth < 1:
            raise Forfeit(
                Text(
                    "{name}: DEPTH must be a whole number from 1 up, not {value}.",
                    name=self._name,
                    value=faults.shown(depth),
                )
            )
        return depth


class _NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> NoReturn:
        raise faults.ReadsInput


def serve(file: Path) -> None:
    requests, answers = _private_streams()
    sys.argv = [str(file)]
    sys.path.insert(0, str(file.parent))
    # Cached bytecode is keyed on whole seconds, and would hide a quick edit.
    sys.dont_write_bytecode = True
    bot = Bot(file)
    while True:
        try:
            request, *arguments = pickle.load(requests)
        except EOFError:
            return
        try:
            answer = {"value": getattr(bot, request)(*arguments)}
        except Forfeit as forfeit:
            answer = {"forfeit": forfeit.text}
        except BaseException as error:
            _print_traceback(error)
            answer = {"forfeit": faults.raised(printable(file.name), str(file), error).text}
        answers.write(_encode(answer).encode() + b"\n")
        answers.flush()


_encode = json.JSONEncoder(
    default=lambda text: {"template": text.template, "values": text.values}
).encode


def _private_streams() -> tuple[BinaryIO, BinaryIO]:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_NoInput()))
    return requests, answers


def _unpacked(game_name: str, *fields: Any) -> Position:
    start = _start_of(game_name)
    return type(start)(start.variant, *fields)


@cache
def _start_of(game_name: str) -> Position:
    return find_variant(game_name).start()


def _print_traceback(error: BaseException) -> None:
    """As Python would, from the first frame that is not ours."""
    ours, frames = str(Path(tictactoe.__file__).parent) + os.sep, error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith(ours):
        frames = frames.tb_next
    with suppress(OSError, ValueError):  # The bot may have closed the stream.
        traceback.print_exception(type(error), error, frames, file=sys.__stderr__)


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
