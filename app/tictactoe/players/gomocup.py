"""A program that speaks the Gomocup protocol, as a player. `cli/brain.py` is the other end."""

import math
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import zip_longest
from pathlib import Path
from random import Random

from tictactoe.engine import Analysis, Limit, prepare_kernels
from tictactoe.errors import TicTacToeError
from tictactoe.players import faults
from tictactoe.players.base import Forfeit, Player
from tictactoe.players.child import LOADING_SECONDS, Child, version
from tictactoe.rules import Cell, Mark, Position, Variant, cells_in
from tictactoe.text import Text, printable

_OUR_OWN = "pbrain-tictactoe"
_RESTARTING_SECONDS, _ENDING_SECONDS = 2.0, 0.1
_LONGEST_TURN_SECONDS = 3600
_NO_MATCH_LIMIT = 2**31 - 1
# Rapfi drops whatever arrives in the moment after it has printed its move.
_DEAF_SECONDS = 0.03
_OK = re.compile(rb"OK\b.*", re.I)
_MOVE = re.compile(rb"(-?\d{1,9}) *, *(-?\d{1,9})")
_ERROR = re.compile(rb"ERROR\b.*", re.I)
_REFUSAL = re.compile(rb"(ERROR|UNKNOWN)\b.*", re.I)
_OWN, _OPPONENTS = 1, 2


class GomocupProgram(Player):
    """`info` holds more INFO keys for it, such as max_node."""

    def __init__(self, file: Path, info: Mapping[str, object] | None = None) -> None:
        super().__init__()
        self._file, self._name = file.absolute(), printable(file.name)
        self._info = dict(info or {})
        self._child: Child | None = None
        self._game: Variant | None = None
        self._version: tuple[int, int] | None = None
        self._board: Position | None = None
        """The position on the program's own board. None stands for a game that it must forget."""
        self._listens_at = 0.0

    def choose_move(
        self,
        position: Position,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        seconds = min(math.inf if limit.seconds is None else limit.seconds, _LONGEST_TURN_SECONDS)
        if why := refusal(self._name, position.variant):
            raise Forfeit(why)
        limit.stop.check()
        try:
            self._prepare(position.variant, limit)
            cell = self._move(position, seconds, limit)
        except BaseException:
            self._stop()
            raise
        self._board, self._listens_at = position.after(cell), time.monotonic() + _DEAF_SECONDS
        return cell

    def new_game(self) -> None:
        self._board = None

    def close(self) -> None:
        if self._child:
            self._send(["END"], _ENDING_SECONDS)
        self._stop(_ENDING_SECONDS)

    def _stop(self, grace_seconds: float = 0.0) -> None:
        child, self._child = self._child, None
        if child:
            child.close(grace_seconds)

    def _prepare(self, variant: Variant, limit: Limit) -> None:
        if self._child and variant == self._game and (self._board or self._restarts(limit)):
            return
        self.close()
        self._game, self._board, self._version = variant, variant.start(), version(self._file)
        if self._file.stem == _OUR_OWN:
            prepare_kernels(limit)  # Or its first start would go on compiling them, and be late.
        interpreter = [sys.executable, "-u"] if self._file.suffix.lower() == ".py" else []
        # Programs look for their weights in the folder that they start in.
        self._child = Child(
            self._name,
            [*interpreter, str(self._file)],
            lambda line: self.on_print(line),
            self._file.parent,
        )
        width, height = variant.grid
        start = f"START {width}" if width == height else f"RECTSTART {width},{height}"
        self._send([start], LOADING_SECONDS)
        if not self._await(_OK, _REFUSAL, limit):
            raise self._child.forfeit(faults.slow_to_start(self._name, LOADING_SECONDS))

    def _restarts(self, limit: Limit) -> bool:
        """RESTART is optional in the protocol. A program without it is started anew."""
        if not self._game or version(self._file) != self._version:
            return False
        self._send(["RESTART"], _RESTARTING_SECONDS)
        self._board = self._game.start()
        try:
            return bool(self._await(_OK, _REFUSAL, limit))
        except Forfeit:
            return False

    def _move(self, position: Position, seconds: float, limit: Limit) -> Cell:
        assert self._child and self._board
        info = {
            "timeout_turn": round(seconds * 1000),
            "timeout_match": 0,
            "time_left": _NO_MATCH_LIMIT,
        }
        settings: Mapping[str, object] = info
        # A program may clear its tables when it is told the rule, so it is told once a game.
        if self._board == position.variant.start():
            settings = {"rule": int(position.variant.five_rule or 0), **info, **self._info}
        lines = [f"INFO {key} {value}" for key, value in settings.items()]
        self._send([*lines, *_request(self._board, position)], seconds)
        found = self._await(_MOVE, _ERROR, limit)
        if not found:
            raise self._child.forfeit(faults.too_slow(self._name, seconds))
        try:
            cell = position.variant.grid.checked_cell(
                int(found[1]), int(found[2]), found[0].decode()
            )
            position.check(cell)
        except TicTacToeError as error:
            raise faults.illegal(self._name, error) from None
        return cell

    def _send(self, lines: Iterable[str], seconds: float) -> None:
        assert self._child
        time.sleep(max(0.0, self._listens_at - time.monotonic()))
        self._child.ask("".join(f"{line}{os.linesep}" for line in lines).encode(), seconds)

    def _await(
        self, wanted: re.Pattern[bytes], refused: re.Pattern[bytes], limit: Limit
    ) -> re.Match[bytes] | None:
        """The wanted answer, or None once time is up. Any other line is the program's chatter."""
        assert self._child
        while (line := self._child.answer(limit)) is not None:
            if found := wanted.fullmatch(line.strip()):
                return found
            self._child.show(line.removeprefix(b"MESSAGE "))
            if refused.fullmatch(line.strip()):
                raise self._child.forfeit(Text("{name} refused to play.", name=self._name))
        return None


def refusal(name: str, variant: Variant) -> Text | None:
    """Why a program cannot play this game, or None if it can."""
    if variant.five_rule is not None:
        return None
    return Text(
        "{name} is a Gomocup program, so it plays only five in a row, not {game}.",
        name=name,
        game=variant.name,
    )


def _request(known: Position, position: Position) -> Iterator[str]:
    """The shortest way to ask for a move, given what is on the program's board."""
    grid, me = position.variant.grid, position.to_move
    new = position.marks(me.other) ^ known.marks(me.other)
    follows = known.to_move is me.other and known.marks(me) == position.marks(me)
    if position == known == position.variant.start():
        yield "BEGIN"
    elif follows and new.bit_count() == 1 and new & known.free():
        yield "TURN {},{}".format(*grid.locate(new.bit_length() - 1))
    else:
        yield "BOARD"
        # The protocol has no word for colours. Programs take them from the order: Black's first.
        for cells in zip_longest(*(cells_in(position.marks(mark)) for mark in Mark)):
            for mark, cell in zip(Mark, cells, strict=True):
                if cell is not None:
                    yield "{},{},{}".format(*grid.locate(cell), _OWN if mark is me else _OPPONENTS)
        yield "DONE"
