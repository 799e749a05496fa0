"""The search as a student has set it up: its depth, its evaluation and its savings."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from tictactoe.engine import Limit, evaluation, open_lines
from tictactoe.engine.alphabeta import AlphaBeta, Observer, Verdict
from tictactoe.engine.scores import WIN, final_score, to_score
from tictactoe.engine.table import Table
from tictactoe.errors import GameOverError, TicTacToeError
from tictactoe.lab.numbers import NumberTree, leaf_score
from tictactoe.lab.trace import ROOT, Bound, Trace
from tictactoe.players.python_bot import PythonBot
from tictactoe.rules import Cell, Mark, Position, Variant, symmetry
from tictactoe.text import Text

DEEPEST = 99
_WHOLE_TREE_CELLS = 9
_USUAL_LEAVES = 30_000
_TEXTBOOK_DEPTH = 2
_WORKSHEET_NODES, _USUAL_WORKSHEET_WIDTH = 1000, 24
_NODES_PER_REPORT = 5000


class Evaluation(StrEnum):
    OURS = "ours"
    OPEN_LINES = "open-lines"


class Switches(NamedTuple):
    prune: bool = True
    order: bool = True
    table: bool = True
    symmetry: bool = False

    def flipped(self, name: str) -> Self:
        return self._replace(**{name: not getattr(self, name)})


class Setup(NamedTuple):
    depth: int | None = None
    """None leaves it to `usual_depth`."""
    evaluation: Evaluation | Path = Evaluation.OURS
    switches: Switches = Switches()
    plain: bool = False
    """A finished game is +1, 0 or -1. Otherwise a quick win is worth more than a slow one."""
    worksheet: bool = False
    """The tree is for tracing by hand: small, with every node, plain, and with no table."""
    x_is_max: bool = False
    """Values are told for X, even where O is to move at the root."""

    def fitted_to(self, position: Position) -> Self:
        """Without what does not apply."""
        if isinstance(tree := position.variant, NumberTree):
            switches = Switches(self.switches.prune, order=False, table=False)
            return self._replace(depth=tree.depth, evaluation=Evaluation.OURS, switches=switches)
        if self.worksheet:
            return self._replace(switches=self.switches._replace(table=False), plain=True)
        return self


class TreeTooBig(TicTacToeError):
    def __init__(self, limit: int, depth: int, fitting_depth: int) -> None:
        super().__init__(
            Text(
                "The tree is too big: at depth {depth} it has over {limit:,} positions. "
                "Depth {smaller} fits.",
                depth=depth,
                limit=limit,
                smaller=fitting_depth,
            )
        )
        self.fitting_depth = fitting_depth


class _Overflow(Exception):
    pass


class _Counter(Observer):
    def __init__(self, check: Callable[[int], None]) -> None:
        super().__init__()
        self._check = check

    def entered(self, move: Cell | None, alpha: int, beta: int) -> None:
        self.nodes += 1
        self._check(self.nodes)


class Experiment:
    """Make one with `experiment`."""

    def __init__(
        self, position: Position, setup: Setup, guess: Callable[[Position], int], limit: Limit
    ) -> None:
        self.setup = setup
        self._position, self._switches = position, setup.switches
        self._guess, self._limit = guess, limit
        self._is_numbers = isinstance(position.variant, NumberTree)
        self._most_nodes = _WORKSHEET_NODES if setup.worksheet else node_limit(position.variant)
        if self._is_numbers:
            self._depth = setup.depth or 1
        else:
            longest = DEEPEST if position.variant.has_cycles else position.free().bit_count()
            self._depth = min(setup.depth or usual_depth(position, setup), longest)

    def trace(self, progress: Callable[[int], None] | None = None) -> Trace:
        """A tree that may be too big is approached ply by ply, to learn which depth does fit.

        `progress` hears the count of nodes now and then.
        """

        def check(nodes: int) -> None:
            self._check(nodes)
            if progress and nodes % _NODES_PER_REPORT == 0:
                progress(nodes)

        depth, whole = self._depth, self.setup.worksheet or self._is_numbers
        if not self._is_numbers:
            safe = 0 if whole else _full_width_depth(self._position, self._most_nodes // 2)
            depth = min(depth, safe + 1)
        while True:
            try:
                trace = Trace(self._search(self._switches), self._position, depth, check, whole)
            except _Overflow:
                if self._is_numbers:
                    raise TicTacToeError(
                        Text("A worksheet has {limit:,} nodes at most.", limit=self._most_nodes)
                    ) from None
                raise TreeTooBig(self._most_nodes, self._depth, depth - 1) from None
            if depth == self._depth or (trace.proven and not whole):
                return trace
            depth += 1

    def switches_to_compare(self) -> list[str]:
        """Those whose other setting is worth a count. The slowest to count, pruning, is last."""
        if self._is_numbers or self.setup.worksheet:
            return ["prune"]
        return ["symmetry"] * self._switches.symmetry + ["table", "order", "prune"]

    def count(self, switches: Switches, give_way: Callable[[], None] = lambda: None) -> int | None:
        """How many positions the search visits with these switches. None is over the limit.

        `give_way` is called at each position, and may wait.
        """

        def check(nodes: int) -> None:
            give_way()
            self._check(nodes)

        search = self._search(switches)
        search.observer = _Counter(check)
        if not switches.prune:
            search.guess = lambda _: 0  # Without pruning, the scores have no say in the count.
        with suppress(_Overflow):
            search.search(self._position, self._depth)
            return search.observer.nodes
        return None

    def exact_scores(self, trace: Trace) -> dict[Cell, int]:
        """Every move's minimax score. Where the trace has only a bound, the move is searched
        again with an open window."""
        scores: dict[Cell, int] = {}
        search = self._search(
            Switches(order=not self._is_numbers, symmetry=self._switches.symmetry)
        )
        for child in trace.searched(ROOT):
            move, state = trace.node(child).move, trace.state(child, trace.last_step)
            if state.score is not None and state.bound is Bound.EXACT:
                scores[move] = -state.score
            else:
                search.observer = _Counter(lambda _: self._limit.stop.check())
                scores[move] = -search.search(trace.position.after(move), trace.depth - 1).score
        if not self._switches.symmetry:
            return {move: scores[move] for move in self._position.moves()}
        moves = self._position.moves()
        twins = symmetry.representatives(self._position, (*scores, *moves))
        return {move: scores[move if move in scores else twins[move]] for move in moves}

    def _search(self, switches: Switches) -> AlphaBeta:
        order = evaluation.promising_first if switches.order else evaluation.reading_order

        def without_twins(position: Position) -> Sequence[Cell]:
            return symmetry.distinct(position, order(position))

        table = Table[Verdict]() if switches.table else Table[Verdict](capacity=0)
        moves = without_twins if switches.symmetry else order
        utility = (
            leaf_score if self._is_numbers else plain_score if self.setup.plain else final_score
        )
        return AlphaBeta(switches.prune, moves, table, self._guess, _Counter(self._check), utility)

    def _check(self, nodes: int) -> None:
        self._limit.stop.check()
        if nodes > self._most_nodes:
            raise _Overflow


@contextmanager
def experiment(position: Position, setup: Setup, limit: Limit) -> Iterator[Experiment]:
    """A user's evaluation runs in a child process, which ends with the block."""
    if position.outcome:
        raise GameOverError(Text("The game is over, so there is no move to search for."))
    setup = setup.fitted_to(position)
    if isinstance(setup.evaluation, Path):
        with closing(PythonBot(setup.evaluation)) as bot:
            setup = setup._replace(depth=setup.depth or bot.depth(limit))
            # Counting and searching again meet the same leaves, and each answer is slow to fetch.
            ask = lru_cache(maxsize=_USUAL_LEAVES)(lambda leaf: bot.evaluate(leaf, limit))
            yield Experiment(position, setup, lambda leaf: to_score(ask(leaf)), limit)
    else:
        ours = setup.evaluation is Evaluation.OURS
        guess = evaluation.evaluate if ours else open_lines.evaluate
        yield Experiment(position, setup, guess, limit)


