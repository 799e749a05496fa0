"""The child process in which a Python bot runs: python -m tictactoe.players.host FILE NAME LINES.

A request is a pickle, and its answer one line of JSON. Both use private copies of the standard
streams, which the bot can neither read nor close.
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
from runpy import run_path
from types import ModuleType
from typing import Any, BinaryIO, NoReturn, TextIO

from tictactoe.engine import Limit
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.scores import to_score
from tictactoe.engine.table import Table
from tictactoe.players import faults
from tictactoe.players.base import Forfeit
from tictactoe.players.students.calling import Caller, HelperFault
from tictactoe.players.students.convention import HELPERS, Convention
from tictactoe.players.students.program import Program, parse_file
from tictactoe.players.students.reading import NotUnderstoodError, read
from tictactoe.rules import Position, find_variant
from tictactoe.text import Text

_PACKAGE = sys.modules["tictactoe"]
_USUAL_DEPTH = 2
_LONGEST_MOVE = 100
_LETTERS_IN_A_LINE = 200


class Bot:
    """Each public method is a request."""

    def __init__(self, file: Path, name: str) -> None:
        self._file, self._name = file, name
        self._module = ModuleType(file.stem if file.stem not in sys.modules else "_bot")
        self._module.__file__ = str(file)
        self._search = AlphaBeta(guess=lambda leaf: to_score(self._estimate(leaf)))

    def load(self, seed: int, function: str, side: str) -> tuple[Convention, int | None]:
        """Run the file, less any game of its own. Returns its `Convention`, and any `DEPTH`."""
        try:
            program = Program(parse_file(self._file))
        except OSError as error:
            raise Forfeit(
                Text("{name} cannot be read: {cause}.", name=self._name, cause=error.strerror)
            ) from None
        convention = read(program, self._name, function, side)
        sys.modules[self._module.__name__] = self._module
        random.seed(seed)
        self._share_our_name()
        roots = None
        if convention.shape != "position":
            roots = [
                convention.function,
                "evaluate",
                "DEPTH",
                *(program.functions.keys() & HELPERS),
            ]
        code = program.without_its_game(convention.function, roots)
        exec(compile(code, self._file, "exec", dont_inherit=True), vars(self._module))
        self._caller = Caller(vars(self._module), program, convention, self._name)
        return convention, self.depth() if convention.function == "evaluate" else None

    def sources(self) -> list[str]:
        """The modules that it has imported from beside its file."""
        folder = self._file.parent
        return [
            str(file)
            for name, module in list(sys.modules.items())
            if (file := getattr(module, "__dict__", {}).get("__file__"))
            and str(file).startswith(str(folder / name.partition(".")[0]))
        ]

    def move(self, seed: int | None, *packed: Any) -> tuple[str, str]:
        position = _unpacked(*packed)
        if seed is not None:
            random.seed(seed)
        if self._caller.convention.function == "evaluate":
            self._search.table = Table()
            move = self._search.search(position, self.depth()).line[0]
            return position.variant.grid.name(move), ""
        name, written = self._caller.move(position)
        return name[:_LONGEST_MOVE], written

    def count(self, *packed: Any) -> int:
        return self._caller.count(_unpacked(*packed))

    def helper_faults(self) -> list[HelperFault]:
        return self._caller.helper_faults()

    def missed_wins(self) -> list[HelperFault]:
        return self._caller.missed_wins()

    def evaluate(self, *packed: Any) -> float:
        return self._estimate(_unpacked(*packed))

    def _estimate(self, position: Position) -> float:
        evaluate = vars(self._module).get("evaluate")
        if not callable(evaluate):
            raise Forfeit(Text("{name} does not define evaluate(position).", name=self._name))
        return faults.number(self._name, evaluate(position))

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


class _Limited(io.TextIOBase):
    """Throws away what is printed beyond a limit, since a search may print in every node."""

    encoding = "utf-8"

    def __init__(self, stream: TextIO, most_lines: int) -> None:
        self._stream, self._most_lines = stream, most_lines
        self.start_again()

    def start_again(self) -> None:
        self._lines, self._letters = self._most_lines, _LETTERS_IN_A_LINE * self._most_lines

    def write(self, text: str) -> int:
        if self._lines > 0 and self._letters > 0:
            self._stream.write(text[: self._letters])
            self._lines, self._letters = self._lines - text.count("\n"), self._letters - len(text)
            if self._lines <= 0 or self._letters <= 0:
                self._stream.write("[...]\n")
        return len(text)


def serve(file: Path, name: str, most_lines: int) -> None:
    requests, answers = _private_streams()
    sys.stdout = sys.stderr = output = _Limited(sys.stdout, most_lines)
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
        output.start_again()
        try:
            answer = {"value": getattr(bot, request)(*arguments)}
        except Forfeit as forfeit:
            answer = {
                "forfeit": forfeit.text,
                "understood": not isinstance(forfeit, NotUnderstoodError),
            }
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
    serve(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
