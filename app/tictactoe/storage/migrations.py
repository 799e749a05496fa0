"""The library's tables, as the steps that have made them.

A released step never changes what it leaves. All of them run on SQLite 3.25.
"""

import contextlib
import json
from functools import reduce
from sqlite3 import Connection, Row
from typing import Any

from tictactoe.game.tree import Node
from tictactoe.storage import origins, positions, rows, storing
from tictactoe.storage.rows import Entry
from tictactoe.storage.settings import Settings

FIRST_PERSON = 1


def _format_1(db: Connection, _: Settings) -> None:
    for statement in (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            revision INTEGER NOT NULL,
            started TEXT NOT NULL,
            game TEXT NOT NULL,
            level TEXT NOT NULL,
            computer TEXT,
            moves TEXT NOT NULL,
            undone TEXT NOT NULL,
            resigned TEXT,
            result TEXT,
            tags TEXT NOT NULL,
            own INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            verdict TEXT,
            streak INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX counted ON games (game, level, id) WHERE verdict IS NOT NULL",
        "CREATE INDEX streaks ON games (game, level, streak) WHERE verdict IS NOT NULL",
        """CREATE TABLE tallies (
            game TEXT NOT NULL,
            level TEXT NOT NULL,
            wins INTEGER NOT NULL,
            assisted_wins INTEGER NOT NULL,
            draws INTEGER NOT NULL,
            losses INTEGER NOT NULL,
            PRIMARY KEY (game, level)
        )""",
        """CREATE TABLE bookmark (
            only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
            game_id INTEGER,
            borrowed INTEGER NOT NULL,
            first_wins INTEGER NOT NULL,
            second_wins INTEGER NOT NULL,
            draws INTEGER NOT NULL
        )""",
    ):
        db.execute(statement)


