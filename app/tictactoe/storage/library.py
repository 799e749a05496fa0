"""The library: every played game and study, and where each person stopped."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection, Row
from typing import NamedTuple

from tictactoe.errors import DamagedGameError, LibraryError
from tictactoe.game.game import PlayedGame, Score
from tictactoe.game.record import StoredGameRef
from tictactoe.game.study import Document, Study
from tictactoe.rules import Line, Mark, Position
from tictactoe.storage import origins, positions, rows, search, statistics, storing
from tictactoe.storage.database import Database
from tictactoe.storage.rows import Entry
from tictactoe.storage.search import Filter, Order
from tictactoe.storage.settings import Settings
from tictactoe.text import Text

_STUDIES_AT_ONCE = 50


class Bookmark(NamedTuple):
    """Where a person stopped."""

    game: PlayedGame | None = None
    """None if the board was empty."""
    side: Mark | None = None


class Library:
    """Raises `LibraryError` when the file cannot be used. `tell` hears what the user must know."""

    def __init__(
        self, path: Path, settings: Settings, tell: Callable[[Text], None], lock_timeout: float
    ) -> None:
        self.database, self._tell = Database(path, settings, tell, lock_timeout), tell

    def close(self) -> None:
        self.database.close()

    # Writing

    def keep(self, document: Document, player: int | None = None) -> None:
        """Store it. With a `player`, it is the game that their next launch resumes."""
        ref = document.ref

        def work(db: Connection) -> tuple[StoredGameRef, bool]:
            if isinstance(document, Study) and not document.listed:
                if (row := _row(db, ref.id)) and row["revision"] == ref.revision:
                    storing.delete(db, [row["id"]])
                return StoredGameRef(ref.token, origin=ref.origin), False
            blank = (
                isinstance(document, PlayedGame)
                and document.is_blank
                and not (ref.id or document.listed)
            )
            stored = ref if blank else storing.store(db, document)
            has_parted = stored.id != ref.id and bool(_row(db, ref.id))
            if player and isinstance(document, PlayedGame):
                _mark(db, player, game_id=stored.id, side=document.your_side)
                # A game that is not listed has no rows in the index.
                left = "NOT kept AND id NOT IN (SELECT coalesce(game_id, 0) FROM bookmarks)"
                db.execute(
                    f"DELETE FROM trees WHERE game_id IN (SELECT id FROM games WHERE {left})"
                )
                db.execute(f"DELETE FROM games WHERE {left}")
            return stored, has_parted

        stored, has_parted = self.database.run(work, writes=True)
        vars(ref).update(vars(stored))
        if has_parted:
            self._tell(
                Text(
                    "Another copy of the app has changed this too. The library now has both: "
                    "that one, and this one as an entry of its own."
                )
            )

    def add_studies(self, studies: Iterable[Study], source: str) -> tuple[int, int]:
        """Add each of `study_of`'s that is not held whole. Returns how many were, and were not.

        They go in a few at a time, so that a game in play never waits long for the lock.
        """

        def work(batch: list[Study], db: Connection) -> int:
            new = (study for study in batch if not origins.holds_whole(db, study))
            return len([storing.store(db, study, rows.storable(source)) for study in new])

        added, seen, waiting = 0, 0, iter(studies)
        while batch := list(islice(waiting, _STUDIES_AT_ONCE)):
            added += self.database.run(partial(work, batch), writes=True)
            seen += len(batch)
        return added, seen - added

    def note_saved(self, study: Study) -> None:
        """So that the file which it has just been saved to leads back to it."""
        columns = {"saved_as": origins.fingerprint(study.written), "edited": True}
        self.database.run(lambda db: storing.update(db, study.ref.id, columns), writes=True)

    def note_studied(self, document: Document, path: Line, person: int) -> None:
        """So that it opens where it was left, and is this person's last study."""

        def work(db: Connection) -> None:
            storing.update(db, document.ref.id, {"cursor": " ".join(map(str, path))})
            if isinstance(document, Study):
                _mark(db, person, studied_id=document.ref.id)

        if document.ref.id:
            self.database.run(work, writes=True)

    def delete(self, game_ids: list[int]) -> None:
        self.database.run(lambda db: storing.delete(db, game_ids), writes=True)

    # Reading

    def fingerprints(self, document: Document) -> set[int | None]:
        """Of the file's game that it began as, and of the one that it was last saved as."""
        query, values = "SELECT origin, saved_as FROM games WHERE id = ?", (document.ref.id,)
        return set(self.database.run(lambda db: db.execute(query, values).fetchone() or ()))

    def bookmark(self, person: int) -> Bookmark:
        def work(db: Connection) -> Bookmark:
            if not (
                mark := db.execute("SELECT * FROM bookmarks WHERE person = ?", (person,)).fetchone()
            ):
                return Bookmark()
            row = _row(db, mark["game_id"])
            game = _read(db, row, person) if row else None
            side = Mark.O if mark["side"] == Mark.O else Mark.X
            return Bookmark(game if isinstance(game, PlayedGame) else None, side)

        return self.database.run(work)

    def last_studied(self, person: int) -> int | None:
        """The id of the study that they had open last, if it is still there."""
        query = "SELECT id FROM games, bookmarks WHERE id = studied_id AND person = ?"
        return next((row[0] for row in self._rows(query, person)), None)

    def left_at(self, document: Document) -> Line | None:
        """Where its cursor stood when it was last studied."""
        with suppress(*rows.DAMAGE):
            [(cursor,)] = self._rows("SELECT cursor FROM games WHERE id = ?", document.ref.id)
            path = tuple(map(int, cursor.split()))
            return path if document.record.tree.at(path) else None
        return None

    def open(self, game_id: int, viewer: int | None = None) -> Document:
        def work(db: Connection) -> Document:
            if not (row := _row(db, game_id)):
                raise LibraryError(Text("That game is no longer in the library."))
            return _read(db, row, viewer)

        return self.database.run(work)

    def studies_of_file(self, study: Study) -> tuple[Study | None, int | None]:
        return self.database.run(lambda db: origins.same_and_changed(db, study))

    def find(
        self, wanted: Filter, order: Order = Order.ADDED, descending: bool = True, most: int = -1
    ) -> list[int]:
        """The ids of the games that fit."""
        return self.database.run(lambda db: search.find(db, wanted, order, descending, most))

    def entries(self, game_ids: Iterable[int]) -> list[Entry]:
        """Of those that are still there."""
        ids = list(game_ids)
        return self.database.run(lambda db: [Entry.of(r) for n in ids if (r := _row(db, n))])

    def continuations(self, position: Position, wanted: Filter) -> list[positions.Continuation]:
        return self.database.run(
            lambda db: positions.continuations(db, position, *search.condition(db, wanted))
        )

    def game_names(self) -> list[str]:
        return [str(name) for (name,) in self._rows("SELECT DISTINCT game FROM games WHERE kept")]

    def sources(self) -> list[str]:
        """The files that games have been imported from."""
        query = "SELECT DISTINCT source FROM games WHERE kept AND source > ''"
        return [str(name) for (name,) in self._rows(query)]

    def has_played(self, person: int, variant: str) -> bool:
        query = """SELECT 1 FROM games WHERE kept AND source = '' AND +game = ?
            AND ? IN (x_person, o_person) LIMIT 1"""
        return bool(self._rows(query, variant, person))

    def finished_games(self, person: int) -> int:
        query = """SELECT count(*) FROM games WHERE own AND kept AND result IS NOT NULL
            AND ? IN (x_person, o_person)"""
        return int(self._rows(query, person)[0][0])

    def score(self, game: PlayedGame) -> Score:
        return self.database.run(lambda db: statistics.score(db, game))

    def tallies(self, person: int) -> list[statistics.Tally]:
        return self.database.run(lambda db: statistics.tallies(db, person))

    def _rows(self, query: str, *values: object) -> list[Row]:
        return self.database.run(lambda db: db.execute(query, values).fetchall())


def _row(db: Connection, game_id: int | None) -> Row | None:
    row: Row | None = db.execute(f"{rows.SELECT} WHERE id = ?", (game_id,)).fetchone()
    return row


def _mark(db: Connection, person: int, **columns: object) -> None:
    db.execute("INSERT OR IGNORE INTO bookmarks (person) VALUES (?)", (person,))
    for name, value in columns.items():
        db.execute(f"UPDATE bookmarks SET {name} = ? WHERE person = ?", (value, person))


def _read(db: Connection, row: Row, viewer: int | None) -> Document:
    try:
        return storing.load(db, row, viewer)
    except rows.DAMAGE:
        raise DamagedGameError(
            Text("Game {number} of the library is damaged and cannot be opened.", number=row["id"])
        ) from None
