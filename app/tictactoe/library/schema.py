"""The library's tables, as the steps that have made them. A released step is never edited."""

import contextlib
import json
from sqlite3 import Connection


def _format_1(db: Connection) -> None:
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


def _format_2(db: Connection) -> None:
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


MIGRATIONS = (_format_1, _format_2)
"""Step n takes a file from version n to n + 1."""
VERSION = len(MIGRATIONS)