def _format_2(db: Connection, _: Settings) -> None:
    """Set-up boards, seats, results off the board, trees, and progress at puzzles."""
    for column in ("board", "x_player", "o_player", "x_name", "o_name"):
        db.execute(f"ALTER TABLE games ADD COLUMN {column} TEXT NOT NULL DEFAULT ''")
    for statement in (
        "ALTER TABLE games ADD COLUMN kept INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games RENAME COLUMN resigned TO decision",
        "UPDATE games SET decision = 'resignation' WHERE decision IS NOT NULL",
        "UPDATE games SET x_player = level WHERE computer = 'x'",
        "UPDATE games SET o_player = level WHERE computer = 'o'",
        "CREATE INDEX by_game ON games (game, id) WHERE kept",
        "CREATE INDEX not_kept ON games (id) WHERE NOT kept",
        """CREATE TABLE patches (
            game_id INTEGER NOT NULL,
            number INTEGER NOT NULL,
            patch BLOB NOT NULL,
            PRIMARY KEY (game_id, number)
        )""",
        "ALTER TABLE bookmark ADD COLUMN swapped INTEGER NOT NULL DEFAULT 0",
        "UPDATE bookmark SET swapped = game_id IN (SELECT id FROM games WHERE computer = 'x')"
        " WHERE game_id IS NOT NULL",
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,
            token INTEGER NOT NULL UNIQUE,
            day TEXT NOT NULL,
            source TEXT NOT NULL,
            game TEXT NOT NULL,
            board TEXT NOT NULL,
            motif TEXT NOT NULL,
            difficulty INTEGER NOT NULL,
            success TEXT NOT NULL
        )""",
        """CREATE TABLE blunders (
            day TEXT NOT NULL,
            game TEXT NOT NULL,
            board TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            PRIMARY KEY (game, board)
        )""",
    ):
        db.execute(statement)
    named = """SELECT id, tags FROM games WHERE instr(tags, '"X"') OR instr(tags, '"O"')"""
    for game_id, text in db.execute(named).fetchall():
        # A damaged game stays as it is, and holds up no other.
        with contextlib.suppress(ValueError, TypeError, AttributeError):
            tags = json.loads(text)
            names = str(tags.pop("X", "")), str(tags.pop("O", ""))
            db.execute(
                "UPDATE games SET x_name = ?, o_name = ?, tags = ? WHERE id = ?",
                (*names, json.dumps(tags), game_id),
            )


def _format_3(db: Connection, settings: Settings) -> None:
    """People, who own games, results, puzzles and a place to resume; and studies."""
    for statement in (
        """CREATE TABLE people (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            colour INTEGER NOT NULL,
            level TEXT NOT NULL,
            removed INTEGER NOT NULL
        )""",
        "DROP INDEX counted",
        "DROP INDEX streaks",
        "ALTER TABLE games RENAME COLUMN level TO rival",
        "ALTER TABLE games RENAME COLUMN verdict TO owners_result",
        "ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'game'",
        "ALTER TABLE games ADD COLUMN title TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN unchosen INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN x_time_used REAL NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN o_time_used REAL NOT NULL DEFAULT 0",
        *(
            f"ALTER TABLE games ADD COLUMN {column} INTEGER"
            for column in ("x_person", "o_person", "owner", "token", "saved_as")
        ),
        # A file on the board was "borrowed". Playing on from it would have made a new game.
        """UPDATE games SET kind = 'study', kept = 1 WHERE NOT own
            AND (x_player = '' AND o_player = ''
                OR id IN (SELECT game_id FROM bookmark WHERE borrowed))
            AND id NOT IN (SELECT coalesce(game_id, 0) FROM bookmark WHERE NOT borrowed)""",
        "UPDATE games SET kept = 1 WHERE id IN (SELECT game_id FROM bookmark WHERE borrowed)",
        "UPDATE games SET token = id, owners_result = NULL, streak = 0",
        """CREATE TABLE bookmarks (
            person INTEGER PRIMARY KEY,
            game_id INTEGER,
            side TEXT,
            studied_id INTEGER
        )""",
        f"""INSERT INTO bookmarks SELECT {FIRST_PERSON}, CASE WHEN NOT borrowed THEN game_id END,
            CASE WHEN swapped THEN 'o' ELSE 'x' END, CASE WHEN borrowed THEN game_id END
            FROM bookmark""",
        "DROP TABLE bookmark",
        f"ALTER TABLE attempts ADD COLUMN person INTEGER NOT NULL DEFAULT {FIRST_PERSON}",
        "ALTER TABLE blunders RENAME TO old_blunders",
        """CREATE TABLE blunders (
            day TEXT NOT NULL,
            game TEXT NOT NULL,
            board TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            person INTEGER NOT NULL,
            PRIMARY KEY (person, game, board)
        )""",
        f"INSERT INTO blunders SELECT *, {FIRST_PERSON} FROM old_blunders ORDER BY rowid",
        "DROP TABLE old_blunders",
        "DROP TABLE tallies",
        """CREATE TABLE tallies (
            owner INTEGER NOT NULL,
            game TEXT NOT NULL,
            rival TEXT NOT NULL,
            wins INTEGER NOT NULL,
            assisted_wins INTEGER NOT NULL,
            draws INTEGER NOT NULL,
            losses INTEGER NOT NULL,
            PRIMARY KEY (owner, game, rival)
        )""",
    ):
        db.execute(statement)
    _make_people(db, settings)
    for statement in (
        """INSERT INTO tallies SELECT owner, game, rival, sum(owners_result = 'win'),
            sum(owners_result = 'win' AND assisted), sum(owners_result = 'draw'),
            sum(owners_result = 'loss')
            FROM games WHERE owners_result IS NOT NULL GROUP BY 1, 2, 3""",
        "CREATE INDEX counted ON games (owner, game, rival, id) WHERE owners_result IS NOT NULL",
        """CREATE INDEX streaks ON games (owner, game, rival, streak)
            WHERE owners_result IS NOT NULL""",
        "CREATE INDEX by_token ON games (token)",
        "CREATE INDEX by_file ON games (saved_as) WHERE saved_as IS NOT NULL",
    ):
        db.execute(statement)


def _make_people(db: Connection, settings: Settings) -> None:
    """Of the two names in the settings and those in the user's own games, never of a file's."""
    ids: dict[str, int] = {}

    def person(name: str) -> int:
        if name.casefold() not in ids:
            number = ids[name.casefold()] = FIRST_PERSON + len(ids)
            level = settings.level if number == FIRST_PERSON and settings.level else "medium"
            db.execute(
                "INSERT INTO people VALUES (?, ?, ?, ?, 0)", (number, name, number - 1, level)
            )
        return ids[name.casefold()]

    def seated(row: Row) -> dict[str, int]:
        """Sides with no name were the user's, unless they were the second of two."""
        names = {side: str(row[f"{side}_name"]) for side in "xo" if not row[f"{side}_player"]}
        if len(names) == 2:
            names = {"x": names["x"] or "Player 1", "o": names["o"] or "Player 2"}
        found: dict[str, int] = {}
        for side, name in sorted(names.items(), key=lambda item: item[1] in ("", "Player 1")):
            if name != "Player 2":
                number = FIRST_PERSON if name in ("", "Player 1") else person(name)
                found |= {} if number in found.values() else {side: number}
        return found

    person(settings.your_name)
    if settings.their_name:
        person(settings.their_name)
    streaks: dict[tuple[object, ...], int] = {}
    for row in db.execute("SELECT * FROM games WHERE own ORDER BY id").fetchall():
        if not (people := seated(row)):
            continue
        side, other = "xo" if people.get("x") == min(people.values()) else "ox"
        rival = f"#{people[other]}" if other in people else row[f"{other}_player"]
        result = {side: "win", other: "loss", "draw": "draw"}.get(row["kept"] and row["result"])
        series = people[side], row["game"], rival
        if result:
            streaks[series] = streaks.get(series, 0) + 1 if result == "win" else 0
        db.execute(
            """UPDATE games SET x_person = ?, o_person = ?, owner = ?, rival = ?,
                owners_result = ?, streak = ? WHERE id = ?""",
            (
                *map(people.get, "xo"),
                people[side],
                rival,
                result,
                streaks.get(series, 0),
                row["id"],
            ),
        )


