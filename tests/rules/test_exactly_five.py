"""Standard Gomoku and Renju."""

import pytest

import tictactoe
from tests import cases, peers
from tests.cases import placed
from tictactoe.rules import Ending, FiveRule, Mark, find_variant, five_in_a_row

SIX = "c8 d8 e8 f8 g8 h8"


@pytest.mark.parametrize(
    ("game", "mark", "result"),
    [
        ("gomoku", "x", "x"),
        ("gomoku-standard", "x", None),
        ("gomoku-standard", "o", None),
        ("renju", "o", "o"),
    ],
)
def test_what_six_in_a_row_does(game, mark, result):
    marks = ("c8 d8 e8 g8 h8", "")
    position = placed(game, *(marks if mark == "x" else marks[::-1]), mark)
    assert position.play("f8").result == result
    assert bool(position.threats(Mark(mark))) == bool(result)
    assert tictactoe.position(game, board=position.play("f8").board).result == result


@pytest.mark.parametrize("game", ["gomoku-standard", "renju"])
def test_a_five_that_comes_with_a_six_wins_and_only_the_five_is_shown(game):
    won = placed(game, "c8 d8 e8 g8 h8 f9 f10 f11 f12").play("f8")
    for position in (won, tictactoe.position(game, board=won.board)):
        lines = [won.variant.grid.names(line) for line in position.outcome.lines]
        assert (position.result, lines) == ("x", [("f12", "f11", "f10", "f9", "f8")])


@pytest.mark.parametrize(
    ("crosses", "noughts", "why", "lines"),
    [
        ("f8 g8 h9 h10", "", "two open threes", ["f8 g8 h8", "h10 h9 h8"]),
        ("e8 g8 h9 h11", "", "two open threes", ["e8 g8 h8", "h11 h9 h8"]),
        ("e8 f8 g8 h9 h10 h11", "d8 h12", "two fours", ["e8 f8 g8 h8", "h11 h10 h9 h8"]),
        ("e8 g8 i8 k8", "", "two fours", ["e8 g8 h8 i8", "g8 h8 i8 k8"]),
        ("e8 f8 i8 k8 l8", "", "two fours", ["e8 f8 h8 i8", "h8 i8 k8 l8"]),
        ("d8 e8 f8 j8 k8 l8", "", "two fours", ["d8 e8 f8 h8", "h8 j8 k8 l8"]),
        ("e8 f8 g8 i8 j8", "", "six or more", ["e8 f8 g8 h8 i8 j8"]),
    ],
)
def test_a_foul_is_refused_with_its_cause_and_its_lines(crosses, noughts, why, lines):
    position = placed("renju", crosses, noughts)
    grid = position.variant.grid
    foul = position.forbidden()[grid.parse("h8")]
    assert sorted(" ".join(grid.names(line)) for line in foul.lines) == sorted(lines)
    assert "h8" not in position.legal_moves
    with pytest.raises(tictactoe.IllegalMoveError, match=f"h8 is forbidden.*{why}"):
        position.play("h8")
    assert "h8" in placed("renju", noughts, crosses, "o").legal_moves
    assert "h8" in placed("gomoku-standard", crosses, noughts).legal_moves


ALLOWED = {
    "a four and a three": ("e8 f8 g8 h9 h10", ""),
    "an open four is one four": ("e8 f8 g8", ""),
    "a blocked three": ("f8 g8 h9 h10", "e8"),
    "a three with no room for an open four": ("f8 g8 h9 h10", "d8 j8"),
    "a three that could only grow towards a six": ("c8 f8 g8 k8 h9 h10", ""),
    "a four that could only become a six": ("c8 e8 f8 g8 h9 h10 h11", "i8 h12"),
    "a false three, whose open four makes two fours": ("e8 g8 h9 h10 f9 f10 f11", "f12"),
    "a false three, whose open four makes six": ("e8 g8 h9 h10 f5 f6 f7 f9 f10", ""),
    "a five overrides two threes": ("d8 e8 f8 g8 h9 h10 i9 j10", ""),
    "a five overrides two fours": ("d8 e8 f8 g8 h9 h10 h11 i9 j10 k11", ""),
}


@pytest.mark.parametrize("case", ALLOWED)
def test_what_only_looks_like_a_foul(case):
    assert "h8" in placed("renju", *ALLOWED[case]).legal_moves


@pytest.mark.slow
def test_forbidden_cells_equal_those_of_the_renju_package():
    seen = set()
    for position in map(cases.crowded_for_x, range(60)):
        assert cases.foul_kinds(position) == peers.renju_fouls(position), position.board
        seen.update(cases.foul_kinds(position).values())
    assert seen == {"threes", "fours", "six"}


def test_a_forbidden_cell_is_no_fork():
    marks = ("e8 f8 g8 h9 h10 h11", "d8 h12")
    assert placed("gomoku-standard", *marks).forks(Mark.X)
    assert not placed("renju", *marks, "o").forks(Mark.X)


def test_x_with_only_forbidden_cells_left_has_drawn():
    last = tictactoe.position("6x3k5-renju", board="xxx.xx/ooxoox/oxoox. o").play("f1")
    assert (last.result, last.outcome.ending) == ("draw", Ending.NO_MOVES)
    assert tictactoe.position("6x3k5-renju", board=last.board).result == "draw"


def test_a_set_up_six_of_crosses_has_lost_at_renju():
    outcome = placed("renju", SIX).outcome
    assert (outcome.winner, outcome.ending, len(outcome.lines)) == ("o", Ending.FOUL, 1)
    assert placed("gomoku-standard", SIX, "a1 a2 a3 a4 a5").result == "o"
    with pytest.raises(tictactoe.IllegalPositionError):
        placed("renju", "a1 a2 a3 a4 a5", SIX)


@pytest.mark.parametrize("rule", FiveRule)
@pytest.mark.parametrize("size", [(15, 15), (20, 20), (5, 9)])
def test_any_size_has_a_name_that_is_read_back(size, rule):
    game = five_in_a_row(*size, rule)
    assert (find_variant(game.name), game.grid, game.five_rule) == (game, size, rule)


@pytest.mark.parametrize("name", ["9x9k4-renju", "4x4k5-standard", "21x9k5-renju", "9x9k5-caro"])
def test_impossible_names_are_refused(name):
    with pytest.raises(tictactoe.UnknownGameError):
        find_variant(name)
