"""Positions that no moves need reach, and board text."""

from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tictactoe
from tests import cases
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.scores import is_decisive, plies_left
from tictactoe.rules import PRESETS

EMPTY_ULTIMATE = "/".join(["." * 9] * 9)


def test_a_board_is_read_and_played_from():
    position = tictactoe.position("classic", board="o.x/x../xoo x")
    assert (position.board, position.at("a3"), position.at("b3")) == ("o.x/x../xoo x", "o", None)
    assert (len(position.lines), ("a3", "b2", "c1") in position.lines) == (8, True)
    assert tictactoe.position("classic", "b2", board=position.board).result == "x"
    assert tictactoe.position(board="X../.../...") == tictactoe.position("classic", "a3")
    assert tictactoe.position(board="o../.../...").to_move == "x"


@pytest.mark.parametrize("game", [game.name for game in PRESETS] + ["20x3k8"])
@given(seed=st.integers(0, 9999), plies=st.integers(0, 90))
def test_any_position_survives_board_text(game, seed, plies):
    position = cases.random_game(game, seed, plies)[0][-1]
    again = tictactoe.position(game, board=position.board)
    for fact in ("board", "to_move", "result", "legal_moves"):
        assert getattr(again, fact) == getattr(position, fact)
    assert (again.fading(), again.regions()) == (position.fading(), position.regions())
    # Only the count of repetitions starts afresh.
    assert again == position or position.variant.has_cycles


@pytest.mark.slow
def test_a_draw_by_repetition_survives_too():
    position = tictactoe.position("vanishing", "b2")
    while not position.result:
        position = position.play(tictactoe.solve(position).move)
    again = tictactoe.position("vanishing", board=position.board)
    assert (position.result, again.result, again.board) == ("draw", "draw", position.board)


@pytest.mark.parametrize(
    ("game", "board", "cause"),
    [
        ("classic", "", "wrong size"),
        ("classic", "xo/ox", "3 rows of 3"),
        ("classic", "xxx/ooo/...", "Both sides"),
        ("misere", "xxx/ooo/...", "Both sides"),
        ("classic", "x?./.../...", "does not belong"),
        ("classic", "x../.../... z", "not a side"),
        ("vanishing", "xx./xx./...", "only three marks"),
        ("vanishing", "x../.o./... x a3", "each marked cell once"),
        ("ultimate", "xxx....../ooo......" + EMPTY_ULTIMATE[19:], "top left board"),
        ("ultimate", "xxx......" + EMPTY_ULTIMATE[9:] + " o b8", "closed"),
        ("ultimate", EMPTY_ULTIMATE + " o z1", "board to play in"),
    ],
)
def test_an_impossible_board_says_why(game, board, cause):
    with pytest.raises(tictactoe.IllegalPositionError, match=cause):
        tictactoe.position(game, board=board)


LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def has_line(cells, mark):
    return any(cells[a] == cells[b] == cells[c] == mark for a, b, c in LINES)


@cache
def brute_force(cells, mark, line_is_worth):
    """1, 0 or -1 for `mark`, who is to move."""
    other = "xo"[mark == "x"]
    if has_line(cells, mark) or has_line(cells, other):
        return line_is_worth if has_line(cells, mark) else -line_is_worth
    afters = (cells[:n] + mark + cells[n + 1 :] for n in range(9) if cells[n] == ".")
    return max((-brute_force(after, other, line_is_worth) for after in afters), default=0)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "line_is_worth"), [("classic", 1), ("misere", -1)])
def test_every_3x3_board_gets_the_value_of_brute_force(game, line_is_worth):
    for cells, mark in product(map("".join, product(".xo", repeat=9)), "xo"):
        if not (has_line(cells, "x") and has_line(cells, "o")):
            position = tictactoe.position(
                game, board=f"{cells[:3]}/{cells[3:6]}/{cells[6:]} {mark}"
            )
            found = position.result or tictactoe.solve(position).value
            worth = {"win": 1, mark: 1, "draw": 0}.get(found, -1)
            assert worth == brute_force(cells, mark, line_is_worth), position.board


@pytest.mark.parametrize(
    "board", ["xx./.../..x o", "xx./.../..x x b3,c1,a3", "o../.o./... o", ".../.x./... x"]
)
def test_uneven_vanishing_boards_agree_with_the_readable_search(board):
    position = tictactoe.position("vanishing", board=board)
    for name, move in tictactoe.analyze(position).moves.items():
        score = -AlphaBeta().search(position.play(name), 4).score
        if is_decisive(score):
            assert (move.value == "win", move.plies) == (score > 0, plies_left(score, position))
        else:
            assert move.plies is None or move.plies > 5
