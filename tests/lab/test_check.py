"""Checking one bot: what it gets wrong, and which slip that looks like."""

import random

import pytest

import tictactoe
from tests.students import LESSON, RIGHT, SLIPS, TIES, edited, with_ties
from tictactoe.lab import check

POSITIONS = 4520
SLIPS_AND_TIES = [
    (name, ties)
    for name in SLIPS
    for ties in TIES
    # That slip plays the last move that it tries, which only reading order tells from chance.
    if name != "fail-hard ties" or ties == "first"
]


def checked(source):
    exec(source, names := {})
    return tictactoe.check(names["minimax"]).bots[0]


@pytest.mark.slow
@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize("name", RIGHT)
def test_no_right_bot_is_accused_however_it_breaks_ties(name, ties):
    report = checked(with_ties(RIGHT[name], ties))
    assert (report.right, report.example, report.slip, report.error) == (
        POSITIONS,
        None,
        None,
        None,
    )
    assert bool(report.slow_wins) == (name != "hurries")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "ties"), SLIPS_AND_TIES)
def test_each_slip_is_caught_and_named(name, ties):
    kind, source = SLIPS[name]
    report = checked(with_ties(source, ties))
    assert (report.slip.kind, report.error) == (kind, None)
    moves = tictactoe.analyze(report.example.position).moves
    value = next(iter(moves.values())).value
    assert set(report.example.best) == {move for move in moves if moves[move].value == value}
    assert moves[report.example.move].value != value


@pytest.mark.slow
def test_no_move_where_every_move_loses_is_a_wrong_start():
    source = edited(RIGHT["alpha-beta"], "alpha = -2", "alpha, move = -1, None")
    assert checked(source).slip.kind == "start"


@pytest.mark.slow
def test_the_missing_line_and_the_horizon_are_named():
    assert checked(SLIPS["one diagonal"][1]).slip.lines == (("c3", "b2", "a1"),)
    assert checked(SLIPS["four plies"][1]).slip.plies == 4


@pytest.mark.slow
@pytest.mark.parametrize("choose", [random.choice, lambda moves: moves[0]], ids=["any", "first"])
def test_a_bot_that_does_not_search_is_given_no_slip(choose):
    [report] = tictactoe.check(lambda position: choose(position.legal_moves)).bots
    assert (report.wrong > 1000, report.slip, len(report.example.position.legal_moves)) == (
        True,
        None,
        2,
    )


@pytest.mark.slow
def test_a_single_error_is_found_and_told():
    def careless(position):
        return "a1" if position.board == "xx./.o./... o" else tictactoe.solve(position).move

    result = tictactoe.check(careless)
    assert (result.bots[0].wrong, result.bots[0].slip) == (1, None)
    assert "As O it plays a1, which loses. X answers c3, and wins. To draw, play c3." in repr(
        result
    )


@pytest.mark.slow
def test_a_bigger_game_is_checked_on_a_seeded_sample(monkeypatch):
    monkeypatch.setattr(check, "SAMPLE", 12)
    asked = []

    def first(position):
        asked.append(position)
        return position.legal_moves[0]

    reports = [tictactoe.check(first, "best", game="4x4k3", seed=seed).bots for seed in (1, 1, 2)]
    assert asked[:12] == asked[12:24] != asked[24:]
    assert all(ours.right == 12 > theirs.right for theirs, ours in reports)


@pytest.mark.slow
def test_a_file_named_tictactoe_is_checked_and_plays_with_its_helper(tmp_path):
    (tmp_path / "tictactoe.py").write_text(RIGHT["minimax"])
    helper = "import tictactoe as ttt\ndef minimax(board):\n    return ttt.minimax(board)\n"
    (tmp_path / "mine.py").write_text(helper)
    assert [bot.right for bot in tictactoe.check(tmp_path).bots] == [POSITIONS] * 2
    assert tictactoe.match(tmp_path / "tictactoe.py", "best", games=2).draws == 2


@pytest.mark.slow
def test_a_minimax_has_time_for_its_first_move_unless_the_time_is_given(tmp_path):
    wait = "    __import__('time').sleep(1.7 * (board == [[None] * 3] * 3))\n    cells ="
    (file := tmp_path / "slow.py").write_text(edited(RIGHT["minimax"], "    cells =", wait))
    assert tictactoe.match(file, "best", games=1).draws == 1
    hurried = tictactoe.match(file, "best", games=1, seconds=1)
    assert "give it more, with --seconds" in hurried.games[0].forfeit


@pytest.mark.slow
def test_a_bot_that_is_slow_everywhere_is_told_how_to_allow_for_it(monkeypatch):
    monkeypatch.setattr(check, "_USUAL_SECONDS", 0.2)
    monkeypatch.setattr(check, "_WHOLE_SECONDS", 10)
    report = checked(
        edited(LESSON[0], "    best =", "    __import__('time').sleep(0.02)\n    best =")
    )
    assert (report.positions < 20, "give --seconds" in str(report.error)) == (True, True)
