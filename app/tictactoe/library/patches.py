"""A game's tree in the library: a patch from nothing, and then one for each edit.

A patch lists nodes, each before its children, as [move, children, comment, review]. A subtree
that has not changed is only its move. So an edit of a big tree is as quick as one of a small tree.
"""

import json
import zlib
from sqlite3 import Connection

from tictactoe.play.tree import Node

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
        items.append((node.move, len(node.children), node.comment, node.review))
        if node.children:
            earlier = {child.move: child for child in before.children}
            waiting += [(earlier.get(c.move, _NOTHING), c) for c in reversed(node.children)]
    return zlib.compress(json.dumps(items, separators=(",", ":")).encode(), 1)


def _patched(old: Node, patch: bytes) -> Node:
    unfinished: list[tuple[Node, int, int, str, str, list[Node]]] = []
    for item in json.loads(patch):
        move = item if isinstance(item, int) else item[0]
        node = before = (unfinished[-1][0].child(move) or _NOTHING) if unfinished else old
        if not isinstance(item, int):
            _, count, comment, review = item
            if count:
                unfinished.append((before, move, count, comment, review, []))
                continue
            node = Node(move, (), comment, review)
        elif before is _NOTHING:
            raise ValueError("an earlier patch is missing")
        while unfinished:
            _, move, count, comment, review, children = unfinished[-1]
            children.append(node)
            if len(children) < count:
                break
            node = Node(move, tuple(children), comment, review)
            unfinished.pop()
    return node
