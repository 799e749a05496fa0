"""What the Search tab asks of its worker thread, and the news that comes back."""

import time
from collections.abc import Callable
from typing import NamedTuple

from tictactoe.engine import Limit
from tictactoe.errors import TicTacToeError
from tictactoe.lab.experiment import Setup, experiment
from tictactoe.lab.trace import Trace
from tictactoe.rules import Position


class Counted(NamedTuple):
    nodes: int


class Saving(NamedTuple):
    """How many positions the search visits with one switch the other way."""

    switch: str
    nodes: int | None


class PaintThrottle:
    """Slows the counting of the savings while the tree is moving.

    Painting hands Python's lock to a busy thread hundreds of times a frame, and waits for it
    each time.
    """

    _SECONDS, _NAP_SECONDS = 0.25, 0.01

    def __init__(self) -> None:
        self._until = 0.0

    def note_painting(self) -> None:
        self._until = time.monotonic() + self._SECONDS

    def wait(self) -> None:
        """A short nap, so that a cancel is still prompt."""
        if time.monotonic() < self._until:
            time.sleep(self._NAP_SECONDS)


News = Counted | Trace | Saving | TicTacToeError


def trace_search(
    position: Position,
    setup: Setup,
    throttle: PaintThrottle,
    limit: Limit,
    report: Callable[[News], None],
) -> None:
    try:
        with experiment(position, setup, limit) as search:
            report(search.trace(lambda nodes: report(Counted(nodes))))
            for switch in search.switches_to_compare():
                flipped = search.setup.switches.flipped(switch)
                report(Saving(switch, search.count(flipped, throttle.wait)))
    except TicTacToeError as error:
        report(error)
