"""Whether a side can force a win within so many plies. Unlike the engine's, a no is a proof too."""

from tictactoe import engine
from tictactoe.engine import Limit, Timer
from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.memory import NO_WIN, Memory, interrupted
from tictactoe.engine.kernels.rows.adapter import Adapter as RowsKernel
from tictactoe.engine.kernels.ultimate.adapter import Adapter as UltimateKernel
from tictactoe.rules import Cell, Mark, Position

_SLOTS = 1 << 18
_NODES_BETWEEN_CHECKS = 50_000


class Horizon:
    """Asks the kernels' exhaustive search. The table is kept, so keep to one game."""

    def __init__(self, limit: Limit) -> None:
        engine.prepare_kernels(limit)
        self._limit = limit
        self._memory = Memory.zeroed()
        self._memory.slot_mask = _SLOTS - 1
        self._loaded: tuple[Position, Kernel] | None = None

    def wins(
        self, position: Position, move: Cell | None, winner: Mark, plies: int, nodes: int
    ) -> bool | None:
        """None if `nodes` are too few to tell. `move` is among the plies, and ends no game."""
        kernel = self._kernel(position)
        if move is None:
            return self._prove(kernel, winner, plies, nodes)
        kernel.play(move)
        try:
            return self._prove(kernel, winner, plies - 1, nodes)
        finally:
            kernel.take_back(move)

    def _kernel(self, position: Position) -> Kernel:
        if self._loaded is None or self._loaded[0] != position:
            kind = UltimateKernel if position.regions() else RowsKernel
            self._loaded = position, kind(position, self._memory)
        return self._loaded[1]

    def _prove(self, kernel: Kernel, winner: Mark, plies: int, nodes: int) -> bool | None:
        """In slices, to mind the limit. The table carries each slice's work to the next."""
        memory, timer = self._memory, Timer(self._limit)
        for spent in range(0, nodes, _NODES_BETWEEN_CHECKS):
            self._limit.stop.check()
            memory.node_limit = memory.nodes + min(nodes - spent, _NODES_BETWEEN_CHECKS)
            found = kernel.prove(int(winner is Mark.O), plies)
            if not interrupted(memory):
                return found != NO_WIN
            if not timer.remaining:
                break
        return None
