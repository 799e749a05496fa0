"""The top of a kernel's search: what is known about each legal move, and how to learn more.

Rounds of deeper alpha-beta alternate with rounds of proof search. Both are measured in nodes,
so the clock only ever decides when to stop.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from tictactoe.engine.evaluation import appeal
from tictactoe.engine.kernels.base import HOPELESS_MOVES, Kernel
from tictactoe.engine.kernels.memory import NO_WIN, Memory, interrupted
from tictactoe.engine.kernels.threads import ThreadPool
from tictactoe.engine.kernels.windows import Search, aspire, challenge
from tictactoe.engine.results import Goal, MoveValue, Query, Value
from tictactoe.engine.scores import (
    DECISIVE,
    DRAW,
    INFINITY,
    WIN,
    final_score,
    is_decisive,
    plies_left,
)
from tictactoe.rules import Cell, Position
from tictactoe.rules.symmetry import representatives

UNLIMITED = 1 << 62
DEEPEST = 60
_FORCED_WIN_NODES = 60_000
_FEWEST_THREAT_NODES, _PROMISING_LEAD = 2000, 250
_DEPTH_FOR_ORDER_BY_NODES = 6
_LONE_MARKS = 2
_SHORTENING_NODES = 30_000
_FIRST_PROOF_NODES = 1500
_GLANCING_PROOF_NODES = 4
_ROUNDS_PER_THOROUGH_ONE = 4


@dataclass
class Candidate:
    cell: Cell
    bias: int
    score: int = 0
    """An estimate, or the proof of a win or a loss."""
    may_win: bool = True
    may_lose: bool = True
    depth: int = 1
    nodes: int = 0
    """Spent on it so far. A move that is hard to refute is the likeliest to become the best."""

    @property
    def proven(self) -> bool:
        return is_decisive(self.score) or not (self.may_win or self.may_lose)

    @property
    def standing(self) -> int:
        """The score, held to what is proven. A sure draw is better than a hope of one."""
        if is_decisive(self.score):
            return self.score
        if self.proven:
            return DRAW
        if not self.may_win:
            return min(self.score + self.bias, DRAW - 1)
        return self.score + self.bias if self.may_lose else max(self.score + self.bias, DRAW + 1)

    def fall_behind(self, leader: int) -> None:
        """A score from an earlier round must not overtake one that this round has lowered."""
        self.score = min(self.score, leader - self.bias - 1)


class Root:
    def __init__(
        self,
        kernel: Kernel,
        memory: Memory,
        position: Position,
        query: Query,
        node_limit: int = UNLIMITED,
        pool: ThreadPool | None = None,
        depth: int | None = None,
    ) -> None:
        self._most_depth = depth
        self._kernel = kernel
        self._pool = pool
        self._memory = memory
        self._position = position
        self._query = query
        self._node_limit = node_limit
        self._open_cells = kernel.open_cells
        self.depth = 1
        cells = list(position.moves())
        is_big = self._open_cells > kernel.proof_range and not position.regions()
        if position.ply < _LONE_MARKS and is_big:
            # The network sees nothing in a lone mark, so the rules of thumb break its ties.
            cells.sort(key=appeal(position, watchful=True).__getitem__, reverse=True)
        # Of moves that are mirror images, the one with the most bias is searched for all.
        by_bias = sorted(cells, key=lambda cell: -self._bias(cell))
        self._searched_as = representatives(position, by_bias)
        self.candidates = [self._appraised(c) for c in cells if self._searched_as[c] == c]
        self._rank()

    def values(self) -> dict[Cell, MoveValue]:
        """Every legal move's, with each searched move before its mirror images."""
        values = {}
        for candidate in self.candidates:
            score = self._calibrated(candidate.standing)
            values[candidate.cell] = MoveValue.from_score(score, self._position, candidate.proven)
        return values | {cell: values[first] for cell, first in self._searched_as.items()}

    def _calibrated(self, score: int) -> int:
        return score if is_decisive(score) else round(score * self._kernel.confidence)

    @property
    def value(self) -> Value:
        """The position's value, which may be proven before every move's is."""
        alive = [c for c in self.candidates if c.score > -DECISIVE]
        if not alive:
            return Value.LOSS
        if alive[0].score > DECISIVE:
            return Value.WIN
        drawn = alive[0].proven and not any(c.may_win for c in alive)
        return Value.DRAW if drawn else Value.UNPROVEN

    def rounds(self) -> Iterator[None]:
        """Search until the query is answered or the search is stopped, pausing after each round."""
        limited = self._most_depth is not None
        deepest = min(self._most_depth or DEEPEST, self._open_cells)
        by_fours = partial(self._seek_win, self._kernel.win_by_fours)
        may_force = not limited and not self._done() and by_fours(_FORCED_WIN_NODES)
        depth, proof_nodes = 0, _FIRST_PROOF_NODES
        while not self._done() and not (limited and depth == deepest):
            before = self._memory.nodes
            if depth < deepest:
                depth += 1
                self._deepen(depth)
                self._prove_what_seems_decided(depth)
            if not limited and (self._open_cells <= self._kernel.proof_range or depth == deepest):
                share = (self._memory.nodes - before) // max(1, len(self._unproven()))
                self._prove_each(max(proof_nodes, share))
                proof_nodes = proof_nodes * 3 // 2
            elif not limited and depth == 1 and self._looks_dead():
                self._prove_each(_GLANCING_PROOF_NODES)
            if may_force and not self._done():
                may_force = by_fours(self._memory.nodes - before)
            if not limited and self._open_cells > self._kernel.proof_range and not self._done():
                self._follow_threats(self._memory.nodes - before)
            yield
        if not limited:
            self._shorten_win()

    def _done(self) -> bool:
        unproven = self._unproven()
        if self._memory.stop or self._memory.nodes > self._node_limit or not unproven:
            return True
        if self._query.goal is Goal.EVERY_MOVE:
            return False
        alive = sum(c.score > -DECISIVE for c in self.candidates)
        return self.value is not Value.UNPROVEN or (self._query.goal is Goal.MOVE and alive == 1)

    def _unproven(self) -> list[Candidate]:
        return [c for c in self.candidates if not c.proven]

    def _rank(self) -> None:
        self.candidates.sort(key=lambda c: (c.standing, c.score + c.bias), reverse=True)

    def _allow(self, nodes: int) -> None:
        self._memory.node_limit = min(self._node_limit, self._memory.nodes + nodes)

    def _bias(self, cell: Cell) -> int:
        return self._query.bias[cell] if self._query.bias else 0

    def _appraised(self, cell: Cell) -> Candidate:
        bias, after = self._bias(cell), self._position.after(cell)
        if after.outcome:
            return Candidate(cell, bias, -final_score(after), may_win=False, may_lose=False)
        self._kernel.play(cell)
        score = -self._kernel.appraise()
        self._kernel.take_back(cell)
        return Candidate(cell, bias, score)

    def _seek_win(self, search: Callable[[], tuple[Cell, int] | None], nodes: int) -> bool:
        """Returns whether more nodes might still find one."""
        self._allow(nodes)
        if found := search():
            cell, score = found
            candidate = next(c for c in self.candidates if c.cell == cell)
            candidate.score = max(candidate.score, score)
            self._rank()
        return not found and interrupted(self._memory)

    def _follow_threats(self, nodes: int) -> None:
        """Look for a win by threats for whoever is ahead: now, or in reply to the best move."""
        best, for_value = self.candidates[0], self._query.goal is Goal.VALUE
        if nodes < _FEWEST_THREAT_NODES or best.proven:
            return
        if for_value or best.score > _PROMISING_LEAD:
            self._seek_win(self._kernel.win_by_threats, 2 * nodes if for_value else nodes // 4)
        elif best.score < -_PROMISING_LEAD:
            self._allow(nodes // 4)
            self._kernel.play(best.cell)
            found = self._kernel.win_by_threats()
            self._kernel.take_back(best.cell)
            if found:
                best.score = -found[1]
                self._rank()

    def _deepen(self, depth: int) -> None:
        """Score the best few moves exactly, and show of the others that they are worse."""
        self._allow(UNLIMITED)
        wanted = self._query.careful_moves
        leaders: list[int] = []
        waiting = self._unproven()
        if depth >= _DEPTH_FOR_ORDER_BY_NODES:
            waiting[wanted:] = sorted(waiting[wanted:], key=lambda c: -c.nodes)
        thorough = self._query.goal is Goal.EVERY_MOVE or depth % _ROUNDS_PER_THOROUGH_ONE == 1
        for index, candidate in enumerate(waiting):
            careful = len(leaders) < wanted
            if index >= HOPELESS_MOVES and not careful and not thorough:
                candidate.fall_behind(leaders[0])
                continue
            with self._trying(candidate) as search:
                if careful:
                    score = aspire(self._kernel, search, depth - 1, candidate.score)
                else:
                    reduction = self._kernel.root_reduction(depth, index)
                    alpha = leaders[wanted - 1] - candidate.bias
                    score = challenge(self._kernel, search, depth - 1, alpha, reduction)
            if score is None:
                for stale in waiting[index:] if leaders else ():
                    stale.fall_behind(leaders[0])
                break
            # Failing low gives only a ceiling, often far too kind, and must lose a tie.
            exact = careful or score > alpha or is_decisive(score)
            candidate.score = score if exact else min(score - 1, candidate.score)
            if exact and not is_decisive(score):
                leaders = sorted([*leaders, score + candidate.bias], reverse=True)[:wanted]
            self.depth = candidate.depth = depth
            if score > DECISIVE and self._query.goal is not Goal.EVERY_MOVE:
                self._rank()
                if self._done():
                    break
        self._rank()

    @contextmanager
    def _trying(self, candidate: Candidate) -> Iterator[Search]:
        cell, before = candidate.cell, self._memory.nodes
        reply = partial(self._pool.search, cell) if self._pool else self._kernel.search

        def search(depth: int, alpha: int, beta: int) -> int | None:
            score = -reply(depth, -beta, -alpha)
            return None if interrupted(self._memory) else score

        self._kernel.play(cell)
        yield search
        self._kernel.take_back(cell)
        candidate.nodes += self._memory.nodes - before

    def _prove_what_seems_decided(self, depth: int) -> None:
        """Among the best few moves, and with no more nodes than the search has had so far."""
        self._allow(max(_FIRST_PROOF_NODES, self._memory.nodes))
        wanted = self._query.careful_moves
        for candidate in self._unproven():
            if abs(candidate.score) >= self._kernel.beyond_estimates and not self._done():
                with self._trying(candidate) as search:
                    score = search(depth - 1, -INFINITY, INFINITY)
                if score is None:
                    return
                candidate.score = score
                self._rank()
            if not (wanted := wanted - (not candidate.proven)):
                return

    def _looks_dead(self) -> bool:
        """Whether a glance shows that one side can no longer win, however much room is left."""
        self._allow(2 * _GLANCING_PROOF_NODES)
        trial = replace(self.candidates[0])
        return not trial.proven and not all(
            self._prove(trial, winning, self._open_cells) for winning in (True, False)
        )

    def _prove_each(self, nodes: int) -> None:
        """Ask of each unproven move whether it wins, and whether it loses."""
        self._rule_out_wins(nodes)
        for candidate in self._unproven():
            if self._done():
                break
            if candidate.may_win:
                self._allow(nodes)
                candidate.may_win = self._prove(candidate, True, self._open_cells)
            if candidate.may_lose and not candidate.proven:
                self._allow(nodes)
                candidate.may_lose = self._prove(candidate, False, self._open_cells)
            if candidate.proven:
                self._rank()
        self._rank()

    def _rule_out_wins(self, nodes: int) -> None:
        """Ask once of the position, which is far cheaper where no move wins."""
        hopeful = [c for c in self._unproven() if c.may_win]
        if len(hopeful) < 2 or self._done() or self.value is Value.WIN:
            return
        # Only a proof answers a question of value, so its share grows as the search goes on.
        self._allow(nodes * len(hopeful) * (self.depth if self._query.goal is Goal.VALUE else 1))
        plies = self._kernel.prove(self._position.ply % 2, self._open_cells)
        if plies == NO_WIN and not interrupted(self._memory):
            for candidate in hopeful:
                candidate.may_win = False
            self._rank()

    def _prove(self, candidate: Candidate, winning: bool, within: int) -> bool:
        """Try to prove that the move wins, or loses, `within` plies. False means it does not."""
        ply = self._position.ply
        self._kernel.play(candidate.cell)
        plies = self._kernel.prove((ply + (not winning)) % 2, within - 1)
        self._kernel.take_back(candidate.cell)
        if interrupted(self._memory):
            return True
        if plies != NO_WIN:
            score = WIN - ply - 1 - plies
            candidate.score = score if winning else -score
        return plies != NO_WIN

    def _shorten_win(self) -> None:
        """The first win to be proven is not always the quickest."""
        self._allow(_SHORTENING_NODES)
        while (best := self.candidates[0].score) > DECISIVE:
            within = plies_left(best, self._position) - 2
            for candidate in self.candidates:
                if within < 3 or interrupted(self._memory):
                    return
                if candidate.score > -DECISIVE and candidate.may_win:
                    self._prove(candidate, True, within)
                    if candidate.score > best:
                        break
            else:
                return
            self._rank()
