"""Writes a played game or a study to its row, while another copy of the app may do the same.

If both copies have played on from a game, the second gets a row of its own. Variations, comments
and reviews from both are merged. So no finished game is overwritten, and none is stored twice.
"""

import time
from collections.abc import Mapping
from dataclasses import fields, replace
from sqlite3 import Connection, Row
from typing import Any

from tictactoe.game.stored import StoredGameRef, random_id
from tictactoe.game.study import Document
from tictactoe.game.tree import Node
from tictactoe.rules import Line
from tictactoe.storage import patches, rows, statistics
from tictactoe.storage.rows import Entry

_PLAY = (
    "game",
    "board",
    "moves",
    "decision",
    "result",
    "own",
    "x_player",
    "o_player",
    "x_person",
    "o_person",
)
"""Two rows that agree in these are the same game."""
_ANNOTATIONS = [field.name for field in fields(Node) if field.init][2:]


def store(db: Connection, document: Document) -> StoredGameRef:
    """Returns what the document's ref should become once the transaction has succeeded."""
    ref, tree, columns = document.ref, document.record.tree, rows.columns_of(document)
    played_on = columns != ref.columns
    if not played_on and tree is ref.tree:
        return ref
    old, base = row_with(db, ref.id), ref.tree
    if old and old["token"] != ref.token:
        old = None  # The library has been replaced.
    shared = bool(old and old["revision"] != ref.revision)
    if old and any(old[name] != ref.columns.get(name) for name in ("game", "board")):
        played_on = True  # The other copy has changed the rule or the set-up, so no tree can merge.
    if old and shared and played_on and not _is_same_game(old, ref.columns):
        old = old if _is_same_game(old, columns) and not old["result"] else None
    if (played_on or not old) and (twin := _finished_twin(db, ref.token, columns, old)):
        delete(db, [old["id"]] if old and not old["result"] else [])
        old, base, shared, played_on = twin, None, True, False
    theirs = Entry.of(old).document(patches.load(db, old["id"])) if old and shared else None
    revision = random_id()
    game_id = _write(
        db, old, (columns if played_on or not old else {}) | {"revision": revision}, ref
    )
    if theirs:
        kept = document if played_on else theirs
        merged = _with_edits(theirs.record.tree, base or Node(), tree)
        merged = merged.with_line(_whole_line(kept)).with_line(kept.record.moves, first=True)
        patches.store(db, game_id, merged, None)
        revision = 0  # The row holds more than we do, so the next change is merged too.
    elif tree.size == len(_whole_line(document)) and tree.is_bare_line():
        patches.delete(db, game_id)
    elif not old or tree is not base:
        patches.store(db, game_id, tree, base if old else None)
    return StoredGameRef(ref.token, game_id, revision, columns, tree)


def delete(db: Connection, game_ids: list[int]) -> None:
    old = [row_with(db, game_id) for game_id in game_ids]
    for game_id in game_ids:
        db.execute("DELETE FROM games WHERE id = ?", (game_id,))
        patches.delete(db, game_id)
    statistics.recount(db, old, [])


def row_with(db: Connection, game_id: int | None) -> Row | None:
    row: Row | None = db.execute(f"{rows.SELECT} WHERE id = ?", (game_id,)).fetchone()
    return row


def _write(db: Connection, old: Row | None, columns: dict[str, Any], ref: StoredGameRef) -> int:
    if old:
        settings = ", ".join(f"{name} = :{name}" for name in columns)
        db.execute(f"UPDATE games SET {settings} WHERE id = {old['id']}", columns)
        game_id: int = old["id"]
    else:
        columns = columns | {"token": ref.token, "started": time.strftime("%Y-%m-%d %H:%M")}
        names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
        game_id = (
            db.execute(f"INSERT INTO games ({names}) VALUES ({values})", columns).lastrowid or 0
        )
    statistics.recount(db, [old], [row_with(db, game_id)])
    return game_id


def _is_same_game(row: Row, columns: Mapping[str, Any]) -> bool:
    return all(row[name] == columns.get(name) for name in _PLAY)


def _finished_twin(
    db: Connection, token: int, columns: Mapping[str, Any], own: Row | None
) -> Row | None:
    """The row in which another copy has brought this game to the very same end."""
    query = f"{rows.SELECT} WHERE token = ? AND result IS NOT NULL AND id IS NOT ?"
    others = db.execute(query, (token, own["id"] if own else None)).fetchall()
    return next((row for row in others if _is_same_game(row, columns)), None)


def _whole_line(document: Document) -> Line:
    return document.record.moves + getattr(document, "undone", ())


def _with_edits(theirs: Node, before: Node, after: Node) -> Node:
    """Their tree, with the edits that made our `after` from our `before`."""
    waiting: list[tuple[Line, Node | None, Node]] = [((), before, after)]
    while waiting:
        path, old, new = waiting.pop()
        if old is new:
            continue
        blank = old or Node()
        edits = {a: getattr(new, a) for a in _ANNOTATIONS if getattr(new, a) != getattr(blank, a)}
        if edits or not old:
            theirs = theirs.edited(path, lambda node: replace(node, **edits))  # noqa: B023
        for child in blank.children:
            if not new.child(child.move) and theirs.at((*path, child.move)):
                theirs = theirs.without((*path, child.move))
        waiting += [((*path, c.move), blank.child(c.move), c) for c in reversed(new.children)]
    return theirs
