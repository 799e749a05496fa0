"""Known answers, and positions to test with."""

import csv
import random
from pathlib import Path
from random import Random

import tictactoe
from tictactoe import engine
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.rules import Mark, cells_in, find_variant
from tictactoe.rules.grid import mask_of
from tictactoe.rules.symmetry import images

DATA = Path(__file__).parent / "data"


def table(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def small_boards():
    """Each position, with the true value of each of its moves."""
    return [
        (
            tictactoe.position(row["game"], row["moves"]),
            {move: value for value in ("win", "draw", "loss") for move in row[value].split()},
        )
        for row in table("small-boards.tsv")
    ]


def gomoku_wins():
    return [tictactoe.position("gomoku", row["moves"]) for row in table("gomoku-wins.tsv")]


def renju_wins():
    """Positions with no shorter run of fours than the one of so many plies."""
    rows = table("renju-wins.tsv")
    return [(tictactoe.position("renju", board=row["board"]), int(row["plies"])) for row in rows]


def all_positions(game):
    found, waiting = set(), [tictactoe.position(game)]
    while waiting:
        position = waiting.pop()
        if position not in found:
            found.add(position)
            waiting.extend(position.after(cell) for cell in position.moves())
    return sorted(found, key=lambda p: (p.ply, p.crosses, p.noughts))


def random_game(game, seed, most=10_000):
    """The positions of a game of random moves, and the names of those moves."""
    rng, positions, moves = Random(seed), [tictactoe.position(game)], []
    while not positions[-1].result and len(moves) < most:
        moves.append(rng.choice(positions[-1].legal_moves))
        positions.append(positions[-1].play(moves[-1]))
    return positions, moves


def placed(game, crosses, noughts="", to_move="x"):
    """A set-up position, from the names of each side's cells."""
    game = find_variant(game)
    masks = (mask_of(map(game.grid.parse, names.split())) for names in (crosses, noughts))
    return game.set_up(*masks, Mark(to_move))


def crowded(game, seed, marks, crosses_share=0.5, side=None, to_move=None):
    """Up to so many marks at random in a square of this `side`, with no full line among them."""
    game, rng = find_variant(game), Random(seed)
    grid, masks = game.grid, [0, 0]
    width, height = (side, side) if side else grid
    left, top = rng.randint(0, grid.width - width), rng.randint(0, grid.height - height)
    cells = [grid.cell(left + x, top + y) for x in range(width) for y in range(height)]
    for cell in rng.sample(cells, min(marks, len(cells))):
        first = rng.random() >= crosses_share
        for owner in (first, not first):
            if not game.completed(masks[owner] | 1 << cell, cell):
                masks[owner] |= 1 << cell
                break
    return game.set_up(*masks, Mark(to_move or rng.choice("xo")))


def crowded_for_x(seed):
    """A Renju position in which fouls and false threes are common."""
    rng = Random(seed)
    side = rng.randint(7, 15)
    marks = round(side * side * rng.uniform(0.2, 0.55))
    return crowded("renju", seed, marks, rng.uniform(0.5, 0.95), side, "x")


def foul_kinds(position):
    return {
        cell: next(kind for kind in ("threes", "fours", "six") if kind in str(foul.why))
        for cell, foul in position.forbidden().items()
    }


def disagreements(position):
    """Each claim of the kernels about a late position that a search of every line contradicts."""
    reference, faults = AlphaBeta(), []
    complete = tictactoe.analyze(position, None)
    selective = engine.analyze(position, engine.Limit(depth=6))
    for name in position.legal_moves:
        score = -reference.search(position.play(name), position.free().bit_count()).score
        truth = engine.MoveValue.from_score(score, position, exhaustive=True)
        claims = [complete.moves[name], selective.moves[name]]
        for claim in claims[:1] if claims[1].value == "unproven" else claims:
            spare = (claim.plies or 0) - (truth.plies or 0)
            if claim.value != truth.value or spare < 0 or spare % 2:
                faults.append((position.board, name, claim, truth))
    if (value := tictactoe.solve(position).value) != complete.moves[complete.best].value:
        faults.append((position.board, value))
    return faults


def late_position(game, seed, free=8):
    """A crowded board with a few cells emptied, mostly where that opens up a threat or a foul."""
    rng, size = Random(seed), find_variant(game).grid.size
    while True:
        full = crowded(game, rng.random(), size, rng.uniform(0.4, 0.8))
        marks, gaps = [full.crosses, full.noughts], full.free()
        # Lines that few marks keep from being one side's: emptying those makes the tactics.
        for line in rng.sample(full.variant.lines, len(full.variant.lines)):
            side = rng.random() < 0.35
            emptied = line & ~marks[side] | gaps
            if 2 <= (line & marks[side]).bit_count() <= 3 and emptied.bit_count() <= free:
                gaps = emptied
        position = full.variant.set_up(marks[0] & ~gaps, marks[1] & ~gaps, full.to_move)
        if not position.result and gaps.bit_count() <= free:
            return position


def level_move(position, level, rng):
    return tictactoe.choose_move(position, level, None, rng.getrandbits(32))


def sensible_player(position):
    """Wins if it can, avoids losing at once if it can, and otherwise moves at random."""
    me, after = position.to_move, {move: position.play(move) for move in position.legal_moves}
    wins = [move for move, p in after.items() if p.result == me]
    safe = [
        move
        for move, p in after.items()
        if me.other not in (p.result, *(p.play(reply).result for reply in p.legal_moves))
    ]
    threats = [t.cell for t in position.threats(me.other) if not position.variant.lines_lose]
    blocks = [move for move in position.variant.grid.names(threats) if move in after]
    return random.choice(wins or safe or blocks or position.legal_moves)


def match(ours, theirs, game, games, seconds=1.0, **options):
    """A seeded match, in which a player that breaks is a fault of the test and not a result."""
    result = tictactoe.match(ours, theirs, game, games, seconds, seed=1, **options)
    assert not (forfeits := [str(g.forfeit) for g in result.games if g.forfeit]), forfeits
    return result


def level_openings(game, count, first_seed=0):
    game = find_variant(game)
    seeds = range(first_seed, first_seed + count)
    found = (engine.balanced_opening(game, Random(seed), engine.Limit()) for seed in seeds)
    return [game.grid.names(opening) for opening in found]


def self_play(position, seconds):
    """Who wins when `best` plays both sides."""
    played = match("best", "best", position.variant.name, 1, seconds, board=position.board)
    return played.games[0].result


class Following:
    """The moves that were played from a position. Mirror images count as one."""

    def __init__(self, position):
        self.counts, self._wanted = {}, _seen(position)
        self._mirrors = [
            m for m in images(position.variant.grid) if _seen(position, m) == _seen(position)
        ]

    def key(self, move):
        return min(mirror[move] for mirror in self._mirrors)

    def add_if_reached(self, record, ply):
        """Whether the game has the position at this ply, in any mirror."""
        position = record.positions[ply]
        for mirror in images(position.variant.grid):
            if _seen(position, mirror) == self._wanted:
                for key in (self.key(mirror[move]) for move in record.moves[ply : ply + 1]):
                    old = self.counts.get(key, (0, 0, 0, 0))
                    new = 1, *(record.result == result for result in ("x", "draw", "o"))
                    self.counts[key] = tuple(map(sum, zip(old, new, strict=True)))
                return True
        return False


def _seen(position, mirror=range(400)):
    marks = (frozenset(mirror[c] for c in cells_in(position.marks(mark))) for mark in Mark)
    return *marks, position.to_move, [mirror[cell] for cell in position.state_cells()]


def scanned(records, position):
    """How many games reach a position, and what was played there, with no index and no hash."""
    reached, following = 0, Following(position)
    count = (position.crosses | position.noughts).bit_count()
    for record in records:
        reached += any(
            following.add_if_reached(record, ply)
            for ply, each in enumerate(record.positions)
            if (each.crosses | each.noughts).bit_count() == count
        )
    return reached, following
