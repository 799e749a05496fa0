from tictactoe.cli.brain import Brain
from tictactoe.engine.kernels.driver import TimeManagement


def seconds_used(cells, scores):
    """Where each round takes a tenth of the usual time for a move."""
    pace = TimeManagement(usual_seconds=1)
    rounds = enumerate(zip(cells, scores, strict=True), start=1)
    return next(n / 10 for n, found in rounds if not pace.worth_another_round(*found, n / 10))


def test_a_changing_choice_or_a_falling_score_gets_more_time_than_a_steady_one():
    steady = seconds_used([7] * 30, [0] * 30)
    assert steady < 1 < seconds_used([7, 8] * 15, [0] * 30)
    assert seconds_used([7] * 30, range(0, -3000, -100)) > 1


def test_the_brain_lends_a_hard_move_time_only_from_a_clock_for_the_match():
    brain = Brain("best", None, iter(()))
    brain.answer("INFO timeout_turn 5000")
    assert brain._limit(0).usual_seconds > brain._limit(0).seconds > 4
    brain.answer("INFO time_left 20000")
    assert 0.9 < brain._limit(0).usual_seconds <= 1 < brain._limit(0).seconds < 2
