"""A game's tree in the library: a patch from nothing, and then one for each edit.

A patch lists nodes, each before its children, as [move, children, comment, review], followed by
[markup, properties] if it has either. A subtree that has not changed is only its move. So an edit
of a big tree is as quick as one of a small tree.
"""

import json
import zlib
from sqlite3 import Connection
from typing import Any

from tictactoe.game.tree import Markup, Node, Shape

_SMALL_TREE = 500
_MOST_PATCHES = 1000
_NOTHING = Node()


def store(db: Connection, game_id: int, tree: Node, stored: Node | None) -> None:
    """`stored` is what the game's patches add up to so far, if that is known."""
    (count,) = db.execute("SELECT count(*) FROM patches WHERE game_id = ?", (game_id,)).fetchone()
    if stored is None or tree.size < _SMALL_TREE or not 0 < count < _MOST_PATCHES:
        delete(db, game_id)
        stored, count = _NOTHING, 0
    db.execute("INSERT INTO patches VALUES (?, ?, ?)", (game_id, count, _patch(stored, tree)))


def load(db: Connection, game_id: int) -> Node | None:
    """Raises `ValueError` if a patch is damaged, which its checksum shows."""
    tree = None
    for (patch,) in db.execute(
        "SELECT patch FROM patches WHERE game_id = ? ORDER BY number", (game_id,)
    ).fetchall():
        try:
            tree = _patched(tree or _NOTHING, zlib.decompress(patch))
        except zlib.error as error:
            raise ValueError(error) from None
    return tree


def comments_in(patch: bytes) -> list[str]:
    try:
        return [item[2] for item in json.loads(zlib.decompress(patch)) if isinstance(item, list)]
    except (zlib.error, ValueError, TypeError):
        return []


def delete(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM patches WHERE game_id = ?", (game_id,))


def _patch(old: Node, new: Node) -> bytes:
    items: list[object] = []
    waiting = [(old, new)]
    while waiting:
        before, node = waiting.pop()
        if before is node and items:
            items.append(node.move)
            continue
        annotations = node.annotations if node.markup or node.properties else node.annotations[:2]
        items.append((node.move, len(node.children), *annotations))
        if node.children:
            earlier = {child.move: child for child in before.children}
            waiting += [(earlier.get(c.move, _NOTHING), c) for c in reversed(node.children)]
    return zlib.compress(json.dumps(items, separators=(",", ":")).encode(), 1)


def _patched(old: Node, patch: bytes) -> Node:
    unfinished: list[tuple[Node, list[Any], list[Node]]] = []
    for item in json.loads(patch):
        move = item if isinstance(item, int) else item[0]
        node = before = (unfinished[-1][0].child(move) or _NOTHING) if unfinished else old
        if not isinstance(item, int):
            if item[1]:
                unfinished.append((before, item, []))
                continue
            node = _node(item, [])
        elif before is _NOTHING:
            raise ValueError("an earlier patch is missing")
        while unfinished:
            _, item, children = unfinished[-1]
            children.append(node)
            if len(children) < item[1]:
                break
            node = _node(item, children)
            unfinished.pop()
    return node


def _node(item: list[Any], children: list[Node]) -> Node:
    move, _, comment, review, *rest = item
    if not rest:
        return Node(move, tuple(children), comment, review)
    markup = tuple(Markup(cell, Shape(shape), text) for cell, shape, text in rest[0])
    return Node(move, tuple(children), comment, review, markup, tuple(map(tuple, rest[1])))
