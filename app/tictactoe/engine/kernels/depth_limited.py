"""Whether a side can force a win within so many plies. Unlike the engine's, a no is a proof too."""

from tictactoe.engine import Limit, Timer
from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.memory import NO_WIN, Memory, interrupted
from tictactoe.engine.kernels.rows.adapter import Adapter as RowsKernel
from tictactoe.engine.kernels.ultimate.adapter import Adapter as UltimateKernel
from tictactoe.rules import Cell, Mark, Position

_SLOTS = 1 << 18
_NODES_BETWEEN_CHECKS = 50_000


class DepthLimitedProver:
    """The kernels' exhaustive search, with a table that is kept for the positions of one game."""

    def __init__(self) -> None:
        self._memory = Memory.zeroed()
        self._memory.slot_mask = _SLOTS - 1
        self._loaded: tuple[Position, Kernel] | None = None

    def wins(
        self, position: Position, move: Cell | None, winner: Mark, plies: int, limit: Limit
    ) -> bool | None:
        """None if the limit is too short to tell. `move` is among the plies, and ends no game."""
        if self._loaded is None or self._loaded[0] != position:
            kind = UltimateKernel if position.regions() else RowsKernel
            self._loaded = position, kind(position, self._memory)
        kernel = self._loaded[1]
        if move is None:
            return self._prove(kernel, winner, plies, limit)
        kernel.play(move)
        try:
            return self._prove(kernel, winner, plies - 1, limit)
        finally:
            kernel.take_back(move)

    def _prove(self, kernel: Kernel, winner: Mark, plies: int, limit: Limit) -> bool | None:
        """In slices, to mind the clock. The table carries each slice's work to the next."""
        memory, timer, nodes = self._memory, Timer(limit), limit.nodes or 0
        for spent in range(0, nodes, _NODES_BETWEEN_CHECKS):
            limit.stop.check()
            memory.node_limit = memory.nodes + min(nodes - spent, _NODES_BETWEEN_CHECKS)
            found = kernel.prove(int(winner is Mark.O), plies)
            if not interrupted(memory):
                return found != NO_WIN
            if not timer.remaining:
                break
        return None
