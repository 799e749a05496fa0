"""The child process in which a Python bot runs: python -m tictactoe.players.host FILE NAME.

A request is a pickle, and its answer one line of JSON. Both use private copies of the standard
streams, which the bot can neither read nor close.
"""

import inspect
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
from runpy import run_path
from types import ModuleType
from typing import Any, BinaryIO, NoReturn

from tictactoe.engine import Limit
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.scores import to_score
from tictactoe.engine.table import Table
from tictactoe.players import faults
from tictactoe.players.base import Forfeit
from tictactoe.players.roster import ENTRIES
from tictactoe.rules import Position, find_variant
from tictactoe.text import Text

_PACKAGE = sys.modules["tictactoe"]
_USUAL_DEPTH = 2
_LONGEST_MOVE = 100


class Bot:
    """Each public method is a request."""

    def __init__(self, file: Path, name: str) -> None:
        self._file, self._name = file, name
        self._module = ModuleType(file.stem if file.stem not in sys.modules else "_bot")
        self._module.__file__ = str(file)
        self._entry = ""
        self._search = AlphaBeta(guess=lambda leaf: to_score(self._estimate(leaf)))

    def load(self, seed: int) -> tuple[str, int | None]:
        """Run the file. Returns the name of the function that plays, and any `DEPTH`."""
        try:
            source = self._file.read_bytes()
        except OSError as error:
            raise Forfeit(
                Text("{name} cannot be read: {cause}.", name=self._name, cause=error.strerror)
            ) from None
        sys.modules[self._module.__name__] = self._module
        random.seed(seed)
        self._share_our_name()
        exec(compile(source, self._file, "exec"), vars(self._module))
        self._entry = next(filter(self._function, ENTRIES), "")
        if self._entry:
            return self._entry, self.depth() if self._entry == "evaluate" else None
        if callable(vars(self._module).get("minimax")):
            raise Forfeit(
                Text(
                    "{name}: minimax must take the board alone, and return a move.", name=self._name
                )
            )
        raise Forfeit(
            Text(
                "{name} defines none of choose_move(position), minimax(board) "
                "and evaluate(position).",
                name=self._name,
            )
        )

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
        if self._entry == "evaluate":
            self._search.table = Table()
            return position.variant.grid.name(self._search.search(position, self.depth()).line[0])
        board = faults.board_lists(self._name, position) if self._entry == "minimax" else position
        move = vars(self._module)[self._entry](board)
        return faults.move_text(self._name, self._entry, position, move)[:_LONGEST_MOVE]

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
        if not callable(found) or getattr(found, "__module__", "") == "tictactoe.api":
            return None
        return found if name != "minimax" or _takes_one_argument(found) else None

    def _share_our_name(self) -> None:
        """Courses name their file tictactoe.py. What our package lacks is looked for in it."""
        theirs = self._file.with_name("tictactoe.py")
        if not theirs.is_file():
            return
        names = cache(lambda: vars(self._module) if theirs == self._file else run_path(str(theirs)))

        def find(name: str) -> object:
            if name.startswith("__") or name not in names():
                raise AttributeError(f"module 'tictactoe' has no attribute {name!r}")
            return names()[name]

        vars(_PACKAGE)["__getattr__"] = find

    def depth(self) -> int:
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


def serve(file: Path, name: str) -> None:
    requests, answers = _private_streams()
    sys.argv = [str(file)]
    sys.path.insert(0, str(file.parent))
    # Cached bytecode is keyed on whole seconds, and would hide a quick edit.
    sys.dont_write_bytecode = True
    bot, engine_calls = Bot(file, name), _watch_engine()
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
            answer = {"forfeit": faults.raised(name, str(file), error).text}
        answers.write(
            faults.ANSWER_MARKER + _encode(answer | {"engine": bool(engine_calls)}).encode() + b"\n"
        )
        answers.flush()


_encode = json.JSONEncoder(
    default=lambda text: {"template": text.template, "values": text.values}
).encode


def _watch_engine() -> set[type]:
    """A set that fills when our engine is asked, which always takes one of these objects."""
    made: set[type] = set()

    def watched(make: Callable[..., None]) -> Callable[..., None]:
        def watching(thing: object, *arguments: object, **options: object) -> None:
            made.add(type(thing))
            make(thing, *arguments, **options)

        return watching

    for kind in (Limit, AlphaBeta):
        kind.__init__ = watched(kind.__init__)  # type: ignore[method-assign]
    return made


def _takes_one_argument(function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return False
    return True


def _private_streams() -> tuple[BinaryIO, BinaryIO]:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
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
    ours, frames = str(Path(__file__).parents[1]) + os.sep, error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith(ours):
        frames = frames.tb_next
    with suppress(OSError, ValueError):  # The bot may have closed the stream.
        traceback.print_exception(type(error), error, frames, file=sys.__stderr__)


if __name__ == "__main__":
    serve(Path(sys.argv[1]), sys.argv[2])