def plain_score(position: Position) -> int:
    """The score of a finished game, however soon it ended."""
    score = final_score(position)
    return score and (WIN if score > 0 else -WIN)


def counted_lines(position: Position, choice: Evaluation | Path) -> dict[Mark, list[int]]:
    """The lines that an evaluation counts for each side, as masks. A user's does not tell."""
    if choice is Evaluation.OPEN_LINES:
        return {mark: position.open_lines(mark) for mark in Mark}
    if choice is Evaluation.OURS:
        return {
            mark: [line for line in position.open_lines(mark) if line & position.marks(mark)]
            for mark in Mark
        }
    return {}


def node_limit(variant: Variant) -> int:
    """All of classic fits. A position with more lines takes longer to judge, so fewer do."""
    return max(60_000, round(12_000_000 // (12 + len(variant.lines)), -4))


def usual_depth(position: Position, setup: Setup) -> int:
    if setup.evaluation is not Evaluation.OURS:
        return _TEXTBOOK_DEPTH  # Whoever chooses an evaluation wants to see it used.
    if setup.worksheet:
        depth, row = 0, [position]
        while row := [each.after(move) for each in row for move in each.moves()]:
            if len(row) > _USUAL_WORKSHEET_WIDTH or depth == _WHOLE_TREE_CELLS:
                break
            depth += 1
        return max(1, depth)
    return max(_TEXTBOOK_DEPTH, _full_width_depth(position, _USUAL_LEAVES))


def _full_width_depth(position: Position, most_leaves: int) -> int:
    """How deep a search can go with no savings at all. A 3×3 board can go to its end."""
    if position.free().bit_count() <= _WHOLE_TREE_CELLS and not position.variant.has_cycles:
        return _WHOLE_TREE_CELLS
    depth, leaves = 0, 1
    while (leaves := leaves * max(len(position.moves()), 3)) <= most_leaves:
        depth += 1
        # Follow the widest branch, to stay on the safe side.
        children = [position.after(move) for move in position.moves()]
        position = max(children, key=lambda child: len(child.moves()), default=position)
    return depth
