"""The textbook's tree of numbers, as a game, so that the one real search can run on it."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase

from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.evaluation import reading_order
from tictactoe.engine.scores import to_score
from tictactoe.errors import TicTacToeError
from tictactoe.rules import Cell, Ending, Line, Mark, Outcome, Position, Variant
from tictactoe.text import Text, excerpt, plain

Numbers = float | Sequence["Numbers"]

TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]"
_MOST_NODES, _DEEPEST = 20_000, 50
_DEEPEST_MADE_UP, _MOST_LEAVES_ON_A_PAGE = 6, 14
_WORD = re.compile(r"[][(){}]|[^][(){},;、\s]+")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
_LEAF = Outcome(None, Ending.NO_MOVES)


class NumberTree(Variant):
    """Its nodes are numbered row by row, and a move is the number of the node that it leads to.

    Inner nodes are named A, B, C and so on. The leaves of B are B1, B2 and so on.
    """

    lines = ()

    def __init__(self, numbers: Sequence[Numbers]) -> None:
        self.numbers, self.name = numbers, str(numbers).replace(" ", "")
        self.title = Text("A tree of numbers")
        self.leaves: dict[Cell, float] = {}
        self.branches: dict[Cell, Line] = {}
        self.names: list[str] = []
        nodes: list[tuple[Numbers, str, int]] = [(numbers, "", 0)]
        for number, (node, name, depth) in enumerate(nodes):
            if isinstance(node, Sequence):
                name = _letters(len(self.branches))
                self.branches[number] = tuple(range(len(nodes), len(nodes) + len(node)))
                nodes += [(c, f"{name}{n}", depth + 1) for n, c in enumerate(node, start=1)]
            else:
                self.leaves[number] = node
            self.names.append(name)
        self.depth = depth

    def start(self) -> "NumberPosition":
        return NumberPosition(self)


@dataclass(frozen=True, slots=True, repr=False)
class NumberPosition(Position):
    """One node. X is MAX."""

    variant: NumberTree
    node: Cell = 0

    def moves(self) -> Line:
        return self.variant.branches.get(self.node, ())

    def after(self, cell: Cell) -> "NumberPosition":
        outcome = _LEAF if cell in self.variant.leaves else None
        return NumberPosition(self.variant, 0, 0, self.to_move.other, self.ply + 1, outcome, cell)


def leaf_score(position: Position) -> int:
    """A leaf's number is for MAX, and a score is for the side to move."""
    assert isinstance(position, NumberPosition)
    score = to_score(position.variant.leaves[position.node])
    return score if position.to_move is Mark.X else -score


def read_numbers(text: str) -> NumberTree:
    """Brackets of any kind, with commas or spaces between. The outermost may be left out."""
    words = _WORD.findall(plain(text).replace("−", "-").replace("–", "-"))
    open_lists: list[list[Numbers]] = [[]]
    for word in words:
        if word in "[({":
            open_lists.append([])
        elif word not in "])}":
            open_lists[-1].append(_number(word))
        elif len(open_lists) == 1:
            raise TicTacToeError(Text("A bracket is closed that was never opened."))
        elif not open_lists[-1]:
            raise TicTacToeError(Text("A pair of brackets is empty. Each needs a number."))
        else:
            closed = open_lists.pop()
            open_lists[-1].append(closed)
        if len(open_lists) > _DEEPEST + 1 or len(words) > 3 * _MOST_NODES:
            raise _too_big()
    if len(open_lists) > 1:
        raise TicTacToeError(Text("A bracket is opened that is never closed."))
    [top] = open_lists
    top = list(top[0]) if len(top) == 1 and isinstance(top[0], list) else top
    if len(words) < 2:
        raise TicTacToeError(Text("Write a tree of numbers, such as {tree}.", tree=TEXTBOOK))
    if len((tree := NumberTree(top)).names) > _MOST_NODES:
        raise _too_big()
    return tree


def random_numbers(seed: int, depth: int | None = None) -> NumberTree:
    """A tree that fits a page. No two leaves are equal, since books differ over ties."""
    depth, rng = depth or 3, Random(seed)
    if depth > _DEEPEST_MADE_UP:
        raise TicTacToeError(
            Text("A made-up tree is at most {depth} plies deep.", depth=_DEEPEST_MADE_UP)
        )
    widths = {1: (4, 5), 2: (3, 4), 3: (2, 2, 3)}.get(depth, (2,))
    most_leaves: int = max(widths) ** depth
    values = rng.sample(range(1, most_leaves + 4), most_leaves)

    def grow(plies: int) -> list[Numbers]:
        return [grow(plies - 1) if plies > 1 else values.pop() for _ in range(rng.choice(widths))]

    tree = NumberTree(grow(depth))
    return (
        tree if depth == 1 or _is_instructive(tree) else random_numbers(rng.getrandbits(64), depth)
    )


def _is_instructive(tree: NumberTree) -> bool:
    """Whether it has a few nodes to cut, and a best move that is not simply the first."""
    search = AlphaBeta(order=reading_order, utility=leaf_score)
    line = search.search(tree.start(), tree.depth).line
    fits = tree.depth > 3 or len(tree.leaves) <= _MOST_LEAVES_ON_A_PAGE
    return fits and search.observer.nodes <= len(tree.names) - 3 and line[0] != 1


def _number(word: str) -> float:
    if not _NUMBER.fullmatch(word) or not math.isfinite(number := float(word)):
        raise TicTacToeError(
            Text(
                '"{word}" is not a number. A tree is written like {tree}.',
                word=excerpt(word),
                tree=TEXTBOOK,
            )
        )
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _too_big() -> TicTacToeError:
    return TicTacToeError(
        Text(
            "A tree of numbers may have {nodes:,} nodes and {depth} plies at most.",
            nodes=_MOST_NODES,
            depth=_DEEPEST,
        )
    )


def _letters(index: int) -> str:
    """A to Z, and then AA, AB and so on."""
    earlier, last = divmod(index, len(ascii_uppercase))
    return (_letters(earlier - 1) if earlier else "") + ascii_uppercase[last]
