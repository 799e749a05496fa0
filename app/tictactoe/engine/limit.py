"""How long a search may run, and the flag that ends it from another thread."""

import math
import sys
import time
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import Self, cast

from tictactoe.errors import TimeLimitError
from tictactoe.text import Text, excerpt

_MOVES_TO_PLAN_FOR, _SHARES_FOR_A_HARD_MOVE = 20, 2
_RESERVE_SECONDS = 0.5
"""Never planned with, since a busy machine can hold a search up."""


class Cancelled(Exception):
    """Nobody wants this search's answer any more."""


class OutOfTime(Exception):
    """The search should settle for what it has."""


def checked_seconds(seconds: object) -> float:
    if not isinstance(seconds, Real) or not 0 <= cast(float, seconds) <= sys.float_info.max:
        raise TimeLimitError(Text('"{value}" is not a number of seconds.', value=_quoted(seconds)))
    return float(seconds)


def _quoted(value: object) -> str:
    # Python refuses to print an integer of thousands of digits.
    is_huge = isinstance(value, int) and abs(value) > sys.float_info.max
    return "∞" if is_huge else excerpt(str(value))


class StopFlag:
    """The switch that ends a search from another thread."""

    def __init__(self) -> None:
        self.cancelled = False
        self.hurried = False

    def hurry(self) -> None:
        """Ask for the best answer so far."""
        self.hurried = True

    def cancel(self) -> None:
        """Make the search raise `Cancelled`."""
        self.cancelled = True

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled


@dataclass(frozen=True)
class Limit:
    """How far one search may go. With no limit at all, it runs until it has a proof."""

    seconds: float | None = None
    depth: int | None = None
    """A limit on the look-ahead, which also turns off the search for proofs."""
    nodes: int | None = None
    """Stops a compiled search as a clock would, but alike on every machine."""
    usual_seconds: float = math.inf
    """Lets a compiled search stop early, unless the move is hard."""
    stop: StopFlag = field(default_factory=StopFlag)

    def __post_init__(self) -> None:
        if self.seconds is not None:
            object.__setattr__(self, "seconds", checked_seconds(self.seconds))

    def on_clock(self, left: float, increment: float = 0.0) -> Self:
        """For one move, out of the seconds that are left for the whole game."""
        usable = max(0.0, left - _RESERVE_SECONDS)
        share = usable / _MOVES_TO_PLAN_FOR + increment
        most = min(_SHARES_FOR_A_HARD_MOVE * share, usable / 2)
        if self.seconds is not None:
            most = min(most, self.seconds)
        return replace(self, seconds=most, usual_seconds=share if share < most else math.inf)

    def scaled(self, factor: float) -> Self:
        """With the time and the nodes multiplied, and the same stop flag."""
        return replace(
            self,
            seconds=self.seconds and min(self.seconds * factor, sys.float_info.max),
            nodes=self.nodes and math.ceil(self.nodes * factor),
        )


class Timer:
    """The time that one search has used of its limit. It starts when it is made."""

    def __init__(self, limit: Limit) -> None:
        self._seconds = math.inf if limit.seconds is None else limit.seconds
        self._stop = limit.stop
        self._started = time.monotonic()

    @property
    def used(self) -> float:
        return time.monotonic() - self._started

    @property
    def remaining(self) -> float:
        if self._stop.cancelled or self._stop.hurried:
            return 0.0
        return max(0.0, self._seconds - self.used)

    def check(self) -> None:
        """Raises `Cancelled` or `OutOfTime`."""
        self._stop.check()
        if not self.remaining:
            raise OutOfTime
