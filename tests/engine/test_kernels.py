"""The compiled searches, against the readable one and against known answers."""

import numpy as np
import pytest

import tictactoe
from tests import cases
from tictactoe import engine
from tictactoe.engine import Goal, Limit, Query
from tictactoe.engine.kernels.memory import NO_WIN, Memory, interrupted
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.kernels.rows.patterns import MAKES_FIVE, MAKES_TWO_FOURS, THREAT_SHIFT
from tictactoe.engine.kernels.rows.proof import potential_of
from tictactoe.engine.kernels.windows import challenge
from tictactoe.rules import Mark


def late_positions(game, seeds, open_cells):
    for seed in range(seeds):
        for position in cases.random_game(game, seed)[0][:-1]:
            area = position.open_area() if game == "ultimate" else -1
            if (position.free() & area).bit_count() <= open_cells:
                yield position
                break


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", ["4x3k3", "3x4k3", "4x4k3", "4x4k4", "5x4k4", "3x6k4", "5x5k4", "6x3k5", "ultimate"]
)
def test_proofs_agree_with_the_reference_search(game):
    positions = list(late_positions(game, 40, 10))
    assert positions
    for position in positions:
        assert not cases.disagreements(position)


@pytest.mark.parametrize("game", ["4x3k3", "4x4k4", "5x5k4", "6x3k5", "7x6k5"])
def test_they_agree_on_set_up_boards_with_any_counts_and_either_side_to_move(game):
    size = tictactoe.position(game).variant.grid.size
    positions = [cases.crowded(game, n, size - 4 - n % 5, n % 9 / 8) for n in range(40)]
    positions = [p for p in positions if not p.result and len(p.moves()) <= 9]
    assert len({(p.to_move, p.ply % 2) for p in positions}) == 4
    for position in positions:
        assert not cases.disagreements(position)


def test_they_agree_on_set_up_boards_of_ultimate():
    """Late positions with the turn handed over, and then with a free choice of board as well."""
    for late in late_positions("ultimate", 30, 9):
        for target in (late.state(), ""):
            position = late.variant.set_up(late.crosses, late.noughts, late.to_move.other, target)
            assert not cases.disagreements(position)


@pytest.mark.parametrize("game", ["7x5k3", "6x9k4", "9x9k5", "11x7k6", "5x12k7", "10x10k8"])
def test_the_incremental_threats_match_the_rules(game):
    """Each side keeps to alternate rows or columns, so that long lines do come up."""
    seen = set()
    for seed in range(8):
        position, rng, memory = tictactoe.position(game), cases.Random(seed), Memory.zeroed()
        kernel, grid = Adapter(position, memory), position.variant.grid
        while quiet := [cell for cell in position.moves() if not position.after(cell).result]:
            stripe = [
                c
                for c in quiet
                if grid.locate(c)[grid.height <= grid.width] % 2 == position.ply % 2
            ]
            cell, other = rng.choice(stripe or quiet), rng.choice(quiet)
            kernel.play(other)
            kernel.take_back(other)
            kernel.play(cell)
            position = position.after(cell)
            for side, mark in enumerate(Mark):
                classes = kernel.board.facts[kernel.board.top + side] >> THREAT_SHIFT
                fives = {threat.cell for threat in position.threats(mark)}
                assert set(np.flatnonzero(classes == MAKES_FIVE)) == fives
                if not fives:
                    assert set(np.flatnonzero(classes == MAKES_TWO_FOURS)) == set(
                        position.forks(mark)
                    )
                weights = (
                    2 ** (line & position.marks(mark)).bit_count()
                    for line in position.open_lines(mark)
                )
                assert potential_of(kernel.board, side) == sum(weights)
                seen.update(classes.tolist())
    assert seen == {0, 1, 2, 3}


@pytest.mark.slow
def test_no_wrong_value_on_the_small_boards():
    for position, truth in cases.small_boards():
        analyses = (
            tictactoe.analyze(position, 0.03),
            engine.analyze(position, Limit(depth=7)),
        )
        for analysis in analyses:
            for name, move in analysis.moves.items():
                assert move.value in (truth[name], "unproven")
        best = min(truth.values(), key=("win", "draw", "loss").index)
        assert truth[tictactoe.choose_move(position, seconds=None, seed=1)] == best


@pytest.mark.parametrize(
    ("value", "games"),
    [
        ("win", "4x3k3 4x4k3 6x5k4 6x6k4"),
        ("draw", "4x3k4 4x4k4 5x4k4 5x5k4 6x4k4 7x4k4 5x5k5 6x5k5 6x6k5 6x6k6"),
    ],
)
def test_empty_boards(value, games):
    assert {tictactoe.solve(tictactoe.position(game)).value for game in games.split()} == {value}


def test_4x3k3_is_won_in_seven_plies():
    analysis = tictactoe.analyze(tictactoe.position("4x3k3"), None)
    assert analysis.moves[analysis.best].plies == len(analysis.line) == 7


@pytest.mark.slow
def test_gomoku_wins_are_proven_and_then_won():
    for position in cases.gomoku_wins():
        assert tictactoe.solve(position).value == "win"
        assert cases.self_play(position, None) == position.to_move


