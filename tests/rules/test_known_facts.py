from collections import Counter
from functools import cache
from itertools import product

import pytest

import tictactoe
from tests import cases
from tictactoe.rules import Ending, cells_in, find_variant
from tictactoe.rules.in_a_row import InARowPosition


def test_classic_counts():
    @cache
    def games(position):
        if position.result:
            return Counter([position.result])
        return sum((games(position.after(cell)) for cell in position.moves()), Counter())

    positions = cases.all_positions("classic")
    assert (len(positions), sum(not p.result for p in positions)) == (5478, 4520)
    assert games(positions[0]) == {"x": 131_184, "o": 77_904, "draw": 46_080}


@pytest.mark.slow
def test_ultimate_move_counts():
    counts = Counter()

    def walk(position):
        moves = position.moves()
        counts[position.ply] += len(moves)
        for cell in moves if position.ply < 5 else ():
            walk(position.after(cell))

    walk(tictactoe.position("ultimate"))
    assert list(counts.values()) == [81, 720, 6336, 55_080, 473_256, 4_020_960]


@pytest.mark.parametrize(
    ("game", "moves", "result"),
    [
        ("classic", "a3 b3 a2 c3 c2 b2 b1 c1 a1", "x"),
        ("gomoku", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1", "x"),
        ("misere", "a1 b1 a2 b2 a3", "o"),
        ("vanishing", "a1 a3 b1 b3 a2 c2 c1", None),
        ("vanishing", "a2 a3 a1 b3 b1 c2 c1", "x"),
    ],
)
def test_results(game, moves, result):
    assert tictactoe.position(game, moves).result == result


@pytest.mark.parametrize(("width", "height", "length"), [(5, 4, 4), (3, 7, 5), (20, 20, 8)])
def test_every_straight_run_wins_and_none_wraps_round(width, height, length):
    game = find_variant(f"{width}x{height}k{length}")
    directions = ((1, 0), (0, 1), (1, 1), (-1, 1))
    for column, row, (across, down) in product(range(width), range(height), directions):
        cells = [(row + i * down) * width + column + i * across for i in range(length)]
        if max(cells) < width * height:
            position = InARowPosition(game, sum(1 << cell for cell in cells[1:]))
            fits = 0 <= column + (length - 1) * across < width
            assert (position.after(cells[0]).result == "x") == fits


def test_the_oldest_mark_blocks_its_cell_and_then_vanishes():
    position = tictactoe.position("vanishing", "a1 a3 b1 b3 a2 c2")
    grid = position.variant.grid
    assert grid.names(position.fading()) == ("a1", "a3")
    assert "a1" not in position.legal_moves
    assert sorted(grid.names(cells_in(position.play("c3").crosses))) == ["a2", "b1", "c3"]


def test_the_third_occurrence_draws_and_the_side_to_move_counts():
    # Seven cells in a ring bring the marks back every 7 plies, but with the other side to move.
    ring = ["a1", "b1", "c1", "a2", "b2", "c2", "c3"]
    moves = (ring * 5)[: 6 + 2 * 14]
    assert tictactoe.position("vanishing", moves[:-1]).result is None
    assert tictactoe.position("vanishing", moves).outcome.ending is Ending.REPETITION


def test_ultimate_says_where_to_play():
    with pytest.raises(tictactoe.IllegalMoveError, match="the centre board, d4 to f6"):
        tictactoe.position("ultimate", "e5 a1")


def test_ultimate_with_every_board_closed_is_a_draw():
    ends = (cases.random_game("ultimate", seed)[0][-1] for seed in range(50))
    drawn = next(end for end in ends if end.result == "draw")
    assert all(region.closed for region in drawn.regions())
