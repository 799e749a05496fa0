"""A played game or a study as a row of the table `games`, and back."""

import json
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Row
from typing import Any, NamedTuple, Self

from tictactoe.errors import TicTacToeError
from tictactoe.game.clock import CLOCK_TAG, Clock
from tictactoe.game.game import Options, PlayedGame
from tictactoe.game.opening_rules import opening_of
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat, Seats
from tictactoe.game.study import Document, Study
from tictactoe.game.tree import Node
from tictactoe.rules import Ending, Line, Mark, Outcome, Result, find_variant, read_board
from tictactoe.storage import statistics
from tictactoe.text import printable

DAMAGE = (ValueError, TypeError, AttributeError, LookupError)
"""What reading a damaged row raises."""
TITLE_TAGS = ("Players", "Title", "Event")
X_NAME, O_NAME = (
    f"coalesce((SELECT name FROM people WHERE people.id = {side}_person), {side}_name)"
    for side in "xo"
)
SELECT = f"SELECT *, {X_NAME} AS x_label, {O_NAME} AS o_label FROM games"
"""A person's name is looked up, so that renaming them changes no game."""


class Entry(NamedTuple):
    """A row as `SELECT` gives it, unchecked. Reading it can raise any of `DAMAGE`."""

    id: int
    kind: str
    title: str
    started: str
    game: str
    board: str
    moves: str
    undone: str
    unchosen: int
    x_time_used: float
    o_time_used: float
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
        return seats_of(*self[self._fields.index("x_player") :][:6])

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
        side = seats.side_of(viewer) or statistics.owners_side(seats) or seats.you or Mark.X
        options = Options(record.variant, seats.of(side), seats.of(side.other))
        # Format 2 kept a file's tags in a game that was played on from it, whatever they said.
        with suppress(TicTacToeError):
            options = options._replace(clock=Clock.parse(record.tag(CLOCK_TAG) or "", unit=1))
        with suppress(TicTacToeError):
            if opening := opening_of(record):
                options = options._replace(opening_rule=opening.rule)
        flags = bool(self.own), bool(self.assisted), bool(self.kept)
        time_used = float(self.x_time_used), float(self.o_time_used)
        return PlayedGame(options, side, record, undone, *flags, time_used)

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


def titles_in(tags: str) -> list[str]:
    """What a row's tags call the game and its players."""
    try:
        return [value for name, value in json.loads(tags).items() if name in TITLE_TAGS]
    except DAMAGE:
        return []


def seats_of(*columns: Any) -> Seats:
    """From X's player, name and person, and then O's."""
    return Seats(
        *(
            Seat.of(str(player))._replace(name=printable(str(name)), person=person)
            for player, name, person in (columns[:3], columns[3:])
        )
    )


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
    if isinstance(document, Study):
        seats = Seats(*map(Seat, record.names))
        columns |= {"kind": "study", "title": printable(document.title), "rival": ""}
        columns |= {"undone": "", "own": False, "assisted": False}
    else:
        seats = document.seats
        columns |= {"undone": " ".join(grid.names(document.undone))}
        columns |= {"title": printable(record.tag("Title") or "")}
        columns |= {"own": document.counts, "assisted": document.assisted}
        columns["x_time_used"], columns["o_time_used"] = document.time_used
        columns |= statistics.columns_of(document)
    for mark in Mark:
        seat = seats.of(mark)
        columns[f"{mark}_player"] = statistics.storable(seat.player)
        columns[f"{mark}_name"] = "" if seat.person else printable(seat.name)
        columns[f"{mark}_person"] = seat.person
    return columns
