"""The library: every played game and study, and where each person stopped."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum
from functools import cache, partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection, Row
from typing import NamedTuple

from tictactoe.errors import DamagedGameError, LibraryError
from tictactoe.formats import game_text
from tictactoe.game.game import PlayedGame, Score
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seats
from tictactoe.game.stored import StoredGameRef
from tictactoe.game.study import Document, Study
from tictactoe.rules import Mark
from tictactoe.storage import patches, rows, statistics, storing
from tictactoe.storage.database import Database
from tictactoe.storage.rows import Entry
from tictactoe.storage.settings import Settings
from tictactoe.text import Text

_STUDIES_AT_ONCE = 100
_SOUGHT_SIDES = f"sought(x_player, {rows.X_NAME}, x_person, o_player, {rows.O_NAME}, o_person)"
_VIEWERS_SIDE = "CASE WHEN NOT own THEN '' WHEN x_person = :viewer THEN 'x'"
_VIEWERS_SIDE += " WHEN o_person = :viewer THEN 'o' ELSE '' END"
_FOUND = f"""({_SOUGHT_SIDES} != '' OR says(title) OR tags_say(tags)
    OR EXISTS (SELECT 1 FROM patches WHERE game_id = games.id AND comments_say(patch)))"""


class Results(Enum):
    """Which games to list, each with its condition. `{sides}` are those of the player sought."""

    ALL = "1"
    WON = "instr({sides}, result)"
    LOST = "instr({sides}, CASE result WHEN 'x' THEN 'o' WHEN 'o' THEN 'x' END)"
    DRAWN = "result = 'draw'"
    X_WON = "result = 'x'"
    O_WON = "result = 'o'"
    UNFINISHED = "kind = 'game' AND result IS NULL"
    STUDIES = "kind = 'study'"


class Filter(NamedTuple):
    game: str | None = None
    results: Results = Results.ALL
    text: str = ""
    """To find in names, titles and comments. Won and Lost are then those of the player named."""
    viewer: int | None = None
    """The person whom Won and Lost are about otherwise."""
    only_viewers: bool = False
    name_of: Callable[[Seats, Mark], str] = Seats.written_name


class Bookmark(NamedTuple):
    """Where a person stopped."""

    game: PlayedGame | None = None
    """None if the board was empty."""
    side: Mark | None = None


class Library:
    """Raises `LibraryError` when the file cannot be used. `tell` hears of a damaged one."""

    def __init__(
        self, path: Path, settings: Settings, tell: Callable[[Text], None], lock_timeout: float
    ) -> None:
        self.database = Database(path, settings, tell, lock_timeout)

    def close(self) -> None:
        self.database.close()

    # Writing

    def keep(self, document: Document, player: int | None = None) -> None:
        """Store it. With a `player`, it is the game that their next launch resumes."""
        ref = document.ref

        def work(db: Connection) -> StoredGameRef:
            if isinstance(document, Study) and not document.listed:
                storing.delete(db, [ref.id] if ref.id else [])
                return StoredGameRef(ref.token)
            blank = isinstance(document, PlayedGame) and document.is_blank and ref.id is None
            stored = ref if blank else storing.store(db, document)
            if player and isinstance(document, PlayedGame):
                _mark(db, player, game_id=stored.id, side=document.your_side)
                left = """SELECT id FROM games WHERE NOT kept
                    AND id NOT IN (SELECT coalesce(game_id, 0) FROM bookmarks)"""
                storing.delete(db, [game_id for (game_id,) in db.execute(left).fetchall()])
            return stored

        vars(ref).update(vars(self.database.run(work, writes=True)))

    def add_studies(self, studies: Iterable[Study]) -> tuple[int, int]:
        """Add each of `study_of`'s that is not there already. Returns how many were, and were not.

        They go in a few at a time, so that a game in play never waits long for the lock.
        """

        def work(batch: list[Study], db: Connection) -> int:
            return sum(not _row_of_file(db, s) and bool(storing.store(db, s)) for s in batch)

        added, seen, waiting = 0, 0, iter(studies)
        while batch := list(islice(waiting, _STUDIES_AT_ONCE)):
            added += self.database.run(partial(work, batch), writes=True)
            seen += len(batch)
        return added, seen - added

    def note_saved(self, study: Study) -> None:
        """So that opening the file which it has just been saved to does not list it twice."""
        values = _fingerprint(study.written), study.ref.id
        query = "UPDATE games SET saved_as = ? WHERE id = ?"
        self.database.run(lambda db: db.execute(query, values), writes=True)

    def note_studied(self, document: Document, person: int) -> None:
        self.database.run(lambda db: _mark(db, person, studied_id=document.ref.id), writes=True)

    def delete(self, game_ids: list[int]) -> None:
        self.database.run(lambda db: storing.delete(db, game_ids), writes=True)

    # Reading

    def bookmark(self, person: int) -> Bookmark:
        def work(db: Connection) -> Bookmark:
            if not (mark := _bookmark(db, person)):
                return Bookmark()
            row = storing.row_with(db, mark["game_id"])
            game = _read(db, row, person) if row else None
            side = Mark.O if mark["side"] == Mark.O else Mark.X
            return Bookmark(game if isinstance(game, PlayedGame) else None, side)

        return self.database.run(work)

    def last_studied(self, person: int) -> int | None:
        """The id of the study that they had open last, if it is still there."""
        query = "SELECT id FROM games, bookmarks WHERE id = studied_id AND person = ?"
        row = self.database.run(lambda db: db.execute(query, (person,)).fetchone())
        return row[0] if row else None

    def open(self, game_id: int, viewer: int | None = None) -> Document:
        def work(db: Connection) -> Document:
            if not (row := storing.row_with(db, game_id)):
                raise LibraryError(Text("That game is no longer in the library."))
            return _read(db, row, viewer)

        return self.database.run(work)

    def stored_copy(self, study: Study) -> Document | None:
        """What one of `study_of`'s has become, if its file was opened before."""

        def work(db: Connection) -> Document | None:
            row = _row_of_file(db, study)
            return _read(db, row, None) if row else None

        return self.database.run(work)

    def newest_id(self) -> int:
        query = "SELECT coalesce(max(id), 0) FROM games"
        return int(self.database.run(lambda db: db.execute(query).fetchone()[0]))

    def entries(
        self, before: int | None, count: int, wanted: Filter | None = None, oldest: int = 0
    ) -> list[Entry]:
        """A page of games, newest first, whose ids are below `before` and at least `oldest`."""
        wanted = wanted or Filter()
        text = wanted.text.strip().casefold()
        sides = _SOUGHT_SIDES if text else _VIEWERS_SIDE
        conditions = [
            "kept",
            "id < :before AND id >= :oldest",
            wanted.results.value.format(sides=sides),
        ]
        conditions += ["game = :game"] if wanted.game else []
        conditions += [f"{_VIEWERS_SIDE} != ''"] if wanted.only_viewers else []
        conditions += [_FOUND] if text else []
        query = f"{rows.SELECT} WHERE {' AND '.join(conditions)} ORDER BY id DESC LIMIT :count"
        values = {"before": before or 1 << 62, "oldest": oldest, "count": count} | wanted._asdict()

        def says(*words: object) -> bool:
            return any(text in str(word).casefold() for word in words)

        @cache
        def sought(*columns: object) -> str:
            seats = rows.seats_of(*columns)
            return "".join(mark for mark in Mark if says(wanted.name_of(seats, mark)))

        def work(db: Connection) -> list[Entry]:
            db.create_function("sought", 6, sought)
            db.create_function("says", 1, says)
            db.create_function("tags_say", 1, cache(lambda tags: says(*rows.titles_in(tags))))
            db.create_function("comments_say", 1, lambda patch: says(*patches.comments_in(patch)))
            return list(map(Entry.of, db.execute(query, values).fetchall()))

        return self.database.run(work)

    def game_names(self) -> list[str]:
        def work(db: Connection) -> list[str]:
            # One look-up for each name, where DISTINCT would read every game.
            names, query = [""], "SELECT min(game) FROM games WHERE kept AND game > ?"
            while isinstance(name := db.execute(query, names[-1:]).fetchone()[0], str):
                if name in names:
                    break
                names.append(name)
            return names[1:]

        return self.database.run(work)

    def has_played(self, person: int, variant: str) -> bool:
        query = "SELECT 1 FROM games WHERE kept AND game = ? AND ? IN (x_person, o_person) LIMIT 1"
        return bool(self.database.run(lambda db: db.execute(query, (variant, person)).fetchone()))

    def score(self, game: PlayedGame) -> Score:
        return self.database.run(lambda db: statistics.score(db, game))

    def tallies(self, person: int) -> list[statistics.Tally]:
        return self.database.run(lambda db: statistics.tallies(db, person))


