"""The game tree: moves under a start position. A node's first child goes on with its main line.

Nodes are immutable. An edit copies the path to the change and shares all the rest, so it costs
the same in a tree of any size, and undoing it only takes the old root. Nothing here recurses,
since a game with cycles can be of any length.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from tictactoe.rules import Cell, Line, Position
from tictactoe.rules.symmetry import Mirror, images, symmetries
from tictactoe.text import folded

MOST_MOVES = 200_000
NO_MOVE = -1
"""The root's move."""


class Shape(StrEnum):
    LABEL = auto()
    TRIANGLE = auto()
    CIRCLE = auto()
    SQUARE = auto()
    CROSS = auto()


class Markup(NamedTuple):
    """A label or a shape that an annotator has drawn on a cell."""

    cell: Cell
    shape: Shape
    text: str = ""


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Node:
    """A move, what is said of the position after it, and the moves that follow.

    A path is the moves that lead from this node to another. No two children share a move.
    """

    move: Cell = NO_MOVE
    children: tuple[Node, ...] = ()
    comment: str = ""
    review: str = ""
    """The coach's review of the move, as `stored_review` wrote it."""
    markup: tuple[Markup, ...] = ()
    """In order of cell."""
    properties: tuple[tuple[str, str], ...] = ()
    """The name and value of each SGF property that we do not use, kept for other programs."""
    size: int = field(init=False)
    """How many moves lie below."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", sum([child.size + 1 for child in self.children]))

    @property
    def annotations(self) -> tuple[str, str, tuple[Markup, ...], tuple[tuple[str, str], ...]]:
        return self.comment, self.review, self.markup, self.properties

    def child(self, move: Cell) -> Node | None:
        return next((child for child in self.children if child.move == move), None)

    def along(self, path: Line) -> list[Node]:
        """This node and those on the path, as far as the tree has them."""
        nodes = [self]
        for move in path:
            if (child := nodes[-1].child(move)) is None:
                break
            nodes.append(child)
        return nodes

    def at(self, path: Line) -> Node | None:
        nodes = self.along(path)
        return nodes[-1] if len(nodes) > len(path) else None

    def mainline(self) -> Line:
        node, moves = self, []
        while node.children:
            node = node.children[0]
            moves.append(node.move)
        return tuple(moves)

    def walk(self) -> Iterator[Node]:
        """Every node, each before its children."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting.extend(reversed(node.children))

    def path_to_comment(self, words: Sequence[str]) -> Line | None:
        """To the first comment that has the most of these folded words, if any has one."""

        def hits(node: Node) -> int:
            return sum(w.strip() in folded(node.comment) for w in words) if node.comment else 0

        if not words or not hits(node := max(self.walk(), key=hits)):
            return None
        parents = {id(child): parent for parent in self.walk() for child in parent.children}
        moves = []
        while node is not self:
            moves.append(node.move)
            node = parents[id(node)]
        return tuple(reversed(moves))

    def is_bare_line(self) -> bool:
        """Whether this is moves alone, with no variation and no annotation."""
        return not any(len(node.children) > 1 or any(node.annotations) for node in self.walk())

    def with_line(self, path: Line, first: bool = False) -> Node:
        """With the path in the tree. `first` makes it the main line."""
        return self.edited(path, lambda node: node, first)

    def without(self, path: Line) -> Node:
        """With the path's last move gone, and all that follows it."""

        def drop(parent: Node) -> Node:
            return replace(parent, children=tuple(c for c in parent.children if c.move != path[-1]))

        return self.edited(path[:-1], drop)

    def edited(self, path: Line, change: Callable[[Node], Node], first: bool = False) -> Node:
        """With the node at the end of the path changed. Moves that the tree lacks are added."""
        nodes = self.along(path)
        nodes += map(Node, path[len(nodes) - 1 :])
        node = change(nodes.pop())
        for parent in reversed(nodes):
            node = parent._with_child(node, first)
        return node

    def with_markup(self, cell: Cell, shape: Shape | None, text: str = "") -> Node:
        """With this drawn on the cell, in place of whatever was. No shape clears the cell."""
        kept = [drawn for drawn in self.markup if drawn.cell != cell]
        added = [Markup(cell, shape, text)] if shape else []
        return replace(self, markup=tuple(sorted(kept + added)))

    def legal_from(self, start: Position) -> Node:
        """The tree under another rule or set-up: each line is cut at its first illegal move.

        Reviews are dropped, since they judged other positions.
        """
        top: list[Node] = []
        visited, waiting = [], [(self, start, top)]
        while waiting:
            node, position, siblings = waiting.pop()
            children: list[Node] = []
            visited.append((node, children, siblings))
            legal = (child for child in node.children if not position.refusal(child.move))
            waiting += [(child, position.after(child.move), children) for child in legal]
        for node, children, siblings in reversed(visited):
            siblings.append(replace(node, children=tuple(children), review=""))
        return top[0]

    def transpositions(self, start: Position, path: Line) -> Iterator[tuple[Node, Mirror]]:
        """Each node with the position after this path, by any order of moves or as a mirror image.

        With each comes the mirror that turns its cells into the path's. The path's own is first.
        """
        same = images(start.variant.grid)[0]
        if own := self.at(path):
            yield own, same
        for mirror in (same, *symmetries(start)):
            image = tuple(map(mirror.index, path))
            target = start.after_moves(image)
            # Only a side's own moves, in whatever order, can lead there.
            moves_of = set(image[::2]), set(image[1::2])
            waiting: list[tuple[Node, Line]] = [(self, ())]
            while waiting:
                node, line = waiting.pop()
                if len(line) < len(path):
                    fitting = (c for c in node.children if c.move in moves_of[len(line) % 2])
                    waiting += [(child, (*line, child.move)) for child in fitting]
                elif line != path and start.after_moves(line) == target:
                    yield node, mirror

    def mirrored(self, mirror: Mirror) -> Node:
        """Reviews and other programs' properties are dropped, since they name cells too."""
        finished: list[Node] = []
        for node in reversed(list(self.walk())):
            children = tuple(finished.pop() for _ in node.children)
            markup = sorted(drawn._replace(cell=mirror[drawn.cell]) for drawn in node.markup)
            move = NO_MOVE if node.move == NO_MOVE else mirror[node.move]
            finished.append(Node(move, children, node.comment, markup=tuple(markup)))
        return finished[0]

    def _with_child(self, child: Node, first: bool) -> Node:
        moves = [other.move for other in self.children]
        old = moves.index(child.move) if child.move in moves else len(moves)
        new = 0 if first else old
        if old == new < len(moves) and self.children[old] is child:
            return self
        children = [*self.children[:old], *self.children[old + 1 :]]
        children.insert(new, child)
        return Node(self.move, tuple(children), *self.annotations)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node) or self.size != other.size:
            return False
        pairs = zip(self.walk(), other.walk(), strict=True)
        return self is other or all(a._facts() == b._facts() for a, b in pairs)

    def __hash__(self) -> int:
        return hash(self._facts())

    def __repr__(self) -> str:
        return f"<Node {[node._facts() for node in self.walk()]}>"

    def _facts(self) -> tuple[object, ...]:
        return self.move, len(self.children), *self.annotations
