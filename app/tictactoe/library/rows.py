"""A match as a row of the table `games`, and back."""

import json
from dataclasses import replace
from sqlite3 import Row
from typing import Any, NamedTuple, Self

from tictactoe.library import statistics
from tictactoe.play.record import GameRecord
from tictactoe.play.seats import Seat, Seats
from tictactoe.play.tree import Node
from tictactoe.rules import Ending, Mark, Outcome, Result, find_variant, read_board
from tictactoe.text import printable

DAMAGE = (ValueError, TypeError, AttributeError)
"""What reading a damaged row raises."""


class Entry(NamedTuple):
    """A game's row, unchecked. Reading it can raise any of `DAMAGE`."""

    id: int
    started: str
    game: str
    board: str
    moves: str
    undone: str
    decision: str | None
    result: str | None
    x_player: str
    x_name: str
    o_player: str
    o_name: str
    tags: str
    own: int
    assisted: int

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls._make(row[name] for name in cls._fields)

    @property
    def seats(self) -> Seats:
        return seats_of(self.x_player, self.x_name, self.o_player, self.o_name)

    def record(self, tree: Node | None = None) -> GameRecord:
        game = find_variant(self.game)
        start = read_board(game, self.board) if self.board else game.start()
        moves, undone = (tuple(map(game.grid.parse, n.split())) for n in (self.moves, self.undone))
        line = GameRecord.replay(start, moves + undone)
        if tree and (tree.at(line.moves) is None or tree.mainline()[: len(moves)] != moves):
            raise ValueError("the tree is another game's")
        decision = None
        if self.decision:
            winner = None if self.result == Result.DRAW else Mark(str(self.result))
            decision = Outcome(winner, Ending(self.decision))
        return replace(
            line,
            positions=line.positions[: len(moves) + 1],
            moves=moves,
            tree=tree or line.tree,
            undone=undone,
            seats=self.seats,
            decision=decision,
            tags=tuple((printable(k), printable(v)) for k, v in json.loads(self.tags).items()),
            own=bool(self.own),
            assisted=bool(self.assisted),
        )


def seats_of(x_player: str, x_name: str, o_player: str, o_name: str) -> Seats:
    pairs = (x_player, x_name), (o_player, o_name)
    return Seats(*(Seat.of(str(player))._replace(name=printable(name)) for player, name in pairs))


def columns_of(record: GameRecord) -> dict[str, Any]:
    grid, seats = record.variant.grid, record.seats
    level = seats.rival.level if seats.rival else None
    return {
        "game": record.variant.name,
        "board": record.start.board if record.is_set_up else "",
        "moves": " ".join(grid.names(record.moves)),
        "undone": " ".join(grid.names(record.undone)),
        "decision": record.decision.ending if record.decision else None,
        "result": record.result,
        "x_player": _storable(seats.x.player),
        "x_name": seats.x.name,
        "o_player": _storable(seats.o.player),
        "o_name": seats.o.name,
        "tags": json.dumps(dict(record.tags)),
        "own": record.own,
        "assisted": record.assisted,
        # For the statistics and the filter.
        "level": level or "",
        "computer": seats.you.other if seats.you else None,
        "verdict": statistics.verdict_of(record) if level else None,
    }


def _storable(path: str) -> str:
    """A file's name need not be valid text, which SQLite insists on."""
    return path.encode(errors="replace").decode()
