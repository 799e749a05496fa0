"""Which studies came from a file's game, and whether they still hold all of it."""

from contextlib import suppress
from sqlite3 import Connection, Row

from tictactoe.game.record import GameRecord, StoredGameRef
from tictactoe.game.study import Study
from tictactoe.game.tree import Node
from tictactoe.storage import rows, storing

_WRITING_PROGRAM = "AP"


def study_of(record: GameRecord, title: str = "") -> Study:
    """A game from a file or a paste."""
    ref = StoredGameRef(origin=fingerprint(record), record=record)
    return Study(record, record.tag("Title") or title, listed=True, ref=ref)


def fingerprint(record: GameRecord) -> int:
    """The writing program, the order of the tags and the coach's grades make no other game."""
    nodes = [
        (node.move, len(node.children), node.comment, node.markup, sorted(_properties(node)))
        if node.comment or node.markup or _properties(node)
        else (node.move, len(node.children))
        for node in record.tree.walk()
    ]
    return storing.digest((_heading(record), len(record.moves), sorted(record.tags), nodes))


def holds_whole(db: Connection, study: Study) -> bool:
    for row in _rows_from(db, study):
        with suppress(*rows.DAMAGE):
            if not row["edited"] or _holds(storing.load(db, row).record, study.record):
                return True
    return False


def same_and_changed(db: Connection, study: Study) -> tuple[Study | None, int | None]:
    """A stored study that is just what the file has, and the id of the latest that differs."""
    # Studies from before format 4 have no origin of their own, and a file can be edited elsewhere.
    alike = f"""{rows.SELECT} WHERE kept AND source = '' AND kind = 'study' AND title = :title
        AND title != '' AND board = :board AND moves = :moves
        AND x_name = :x_name AND o_name = :o_name ORDER BY id DESC"""
    same = changed = None
    for row in (*_rows_from(db, study), *db.execute(alike, rows.columns_of(study))):
        with suppress(*rows.DAMAGE):
            stored = storing.load(db, row)
            if fingerprint(stored.record) != study.ref.origin:
                changed = changed or row["id"]
            elif isinstance(stored, Study) and _holds(stored.record, study.record):
                same = same or stored
    return same, changed


def _rows_from(db: Connection, study: Study) -> list[Row]:
    query = f"{rows.SELECT} WHERE origin = :origin OR saved_as = :origin ORDER BY +id DESC"
    return db.execute(query, {"origin": study.ref.origin}).fetchall()


def _heading(record: GameRecord) -> tuple[object, ...]:
    start = record.start.board if record.is_set_up else ""
    return record.variant.name, start, record.names, record.result, record.unchosen


def _properties(node: Node) -> set[tuple[str, str]]:
    return {each for each in node.properties if each[0] != _WRITING_PROGRAM}


def _holds(whole: GameRecord, part: GameRecord) -> bool:
    if _heading(whole) != _heading(part) or not set(part.tags) <= set(whole.tags):
        return False
    waiting: list[tuple[Node | None, Node]] = [(whole.tree, part.tree)]
    while waiting:
        ours, theirs = waiting.pop()
        if not (ours and theirs.comment in ours.comment and (ours.review or not theirs.review)):
            return False
        if not (
            set(theirs.markup) <= set(ours.markup) and _properties(theirs) <= _properties(ours)
        ):
            return False
        waiting += [(ours.child(child.move), child) for child in theirs.children]
    return True
