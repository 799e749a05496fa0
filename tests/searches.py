"""Traced searches, for the tests of the Search view, the `tree` command and the lesson."""

from hypothesis import strategies as st

import tictactoe
from tictactoe.engine import Limit
from tictactoe.lab.experiment import Evaluation, Setup, Switches, experiment
from tictactoe.phrases.searching import Narrator

LECTURE = "b2 a1 c3 a3"
LECTURES_CUT = 47
"""The step at which the replies to c1 are cut."""


def opened(position, setup):
    return experiment(position, setup, Limit())


def narrate(position, setup=None, negamax=False):
    setup = setup or Setup()
    with opened(position, setup) as search:
        return Narrator(search.trace(), setup, negamax)


@st.composite
def small_searches(draw):
    """A position of any small game, with any set-up that keeps its tree small."""
    game = draw(st.sampled_from(["classic", "classic", "misere", "vanishing", "4x3k3", "ultimate"]))
    position = tictactoe.position(game)
    for _ in range(draw(st.integers(1, 7))):
        later = position.play(draw(st.sampled_from(position.legal_moves)))
        position = position if later.outcome else later
    deepest = {0: 6, 1: 3}.get(len(position.moves()) // 6, 2)
    depth = draw(st.integers(1, min(deepest, 3 if game == "ultimate" else 5)))
    switches = Switches(*draw(st.tuples(*[st.booleans()] * len(Switches._fields))))
    return position, Setup(depth, draw(st.sampled_from(Evaluation)), switches)
