"""Runs a kernel against the clock or to a fixed depth, and reads off its answer."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast

from tictactoe.engine.kernels import machine_code
from tictactoe.engine.kernels.base import Kernel
from tictactoe.engine.kernels.memory import (
    MOST_SLOTS,
    NO_MOVE,
    NO_WIN,
    SLOT_BYTES,
    Memory,
    entry_move,
    first_ply,
    interrupted,
    recall,
)
from tictactoe.engine.kernels.root import UNLIMITED, Root
from tictactoe.engine.kernels.rows.adapter import Adapter as RowsKernel
from tictactoe.engine.kernels.threads import ThreadPool
from tictactoe.engine.kernels.ultimate.adapter import Adapter as UltimateKernel
from tictactoe.engine.limit import Limit, Timer
from tictactoe.engine.results import Analysis, ForcedWin, Goal, Query, SearchMemory, Value
from tictactoe.engine.scores import plies_left
from tictactoe.rules import Cell, Line, Mark, Position, Variant
from tictactoe.rules.symmetry import symmetries

_STEADY_ROUNDS = 6
_WORRYING_FALL = 60
# A round takes about as long as all before it, so an ordinary search stops past half its time.
_EASY, _ORDINARY, _HARD = 0.3, 0.6, 1.5


class TimeManagement:
    """Watches a search's rounds. A move is hard while the choice changes or its score falls."""

    def __init__(self, usual_seconds: float) -> None:
        self._usual = usual_seconds
        self._rounds: list[tuple[Cell, int]] = []

    def worth_another_round(self, best: Cell, score: int, seconds_used: float) -> bool:
        self._rounds.append((best, score))
        cells, scores = zip(*self._rounds[-_STEADY_ROUNDS:], strict=True)
        if len(set(cells[-2:])) > 1 or max(scores[-3:]) - score > _WORRYING_FALL:
            share = _HARD
        else:
            share = _EASY if cells.count(best) == _STEADY_ROUNDS else _ORDINARY
        return seconds_used < share * self._usual


_POLL_SECONDS, _SIGNAL_SECONDS = 0.004, 0.1
_WRAP_UP_SECONDS = 0.003
_LINE_SHARE = 0.06
_MOST_LINE_SECONDS = 0.15
_LINE_NODES, _FORCED_LINE_NODES = 20_000, 200_000
_LONGEST_LINE = 24
_FEWEST_SLOTS = 1 << 14
_PLAYING_SLOTS = 1 << 20
_LONG_SEARCH_SECONDS = 20
_Answer = TypeVar("_Answer")
_OPPOSITE = {Value.WIN: Value.LOSS, Value.LOSS: Value.WIN}


def analyze(kind: type[Kernel], position: Position, limit: Limit, query: Query) -> Analysis:
    # The answers count plies from the position, so they do not mind where the count starts.
    position = replace(position, ply=first_ply(position)[0])
    return _keeping_ctrl_c(partial(_analyze, kind, position, limit, query), limit)


def forced_win(kind: type[Kernel], position: Position, limit: Limit, threes: bool) -> ForcedWin:
    position = replace(position, ply=first_ply(position)[0])
    return _keeping_ctrl_c(partial(_forced_win, kind, position, limit, threes), limit)


def _keeping_ctrl_c(work: Callable[[], _Answer], limit: Limit) -> _Answer:
    """Python handles a signal only between its own instructions, never inside a kernel."""
    machine_code.load()  # Before the search's clock starts.
    if threading.current_thread() is not threading.main_thread():
        return work()
    answer: Future[_Answer] = Future()

    def search() -> None:
        try:
            answer.set_result(work())
        except BaseException as error:
            answer.set_exception(error)

    thread = threading.Thread(target=search, name="search")
    thread.start()
    try:
        # On Windows a wait with no time limit is deaf to signals.
        while thread.is_alive():
            thread.join(_SIGNAL_SECONDS)
    except BaseException:
        limit.stop.cancel()
        wait([answer])
        raise
    return answer.result()


def _analyze(kind: type[Kernel], position: Position, limit: Limit, query: Query) -> Analysis:
    timer = Timer(limit)
    memory = _memory_for(position.variant, query.memory or SearchMemory())
    kernel = kind(position, memory)
    memory.slot_mask = _table_slots(kernel.open_cells, memory, limit, query) - 1
    # Threads would make a search that is limited by depth or nodes differ from run to run.
    threads = 1 if limit.depth or limit.nodes or limit.seconds is None else query.threads
    pool = ThreadPool(kernel, memory, position, threads)
    root = Root(kernel, memory, position, query, limit.nodes or UNLIMITED, pool, limit.depth)

    def answer(line: Line) -> Analysis:
        found = Analysis.of(
            position, root.values(), line, depth=root.depth, nodes=int(memory.nodes)
        )
        found = found._replace(value=root.value)
        for candidate in root.candidates[: query.careful_moves if query.wants_line else 0]:
            own = line if line[0] == candidate.cell else remembered(candidate.cell)
            # A mirror image of the move has the mirror image of its line.
            for image in (*([mirror[cell] for cell in own] for mirror in mirrors), own):
                found = found.with_line(position.variant.grid.names(image), candidate.depth)
        return found

    remembered, mirrors = partial(_remembered_line, kernel, memory, position), symmetries(position)
    reserve = min(_MOST_LINE_SECONDS, _LINE_SHARE * timer.remaining) if query.wants_line else 0
    pace = TimeManagement(limit.usual_seconds)
    with _watching(timer, memory, reserve), closing(pool):
        for _ in root.rounds():
            best = root.candidates[0]
            if query.progress and not limit.stop.cancelled:
                query.progress(answer(remembered(best.cell)))
            if not (pace.worth_another_round(best.cell, best.score, timer.used) or best.proven):
                break
    limit.stop.check()
    if not query.wants_line:
        return answer((root.candidates[0].cell,))
    line = remembered(root.candidates[0].cell)
    if root.value is not Value.UNPROVEN or len(line) == 1:
        with _watching(timer, memory, 0):
            line = _searched_line(kernel, memory, position, root)
    return answer(line)


