"""A game's clock, and a measure of time that stands still while the machine sleeps."""

import re
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, Self

from tictactoe.errors import TimeLimitError
from tictactoe.text import Text, excerpt, plain

CLOCK_TAG = "TimeControl"
MOST_MINUTES = MOST_INCREMENT = 600
_NUMBER = r"\s*+([0-9]{1,6}(?:[.,][0-9]{1,6})?)\s*+"
_CLOCK = re.compile(rf"{_NUMBER}(?:\+{_NUMBER})?")
_TICK_SECONDS, _SLEEP_SECONDS = 0.25, 2.0


TimeUsed = tuple[float, float]
"""How far X's clock and O's have run down, less their increments."""


class Clock(NamedTuple):
    """Each player's seconds for the whole game, and the seconds that each turn adds."""

    seconds: float
    increment: float = 0.0

    @classmethod
    def parse(cls, text: str, unit: int = 60) -> Self:
        """`5+3` is five minutes, and three seconds a move. A `unit` of 1 reads a `tag`."""
        if found := _CLOCK.fullmatch(plain(text)):
            first, increment = (float(number.replace(",", ".")) for number in found.groups("0"))
            if 0 < first * unit <= 60 * MOST_MINUTES and increment <= MOST_INCREMENT:
                return cls(round(first * unit, 6), increment)
        raise TimeLimitError(
            Text(
                '"{text}" is not a clock. Write minutes, and seconds a move, as in 5+3. '
                "Each can be up to {most}.",
                text=excerpt(text),
                most=MOST_MINUTES,
            )
        )

    @property
    def tag(self) -> str:
        """In seconds, as PGN has it."""
        return _joined(self.seconds, self.increment)

    def __str__(self) -> str:
        return _joined(self.seconds / 60, self.increment)


def _joined(*numbers: float) -> str:
    return "+".join(f"{number:.6f}".rstrip("0").rstrip(".") for number in numbers)


class AwakeTime:
    """Seconds that pass only while this process runs.

    Systems differ in whether their clocks count sleep. So a thread reads this one several times
    a second, and a long gap between two readings is left out.
    """

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._lock, self._now = threading.Lock(), now
        self._read_at, self._seconds = now(), 0.0

    def read(self) -> float:
        with self._lock:
            before, self._read_at = self._read_at, self._now()
            if self._read_at - before < _SLEEP_SECONDS:
                self._seconds += self._read_at - before
            return self._seconds

    def keep_reading(self) -> None:
        while True:
            self.read()
            time.sleep(_TICK_SECONDS)


def awake_seconds() -> float:
    """Like `time.monotonic`, without the time for which the machine slept."""
    return _shared().read()


@cache
def _shared() -> AwakeTime:
    awake = AwakeTime()
    threading.Thread(target=awake.keep_reading, name="clock", daemon=True).start()
    return awake
