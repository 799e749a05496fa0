"""A recording of the readable alpha-beta search, which can be read back at any step."""

from array import array
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum, IntFlag
from typing import NamedTuple

from tictactoe.engine.alphabeta import AlphaBeta, Observer, Source, Verdict
from tictactoe.rules import Cell, Line, Position

ROOT = 0


class Event(IntEnum):
    """What one step of the search does with its node."""

    ENTER = 0
    RETURN = 1
    """The node's score goes to its parent. The root's ends the search."""
    CUT = 2


class TraceStep(NamedTuple):
    number: int
    event: Event


class TraceNode(NamedTuple):
    parent: int
    depth: int
    move: Cell
    source: Source | None
    """None if it was never searched. One such node stands for all the moves of a cut, unless
    the trace is `whole`."""
    first_step: int
    last_step: int


class Bound(IntFlag):
    """What a score says of the true value."""

    SO_FAR = 0
    AT_LEAST = 1
    AT_MOST = 2
    EXACT = AT_LEAST | AT_MOST


class State(NamedTuple):
    """What the search holds at a node, at one moment."""

    alpha: int
    beta: int
    score: int | None
    """None until the first move has returned."""
    bound: Bound

    def for_opponent(self) -> "State":
        opposite = {Bound.AT_LEAST: Bound.AT_MOST, Bound.AT_MOST: Bound.AT_LEAST}
        score = None if self.score is None else -self.score
        return State(-self.beta, -self.alpha, score, opposite.get(self.bound, self.bound))


# A node's fields are those of `TraceNode`, its window, score and bound, its parent's best score and
# alpha once it has returned, and the number that follows its last descendant.
_MOVE, _SOURCE, _LAST_STEP = map(TraceNode._fields.index, ("move", "source", "last_step"))
_ALPHA, _BETA, _SCORE, _BOUND, _PARENTS_BEST, _PARENTS_ALPHA, _END, _WIDTH = range(
    len(TraceNode._fields), len(TraceNode._fields) + 8
)
_NEVER_SEARCHED = -1
_AT_LEAST, _AT_MOST = int(Bound.AT_LEAST), int(Bound.AT_MOST)  # An enum is slow, node by node.
_EVENTS = len(Event)


class _Numbering(dict[int, int]):
    """A user's scores do not fit in an array, but their numbers do."""

    def __missing__(self, score: int) -> int:
        number = self[score] = len(self)
        return number


class _Recorder(Observer):
    """Nodes are numbered as they are met. They live in one flat array, since half a million
    objects would stall the window whenever Python collected garbage."""

    def __init__(self, check: Callable[[int], None]) -> None:
        super().__init__()
        self.fields, self.steps, self.scores = array("i"), array("i"), _Numbering()
        self.cuts = array("i")
        self._check = check
        self._open = [-1]
        self._windows: list[tuple[int, int]] = []
        self._returned = ROOT

    def entered(self, move: Cell | None, alpha: int, beta: int) -> None:
        self.nodes += 1
        self._check(self.nodes)
        self._open.append(self._add(move or 0, self.scores[alpha], self.scores[beta]))
        self._windows.append((alpha, beta))
        self.steps.append(self._open[-1] * _EVENTS + Event.ENTER)

    def left(self, verdict: Verdict, source: Source) -> Verdict:
        self._returned, (alpha, beta) = self._open.pop(), self._windows.pop()
        fields, start, score = self.fields, self._returned * _WIDTH, verdict.score
        fields[start + _SCORE] = self.scores[score]
        fields[start + _SOURCE] = source
        fields[start + _END] = len(fields) // _WIDTH
        fields[start + _LAST_STEP] = len(self.steps)
        if source < Source.TABLE or alpha < score < beta:
            fields[start + _BOUND] = _AT_LEAST | _AT_MOST
        elif source is Source.TABLE:
            fields[start + _BOUND] = _AT_LEAST if score >= beta else _AT_MOST
        else:
            fields[start + _BOUND] = self._bound_from_children(self._returned, score)
        self.steps.append(self._returned * _EVENTS + Event.RETURN)
        return super().left(verdict, source)

    def backed_up(self, best: int, alpha: int) -> None:
        start = self._returned * _WIDTH
        self.fields[start + _PARENTS_BEST] = self.scores[best]
        self.fields[start + _PARENTS_ALPHA] = self.scores[alpha]

    def pruned(self, moves: Sequence[Cell]) -> None:
        if moves:
            first = len(self.fields) // _WIDTH
            self._add_unsearched(moves)
            self.cuts.append(len(self.steps))
            self.steps.append(first * _EVENTS + Event.CUT)

    def _add_unsearched(self, moves: Sequence[Cell]) -> None:
        self._add(moves[0])

    def _bound_from_children(self, number: int, score: int) -> int:
        """A score outside its window is exact all the same, if nothing that matters was cut."""
        fields, best = self.fields, self.scores.get(-score)
        reached, capped, child = 0, _AT_MOST, number + 1
        while (start := child * _WIDTH) < len(fields):
            if fields[start + _BOUND] & _AT_MOST and fields[start + _SCORE] == best:
                reached = _AT_LEAST
            if not fields[start + _BOUND] & _AT_LEAST:
                capped = 0
            child = fields[start + _END]
        return reached | capped

    def _add(self, move: Cell, alpha: int = 0, beta: int = 0) -> int:
        number, step, path = len(self.fields) // _WIDTH, len(self.steps), self._open
        node = path[-1], len(path) - 1, move, _NEVER_SEARCHED, step, step
        self.fields.extend((*node, alpha, beta, 0, 0, 0, 0, number + 1))
        return number


