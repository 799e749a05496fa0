from dataclasses import replace
from functools import partial
from itertools import islice, pairwise

import pytest

import tictactoe
from tests import cases
from tests.coach.truths import is_true, played
from tictactoe.coach import stored_review
from tictactoe.coach.grades import Grade, Summary, grade, summary, turning_point
from tictactoe.coach.proofs import Proofs
from tictactoe.coach.reasons import explain
from tictactoe.coach.review import (
    correct,
    is_complete,
    is_contradicted,
    judge,
    needs_correcting,
    review,
    usual,
)
from tictactoe.coach.solver import Solver
from tictactoe.engine import Goal, Limit, MoveValue, Query, Value
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.formats.game_text import read_moves
from tictactoe.phrases import coaching
from tictactoe.rules import Mark, find_variant

WIN, SLOW_WIN = MoveValue(Value.WIN, 3), MoveValue(Value.WIN, 7)
DRAW, LOSS, QUICK_LOSS = MoveValue(Value.DRAW), MoveValue(Value.LOSS, 6), MoveValue(Value.LOSS, 2)


def guess(score):
    return MoveValue(Value.UNPROVEN, score=score)


def reviewed(game, moves, nodes=None):
    """Never against the clock: a faster machine sees more, and may rightly grade otherwise."""
    return whole_review(read_moves(moves, find_variant(game)).record, Limit(nodes=nodes))


def whole_review(record, limit, done=None, effort=1):
    moves = dict(done or {})
    for changed in review(record, limit, moves, effort):
        moves |= changed
    return [moves[number] for number in sorted(moves)]


def by_number(moves):
    return {move.number: move for move in moves}


def last_graded(record, limit):
    return next(review(record, limit, {}))[len(record.moves)]


def with_review(record, moves):
    """As it is after being saved and opened again."""
    tree = record.tree
    for move in moves:
        text = stored_review.write(move)
        tree = tree.edited(record.moves[: move.number], partial(replace, review=text))
    return record.with_tree(tree)


@pytest.mark.parametrize(
    ("played", "best", "expected"),
    [
        (WIN, WIN, "best"),
        (SLOW_WIN, WIN, "good"),
        (MoveValue(Value.LOSS, 4), LOSS, "good"),
        (QUICK_LOSS, LOSS, "mistake"),
        (DRAW, guess(0.1), "good"),
        (DRAW, guess(0.9), "mistake"),
        (guess(0.15), guess(0.3), "good"),
        (guess(-0.1), guess(0.3), "mistake"),
        (guess(0.99), WIN, "mistake"),
        (DRAW, WIN, "blunder"),
        (LOSS, DRAW, "blunder"),
        (LOSS, guess(-0.5), "blunder"),
        (LOSS, guess(-0.99), "good"),
        (QUICK_LOSS, guess(-0.99), "mistake"),
    ],
)
def test_grades(played, best, expected):
    assert grade(played, best) == expected


def test_the_one_blunder_and_trying_it_again():
    moves = reviewed("classic", "a1 b2 c3 a3 c1 a2 b1")
    (fault,) = [move for move in moves if move.is_fault]
    grid = fault.position.variant.grid
    assert (grid.name(fault.move), fault.grade) == ("a3", Grade.BLUNDER)
    assert sorted(grid.names(fault.best)) == ["a2", "b1", "b3", "c2"]
    assert turning_point(by_number(moves), Mark.X) is fault
    assert not judge(fault, grid.parse("c2"), Limit()).is_fault
    wrong = judge(fault, grid.parse("c1"), Limit())
    assert (wrong.is_fault, grid.name(wrong.refutation.move)) == (True, "a3")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["classic", "misere", "vanishing", "4x3k3"])
def test_a_move_is_a_blunder_exactly_when_it_changes_the_proven_result(game):
    for seed in range(5):
        for move in reviewed(game, " ".join(cases.random_game(game, seed, 14)[1])):
            values = tictactoe.analyze(move.position, None)
            truth = values.moves[move.position.variant.grid.name(move.move)]
            assert (move.grade == "blunder") == (truth.value != values.value)
            assert move.counts == (len(set(values.moves.values())) > 1)
            assert coaching.comment(move)


