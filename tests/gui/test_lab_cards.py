"""What the cards of a search tree say, and where they stand."""

import sys
from itertools import combinations
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PyQt6.QtCore import QSizeF

from tests.searches import narrate, small_searches
from tictactoe.engine import evaluation, open_lines
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.scores import INFINITY, final_score
from tictactoe.gui.common.pen import inset
from tictactoe.gui.lab.layout import Kind, Outline
from tictactoe.lab import trace as recording
from tictactoe.lab.experiment import Evaluation

ROOM = QSizeF(1100, 600)


def spying(stacks):
    """A recorder that also notes, for each step, the variables of every running `search`."""

    def note(score=None):
        frame, stack = sys._getframe(), []
        while frame := frame.f_back:
            if frame.f_code is AlphaBeta.search.__code__:
                names = frame.f_locals
                best = names["best"].score if "best" in names else -INFINITY
                stack.insert(
                    0, [names["alpha"], names["beta"], None if best == -INFINITY else best]
                )
        if score is not None:
            stack[-1][2] = score
        return stack

    class Spy(recording._Recorder):
        def __init__(self, check):
            super().__init__(check)
            stacks.clear()

        def entered(self, *arguments):
            super().entered(*arguments)
            stacks.append(note())

        def left(self, verdict, source):
            stack = note(verdict.score)
            if source is not source.MOVES:
                stacks[-1] = stack  # A leaf has its value at once.
            stacks.append(stack)
            return super().left(verdict, source)

        def backed_up(self, *arguments):
            super().backed_up(*arguments)
            stacks[-1] = [*note(), stacks[-1][-1]]

        def pruned(self, moves):
            super().pruned(moves)
            if moves:
                stacks.append(note())

    return mock.patch.object(recording, "_Recorder", Spy)


def textbook(position, setup):
    """The same for alpha-beta as the textbooks print it, with MAX and MIN and no negation."""
    guess = evaluation.evaluate if setup.evaluation is Evaluation.OURS else open_lines.evaluate
    order = evaluation.promising_first if setup.switches.order else evaluation.reading_order
    stack, stacks = [], []

    def note():
        stacks.append([list(frame) for frame in stack])

    def visit(node, alpha, beta):
        is_max = node.to_move is position.to_move
        stack.append(frame := [alpha, beta, None])
        if node.outcome or len(stack) > setup.depth:
            score = final_score(node) if node.outcome else guess(node)
            frame[2] = score if is_max else -score
        note()
        moves = list(order(node)) if frame[2] is None else []
        while moves:
            value = visit(node.after(moves.pop(0)), *frame[:2])
            better = max if is_max else min
            frame[2] = value if frame[2] is None else better(frame[2], value)
            if setup.switches.prune:
                frame[not is_max] = better(frame[not is_max], value)
            note()
            stack.pop()
            if frame[0] >= frame[1] and moves:
                note()
                break
        return frame[2]

    visit(position, -INFINITY, INFINITY)
    note()
    return stacks


def assert_cards_show(narrator, stacks):
    trace, outline = narrator.trace, Outline(narrator.trace, 50, ROOM)
    assert len(stacks) == trace.last_step + 1
    for step, stack in enumerate(stacks):
        outline.go_to_step(step)
        cards = [outline.layout.by_number[number] for number in trace.path(outline.chosen)]
        searched = [card for card in cards if card.kind is not Kind.CUT]
        for card, (alpha, beta, score) in zip(searched, stack, strict=True):
            words = narrator.face(card.number, step)
            assert words.value.strip("≥≤ …") == ("?" if score is None else narrator.score(score))
            if card.kind is Kind.BRANCH:
                assert (words.alpha, words.beta) == (narrator.score(alpha), narrator.score(beta))


@pytest.mark.slow
@settings(max_examples=30)
@given(small_searches(), st.booleans())
def test_at_every_step_the_cards_equal_the_variables_of_the_running_search(case, negamax):
    with spying(stacks := []):
        narrator = narrate(*case, negamax)
    if not negamax:
        for stack in stacks:
            stack[1::2] = [[-b, -a, None if v is None else -v] for a, b, v in stack[1::2]]
    assert_cards_show(narrator, stacks)


@pytest.mark.slow
@settings(max_examples=25)
@given(small_searches())
def test_at_every_step_the_cards_equal_those_of_the_textbooks_algorithm(case):
    position, setup = case
    setup = setup._replace(switches=setup.switches._replace(table=False, symmetry=False))
    assert_cards_show(narrate(position, setup), textbook(position, setup))


@given(small_searches(), st.integers(150, 1600), st.integers(100, 900), st.data())
def test_cards_never_overlap_and_children_stand_below_their_parent(case, width, height, data):
    trace, room = narrate(*case).trace, QSizeF(width, height)
    outline = Outline(trace, 50, room)
    outline.go_to_step(data.draw(st.integers(0, trace.last_step)))
    if trace.nodes < 150 and data.draw(st.booleans()):
        assert outline.expand_all()
        assert sum(card.kind is not Kind.CUT for card in outline.layout.cards) == trace.nodes
    cards = outline.layout.cards
    assert not any(one.box.intersects(other.box) for one, other in combinations(cards, 2))
    assert all(card.box.top() > card.parent.box.bottom() for card in cards[1:])
    assert all(inset(outline.layout.bounds, -1).contains(card.box.center()) for card in cards)
