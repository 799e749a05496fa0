from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from tests.puzzle_proofs import minimax
from tictactoe.coach.puzzles import Attempt, Flaw, Ruling, Task, from_blunder, puzzles_of
from tictactoe.coach.solver import Solver, by_appeal
from tictactoe.engine import Cancelled, Limit
from tictactoe.errors import IllegalMoveError
from tictactoe.phrases import puzzles as phrases
from tictactoe.rules import Mark, Position, find_variant, read_board


def after(name, moves):
    return reduce(Position.play, moves.split(), find_variant(name).start())


def blundered(position, name):
    return from_blunder(position, position.variant.grid.parse(name), Limit(nodes=20_000))


def judge(attempt, name, nodes=20_000):
    return attempt.judge(attempt.position.variant.grid.parse(name), Limit(nodes=nodes))


def brute_ruling(attempt, move):
    position, me = attempt.position, attempt.position.to_move
    end = position.after(move)

    def wins(side, plies):
        return end.result == side if end.outcome else minimax(end.variant, end.board, side, plies)

    if attempt.puzzle.goal is Task.HOLD:
        return "wrong" if wins(me.other, 9) else "right"
    return "right" if wins(me, len(attempt.line) - 1) else "slower" if wins(me, 9) else "wrong"


@pytest.mark.parametrize("name", ["classic", "misere"])
def test_every_move_gets_the_ruling_of_brute_force(name):
    seen = set()
    for puzzle in Random(1).sample(puzzles_of(find_variant(name)), 80):
        attempt = Attempt.at(puzzle)
        for move in attempt.position.moves():
            judged = attempt.judge(move, Limit())
            ruling = "right" if judged.ruling is Ruling.SOLVED else judged.ruling
            assert ruling == brute_ruling(attempt, move), (puzzle.id, move)
            assert (judged.attempt == attempt) == (ruling != "right")
            if wrong := judged.refutation:
                lost = (
                    attempt.position.after_moves(wrong.line).result == puzzle.position.to_move.other
                )
                assert lost == (wrong.flaw is Flaw.LOSES)
            seen.add(ruling)
    assert {"right", "wrong"} <= seen


def test_a_slower_win_is_no_mistake():
    position = read_board(find_variant("classic"), "xx./o../..o x")
    attempt = Attempt.at(blundered(position, "a1"))
    assert phrases.task(attempt.puzzle) == "X to play and win in one move."
    slower = judge(attempt, "b2")
    assert (slower.ruling, slower.attempt) == (Ruling.SLOWER, attempt)
    assert "quicker" in phrases.judgement(slower)


OPEN_THREE = "h8 h9 i8 i7 j8 j9"


def test_another_winning_move_counts_and_meets_a_defence():
    attempt = Attempt.at(blundered(after("gomoku", OPEN_THREE), "a8"))
    names = attempt.position.variant.grid.names
    assert (sorted(names(attempt.puzzle.answers)), attempt.left) == (["g8", "k8"], 2)
    (other,) = set(attempt.puzzle.answers) - {attempt.line[0]}
    judged = attempt.judge(other, Limit(nodes=20_000))
    assert judged.ruling is Ruling.RIGHT
    assert judged.reply in {threat.cell for threat in attempt.position.after(other).threats(Mark.X)}
    last = judged.attempt.known(judged.attempt.line[0])
    assert (last.ruling, last.attempt.position.result) == (Ruling.SOLVED, "x")
    with pytest.raises(IllegalMoveError, match="solved"):
        last.attempt.known(0)


def test_a_move_that_lets_the_win_escape_is_shown_the_defence():
    judged = judge(Attempt.at(blundered(after("gomoku", OPEN_THREE), "a8")), "o15")
    assert judged.refutation.flaw is Flaw.ESCAPES
    assert phrases.judgement(judged).endswith(("answers g8.", "answers k8."))


def test_a_move_that_is_neither_proven_nor_refuted_is_not_held_against_the_solver():
    attempt = Attempt.at(blundered(after("gomoku", OPEN_THREE), "a8"))
    # No search can rule out a win in twenty moves.
    attempt = replace(attempt, left=20)
    judged = judge(attempt, "o15", nodes=2000)
    assert (judged.ruling, judged.attempt, judged.refutation) == (Ruling.UNDECIDED, attempt, None)


def test_a_hold_claims_no_draw_that_is_not_proven():
    puzzle = blundered(after("gomoku", "h8 h9 i8 i7 j8"), "o1")
    assert (puzzle.goal, puzzle.exact) == (Task.HOLD, False)
    assert sorted(puzzle.variant.grid.names(puzzle.answers)) == ["g8", "k8"]
    assert phrases.task(puzzle) == "O to play. Find a defence: a wrong move loses."
    attempt = Attempt.at(puzzle)
    assert phrases.judgement(judge(attempt, "g8")) == "Solved: g8 keeps O in the game."
    wrong = judge(attempt, "f8").refutation
    assert (len(wrong.line), attempt.position.after_moves(wrong.line).result) == (4, "x")


def test_a_win_that_may_be_quicker_says_within():
    puzzles = [p for p in puzzles_of(find_variant("gomoku")) if p.goal is Task.WIN and p.moves > 1]
    assert {(p.exact, "within" in phrases.task(p)) for p in puzzles} == {
        (True, False),
        (False, True),
    }


@pytest.mark.parametrize(
    ("name", "moves", "move"),
    [("classic", "b2", "a1"), ("classic", "b2 b1 a1 c3 a3", "a2"), ("gomoku", "h8", "a1")],
)
def test_only_a_proven_mistake_becomes_a_puzzle(name, moves, move):
    assert blundered(after(name, moves), move) is None


def test_the_defence_is_the_one_that_lasts_longest():
    position = after("4x3k3", "d2 b2")
    assert len(Solver(Limit()).line(position, position.to_move.other)) == 8


def test_a_taken_cell_is_refused_and_a_cancel_is_obeyed():
    attempt = Attempt.at(puzzles_of(find_variant("gomoku"))[-1])
    with pytest.raises(IllegalMoveError, match="taken"):
        attempt.judge(attempt.last_move, Limit())
    limit = Limit()
    limit.stop.cancel()
    with pytest.raises(Cancelled):
        attempt.judge(by_appeal(attempt.position)[-1], limit)