def test_a_selective_proof_on_a_big_board_survives_every_defence():
    """An open three and a second one to come: no run of fours wins this."""
    position = tictactoe.position("gomoku", "h8 a1 i8 a15 j9 o1 j10 o15")
    solution = tictactoe.solve(position)
    assert solution.value == "win"
    after = position.play(solution.move)
    assert {tictactoe.solve(after.play(reply)).value for reply in after.legal_moves} == {"win"}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["6x6k4", "9x4k4", "8x8k5", "gomoku", "gomoku-standard", "renju"])
def test_what_the_selective_search_calls_proven_the_exhaustive_one_confirms(game):
    memory, rng, confirmed = Memory.zeroed(), cases.Random(1), 0
    memory.slot_mask = (1 << 16) - 1
    position = start = tictactoe.position(game)
    for _ in range(60):
        position = position.play(cases.level_move(position, "easy", rng))
        position = start if position.result else position
        moves = engine.analyze(position, Limit(depth=5)).moves
        for name in [name for name, move in moves.items() if (move.plies or 0) > 4][:3]:
            winner = (position.ply + (moves[name].value == "loss")) % 2
            memory.node_limit = memory.nodes + 10_000
            plies = Adapter(position.play(name), memory).prove(winner, moves[name].plies - 1)
            assert plies != NO_WIN or interrupted(memory), (position, name)
            confirmed += plies != NO_WIN
    assert confirmed >= 5


@pytest.mark.parametrize("game", ["gomoku", "ultimate"])
def test_an_open_game_is_never_called_proven(game):
    assert tictactoe.solve(tictactoe.position(game), 0.05).value == "unproven"


@pytest.mark.parametrize("game", ["gomoku", "renju"])
@pytest.mark.parametrize("nodes", [3000, 30_000])
def test_the_best_first_move_is_near_the_centre(game, nodes):
    position = tictactoe.position(game)
    grid, found = position.variant.grid, engine.analyze(position, Limit(nodes=nodes))
    assert all(abs(place - 7) <= 2 for place in grid.locate(grid.parse(found.best)))


def test_a_result_that_only_seems_decided_goes_on_to_be_proven():
    moves = "c13 d9 b10 b13 d11 b11 e10 e8 c10 d10 e12 b9 f13 g14 c11 c9 e9 e11 f12"
    position = tictactoe.position("gomoku", moves)
    for goal in (Goal.VALUE, Goal.EVERY_MOVE):
        assert engine.analyze(position, Limit(nodes=30_000), Query(goal)).value == "loss"


@pytest.mark.parametrize(
    ("answers", "score"),
    [([5], 5), ([30, 5], 5), ([30, None], None), ([30, 25, 70], 70), ([30, 25, None], 25)],
)
def test_a_later_move_beats_20_once_the_full_depth_says_so_even_if_time_then_ends(answers, score):
    kernel, answers = Adapter(tictactoe.position("gomoku"), Memory.zeroed()), iter(answers)
    assert challenge(kernel, lambda *_: next(answers), 9, 20, reduction=3) == score


PINNED = {"gomoku": 42_995, "gomoku-standard": 42_888, "renju": 41_716}


@pytest.mark.parametrize("game", PINNED)
def test_the_node_count_of_24_openings_at_a_fixed_depth_is_pinned(game):
    """A change here means that the search behaves differently. Rerun the matches."""
    positions = [tictactoe.position(game, row["moves"]) for row in cases.table("openings.tsv")]
    found = [engine.analyze(position, Limit(depth=7), Query(Goal.MOVE)) for position in positions]
    assert sum(analysis.nodes for analysis in found) == PINNED[game]


@pytest.mark.parametrize(("game", "moves"), [("renju", "h8 h9 i9 g7"), ("ultimate", "e5 d6")])
def test_a_kept_memory_saves_work_and_is_dropped_for_another_game(game, moves):
    position, kept = tictactoe.position(game, moves), engine.SearchMemory()

    def nodes(position, memory):
        return engine.analyze(position, Limit(depth=7), Query(Goal.MOVE, memory=memory)).nodes

    fresh = nodes(position, kept)
    assert nodes(position, kept) < fresh
    nodes(tictactoe.position("gomoku", "h8 h9 i9 g7"), kept)
    assert nodes(position, kept) == fresh


def test_a_kept_memory_tells_the_same_marks_apart_by_whose_turn_it_is():
    query = Query(Goal.VALUE, memory=engine.SearchMemory())
    for seed in range(30):
        for side in "xo":
            position = cases.crowded("5x5k4", seed, 10, to_move=side)
            found = engine.analyze(position, Limit(), query)
            assert found.value == tictactoe.solve(position).value


@pytest.mark.parametrize("game", ["gomoku", "ultimate"])
def test_an_endless_search_can_be_hurried_or_cancelled(game):
    position, hurried, cancelled = tictactoe.position(game), Limit(), Limit()
    found = engine.analyze(position, hurried, Query(progress=lambda _: hurried.stop.hurry()))
    assert found.best in position.legal_moves
    with pytest.raises(engine.Cancelled):
        engine.analyze(position, cancelled, Query(progress=lambda _: cancelled.stop.cancel()))