def test_a_gomoku_game_turns_where_an_open_three_was_ignored():
    # X begins at the edge, since from the centre O would be all but lost before its fault.
    moves = reviewed("gomoku", "b8 h9 c8 c9 d8 o1 e8 f8 a8", nodes=10_000)
    turn = turning_point(by_number(moves), Mark.X)
    assert (turn.position.ply + 1, turn.grade) == (6, Grade.BLUNDER)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["classic", "misere", "vanishing", "4x4k4", "ultimate", "renju"])
def test_a_stored_review_says_what_the_review_said(game):
    for seed in range(2):
        for move in reviewed(game, " ".join(cases.random_game(game, seed, 12)[1]), nodes=500):
            again = stored_review.read(
                move.number, move.position, move.move, stored_review.write(move)
            )
            assert (again.grade, again.value, again.best[:9]) == (
                move.grade,
                move.value,
                move.best[:9],
            )
            assert coaching.comment(again) == coaching.comment(move)


@pytest.mark.parametrize(
    "text",
    ["", "best", "fine d b2:d", "best d z9:d", "best x b2:d", "best d b2", "best d b2:d>b2,b2"],
)
def test_a_stored_review_that_makes_no_sense_is_passed_over(text):
    assert stored_review.read(1, tictactoe.position(), 4, text) is None


def test_what_one_search_has_proven_the_next_one_knows():
    proofs, before = Proofs(), tictactoe.position("gomoku", "h8 a1 i8 a15 j9 o1 j10")
    assert Solver(Limit(depth=1), proofs).analyze(before, Query()).moves["o15"].value == "unproven"
    Solver(Limit(), proofs).analyze(before.play("o15"), Query(Goal.VALUE))
    assert Solver(Limit(depth=1), proofs).analyze(before, Query()).moves["o15"].value == "loss"


def brute_force(position, search):
    depth = position.free().bit_count()
    scores = {
        name: -search.search(position.play(name), depth).score for name in position.legal_moves
    }
    return {name: MoveValue.from_score(score, position, True) for name, score in scores.items()}


def faults_against_brute_force(game, seed, most_free):
    """Each grade or reason, in a random game, that a search of every line contradicts."""
    positions, moves = cases.random_game(game, seed)
    search, first = AlphaBeta(), max(0, positions[0].free().bit_count() - most_free)
    match = read_moves(" ".join(moves), find_variant(game)).record
    steps = islice(review(match, Limit(), {}), max(0, len(moves) - first))
    for move in {n: move for changed in steps for n, move in changed.items()}.values():
        truth, grid = brute_force(move.position, search), move.position.variant.grid
        value, top = truth[grid.name(move.move)], max(truth.values(), key=lambda v: v.rank)
        reasons = [(explain(move.position, move.analysis, move.move), truth)] * (value == top)
        reasons.append((move.best_reason, truth))
        if move.refutation:
            reasons.append((move.refutation, brute_force(move.refutation.position, search)))
        right = move.grade == grade(value, top) and all(
            is_true(reason, values)
            and reason.value
            == values[grid.name(reason.move)]
            == max(values.values(), key=lambda v: v.rank)
            for reason, values in reasons
        )
        yield None if right else (game, moves[: move.number], move.grade, coaching.comment(move))


@pytest.mark.parametrize("game", ["4x3k3", "4x4k3", "4x4k4"])
def test_no_grade_or_reason_differs_from_brute_force(game):
    checked = [fault for seed in range(4) for fault in faults_against_brute_force(game, seed, 10)]
    assert checked
    assert not list(filter(None, checked))


def test_the_slowest_loss_is_found_and_not_guessed_from_upper_bounds():
    last = reviewed("4x3k3", "d2 b2 a1")[-1]
    assert (last.grade, last.value.plies, last.best_value.plies) == ("good", 6, 8)
    assert "d1" in last.position.variant.grid.names(last.best)
    assert coaching.comment(last).endswith("holds out longer.")


