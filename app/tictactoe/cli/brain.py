"""The Gomocup protocol, through which tournament managers and other programs play us."""

import math
import os
import re
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from queue import Queue
from random import Random

from tictactoe import engine
from tictactoe.errors import TicTacToeError
from tictactoe.game.opening_rules import ADD, COLOURS, SWAP2, OpeningState, follow
from tictactoe.level import Level, find_level
from tictactoe.players import opening_choices
from tictactoe.players.line_reader import read_lines
from tictactoe.rules import Cell, FiveRule, Grid, Mark, Variant, five_in_a_row
from tictactoe.rules.in_a_row import SIDES
from tictactoe.text import excerpt
from tictactoe.version import __version__

_DEFAULT_TURN_MS = 2000
# Of a move's time, some goes to the pipes and to winding the search up.
_USABLE_SHARE, _MARGIN_SECONDS = 0.9, 0.03
_KNOWN_RULES = "only rules 0 (free style), 1 (exactly five) and 4 (renju) are played here"
_BYTES_BESIDE_THE_TABLE = 120 << 20
_OWN, _OPPONENTS = 1, 2
_MOST_STONES = SIDES[-1] ** 2
_LONGEST_LINE, _MOST_LINES_AHEAD = 10_000, 1000


class _Refused(Exception):
    pass


class _Input(Iterator[str]):
    """The manager's lines."""

    def __init__(self) -> None:
        self.sent_at = self._started_at = time.monotonic() - time.process_time()
        """When the latest line came. Some managers ask for a move without waiting for OK, so what
        is there already counts from when this process started."""
        self._listening_at = time.monotonic()
        self._lines: Queue[tuple[float, bytes] | None] = Queue(_MOST_LINES_AHEAD)
        if sys.stdin:
            read_lines(0, self._take, _LONGEST_LINE, partial(self._lines.put, None))
        else:
            self._lines.put(None)

    def __next__(self) -> str:
        if not (found := self._lines.get()):
            self._lines.put(None)
            raise StopIteration
        self.sent_at, line = found
        return line.decode(errors="replace").strip().lstrip("\ufeff")

    def _take(self, lines: list[bytes]) -> None:
        now = time.monotonic()
        was_there = now - self._listening_at < _MARGIN_SECONDS
        for line in lines:
            self._lines.put((self._started_at if was_there else now, line))


def run(arguments: Namespace) -> None:
    lines = _Input()
    level = find_level(arguments.level or Level.BEST)
    brain = Brain(level, Random(arguments.seed), lines, lambda: lines.sent_at)
    for line in lines:
        reply = brain.answer(line) if line else ""
        if brain.ended:
            break
        if reply:
            print(reply.encode("ascii", "replace").decode(), flush=True)