def study_of(record: GameRecord, title: str = "") -> Study:
    """A game from a file or a paste. It is known by its content, so it is never listed twice."""
    ref = StoredGameRef(_fingerprint(record))
    return Study(record, record.tag("Title") or title, listed=True, ref=ref)


def _fingerprint(record: GameRecord) -> int:
    text = game_text.write(record).encode(errors="replace")
    return int.from_bytes(hashlib.sha256(text).digest()[:7])


def _row_of_file(db: Connection, study: Study) -> Row | None:
    query = f"{rows.SELECT} WHERE token = :token OR saved_as = :token ORDER BY id DESC"
    row: Row | None = db.execute(query, {"token": study.ref.token}).fetchone()
    return row


def _bookmark(db: Connection, person: int) -> Row | None:
    row: Row | None = db.execute("SELECT * FROM bookmarks WHERE person = ?", (person,)).fetchone()
    return row


def _mark(db: Connection, person: int, **columns: object) -> None:
    db.execute("INSERT OR IGNORE INTO bookmarks (person) VALUES (?)", (person,))
    for name, value in columns.items():
        db.execute(f"UPDATE bookmarks SET {name} = ? WHERE person = ?", (value, person))


def _read(db: Connection, row: Row, viewer: int | None) -> Document:
    try:
        document = Entry.of(row).document(patches.load(db, row["id"]), viewer)
    except rows.DAMAGE:
        raise DamagedGameError(
            Text("Game {number} of the library is damaged and cannot be opened.", number=row["id"])
        ) from None
    columns, tree = rows.columns_of(document), document.record.tree
    return replace(
        document, ref=StoredGameRef(row["token"], row["id"], row["revision"], columns, tree)
    )