def test_where_distances_are_only_bounds_no_loss_is_called_the_slowest():
    match = read_moves("f8 a1 g8 a3 h9 o1 h10 o3 h8 e8", find_variant("gomoku")).record
    last = last_graded(match, Limit(nodes=20_000))
    assert (last.grade, coaching.comment(last)) == ("good", "e8 loses, but so does every move.")


@pytest.mark.slow
def test_a_move_that_is_lost_too_is_not_offered_for_a_blunder():
    moves = (
        "h8 i8 i9 j10 h9 g9 h7 h10 f8 h6 f7 f6 e8 g8 g6 d9 g10 e7 d8 f11 e9 c7 g5 h5 g12 c8 b7 c6 "
        "c5 h11 e11 d10 i7 j7 k5 j11 j6 l4 j13"
    )
    record, proofs = read_moves(moves, find_variant("gomoku")).record, Proofs()
    last = next(review(record, Limit(nodes=3000), {}))
    found = Solver(Limit(nodes=3_000_000), proofs).analyze(record.position, Query(Goal.VALUE))
    (corrected,) = next(correct(record, Limit(nodes=30_000), last, proofs), last).values()
    assert (found.value, corrected.value.value) == ("win", "loss")
    assert corrected.grade != "blunder"


def test_a_comment_names_each_move_once():
    fault = reviewed("classic", "a1 b2 a2 c3")[-1]
    assert coaching.comment(fault) == (
        "c3 turns a draw into a loss. X's reply a3 wins the game. "
        "O should have taken that cell first."
    )


def test_each_side_is_summed_up_and_a_missed_win_is_kept_whole():
    moves = reviewed("classic", "a1 b1 c1 b2 b3")
    assert [summary(moves, mark) for mark in Mark] == [
        Summary(0.5 ** (0.5 / 2 / 0.1), 0, 1, 1),
        Summary(0.5 ** (0.5 / 2 / 0.1), 0, 1, 0),
    ]
    missed = moves[2]
    again = stored_review.read(3, missed.position, missed.move, stored_review.write(missed))
    assert played(missed.position, again.best_reason.forced_win)[-1].result == "x"


@pytest.mark.slow
def test_a_win_that_is_proven_early_is_followed_to_the_move_that_lets_it_go():
    match = read_moves("h8 h7 i9 j10 i7 g9 j8 i8 k7 l6 k9 l10", find_variant("gomoku")).record
    moves, proofs = by_number(whole_review(match, Limit(nodes=100))), Proofs()
    assert moves[8].value.value == "unproven"
    Solver(Limit(nodes=5_000_000), proofs).analyze(match.positions[8], Query(Goal.VALUE))
    for changed in correct(match, Limit(nodes=100_000), moves, proofs):
        moves |= changed
    let_go = next(moves[number] for number in range(9, 13) if not moves[number].value.plies)
    assert (moves[8].value.value, let_go.misses_win, let_go.grade) == ("loss", True, "mistake")


IGNORED_THREE = "h8 d4 i8 g8 j8 d5 k8 l8 a15 e6 o15 f7 o1 c4"
REFUTED_ADVICE = "h8 i7 i9 g7 h7 h9 g8 f8 j8 i8 h10 k7 j10 i5 h6 j7 g10 l5 k6 i4"
QUIET = "e5 d6 b8 f4 h2 e4 e2 d5 b5 f5"


@pytest.mark.slow
def test_giving_up_a_long_defence_is_a_fault_and_where_nothing_helps_nothing_counts():
    moves = reviewed("gomoku", IGNORED_THREE, nodes=30_000)
    assert (moves[10].is_fault, moves[10].counts, moves[12].counts) == (True, True, False)
    assert summary(moves, Mark.X).accuracy < summary(moves, Mark.O).accuracy - 0.25


def test_stones_that_nobody_chose_are_not_graded_not_even_by_an_older_review():
    record = read_moves("b2 b1 a1 c3", find_variant("classic")).record
    old = whole_review(record, Limit())
    assert old[1].grade == "blunder"
    stored = stored_review.graded_moves(replace(with_review(record, old), unchosen=2))
    for moves in (whole_review(replace(record, unchosen=2), Limit()), list(stored.values())):
        assert [(m.counts, m.is_fault, coaching.comment(m)) for m in moves[:2]] == [
            (False, False, "")
        ] * 2
        assert (turning_point(by_number(moves), Mark.X), moves[1].chance_of(Mark.X)) == (None, 1)


