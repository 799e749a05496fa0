"""A plain function as a player. It runs in the caller's process, so no clock can stop it."""

import ast
import inspect
import random
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from tictactoe.engine import Analysis, Limit
from tictactoe.players import faults
from tictactoe.players.base import Forfeit, Handling
from tictactoe.players.students.calling import Caller, HelperFault, Student
from tictactoe.players.students.program import Program, names_in
from tictactoe.players.students.reading import read, usual
from tictactoe.rules import Cell, Position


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
