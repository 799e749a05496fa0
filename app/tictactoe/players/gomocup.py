"""A program that speaks the Gomocup protocol, as a player. `cli/brain.py` is the other end."""

import math
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from random import Random

from tictactoe.engine import Analysis, Limit
from tictactoe.errors import IllegalMoveError, TicTacToeError
from tictactoe.game.clock import Clock
from tictactoe.game.game import Answer, PlayedGame
from tictactoe.game.opening_rules import ADD, COLOURS, SWAP2, Need, OpeningState
from tictactoe.game.record import GameRecord
from tictactoe.players import faults
from tictactoe.players.base import Forfeit, Player
from tictactoe.players.child import LOADING_SECONDS, Child, version
from tictactoe.rules import Cell, FiveRule, Grid, Mark, Position, Variant, cells_in
from tictactoe.text import Text, printable

_CONFIRMING_SECONDS, _ENDING_SECONDS = 2.0, 1.0
_LONGEST_TURN_SECONDS = 3600
_NO_MATCH_LIMIT = 2**31 - 1
# Rapfi drops whatever arrives in the moment after it has printed its move.
_DEAF_SECONDS = 0.03
_OK = re.compile(rb"OK\b.*", re.I)
_MOVE = re.compile(rb"(SUGGEST +)?((-?\d{1,9}) *, *(-?\d{1,9}))", re.I)
_SWAP2_REPLY = re.compile(rb"SWAP|(?:-?\d{1,9} *, *-?\d{1,9}[ \t]*){1,3}", re.I)
_ERROR = re.compile(rb"ERROR\b.*", re.I)
_SWAP2_REPLY_OR_ERROR = re.compile(_SWAP2_REPLY.pattern + b"|" + _ERROR.pattern, re.I)
_REFUSAL = re.compile(rb"(ERROR|UNKNOWN)\b.*", re.I)
_OWN, _OPPONENTS = 1, 2


