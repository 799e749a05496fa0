import pickle
from xml.etree import ElementTree

import numpy
import pytest

import tictactoe
from tests.running import run


def test_every_public_name_can_be_listed_and_imported():
    names = {}
    exec("from tictactoe import *", names)
    assert set(tictactoe.__all__) <= set(names) & set(dir(tictactoe))
    assert not hasattr(tictactoe, "chess")


def test_a_position_is_an_immutable_hashable_value():
    position = tictactoe.position("classic", "b2 a1")
    assert (position.to_move, position.result) == ("x", None)
    assert sorted(position.legal_moves) == ["a2", "a3", "b1", "b3", "c1", "c2", "c3"]
    after = position.play("c3")
    assert len(position.legal_moves) == 7
    assert {after} == {tictactoe.position("3x3k3", ["c3", "A1", "b2"])}
    assert pickle.loads(pickle.dumps(after)) == after
    assert position != tictactoe.position("misere", "b2 a1")
    with pytest.raises(AttributeError):
        position.ply = 0


def test_analysis_lists_every_move_best_first():
    analysis = tictactoe.analyze(tictactoe.position("classic", "a1 a2 b1 b2"))
    assert [(name, move.value, move.plies) for name, move in analysis.moves.items()][:3] == [
        ("c1", "win", 1),
        ("c2", "draw", None),
        ("a3", "loss", 2),
    ]
    assert len(analysis.moves) == 5
    assert analysis.line == ("c1",)


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (tictactoe.UnknownGameError, lambda: tictactoe.position("chess")),
        (tictactoe.UnknownGameError, lambda: tictactoe.position("21x3k3")),
        (tictactoe.UnknownGameError, lambda: tictactoe.position("4x4k5")),
        (tictactoe.UnknownLevelError, lambda: tictactoe.choose_move(tictactoe.position(), "god")),
        (tictactoe.MalformedMoveError, lambda: tictactoe.position("classic", "zz")),
        (tictactoe.MalformedMoveError, lambda: tictactoe.position().play(4)),
        (tictactoe.IllegalMoveError, lambda: tictactoe.position("classic", "b2 b2")),
        (tictactoe.IllegalMoveError, lambda: tictactoe.position().play("d1")),
        (tictactoe.TimeLimitError, lambda: tictactoe.analyze(tictactoe.position(), float("nan"))),
        (tictactoe.IllegalPositionError, lambda: tictactoe.position(board="xxx/ooo/...")),
        (tictactoe.IllegalPositionError, lambda: tictactoe.position(board="x./..")),
        (tictactoe.UnknownLevelError, lambda: tictactoe.match("god", "easy")),
        (tictactoe.TimeLimitError, lambda: tictactoe.solve(tictactoe.position(), -1)),
        (tictactoe.TimeLimitError, lambda: tictactoe.solve(tictactoe.position(), 10**5000)),
    ],
)
def test_each_kind_of_bad_input_has_its_own_error(error, call):
    with pytest.raises(error) as raised:
        call()
    assert isinstance(raised.value, ValueError)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.parametrize("search", [tictactoe.choose_move, tictactoe.analyze, tictactoe.solve])
def test_a_finished_game_cannot_be_searched(search):
    with pytest.raises(tictactoe.GameOverError):
        search(tictactoe.position("classic", "a1 b1 a2 b2 a3"))


@pytest.mark.parametrize(
    "search", [tictactoe.choose_move, tictactoe.analyze, tictactoe.solve, tictactoe.tree]
)
def test_moves_in_place_of_a_position_are_refused(search):
    with pytest.raises(tictactoe.TicTacToeError, match="'b2 a1' is not a position"):
        search("b2 a1")


@pytest.mark.slow
def test_results_draw_themselves_in_a_notebook_and_a_name_stays_text(qapp):
    def bot(position):
        return position.legal_moves[0]

    bot.__name__, position = "<b>", tictactoe.position("classic", "b2 a1 c3 a3")
    assert " 3 | O  .  X | row 0" in str(position)
    for thing in (position, tictactoe.analyze(position), tictactoe.tree(position)):
        assert ElementTree.fromstring(thing._repr_svg_()).findall(".//{*}path")
    pages = tictactoe.check(bot)._repr_html_(), tictactoe.tournament(bot, "easy")._repr_html_()
    assert all("&lt;b&gt;" in page for page in pages)
    assert ("image/svg" in pages[0], "<table>" in pages[1]) == (True, True)


@pytest.mark.slow
def test_small_games_load_neither_qt_nor_numba_and_big_ones_no_qt():
    done = run(
        python="""
import sys, tictactoe as t
for game in ("classic", "misere", "vanishing"):
    p = t.position(game, "b2")
    t.choose_move(p, "hard"), t.choose_move(p), t.analyze(p), t.solve(p)
    t.match("easy", "medium", game, 2)
repr(t.tree([[3, 12], [2, 4]])), repr(t.tournament("easy", "best")), str(p)
print({"PyQt6", "numba", "numpy"} & set(sys.modules))
print(t.solve(t.position("4x4k3")).value, "PyQt6" in sys.modules)
"""
    )
    assert done.stdout.split("\n") == ["set()", "win False", ""]


def test_a_numpy_integer_is_an_integer():
    two, start = numpy.int64(2), tictactoe.position("gomoku", "h8 i9")
    assert len(tictactoe.match("easy", "easy", games=two, seed=two).games) == 2
    assert tictactoe.choose_move(start, "easy", seed=two) == tictactoe.choose_move(
        start, "easy", seed=2
    )
    assert tictactoe.tree(depth=two, pruning=numpy.True_).depth == 2
    assert tictactoe.analyze(start, 0.01, candidates=two).moves


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: tictactoe.choose_move(tictactoe.position(), seed=[7]), "seed"),
        (lambda: tictactoe.match("easy", "easy", openings=3), "openings"),
        (lambda: tictactoe.match("easy", "easy", openings=[3]), "openings"),
        (lambda: tictactoe.match("easy", "easy", on_game=True), "on_game"),
        (lambda: tictactoe.match("easy", "easy", save=3), "save"),
        (lambda: tictactoe.tournament("easy", "hard", seed=[7]), "seed"),
        (lambda: tictactoe.tree([[1, 2]]).save(None), "file"),
        (lambda: tictactoe.tree(pruning="False"), "pruning"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_our_own_error(call, named):
    with pytest.raises(tictactoe.TicTacToeError, match=f"{named} must be"):
        call()
