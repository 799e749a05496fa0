from dataclasses import replace
from random import Random

import pytest

import tictactoe
from tests.playing import play
from tictactoe import referee as referees
from tictactoe.engine import Limit
from tictactoe.errors import TimeLimitError
from tictactoe.game.clock import AwakeTime, Clock
from tictactoe.game.game import Choices
from tictactoe.game.opening_rules import SWAP2
from tictactoe.level import Level
from tictactoe.players import series
from tictactoe.rules import Mark


@pytest.fixture
def now(monkeypatch):
    """Time passes only when the test adds to this."""
    seconds = [0.0]
    for module in (referees, series):
        monkeypatch.setattr(module, "awake_seconds", lambda: seconds[0])
    return seconds


def left(referee):
    return tuple(map(referee.time_left, Mark))


@pytest.mark.parametrize(
    ("text", "seconds"), [("5+3", (300, 3)), ("0.2+0.1", (12, 0.1)), ("１０", (600, 0))]
)
def test_a_clock_is_minutes_plus_seconds(text, seconds):
    found = Clock.parse(text)
    assert found == seconds == Clock.parse(str(found)) == Clock.parse(found.tag, unit=1)


@pytest.mark.parametrize("text", ["", "0+3", "-1+3", "5+", "nan", "1e9", "601", "5+601", "5+3+1"])
def test_what_is_not_a_clock(text):
    with pytest.raises(TimeLimitError, match="as in 5"):
        Clock.parse(text)


def test_time_stands_still_while_the_machine_sleeps():
    awake = AwakeTime(iter([0, 1, 3601, 3601.5]).__next__)
    assert [awake.read() for _ in range(3)] == [1, 1, 1.5]


def test_a_clock_runs_from_the_first_move_and_stops_while_the_app_is_closed(make_referee, now):
    referee = make_referee(two_players=True, clock=Clock(60, 2))
    for move in ("b2", "a1", None):
        referee.start_clock()
        now[0] += 10
        if move:
            play(referee, move)
    assert left(referee) == (52, 52)
    referee.stop_clock()
    now[0] += 1000
    again = make_referee()
    again.start_clock()
    now[0] += 1000
    assert (left(again), again.paused, again.options.clock) == ((52, 52), True, (60, 2))


def test_a_late_move_loses_on_time_and_that_is_scored(make_referee, now):
    referee = make_referee(two_players=True, clock=Clock(60))
    play(referee, "b2")
    referee.start_clock()
    now[0] += 61
    play(referee, "a1")
    record = make_referee().game.record
    assert (record.outcome[:2], len(record.moves)) == (("x", "time"), 1)
    assert (left(referee), referee.score.wins) == ((60, 0), 1)


def test_each_player_keeps_their_time_through_a_swap(make_referee):
    game = make_referee(game="gomoku", opening_rule=SWAP2, clock=Clock(60, 1)).game
    for word, seconds in (("h8", 9), ("h9", 5), ("i9", 5), ("black", 20)):
        game = game.after(Choices((word,)), seconds)
    assert (game.your_side, game.time_left(Mark.O), game.time_left(Mark.X)) == ("o", 51, 41)


def test_a_clock_is_not_handed_on_to_another_person(make_referee):
    referee = make_referee()
    referee.new_game(referee.options._replace(clock=Clock(60)))
    assert make_referee(referee.settings).game.options.clock == (60, 0)
    referee.people.add("Dad")
    referee.choose_person(referee.people.add("Mia"))
    assert referee.game.options.clock is None


@pytest.mark.parametrize("increment", [0, 0.1, 30])
def test_the_computers_plan_never_uses_up_its_clock(increment):
    seconds = 12
    for _ in range(200):
        seconds -= Limit().on_clock(seconds, increment).seconds
        assert seconds > 0.49
        seconds += increment


def test_in_a_match_a_slow_bot_loses_on_time(now, tmp_path):
    def slow(position):
        now[0] += 7
        return Random(1).choice(position.legal_moves)

    (game,) = tictactoe.match(slow, Level.EASY, games=1, clock="0.1+0", save=tmp_path).games
    assert (game.points, game.forfeit, len(game.moves)) == (0, "slow ran out of time.", 2)
    assert '[Termination "time"]' in (tmp_path / "0001.ttt").read_text()


def test_undo_puts_both_clocks_back_to_before_that_turn(make_referee):
    referee = make_referee(clock=Clock.parse("2+20"))
    game = referee.game
    for cell, seconds in zip((4, 0, 1, 7), (0, 3, 5, 7), strict=True):
        game = game.after(cell, seconds)
    before = game.undo()
    assert [before.time_left(mark) for mark in Mark] == [140, 137]
    assert before.redo().time_used == game.time_used
    for _ in range(3):
        before = before.spending(9).after(2, 1).undo()
    assert [before.time_left(mark) for mark in Mark] == [140, 137]
    referee.play_on(replace(game, listed=True))
    assert make_referee().game.undo().time_used == before.time_used
