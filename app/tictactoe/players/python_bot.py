"""A player written in Python: a file, whose other end is `host.py`, or a plain function."""

import ast
import inspect
import json
import math
import os
import pickle
import random
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields
from functools import cache
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import Any

from tictactoe import paths
from tictactoe.engine import Analysis, Limit
from tictactoe.formats import disk
from tictactoe.game.clock import awake_seconds
from tictactoe.players import faults
from tictactoe.players.base import Forfeit, Handling
from tictactoe.players.child import LOADING_SECONDS, SHOWN_LINES, Child, version
from tictactoe.players.students.calling import Caller, HelperFault, Student
from tictactoe.players.students.convention import Convention
from tictactoe.players.students.program import Program, names_in
from tictactoe.players.students.reading import NotUnderstoodError, read, usual
from tictactoe.rules import Cell, Position
from tictactoe.text import Text, printable

EVALUATION_SECONDS = 3.0
_MINIMAX_SECONDS = {9: 60.0, 8: 10.0, 7: 3.0}
"""What a search on its own board may take with so many free cells, unless the time is strict."""


_LINES_IN_A_CHECK = 40
_HELPERS_SECONDS = 20.0
_USUAL = Handling()


class PythonBot(Student):
    """Its process lasts from game to game, until it fails or one of its files is edited."""

    def __init__(self, file: Path, handling: Handling = _USUAL) -> None:
        super().__init__()
        self.file, self.name = Path(os.path.normpath(file.absolute())), printable(file.name)
        self._child: Child | None = None
        self._handling, self._depth = handling, None
        self._sources: dict[str, object] = {}
        self._seeded = False
        self.overtimes = 0
        """How often it has run out of time."""
        self._slow_moves: dict[Position, Cell | Forfeit] = {}

    @property
    def is_loaded(self) -> bool:
        return self._child is not None

    def choose_move(
        self,
        position: Position,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        if isinstance(known := self._slow_moves.get(position), Forfeit):
            raise known
        if known is not None:
            return known
        seconds, seed = math.inf if limit.seconds is None else limit.seconds, None
        if not self._seeded or not self._child:
            self._seeded, seed = True, rng.getrandbits(32)
            self.load(limit, seed)
        allowed, started = seconds, awake_seconds()
        if self.convention.shape != "position" and not self._handling.strict_time:
            allowed = max(seconds, _MINIMAX_SECONDS.get(len(position.moves()), 0))
        overtimes, request = self.overtimes, ("move", seed, *_packed(position))
        try:
            move, self.written_move = self._ask(request, allowed, limit, self._too_slow)
        except Forfeit as forfeit:
            if self._handling.remembers and self.overtimes > overtimes:
                self._slow_moves[position] = forfeit
            raise
        cell = faults.legal_cell(self.name, position, move)
        is_slow = allowed > seconds and awake_seconds() - started > seconds / 2
        if self._handling.remembers and is_slow:
            self._slow_moves[position] = cell
        return cell

    def count(self, position: Position, limit: Limit) -> int:
        self.load(limit)
        return int(
            self._ask(("count", *_packed(position)), _HELPERS_SECONDS, limit, faults.too_slow)
        )

    def find_faults(self, test: str, limit: Limit) -> list[HelperFault]:
        self.load(limit)
        return [
            HelperFault(*fault)
            for fault in self._ask((test,), _HELPERS_SECONDS, limit, faults.too_slow)
        ]

    def evaluate(self, position: Position, limit: Limit) -> float:
        self.load(limit)
        request = ("evaluate", *_packed(position))
        return float(self._ask(request, EVALUATION_SECONDS, limit, _slow_evaluation))

    def depth(self, limit: Limit) -> int:
        """How far ahead the file wants its `evaluate` used."""
        self.load(limit)
        return int(self._ask(("depth",), LOADING_SECONDS, limit, faults.slow_to_start))

    def load(self, limit: Limit, seed: int = 0) -> None:
        """Start the process, unless it runs already. This has a time limit of its own."""
        if self._child:
            return
        limit.stop.check()
        self._sources = {str(self.file): version(self.file)}
        function, side = self._handling.function, self._handling.side
        lines = _LINES_IN_A_CHECK if self._handling.is_checked else SHOWN_LINES
        self._child = Child(
            self.name,
            [
                sys.executable,
                "-P",
                "-u",
                "-m",
                f"{__package__}.host",
                str(self.file),
                self.name,
                str(lines),
            ],
            lambda line: self.on_print(line),
            faults.ANSWER_MARKER,
            env={
                **os.environ,
                "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
                "PYTHONIOENCODING": "utf-8:backslashreplace",
                "PYTHONHASHSEED": "0",  # Or the order of a set of cells would escape the seed.
            },
        )
        loaded = self._ask(
            ("load", seed, function, side), LOADING_SECONDS, limit, faults.slow_to_start
        )
        self.convention, self._depth = Convention(*loaded[0]), loaded[1]
        imported = self._ask(("sources",), LOADING_SECONDS, limit, faults.slow_to_start)
        self._sources = {file: version(file) for file in imported} | self._sources

    def new_game(self) -> None:
        self._seeded = False
        if any(version(file) != loaded for file, loaded in self._sources.items()):
            self.close()

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    def _ask(
        self,
        request: tuple[object, ...],
        seconds: float,
        limit: Limit,
        lateness: Callable[[str, float], Text],
    ) -> Any:
        assert self._child
        try:
            self._child.ask(pickle.dumps(request), seconds)
            line = self._child.answer(limit)
            if line is None:
                self.overtimes += 1
                raise Forfeit(lateness(self.name, seconds))
            answer = _decode(line.decode())
        except BaseException:
            self.close()
            raise
        self.used_engine |= answer["engine"]
        if "forfeit" in answer:
            if request[0] == "load" or not self._handling.is_checked:
                self.close()
            raise (Forfeit if answer.get("understood", True) else NotUnderstoodError)(
                answer["forfeit"]
            )
        return answer["value"]

    def _too_slow(self, name: str, seconds: float) -> Text:
        cause = faults.too_slow(name, seconds)
        if not self._depth:
            return cause
        return Text(
            "{cause} Lower DEPTH from {depth}, or make evaluate quicker.",
            cause=cause,
            depth=self._depth,
        )


def _slow_evaluation(name: str, seconds: float) -> Text:
    return Text(
        "{name} ran out of time: evaluate took over {seconds:g} s for one position.",
        name=name,
        seconds=seconds,
    )


_decode = json.JSONDecoder(
    object_hook=lambda it: Text(it["template"], **it["values"]) if "template" in it else it
).decode


def _packed(position: Position) -> tuple[object, ...]:
    """The game goes by its name, since its tables are far larger than the position."""
    return position.variant.name, *_state_of(type(position))(position)


@cache
def _state_of(kind: type[Position]) -> Callable[[Position], tuple[object, ...]]:
    return attrgetter(
        *(field.name for field in fields(kind) if field.init and field.name != "variant")
    )


def write_template(path: Path, overwrite: bool = False, name: str = "template") -> None:
    """`overwrite` is for when the user has been asked, as a file dialog does."""
    if path.suffix.lower() != ".py":
        raise disk.cannot_save(path, Text("A bot's name must end in .py."))
    if os.path.lexists(path) and not overwrite:
        raise disk.cannot_save(path, Text("There is a file of that name already."))
    disk.write(path, paths.bundled("resources", f"bots/{name}.py").read_bytes())


class FunctionPlayer(Student):
    def __init__(self, function: Callable[..., object], handling: Handling) -> None:
        super().__init__()
        self.name = getattr(function, "__name__", type(function).__name__)
        self._function, self._handling = function, handling
        self._caller: Caller | None = None
        self._seeded = False

    def load(self, limit: Limit) -> None:
        if self._caller:
            return
        names = getattr(inspect.unwrap(self._function), "__globals__", {})
        program = _source_around(self._function, names)
        if self.name in program.functions and names.get(self.name) is self._function:
            self.convention = read(program, self.name, self.name, self._handling.side)
        else:
            self.convention = usual("function", _takes_a_board(self._function, self.name))
            names = {"function": self._function}
        self._caller = Caller(names, program, self.convention, self.name)

    def new_game(self) -> None:
        self._seeded = False

    def choose_move(
        self,
        position: Position,
        limit: Limit,
        rng: random.Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        if not self._seeded:
            self._seeded = True
            random.seed(rng.getrandbits(32))
        with self._calling(limit) as caller:
            move, self.written_move = caller.move(position)
        return faults.legal_cell(self.name, position, move)

    def count(self, position: Position, limit: Limit) -> int:
        with self._calling(limit) as caller:
            return caller.count(position)

    def find_faults(self, test: str, limit: Limit) -> list[HelperFault]:
        with self._calling(limit) as caller:
            return list(getattr(caller, test)())

    @contextmanager
    def _calling(self, limit: Limit) -> Iterator[Caller]:
        """The user's own board is put back afterwards."""
        self.load(limit)
        assert self._caller
        names, shared = self._caller.names, self.convention.shared
        board = {shared: names[shared]} if shared in names else {}
        try:
            yield self._caller
        except Forfeit:
            raise
        except Exception as error:
            file = getattr(getattr(self._function, "__code__", None), "co_filename", "")
            raise faults.raised(self.name, file, error) from error
        finally:
            names.update(board)


def _source_around(function: Callable[..., object], names: dict[str, Any]) -> Program:
    """The functions that stand beside it, and the constants that they use, as if in one file."""
    body: list[ast.stmt] = []
    for each in map(inspect.unwrap, filter(callable, list(names.values()))):
        if inspect.isfunction(each) and each.__globals__ is names:
            with suppress(OSError, SyntaxError):  # One that was typed at a prompt has no source.
                body += ast.parse(textwrap.dedent(inspect.getsource(each))).body
    constants: list[ast.stmt] = []
    for name in sorted((names_in(*body) | {"board", "EMPTY"}) & names.keys()):
        if isinstance(names[name], int | str | list | dict | None):
            with suppress(SyntaxError, ValueError):
                constants += ast.parse(f"{name} = {names[name]!r}").body
    return Program(ast.Module(constants + body, []))


def _takes_a_board(function: Callable[..., object], name: str) -> bool:
    """With no source, the names are all that there is to go by."""
    with suppress(ValueError):
        first = next(iter(inspect.signature(function).parameters), "")
        return "minimax" in name.lower() and not first.startswith("pos")
    return False
