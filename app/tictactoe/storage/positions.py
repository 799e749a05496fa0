"""The index behind the explorer: which games reached a position, and what was played next.

A position's key is the least of its Zobrist hashes under the board's symmetries. So any order of
moves and any mirror image give one key, and the next move is stored as that image has it.
"""

import struct
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from tictactoe.game.record import GameRecord
from tictactoe.game.study import COPY_TAG
from tictactoe.game.tree import NO_MOVE
from tictactoe.rules import Cell, Mark, Position, Variant, cells_in
from tictactoe.rules.symmetry import Mirror, images

SHELF_BITS = 12
"""Games stand on shelves of 4,096, so that an import writes to one small part of the index."""
_FEW_MARKS = 8
"""Positions with no more marks are in very many games, so the table `totals` adds them up."""
_KINDS = 9
"""What a cell can hold for the hash: a cross, a nought, or a place in the position's `state`."""
_Row = tuple[int, Cell, bool]


class Continuation(NamedTuple):
    """A move, and how the games went in which it was played."""

    move: Cell
    games: int
    x: int
    draw: int
    o: int


class _Hasher:
    """The hashes of all the images stand side by side in one number, and change at one stroke."""

    def __init__(self, variant: Variant) -> None:
        self.images, rng = images(variant.grid), Random(variant.name)
        self._layout = struct.Struct(f"<{len(self.images)}q")
        numbers = [[rng.getrandbits(47) for _ in range(variant.grid.size)] for _ in range(_KINDS)]
        self._cells = [
            [self._packed(kind[image[cell]] for image in self.images) for cell in range(len(kind))]
            for kind in numbers
        ]
        self._sides = {m: self._packed([rng.getrandbits(47)] * len(self.images)) for m in Mark}

    def hashes(self, positions: Iterable[Position]) -> Iterator[tuple[int, ...]]:
        """For each position, those of its images. Only what changes from the last costs time."""
        marks = crosses = noughts = 0
        for position in positions:
            for kind, changed in enumerate(
                (crosses ^ position.crosses, noughts ^ position.noughts)
            ):
                for cell in cells_in(changed):
                    marks ^= self._cells[kind][cell]
            crosses, noughts = position.crosses, position.noughts
            whole = marks ^ self._sides[position.to_move]
            for place, cell in enumerate(position.state_cells(), start=2):
                whole ^= self._cells[place][cell]
            yield self._layout.unpack(whole.to_bytes(self._layout.size, "little"))

    def least_images(self, hashes: tuple[int, ...]) -> list[Mirror]:
        key = min(hashes)
        if hashes.count(key) == 1:
            return [self.images[hashes.index(key)]]
        return [image for image, each in zip(self.images, hashes, strict=True) if each == key]

    def _packed(self, numbers: Iterable[int]) -> int:
        return int.from_bytes(self._layout.pack(*numbers), "little")


_hasher = lru_cache(maxsize=8)(_Hasher)


def key_of(position: Position) -> int:
    [hashes] = _hasher(position.variant).hashes([position])
    return min(hashes)


def find_in(record: GameRecord, position: Position) -> tuple[int, Mirror] | None:
    """After how many moves the game has this position, and the mirror that makes it look so."""
    hasher = _hasher(position.variant)
    [(wanted, *_)] = hasher.hashes([position])
    for ply, hashes in enumerate(hasher.hashes(record.positions)):
        if wanted in hashes:
            return ply, hasher.images[hashes.index(wanted)]
    return None


def index(db: Connection, game_id: int, old: GameRecord | None, new: GameRecord | None) -> None:
    """Only the rows that differ are written, so a move costs the same in a library of any size."""
    shelf, before, after = game_id >> SHELF_BITS, _rows(old), _rows(new)
    result = new.result if new else None
    same = before & after if old and old.result == result else set()
    db.executemany(
        "DELETE FROM positions WHERE shelf = ? AND key = ? AND game_id = ?",
        [(shelf, key, game_id) for key, _, _ in before - same],
    )
    db.executemany(
        "INSERT OR IGNORE INTO positions VALUES (?, ?, ?, ?, ?, ?)",
        [
            (shelf, key, game_id, move, early, result and str(result))
            for key, move, early in after - same
        ],
    )


def forget(db: Connection, game_ids: list[int]) -> None:
    for shelf, ids in groupby(sorted(game_ids), lambda game_id: game_id >> SHELF_BITS):
        listed = ", ".join(str(int(game_id)) for game_id in ids)
        db.execute(f"DELETE FROM positions WHERE shelf = ? AND game_id IN ({listed})", (shelf,))


def reaching(db: Connection, position: Position) -> str:
    """An SQL condition on the table `positions`."""
    (newest,) = db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()
    shelves = ", ".join(map(str, range((newest >> SHELF_BITS) + 1)))
    return f"shelf IN ({shelves}) AND key = {key_of(position)}"


def continuations(
    db: Connection, position: Position, condition: str, values: dict[str, object]
) -> list[Continuation]:
    """The most played first, as seen on this board. `condition` may narrow the games down."""
    if not condition and _is_early(position):
        query = f"SELECT move, games, x, draw, o FROM totals WHERE key = {key_of(position)}"
    else:
        counts = ", ".join(f"sum(outcome IS '{result}')" for result in ("x", "draw", "o"))
        narrowed = f"AND (SELECT {condition} FROM games WHERE id = game_id)" if condition else ""
        query = f"""SELECT move, count(*), {counts} FROM positions
            WHERE {reaching(db, position)} {narrowed} GROUP BY move"""
    hasher, grid = _hasher(position.variant), position.variant.grid
    turned = hasher.least_images(*hasher.hashes([position]))
    found = []
    for move, games, *results in db.execute(query, values):
        if games and move != NO_MOVE:
            # Of a move's mirror images, books show the one towards the top right.
            cells = (image.index(move) for image in turned)
            cell = min(cells, key=lambda cell: (cell // grid.width, -cell))
            found.append(Continuation(cell, games, *results))
    return sorted(found, key=lambda each: (-each.games, each.move))


def _is_early(position: Position) -> bool:
    return (position.crosses | position.noughts).bit_count() <= _FEW_MARKS


def _rows(record: GameRecord | None) -> set[_Row]:
    """A position that comes again counts with its first next move."""
    if not record or record.tag(COPY_TAG):
        return set()
    hasher, rows = _hasher(record.variant), dict[int, _Row]()
    every = hasher.hashes(record.positions)
    for position, hashes, move in zip(record.positions, every, (*record.moves, None), strict=True):
        key = min(hashes)
        turned = NO_MOVE if move is None else min([i[move] for i in hasher.least_images(hashes)])
        rows.setdefault(key, (key, turned, _is_early(position)))
    return set(rows.values())
