"""Which of the library's games to list, and in what order, as SQL."""

import re
from collections.abc import Mapping
from enum import Enum
from sqlite3 import Connection
from types import MappingProxyType
from typing import NamedTuple

from tictactoe.rules import Position
from tictactoe.storage import positions, rows
from tictactoe.text import folded

MOST_WORDS = 20
_WORD = re.compile(r'["“]([^"”]+)["”]|([^\s"“”]+)')
_VIEWERS_SIDE = "CASE WHEN NOT own THEN '' WHEN x_person = :viewer THEN 'x'"
_VIEWERS_SIDE += " WHEN o_person = :viewer THEN 'o' ELSE '' END"
_X, _O = (
    f"{name} || CASE {side}_player WHEN '' THEN '' ELSE 'Computer ' || {side}_player END"
    for side, name in (("x", rows.X_NAME), ("o", rows.O_NAME))
)
_SOUGHT_SIDES = f"sought({_X}, {_O})"


class Results(Enum):
    """Each with its condition. `{sides}` are those of the player sought."""

    ALL = ""
    WON = "instr({sides}, result)"
    LOST = "instr({sides}, CASE result WHEN 'x' THEN 'o' WHEN 'o' THEN 'x' END)"
    DRAWN = "result = 'draw'"
    AS_X = "instr({sides}, 'x')"
    AS_O = "instr({sides}, 'o')"
    X_WON = "result = 'x'"
    O_WON = "result = 'o'"
    UNFINISHED = "kind = 'game' AND result IS NULL"
    STUDIES = "kind = 'study'"


class Whose(Enum):
    EVERYONES = ""
    PLAYED = f"{_VIEWERS_SIDE} != ''"
    """The games that count for the viewer."""
    OWN = """source = ''
        AND (:viewer IN (x_person, o_person) OR coalesce(x_person, o_person) IS NULL)"""
    """Those in which the viewer sat, and those that are nobody's but were not imported."""
    IMPORTED = "source = :source"


class Order(Enum):
    ADDED = "id"
    DATE = "date"
    GAME = "game"
    X = f"{_X} COLLATE NOCASE"
    O = f"{_O} COLLATE NOCASE"
    EVENT = "event || title COLLATE NOCASE"
    RESULT = "result"
    MOVES = "length(moves) - length(replace(moves, ' ', '')) + (moves != '')"


class Filter(NamedTuple):
    game: str | None = None
    results: Results = Results.ALL
    text: str = ""
    """Words to find, in any order. Won and Lost are then those of the player named."""
    viewer: int | None = None
    """The person whom Won and Lost are about otherwise."""
    whose: Whose = Whose.EVERYONES
    source: str = ""
    position: Position | None = None
    translations: Mapping[str, str] = MappingProxyType({})
    """For the names of openings and levels, which are stored in English."""

    @property
    def words(self) -> list[str]:
        """A phrase in quotation marks has a space at each end, so that it fits whole words."""
        found = _WORD.findall(folded(rows.storable(self.text)))
        words = (word or f" {' '.join(phrase.split())} " for phrase, word in found)
        return [word for word in dict.fromkeys(words) if word.strip()][:MOST_WORDS]


def condition(db: Connection, wanted: Filter) -> tuple[str, dict[str, object]]:
    """On a row of `games`, with its values. It is empty if every game fits."""
    values: dict[str, object] = {"game": wanted.game, "viewer": wanted.viewer}
    values["source"] = wanted.source
    words = wanted.words
    sides = _SOUGHT_SIDES if words else _VIEWERS_SIDE
    conditions = ["game = :game" if wanted.game else "", wanted.whose.value]
    people = db.execute("SELECT id, name FROM people").fetchall() if words else []
    for word in words:
        english = [name for name, spoken in wanted.translations.items() if _has(spoken, word)]
        places = []
        for spelling in (word, *map(folded, english)):
            values[name := f"word{len(values)}"] = spelling
            places.append(f"instr(' ' || words || ' ', :{name})")
        values[name := f"word{len(values)}"] = word.strip()
        places.append(f"id IN (SELECT game_id FROM trees WHERE instr(comments, :{name}))")
        named = [str(person) for person, called in people if _has(called, word)]
        places += [f"{side}_person IN ({', '.join(named)})" for side in "xo" if named]
        conditions.append(" OR ".join(places))
    conditions.append(wanted.results.value.format(sides=sides))

    def sought(*names: object) -> str:
        """The sides whose players' names have the most of the words."""
        hits = [sum(_has(name, word) for word in words) for name in names]
        return "".join(side for side, n in zip("xo", hits, strict=True) if n == max(1, *hits))

    db.create_function("sought", 2, sought)
    return " AND ".join(f"({each})" for each in conditions if each), values


def find(
    db: Connection, wanted: Filter, order: Order, descending: bool, most: int = -1
) -> list[int]:
    where, values = condition(db, wanted)
    way = "DESC" if descending else "ASC"
    tables, ranking = "games", f"{order.value} {way}, id {way}"
    if wanted.position:
        # The index gives the newest first, so that a few of very many games cost little.
        tables, ranking = "positions CROSS JOIN games ON id = game_id", "shelf DESC, game_id DESC"
        where = f"{positions.reaching(db, wanted.position)} AND {where or 1}"
    query = f"SELECT id FROM {tables} WHERE kept AND {where or 1} ORDER BY {ranking} LIMIT {most}"
    return [game_id for (game_id,) in db.execute(query, values)]


def _has(name: object, word: str) -> bool:
    return word in f" {folded(str(name))} "
