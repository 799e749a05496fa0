"""Several threads on one table."""

import threading

import pytest

import tictactoe
from tests import cases
from tictactoe import engine
from tictactoe.engine import Goal, Limit, Query
from tictactoe.engine.kernels import driver, threads
from tictactoe.engine.kernels.memory import (
    EXACT,
    Memory,
    entry_score,
    recall,
    remember,
    set_claim,
    sharing_table_with,
)
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.scores import DECISIVE, INFINITY, WIN

OPEN = tictactoe.position("gomoku", "h8 h9 i9 g7")


def helpers():
    return sum(thread.name == "search helper" for thread in threading.enumerate())


def test_a_helper_shares_the_table_and_a_torn_entry_is_a_miss():
    main = Memory.zeroed()
    main.slot_mask = 15
    helper, key, rival = sharing_table_with(main), 0x1230, 0x4560
    remember(helper, rival, 3, EXACT, WIN - 9, 7)
    assert entry_score(recall(main, rival)) == WIN - 9
    theirs = main.table[0].copy()
    for half in (0, 1):
        main.table[:2] = 0
        remember(main, key, 3, EXACT, 40, 7)
        main.table[0, half] = theirs[half]
        assert (recall(main, key), recall(main, rival)) == (0, 0)


@pytest.mark.parametrize(
    ("limits", "expected"),
    [({"seconds": 600}, 2), ({"seconds": 600, "nodes": 10**9}, 0), ({}, 0)],
)
def test_helpers_run_only_against_the_clock_and_end_with_the_search(limits, expected):
    limit, seen = Limit(**limits), []

    def progress(analysis):
        if analysis.nodes > 50_000:
            seen.append(helpers())
            limit.stop.cancel()

    with pytest.raises(engine.Cancelled):
        engine.analyze(OPEN, limit, Query(Goal.MOVE, progress=progress, threads=3))
    assert (seen, helpers()) == ([expected], 0)


def test_a_move_that_another_thread_has_claimed_is_put_off_and_never_left_out():
    reordered = 0
    for position, truth in cases.small_boards():
        nodes = []
        for claimed in ((), position.moves()[::2]):
            memory = Memory.zeroed()
            memory.slot_mask, memory.node_limit = 4095, 10**9
            kernel = Adapter(position, memory)
            for cell in claimed:
                kernel.play(cell)
                set_claim(memory, kernel.key, True)
                kernel.take_back(cell)
            score = kernel.search(6, -INFINITY, INFINITY)
            assert score < DECISIVE or "win" in truth.values()
            assert score > -DECISIVE or set(truth.values()) == {"loss"}
            nodes.append(memory.nodes)
        reordered += nodes[0] != nodes[1]
    assert reordered


def test_threads_that_fight_over_a_tiny_table_prove_nothing_false(monkeypatch):
    monkeypatch.setattr(threads, "_NODES_WORTH_SHARING", 0)
    monkeypatch.setattr(driver, "_table_slots", lambda *_: 256)
    proven = 0
    for position, truth in cases.small_boards()[::3]:
        for name, move in engine.analyze(position, Limit(0.03), Query(threads=4)).moves.items():
            assert move.value in (truth[name], "unproven")
            proven += move.value != "unproven"
    assert proven
