"""What the Search tab asks of the analysis thread, and the news that comes back."""

from collections.abc import Callable
from typing import NamedTuple

from tictactoe.coach.experiment import Setup, Switches, experiment
from tictactoe.coach.trace import Trace
from tictactoe.engine import Budget
from tictactoe.errors import TicTacToeError
from tictactoe.players import users_evaluation
from tictactoe.rules import Position


class Progress(NamedTuple):
    nodes: int


class Saving(NamedTuple):
    """How many positions the search visits with one switch the other way."""

    switch: str
    nodes: int | None


News = Progress | Trace | Saving | TicTacToeError


def trace_search(
    position: Position, setup: Setup, budget: Budget, report: Callable[[News], None]
) -> None:
    try:
        with experiment(position, setup, budget, users_evaluation) as search:
            report(search.trace(lambda nodes: report(Progress(nodes))))
            # The slowest to count go last.
            for switch in reversed(Switches._fields):
                if switch != "symmetry" or setup.switches.symmetry:
                    report(Saving(switch, search.count(setup.switches.flipped(switch))))
    except TicTacToeError as error:
        report(error)
