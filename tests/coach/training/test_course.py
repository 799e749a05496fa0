from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from random import Random

import pytest

import tictactoe
from tictactoe.coach.puzzles import GAMES, puzzles_of
from tictactoe.coach.training import schedule
from tictactoe.coach.training.course import (
    MOST_DUE_A_DAY,
    Course,
    Exercise,
    blunder_at,
    nearest_game,
)
from tictactoe.coach.training.path import PATH, STEPS, Duel
from tictactoe.engine import Limit
from tictactoe.game.attempts import Occasion, Success
from tictactoe.rules import PRESETS, find_variant

DAY = date(2027, 3, 1)
CLASSIC, GOMOKU = find_variant("classic"), find_variant("gomoku")
SOLVED, HELPED, MISSED = Success


class Learner:
    def __init__(self):
        self.attempts, self.blunders, self.day = [], [], DAY
        self.beaten = {}
        self.rng, self.tokens = Random(1), count()

    @property
    def course(self):
        return Course(self.attempts, self.blunders, self.day, self.beaten)

    def do(self, exercise, success=SOLVED):
        self.attempts.append(exercise.record(next(self.tokens), self.day, success))
        return exercise

    def fresh(self, success=SOLVED, game=CLASSIC):
        return self.do(self.course.fresh(game, self.rng), success)

    def first(self, game=CLASSIC):
        """The next step of the path, or else what follows it."""
        while isinstance(lesson := self.course.next_step(game), Duel):
            self.beaten[lesson] = self.day
        return Exercise.of(lesson) if lesson else self.after_the_path(game)

    def after_the_path(self, game=CLASSIC):
        return self.course.after(Exercise(Occasion.AGAIN, PATH[0].puzzle), game, self.rng)

    def wait(self, days=1):
        self.day += timedelta(days)

    def days_until_due(self):
        for days in range(100):
            if self.course.due():
                return days
            self.wait()
        return None


@pytest.fixture
def learner():
    return Learner()


def test_the_path_is_resumed_step_by_step_and_leads_to_the_puzzle_of_the_day(learner):
    for lesson in PATH:
        assert not learner.course.has_finished(lesson)
        assert learner.do(learner.first(), HELPED).lesson is lesson
    assert isinstance(learner.course.after(Exercise.of(PATH[-1]), CLASSIC, learner.rng), Duel)
    daily = learner.first()
    assert learner.course.steps_done == len(STEPS)
    assert learner.do(daily).source is Occasion.DAILY
    assert learner.first().source is Occasion.FRESH
    learner.wait()
    assert (learner.first().source, learner.course.due()) == (Occasion.DAILY, [])


@pytest.mark.parametrize(
    ("game", "idea"), [("renju", "open_three"), ("ultimate", "first_send"), ("misere", "win")]
)
def test_the_path_begins_at_the_game_on_the_board(game, idea, learner):
    assert learner.first(find_variant(game)).lesson.idea == idea


def test_the_path_waits_for_whoever_turns_to_other_puzzles(learner):
    learner.do(learner.first())
    learner.fresh(game=GOMOKU)
    assert learner.first().lesson is PATH[1]
    learner.do(learner.after_the_path())
    assert learner.after_the_path().puzzle.variant == GOMOKU


def test_every_game_has_puzzles_near_it():
    assert all(nearest_game(game) in GAMES for game in [*PRESETS, find_variant("20x7k6")])


def test_a_miss_comes_back_after_growing_intervals_until_it_is_learnt(learner):
    missed, waits = learner.fresh(MISSED), []
    while (days := learner.days_until_due()) is not None:
        waits.append(days)
        assert learner.do(*learner.course.due()) == Exercise(Occasion.AGAIN, missed.puzzle)
    assert waits == [1, 3, 7, 21, 60]


def test_a_second_miss_starts_the_intervals_again_and_cramming_does_not_count(learner):
    missed = learner.fresh(MISSED)
    learner.do(missed)
    assert learner.days_until_due() == 1
    learner.do(*learner.course.due())
    assert learner.days_until_due() == 3
    learner.do(*learner.course.due(), HELPED)
    assert learner.days_until_due() == 1


