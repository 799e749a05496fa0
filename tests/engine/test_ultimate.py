"""Ultimate's evaluation, and its search's node counts."""

import tictactoe
from tests import cases
from tictactoe import engine
from tictactoe.engine import Goal, Limit, Query
from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.kernels.ultimate import evaluation
from tictactoe.engine.kernels.ultimate.adapter import Adapter
from tictactoe.engine.kernels.ultimate.tables import small_boards
from tictactoe.engine.kernels.ultimate.weights import FACTS, HOPELESS

NODES = [
    *(12979, 9277, 7325, 12077, 7857, 3930, 5188, 9128, 2937, 3171, 4281, 3259),
    *(2034, 3036, 1635, 1564, 1103, 4211, 2424, 1795, 1343, 247, 1250, 1027),
]


def evaluated(position):
    kernel = Adapter(position, Memory.zeroed())
    return evaluation.evaluate(kernel.board, kernel.tables)


def test_the_node_counts_at_a_fixed_depth_are_pinned():
    """A change here means that the search behaves differently. Rerun the matches."""
    positions = [cases.random_game("ultimate", seed, 2 * seed)[0][-1] for seed in range(24)]
    assert [engine.analyze(p, Limit(depth=8), Query(Goal.MOVE)).nodes for p in positions] == NODES


def test_mirror_images_get_the_same_score():
    positions, moves = cases.random_game("ultimate", 1)
    grid = positions[0].variant.grid
    for mirror in (lambda x, y: (8 - x, y), lambda x, y: (y, x)):
        image = positions[0]
        for position, move in zip(positions, moves, strict=False):
            assert evaluated(image) == evaluated(position)
            image = image.after(grid.cell(*mirror(*grid.locate(grid.parse(move)))))


def test_a_small_board_is_hopeless_just_if_it_is_neither_won_nor_has_an_open_line():
    """The proof search relies on this."""
    facts = small_boards()[2]
    for position in cases.all_positions("classic"):
        code = sum({None: 0, "x": 1, "o": 2}[position.mark_at(s)] * 3**s for s in range(9))
        for side, mark in enumerate(tictactoe.rules.Mark):
            can = position.result == mark or (not position.result and position.open_lines(mark))
            assert facts[code] >> side * FACTS + HOPELESS & 1 == (not can)


def test_the_sums_that_moves_update_equal_those_of_the_position_set_up_afresh():
    positions, moves = cases.random_game("ultimate", 2)
    kernel = Adapter(positions[0], Memory.zeroed())
    for position, move in zip(positions, moves, strict=False):
        kernel.play(position.moves()[0])
        kernel.take_back(position.moves()[0])
        assert evaluation.evaluate(kernel.board, kernel.tables) == evaluated(position)
        kernel.play(position.variant.grid.parse(move))