_KEPT_COLUMNS = """id, token, kind, title, started, game, board, moves, undone, unchosen, decision,
    result, x_player, x_name, x_person, o_player, o_name, o_person, tags, own, assisted, kept"""


def _format_4(db: Connection, settings: Settings) -> None:
    """Whole trees, no running totals, the clocks' past, and what searches and the explorer need."""
    text, flag = "TEXT NOT NULL DEFAULT ''", "INTEGER NOT NULL DEFAULT 0"
    for statement in (
        "ALTER TABLE games RENAME TO old_games",
        f"""CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT, token INTEGER, revision {flag},
            kept {flag}, source {text}, words {text}, kind {text}, title {text},
            started {text}, date TEXT, event {text}, game {text}, result TEXT, decision TEXT,
            x_player {text}, x_name {text}, x_person INTEGER,
            o_player {text}, o_name {text}, o_person INTEGER,
            own {flag}, assisted {flag}, origin INTEGER, saved_as INTEGER, edited {flag},
            board {text}, moves {text}, undone {text}, unchosen {flag}, time_used {text},
            tags {text}, cursor TEXT
        )""",
        f"""INSERT INTO games ({_KEPT_COLUMNS}, time_used) SELECT {_KEPT_COLUMNS},
            '[[' || x_time_used || ', ' || o_time_used || ']]' FROM old_games""",
        "DROP TABLE old_games",
        "DROP TABLE tallies",
        "CREATE INDEX by_game ON games (game) WHERE kept",
        "CREATE INDEX by_source ON games (source) WHERE kept",
        "CREATE INDEX not_kept ON games (id) WHERE NOT kept",
        "CREATE INDEX by_token ON games (token) WHERE own",
        "CREATE INDEX by_origin ON games (origin) WHERE origin IS NOT NULL",
        "CREATE INDEX by_file ON games (saved_as) WHERE saved_as IS NOT NULL",
        """CREATE INDEX counted ON games (game, x_person, x_player, o_person, o_player, result,
            assisted, own, kept) WHERE own AND kept AND result IS NOT NULL""",
        f"CREATE TABLE trees (game_id INTEGER PRIMARY KEY, tree BLOB NOT NULL, comments {text})",
        """CREATE TABLE positions (
            shelf INTEGER, key INTEGER, game_id INTEGER, move INTEGER, early INTEGER, outcome TEXT,
            PRIMARY KEY (shelf, key, game_id)
        ) WITHOUT ROWID""",
        """CREATE TABLE totals (
            key INTEGER, move INTEGER, games INTEGER, x INTEGER, draw INTEGER, o INTEGER,
            PRIMARY KEY (key, move)
        ) WITHOUT ROWID""",
        *(
            f"""CREATE TRIGGER total_{row} AFTER {event} ON positions WHEN {row}.early BEGIN
                INSERT INTO totals VALUES ({row}.key, {row}.move, {step},
                    {step} * ({row}.outcome IS 'x'), {step} * ({row}.outcome IS 'draw'),
                    {step} * ({row}.outcome IS 'o'))
                ON CONFLICT (key, move) DO UPDATE SET games = games + excluded.games,
                    x = x + excluded.x, draw = draw + excluded.draw, o = o + excluded.o;
            END"""
            for event, row, step in (("INSERT", "new", 1), ("DELETE", "old", -1))
        ),
        f"ALTER TABLE people ADD COLUMN picture {text}",
    ):
        db.execute(statement)
    if not (settings.level or db.execute("SELECT 1 FROM games").fetchone()):
        db.execute("UPDATE people SET level = '' WHERE level = 'medium'")  # Nobody has chosen it.
    for (game_id,) in db.execute("SELECT id FROM games").fetchall():
        _index(db, game_id)
    db.execute("DROP TABLE patches")


