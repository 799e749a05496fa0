"""A game's tree as the library holds it: compressed JSON, whose checksum shows any damage.

It lists the nodes, each before its children, as [move, how many children, comment, review],
followed by [markup, properties] if it has either.
"""

import json
import zlib
from typing import Any

from tictactoe.game.tree import Markup, Node, Shape


def packed(tree: Node) -> bytes:
    items = [
        (node.move, len(node.children), *node.annotations[: 4 if any(node.annotations[2:]) else 2])
        for node in tree.walk()
    ]
    return zlib.compress(json.dumps(items, separators=(",", ":")).encode(), 1)


def unpacked(data: bytes) -> Node:
    """Raises `ValueError` if it is damaged."""
    finished: list[Node] = []
    for item in reversed(items_in(data)):
        finished.append(node_of(item, [finished.pop() for _ in range(item[1])]))
    [tree] = finished
    return tree


def items_in(data: bytes) -> list[Any]:
    try:
        return list(json.loads(zlib.decompress(data)))
    except zlib.error as error:
        raise ValueError(error) from None


def node_of(item: list[Any], children: list[Node]) -> Node:
    move, _, comment, review, *rest = item
    if not rest:
        return Node(move, tuple(children), comment, review)
    markup = tuple(Markup(cell, Shape(shape), text) for cell, shape, text in rest[0])
    return Node(move, tuple(children), comment, review, markup, tuple(map(tuple, rest[1])))
