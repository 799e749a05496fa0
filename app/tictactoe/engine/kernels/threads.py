"""Several threads on one search. They ask the same question, and meet only in the table.

The main thread's answer is the one that counts. It comes sooner, since the others have stored
the answers for many of its moves by the time that it gets to them.
"""

import threading
from queue import SimpleQueue

from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.memory import Memory, interrupted, sharing_table_with
from tictactoe.rules import Cell, Position

_NODES_WORTH_SHARING = 1000


class _Helper:
    def __init__(self, kind: type[Kernel], position: Position, main: Memory) -> None:
        self._main, self._memory = main, sharing_table_with(main)
        self._kernel = kind(position, self._memory)
        self._jobs: SimpleQueue[tuple[Cell, int, int, int] | None] = SimpleQueue()
        self._idle = threading.Event()
        self._idle.set()
        self._thread = threading.Thread(target=self._serve, name="search helper")
        self._thread.start()

    def start(self, cell: Cell, depth: int, alpha: int, beta: int) -> None:
        self._idle.wait()
        self._memory.stop, self._memory.node_limit = 0, self._main.node_limit
        # Threads that order their moves alike also reduce them alike, and so can share results.
        self._memory.history[:] = self._main.history
        self._idle.clear()
        self._jobs.put((cell, depth, alpha, beta))

    def stop(self) -> None:
        self._memory.stop = 1

    def close(self) -> None:
        self.stop()
        self._jobs.put(None)
        self._thread.join()
        self._main.nodes += self._memory.nodes

    def _serve(self) -> None:
        while job := self._jobs.get():
            cell, depth, alpha, beta = job
            self._kernel.play(cell)
            self._kernel.search(depth, alpha, beta)
            self._kernel.take_back(cell)
            self._idle.set()


class ThreadPool:
    def __init__(self, kernel: Kernel, memory: Memory, position: Position, threads: int) -> None:
        self._kernel, self._memory, self._position = kernel, memory, position
        self._threads = threads
        self._helpers: list[_Helper] = []

    def search(self, cell: Cell, depth: int, alpha: int, beta: int) -> int:
        """`Kernel.search`, once `cell` has been played on the main kernel."""
        if self._threads > 1:
            if (score := self._quickly(depth, alpha, beta)) is not None:
                return score
            while len(self._helpers) < self._threads - 1:
                self._helpers.append(_Helper(type(self._kernel), self._position, self._memory))
        for helper in self._helpers:
            helper.start(cell, depth, alpha, beta)
        score = self._kernel.search(depth, alpha, beta)
        for helper in self._helpers:
            helper.stop()
        return score

    def close(self) -> None:
        """End the threads, and add their nodes to the main search's."""
        while self._helpers:
            self._helpers.pop().close()

    def _quickly(self, depth: int, alpha: int, beta: int) -> int | None:
        """Most searches are over before another thread could wake. None if this one is not."""
        memory, limit = self._memory, self._memory.node_limit
        memory.node_limit = min(limit, memory.nodes + _NODES_WORTH_SHARING)
        score = self._kernel.search(depth, alpha, beta)
        ran_out, memory.node_limit = interrupted(memory), limit
        return None if ran_out and not interrupted(memory) else score