def test_a_blunder_comes_back_as_a_puzzle_with_that_move_refuted(learner):
    position = tictactoe.position("classic", "a1 b2 c3")
    corner, edge = map(CLASSIC.grid.parse, ("a3", "a2"))
    assert blunder_at(position, edge, None, DAY, Limit()) is None
    learner.blunders.append(blunder_at(position, corner, None, DAY, Limit()))
    assert learner.days_until_due() == 1
    (exercise,) = learner.course.due()
    assert (exercise.source, exercise.puzzle.position) == (Occasion.BLUNDER, position)
    assert exercise.begin().known(corner).ruling == "wrong"
    learner.do(exercise)
    assert learner.days_until_due() == 3


def test_a_backlog_is_shared_out_over_days(learner):
    for _ in range(MOST_DUE_A_DAY + 2):
        learner.fresh(MISSED)
    learner.wait(30)
    sources = [learner.do(learner.after_the_path()).source for _ in range(MOST_DUE_A_DAY + 2)]
    assert sources == ["daily", *["again"] * MOST_DUE_A_DAY, "fresh"]
    learner.wait()
    assert len(learner.course.due()) == 2


def test_a_miss_that_is_no_longer_shipped_is_passed_over(learner):
    learner.fresh(MISSED)
    gone = learner.attempts.pop()
    learner.attempts += [gone._replace(board="gone"), gone._replace(variant="chess")]
    assert learner.days_until_due() is None


@pytest.mark.parametrize("skill", [1, 2, 3, 4, 5])
def test_the_difficulty_settles_where_the_player_is(skill, learner):
    exercise, given = learner.course.fresh(GOMOKU, learner.rng), []
    for _ in range(40):
        given.append(schedule.difficulty(learner.attempts, "gomoku"))
        learner.do(exercise, SOLVED if given[-1] <= skill else MISSED)
    assert set(given[10:]) == {skill, min(skill + 1, 5)}
    assert given[10:].count(skill) >= 20
    assert schedule.difficulty(learner.attempts, "classic") == 1


def test_new_puzzles_follow_the_difficulty_and_do_not_repeat(learner):
    given = [learner.fresh(game=GOMOKU).puzzle for _ in range(8)]
    assert len(set(given)) == 8
    assert given[0].difficulty == puzzles_of(GOMOKU)[0].difficulty < given[-1].difficulty


def test_the_puzzle_of_the_day_suits_what_was_learnt_by_that_morning(learner):
    def fortnight():
        return [learner.wait() or learner.course.daily().puzzle for _ in range(14)]

    easiest = puzzles_of(CLASSIC)[0].difficulty
    first = fortnight()
    assert ({(p.variant, p.difficulty) for p in first}, len(set(first))) == (
        {(CLASSIC, easiest)},
        14,
    )
    for game in (CLASSIC, GOMOKU) * 6:
        learner.fresh(game=game)
    assert learner.course.daily().puzzle == first[-1]
    later = fortnight()
    assert {puzzle.variant for puzzle in later} == {CLASSIC, GOMOKU}
    assert min(puzzle.difficulty for puzzle in later) > easiest


def test_a_streak_lasts_until_a_whole_day_is_missed(learner):
    streaks = []
    for success in (SOLVED, HELPED, SOLVED, MISSED, MISSED, SOLVED):
        learner.fresh(success)
        streaks.append(learner.course.streak)
        learner.wait()
    assert streaks == [1, 2, 3, 3, 0, 1]


def test_counts_by_motif(learner):
    learner.do(Exercise.of(PATH[0]))
    learner.wait(28)
    for lesson, success in ((2, SOLVED), (3, HELPED), (0, MISSED), (2, SOLVED)):
        learner.do(Exercise.of(PATH[lesson]), success)
    motifs = schedule.by_motif(learner.attempts)
    assert list(motifs.items()) == [("block", (2, 1, 0)), ("win", (1, 0, 1))]


def test_progress_follows_a_puzzle_into_its_mirror_image():
    learner, puzzle = Learner(), puzzles_of(GOMOKU)[0]
    rows, side = puzzle.board.split()
    mirrored = replace(puzzle, board=f"{'/'.join(rows.split('/')[::-1])} {side}")
    learner.do(Exercise(Occasion.FRESH, mirrored), MISSED)
    learner.day += timedelta(1)
    assert mirrored.board != puzzle.board
    assert [exercise.puzzle for exercise in learner.course.due()] == [puzzle]
