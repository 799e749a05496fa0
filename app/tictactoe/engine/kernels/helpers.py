"""Lazy SMP: more threads search the same position, and help only through the table they share."""

import threading

from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.memory import Memory, sharing_table_with
from tictactoe.engine.kernels.root import DEEPEST, Root
from tictactoe.engine.results import Goal, Query
from tictactoe.rules import Position


class Helpers:
    def __init__(self, kind: type[Kernel], position: Position, memory: Memory) -> None:
        self._kind, self._position, self._memory = kind, position, memory
        self._running: list[tuple[threading.Thread, Memory]] = []

    def start(self, count: int) -> None:
        """Start as many as are missing."""
        while len(self._running) < count:
            memory = sharing_table_with(self._memory)
            thread = threading.Thread(target=self._search, args=[memory], name="search helper")
            self._running.append((thread, memory))
            thread.start()

    def close(self) -> None:
        """Stop them all, and add their nodes to the main search's."""
        for _, memory in self._running:
            memory.stop = 1
        for thread, memory in self._running:
            thread.join()
            self._memory.nodes += memory.nodes

    def _search(self, memory: Memory) -> None:
        kernel = self._kind(self._position, memory)
        for _ in Root(kernel, memory, self._position, Query(Goal.MOVE, DEEPEST)).rounds():
            pass