def _forced_win(kind: type[Kernel], position: Position, limit: Limit, threes: bool) -> ForcedWin:
    timer, memory = Timer(limit), Memory.zeroed()
    kernel = kind(position, memory)
    # Touching fresh memory is most of the cost of a short search.
    slots = min(_PLAYING_SLOTS, 1 << (limit.nodes or _PLAYING_SLOTS).bit_length())
    memory.slot_mask, memory.node_limit = max(slots, _FEWEST_SLOTS) - 1, limit.nodes or UNLIMITED
    attack = kernel.win_by_threats if threes else kernel.win_by_fours
    with _watching(timer, memory, 0):
        found = attack()
    limit.stop.check()
    nodes = int(memory.nodes)
    if not found:
        return ForcedWin((), None, not interrupted(memory), nodes)

    def reply(after: Position) -> Cell | None:
        if after.to_move is position.to_move:
            return step[0] if (step := attack()) else None
        # The table has the longest defence, unless every move loses to a run of fours.
        kept = entry_move(recall(memory, kernel.key))
        me = after.to_move
        blocks = [
            *(threat.cell for threat in after.threats(me.other)),
            kept,
            *after.forks(me.other),
        ]
        return next(c for c in (*blocks, *after.moves()) if c != NO_MOVE and not after.refusal(c))

    memory.stop, memory.node_limit = 0, nodes + _FORCED_LINE_NODES
    line = _follow(kernel, position, found[0], reply, kernel.open_cells)
    return ForcedWin(line, plies_left(found[1], position), True, nodes)


def _memory_for(variant: Variant, kept: SearchMemory) -> Memory:
    """Keys say nothing of the rules or the board's size, so another game needs another table."""
    if kept.variant != variant:
        kept.variant, kept.contents = variant, Memory.zeroed()
    memory = cast(Memory, kept.contents)
    memory.generation += 1
    memory.nodes = 0
    return memory


def _table_slots(open_cells: int, memory: Memory, limit: Limit, query: Query) -> int:
    """Touching fresh memory is most of the cost of a short search, so it gets a small table."""
    if limit.depth is not None:
        return 1 << 16
    long = (limit.seconds is None or limit.seconds > _LONG_SEARCH_SECONDS) and not limit.nodes
    slots = min(MOST_SLOTS if long else _PLAYING_SLOTS, 1 << max(10, open_cells * 2 // 3 + 2))
    # A kept table does not shrink by itself, which would lose its entries.
    slots = max(slots, int(memory.slot_mask) + 1)
    if query.memory and query.memory.most_bytes is not None:
        allowed = max(_FEWEST_SLOTS, query.memory.most_bytes // SLOT_BYTES)
        slots = min(slots, 1 << allowed.bit_length() - 1)
    return slots


@contextmanager
def _watching(timer: Timer, memory: Memory, reserve: float) -> Iterator[None]:
    """Raise the kernel's stop flag when only `reserve` seconds are left."""
    finished = threading.Event()

    def spare() -> float:
        return timer.remaining - reserve - _WRAP_UP_SECONDS

    def watch() -> None:
        while spare() > 0:
            if finished.wait(min(_POLL_SECONDS, spare())):
                return
        memory.stop = 1

    memory.stop = int(spare() <= 0)
    watcher = threading.Thread(target=watch, name="search clock", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()


def _follow(
    kernel: Kernel,
    position: Position,
    first: Cell,
    reply: Callable[[Position], Cell | None],
    longest: int = _LONGEST_LINE,
) -> Line:
    line = [first]
    while not (position := position.after(line[-1])).outcome and len(line) < longest:
        kernel.play(line[-1])
        if (cell := reply(position)) is None:
            kernel.take_back(line[-1])
            break
        line.append(cell)
    for cell in reversed(line[:-1]):
        kernel.take_back(cell)
    return tuple(line)


def _remembered_line(kernel: Kernel, memory: Memory, position: Position, first: Cell) -> Line:
    """The best moves that the table still holds."""

    def reply(after: Position) -> Cell | None:
        move = entry_move(recall(memory, kernel.key))
        if move == NO_MOVE or after.refusal(kernel.cell_of(move)):
            return None
        return kernel.cell_of(move)

    return _follow(kernel, position, first, reply)


def _searched_line(kernel: Kernel, memory: Memory, position: Position, root: Root) -> Line:
    """A short search for each move. It goes past the reply only while the proof is found again."""
    value = root.value

    def reply(after: Position) -> Cell | None:
        past_reply = after.ply > position.ply + 1
        if past_reply and (memory.stop or value is Value.UNPROVEN):
            return None
        step = Root(kernel, memory, after, Query(Goal.MOVE), memory.nodes + _LINE_NODES)
        for _ in step.rounds():
            pass
        expected = value if after.to_move is position.to_move else _OPPOSITE.get(value, value)
        if past_reply and expected is not Value.LOSS and step.value is not expected:
            return None
        return step.candidates[0].cell

    return _follow(kernel, position, root.candidates[0].cell, reply)


_SLOTS = 1 << 18
_NODES_BETWEEN_CHECKS = 50_000


class DepthLimitedProver:
    """The kernels' exhaustive search, whose no is a proof too. It keeps one game's table."""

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