def test_a_stone_that_nobody_chose_has_its_own_value_and_not_the_next_one_s():
    record = read_moves("a1 b1 b2 c3 a2 c2 a3", find_variant("classic")).record
    record = replace(record, unchosen=5)
    moves = whole_review(record, Limit())
    assert [move.value.value for move in moves[:3]] == ["draw", "loss", "win"]
    assert len(stored_review.graded_moves(with_review(record, moves))) == 7
    unsearched = [replace(move, following=None) for move in moves]
    assert list(stored_review.graded_moves(with_review(record, unsearched))) == [5, 6, 7]


def test_the_game_turns_where_the_loser_fell_behind_for_good():
    moves = reviewed("classic", "a1 b1 c1 a2 b2 c3 a3")
    assert [move.number for move in moves if move.grade == "blunder"] == [2, 3, 4]
    assert turning_point(by_number(moves), Mark.X).number == 4


def test_the_chart_moves_only_by_what_a_move_lost():
    for before, move in pairwise(reviewed("ultimate", QUIET, nodes=2000)):
        mover = move.position.to_move
        assert before.chance_of(mover) - move.chance_of(mover) == pytest.approx(move.chance_lost)


@pytest.mark.parametrize(("game", "moves"), [("ultimate", QUIET), ("gomoku", IGNORED_THREE)])
def test_a_review_that_is_stopped_after_each_step_ends_the_same(game, moves):
    record, limit = read_moves(moves, find_variant(game)).record, Limit(nodes=1000)
    expected, stops = whole_review(record, limit), 0
    while not is_complete(record, done := stored_review.graded_moves(record)):
        record, stops = with_review(record, next(review(record, limit, done)).values()), stops + 1
    assert stops == len(record.moves)
    assert [stored_review.write(done[m.number]) for m in expected] == [
        stored_review.write(move) for move in expected
    ]


def test_a_deeper_review_grades_every_move_again_and_can_be_resumed():
    record, limit = read_moves(QUIET, find_variant("ultimate")).record, Limit(nodes=300)
    first = by_number(whole_review(record, limit))
    begun = first | next(review(record, limit, first, effort=4))
    begun = stored_review.graded_moves(with_review(record, begun.values()))
    assert (is_complete(record, first), is_complete(record, begun)) == (True, False)
    assert [min(step) for step in review(record, limit, begun, effort=4)] == [*range(9, 0, -1)]


@pytest.mark.slow
def test_advice_that_try_again_refutes_is_never_offered_again():
    record, proofs = read_moves(REFUTED_ADVICE, find_variant("renju")).record, Proofs()
    advice, position = record.variant.grid.parse("e9"), record.positions[12]
    fault = stored_review.read(13, position, record.moves[12], "blunder l24 e9:-0.068~ i5:w23~")
    assert (fault.best, is_contradicted(fault, proofs)) == ((advice,), False)
    assert judge(fault, advice, usual(Limit()), proofs).value.value == "loss"
    assert is_contradicted(fault, proofs)
    record = with_review(
        record, next(correct(record, usual(Limit()), {13: fault}, proofs)).values()
    )
    stored = stored_review.graded_moves(record)
    assert (advice in stored[13].best, list(stored[13].refuted)) == (False, [advice])
    assert (needs_correcting(stored, proofs), needs_correcting(stored, Proofs())) == (False, True)
    assert not list(correct(record, Limit(), stored, relaunched := Proofs()))
    assert relaunched.known_move(position, advice).value == "loss"
    assert advice not in whole_review(record.up_to(13), Limit(nodes=100), stored, effort=4)[12].best


@pytest.mark.parametrize(("move", "twin"), [("i9", "i7"), ("i7", "i9")])
def test_a_moves_mirror_image_is_never_preferred(move, twin):
    graded = reviewed("renju", f"h8 i8 {move}", 10_000)[-1]
    assert graded.position.variant.grid.parse(twin) not in graded.best
