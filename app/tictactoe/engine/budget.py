"""How long a search may run, and the switches that end it from another thread."""

import math
import sys
import time
from collections.abc import Callable
from numbers import Real
from typing import cast

from tictactoe.errors import TimeLimitError
from tictactoe.text import Text, excerpt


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


class Budget:
    """A clock and a stop flag.

    `compiling` hears, as a fraction, how far the one-off compiling of the kernels has come.
    `nodes` limits each compiled search as a clock would, but alike on every machine.
    `usual_seconds` lets a compiled search stop early, unless the move is hard.
    """

    def __init__(
        self,
        seconds: float | None = None,
        compiling: Callable[[float], None] | None = None,
        nodes: int | None = None,
        usual_seconds: float = math.inf,
    ) -> None:
        self.nodes, self.usual_seconds = nodes, usual_seconds
        self.compiling = compiling
        self.cancelled = False
        self._hurried = False
        self._seconds = math.inf
        self.restart(seconds)

    def restart(self, seconds: float | None = None) -> None:
        """Start the clock again, with a new allowance if one is given."""
        if seconds is not None:
            self._seconds = checked_seconds(seconds)
        self._started = time.monotonic()

    def hurry(self) -> None:
        """Ask for the best answer so far."""
        self._hurried = True

    def cancel(self) -> None:
        """Make the search raise `Cancelled`."""
        self.cancelled = True

    @property
    def seconds(self) -> float:
        """The whole allowance, which is infinite if none was given."""
        return self._seconds

    @property
    def used(self) -> float:
        return time.monotonic() - self._started

    @property
    def remaining(self) -> float:
        if self.cancelled or self._hurried:
            return 0.0
        return max(0.0, self._seconds - self.used)

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled

    def check_clock(self) -> None:
        self.check()
        if not self.remaining:
            raise OutOfTime
