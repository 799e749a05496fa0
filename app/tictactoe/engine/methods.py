"""Which search suits which game. A game that is not listed gets the readable one."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from tictactoe.engine.budget import Budget
from tictactoe.engine.results import Analysis, Query
from tictactoe.on_demand import OnDemand
from tictactoe.rules import Game, Position
from tictactoe.rules.exactly_five import Renju, Standard
from tictactoe.rules.in_a_row import Classic, Gomoku, InARow
from tictactoe.rules.misere import Misere
from tictactoe.rules.ultimate import Ultimate
from tictactoe.rules.vanishing import Vanishing

if TYPE_CHECKING:
    from tictactoe.engine import deepening, exact, retrograde
else:
    # The window asks at launch which method its game has, long before it needs a search.
    deepening, exact, retrograde = (
        OnDemand(f"tictactoe.engine.{name}") for name in ("deepening", "exact", "retrograde")
    )


class Method(NamedTuple):
    search: Callable[[Position, Budget, Query], Analysis] = lambda *ask: deepening.analyze(*ask)
    solver: Callable[[Position, Budget], "exact.ExactSolver"] | None = None
    """Answers instead of `search` whenever the look-ahead is not limited."""
    compiled: bool = False


def prepare_kernels(budget: Budget) -> None:
    """Compile the kernels if need be, and load them. The clock starts afterwards."""
    from tictactoe.engine.kernels import cache

    cache.load(budget)
    budget.restart()


def is_ready(game: Game) -> bool:
    """Whether the game's search can start now. If not, its kernels are being compiled."""
    if not method_for(game).compiled:
        return True
    from tictactoe.engine.kernels import cache

    return cache.is_ready()


def _kernel_search(package: str, position: Position, budget: Budget, query: Query) -> Analysis:
    prepare_kernels(budget)
    from tictactoe.engine.kernels import driver

    kernel = import_module(f"tictactoe.engine.kernels.{package}.adapter").Adapter
    return driver.analyze(kernel, position, budget, query)


_METHODS: dict[type[Game], Method] = {
    Classic: Method(solver=lambda *ask: exact.AlphaBetaSolver(*ask)),
    Vanishing: Method(solver=lambda *ask: retrograde.RetrogradeSolver(*ask)),
    InARow: Method(partial(_kernel_search, "rows"), compiled=True),
    Ultimate: Method(partial(_kernel_search, "ultimate"), compiled=True),
}
_METHODS[Misere] = _METHODS[Classic]
_METHODS |= dict.fromkeys((Gomoku, Standard, Renju), _METHODS[InARow])


def method_for(game: Game) -> Method:
    # By exact class: a subclass may change the rules that a kernel has built in.
    return _METHODS.get(type(game), Method())