def _index(db: Connection, game_id: int) -> None:
    query = "SELECT patch FROM patches WHERE game_id = ? ORDER BY number"
    patches = [patch for (patch,) in db.execute(query, (game_id,))]
    try:
        tree = reduce(_patched, patches, Node()) if patches else None
        entry = Entry.of(db.execute(f"{rows.SELECT} WHERE id = ?", (game_id,)).fetchone())
        document = entry.document(tree)
    except rows.DAMAGE:
        # A damaged game stays damaged, and holds up no other.
        if patches:
            db.execute("INSERT INTO trees VALUES (?, x'', '')", (game_id,))
        return
    columns, packed = rows.columns_of(document), storing.packed_tree(document)
    new = {name: columns[name] for name in ("date", "event", "words")}
    new["revision"] = storing.revision_of(columns, packed)
    if entry.kind == "study":
        new["origin"] = origins.fingerprint(document.record)
    storing.update(db, game_id, new)
    storing.store_tree(db, game_id, document, packed)
    positions.index(db, game_id, None, document.record if entry.kept else None)


def _patched(old: Node, patch: bytes) -> Node:
    """Formats 2 and 3 stored each edit as a tree in which an unchanged branch is only its move."""
    unfinished: list[tuple[Node, list[Any], list[Node]]] = []
    for item in storing.items_in(patch):
        move = item if isinstance(item, int) else item[0]
        before = unfinished[-1][0].child(move) if unfinished else old
        if isinstance(item, int):
            if not before:
                raise ValueError("an earlier patch is missing")
            node = before
        elif item[1]:
            unfinished.append((before or Node(), item, []))
            continue
        else:
            node = storing.node_of(item, [])
        while unfinished:
            _, parent, children = unfinished[-1]
            children.append(node)
            if len(children) < parent[1]:
                break
            node = storing.node_of(parent, children)
            unfinished.pop()
        else:
            return node
    raise ValueError("the patch is cut short")


MIGRATIONS = (_format_1, _format_2, _format_3, _format_4)
"""Step n takes a file from version n to n + 1."""
VERSION = len(MIGRATIONS)