class Brain:
    """The protocol's commands. A refused line changes nothing.

    `lines` is the input, from which BOARD reads its stones, and `sent_at` says when the latest of
    them was sent.
    """

    def __init__(
        self,
        level: Level,
        rng: Random,
        lines: Iterator[str],
        sent_at: Callable[[], float] = time.monotonic,
    ) -> None:
        self.ended = False
        self._level, self._rng, self._lines, self._sent_at = level, rng, lines, sent_at
        self._moved_at = -math.inf
        self._grid: Grid | None = None
        self._memory = engine.SearchMemory()
        self._stones: dict[Cell, int] = {}
        self._info = {
            "timeout_turn": _DEFAULT_TURN_MS,
            "timeout_match": 0,
            "max_memory": 0,
            "thread_num": 1,
            "rule": 0,
        }
        self._time_left: float | None = None
        self._handlers: dict[str, Callable[[str], str]] = {
            "START": lambda text: self._start(*_numbers(text, 1) * 2),
            "RECTSTART": lambda text: self._start(*_numbers(text, 2)),
            "RESTART": lambda _: self._start(*self._started()),
            "TAKEBACK": self._take_back,
            "BEGIN": lambda _: self._move(self._stones),
            "TURN": self._turn,
            "PLAY": self._play,
            "BOARD": self._board,
            "SWAP2BOARD": self._swap2_board,
            "INFO": self._take_info,
            "ABOUT": lambda _: f'name="tictactoe", version="{__version__}"',
            "END": self._end,
        }

    def answer(self, line: str) -> str:
        command, *rest = line.split(maxsplit=1) or [""]
        handler = self._handlers.get(command.upper())
        if not handler:
            return f"UNKNOWN {excerpt(command)}"
        try:
            return handler("".join(rest))
        except (_Refused, TicTacToeError) as error:
            return f"ERROR {error}"

    def _start(self, width: int, height: int) -> str:
        self._warm_up(Grid(width, height))
        self._grid, self._stones, self._time_left = Grid(width, height), {}, None
        self._memory = engine.SearchMemory()
        return "OK"

    def _warm_up(self, grid: Grid) -> None:
        """A first search fills the tables off the clock."""
        variant = self._game(grid) or five_in_a_row(*grid, FiveRule.FREE_STYLE)
        engine.analyze(variant.start(), engine.Limit(0))

    def _game(self, grid: Grid) -> Variant | None:
        rule = self._info["rule"]
        return five_in_a_row(*grid, FiveRule(rule)) if rule in tuple(FiveRule) else None

    def _started(self) -> Grid:
        if not self._grid:
            raise _Refused("send START first")
        return self._grid

    def _cell(self, x: int, y: int) -> Cell:
        grid = self._started()
        if not grid.contains(x, y):
            raise _Refused(f"{x},{y} is off the board")
        return grid.cell(x, y)

    def _with_stone(self, stones: dict[Cell, int], x: int, y: int, owner: int) -> dict[Cell, int]:
        if self._cell(x, y) in stones:
            raise _Refused(f"{x},{y} is taken")
        if owner not in (_OWN, _OPPONENTS):
            raise _Refused(f"a stone is 1 or 2, not {owner}")
        return stones | {self._cell(x, y): owner}

    def _turn(self, text: str) -> str:
        x, y = _numbers(text, 2)
        return self._move(self._with_stone(self._stones, x, y, _OPPONENTS))

    def _play(self, text: str) -> str:
        x, y = _numbers(text, 2)
        self._stones = self._with_stone(self._stones, x, y, _OWN)
        return f"{x},{y}"

    def _take_back(self, text: str) -> str:
        if not self._stones.pop(self._cell(*_numbers(text, 2)), None):
            raise _Refused(f"{excerpt(text)} is empty")
        return "OK"

    def _rows(self) -> list[str] | None:
        """The lines up to DONE. None if the manager ends the program first."""
        rows: list[str] = []
        for line in self._lines:
            if line.upper() == "DONE":
                return rows
            if line.upper() == "END":
                break
            # One more than fit on any board, so that too many are still refused.
            rows += [line] if line and len(rows) <= _MOST_STONES else []
        self._end("")
        return None

    def _board(self, _: str) -> str:
        stones: dict[Cell, int] = {}
        if (rows := self._rows()) is None:
            return ""
        for row in rows:
            stones = self._with_stone(stones, *_numbers(row, 3))
        return self._move(stones)

    def _swap2_board(self, _: str) -> str:
        """To no stones, three. To others, SWAP takes Black, one stone White, and two neither."""
        if (rows := self._rows()) is None:
            return ""
        variant, begun = self._variant(), self._asked_at()
        # Some managers add each stone's owner, which its turn tells already.
        places = (_numbers(",".join(row.split(",")[:2]), 2) for row in rows)
        names = variant.grid.names(self._cell(*place) for place in places)
        if len(names) not in (0, 3, 5):
            raise _Refused("Swap2 has 0, 3 or 5 stones")
        opening = follow(SWAP2, variant, (*names[:3], ADD, *names[3:]) if names[3:] else names)
        # A colour is followed by a move or by two stones, which need time too.
        opening = self._chosen(opening, begun, 0.5 if names else 1)
        if opening.choices[-1] == ADD:
            opening = self._chosen(opening, begun, 1)
        white = opening.choices[-1] == COLOURS[Mark.O]
        stones = {
            cell: _OPPONENTS if (ply + white) % 2 else _OWN
            for ply, cell in enumerate(opening.moves)
        }
        if white:
            return self._move(stones)
        self._answered(stones, begun)
        added = map(variant.grid.locate, opening.moves[len(names) :])
        return " ".join(f"{x},{y}" for x, y in added) or "SWAP"

    def _chosen(self, opening: OpeningState, begun: float, share: float) -> OpeningState:
        limit = self._limit(time.monotonic() - begun).scaled(share)
        words = opening_choices.choose(opening, self._level, limit, self._rng)
        return opening.after(*words)

    def _variant(self) -> Variant:
        if not (variant := self._game(self._started())):
            raise _Refused(_KNOWN_RULES)
        return variant

    def _asked_at(self) -> float:
        return max(self._sent_at(), self._moved_at)

    def _move(self, stones: dict[Cell, int]) -> str:
        variant, begun = self._variant(), self._asked_at()
        own, theirs = (
            sum(1 << c for c in stones if stones[c] == who) for who in (_OWN, _OPPONENTS)
        )
        # The protocol names no colours. Whoever is to move with fewer stones moved second.
        if own.bit_count() < theirs.bit_count():
            position = variant.set_up(theirs, own, Mark.O)
        else:
            position = variant.set_up(own, theirs, Mark.X)
        if position.outcome:
            raise _Refused("the game is over")
        allowed = self._info["max_memory"]
        self._memory.most_bytes = allowed - _BYTES_BESIDE_THE_TABLE if allowed > 0 else None
        threads = min(self._info["thread_num"], os.cpu_count() or 1)
        cell = engine.choose_move(
            position,
            self._level,
            self._limit(time.monotonic() - begun),
            self._rng,
            memory=self._memory,
            threads=threads,
        )
        self._answered(stones | {cell: _OWN}, begun)
        return "{},{}".format(*variant.grid.locate(cell))

    def _answered(self, stones: dict[Cell, int], begun: float) -> None:
        self._stones, self._moved_at = stones, time.monotonic()
        if (left := self._match_time_left()) is not None:
            self._time_left = left - 1000 * (self._moved_at - begun)

    def _match_time_left(self) -> float | None:
        return (self._info["timeout_match"] or None) if self._time_left is None else self._time_left

    def _limit(self, seconds_gone: float) -> engine.Limit:
        """Saving time is worth it only where the match's clock is tighter than the turn's."""
        limit = engine.Limit(max(0, self._info["timeout_turn"]) / 1000)
        if (left := self._match_time_left()) is not None:
            limit = limit.on_clock(left / 1000)
        seconds = _USABLE_SHARE * (limit.seconds or 0) - _MARGIN_SECONDS - seconds_gone
        return replace(limit, seconds=max(0.0, seconds))

    def _take_info(self, text: str) -> str:
        key, *value = text.lower().split(maxsplit=1) or [""]
        if key == "time_left":
            self._time_left = _numbers("".join(value), 1)[0]
        elif key in self._info:
            self._info[key] = _numbers("".join(value), 1)[0]
        if key == "rule" and self._info[key] not in tuple(FiveRule):
            # INFO has no reply, so the refusal proper has to wait for the next request to move.
            return f"MESSAGE {_KNOWN_RULES}"
        if key == "rule" and self._grid:
            self._warm_up(self._grid)
        return ""

    def _end(self, _: str) -> str:
        self.ended = True
        return ""


def _numbers(text: str, count: int) -> list[int]:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != count or not all(re.fullmatch(r"-?[0-9]{1,18}", part) for part in parts):
        raise _Refused(f'expected {",".join("n" * count)}, not "{excerpt(text)}"')
    return [int(part) for part in parts]
