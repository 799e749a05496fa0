"""Which search suits which game. A game that is not listed gets the readable one."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import NamedTuple

from tictactoe.engine import deepening, exact
from tictactoe.engine.limit import Limit
from tictactoe.engine.results import Analysis, ForcedWin, Query
from tictactoe.rules import Cell, Mark, Position, Variant
from tictactoe.rules.exactly_five import Renju, Standard
from tictactoe.rules.in_a_row import Classic, Gomoku, InARow
from tictactoe.rules.misere import Misere
from tictactoe.rules.ultimate import Ultimate
from tictactoe.rules.vanishing import Vanishing


class Method(NamedTuple):
    search: Callable[[Position, Limit, Query], Analysis] = deepening.analyze
    solver: Callable[[Position, Limit], exact.ExactSolver] | None = None
    """Answers instead of `search` whenever the look-ahead is not limited."""
    compiled: bool = False


def depth_limited_prover(
    variant: Variant,
) -> Callable[[Position, Cell | None, Mark, int, Limit], bool | None]:
    """A new `DepthLimitedProver.wins`. A table's keys say nothing of the rules: one for a game."""
    from tictactoe.engine.kernels.driver import DepthLimitedProver

    return DepthLimitedProver().wins


def find_vcf(position: Position, limit: Limit) -> ForcedWin:
    """A win by continuous fours. If the search finishes without one, there is none."""
    return _forced_win(position, limit, threes=False)


def find_vct(position: Position, limit: Limit) -> ForcedWin:
    """A win by continuous threats: fours, threes, and moves that prepare a run of fours.

    The search passes over some unlikely threats, so to finish without a win proves nothing.
    """
    return _forced_win(position, limit, threes=True)


def _forced_win(position: Position, limit: Limit, threes: bool) -> ForcedWin:
    if method_for(position.variant) is not _METHODS[InARow]:
        raise ValueError(f"{position.variant.name} has no search for wins by threats")
    if position.outcome:
        return ForcedWin((), None, True, 0)
    from tictactoe.engine.kernels import driver
    from tictactoe.engine.kernels.rows.adapter import Adapter

    return driver.forced_win(Adapter, position, limit, threes)


def _kernel_search(package: str, position: Position, limit: Limit, query: Query) -> Analysis:
    from tictactoe.engine.kernels import driver

    kernel = import_module(f"tictactoe.engine.kernels.{package}.adapter").Adapter
    return driver.analyze(kernel, position, limit, query)


_METHODS: dict[type[Variant], Method] = {
    Classic: Method(solver=exact.AlphaBetaSolver),
    Vanishing: Method(solver=exact.RetrogradeSolver),
    InARow: Method(partial(_kernel_search, "rows"), compiled=True),
    Ultimate: Method(partial(_kernel_search, "ultimate"), compiled=True),
}
_METHODS[Misere] = _METHODS[Classic]
_METHODS |= dict.fromkeys((Gomoku, Standard, Renju), _METHODS[InARow])


def method_for(variant: Variant) -> Method:
    # By exact class: a subclass may change the rules that a kernel has built in.
    return _METHODS.get(type(variant), Method())
