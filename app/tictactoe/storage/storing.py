"""Writes a played game or a study to its row, while another copy of the app may do the same.

Nothing is merged. If the other copy has changed the row, this one gets a row of its own.
"""

import hashlib
import json
import time
import zlib
from dataclasses import replace
from sqlite3 import Connection, Row
from typing import Any

from tictactoe.game.game import PlayedGame
from tictactoe.game.record import StoredGameRef
from tictactoe.game.study import Document
from tictactoe.game.tree import Markup, Node, Shape
from tictactoe.storage import positions, rows
from tictactoe.text import folded, printable


def packed(tree: Node) -> bytes:
    """Compressed JSON, whose checksum shows any damage.

    It lists the nodes, each before its children, as [move, how many children, comment, review],
    followed by [markup, properties] if it has either.
    """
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


_NOT_WORK = ("kept", "assisted", "time_used")
"""A copy that changes only these has done nothing that the other could lose."""


def store(db: Connection, document: Document, source: str = "") -> StoredGameRef:
    """Returns what the document's ref should become once the transaction has succeeded.

    A new row gets the `source` that it was imported from, and keeps it until it is edited.
    """
    ref, record, columns = document.ref, document.record, rows.columns_of(document)
    if ref.id and ref.record and columns == ref.columns and record.tree is ref.record.tree:
        return ref
    tree = packed_tree(document)
    revision = revision_of(columns, tree)
    stored = replace(ref, revision=revision, columns=columns, record=record)
    query = "SELECT revision FROM games WHERE id = ? AND token = ?"
    old = db.execute(query, (ref.id, ref.token)).fetchone() if ref.id else None
    is_ours = old is not None and old["revision"] == ref.revision
    if old and not is_ours and revision in (ref.revision, old["revision"]):
        return stored  # The other copy's row holds all our work.

    row = columns | {"revision": revision}
    if columns["own"] and columns["result"]:
        row["own"] = not _is_counted(db, ref.token, ref.id if is_ours else None, columns)
    if is_ours:
        if revision != ref.revision:
            row |= {"source": "", "edited": True}
        update(db, ref.id, row)
    else:
        row |= {"token": ref.token, "started": time.strftime("%Y-%m-%d %H:%M"), "source": source}
        row |= {"origin": ref.origin, "edited": bool(ref.id) or record is not ref.record}
        names, marks = ", ".join(row), ", ".join("?" * len(row))
        query = f"INSERT INTO games ({names}) VALUES ({marks})"
        stored.id = db.execute(query, tuple(row.values())).lastrowid
    assert stored.id
    if tree or is_ours:
        store_tree(db, stored.id, document, tree)
    before = ref.record if is_ours and ref.columns["kept"] else None
    positions.index(db, stored.id, before, record if document.listed else None)
    return stored


def packed_tree(document: Document) -> bytes | None:
    """None if the row's moves say it all."""
    tree, length = document.record.tree, len(document.record.moves)
    length += len(document.undone) if isinstance(document, PlayedGame) else 0
    return None if tree.size == length and tree.is_bare_line() else packed(tree)


def store_tree(db: Connection, game_id: int, document: Document, tree: bytes | None) -> None:
    db.execute("DELETE FROM trees WHERE game_id = ?", (game_id,))
    if tree:
        comments = " ".join(node.comment for node in document.record.tree.walk() if node.comment)
        values = game_id, tree, folded(printable(comments))
        db.execute("INSERT INTO trees VALUES (?, ?, ?)", values)


def revision_of(columns: dict[str, Any], tree: bytes | None) -> int:
    work = [value for name, value in columns.items() if name not in _NOT_WORK]
    return digest((work, tree))


def digest(value: object) -> int:
    return int.from_bytes(hashlib.sha256(ascii(value).encode()).digest()[:7])


def update(db: Connection, game_id: int | None, columns: dict[str, Any]) -> None:
    settings = ", ".join(f"{name} = ?" for name in columns)
    db.execute(f"UPDATE games SET {settings} WHERE id = ?", (*columns.values(), game_id))


def delete(db: Connection, game_ids: list[int]) -> None:
    positions.forget(db, game_ids)
    db.executemany("DELETE FROM games WHERE id = ?", zip(game_ids))
    db.executemany("DELETE FROM trees WHERE game_id = ?", zip(game_ids))


def load(db: Connection, row: Row, viewer: int | None = None) -> Document:
    """Raises any of `rows.DAMAGE`."""
    found = db.execute("SELECT tree FROM trees WHERE game_id = ?", (row["id"],)).fetchone()
    document = rows.Entry.of(row).document(unpacked(found[0]) if found else None, viewer)
    ref = StoredGameRef(row["token"], row["id"], row["revision"], row["origin"])
    ref.columns, ref.record = rows.columns_of(document), document.record
    return replace(document, ref=ref)


def _is_counted(db: Connection, token: int, own_id: int | None, columns: dict[str, Any]) -> bool:
    """Whether another copy has brought this game to the very same end."""
    query = (
        "SELECT 1 FROM games WHERE token = ? AND id IS NOT ? AND moves = ? AND result = ? AND own"
    )
    return bool(db.execute(query, (token, own_id, columns["moves"], columns["result"])).fetchone())
