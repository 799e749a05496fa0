from itertools import product

import pytest

import tictactoe
from tictactoe.coach.trace import ROOT, Switches, Trace, count_nodes
from tictactoe.engine import Budget
from tictactoe.phrases import searching
from tictactoe.rules import PRESETS


def test_with_everything_off_the_whole_classic_tree_is_searched():
    trace = Trace(tictactoe.position(), Switches(False, False, False), Budget())
    assert (trace.nodes, trace.whole) == (549_946, True)


def test_switches_change_the_work_and_never_the_answer():
    position = tictactoe.position("classic", "a1 b1")
    traces = {s: Trace(position, Switches(*s), Budget()) for s in product((True, False), repeat=3)}
    assert len({trace.node(ROOT).score for trace in traces.values()}) == 1
    for switches, trace in traces.items():
        assert count_nodes(position, Switches(*switches), Budget()) == trace.nodes
    for name in Switches._fields:
        assert traces[Switches().flipped(name)].nodes > traces[Switches()].nodes


def test_the_recording_is_a_faithful_alpha_beta_tree():
    trace = Trace(tictactoe.position("classic", "a1 b2"), Switches(table=False), Budget())
    cuts = 0
    for number in set(trace.steps):
        node, children = trace.node(number), [trace.node(c) for c in trace.children(number)]
        if children:
            assert sorted(c.move for c in children) == list(trace.position_at(number).moves())
            assert node.score == max(-c.score for c in children if c.source is not None)
            if children[-1].source is None:
                cuts += 1
                assert node.score >= node.beta
    sentences = [searching.step(trace, step) for step in range(len(trace.steps))]
    assert sum(sentence.startswith("Cut ") for sentence in sentences) == cuts > 0
    assert tuple(trace.node(n).move for n in trace.expected_path()[1:]) == trace.line


@pytest.mark.parametrize("game", PRESETS, ids=str)
def test_a_tree_that_is_too_big_or_endless_is_cut_short_and_says_so(game):
    trace = Trace(game.start(), Switches(), Budget())
    assert trace.whole == (game.name in ("classic", "misere"))
    assert ("stops at depth" in searching.summary(trace)) != trace.whole
    assert ("draw" in searching.value(trace, trace.node(ROOT))) == trace.whole
