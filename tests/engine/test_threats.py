"""The searches for wins by fours (VCF) and by threats (VCT), each asked alone."""

from functools import reduce
from random import Random

import pytest

import tictactoe
from tests import cases
from tictactoe import engine
from tictactoe.engine import Limit
from tictactoe.engine.kernels.memory import NO_WIN, Memory, interrupted
from tictactoe.engine.kernels.rows.adapter import Adapter

TWO_THREES = "h8 a1 i8 a15 j9 o1 j10 o15"


def winner_after(position, line):
    end = reduce(
        lambda before, name: before.play(name), position.variant.grid.names(line), position
    )
    return end.result


def test_a_run_of_fours_is_found_and_played_to_its_end():
    for position, plies in cases.renju_wins():
        found = engine.find_vcf(position, Limit())
        assert found.plies >= plies
        assert winner_after(position, found.line) == position.to_move


def test_threes_win_where_fours_do_not():
    position = tictactoe.position("gomoku", TWO_THREES)
    assert engine.find_vcf(position, Limit())[:3] == ((), None, True)
    found = engine.find_vct(position, Limit())
    assert (found.plies, winner_after(position, found.line)) == (5, "x")


def test_two_threes_at_once_are_no_way_to_win_for_black_at_renju():
    position = tictactoe.position("renju", TWO_THREES)
    found = engine.find_vct(position, Limit(nodes=100_000))
    assert found.plies > 5
    assert winner_after(position, found.line) == "x"


def test_long_wins_by_threats_are_found():
    positions = [tictactoe.position("gomoku", r["moves"]) for r in cases.table("threat-wins.tsv")]
    found = [(p, engine.find_vct(p, Limit(nodes=30_000))) for p in positions[:15]]
    winners = [winner_after(p, win.line) == p.to_move for p, win in found if win.line]
    assert len(winners) >= 12
    assert all(winners)


def test_a_limit_or_a_cancel_ends_the_search():
    position = tictactoe.position("gomoku", "h8 h9 i9 g7 i8 j8 i7 i10")
    assert engine.find_vct(position, Limit(nodes=5))[:3] == ((), None, False)
    (limit := Limit()).stop.cancel()
    with pytest.raises(engine.Cancelled):
        engine.find_vct(position, limit)


def test_other_games_have_no_such_search():
    with pytest.raises(ValueError, match="ultimate"):
        engine.find_vct(tictactoe.position("ultimate"), Limit())


@pytest.mark.slow
@pytest.mark.parametrize("game", ["6x6k4", "7x7k5", "7x7k5-standard", "7x7k5-renju", "8x8k5-renju"])
def test_the_exhaustive_search_confirms_each_win_and_its_length(game):
    memory, confirmed = Memory.zeroed(), 0
    memory.slot_mask = (1 << 16) - 1
    for seed in range(250):
        rng = Random(seed)
        position = cases.crowded(game, seed, rng.randint(6, 26), rng.uniform(0.4, 0.7))
        found = engine.find_vct(position, Limit(nodes=3000))
        if found.line and not (after := position.after(found.line[0])).result:
            memory.node_limit = memory.nodes + 30_000
            plies = Adapter(after, memory).prove(int(position.to_move == "o"), found.plies - 1)
            assert plies != NO_WIN or interrupted(memory), position
            assert winner_after(position, found.line) == position.to_move
            confirmed += plies != NO_WIN and found.plies > 5
    assert confirmed >= 10
