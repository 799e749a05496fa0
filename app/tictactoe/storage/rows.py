"""A played game or a study as a row of the table `games`, and back."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Row
from typing import Any, NamedTuple, Self

from tictactoe.errors import TicTacToeError
from tictactoe.game.clock import CLOCK_TAG, Clock, TimeUsed
from tictactoe.game.game import Options, PlayedGame
from tictactoe.game.opening_rules import opening_of
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat, Seats
from tictactoe.game.study import Document, Study
from tictactoe.game.tree import Node
from tictactoe.rules import Ending, Line, Mark, Outcome, Result, find_variant, read_board
from tictactoe.rules.renju_openings import opening_name
from tictactoe.text import folded, printable

DAMAGE = (ValueError, TypeError, AttributeError, LookupError)
"""What reading a damaged row raises."""
X_NAME, O_NAME = (
    f"coalesce((SELECT name FROM people WHERE people.id = {side}_person), {side}_name)"
    for side in "xo"
)
SELECT = f"SELECT *, {X_NAME} AS x_label, {O_NAME} AS o_label FROM games"
"""A person's name is looked up, so that renaming them changes no game."""

_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


class Entry(NamedTuple):
    """A row as `SELECT` gives it, unchecked. Reading it can raise any of `DAMAGE`."""

    id: int
    kind: str
    title: str
    started: str
    date: str | None
    event: str
    game: str
    board: str
    moves: str
    undone: str
    unchosen: int
    time_used: str
    decision: str | None
    result: str | None
    x_player: str
    x_label: str
    x_person: int | None
    o_player: str
    o_label: str
    o_person: int | None
    tags: str
    own: int
    assisted: int
    kept: int

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls._make(row[name] for name in cls._fields)

    @property
    def seats(self) -> Seats:
        return Seats(
            _seat(self.x_player, self.x_label, self.x_person),
            _seat(self.o_player, self.o_label, self.o_person),
        )

    def written_name(self, mark: Mark) -> str:
        """A study need not name its players."""
        unnamed = self.kind == "study" and self.seats.of(mark) == Seat()
        return "" if unnamed else self.seats.written_name(mark)

    def document(self, tree: Node | None = None, viewer: int | None = None) -> Document:
        """A game is seen from the side of the person `viewer`, if they played in it."""
        record, undone = self._record(tree)
        seats = self.seats
        if self.kind == "study":
            x, o = map(self.written_name, Mark)
            return Study(replace(record, names=(x, o)), printable(self.title), listed=True)
        side = seats.side_of(viewer) or seats.first_persons_side or seats.you or Mark.X
        options = Options(record.variant, seats.of(side), seats.of(side.other))
        # Format 2 kept a file's tags in a game that was played on from it, whatever they said.
        with suppress(TicTacToeError):
            options = options._replace(clock=Clock.parse(record.tag(CLOCK_TAG) or "", unit=1))
        with suppress(TicTacToeError):
            if opening := opening_of(record):
                options = options._replace(opening_rule=opening.rule)
        flags = bool(self.own), bool(self.assisted), bool(self.kept)
        now, *earlier = ((float(x), float(o)) for x, o in json.loads(self.time_used))
        return PlayedGame(options, side, record, undone, *flags, now, tuple(earlier))

    def _record(self, tree: Node | None) -> tuple[GameRecord, Line]:
        variant = find_variant(self.game)
        start = read_board(variant, self.board) if self.board else variant.start()
        parse = variant.grid.parse
        moves, undone = (tuple(map(parse, names.split())) for names in (self.moves, self.undone))
        line = GameRecord.replay(start, moves + undone)
        if tree and (tree.at(line.moves) is None or tree.mainline()[: len(moves)] != moves):
            raise ValueError("the tree is another game's")
        decision = None
        if self.decision:
            winner = None if self.result == Result.DRAW else Mark(str(self.result))
            decision = Outcome(winner, Ending(self.decision))
        record = replace(
            line.up_to(len(moves)),
            tree=tree or line.tree,
            decision=decision,
            tags=tuple((printable(k), printable(v)) for k, v in json.loads(self.tags).items()),
            unchosen=max(0, min(self.unchosen, len(moves))),
        )
        return record, undone


def _seat(player: object, name: object, person: int | None) -> Seat:
    return Seat.of(str(player))._replace(name=printable(str(name)), person=person)


def storable(path: str) -> str:
    """A file's name need not be valid text, which SQLite insists on."""
    return path.encode(errors="replace").decode()


def columns_of(document: Document) -> dict[str, Any]:
    record = document.record
    grid = record.variant.grid
    columns: dict[str, Any] = {
        "game": record.variant.name,
        "board": record.start.board if record.is_set_up else "",
        "moves": " ".join(grid.names(record.moves)),
        "unchosen": record.unchosen,
        "decision": record.decision.ending if record.decision else None,
        "result": record.result,
        "tags": json.dumps(dict(record.tags)),
        "kept": document.listed,
    }
    time_used: list[TimeUsed] = [(0, 0)]
    if isinstance(document, Study):
        seats = Seats(*map(Seat, record.names))
        columns |= {"kind": "study", "title": printable(document.title)}
        columns |= {"undone": "", "own": False, "assisted": False}
    else:
        seats, time_used = document.seats, [document.time_used, *document.time_used_before]
        columns |= {"kind": "game", "title": printable(record.tag("Title") or "")}
        columns |= {"undone": " ".join(grid.names(document.undone))}
        columns |= {"own": document.counts, "assisted": document.assisted}
    columns["time_used"] = json.dumps(time_used)
    for mark in Mark:
        seat = seats.of(mark)
        columns[f"{mark}_player"] = storable(seat.player)
        columns[f"{mark}_name"] = "" if seat.person else printable(seat.name)
        columns[f"{mark}_person"] = seat.person
    return columns | _for_searching(record, seats, columns["title"])


def _for_searching(record: GameRecord, seats: Seats, title: str) -> dict[str, Any]:
    tags = dict(record.tags)
    day, event = _DAY.match(tags.get("Date", "")), printable(tags.get("Event", ""))
    # A person's name can change, so it is looked up.
    names = [seats.written_name(m) for m in Mark if seats.of(m).player or seats.of(m).name]
    names = [name for name in names if name not in (seat.name for seat in seats if seat.person)]
    opening = None if record.is_set_up else opening_name(record.variant, record.moves[:3])
    words = [*names, tags.get("Players", ""), title, tags.get("Title", ""), event, opening or ""]
    return {
        "date": day[0] if day else None,
        "event": event,
        "words": folded(printable(" ".join(map(str, words)))),
    }