class GomocupProgram(Player):
    """`info` holds more INFO keys for it, such as max_node. `file` is run with `arguments`."""

    def __init__(
        self, file: Path, info: Mapping[str, object] | None = None, arguments: Sequence[str] = ()
    ) -> None:
        super().__init__()
        interpreter = [sys.executable, "-u"] if file.suffix.lower() == ".py" else []
        self._command = [*interpreter, str(file.absolute()), *arguments]
        self._file = brain_file(file.absolute(), arguments)
        self._name = printable(self._file.name)
        self._info = dict(info or {})
        self._child: Child | None = None
        self._game: Variant | None = None
        self._version: tuple[int, int] | None = None
        self._board: Position | None = None
        """The position on the program's own board. None stands for a game that it must forget."""
        self._record: GameRecord | None = None
        """The game that it was last asked about, which has the order of play."""
        self._listens_at = 0.0
        self._clock = {"timeout_match": 0, "time_left": _NO_MATCH_LIMIT}
        self._wants_owners = False
        """Rapfi refuses the stones of SWAP2BOARD unless each has its owner, as in BOARD."""
        self._promised: dict[Position, Cell] = {}
        """The move with which it has just taken White at Swap2."""

    def answer(
        self,
        game: PlayedGame,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Answer:
        self._record = game.record
        return super().answer(game, limit, rng, progress)

    def choose_move(
        self,
        position: Position,
        limit: Limit,
        rng: Random,
        progress: Callable[[Analysis], None] | None = None,
    ) -> Cell:
        if position in self._promised:
            return self._promised.pop(position)
        with self._asking(position, limit):
            cell = self._move(position, limit)
        self._board = position.after(cell)
        return cell

    def choose_in_opening(
        self, opening: OpeningState, limit: Limit, rng: Random
    ) -> tuple[str, ...]:
        """The protocol knows Swap2 alone, and asks for all of a player's stones at once."""
        assert opening.step
        if opening.rule is not SWAP2 or (opening.choices and opening.step.need is Need.STONE):
            return super().choose_in_opening(opening, limit, rng)
        grid = opening.position.variant.grid
        stones = ["{},{}".format(*grid.locate(cell)) for cell in opening.moves]
        if self._wants_owners:
            stones = [f"{stone},{_OWN if n % 2 else _OPPONENTS}" for n, stone in enumerate(stones)]
        with self._asking(opening.position, limit):
            wanted = _SWAP2_REPLY if self._wants_owners or not stones else _SWAP2_REPLY_OR_ERROR
            reply = self._ask(["SWAP2BOARD", *stones, "DONE"], wanted, _REFUSAL, limit)[0]
        if _ERROR.fullmatch(reply):
            self._wants_owners = True
            self._stop()
            return self.choose_in_opening(opening, limit, rng)
        self._board = None  # Programs differ in what their board holds now.
        try:
            return self._swap2_choices(opening, reply)
        except TicTacToeError as error:
            raise faults.illegal(self._name, error) from None

    def limit_on_clock(self, limit: Limit, left: float, clock: Clock) -> Limit:
        """It is told of the clock. Not every program heeds that, so its turns are limited too."""
        self._clock = {"timeout_match": round(1000 * clock.seconds), "time_left": int(1000 * left)}
        return limit.on_clock(left, clock.increment)

    def new_game(self) -> None:
        self._board, self._promised = None, {}
        self._clock = {"timeout_match": 0, "time_left": _NO_MATCH_LIMIT}

    @contextmanager
    def _asking(self, position: Position, limit: Limit) -> Iterator[None]:
        """Has the program ready, and stops it if anything goes wrong."""
        if why := refusal(self._name, position):
            raise Forfeit(why)
        limit.stop.check()
        try:
            self._prepare(position.variant, limit)
            yield
        except BaseException:
            self._stop()
            raise
        self._listens_at = time.monotonic() + _DEAF_SECONDS

    def _swap2_choices(self, opening: OpeningState, reply: bytes) -> tuple[str, ...]:
        position, grid = opening.position, opening.position.variant.grid
        cells = [_cell(grid, found) for found in _MOVE.finditer(reply)]
        if len(cells) not in {0: (3,), 3: (0, 1, 2), 5: (0, 1)}[len(opening.moves)]:
            raise IllegalMoveError(Text("That is not a choice at this step of Swap2."))
        if len(cells) == 1:
            position.check(cells[0])
            self._promised = {position: cells[0]}
        first = (COLOURS[Mark.X],), (COLOURS[Mark.O],), (ADD,), ()
        words = first[len(cells)] + (grid.names(cells) if len(cells) > 1 else ())
        opening.after(*words)
        return words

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
        # Programs look for their weights in the folder that they start in.
        self._child = Child(
            self._name, self._command, lambda line: self.on_print(line), cwd=self._file.parent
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
        self._send(["RESTART"], _CONFIRMING_SECONDS)
        self._board = self._game.start()
        try:
            return bool(self._await(_OK, _REFUSAL, limit))
        except Forfeit:
            return False

    def _move(self, position: Position, limit: Limit) -> Cell:
        assert self._child and self._board
        is_known = self._record and self._record.position == position
        record = self._record if is_known and self._record else GameRecord.replay(position)
        found = self._ask(_request(self._board, record), _MOVE, _ERROR, limit)
        if found[1]:
            # A suggested move is not on the program's board until it is told to play it.
            self._send([f"PLAY {int(found[3])},{int(found[4])}"], _CONFIRMING_SECONDS)
            if not self._await(_MOVE, _REFUSAL, limit):
                raise self._child.forfeit(faults.too_slow(self._name, _CONFIRMING_SECONDS))
        try:
            position.check(cell := _cell(position.variant.grid, found))
        except TicTacToeError as error:
            raise faults.illegal(self._name, error) from None
        return cell

    def _ask(
        self,
        request: Iterable[str],
        wanted: re.Pattern[bytes],
        refused: re.Pattern[bytes],
        limit: Limit,
    ) -> re.Match[bytes]:
        """Tell it its time, send the request, and wait that long for the answer."""
        assert self._child and self._game
        seconds = min(math.inf if limit.seconds is None else limit.seconds, _LONGEST_TURN_SECONDS)
        info: Mapping[str, object] = {"timeout_turn": round(seconds * 1000), **self._clock}
        # A program may clear its tables when it is told the rule, so it is told once a game.
        if self._board == self._game.start():
            info = {"rule": int(self._game.five_rule or 0), **info, **self._info}
        self._send([*(f"INFO {key} {value}" for key, value in info.items()), *request], seconds)
        if not (found := self._await(wanted, refused, limit)):
            raise self._child.forfeit(faults.too_slow(self._name, seconds))
        return found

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


def brain_file(program: Path, arguments: Sequence[str]) -> Path:
    """The file that plays. It is an argument if the program only runs it, as `java` does."""
    files = (path for path in map(Path, arguments) if path.is_absolute())
    return next((f for f in files if f.suffix == ".jar" or f.name.startswith("pbrain")), program)


def refusal(name: str, position: Position) -> Text | None:
    """Why a program cannot play from this position, or None if it can."""
    variant = position.variant
    if variant.five_rule is None:
        return Text(
            "{name} is a Gomocup program, so it plays only five in a row, not {game}.",
            name=name,
            game=variant.name,
        )
    lead = position.crosses.bit_count() - position.noughts.bit_count()
    if variant.five_rule is FiveRule.RENJU and lead != (position.to_move is Mark.O):
        return Text(
            "{name} is a Gomocup program, which tells its colour by counting the stones. "
            "From this uneven position of Renju it could take itself for the wrong one.",
            name=name,
        )
    return None


def _cell(grid: Grid, move: re.Match[bytes]) -> Cell:
    return grid.checked_cell(int(move[3]), int(move[4]), move[2].decode())


def _request(known: Position, record: GameRecord) -> Iterator[str]:
    """The shortest way to ask for a move, given what is on the program's board."""
    position = record.position
    grid, me = position.variant.grid, position.to_move
    new = position.marks(me.other) ^ known.marks(me.other)
    follows = known.to_move is me.other and known.marks(me) == position.marks(me)
    if position == known == position.variant.start():
        yield "BEGIN"
    elif follows and new.bit_count() == 1 and new & known.free():
        yield "TURN {},{}".format(*grid.locate(new.bit_length() - 1))
    else:
        yield "BOARD"
        for cell in (*_as_if_played(record.start), *record.moves):
            owner = _OWN if position.mark_at(cell) is me else _OPPONENTS
            yield "{},{},{}".format(*grid.locate(cell), owner)
        yield "DONE"


def _as_if_played(start: Position) -> list[Cell]:
    """The protocol has no word for colours or turns. Programs take the first stone for Black's,
    and move for the side that did not play the last."""
    pairs = zip_longest(*(cells_in(start.marks(mark)) for mark in Mark))
    cells = [cell for pair in pairs for cell in pair if cell is not None]
    last = cells_in(start.marks(start.to_move.other))[-1:]
    return sorted(cells, key=lambda cell: cell in last)
