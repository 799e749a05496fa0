import pytest

import tictactoe
from tests import cases
from tictactoe.coach import verdicts
from tictactoe.coach.proofs import Proofs
from tictactoe.coach.review import Grade, grade, judge, review, turning_point
from tictactoe.engine import Budget, MoveValue, Query, Value
from tictactoe.phrases import coaching
from tictactoe.records.game_text import read_moves
from tictactoe.rules import Mark, find_game

WIN, SLOW_WIN = MoveValue(Value.WIN, 3), MoveValue(Value.WIN, 7)
DRAW, LOSS, QUICK_LOSS = MoveValue(Value.DRAW), MoveValue(Value.LOSS, 6), MoveValue(Value.LOSS, 2)


def guess(score):
    return MoveValue(Value.UNPROVEN, score=score)


def reviewed(game, moves, seconds=None):
    return list(review(read_moves(moves, find_game(game)).match, Budget(seconds)))[::-1]


@pytest.mark.parametrize(
    ("played", "best", "expected"),
    [
        (WIN, WIN, "best"),
        (SLOW_WIN, WIN, "good"),
        (QUICK_LOSS, LOSS, "good"),
        (DRAW, guess(0.9), "good"),
        (guess(0.1), guess(0.3), "good"),
        (guess(-0.1), guess(0.3), "mistake"),
        (guess(0.99), WIN, "mistake"),
        (DRAW, WIN, "blunder"),
        (LOSS, DRAW, "blunder"),
        (LOSS, guess(-0.9), "blunder"),
    ],
)
def test_grades(played, best, expected):
    assert grade(played, best) == expected


def test_the_one_blunder_and_trying_it_again():
    moves = reviewed("classic", "a1 b2 c3 a3 c1 a2 b1")
    (fault,) = [move for move in moves if move.is_fault]
    grid = fault.position.game.grid
    assert (grid.name(fault.move), fault.grade) == ("a3", Grade.BLUNDER)
    assert sorted(grid.names(fault.best)) == ["a2", "b1", "b3", "c2"]
    assert turning_point(moves, Mark.X) is fault
    assert not judge(fault, grid.parse("c2"), Budget()).is_fault
    wrong = judge(fault, grid.parse("c1"), Budget())
    assert (wrong.is_fault, grid.name(wrong.refutation.move)) == (True, "a3")


@pytest.mark.parametrize("game", ["classic", "misere", "vanishing", "4x3k3"])
def test_a_move_is_a_fault_exactly_when_it_changes_the_proven_result(game):
    for seed in range(10):
        for move in reviewed(game, " ".join(cases.random_game(game, seed, 14)[1])):
            values = tictactoe.analyze(move.position, None)
            played = values.moves[move.position.game.grid.name(move.move)]
            assert move.is_fault == (played.value != values.value)
            assert coaching.comment(move)


def test_a_gomoku_game_turns_where_an_open_three_was_ignored():
    moves = reviewed("gomoku", "h8 h9 i8 i9 j8 a1 k8 g8 l8", 0.05)
    turn = turning_point(moves, Mark.X)
    assert (turn.position.ply + 1, turn.grade) == (6, Grade.BLUNDER)


@pytest.mark.parametrize("game", ["classic", "misere", "vanishing", "4x4k4", "ultimate", "renju"])
def test_a_stored_verdict_says_what_the_review_said(game):
    for seed in range(3):
        for move in reviewed(game, " ".join(cases.random_game(game, seed, 12)[1]), 0.01):
            again = verdicts.read(move.number, move.position, move.move, verdicts.write(move))
            assert (again.grade, again.value, again.best[:9]) == (
                move.grade,
                move.value,
                move.best[:9],
            )
            assert coaching.comment(again) == coaching.comment(move)


@pytest.mark.parametrize(
    "text", ["", "best", "fine d b2:d", "best d z9:d", "best x b2:d", "best d b2"]
)
def test_a_verdict_that_makes_no_sense_is_no_verdict(text):
    assert verdicts.read(1, tictactoe.position(), 4, text) is None


def test_what_one_search_has_proven_the_next_one_knows():
    proofs, before = Proofs(), tictactoe.position("gomoku", "h8 a1 i8 a15 j9 o1 j10")
    assert proofs.analyze(before, Budget(), Query(depth=1)).moves["o15"].value == "unproven"
    proofs.analyze(before.play("o15"), Budget(), Query(tictactoe.engine.Goal.VALUE))
    assert proofs.analyze(before, Budget(), Query(depth=1)).moves["o15"].value == "loss"