class _WholeRecorder(_Recorder):
    """Also records every node that a cut skips, as a textbook draws them."""

    def __init__(
        self, check: Callable[[int], None], search: AlphaBeta, root: Position, depth: int
    ) -> None:
        super().__init__(check)
        self._search, self._root, self._depth = search, root, depth

    def _add_unsearched(self, moves: Sequence[Cell]) -> None:
        search, parent = self._search, self._root
        for number in self._open[2:]:
            parent = parent.after(self.fields[number * _WIDTH + _MOVE])
        for move in moves:
            self._open.append(number := self._add(move))
            self._check(number)
            if (position := parent.after(move)).outcome or len(self._open) - 2 == self._depth:
                score = (search.utility if position.outcome else search.guess)(position)
                self.fields[number * _WIDTH + _SCORE] = self.scores[score]
            else:
                self._add_unsearched(search.order(position))
            self.fields[self._open.pop() * _WIDTH + _END] = len(self.fields) // _WIDTH


class Trace:
    """Runs `search` and keeps what it did. `check` hears the count of nodes, and may raise.

    A `whole` trace also has the nodes that were never searched.
    """

    def __init__(
        self,
        search: AlphaBeta,
        position: Position,
        depth: int,
        check: Callable[[int], None],
        whole: bool = False,
    ) -> None:
        recorder = _WholeRecorder(check, search, position, depth) if whole else _Recorder(check)
        search.observer = recorder
        self.line: Line = search.search(position, depth).line
        self.position, self.depth, self.prunes, self.whole = position, depth, search.prune, whole
        self.nodes = recorder.nodes
        self.proven = not recorder.estimates
        """Whether every line was followed to the end of the game."""
        self.scores = list(recorder.scores)
        """Each score that the search held, once."""
        self._cuts = recorder.cuts
        self.last_step = len(recorder.steps) - 1
        self._fields, self._steps, self._order = recorder.fields, recorder.steps, search.order

    def step(self, index: int) -> TraceStep:
        number, event = divmod(self._steps[index], _EVENTS)
        return TraceStep(number, Event(event))

    def next_cut(self, index: int) -> int | None:
        """The step of the first cut after this one, going round from the end."""
        return self._cuts[bisect(self._cuts, index) % len(self._cuts)] if self._cuts else None

    def node(self, number: int) -> TraceNode:
        start = number * _WIDTH
        parent, depth, move, source, first, last = self._fields[start : start + _ALPHA]
        origin = None if source == _NEVER_SEARCHED else Source(source)
        return TraceNode(parent, depth, move, origin, first, last)

    def state(self, number: int, step: int, negamax: bool = True) -> State:
        """For the side to move at the node, as the search has it, or else for the root's side."""
        node = self.node(number)
        floor, beta = self._score(number, _ALPHA), self._score(number, _BETA)
        state = State(floor, beta, None, Bound.SO_FAR)
        if returned := [c for c in self.searched(number) if self._field(c, _LAST_STEP) <= step]:
            alpha, best = (self._score(returned[-1], at) for at in (_PARENTS_ALPHA, _PARENTS_BEST))
            state = State(alpha, beta, best, Bound.SO_FAR)
        if node.source is not Source.MOVES or node.last_step <= step:
            bound = Bound.EXACT if node.source is None else Bound(self._field(number, _BOUND))
            state = State(state.alpha, beta, self._score(number, _SCORE), bound)
        return state if negamax or node.depth % 2 == 0 else state.for_opponent()

    def children(self, number: int) -> Iterator[int]:
        child, end = number + 1, self._field(number, _END)
        while child < end:
            yield child
            child = self._field(child, _END)

    def has_children(self, number: int) -> bool:
        return self._field(number, _END) > number + 1

    def searched(self, number: int) -> list[int]:
        """The children, without the cut."""
        return [c for c in self.children(number) if self._field(c, _SOURCE) != _NEVER_SEARCHED]

    def cut_moves(self, number: int) -> Sequence[Cell]:
        """The moves that a cut stands for. They are too many to keep, so they are found again."""
        parent = self.node(number).parent
        return self._order(self.position_at(parent))[len(self.searched(parent)) :]

    def causes(self, cut: int) -> tuple[int, int]:
        """The two nodes whose scores met in a cut: the one that gave α, and the one that gave β."""
        *above, parent, _ = self.path(cut)
        beta = self._score(parent, _BETA)
        earlier = (child for opponent in above[::-2] for child in self.searched(opponent))
        rival = next(
            child
            for child in earlier
            if self._field(child, _END) <= parent and self._score(child, _SCORE) == beta
        )
        return self.searched(parent)[-1], rival

    def path(self, number: int) -> list[int]:
        """The nodes from the root down to this one."""
        return [ROOT] if number == ROOT else [*self.path(self.node(number).parent), number]

    def position_at(self, number: int) -> Position:
        position = self.position
        for step in self.path(number)[1:]:
            position = position.after(self.node(step).move)
        return position

    def expected_path(self) -> list[int]:
        """The nodes of the expected line, as far as the search did not take it from the table."""
        path = [ROOT]
        for move in self.line:
            found = [child for child in self.searched(path[-1]) if self.node(child).move == move]
            if not found:
                break
            path += found
        return path

    def _field(self, number: int, field: int) -> int:
        return self._fields[number * _WIDTH + field]

    def _score(self, number: int, field: int) -> int:
        return self.scores[self._field(number, field)]
