import math
import sys
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tictactoe
from tests.searches import LECTURE, narrate, opened, small_searches
from tictactoe.engine import evaluation, open_lines
from tictactoe.engine.scores import final_score, is_decisive, to_number, to_score
from tictactoe.lab import experiment
from tictactoe.lab.experiment import Evaluation, Setup, Switches, TreeTooBig
from tictactoe.lab.trace import ROOT, Bound, Event
from tictactoe.rules import PRESETS, symmetry

GUESSES = {Evaluation.OURS: evaluation.evaluate, Evaluation.OPEN_LINES: open_lines.evaluate}


def minimax(position, depth, guess):
    if position.outcome:
        return final_score(position)
    if depth == 0:
        return guess(position)
    return max(-minimax(position.after(move), depth - 1, guess) for move in position.moves())


def captions(narrator):
    return [narrator.step(step) for step in range(narrator.trace.last_step + 1)]


def test_switches_change_the_work_and_never_the_answer():
    position, nodes, answers = tictactoe.position("classic", "a1 b2 c3"), {}, set()
    for switches in map(Switches._make, product((True, False), repeat=4)):
        with opened(position, Setup(switches=switches)) as search:
            trace = search.trace()
            assert search.count(switches) == trace.nodes
        nodes[switches] = trace.nodes
        answers.add(trace.state(ROOT, trace.last_step).score)
    assert answers == {0}
    plain = Switches(False, False, False, False)
    assert all(nodes[plain.flipped(name)] < nodes[plain] for name in ("prune", "table", "symmetry"))
    assert nodes[Switches()] < nodes[Switches(order=False)]


@settings(max_examples=30)
@given(small_searches())
def test_every_value_and_bound_agrees_with_plain_minimax(case):
    position, setup = case
    guess = GUESSES[setup.evaluation]
    with opened(position, setup) as search:
        trace = search.trace()
        scores = search.exact_scores(trace)
    assert scores == {
        m: -minimax(position.after(m), trace.depth - 1, guess) for m in position.moves()
    }
    for number, event in map(trace.step, range(trace.last_step + 1)):
        if event is Event.RETURN:
            _, _, score, bound = trace.state(number, trace.last_step)
            true = minimax(trace.position_at(number), trace.depth - trace.node(number).depth, guess)
            assert {Bound.EXACT: true == score, Bound.AT_LEAST: true >= score}.get(
                bound, true <= score
            )
        elif event is Event.CUT:
            parent = trace.node(number).parent
            alpha, beta, _, _ = trace.state(parent, trace.last_step)
            causes = [trace.state(cause, trace.last_step).score for cause in trace.causes(number)]
            assert causes == [-alpha, beta]
            tried = [trace.node(child).move for child in trace.searched(parent)]
            moves = trace.position_at(parent).moves()
            if not setup.switches.symmetry:
                assert sorted((*tried, *trace.cut_moves(number))) == sorted(moves)


def test_the_captions_tell_of_a_cut_in_both_views():
    position = tictactoe.position("classic", LECTURE)
    textbook, negamax = (captions(narrate(position, negamax=view)) for view in (False, True))
    cut = next(step for step, text in enumerate(textbook) if text.startswith("Cut c2, b3, b1"))
    assert textbook[cut - 3 : cut + 1] == [
        "MAX tries c1, and hands α = 0 and β = +∞ down to MIN.",
        "MIN tries a2, which ends the game: −1 for X.",
        "a2 returns −1 to MIN. That is better for MIN, so β falls to −1. Now α ≥ β.",
        "Cut c2, b3, b1, since α ≥ β. MIN can get the value −1 here, "
        "but MAX already has 0 with a2, and so has no reason to come here.",
    ]
    assert negamax[cut - 1] == (
        "a2 returns −1 for X, which is +1 for O. That is better for O, so α rises to +1. Now α ≥ β."
    )


def test_a_quick_win_and_a_slow_one_do_not_read_alike():
    narrator = narrate(tictactoe.position("classic", "b2 b1"))
    texts = [narrator.score(score) for score in narrator.trace.scores]
    assert len(set(texts)) == len(texts)
    assert narrator.step(narrator.trace.last_step).endswith("with the value +1₅.")


def test_among_estimates_a_win_is_a_word_and_never_a_number():
    position = tictactoe.position("classic", "a1 b1 a2 b2")
    narrator = narrate(position, Setup(1, Evaluation.OPEN_LINES))
    assert captions(narrator)[1] == "MAX tries a3, which ends the game: win for X."
    assert captions(narrator)[-1] == "The search ends: X plays a3, and wins by force."


def test_a_set_up_position_is_searched_for_its_own_side_to_move():
    narrator = narrate(tictactoe.position("classic", board="oo./.../x.. o"))
    assert captions(narrator)[-1].startswith("The search ends: O plays c3, with the value +1")


@pytest.mark.parametrize("game", PRESETS, ids=str)
def test_a_game_that_is_too_long_or_endless_stops_at_estimates_and_says_so(game):
    narrator = narrate(game.start(), Setup(switches=Switches(symmetry=True)))
    assert narrator.trace.proven == (game.name in ("classic", "misere"))
    assert ("estimate" in narrator.summary()) != narrator.trace.proven
    assert ("estimate" in narrator.step(narrator.trace.last_step)) != narrator.trace.proven


@pytest.mark.parametrize("game", ["5x5k4", "vanishing"])
def test_a_tree_that_is_too_big_offers_the_deepest_that_fits(game, monkeypatch):
    monkeypatch.setattr(experiment, "node_limit", lambda game: 2000)
    position = tictactoe.position(game)
    with pytest.raises(TreeTooBig, match="at depth 20 it has over 2,000") as refusal:
        narrate(position, Setup(20))
    depth = refusal.value.fitting_depth
    assert narrate(position, Setup(depth)).trace.nodes <= 2000
    with opened(position, Setup(depth + 1)) as search:
        assert search.count(Switches()) is None


@pytest.mark.parametrize(
    ("game", "moves", "left"),
    [
        ("classic", "", "a3 b3 b2"),
        ("classic", "b2", "a3 b3"),
        ("4x3k3", "", "a3 b3 a2 b2"),
        ("classic", "a1 b2 c3", "a3 b3"),
        ("vanishing", "a1 b2 c3", "a3 b3 a2"),  # a1 is older than c3.
    ],
)
def test_mirror_images(game, moves, left):
    position = tictactoe.position(game, moves)
    assert position.variant.grid.names(symmetry.distinct(position, position.moves())) == (
        *left.split(),
    )


@given(st.floats(allow_nan=False), st.floats(allow_nan=False))
def test_any_number_keeps_its_rank_and_its_size_and_is_no_proof(one, other):
    for number, rival in ((one, other), (one, math.nextafter(one, math.inf))):
        assert (to_score(number) < to_score(rival)) == (number < rival)
    assert (to_number(to_score(one)), to_number(-to_score(one))) == (one, -one)
    assert not is_decisive(to_score(one))


@pytest.mark.parametrize(
    ("number", "shown"),
    [(0.25, "−0.25"), (999_995, "−999995"), (1 / 3, "−0.33"), (sys.float_info.max, "−1.8e+308")],
)
def test_a_users_estimate_is_shown_as_it_is(number, shown, tmp_path):
    (file := tmp_path / "mine.py").write_text(f"def evaluate(position):\n    return {number}\n")
    narrator = narrate(tictactoe.position(), Setup(1, file))
    assert captions(narrator)[-1].endswith(f"with an estimate of {shown}.")
