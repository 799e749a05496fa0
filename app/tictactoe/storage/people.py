"""The people who use the app. Trouble with the library never stops anyone from playing."""

import contextlib
import time
from sqlite3 import Connection, Row

from tictactoe.errors import LibraryError, TicTacToeError
from tictactoe.game.seats import Person, Seat, clean_name
from tictactoe.level import Level
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.migrations import FIRST_PERSON
from tictactoe.storage.settings import GUEST, Settings
from tictactoe.text import Text, excerpt


class People:
    """There is always at least one. They stand in the order in which they were added."""

    def __init__(self, autosave: Autosave, settings: Settings) -> None:
        self._autosave = autosave
        # In case the library cannot be read.
        self.all = [Person(settings.person or FIRST_PERSON, level=settings.level)]
        self.refresh()

    def refresh(self) -> None:
        """Take in what another copy of the app has changed."""
        self._autosave.flush()
        if not self._autosave.has_unwritten_rows:
            with contextlib.suppress(LibraryError):
                self.all = self._autosave.library.database.run(_read) or self.all

    def with_id(self, person: int | None) -> Person | None:
        return next((found for found in self.all if found.id == person), None)

    def named(self, name: str) -> Person | None:
        wanted = clean_name(name).casefold()
        return next((p for p in self.all if p.name and p.name.casefold() == wanted), None)

    def rival_of(self, person: Person, settings: Settings) -> Seat:
        """Whom this person last played at one board, or else the only one whom they could."""
        others = [other for other in self.all if other.id != person.id]
        likely = (self.with_id(settings.rival), self.named(settings.their_name))
        if settings.rival == GUEST:
            return Seat()
        for other in likely:
            if other and other in others:
                return other.seat
        return others[0].seat if len(others) == 1 else Seat()

    def add(self, name: str) -> Person:
        """The first name that is given goes to the first person, if they have not played yet."""
        if len(self.all) == 1 and not (self.all[0].name or self._has_played(self.all[0])):
            return self.rename(self.all[0], name)
        used = {person.colour for person in self.all}
        colour = min(set(range(len(used) + 1)) - used)
        # The time keeps the order, and no other copy of the app will draw the same.
        number = max(time.time_ns() // 1000, *(person.id + 1 for person in self.all))
        person = Person(number, self._checked(name), colour)
        self.all = [*self.all, person]
        self._autosave.write(
            "people", "INSERT OR IGNORE INTO people VALUES (?, ?, ?, '', 0, '')", person[:3]
        )
        return person

    def rename(self, person: Person, name: str) -> Person:
        return self._change(person._replace(name=self._checked(name, person)), "name")

    def set_level(self, person: Person, level: Level) -> Person:
        return self._change(person._replace(level=level), "level")

    def set_picture(self, person: Person, picture: str) -> Person:
        return self._change(person._replace(picture=picture), "picture")

    def remove(self, person: Person) -> None:
        """The row stays, so that their games keep their name."""
        if others := [other for other in self.all if other.id != person.id]:
            self.all = others
            statement = "UPDATE people SET removed = 1 WHERE id = ?"
            self._autosave.write("people", statement, (person.id,))

    def _change(self, person: Person, column: str) -> Person:
        self.all = [person if other.id == person.id else other for other in self.all]
        statement = f"UPDATE people SET {column} = ? WHERE id = ?"
        self._autosave.write("people", statement, (getattr(person, column), person.id))
        return person

    def _checked(self, name: str, owner: Person | None = None) -> str:
        if not (name := clean_name(name)):
            raise TicTacToeError(Text("A person needs a name."))
        if (holder := self.named(name)) and not (owner and holder.id == owner.id):
            raise TicTacToeError(
                Text("There is already someone called {name}.", name=excerpt(name))
            )
        return name

    def _has_played(self, person: Person) -> bool:
        query = """SELECT 1 FROM games WHERE kept AND source = '' AND :id IN (x_person, o_person)
            UNION ALL SELECT 1 FROM attempts WHERE person = :id LIMIT 1"""
        with contextlib.suppress(LibraryError):
            database = self._autosave.library.database
            return bool(database.run(lambda db: db.execute(query, {"id": person.id}).fetchone()))
        return True


def _read(db: Connection) -> list[Person]:
    return [
        _person(row) for row in db.execute("SELECT * FROM people WHERE NOT removed ORDER BY id")
    ]


def _person(row: Row) -> Person:
    """A damaged colour or level must not cost anyone their games."""
    colour = row["colour"] if isinstance(row["colour"], int) else 0
    level = Level(row["level"]) if row["level"] in tuple(Level) else None
    return Person(row["id"], clean_name(str(row["name"])), colour, level, str(row["picture"]))
