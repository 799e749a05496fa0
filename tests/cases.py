"""Known answers, and positions to test with."""

import csv
from pathlib import Path
from random import Random

import tictactoe

DATA = Path(__file__).parent / "data"


def table(name):
    with (DATA / name).open(newline="") as file:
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


def level_player(level, seconds=1.0):
    return lambda position, rng: tictactoe.choose_move(
        position, level, seconds, rng.getrandbits(32)
    )


def random_player(position, rng):
    return rng.choice(position.legal_moves)


def sensible_player(position, rng):
    """Wins if it can, avoids losing at once if it can, and otherwise moves at random."""
    me, after = position.to_move, {move: position.play(move) for move in position.legal_moves}
    wins = [move for move, p in after.items() if p.result == me]
    safe = [
        move
        for move, p in after.items()
        if me.other not in (p.result, *(p.play(reply).result for reply in p.legal_moves))
    ]
    threats = [t.cell for t in position.threats(me.other) if not position.game.lines_lose]
    blocks = [move for move in position.game.grid.names(threats) if move in after]
    return rng.choice(wins or safe or blocks or position.legal_moves)


def play_out(position, players, rng):
    """`players` maps "x" and "o" to functions of a position and a source of randomness."""
    while not position.result:
        position = position.play(players[position.to_move](position, rng))
    return position.result


def points(game, ours, theirs, games, openings=None):
    """Our points in each game. Each opening is played from both sides."""
    for number in range(games):
        us, them = ("x", "o") if number % 2 == 0 else ("o", "x")
        start = tictactoe.position(game, openings(game, number // 2) if openings else ())
        result = play_out(start, {us: ours, them: theirs}, Random(number))
        yield {us: 1.0, them: 0.0}.get(result, 0.5)
