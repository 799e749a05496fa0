"""One module and one registry line make a rule set playable."""

import pytest

import tictactoe
from tictactoe.level import Level
from tictactoe.rules import PRESETS, Grid
from tictactoe.rules.misere import Misere
from tictactoe.text import Text


class WideMisere(Misere):
    name = "wide"
    grid = Grid(4, 3)
    title = Text("Wide misère")


@pytest.fixture(autouse=True)
def _registered():
    PRESETS.append(WideMisere())
    yield
    PRESETS.pop()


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
