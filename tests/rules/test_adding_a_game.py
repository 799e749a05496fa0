"""One module and one registry line make a rule set playable."""

import pytest

import tictactoe
from tests import cases
from tictactoe import engine
from tictactoe.coach.advice import hint
from tictactoe.coach.reasons import Why
from tictactoe.engine import Limit
from tictactoe.level import Level
from tictactoe.rules import PRESETS, Ending, Grid, Outcome, Position, Variant
from tictactoe.rules.in_a_row import InARow
from tictactoe.rules.misere import Misere
from tictactoe.text import Text


class WideMisere(Misere):
    name = "wide"
    grid = Grid(4, 3)
    title = Text("Wide misère")


class JustFive(Variant):
    """Standard Gomoku as a newcomer would write it: the words, and `after`."""

    name = "just-five"
    grid = Grid(15, 15)
    length = 5
    title = summary = Text("Just five")
    instructions = ()
    sample = "h8 h9"

    def start(self):
        return JustFivePosition(self)


class JustFivePosition(Position):
    def after(self, cell):
        marks, outcome = self.with_mark(cell), None
        runs = self.variant.grid.runs(self.marks(self.to_move), cell)
        if fives := tuple(run for run in runs if len(run) == 5):
            outcome = Outcome(self.to_move, Ending.LINE, fives)
        elif self.free() == 1 << cell:
            outcome = Outcome(None, Ending.NO_MOVES)
        return JustFivePosition(self.variant, *marks, self.to_move.other, self.ply + 1, outcome)


@pytest.fixture(autouse=True)
def _registered():
    PRESETS.extend([WideMisere(), JustFive()])
    yield
    del PRESETS[-2:]


def test_it_plays_at_every_level_and_proves_only_what_it_has_searched():
    for level in Level:
        assert tictactoe.choose_move(tictactoe.position("wide", "a1"), level, 0.05) != "a1"
    early = tictactoe.analyze(tictactoe.position("wide"), 0)
    assert {move.value for move in early.moves.values()} == {"unproven"}
    late = tictactoe.analyze(tictactoe.position("wide", "a1 a3 b1 b3 d2 a2"), None)
    assert (late.moves["c1"].value, late.moves["c1"].plies) == ("loss", 1)
    assert "unproven" not in {move.value for move in late.moves.values()}


def test_it_plays_in_the_window(launch):
    app = launch(game="wide")
    app.click("d1")
    app.wait_for_reply()
    assert len(app.marks) == 2


def test_on_a_big_board_a_six_is_no_win_and_no_threat():
    position = cases.placed("just-five", "c8 d8 e8 g8 h8", "a1 b1 c1 d1")
    assert not position.threats(position.to_move)
    reason = hint(position, Limit(0.4))
    assert (position.variant.grid.name(reason.move), reason.why) == ("e1", Why.BLOCKS)
    for marks, result in (("c8 d8 e8 f8 g8 h8", None), ("c8 d8 e8 f8 g8", "x")):
        assert cases.placed("just-five", marks).result == result


@pytest.mark.slow
@pytest.mark.parametrize(("level", "tries", "least"), [("medium", 10, 8), ("hard", 2, 2)])
def test_on_a_big_board_the_levels_block_an_open_three(level, tries, least):
    position = tictactoe.position("just-five", "h8 h9 i8 a1 j8")
    moves = [tictactoe.choose_move(position, level, None, seed) for seed in range(tries)]
    assert sum(move in ("g8", "k8") for move in moves) >= least


def test_on_a_big_board_the_search_sees_a_four_three_but_proves_only_what_it_has_checked():
    position = cases.placed("just-five", "e8 f8 g8 h9 h10", "d8 a1 o1 a15 o15")
    found = engine.analyze(position, Limit(depth=4))
    assert (found.best, found.depth) == ("h8", 4)
    assert found.nodes < 3000
    quiet = cases.placed("just-five", "f8 g8 h9 h10", "a1 o1 a15 o15")
    two_threes = engine.analyze(quiet, Limit(depth=3)).moves["h8"]
    assert (two_threes.value, two_threes.outlook > 0.9) == ("unproven", True)


@pytest.mark.slow
def test_on_a_big_board_its_proofs_agree_with_the_kernels():
    proofs = 0
    for seed in range(3):
        known = cases.crowded("gomoku-standard", seed, 40, side=9)
        position = tictactoe.position("just-five", board=known.board)
        truth = engine.analyze(known, Limit(depth=3)).moves
        for name, move in engine.analyze(position, Limit(depth=2)).moves.items():
            assert move.value in ("unproven", truth[name].value)
            proofs += move.value != "unproven"
    assert proofs > 50


def test_a_subclass_is_not_taken_for_free_style():
    assert type("Changed", (InARow,), {})(15, 15, 5).five_rule is None
